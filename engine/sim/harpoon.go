package sim

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
)

const (
	// harpoonCone is the cosine of how far off the aim may be: 25°. That is wide enough to need no lag compensation.
	harpoonCone = fixed.One * 906 / 1000
	// rope is the length to which the catch is reeled in.
	rope = 3 * fixed.One
	// MissTime is how long a harpoon that has caught nothing is out.
	MissTime = 14
	// leastSwing is how long the catch is held, however soon the button is let go.
	leastSwing = rules.TickRate * 6 / 10
	// swingSpin turns the catch about twice a second.
	swingSpin = 130
	// throwLift takes the catch off its wheels as it is let go.
	throwLift = fixed.One * 9 / 2
)

// Hooked returns the car that is on the end of this one's harpoon, or NoCar.
func (c *Car) Hooked() CarID {
	if !c.Using(rules.Harpoon) {
		return NoCar
	}
	return c.Catch
}

// HarpoonTarget returns the car that a harpoon would catch if it were thrown now: the enemy in range that is nearest the aim.
func (w *World) HarpoonTarget(s *State, id CarID) CarID {
	c, best, straightest := &s.Cars[id], NoCar, harpoonCone
	for other, catch := range s.living {
		if !w.Hostile(c, catch) || !w.holds(c, catch, w.Rules.Moves.Harpoon.Range) {
			continue
		}
		if straightness := directionFrom(c.Pos, catch).Dot(c.Input.Aim.Vec()); straightness >= straightest {
			best, straightest = other, straightness
		}
	}
	return best
}

// holds reports whether a rope of some length can hold a car. A wall between them cuts it, and a shield or a steady move shakes it off.
func (w *World) holds(c, catch *Car, length fixed.Num) bool {
	return catch.Alive() && c.Pos.Within(catch.Pos, length) && catch.Shield == 0 && !catch.move().steady && !catch.Sinking() &&
		w.clear(collision.Bullet, c.Pos, catch.Pos)
}

func (t *step) throwHarpoon(id CarID) {
	c := &t.Cars[id]
	if c.Catch = t.HarpoonTarget(t.State, id); c.Catch == NoCar {
		c.MoveTime, c.MoveWait = MissTime, c.MoveWait/2
		return
	}
	t.hurt(c.Catch, harm{by: id, cause: ByHarpoon, damage: t.Rules.Moves.Harpoon.Damage}, t.Cars[c.Catch].Pos)
}

// swing reels the catch in and whirls it round, the way that it was already going, until the button is let go.
func (t *step) swing(id CarID) {
	c, figures := &t.Cars[id], &t.Rules.Moves.Harpoon
	if c.Catch == NoCar {
		return
	}
	catch := &t.Cars[c.Catch]
	if !t.holds(c, catch, 2*figures.Range) || c.Sinking() {
		c.MoveTime, c.Catch = 0, NoCar
		return
	}
	out := directionFrom(c.Pos, catch)
	round := out.Perp()
	if catch.Vel.Sub(c.Vel).Dot(round) < 0 {
		round = round.Neg()
	}
	reel := ((rope - c.Pos.Dist(catch.Pos)) * 6).Clamp(-figures.Force, figures.Force)
	wanted := c.Vel.Add(round.Scale(figures.Force - reel.Abs()/2)).Add(out.Scale(reel))
	catch.Spin = int16(out.Cross(round).Sign()) * swingSpin
	catch.push(wanted.Sub(catch.Vel).Over(5))
	// A blow of nothing keeps up the credit for whatever it is swung into.
	t.hurt(c.Catch, harm{by: id, cause: ByHarpoon}, catch.Pos)
	if c.MoveTime == 1 || !c.Input.Move && figures.Time-Tick(c.MoveTime) >= leastSwing {
		catch.lift(throwLift)
		c.MoveTime, c.Catch = 0, NoCar
	}
}
