// Package cup keeps a series of matches: its rounds, who has taken part, and the points that their places earned.
package cup

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// Cup is a series and how far it has come. It is plain data but for what is marked, so it survives a change of host and a restart.
type Cup struct {
	Name   string
	Rounds []Round
	// Played is how many rounds are over.
	Played   int
	Entrants []Entrant
}

// Round is one match of a cup.
type Round struct {
	protocol.Round
	// RulesText is the source of its rules.
	RulesText string `json:",omitempty"`
	// Opened is its level. If that is nil, the server looks for one by its name.
	Opened *levels.Level `json:"-"`
	// LevelFile and RulesFile are where those came from, for whoever saves the cup. They never leave the machine.
	LevelFile, RulesFile string `json:"-"`
}

// maxRulesText bounds the rules of all rounds together, which must fit in a checkpoint.
const maxRulesText = 128 << 10

// Check reports whether a cup that was read from somewhere keeps to the limits.
func (c *Cup) Check() error {
	text := 0
	for _, r := range c.Rounds {
		if text += len(r.RulesText); len(r.RulesText) > protocol.MaxRules || text > maxRulesText {
			return fmt.Errorf("the cup's rules are too long: the limit is %d bytes a round, and %d in all", protocol.MaxRules, maxRulesText)
		}
	}
	switch {
	case len(c.Rounds) == 0 || len(c.Rounds) > protocol.MaxRounds:
		return fmt.Errorf("a cup has 1 to %d rounds, not %d", protocol.MaxRounds, len(c.Rounds))
	case c.Played < 0 || c.Played > len(c.Rounds):
		return fmt.Errorf("%d of %d rounds cannot have been played", c.Played, len(c.Rounds))
	case len(c.Entrants) > protocol.MaxEntrants:
		return fmt.Errorf("a cup has at most %d drivers, not %d", protocol.MaxEntrants, len(c.Entrants))
	}
	for _, e := range c.Entrants {
		if len(e.Points) != c.Played || slices.ContainsFunc(e.Points, func(p int) bool { return p < scene.Missed || p > protocol.MaxPoints }) {
			return fmt.Errorf("%s must have points from %d to %d for each of %d rounds", protocol.CleanName(e.Name), scene.Missed, protocol.MaxPoints, c.Played)
		}
		if e.Model >= rules.ModelCount || e.Car < sim.NoCar || e.Car >= sim.MaxCars {
			return fmt.Errorf("%s has a car that does not exist", protocol.CleanName(e.Name))
		}
	}
	return nil
}

// Over reports whether every round has been played.
func (c *Cup) Over() bool { return c.Played == len(c.Rounds) }

// Fresh returns the same rounds, with none of them played.
func (c *Cup) Fresh() *Cup { return &Cup{Name: c.Name, Rounds: c.Rounds} }

// Clone returns a copy that shares nothing which changes.
func (c *Cup) Clone() *Cup {
	clone := &Cup{c.Name, slices.Clone(c.Rounds), c.Played, slices.Clone(c.Entrants)}
	for i := range clone.Entrants {
		clone.Entrants[i].Points = slices.Clone(clone.Entrants[i].Points)
	}
	return clone
}

// Message returns how the cup stands. A nil one is no cup.
func (c *Cup) Message() *protocol.Cup {
	if c == nil {
		return &protocol.Cup{}
	}
	m := &protocol.Cup{Name: c.Name, Played: c.Played}
	for _, r := range c.Rounds {
		m.Rounds = append(m.Rounds, r.Round)
	}
	for _, e := range c.Clone().Entrants {
		m.Standings = append(m.Standings, e.Standing)
	}
	return m
}
