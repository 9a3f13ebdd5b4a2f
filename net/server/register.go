package server

import (
	"errors"
	"net/netip"
	"slices"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Register is all that a server knows of its people and their choices, as plain
// data. Another server that starts from it (Config.Register) expects them back.
type Register struct {
	Members []Member
	Bots    []protocol.Seated
	// LastID is the newest member's.
	LastID  protocol.MemberID
	Bans    []Ban
	Choices Choices
	Stakes  Stakes
	// InLobby is set while the match waits to be started.
	InLobby bool
}

// Member is a machine that has joined: its entry on the roster, and what only the server knows of it.
type Member struct {
	protocol.Member
	Ticket  protocol.Ticket
	Key     transport.PublicKey
	Address netip.Addr
	Look    wager.Look `json:",omitzero"`
}

// Register returns a copy of the server's.
func (s *Server) Register() Register {
	r := Register{LastID: s.lastID, Bans: slices.Clone(s.bans), Choices: s.Choices(), Stakes: s.stakes.clone(), InLobby: s.lobby.open}
	for _, p := range slices.Concat(s.peers, s.absent) {
		member := p.Member
		member.Member = *p.entry()
		r.Members = append(r.Members, member)
	}
	for _, d := range s.drivers {
		if d != nil && d.isBot() {
			r.Bots = append(r.Bots, d.Seated)
		}
	}
	return r
}

// takeOver fills a new server from a register. Whoever was connected is taken to have dropped.
func (s *Server) takeOver(r *Register) error {
	s.lastID, s.bans, s.lobby.open, s.stakes = r.LastID, slices.Clone(r.Bans), r.InLobby, r.Stakes.clone()
	var drivers []*driver
	for _, member := range r.Members {
		p := &peer{Member: member}
		p.Seats, p.Host, p.Presence = nil, false, max(p.Presence, protocol.Dropped)
		for _, seat := range member.Seats {
			p.seats = append(p.seats, &driver{Seated: seat, peer: p})
		}
		s.absent, drivers = append(s.absent, p), append(drivers, p.seats...)
	}
	for _, seat := range r.Bots {
		drivers = append(drivers, &driver{Seated: seat})
	}
	for _, d := range drivers {
		if d.Car < 0 || d.Car >= sim.MaxCars || s.drivers[d.Car] != nil {
			return errors.New("the register has a car that does not exist, or one with two drivers")
		}
		s.drivers[d.Car] = d
	}
	return nil
}
