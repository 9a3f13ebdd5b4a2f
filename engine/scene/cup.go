package scene

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// Cup is how a series of matches stands.
type Cup struct {
	Name string
	// Rounds is how many it has, and Played how many of them are over.
	Rounds, Played int
	// Standings has the leader first.
	Standings []Standing
}

// Over reports whether every round has been played.
func (c *Cup) Over() bool { return c.Played == c.Rounds }

// Standing is one driver's line in a cup.
type Standing struct {
	Name   string
	Model  rules.Model
	Colour uint8
	Bot    bool
	// Car is the one that they drive now, or sim.NoCar if they are away.
	Car sim.CarID
	// Points holds those of each round that is over, or Missed.
	Points []int
}

// Missed stands for the points of a round that a driver had no part in.
const Missed = -1

// Total returns the points of all rounds.
func (s Standing) Total() (total int) {
	for _, points := range s.Points {
		total += max(0, points)
	}
	return total
}

// Before returns the line as it was one round earlier.
func (s Standing) Before() Standing {
	s.Points = s.Points[:max(0, len(s.Points)-1)]
	return s
}

// Compare is negative if s is ahead of another. A tie goes to the best single round, and then to the latest in which they differ.
func (s Standing) Compare(other Standing) int {
	best := func(line Standing) int { return slices.Max(append([]int{Missed}, line.Points...)) }
	order := cmp.Or(other.Total()-s.Total(), best(other)-best(s))
	for round := min(len(s.Points), len(other.Points)) - 1; round >= 0 && order == 0; round-- {
		order = other.Points[round] - s.Points[round]
	}
	return order
}

// Place returns that of the i-th of some standings, from 1. Those whom nothing parts, such as team-mates, share one.
func Place(standings []Standing, i int) int {
	return slices.IndexFunc(standings, func(s Standing) bool { return s.Compare(standings[i]) == 0 }) + 1
}
