package netcode

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/snapshot"
)

// timeline is what both kinds of Game keep: the states that they show, and the commands that they send.
type timeline struct {
	*Player
	match Match
	own   sim.CarSet

	// confirmed is the match as the server last told it, with the cars in seen known in full.
	confirmed sim.State
	seen      sim.CarSet
	// current is for the client's own tick, and previous for the one before.
	previous, current sim.State

	// commands holds the latest ticks'. The server has those up to received, and was sent those up to sent.
	commands       [snapshot.MaxLead]command
	received, sent sim.Tick

	// Room to work in, so that nothing is allocated.
	outgoing snapshot.Inputs
	packet   bitpack.Stream
}

// command is what this machine put into one tick.
type command struct {
	snapshot.Command
	verdicts [scene.MaxSeats]sim.Verdict
}

func (m *timeline) Match() *Match { return &m.match }

func (m *timeline) Confirmed() *sim.State { return &m.confirmed }

// confirm has set replace the confirmed state, and counts what that brings.
func (m *timeline) confirm(set func(*sim.State) (seen sim.CarSet)) {
	first, before := m.confirmed.Tick == 0, standingOf(&m.confirmed, m.match.Seats)
	if m.seen = set(&m.confirmed); first {
		m.cfg.Log.Info("playing", "level", m.match.Level.Name, "tick", m.confirmed.Tick)
	}
	m.Stats.count(&before, &m.confirmed, m.match.Seats)
}

func (m *timeline) reportDesync(tick sim.Tick, part snapshot.Part) {
	m.Stats.Desyncs++
	m.cfg.OnDesync(&protocol.Desync{Match: m.match.Number, Tick: tick, Part: part})
}

func (m *timeline) commandAt(tick sim.Tick) *command { return &m.commands[tick%snapshot.MaxLead] }

// inputOf returns what a seat's player is doing, or what its driver does on seeing a state.
func (m *timeline) inputOf(seat int, shown *sim.State) sim.Input {
	if m.match.Drivers != nil {
		return m.match.Drivers[seat].Drive(shown).Legal()
	}
	return m.controls[seat].take().Legal()
}

// pack returns a packet of at most room bytes with the commands after received, up to sent.
func (m *timeline) pack(room int) []byte {
	// If they do not all fit, the oldest are the likeliest to have arrived, and the least use if not.
	for count := min(m.sent-m.received, snapshot.MaxCommands); count > 0; count-- {
		m.outgoing.Match, m.outgoing.Commands = m.match.Number, m.outgoing.Commands[:0]
		for tick := m.sent - count + 1; tick <= m.sent; tick++ {
			m.outgoing.Commands = append(m.outgoing.Commands, m.commandAt(tick).Command)
		}
		m.packet = bitpack.Writer(m.packet.Bytes())
		if m.outgoing.Code(&m.packet, len(m.match.Seats), m.sent); len(m.packet.Bytes()) <= room {
			return m.packet.Bytes()
		}
	}
	return nil
}

// observe fills in what is the same for both kinds of Game, unless it reports that there is nothing to show yet.
func (m *timeline) observe(into *scene.Scene) bool {
	if m.current.Tick == 0 {
		return false
	}
	into.Level, into.World, into.Seats = m.match.Level, m.match.World, append(into.Seats[:0], m.match.Seats...)
	m.compose(&into.Previous, &m.previous)
	m.compose(&into.Current, &m.current)
	into.Seen, into.Ghosts, into.Events = m.seen, m.confirmed.Cars, m.feed.drain(into.Events)
	return true
}

// compose makes a state fit to show. Motion comes from the client's own. What must never be taken back comes from the server.
func (m *timeline) compose(shown, own *sim.State) {
	*shown = *own
	shown.Scores, shown.Pickups, shown.Flags = m.confirmed.Scores, m.confirmed.Pickups, m.confirmed.Flags
	if m.cfg.Without.Has(snapshot.Prediction) {
		shown.Ball = m.confirmed.Ball
	}
	for id := range sim.CarID(sim.MaxCars) {
		if m.moves(id) {
			shown.Cars[id].Health = m.confirmed.Cars[id].Health
		} else {
			shown.Cars[id] = m.confirmed.Cars[id]
		}
	}
}

// moves reports whether a car is shown where the client has it, and not where the server last did.
func (m *timeline) moves(id sim.CarID) bool {
	technique := snapshot.Reckoning
	if m.own.Has(id) {
		technique = snapshot.Prediction
	}
	return m.seen.Has(id) && !m.cfg.Without.Has(technique)
}
