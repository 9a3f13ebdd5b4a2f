package server

import (
	"errors"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
)

// teleport is where a car is to be put: a member's first, or a bot's. With neither, there is none.
type teleport struct {
	member *roster.Member
	bot    *sim.CarID
	place  levels.Marker
}

// Put moves a member's first car to a place as soon as it is alive, for a test drive
// in the editor. No input leads there, so a replay or a lockstep client could not follow.
func (s *Server) Put(id protocol.MemberID, place levels.Marker) error {
	member := s.roster.Member(id)
	if member == nil || s.cfg.Recorder != nil || !s.game.source.SendsState() {
		return errors.New("a car can be moved only for a member of a match that is neither recorded nor in lockstep")
	}
	s.teleport = teleport{member: member, place: place}
	return nil
}

// PutBot is Put for a bot's car, such as a dummy to practise on. Where Put would refuse, it does nothing.
func (s *Server) PutBot(car sim.CarID, place levels.Marker) {
	if s.cfg.Recorder == nil && car >= 0 && car < sim.MaxCars {
		s.teleport = teleport{bot: &car, place: place}
	}
}

// apply carries out a Put, between a step and its snapshot.
func (t *teleport) apply(g *game) {
	car := t.bot
	if t.member != nil && len(t.member.Drivers) > 0 && t.member.Drivers[0].Entered {
		car = &t.member.Drivers[0].Car
	}
	if car != nil && g.source.SendsState() && g.state.Cars[*car].Alive() {
		g.state.Cars[*car].Put(t.place)
		*t = teleport{}
	}
}
