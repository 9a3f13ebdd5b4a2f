package server

import (
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// startRecording starts a recording from the match's present state. Whoever replaces that state calls it again.
func (s *Server) startRecording() {
	s.cfg.Recorder.Begin(s.match.venue.level, s.match.world, s.match.state)
}

// record gives the recorder the step that has just been played, and who drove in it.
func (s *Server) record() {
	m := s.match
	if len(m.frame.Orders) > 0 || m.state.Tick%rules.TickRate == 0 {
		for _, d := range s.drivers {
			if d != nil {
				s.cfg.Recorder.Introduce(d.Car, scene.Player{Name: d.Name, Colour: d.Colour, Bot: d.isBot(), Look: d.look()})
			}
		}
	}
	s.cfg.Recorder.Step(&m.frame, m.state, m.events)
}

// delivery is a replay on its way to a peer. It outlasts the match.
type delivery struct {
	// awaited is set until the recorder has made the copy, and sending from then until it has arrived.
	awaited *replay.Copy
	sending bool
}

// orderReplay answers a wish for a replay. Before the results it would show a player what they cannot see.
func (s *Server) orderReplay(p *peer, match protocol.MatchNumber) {
	switch {
	case match == p.match && s.match.state.Match.Phase == sim.Results:
		p.delivery.awaited = s.cfg.Recorder.Copy(false)
	case match == p.match-1: // the wish has crossed the next match's announcement
		p.delivery.awaited = s.cfg.Recorder.Copy(true)
	default:
		p.delivery.awaited = &replay.Copy{}
	}
}

// offerReplay sends a peer its copy once that is ready, and never two at a time.
func (s *Server) offerReplay(p *peer) {
	d := &p.delivery
	if d.sending = d.sending && p.conn.FilesPending() > 0; d.awaited == nil || d.sending {
		return
	}
	data, ready := d.awaited.Ready()
	if !ready {
		return
	}
	if len(data) > levels.MaxBytes { // the most that a client takes
		data = nil
	}
	d.awaited, d.sending = nil, p.conn.SendFile(protocol.ReplayFile, data) == nil
}
