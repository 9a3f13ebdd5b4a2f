package sim

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

// obstruction is the first thing in a shot's way.
type obstruction struct {
	collision.Hit
	what obstacleKind
	// index says which prop, car, mine or trigger.
	index int
}

type obstacleKind uint8

const (
	nothing obstacleKind = iota
	aWall
	aProp
	aCar
	aMine
	aTarget
	aBall
)

// traceWall starts a trace, with the first wall along the path.
func (w *World) traceWall(from, path fixed.Vec) obstruction {
	if hit, ok := w.Arena.Grid.Sweep(collision.Bullet, from, path, 0); ok {
		return obstruction{Hit: hit, what: aWall}
	}
	return obstruction{Hit: collision.Hit{Time: fixed.One}}
}

func (w *World) traceProp(s *State, first *obstruction, i int, from, path fixed.Vec) {
	if s.Props[i].Condition != Broken {
		w.traceDisc(first, aProp, i, from, path, w.Arena.Props[i].At, w.Rules.Props.Radius)
	}
}

// traceDisc makes a disc the obstruction if the path meets it sooner.
func (w *World) traceDisc(first *obstruction, what obstacleKind, index int, from, path, centre fixed.Vec, radius fixed.Num) {
	off := centre.Sub(from.Add(path.Over(2)))
	if off.X.Abs() > path.X.Abs()/2+radius || off.Y.Abs() > path.Y.Abs()/2+radius {
		return
	}
	if hit, ok := w.sweepTarget(from, path, centre, radius); ok && hit.Time < first.Time {
		*first = obstruction{Hit: hit, what: what, index: index}
	}
}

// sweepTarget returns where a shot meets a target. The part of its disc that sticks out through a thin wall does not count.
func (w *World) sweepTarget(from, path, centre fixed.Vec, radius fixed.Num) (collision.Hit, bool) {
	hit, ok := collision.SweepDisc(from, path, centre, radius)
	return hit, ok && (w.clear(collision.Bullet, hit.At, centre) || w.Arena.Grid.Blocked(collision.Bullet, centre))
}

// touches reports whether a car is within reach of a thing, with no wall between.
func (w *World) touches(c *Car, thing fixed.Vec, reach fixed.Num) bool {
	return c.Pos.Within(thing, reach) && w.Arena.Touches(c.Pos, thing)
}

// strikeObstruction does what a solid shot does to the wall, prop, target, ball or mine that it meets.
func (t *step) strikeObstruction(o obstruction, blow harm, at fixed.Vec) {
	if o.what == aWall || o.what == aProp || o.what == aTarget || o.what == aBall {
		t.emit(Event{Kind: StruckWall, Car: blow.by, Cause: blow.cause, At: at, To: o.Normal})
	}
	switch o.what {
	case aProp:
		t.hurtProp(o.index, blow.by, blow.damage)
	case aTarget:
		t.spring(o.index, blow.by)
	case aBall:
		t.shoveBall(blow, o.Normal.Neg())
	case aMine:
		t.detonate(o.index, t.Shots[o.index].From)
	}
}

// clear reports whether nothing on a channel stands between two points.
func (w *World) clear(channel collision.Channel, from, to fixed.Vec) bool {
	_, blocked := w.Arena.Grid.Sweep(channel, from, to.Sub(from), 0)
	return !blocked
}
