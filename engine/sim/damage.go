package sim

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// rimShare is the share of a blast's force that is left at its rim.
const rimShare = fixed.One * 3 / 10

// bigBlast is the knock from which a blast lifts a car.
const bigBlast = 6 * fixed.One

// harm is a blow about to be dealt.
type harm struct {
	by     CarID
	cause  Cause
	damage int
	// knock is the speed that it gives a car of mass one.
	knock fixed.Num
}

func (w *World) harmOf(weapon levels.Item, by CarID) harm {
	figures := w.Rules.Special(weapon)
	return harm{by: by, cause: CauseOf(weapon), damage: figures.Damage, knock: figures.Knock}
}

func (h harm) scaled(share fixed.Num) harm {
	h.damage, h.knock = fixed.Int(h.damage).Mul(share).Round(), h.knock.Mul(share)
	return h
}

// Hostile reports whether one car is another's enemy.
func (w *World) Hostile(a, b *Car) bool { return a != b && !a.Allied(b) && !w.apart }

func (t *step) hostile(a, b CarID) bool { return t.Hostile(&t.Cars[a], &t.Cars[b]) }

// spares reports whether a team's shots pass through a car.
func (w *World) spares(team levels.Team, c *Car) bool {
	return team != levels.NoTeam && team == c.Team && w.Rules.Match.TeamDamage == 0
}

// strike hurts a car and knocks it along direction.
func (t *step) strike(id CarID, blow harm, at, direction fixed.Vec) {
	c := &t.Cars[id]
	if delivery := blow.cause.Weapon().Delivery; delivery != NotFired && c.move().reflects {
		if delivery.Hitscan() {
			t.reflectBeam(id, blow, at)
		}
		return
	}
	if blow.knock > 0 {
		c.knock(direction.Scale(blow.knock.Div(t.Figures(c).Mass)))
	}
	t.hurt(id, blow, at)
}

// hurt takes health from a car. One that runs out is not wrecked until the end
// of the tick, so two cars can finish each other.
func (t *step) hurt(id CarID, blow harm, at fixed.Vec) {
	c := &t.Cars[id]
	if c.Health == 0 || t.Match.Phase != WarmUp && t.Match.Phase != Playing {
		return
	}
	switch {
	case blow.by == NoCar:
	case blow.by == id:
		blow = blow.scaled(t.Rules.Match.SelfDamage)
	case !t.hostile(blow.by, id):
		blow = blow.scaled(t.Rules.Match.TeamDamage)
	default:
		c.Attacker, c.Grudge = blow.by, int16(max(1, t.Rules.Match.Credit))
		blow.damage = t.empower(blow)
	}
	if blow = blow.scaled(t.mode.damageShare(t.World)); blow.damage == 0 {
		return
	}
	lost := int16(min(blow.damage, int(c.Health-t.mode.leastHealth())))
	if c.Shield > 0 && blow.cause != ByZone {
		lost = 0
	}
	c.Health -= lost
	t.emit(Event{Kind: Hit, Car: id, By: blow.by, Cause: blow.cause, Amount: int32(lost), At: at})
	if c.Health == 0 {
		t.emit(Event{Kind: Destroyed, Car: id, By: c.blamed(), Cause: blow.cause, At: c.Pos})
	}
}

// blamed returns who would get the kill if the car died now.
func (c *Car) blamed() CarID {
	if c.Grudge == 0 {
		return NoCar
	}
	return c.Attacker
}

// blast is an explosion. It reaches whatever a bullet from its centre could.
func (t *step) blast(index int, at fixed.Vec, radius fixed.Num, blow harm) {
	t.emit(Event{Kind: Exploded, Car: blow.by, Cause: blow.cause, Index: int16(index), At: at})
	reaches := func(p fixed.Vec, size fixed.Num) bool {
		return p.Within(at, radius+size) && t.clear(collision.Bullet, at, p)
	}
	for id, c := range t.living {
		if size := t.targetRadius(c); reaches(c.Pos, size) {
			out := (c.Pos.Dist(at) - size).Div(radius).Clamp(0, fixed.One)
			felt := blow.scaled(fixed.One.Lerp(rimShare, out))
			if t.strike(id, felt, c.Pos, directionFrom(at, c)); felt.knock >= bigBlast && !c.move().steady {
				c.lift(felt.knock.Mul(t.Rules.Air.BlastLift))
			}
		}
	}
	for i, prop := range t.Arena.Props {
		if reaches(prop.At, 0) {
			t.hurtProp(i, blow.by, blow.damage)
		}
	}
	for i := range t.Arena.Triggers {
		if target := &t.Arena.Triggers[i]; target.Kind == levels.Target && reaches(target.At, 0) {
			t.spring(i, blow.by)
		}
	}
	t.blastBall(at, radius, blow)
	t.lightOil(at, blow.by)
	for slot := range t.Shots {
		if mine := &t.Shots[slot]; t.Armed(mine, t.Tick) && reaches(mine.From, 0) {
			t.detonate(slot, mine.From)
		}
	}
}
