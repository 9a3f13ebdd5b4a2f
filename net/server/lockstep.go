package server

import (
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/lockstep"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// This file is all that differs in key sharing. Commands come in as ever, and
// frames go out in the place of snapshots. Package lockstep has the whole story.

// sharing is a peer's part in a match with key sharing.
type sharing struct {
	// sender is nil until the client is ready.
	sender *lockstep.Sender
	// repair is a failed check that has yet to be answered.
	repair *protocol.Desync
}

// tooSlow is why a player who cannot keep up is sent away.
const tooSlow = "this machine or its line cannot keep up with key sharing; try a higher --rate, or ask the host for snapshots"

// startSharing gives a peer the match as it stands, and every frame from then on.
func (s *Server) startSharing(p *peer) {
	p.sender = lockstep.NewSender(s.match.ledger, p.match)
	s.sendCheckpoint(p, s.match.state.Tick)
}

func (s *Server) sendCheckpoint(p *peer, tick sim.Tick) {
	if checkpoint, err := s.match.ledger.Checkpoint(tick); err != nil {
		p.conn.Close(transport.Refused, err.Error())
	} else {
		p.send(&protocol.State{Match: p.match, Checkpoint: checkpoint})
	}
}

// share enters the step that has just been played in the ledger, and sees to those who do not follow it.
func (s *Server) share() {
	m := s.match
	m.ledger.Record(&m.frame, m.state)
	for _, p := range s.peers {
		switch {
		case p.sender == nil:
		case !p.sender.KeepsUp(p.commands.last.Shown):
			p.conn.Close(transport.Refused, tooSlow)
		case p.repair != nil && s.countDesync(p, p.repair):
			s.sendCheckpoint(p, p.repair.Tick)
			p.repair = nil
		}
	}
}

// flushFrames is flush for key sharing.
func (p *peer) flushFrames(now time.Duration) {
	frames := p.sender.Encode(p.conn.Room(now), p.commands.newest, p.conn.Stats().RTT)
	if packet, sent := p.conn.Flush(now, frames); sent {
		p.sender.Sent(packet)
	}
}
