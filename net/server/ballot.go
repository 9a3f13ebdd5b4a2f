package server

import (
	"slices"
	"sync"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// option is a match that the players can vote for, during the results of the last.
type option struct {
	protocol.Option
	// take returns the stage, and moves the rotation on to suit.
	take func() Stage
}

// rematch is the place on a ballot of the match that has just been played.
const rematch = 0

var shippedLevels = sync.OnceValues(levels.Shipped)

// drawUpBallot offers a rematch, what the rotation has next, and shipped levels for the same mode.
func (s *Server) drawUpBallot() (ballot []option) {
	offer := func(level string, mode levels.Mode, take func() Stage) {
		o := option{protocol.Option{Level: level, Mode: mode}, take}
		if len(ballot) < protocol.MaxOptions && !slices.ContainsFunc(ballot, func(other option) bool { return other.Option == o.Option }) {
			ballot = append(ballot, o)
		}
	}
	played := s.Stage()
	offer(played.Level.Name, played.Mode, func() Stage { return played })
	for ahead := range s.cfg.Rotation {
		at := (s.upcoming + ahead) % len(s.cfg.Rotation)
		offer(s.cfg.Rotation[at].Level.Name, s.cfg.Rotation[at].Mode, func() Stage {
			s.upcoming = at
			return s.takeUpcoming()
		})
	}
	if s.cfg.OfferShipped {
		shipped, _ := shippedLevels() // if they cannot be listed, they are not offered
		for i := range shipped {
			// Each ballot starts at another place, so that every level gets its turn.
			if level := shipped[(s.finished+i)%len(shipped)]; slices.Contains(level.Modes, played.Mode) {
				offer(level.Name, played.Mode, func() Stage { return s.moveTo(level.ID, played.Mode) })
			}
		}
	}
	return ballot
}

// moveTo makes a shipped level the whole rotation.
func (s *Server) moveTo(id string, mode levels.Mode) Stage {
	level, err := levels.Open(id)
	if err == nil {
		err = s.SetRotation([]Stage{{Level: level, Mode: mode}}, false)
	}
	if err != nil {
		s.cfg.Log.Error("cannot play the level that was voted for", "level", id, "error", err)
	}
	return s.takeUpcoming()
}

// countVotes opens the ballot when the results come, and tells of any change. It
// returns the leading option, if any has a vote, and whether most seats want it.
func (s *Server) countVotes() (leader *option, decided bool) {
	m := s.match
	if m.state.Match.Phase != sim.Results {
		return nil, false
	}
	changed := m.ballot == nil
	if changed {
		m.ballot = s.drawUpBallot()
	}
	var votes [protocol.MaxOptions]int
	seats := 0
	for _, p := range s.peers {
		if seats += len(p.seats); p.vote != nil {
			votes[p.vote.Option] += len(p.seats)
		}
	}
	for i := range m.ballot {
		o := &m.ballot[i]
		o.Votes, changed = votes[i], changed || o.Votes != votes[i]
		// In a tie, a change of scene beats a rematch.
		if o.Votes > 0 && (leader == nil || o.Votes > leader.Votes || o.Votes == leader.Votes && leader == &m.ballot[rematch]) {
			leader = o
		}
	}
	if changed {
		s.broadcast(m.ballotNews())
	}
	return leader, leader != nil && 2*leader.Votes > seats
}

func (m *match) ballotNews() *protocol.Ballot {
	var news protocol.Ballot
	for _, o := range m.ballot {
		news.Options = append(news.Options, o.Option)
	}
	return &news
}
