package server

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/netcode"
	"github.com/badsector-game/badsector/net/server/internal/succession"
	"github.com/badsector-game/badsector/net/transport"
)

// crowd is the number of clients above which their snapshots are most of a wake's work.
const crowd = 32

// staggers reports whether half of the clients are served on odd ticks and half on even ones. That costs
// twice the wakes and forecasts, but each snapshot waits behind half as many others, and so does a burst on the host's line.
func (s *Server) staggers() bool {
	return len(s.peers.connected) > crowd && s.game.source.UpdatesBy(rules.TickRate) <= rules.TickRate/ticksPerWake
}

// replicate sends each client all that has become due since the clock stood at a tick.
func (s *Server) replicate(before sim.Tick, staggered bool) {
	s.peers.sharePings(s.now)
	if s.cfg.Bequeath && s.succession.ReviewDue(s.now) {
		guests := s.peers.candidates()
		s.succession.Choose(guests, s.cfg.Transport.Random)
		s.sendCheckpoints(guests, false)
		notices, followers := s.succession.Notices(guests)
		for _, notice := range notices {
			s.peers.withID(notice.To).send(&notice.Message)
		}
		if len(notices) > 0 {
			s.cfg.Log.Debug("succession", "successors", len(notices[0].Message.Heirs), "followers", followers)
		}
	}
	for _, p := range s.peers.connected {
		var phase sim.Tick
		if staggered {
			phase = sim.Tick(p.ID % 2)
		}
		if staggered && s.clock.ticks == before+1 && (s.clock.ticks+phase)%2 != 0 && !s.game.updateDue(before+phase, s.clock.ticks+phase) {
			continue
		}
		p.offerLevel(s.game.level, s.cfg.Log)
		p.offerReplay()
		p.flush(s.now, s.game.updateDue(before+phase, s.clock.ticks+phase))
	}
}

// publish sends an event that no client may miss.
func (s *Server) publish(e sim.Event) {
	if e.Kind != sim.Destroyed { // a successor catches up on deaths by itself
		s.succession.Invalidate()
	}
	for _, p := range s.peers.connected {
		if p.inMatch() {
			p.send(&protocol.News{Match: p.match, Event: e})
		}
	}
}

// applyStream does what a peer's stream calls for.
func (s *Server) applyStream(p *peer, action netcode.Action) {
	if desync := action.Repaired; desync != nil {
		s.stats.desyncs++
		s.cfg.Log.Warn("desync", "name", p.Name, "tick", desync.Tick, "part", desync.Part.String())
	}
	if action.Err != nil {
		p.conn.Close(transport.Refused, action.Err.Error())
	} else if action.Send != nil {
		p.send(action.Send)
	}
}

func (s *Server) sendCheckpoints(guests []succession.Guest, last bool) {
	for _, c := range s.succession.Checkpoints(s.now, guests, s.game.state, s.handover, last) {
		if s.peers.withID(c.To).conn.SendFile(protocol.CheckpointFile, c.File) == nil {
			s.succession.Sent(c)
		}
	}
}

// HasHeir reports whether there is a successor, so that the match would go on if this server stopped now.
func (s *Server) HasHeir() bool { return s.succession.Ready() }
