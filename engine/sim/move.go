package sim

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// move is what a car's own move does, besides changing its Figures while it lasts.
// The switches act on the car alone, so a Forecast has them too.
type move struct {
	// jumps lifts the car, and dashes holds its pedal down.
	jumps, dashes bool
	// steady is not knocked, stalled or hooked, and reflects sends shots back.
	steady, reflects bool
	// begin and act reach the rest of the world: at the press, and then on every tick that the move lasts.
	begin, act func(t *step, id CarID)
}

var moves [rules.MoveKindCount]move

// The rows name functions that read the table, which Go does not allow in its declaration.
func init() {
	moves = [...]move{
		rules.Hop:         {jumps: true},
		rules.Afterburner: {dashes: true, act: (*step).layFire},
		rules.Bulwark:     {steady: true, reflects: true},
		rules.Charge:      {dashes: true, steady: true},
		rules.Harpoon:     {begin: (*step).throwHarpoon, act: (*step).swing},
		rules.Pulse:       {act: (*step).pulse},
	}
}

// Using reports whether the car is in the middle of a move.
func (c *Car) Using(kind rules.MoveKind) bool { return c.MoveTime > 0 && c.Model.Move() == kind }

// move returns the row of the move that the car is making, which is empty if there is none.
func (c *Car) move() move {
	if c.MoveTime == 0 {
		return move{}
	}
	return moves[c.Model.Move()]
}

// Figures returns a car's figures as they are now. All that drives, weighs or sizes a car asks here.
func (w *World) Figures(c *Car) rules.Car {
	f := *w.Rules.Car(c.Model)
	if c.Rank != rules.NoRank || c.Boons != 0 {
		w.improve(c, &f)
	}
	if c.Programs != 0 {
		w.runPrograms(c, &f)
	}
	if c.Handicap != 0 {
		w.burden(c, &f)
	}
	if c.MoveTime > 0 {
		m := w.Rules.Move(c.Model.Move())
		f.TopSpeed, f.Acceleration, f.TurnRate = f.TopSpeed.Mul(m.Speed), f.Acceleration.Mul(m.Push), f.TurnRate.Mul(m.Turn)
		f.Mass, f.Ram = f.Mass.Mul(m.Mass), f.Ram.Mul(m.Ram)
	}
	return f
}

// MoveReady reports whether a press would start the car's move.
func (w *World) MoveReady(c *Car) bool {
	return w.Rules.Moves.Enabled && c.MoveWait == 0 && c.MoveTime == 0 && !c.helpless() && (!c.Airborne || !moves[c.Model.Move()].jumps)
}

// helpless reports whether the car's engine and weapons are dead.
func (c *Car) helpless() bool { return c.Stalled > 0 || c.Sinking() }

// startMove starts a car's move if its input asks for that, as far as the car itself is concerned.
func (w *World) startMove(c *Car) bool {
	if !c.Input.Move || !w.MoveReady(c) {
		return false
	}
	figures := w.Rules.Move(c.Model.Move())
	c.MoveWait, c.MoveTime = int16(w.Recharge(c)), uint8(figures.Time)
	if moves[c.Model.Move()].jumps {
		c.lift(figures.Force)
	}
	return true
}

func (t *step) beginMove(id CarID) {
	c := &t.Cars[id]
	if !t.startMove(c) {
		return
	}
	t.emit(Event{Kind: MoveBegan, Car: id, At: c.Pos})
	if begin := moves[c.Model.Move()].begin; begin != nil {
		begin(t, id)
	}
}

func (t *step) continueMove(id CarID) {
	if act := t.Cars[id].move().act; act != nil {
		act(t, id)
	}
}

// layFire lights the ground behind a car.
func (t *step) layFire(id CarID) {
	c := &t.Cars[id]
	if behind := c.Pos.Sub(c.Heading.Vec()); c.Grounded() && t.Arena.SurfaceAt(behind) != levels.Water && !t.inPit(behind) {
		t.light(onWire(behind), id)
	}
}

// pulse goes off on the move's last tick. It stalls the enemies in range, and bursts what they have in the air.
func (t *step) pulse(id CarID) {
	c, figures := &t.Cars[id], &t.Rules.Moves.Pulse
	if c.MoveTime != 1 {
		return
	}
	t.emit(Event{Kind: Pulsed, Car: id, At: c.Pos})
	reaches := func(p fixed.Vec) bool { return p.Within(c.Pos, figures.Range) && t.clear(collision.Bullet, c.Pos, p) }
	for victim, other := range t.living {
		if !t.hostile(id, victim) || !reaches(other.Pos) {
			continue
		}
		if other.Shield == 0 && !other.move().steady {
			other.Stalled, other.MoveTime, other.Charge = uint8(t.Rules.Moves.StallTime), 0, 0
		}
		t.strike(victim, harm{by: id, cause: ByPulse, damage: figures.Damage, knock: figures.Force}, other.Pos, directionFrom(c.Pos, other))
	}
	t.blastBall(c.Pos, figures.Range, harm{by: id, damage: figures.Damage, knock: figures.Force})
	for slot := range t.Shots {
		shot := &t.Shots[slot]
		if specials[shot.Weapon].Delivery != AsProjectile || !t.hostile(id, ShotOwner(slot)) {
			continue
		}
		if at := t.ShotPos(shot, t.Tick); reaches(at) {
			t.emit(Event{Kind: Exploded, Car: ShotOwner(slot), Cause: CauseOf(shot.Weapon), Index: int16(slot), At: at})
			*shot = Shot{}
		}
	}
}

// reflectBeam sends a beam that has hit a bulwark back at its shooter.
func (t *step) reflectBeam(id CarID, blow harm, at fixed.Vec) {
	shooter := &t.Cars[blow.by]
	t.emit(Event{Kind: Reflected, Car: id, Cause: blow.cause, At: at, To: shooter.Pos})
	t.strike(blow.by, harm{by: id, cause: ByBulwark, damage: blow.damage, knock: blow.knock}, shooter.Pos, directionFrom(at, shooter))
}

// reflectShot makes a shot that has hit a bulwark that car's own, and turns it on whoever fired it.
func (t *step) reflectShot(id CarID, slot int, at fixed.Vec) {
	weapon, shooter := t.Shots[slot].Weapon, ShotOwner(slot)
	back := Shot{Weapon: weapon, Born: t.Tick, From: onWire(at), Heading: t.Cars[shooter].Pos.Sub(at).Angle().Snap(aimStep)}
	if specials[weapon].Homes {
		back.Target = shooter
	}
	t.Shots[slot] = Shot{}
	*t.freeShot(id) = back
	t.emit(Event{Kind: Reflected, Car: id, Cause: CauseOf(weapon), At: at, To: at})
}
