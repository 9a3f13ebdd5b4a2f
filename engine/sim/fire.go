package sim

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

const (
	// burnBeat is how often fire and the zone take their toll: twice a second.
	burnBeat = rules.TickRate / 2
	// spreadDelay is how long fire takes to reach the next cell of oil.
	spreadDelay = 5
	// smoulder is how long a burnt cell cannot be lit again, so that fire does not run back over it.
	smoulder = rules.TickRate
)

// Ablaze reports whether a cell is burning at a tick.
func (w *World) Ablaze(f *Fire, tick Tick) bool {
	return f.LitAt != 0 && tick-f.LitAt < w.BurnTime(f)
}

// BurnTime returns how long a fire lasts.
func (w *World) BurnTime(f *Fire) Tick {
	if w.Arena.SurfaceAt(fixed.CellCentre(int(f.X), int(f.Y))) == levels.Oil {
		return w.Rules.Fire.OilTime
	}
	return w.Rules.Moves.TrailTime
}

func (t *step) throwFlame(id CarID, weapon levels.Item) {
	c, flamer := &t.Cars[id], t.Rules.Special(weapon)
	direction, blow := c.Input.Aim.Vec(), t.harmOf(weapon, id)
	reach := flamer.Range.Mul(t.traceWall(c.Pos, direction.Scale(flamer.Range)).Time)
	t.emit(Event{Kind: Fired, Car: id, Cause: blow.cause, At: c.Pos, To: c.Pos.Add(direction.Scale(reach))})

	widening := fixed.Degrees(t.Rules.Flamethrower.Cone).Sin()
	licks := func(p fixed.Vec, size fixed.Num) bool {
		off := p.Sub(c.Pos)
		return p.Within(c.Pos, flamer.Range+size) && off.Dot(direction) >= 0 &&
			direction.Cross(off).Abs() <= off.Len().Mul(widening)+size && t.clear(collision.Bullet, c.Pos, p)
	}
	for victim, other := range t.living {
		if victim != id && !t.spares(c.Team, other) && licks(other.Pos, t.targetRadius(other)) {
			t.strike(victim, blow, other.Pos, direction)
			t.ignite(other)
		}
	}
	for i, prop := range t.Arena.Props {
		if licks(prop.At, t.Rules.Props.Radius) {
			t.hurtProp(i, id, blow.damage)
		}
	}
	if t.Ball.Live && licks(t.Ball.Pos, levels.BallRadius) {
		t.shoveBall(blow, direction)
	}
	for along := fixed.One; along <= reach; along += fixed.Half {
		t.lightOil(c.Pos.Add(direction.Scale(along)), id)
	}
}

func (t *step) ignite(c *Car) {
	if c.Shield == 0 && !c.move().reflects {
		c.Burning = int16(t.Rules.Fire.BurnTime)
	}
}

// burn passes fire between a car and the ground under it, and takes the toll.
func (t *step) burn(id CarID) {
	c := &t.Cars[id]
	switch surface := t.Arena.SurfaceAt(c.Pos); {
	case c.Aloft():
	case surface == levels.Water:
		c.Burning = 0
	case surface != levels.Oil:
		t.crossTrail(id)
	default:
		if f := t.fireAt(c.Pos); f != nil && t.Ablaze(f, t.Tick) {
			t.ignite(c)
			// A blow of nothing earns whoever lit the oil the credit.
			t.hurt(id, harm{by: f.By, cause: ByFlamethrower}, c.Pos)
		} else if c.Burning > 0 {
			t.lightOil(c.Pos, c.blamed())
		}
	}
	if c.Burning > 0 && t.Tick%burnBeat == 0 {
		t.hurt(id, harm{by: c.blamed(), cause: ByFlamethrower, damage: t.Rules.Fire.BurnDamage / 2}, c.Pos)
	}
}

// crossTrail burns a car that is in the fire behind an enemy's afterburner.
func (t *step) crossTrail(id CarID) {
	c := &t.Cars[id]
	if t.Tick%jetBeat != 0 {
		return
	}
	if f := t.fireAt(c.Pos); f != nil && t.Ablaze(f, t.Tick) && (f.By == NoCar || t.hostile(f.By, id)) {
		t.ignite(c)
		t.hurt(id, harm{by: f.By, cause: ByAfterburner, damage: t.Rules.Moves.Afterburner.Damage * jetBeat / rules.TickRate}, c.Pos)
	}
}

func (t *step) lightOil(at fixed.Vec, by CarID) {
	if t.Arena.SurfaceAt(at) == levels.Oil {
		t.light(at, by)
	}
}

func (t *step) light(at fixed.Vec, by CarID) {
	if t.fireAt(at) != nil {
		return
	}
	for i := range t.Fires {
		if t.Fires[i].LitAt == 0 {
			t.Fires[i] = Fire{X: int16(at.X.Floor()), Y: int16(at.Y.Floor()), LitAt: t.Tick, By: by}
			return
		}
	}
}

func (s *State) fireAt(p fixed.Vec) *Fire {
	for i := range s.Fires {
		if f := &s.Fires[i]; f.LitAt != 0 && int(f.X) == p.X.Floor() && int(f.Y) == p.Y.Floor() {
			return f
		}
	}
	return nil
}

func (t *step) spreadFires() {
	for i := range t.Fires {
		switch f := &t.Fires[i]; {
		case f.LitAt == 0:
		case t.Tick-f.LitAt == spreadDelay:
			centre := fixed.CellCentre(int(f.X), int(f.Y))
			for side := range fixed.Angle(4) {
				if next := centre.Add((side * fixed.QuarterTurn).Vec()); t.clear(collision.Bullet, centre, next) {
					t.lightOil(next, f.By)
				}
			}
		case t.Tick-f.LitAt >= t.BurnTime(f)+smoulder:
			*f = Fire{}
		}
	}
}
