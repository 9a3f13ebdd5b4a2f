package netcode

import (
	"errors"
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/lockstep"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/snapshot"
)

// frameSource sends each client a checkpoint, and every frame from then on. Package lockstep does the work.
type frameSource struct {
	state  *sim.State
	ledger *lockstep.Ledger
}

func (s *frameSource) Record(frame *sim.Frame, state *sim.State, _ []sim.Event) {
	s.ledger.Record(frame, state)
}

func (s *frameSource) Open(match protocol.MatchNumber, _ sim.CarSet, commands *Commands) (Stream, Action) {
	stream := &frameStream{Sender: lockstep.NewSender(s.ledger, match), source: s, match: match, commands: commands}
	return stream, stream.checkpoint(s.state.Tick, nil)
}

func (*frameSource) UpdatesBy(ticks sim.Tick) int64 { return int64(ticks) }

func (*frameSource) SendsState() bool { return false }

type frameStream struct {
	*lockstep.Sender
	source   *frameSource
	match    protocol.MatchNumber
	commands *Commands
	// desync is a failed check that has yet to be answered.
	desync  *protocol.Desync
	repairs repairLimit
}

var errTooSlow = errors.New("this machine or its line cannot keep up with lockstep; try a higher --rate, or ask the host for snapshots")

// Judge leaves it to the simulation, since everybody is shown the same state.
func (*frameStream) Judge(sim.CarID, snapshot.Command, int) sim.Verdict { return sim.Verdict{} }

func (s *frameStream) Stepped() Action {
	switch desync := s.desync; {
	case !s.KeepsUp(s.commands.last.Shown):
		return Action{Err: errTooSlow}
	case desync != nil && s.repairs.allows(s.source.state.Tick):
		s.desync = nil
		return s.checkpoint(desync.Tick, desync)
	}
	return Action{}
}

func (s *frameStream) checkpoint(tick sim.Tick, repaired *protocol.Desync) Action {
	checkpoint, err := s.source.ledger.Checkpoint(tick)
	return Action{repaired, &protocol.State{Match: s.match, Checkpoint: checkpoint}, err}
}

func (s *frameStream) Resync(desync *protocol.Desync) Action {
	s.desync = desync
	return Action{}
}

func (s *frameStream) Flush(conn Conn, now time.Duration, _ bool) {
	line := conn.Stats()
	s.Pace(line.Budget, line.Loss)
	if packet, sent := conn.Flush(now, s.Encode(conn.Room(now), s.commands.newest, line.RTT)); sent {
		s.Sent(packet)
	}
}
