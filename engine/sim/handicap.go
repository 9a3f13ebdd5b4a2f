package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
)

func (t *step) setHandicap(id CarID, level uint8) {
	c := &t.Cars[id]
	if c.Life == Absent || c.Rank != rules.NoRank {
		return
	}
	if t.Scores[id].Handicap = level; c.Alive() {
		c.Handicap = level
		c.Health = min(c.Health, int16(t.Figures(c).Health))
	}
}

// burdened returns the share of a figure that a car's handicap leaves, given what one level takes.
func (c *Car) burdened(perLevel fixed.Num) fixed.Num {
	return fixed.One - perLevel*fixed.Num(c.Handicap)
}

func (w *World) burden(c *Car, f *rules.Car) {
	figures := &w.Rules.Handicap
	f.Health = max(1, (c.burdened(figures.Armour) * fixed.Num(f.Health)).Round())
	f.TopSpeed = f.TopSpeed.Mul(c.burdened(figures.Speed))
}
