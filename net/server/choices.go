package server

import (
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/net/protocol"
)

// Choices are what a host may change between matches, besides the stage and the rules. Config explains each.
type Choices struct {
	Bots, MaxCars int
	Skill         bot.Skill
	TimeLimit     *time.Duration
	ScoreLimit    *int
	Hold          bool
	Netcode       protocol.Netcode
	Fill          int `json:",omitzero"`
}

// Choices returns those in force.
func (s *Server) Choices() Choices {
	c := &s.cfg
	return Choices{c.Bots, c.MaxCars, c.Skill, c.TimeLimit, c.ScoreLimit, c.Hold, c.Netcode, c.Fill}
}

func (c *Config) adopt(choices Choices) {
	c.Bots, c.MaxCars, c.Skill, c.Hold, c.Fill = choices.Bots, choices.MaxCars, choices.Skill, choices.Hold, choices.Fill
	c.TimeLimit, c.ScoreLimit, c.Netcode = choices.TimeLimit, choices.ScoreLimit, choices.Netcode
}

// Stage returns what is being played.
func (s *Server) Stage() Stage { return Stage{Level: s.game.level.Level, Mode: s.game.world.Mode} }

// Rules returns those in force.
func (s *Server) Rules() *rules.Rules { return s.game.rules }

// Choose changes what is played from now on, and ends any cup. The match starts over, unless only the bots have changed.
func (s *Server) Choose(stage Stage, figures *rules.Rules, choices Choices) error {
	cfg := s.cfg
	cfg.Rotation, cfg.Rules = []Stage{stage}, figures
	if err := s.configure(cfg, choices); err != nil {
		return err
	}
	// A dedicated server's rotation outlasts what its owner plays in between.
	if s.cfg.playerHosts() || s.owner.key == nil {
		s.rotation = rotation{stages: cfg.Rotation}
	}
	s.setCup(nil)
	s.changeTo(s.cfg.fixture(stage))
	return nil
}

// Adjust changes the choices, and keeps to the stage or the cup.
func (s *Server) Adjust(choices Choices) error {
	err := s.configure(s.cfg, choices)
	if f := s.game.fixture; err == nil && f.round == noRound {
		s.changeTo(s.cfg.fixture(f.Stage))
	} else if err == nil {
		s.changeTo(f)
	}
	return err
}

func (s *Server) configure(cfg Config, choices Choices) error {
	people, _ := s.roster.Census()
	choices.MaxCars = max(choices.MaxCars, people)
	cfg.adopt(choices)
	if err := cfg.check(); err != nil {
		return err
	}
	s.cfg = cfg
	s.apply(s.roster.SetLimits(cfg.limits()))
	return nil
}

// changeTo plays a fixture, unless it is being played.
func (s *Server) changeTo(f fixture) {
	if f.same(s.game.fixture) && s.cfg.Netcode == s.game.announcement.Netcode {
		s.apply(s.roster.FillWithBots())
	} else {
		s.beginAgain(f)
	}
	s.lobby.Touch(s.now)
	s.peers.broadcast(s.lobbyMessage())
}

// Play ends the match at once, and plays a stage. The rotation goes on afterwards from where it was.
func (s *Server) Play(stage Stage) error {
	if err := stage.Level.Supports(stage.Mode); err != nil {
		return err
	}
	s.beginMatch(stage)
	return nil
}

// SetRotation replaces the rotation. Its first stage begins now, or else when this match is over.
func (s *Server) SetRotation(stages []Stage, now bool) error {
	if err := checkRotation(stages); err != nil {
		return err
	}
	if s.rotation = (rotation{stages: slices.Clone(stages)}); now {
		s.beginMatch(s.rotation.take())
	}
	return nil
}
