package server

import (
	"errors"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// entrance is where a member's car is to be put, if member is not nil.
type entrance struct {
	member *peer
	place  levels.Marker
}

// Put moves a member's first car to a place as soon as it is alive, for a test drive
// in the editor. No input leads there, so a replay or a lockstep client could not follow.
func (s *Server) Put(id protocol.MemberID, place levels.Marker) error {
	member := s.memberWith(id)
	if member == nil || s.cfg.Recorder != nil || s.match.ledger != nil {
		return errors.New("a car can be moved only for a member of a match that is neither recorded nor in lockstep")
	}
	s.entrance = entrance{member, place}
	return nil
}

// usher carries out a Put, between a step and its snapshot.
func (s *Server) usher() {
	p := s.entrance.member
	if p == nil || len(p.seats) == 0 || !p.seats[0].entered {
		return
	}
	if car := &s.match.state.Cars[p.seats[0].Car]; car.Alive() {
		car.Put(s.entrance.place)
		s.entrance = entrance{}
	}
}
