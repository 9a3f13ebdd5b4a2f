package sim

import (
	"cmp"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// This file is how the ball moves. Clients predict all of it, as they do their own cars.

// Ball is the state of the ball. It is a disc to walls, however high it flies, so it never leaves the field.
type Ball struct {
	// Live is false in a mode without one, and after a goal.
	Live     bool
	Pos, Vel fixed.Vec
	// Height is that of its underside, and Climb its speed upwards.
	Height, Climb fixed.Num
	// TouchedAt is 0 until it is first touched. TouchedBy holds the last of Orange's cars to do so, then of Blue's, or NoCar.
	TouchedAt Tick
	TouchedBy [2]CarID
}

const (
	// hardKick is the closing speed above which a car lofts the ball.
	hardKick = 8 * fixed.One
	// leastBounce is the speed below which the ball stops bouncing, and makes no sound.
	leastBounce = 2 * fixed.One
	// carTop is how high a car reaches to play the ball.
	carTop = fixed.One
)

func (b *Ball) forget(id CarID) {
	for side, by := range b.TouchedBy {
		if b.Live && by == id {
			b.TouchedBy[side] = NoCar
		}
	}
}

func (t *step) touchBall(by CarID) {
	if t.Ball.TouchedAt = t.Tick; by != NoCar && t.Cars[by].Team != levels.NoTeam {
		t.Ball.TouchedBy[t.Cars[by].Team-levels.Orange] = by
	}
}

// settleBall rounds the ball's motion to the precision at which it is sent.
func (w *World) settleBall(b *Ball) {
	b.Pos, b.Vel = onWire(b.Pos), b.Vel.Limit(w.Rules.Ball.TopSpeed).Snap(velStep)
	b.Height, b.Climb = b.Height.Clamp(0, maxHeight).Snap(heightStep), b.Climb.Clamp(-maxClimb, maxClimb).Snap(velStep)
}

// RollBall moves a ball through one tick against the fixed walls, and returns how hard it bounced, or 0.
func (w *World) RollBall(b *Ball) (bounce fixed.Num) {
	// rolling is a drag that does not fade with speed, so that the ball comes to rest.
	const rolling, groundBounce = fixed.Half, fixed.Half
	figures, was := &w.Rules.Ball, w.Floor(b.Pos)
	by := b.Vel
	if b.Height <= was {
		speed := b.Vel.Len()
		b.Vel = b.Vel.Unit().Scale(approach(speed, 0, max(velStep, perTick(speed.Mul(figures.Drag)+rolling))))
		by = b.Vel.Add(w.beltAt(b.Pos))
	}
	to, hit, touched := w.Arena.Grid.Slide(collision.Car, b.Pos, by.Over(rules.TickRate), levels.BallRadius)
	if b.Pos = to; touched && b.Vel.Dot(hit.Normal) < 0 {
		bounce, b.Vel = -b.Vel.Dot(hit.Normal), hit.Rebound(b.Vel, figures.Bounce)
	}
	b.Climb -= perTick(w.Rules.Air.Gravity)
	b.Height += perTick(b.Climb)
	if floor, on := w.floorAt(b.Pos); b.Height <= floor {
		fall := -b.Climb
		if b.Height, b.Climb = floor, 0; fall > leastBounce {
			bounce, b.Climb = max(bounce, fall), fall.Mul(groundBounce)
		}
		if on != nil {
			// A ramp throws it as it does a car, and it does not come to rest there.
			b.Climb = max(b.Climb, b.Vel.Dot(on.way).Mul(w.Rules.Air.RampLift))
			b.Vel = b.Vel.Sub(on.way.Scale(perTick(w.Rules.Air.Gravity) / 4))
		}
	}
	w.settleBall(b)
	return bounce
}

func (t *step) moveBall() {
	b := &t.Ball
	if bounce := t.RollBall(b); bounce > leastBounce {
		t.emit(Event{Kind: Bounced, Car: NoCar, At: b.Pos, Amount: int32(bounce.Round())})
	}
	t.bounceOffHazards()
	// Every car meets the ball as it was, so that a low id wins no tackle.
	before := *b
	for id := range t.living {
		t.kick(id, &before)
	}
	for _, i := range t.propsNear.at(b.Pos) {
		if b.Height < LowHeight && b.Pos.Within(t.Arena.Props[i].At, levels.BallRadius+t.Rules.Props.Radius) {
			t.hurtProp(int(i), NoCar, t.Rules.Props.Health)
		}
	}
	t.settleBall(b)
}

// kick settles a car that overlaps the ball.
func (t *step) kick(id CarID, before *Ball) {
	c, b, figures := &t.Cars[id], &t.Ball, &t.Rules.Ball
	model := t.Figures(c)
	// A car's body is longer than its disc, and would be drawn inside the ball.
	touching := model.Radius + targetMargin + levels.BallRadius
	if c.Sinking() || before.Height > c.Height+carTop || c.Height > before.Height+2*levels.BallRadius || !t.touches(c, before.Pos, touching) {
		return
	}
	normal := directionFrom(before.Pos, c).Neg()
	t.pushBall(normal.Scale(touching - c.Pos.Dist(before.Pos)))
	// What a wall leaves of the overlap pushes the car.
	t.shove(c, normal.Scale(min(0, c.Pos.Dist(b.Pos)-touching)))
	closing := c.Vel.Sub(before.Vel).Dot(normal)
	if closing <= 0 {
		return
	}
	// The ball goes a little the way that the car is going, which is what a driver expects of a glancing touch.
	change, share := closing.Mul(fixed.One+figures.Kick), figures.Mass.Div(figures.Mass+model.Mass)
	b.Vel = b.Vel.Add(normal.Add(c.Vel.Unit().Over(4)).Unit().Scale(change.Mul(fixed.One - share)))
	b.Climb = max(b.Climb, (closing - hardKick/2).Mul(figures.Loft).Mul(min(fixed.One, closing.Div(hardKick))))
	c.push(normal.Scale(-change.Mul(share)))
	if t.touchBall(id); closing > leastBounce {
		t.emit(Event{Kind: Kicked, Car: id, At: c.Pos.Add(normal.Scale(model.Radius)), Amount: int32(closing.Round())})
	}
}

func (t *step) pushBall(by fixed.Vec) {
	t.Ball.Pos, _, _ = t.Arena.Grid.Slide(collision.Car, t.Ball.Pos, by, levels.BallRadius)
}

func (t *step) bounceOffHazards() {
	b := &t.Ball
	for i := range t.Machines {
		m, pose := &t.Machines[i], t.HazardPose(t.State, i, t.Tick)
		if pose.Stage != Running || !m.Solid() || b.Height >= behaviours[m.Kind].height {
			continue
		}
		at, way := m.Nearest(pose, b.Pos)
		if overlap := m.Size + levels.BallRadius - b.Pos.Dist(at); overlap > 0 && t.clear(collision.Bullet, b.Pos, at) {
			out := cmp.Or(b.Pos.Sub(at).Unit(), way.Perp())
			t.pushBall(out.Scale(overlap))
			closing := max(0, way.Dot(out).Mul(pose.Speed)-b.Vel.Dot(out))
			b.Vel = b.Vel.Add(out.Scale(closing.Mul(fixed.One + t.Rules.Ball.Bounce)))
		}
	}
}

// traceBall makes the ball the obstruction, if the path meets it sooner.
func (w *World) traceBall(s *State, first *obstruction, from, path fixed.Vec) {
	if s.Ball.Live && s.Ball.Height < carTop {
		w.traceDisc(first, aBall, 0, from, path, s.Ball.Pos, levels.BallRadius)
	}
}

// shoveBall is what a weapon does to it.
func (t *step) shoveBall(blow harm, direction fixed.Vec) {
	b := &t.Ball
	b.Vel = b.Vel.Add(direction.Scale(t.Rules.Ball.Shove * fixed.Num(blow.damage)))
	b.Climb = max(b.Climb, blow.knock.Mul(t.Rules.Air.BlastLift))
	t.touchBall(blow.by)
	t.settleBall(b)
}

func (t *step) blastBall(at fixed.Vec, radius fixed.Num, blow harm) {
	if b := &t.Ball; b.Live && b.Pos.Within(at, radius+levels.BallRadius) && t.clear(collision.Bullet, at, b.Pos) {
		t.shoveBall(blow, b.Pos.Sub(at).Unit())
	}
}
