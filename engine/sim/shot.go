package sim

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

const (
	mineRadius = fixed.One * 7 / 20
	// mineDrop is how far behind a car its mines land.
	mineDrop = fixed.One * 11 / 10
	// wallGap keeps a rebound or a blast on the near side of the wall.
	wallGap = fixed.One / 16
	// MinMortarRange keeps a careless click from dropping a shell on the car that fired it.
	MinMortarRange = 3 * fixed.One
	minMortarReach = uint8(MinMortarRange / reachStep)
)

// ShotPos returns where a shot is at a tick, if it stays on its present leg.
func (w *World) ShotPos(shot *Shot, tick Tick) fixed.Vec {
	flown := distanceIn(tick-shot.Born-Tick(shot.LegAge), w.ShotSpeed(shot))
	return shot.From.Add(shot.Heading.Vec().Scale(flown))
}

// ShotSpeed returns a shot's speed over the ground, in tiles a second.
func (w *World) ShotSpeed(shot *Shot) fixed.Num {
	switch specials[shot.Weapon].Delivery {
	case AsMine:
		return 0
	case AsShell:
		return fixed.Num(shot.Reach) * reachStep * rules.TickRate / fixed.Num(w.Rules.Mortar.FlightTime)
	}
	return w.Rules.Special(shot.Weapon).Speed
}

// MortarTarget returns where a mortar shell will land.
func (w *World) MortarTarget(shell *Shot) fixed.Vec {
	return w.ShotPos(shell, shell.Born+w.Rules.Mortar.FlightTime)
}

// Armed reports whether a shot is a mine that is ready to go off.
func (w *World) Armed(shot *Shot, tick Tick) bool {
	return specials[shot.Weapon].Delivery == AsMine && tick-shot.Born >= w.Rules.Mines.ArmTime
}

func distanceIn(time Tick, speed fixed.Num) fixed.Num {
	return fixed.Num(int64(speed) * int64(max(0, min(maxTimer, time))) / rules.TickRate)
}

func (t *step) launch(id CarID, weapon levels.Item) {
	c := &t.Cars[id]
	// It is born as of the last tick, so that it has left the barrel by the end of this one.
	shot := Shot{Weapon: weapon, Born: t.Tick - 1, From: c.Pos, Heading: c.Input.Aim}
	fired := Event{Kind: Fired, Car: id, Cause: CauseOf(weapon), At: c.Pos}
	switch row := &specials[weapon]; {
	case row.Homes:
		shot.Target = c.Target
	case row.Delivery == AsMine:
		behind, _, _ := t.Arena.Grid.Slide(collision.Car, c.Pos, c.Heading.Vec().Scale(-mineDrop), mineRadius)
		shot.From, shot.Heading = onWire(behind), 0
	case row.Delivery == AsShell:
		shot.Reach = uint8(min(fixed.Num(max(c.Input.Reach, minMortarReach)), t.Rules.Special(weapon).Range/reachStep))
		fired.To = t.MortarTarget(&shot)
	}
	*t.freeShot(id) = shot
	t.emit(fired)
}

// freeShot returns a car's first empty slot, or else that of its oldest shot.
func (s *State) freeShot(id CarID) *Shot {
	own := s.shotsOf(id)
	oldest := &own[0]
	for i := range own {
		if own[i].Weapon == levels.NoItem {
			return &own[i]
		}
		if own[i].Born < oldest.Born {
			oldest = &own[i]
		}
	}
	return oldest
}

func (s *State) shotsOf(id CarID) []Shot { return s.Shots[int(id)*ShotsPerCar:][:ShotsPerCar] }

func (t *step) flyShots() {
	for slot := range t.Shots {
		switch shot := &t.Shots[slot]; specials[shot.Weapon].Delivery {
		case AsMine:
			t.watchMine(slot)
		case AsShell:
			if t.Tick-shot.Born >= t.Rules.Mortar.FlightTime {
				t.detonate(slot, t.MortarTarget(shot))
			}
		case AsProjectile:
			t.flyLevel(slot)
		}
	}
}

func (t *step) watchMine(slot int) {
	mine := &t.Shots[slot]
	if t.Tick-mine.Born >= t.Rules.Mines.Lifetime || t.inPit(mine.From) {
		*mine = Shot{}
	}
	if !t.Armed(mine, t.Tick) {
		return
	}
	for id, c := range t.living {
		near := !c.Aloft() && c.Pos.Within(mine.From, t.Rules.Mines.Trigger+t.Figures(c).Radius)
		if near && t.hostile(ShotOwner(slot), id) && t.clear(collision.Bullet, mine.From, c.Pos) {
			t.detonate(slot, mine.From)
			return
		}
	}
}

// flyLevel moves a shot that flies at the height of cars and walls.
func (t *step) flyLevel(slot int) {
	shot, owner := &t.Shots[slot], ShotOwner(slot)
	from, to := t.ShotPos(shot, t.Tick-1), t.ShotPos(shot, t.Tick)
	first := t.traceShot(owner, from, to.Sub(from))
	at := from.Lerp(to, first.Time)
	if first.what == aWall {
		at = at.Add(first.Normal.Scale(wallGap))
	}
	age := t.Tick - shot.Born
	spent := age >= maxTimer || age < 0 || distanceIn(age, t.ShotSpeed(shot)) >= t.Rules.Special(shot.Weapon).Range

	switch {
	case first.what == nothing && !spent:
		t.steerMissile(shot, at)
	case first.what == aCar && t.Cars[first.index].move().reflects:
		t.reflectShot(CarID(first.index), slot, at)
	case !specials[shot.Weapon].Bounces:
		t.detonate(slot, at)
	case first.what == aWall && !spent && int(shot.Bounces) < t.Rules.Ricochet.Bounces:
		t.strikeObstruction(first, t.harmOf(shot.Weapon, owner), at)
		t.beginLeg(shot, at, first.Rebound(shot.Heading.Vec(), fixed.One).Angle())
		shot.Bounces++
	default:
		blow := t.harmOf(shot.Weapon, owner)
		if first.what == aCar {
			t.strike(CarID(first.index), blow, at, shot.Heading.Vec())
		}
		*shot = Shot{}
		t.strikeObstruction(first, blow, at)
	}
}

func (t *step) traceShot(owner CarID, from, path fixed.Vec) obstruction {
	first := t.traceWall(from, path)
	t.traceTargets(&first, from, path)
	t.traceBall(t.State, &first, from, path)
	for _, i := range t.propsNear.at(from) {
		t.traceProp(t.State, &first, int(i), from, path)
	}
	for id, c := range t.living {
		if c.Pos.Within(from, nearbyReach*fixed.One) && id != owner && !t.spares(t.Cars[owner].Team, c) {
			t.traceDisc(&first, aCar, int(id), from, path, c.Pos, t.targetRadius(c))
		}
	}
	return first
}

func (t *step) beginLeg(shot *Shot, from fixed.Vec, heading fixed.Angle) {
	shot.From, shot.Heading, shot.LegAge = onWire(from), heading.Snap(aimStep), int16(t.Tick-shot.Born)
}

// detonate blows up the shot in a slot, unless a chain of blasts has got there first.
func (t *step) detonate(slot int, at fixed.Vec) {
	weapon := t.Shots[slot].Weapon
	if weapon == levels.NoItem {
		return
	}
	t.Shots[slot] = Shot{}
	t.blast(slot, at, t.Rules.Special(weapon).Splash, t.harmOf(weapon, ShotOwner(slot)))
}
