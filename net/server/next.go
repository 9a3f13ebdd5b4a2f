package server

import (
	"slices"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

// This file is what comes between two matches.

// between reports whether a match is over, and the next has yet to begin.
func (s *Server) between() bool { return s.game.state.Match.Phase == sim.Results || s.cup.skippedToEnd }

// waits reports whether the results, when they come, last until somebody ends them.
func (s *Server) waits() bool {
	return s.cfg.Hold || s.cfg.Attended && (s.cfg.Pausable || s.cup.Cup != nil && s.cup.Over())
}

// runBallot opens the vote when the results come, unless a cup says what is next. It returns the leading option, if any has a vote, and whether most seats want it.
func (s *Server) runBallot() (leader *func() Stage, decided bool) {
	g := s.game
	if g.state.Match.Phase != sim.Results || s.cup.Cup != nil {
		return nil, false
	}
	opened := g.ballot.Len() == 0
	if opened {
		g.ballot = s.rotation.ballot(s.Stage(), s.cfg.OfferShipped, s.finished, s.cfg.Log)
	}
	leader, decided, changed := g.ballot.Count(s.peers.votes())
	if opened || changed {
		s.peers.broadcast(g.ballot.Message())
	}
	return leader, decided
}

// considerNextMatch moves on once the results have been shown, most players agree on what is next, or whoever is in charge says so.
func (s *Server) considerNextMatch() {
	leader, decided := s.runBallot()
	g := s.game
	shown := g.world.Finished(g.state)
	if s.cup.nextAt != 0 {
		shown = s.clock.ticks >= s.cup.nextAt
	}
	due := (shown && !s.waits() || decided && !s.cfg.Hold) && s.now >= s.owner.busyUntil
	if s.done || s.bank.HoldsUp(s.now) || !due && !g.proceed && g.state.Tick < sim.LastTick {
		return
	}
	if byVote := func(b Ban) bool { return b.ByVote }; slices.ContainsFunc(s.bans, byVote) {
		s.SetBans(slices.DeleteFunc(s.bans, byVote))
	}
	switch s.finished++; {
	case s.finished == s.cfg.Matches || s.cfg.OneCup && s.cup.Cup != nil && s.cup.Over():
		s.stop(protocol.Finished)
		return
	case leader != nil:
		s.beginMatch((*leader)())
	default:
		s.beginNext()
	}
	for _, p := range s.peers.connected {
		p.flush(s.now, false)
	}
}

// beginNext starts what the cup or the rotation has next.
func (s *Server) beginNext() {
	if s.cup.Cup != nil {
		s.nextRound()
	} else {
		s.beginMatch(s.rotation.take())
	}
}

// Skip gives up the match for the next. In a cup, nobody gets points for the round.
func (s *Server) Skip() {
	switch {
	case s.between():
		s.Start()
	case s.game.round != noRound:
		s.skipRound()
	default:
		s.beginNext()
	}
}
