package server

import (
	"errors"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
	"github.com/badsector-game/badsector/net/server/internal/stakes"
	"github.com/badsector-game/badsector/net/transport"
)

// admit lets in a client that has passed the handshake, or refuses it.
func (s *Server) admit(conn *transport.Conn, greeting []byte) ([]byte, error) {
	a := roster.Applicant{Key: conn.PeerKey(), Address: conn.Addr().Addr()}
	if err := protocol.Unmarshal(greeting, &a.Hello); err != nil {
		return nil, &transport.Error{Reason: transport.BadData, Detail: err.Error()}
	}
	a.Host = s.cfg.playerHosts() && a.Ticket == s.cfg.HostTicket
	if refusal := s.bans.refusal(conn); refusal != nil && !a.Host {
		return nil, refusal
	}
	// A client that reconnects from the same address has just ended its old connection.
	s.dropDisconnected()
	silence := func(m *roster.Member) time.Duration { return s.peers.byMember[m].conn.Stats().Silence }
	admission, err := s.roster.Admit(a, silence, s.cfg.Transport.Random)
	if err != nil {
		return nil, err
	}
	if m := admission.Former; m != nil {
		s.bank.Regain(m.ID, a.Ticket == m.Ticket)
		if old := s.peers.byMember[m]; m.Away() {
			s.stats.returned(m.Drivers)
		} else {
			old.conn.Close(transport.Replaced, "")
			s.peers.remove(old)
		}
	}
	m, changes := s.roster.Join(admission)
	s.apply(changes)
	p := s.peers.add(m, conn)
	if p.requests.sit = nil; len(a.Seats) > len(m.Drivers) {
		p.requests.sit = &protocol.Sit{Seats: a.Seats}
	}
	s.apply(s.roster.FillWithBots())
	s.lobby.Touch(s.now)
	s.brief(p)
	s.cfg.Log.Info("joined", "name", m.Name, "seats", len(m.Drivers), "address", conn.Addr())
	return protocol.Marshal(&protocol.Welcome{Member: m.ID, Ticket: m.Ticket}), nil
}

// brief tells a newcomer all that the others know.
func (s *Server) brief(p *peer) {
	for _, m := range s.roster.Members() {
		p.send(m.Entry())
	}
	for d := range s.roster.Drivers {
		p.send(d.Player())
	}
	p.send(s.lobbyMessage())
	p.send(s.kickPoll.Message(s.now))
	if _, placed := s.bank.Last.BetOf(uint32(p.ID)); placed {
		p.send((*protocol.Pot)(&s.bank.Last))
	}
	p.send((*protocol.Pot)(&s.bank.Pot))
	if s.cup.Cup != nil {
		p.send(s.cup.Message())
	}
	if p.InCharge && len(s.bans) > 0 {
		s.shareBans()
	}
	if p.invite(s.game); s.paused {
		p.send(&protocol.Pause{On: true})
	}
}

// dropDisconnected deals with the members whose connections have ended.
func (s *Server) dropDisconnected() {
	ended := func(p *peer) bool { return p.conn.Err() != nil }
	for p := s.peers.find(ended); p != nil; p = s.peers.find(ended) {
		if err := p.conn.Err(); errors.Is(err, transport.TimedOut) || errors.Is(err, transport.Replaced) || errors.Is(err, transport.Backlogged) || errors.Is(err, transport.Stalled) {
			s.drop(p, protocol.Dropped)
			s.Say(p.Name + " lost the connection")
		} else {
			s.drop(p, protocol.Left)
			s.Say(p.Name + " left")
		}
	}
}

// drop tells every part of the server that a connection has ended.
func (s *Server) drop(p *peer, presence protocol.Presence) {
	s.cfg.Log.Info("left", "name", p.Name, "why", p.conn.Err())
	s.peers.remove(p)
	if presence == protocol.Dropped && s.cfg.playerHosts() && !p.Host {
		s.bank.Lose(stakes.Connection{ID: p.ID, Follows: s.succession.Follows(p.ID)}, s.potGuests(), s.now)
	}
	s.succession.Remove(p.ID)
	p.matchState, p.wantsPause, p.claim = matchState{}, false, nil
	for _, d := range p.Drivers {
		s.stats.departs(carReport(d, s.game.state))
	}
	inCharge := p.InCharge
	if s.apply(s.roster.Disconnect(p.Member, presence)); inCharge && !s.cfg.playerHosts() && !s.roster.Supervised() {
		s.unattended()
	}
}

// expel ends a member's connection, keeps nothing for them, and tells the others what they were.
func (s *Server) expel(m *roster.Member, why *transport.Error, was string) {
	if p := s.peers.byMember[m]; !m.Away() {
		p.conn.Close(why.Reason, why.Detail)
		s.drop(p, protocol.Left)
	}
	s.apply(s.roster.Forget(m))
	s.Say(m.Name + " was " + was)
}

// apply carries out a change to the roster.
func (s *Server) apply(changes roster.Changes) {
	s.game.orders = append(s.game.orders, changes.Orders...)
	for _, message := range changes.Messages {
		s.cup.stale = true
		s.peers.broadcast(message)
	}
}
