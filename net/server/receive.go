package server

import (
	"errors"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/netcode"
	"github.com/badsector-game/badsector/net/transport"
)

// receive takes in all that has come from the clients.
func (s *Server) receive() {
	s.apply(s.roster.Advance(s.now))
	s.transport.Poll(s.now)
	// A control may send somebody away, so this goes through a copy.
	s.peers.turn = append(s.peers.turn[:0], s.peers.connected...)
	for _, p := range s.peers.turn {
		if p.Away() {
			continue
		}
		if to := p.conn.Addr(); to.Addr() != p.Address {
			p.Address = to.Addr()
			s.cfg.Log.Info("moved", "name", p.Name, "address", to)
			// A ban on the new address holds as it would for a join.
			if refusal := s.bans.refusal(p.conn); refusal != nil && !p.Host {
				p.conn.Close(refusal.Reason, refusal.Detail)
			}
		}
		s.read(p)
		p.checkLoading(s.now)
		s.applyRequests(p)
		s.judgeClaim(p)
	}
	s.dropDisconnected()
}

func (s *Server) read(p *peer) {
	for event := range p.conn.Events() {
		switch {
		case event.Kind == transport.Acked && p.inMatch():
			p.stream.Acknowledge(event.Packet)
		case event.Kind == transport.Latest && p.inMatch():
			if !p.readInputs(event.Data, s.game.state.Tick) {
				s.stats.refusedInputs++
			}
		case event.Kind == transport.Ordered || event.Kind == transport.Unordered:
			if err := s.handle(p, event.Data); err != nil {
				p.conn.Close(transport.BadData, err.Error())
				return
			}
		}
	}
}

// handle acts on a reliable message. One about a match that is over does nothing.
func (s *Server) handle(p *peer, data []byte) error {
	body, err := protocol.Unpack(data)
	if err != nil {
		return err
	}
	switch m := body.(type) {
	case *protocol.WantLevel:
		if m.Match == p.match && !p.inMatch() {
			p.wantsLevel = true
			s.apply(s.roster.Downloading(p.Member))
		}
	case *protocol.Ready:
		if m.Match == p.match && !p.inMatch() {
			var action netcode.Action
			p.stream, action = s.game.source.Open(p.match, p.Cars(), &p.commands)
			s.applyStream(p, action)
			s.apply(s.roster.Enter(p.Member))
		}
	case *protocol.Desync:
		if m.Match == p.match && p.inMatch() {
			s.applyStream(p, p.stream.Resync(m))
		}
	case *protocol.WantReplay:
		p.requestReplay(m.Match, s.game.state.Match.Phase, s.cfg.Recorder)
	case *protocol.KickVote:
		s.voteToKick(p, m)
	case *protocol.Chat:
		s.peers.relay(s.now, p, m.Text, s.cfg.Log)
	case *protocol.Horn:
		s.peers.honk(s.now, p)
	case *protocol.Sit:
		p.requests.sit = m
	case *protocol.Mark:
		p.requests.mark = m
	case *protocol.Vote:
		p.requests.vote = m
	case *protocol.Garage:
		p.requests.garage = m
	case *protocol.Volunteer:
		s.succession.Volunteer(p.ID)
	case *protocol.Pledge:
		s.applyPot(s.bank.Pledge(p.ID, m))
	case *protocol.Claim:
		p.claim = m
	case *protocol.Control:
		if s.mayControl(p) {
			p.report(s.control(p, m))
		}
	case *protocol.SetUp:
		if s.mayControl(p) {
			p.report(s.setUpByName(m))
		}
	case *protocol.Pause:
		p.wantsPause = m.On
	default:
		return errors.New("a message that only a server may send")
	}
	return nil
}
