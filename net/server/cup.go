package server

import (
	"fmt"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/cup"
	"github.com/badsector-game/badsector/net/server/internal/lobby"
)

// Cup is a series of matches whose places earn points, and how far it has come.
type Cup = cup.Cup

// Round is one match of a Cup.
type Round = cup.Round

// Entrant is a driver's line in a Cup.
type Entrant = cup.Entrant

// series is the cup that is being played, if any.
type series struct {
	*Cup
	// nextAt is set between two rounds, by the server's clock.
	nextAt sim.Tick
	// skippedToEnd is set if the last round was skipped, so that the podium stands over a warm-up and not over results.
	skippedToEnd bool
	// stale is set when the drivers have changed. They are looked at again from reviewAt, which keeps a crowd's arrival cheap.
	stale    bool
	reviewAt time.Duration
	report   *protocol.CupReport
}

// PlayCup gives up the match, and plays a cup from as far as that has come.
func (s *Server) PlayCup(c *Cup) error {
	if c.Over() {
		c = c.Fresh()
	}
	if err := s.checkCup(c); err != nil {
		return err
	}
	s.lobby.Touch(s.now)
	s.setCup(c.Clone())
	s.nextRound()
	return nil
}

// Cup returns a copy of the one that is being played, or nil.
func (s *Server) Cup() *Cup {
	if s.cup.Cup == nil {
		return nil
	}
	return s.cup.Clone()
}

// checkCup finds what would stop a round that is still to come. It opens no level: a shipped one is known by its summary.
func (s *Server) checkCup(c *Cup) error {
	if err := c.Check(); err != nil {
		return err
	}
	for i := c.Played; i < len(c.Rounds); i++ {
		if err := s.shelf.check(&c.Rounds[i]); err != nil {
			return fmt.Errorf("round %d: %w", i+1, err)
		}
	}
	return nil
}

func (s *Server) setCup(c *Cup) {
	if c != nil || s.cup.Cup != nil {
		s.cup = series{Cup: c, stale: true, report: s.cup.report}
		s.shareCup()
	}
}

func (s *Server) shareCup() {
	message := s.cup.Message()
	s.cup.report = message.Report(s.cup.report)
	s.peers.broadcast(message)
	s.succession.Invalidate()
}

func (s *Server) roundFixture(round int) (fixture, error) {
	r := &s.cup.Rounds[round]
	level, figures, err := s.shelf.open(r)
	if err != nil {
		return fixture{}, err
	}
	f := s.cfg.fixtureUnder(Stage{level, r.Mode}, figures, r.Limits)
	f.round = round
	return f, nil
}

// nextRound starts the first that has not been played. After the last, the cup starts afresh, from the lobby if a player hosts it.
func (s *Server) nextRound() {
	if s.cup.Over() {
		s.setCup(s.cup.Fresh())
		if s.cfg.Attended && !s.cfg.Pausable {
			s.lobby = lobby.Lobby{Open: true, Held: true} // the evening may be over
			s.lobby.Touch(s.now)
			s.apply(s.roster.ClearReady())
		}
	}
	f, err := s.roundFixture(s.cup.Played)
	if err != nil {
		// Only the old host had its level.
		s.Say(fmt.Sprintf("Round %d is skipped: %v", s.cup.Played+1, err))
		s.skipRound()
		return
	}
	s.cup.nextAt = 0
	s.begin(f)
}

func (s *Server) skipRound() {
	s.cup.Skip()
	if s.endRound(0); !s.cup.Over() {
		s.nextRound()
		return
	}
	f := s.game.fixture
	f.round, s.cup.skippedToEnd, s.lobby = s.cup.Played-1, true, lobby.Lobby{}
	s.begin(f)
}

// endRound tells everybody of the standings. They show after the results, for most of that time again, and a podium for twice as long.
func (s *Server) endRound(results sim.Tick) {
	s.showStandings(results)
	s.shareCup()
	if s.cfg.OnCup != nil {
		s.cfg.OnCup(s.Cup())
	}
}

func (s *Server) showStandings(after sim.Tick) {
	standings := s.game.rules.Match.Results * 5 / 8
	if s.cup.Over() {
		standings *= 2
	}
	s.cup.nextAt = s.clock.ticks + max(1, after+standings)
	s.peers.broadcast(s.lobbyMessage())
}

// runCup scores a round that has ended, and keeps the standings' names true.
func (s *Server) runCup() {
	const reviewEvery = time.Second
	g, c := s.game, &s.cup
	switch over := g.state.Match.Phase == sim.Results; {
	case c.Cup == nil:
	case over && g.round == c.Played:
		c.Score(s.entrants(), g.world, g.state)
		s.cfg.Log.Info("round over", "cup", c.Name, "round", c.Played, "of", len(c.Rounds))
		s.endRound(g.state.Match.Until - g.state.Tick)
	case s.between() && g.round != noRound && c.nextAt == 0: // another host scored it
		s.showStandings(max(0, g.state.Match.Until-g.state.Tick))
	case c.stale && s.now >= c.reviewAt:
		if c.stale, c.reviewAt = false, s.now+reviewEvery; c.Recognise(s.entrants()) {
			s.shareCup()
		}
	}
}

// entrants describes the drivers to the cup.
func (s *Server) entrants() (all []Entrant) {
	for d := range s.roster.Drivers {
		e := Entrant{Standing: scene.Standing{Name: d.Name, Model: d.Model, Colour: d.Colour, Bot: d.IsBot(), Car: d.Car}}
		if !d.IsBot() {
			e.Member, e.Key, e.Seat = d.Member.ID, d.Member.Key, slices.Index(d.Member.Drivers, d)
		}
		if d.HoldsSeat() {
			all = append(all, e)
		}
	}
	return all
}
