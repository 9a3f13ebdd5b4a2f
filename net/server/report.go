package server

import (
	"fmt"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
)

// Report is what a server has done, in the shape of its --report file.
type Report struct {
	Ticks int `json:"ticks"`
	// TickP99 is in microseconds, and includes the tick's share of reading and sending. Only Run measures it.
	TickP99 int `json:"tick_p99_us"`
	// WakeP99 is the same for a whole wake, which usually plays two ticks. It is what a snapshot waits for.
	WakeP99   int    `json:"wake_p99_us"`
	StateHash string `json:"state_hash"`
	// Cars are those of the present match, and then the people who have left most recently.
	Cars []CarReport `json:"cars"`

	Matches int `json:"matches"`
	Desyncs int `json:"desyncs"`
	// RefusedInputs counts the packets of inputs that were out of range or too far ahead.
	RefusedInputs int `json:"refused_inputs"`
	// DroppedPackets counts those that were stray, damaged or repeated.
	DroppedPackets int64 `json:"dropped_packets"`
	// Cup is the latest that has had a round, or else the one that has just begun. It is nil if there has been none.
	Cup *protocol.CupReport `json:"cup,omitempty"`
}

// CarReport is one line of the scoreboard.
type CarReport struct {
	Name   string `json:"name"`
	Bot    bool   `json:"bot"`
	Score  int    `json:"score"`
	Kills  int    `json:"kills"`
	Deaths int    `json:"deaths"`
	// TilesDriven is over all matches, and is kept for people only.
	TilesDriven int  `json:"tiles_driven,omitempty"`
	Left        bool `json:"left,omitempty"`
}

// Report returns the figures so far.
func (s *Server) Report() Report {
	r := Report{
		Ticks: int(s.clock.ticks), TickP99: int(s.stats.tickTimes.p99().Microseconds()), WakeP99: int(s.stats.wakeTimes.p99().Microseconds()),
		StateHash: fmt.Sprintf("%016x", s.game.state.Hash()), Cars: []CarReport{},
		Matches: s.begun, Desyncs: s.stats.desyncs, RefusedInputs: s.stats.refusedInputs, DroppedPackets: s.transport.Dropped(), Cup: s.cup.report,
	}
	for d := range s.roster.Drivers {
		if d.HoldsSeat() && (d.IsBot() || !d.Member.Away()) {
			r.Cars = append(r.Cars, carReport(d, s.game.state))
		}
	}
	r.Cars = append(r.Cars, s.stats.departed...)
	return r
}

func carReport(d *roster.Driver, state *sim.State) CarReport {
	score := &state.Scores[d.Car]
	return CarReport{
		Name: d.Name, Bot: d.IsBot(), Score: int(score.Points), Kills: int(score.Kills), Deaths: int(score.Deaths),
		TilesDriven: int(d.Driven),
	}
}

// countDriving adds a tick's travel to each of a peer's players.
func (p *peer) countDriving(state *sim.State) {
	for _, d := range p.Drivers {
		if car := &state.Cars[d.Car]; car.Alive() {
			d.Driven += car.Vel.Len().Float() / rules.TickRate
		}
	}
}

// stats gathers the report's figures, in a space that does not grow with time.
type stats struct {
	desyncs, refusedInputs int
	departed               []CarReport
	tickTimes, wakeTimes   histogram
}

func (t *stats) departs(line CarReport) {
	line.Left = true
	t.departed = append(t.departed, line)
	t.departed = slices.Delete(t.departed, 0, max(0, len(t.departed)-sim.MaxCars))
}

// returned strikes drivers from the departed.
func (t *stats) returned(drivers []*roster.Driver) {
	for _, d := range drivers {
		for i, line := range slices.Backward(t.departed) {
			if line.Name == d.Name {
				t.departed = slices.Delete(t.departed, i, i+1)
				break
			}
		}
	}
}

// timeWake counts a wake, and shares its length among the ticks that it played. One that played none would only dilute the figures.
func (t *stats) timeWake(ticks int, took time.Duration) {
	if ticks > 0 {
		t.wakeTimes.add(took, 1)
		t.tickTimes.add(took/time.Duration(ticks), ticks)
	}
}
