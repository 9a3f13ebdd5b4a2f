package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
)

// ramCars settles every pair of cars that overlap.
func (t *step) ramCars() {
	if t.apart {
		return
	}
	var order [MaxCars]CarID
	cars := order[:0]
	for id := range t.living {
		// Sorted by x, a car need only be tried against the few that follow it.
		cars = append(cars, id)
		for i := len(cars) - 1; i > 0 && t.Cars[cars[i]].Pos.X < t.Cars[cars[i-1]].Pos.X; i-- {
			cars[i], cars[i-1] = cars[i-1], cars[i]
		}
	}
	const widest = 2 * fixed.One
	for i, a := range cars {
		for _, b := range cars[i+1:] {
			if t.Cars[b].Pos.X-t.Cars[a].Pos.X > widest {
				break
			}
			if !t.slam(a, b) && !t.slam(b, a) {
				t.ram(a, b)
			}
		}
	}
}

// ram parts two cars if they overlap, and trades their momentum.
func (t *step) ram(idA, idB CarID) {
	a, b := &t.Cars[idA], &t.Cars[idB]
	modelA, modelB := t.Figures(a), t.Figures(b)
	touching := modelA.Radius + modelB.Radius
	if !a.Pos.Within(b.Pos, touching) || a.passes(b) || b.passes(a) {
		return
	}
	normal := directionFrom(a.Pos, b)
	shareA := modelB.Mass.Div(modelA.Mass + modelB.Mass)
	shareB := fixed.One - shareA

	overlap := touching - a.Pos.Dist(b.Pos)
	t.shove(a, normal.Scale(-overlap.Mul(shareA)))
	t.shove(b, normal.Scale(overlap.Mul(shareB)))

	speedA, speedB := a.Vel.Dot(normal), -b.Vel.Dot(normal)
	closing := speedA + speedB
	if closing <= 0 {
		return
	}
	change := closing.Mul(fixed.One + t.Rules.Driving.RamBounce)
	a.knock(normal.Scale(-change.Mul(shareA)))
	b.knock(normal.Scale(change.Mul(shareB)))
	if closing < fixed.One {
		return
	}

	at := a.Pos.Add(normal.Scale(modelA.Radius))
	t.emit(Event{Kind: Rammed, Car: idA, By: idB, At: at, To: normal, Amount: int32(closing.Round())})
	// Each car deals damage for its own part of the closing speed, so the one that charges wins.
	blameA := speedA.Div(closing).Clamp(0, fixed.One)
	t.ramDamage(idB, idA, closing, blameA.Mul(2*shareB), at)
	t.ramDamage(idA, idB, closing, (fixed.One - blameA).Mul(2*shareA), at)
}

// passes reports whether the car goes over or under another.
func (c *Car) passes(other *Car) bool {
	return c.Vaulting || c.Sinking() || c.Airborne && c.Height-other.Height >= LowHeight
}

func (t *step) ramDamage(victim, by CarID, closing, share fixed.Num, at fixed.Vec) {
	d, rammer := &t.Rules.Driving, &t.Cars[by]
	force := (closing - d.RamSafe).Mul(d.RamDamage).Mul(t.Figures(rammer).Ram)
	blow := harm{by: by, cause: ByRam, damage: max(0, force.Mul(share).Round())}
	if rammer.Using(rules.Charge) && share > 0 {
		blow.cause = ByCharge
		t.throwAside(rammer, &t.Cars[victim])
	}
	if blow.damage > 0 || d.ShoveCredit && share >= fixed.Half {
		t.hurt(victim, blow, at)
	}
}

// throwAside clears a car out of the way of a charge.
func (t *step) throwAside(charger, c *Car) {
	aside, force := charger.Heading.Vec().Perp(), t.Rules.Moves.Charge.Force
	if aside.Dot(c.Pos.Sub(charger.Pos)) < 0 {
		aside = aside.Neg()
	}
	if !c.Airborne && !c.move().steady {
		// It gives up half its speed along the charge, or it would be carried ahead and not aside.
		ahead := charger.Heading.Vec()
		c.push(ahead.Scale(-max(0, c.Vel.Dot(ahead)) / 2))
		c.knock(aside.Scale(force))
		c.lift(force / 2)
	}
}

// knock changes a car's velocity at once. A knock from the side also spins it.
func (c *Car) knock(change fixed.Vec) {
	const spinPerSpeed = 7
	if !c.Vaulting && !c.move().steady {
		c.Spin += int16((c.Heading.Vec().Cross(change) * spinPerSpeed).Round())
		c.push(change)
	}
}

// push changes a car's velocity, unless it is committed to a vault.
func (c *Car) push(change fixed.Vec) {
	if !c.Vaulting {
		c.Vel = c.Vel.Add(change)
		c.settle()
	}
}

// directionFrom returns the way from p to a car, or the car's heading if it is right on p.
func directionFrom(p fixed.Vec, c *Car) fixed.Vec {
	if c.Pos == p {
		return c.Heading.Vec()
	}
	return c.Pos.Sub(p).Unit()
}
