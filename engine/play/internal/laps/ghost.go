package laps

import (
	"cmp"
	"iter"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// trace is a car's lap under way.
type trace struct {
	samples []sample
	splits  []sim.Tick
}

type sample struct {
	tick sim.Tick
	scene.Pose
}

// lateNews is more than the word that a lap has begun can trail the picture.
const lateNews = 2 * rules.TickRate

// Ghosts yields those that a car races against: its own best lap, and the given ones.
func (t *Timer) Ghosts(id sim.CarID) iter.Seq[*scene.Ghost] {
	return func(yield func(*scene.Ghost) bool) {
		own := t.cars[id].best
		if own != nil && !yield(own) {
			return
		}
		for _, ghost := range t.Given {
			if (own == nil || ghost.Driver != own.Driver || ghost.Time() < own.Time()) && !yield(ghost) {
				return
			}
		}
	}
}

// Best returns the quickest lap of a car's driver, in this match or among the given ghosts, or nil.
func (t *Timer) Best(id sim.CarID) (best *scene.Ghost) {
	for ghost := range t.Ghosts(id) {
		if ghost.Driver == t.m.Players[id].Name && (best == nil || ghost.Time() < best.Time()) {
			best = ghost
		}
	}
	return best
}

func (t *Timer) trace(id sim.CarID, score sim.Score) {
	c, car, now := &t.cars[id], &t.m.Cars[id], t.m.Current.Tick
	if n := len(c.trace.samples); car.Shown && (n == 0 || c.trace.samples[n-1].tick < now) {
		c.trace.samples = append(c.trace.samples, sample{now, scene.Pose{At: car.Pos, Height: car.Height, Heading: car.Heading}})
	}
	began, gates := c.score.LapBegan, len(t.m.World.Arena.Checkpoints)
	if began != 0 && score.Gates > c.score.Gates && score.LapBegan != 0 {
		// Two checkpoints may pass between two frames.
		for range min(gates, int(score.Gates-c.score.Gates)) {
			c.trace.splits = append(c.trace.splits, score.GateAt-began)
		}
		t.split(id)
	}
	if score.Points == c.score.Points+1 && began != 0 && len(c.trace.splits) == gates {
		t.keep(id, began)
	}
	if score.LapBegan != began {
		c.trace.splits = nil
	}
	oldest := max(cmp.Or(score.LapBegan, now), now-scene.LongestGhost) - lateNews
	for len(c.trace.samples) > 0 && c.trace.samples[0].tick < oldest {
		c.trace.samples = c.trace.samples[1:]
	}
}

func (t *Timer) split(id sim.CarID) {
	c, quickest := &t.cars[id], sim.MaxTick
	gate := len(c.trace.splits) - 1
	c.Split = Split{When: t.m.Now, Time: c.trace.splits[gate]}
	for ghost := range t.Ghosts(id) {
		if ghost.Time() < quickest && len(ghost.Splits) == len(t.m.World.Arena.Checkpoints) && gate < len(ghost.Splits) {
			quickest, c.Split.Against = ghost.Time(), ghost.Splits[gate]
		}
	}
}

// keep makes a ghost of the lap that a car has just ended, if that is its driver's best.
func (t *Timer) keep(id sim.CarID, began sim.Tick) {
	c, player := &t.cars[id], &t.m.Players[id]
	ghost := &scene.Ghost{Driver: player.Name, Car: t.m.Cars[id].Model, Colour: player.Colour, Splits: c.trace.splits}
	samples := c.trace.samples
	if best := t.Best(id); best != nil && best.Time() <= ghost.Time() || ghost.Time() > scene.LongestGhost || len(samples) == 0 || samples[0].tick > began {
		return
	}
	for tick := began; tick < began+ghost.Time()+scene.PoseTicks; tick += scene.PoseTicks {
		for len(samples) > 2 && samples[1].tick <= tick {
			samples = samples[1:]
		}
		from, to := samples[0], samples[min(1, len(samples)-1)]
		ghost.Poses = append(ghost.Poses, from.Lerp(to.Pose, fixed.Ratio(int(min(tick, to.tick+scene.PoseTicks)-from.tick), int(max(1, to.tick-from.tick)))))
	}
	if c.best = ghost; t.OnBest != nil && t.m.Local(id) {
		t.OnBest(ghost)
	}
}
