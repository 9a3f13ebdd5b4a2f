package input

import (
	"iter"
	"math"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

const (
	// The turret goes to an enemy that is within assistReach: from within assistCone of where a stick points, or else from anywhere.
	assistCone, assistReach = 6 * degree, 14 * fixed.One
	// trackRate is how far it turns in a tick by itself. A mouse is quicker, and chooses its target.
	trackRate = 7 * degree
)

// targets yields the way to each enemy that a car could hit.
func targets(match *scene.Scene, id sim.CarID) iter.Seq2[*sim.Car, fixed.Vec] {
	own := &match.Current.Cars[id]
	return func(yield func(*sim.Car, fixed.Vec) bool) {
		for other := range sim.CarID(sim.MaxCars) {
			car := &match.Current.Cars[other]
			way := car.Pos.Sub(own.Pos)
			if !match.Seen.Has(other) || !car.Alive() || !match.World.Hostile(own, car) || way.Len() >= assistReach {
				continue
			}
			_, walled := match.World.Arena.Grid.Sweep(collision.Bullet, own.Pos, way, 0)
			if (!walled || sim.WeaponOf(own.Special).Delivery == sim.AsShell) && !yield(car, way) {
				return
			}
		}
	}
}

// assist returns the way to the enemy nearest to a stick's aim, if one is within the cone, and otherwise the aim itself at the given reach.
func assist(match *scene.Scene, id sim.CarID, aim fixed.Angle, reach fixed.Num) fixed.Vec {
	best, cone := aim.Vec().Scale(reach), assistCone
	for _, way := range targets(match, id) {
		if off := math.Abs(float64(aim.To(way.Angle()))); off < cone {
			best, cone = way, off
		}
	}
	return best
}

// track aims for a player who has neither mouse nor stick. The turret swings to a near enemy on any side, keeps to it, and leads it with a special.
func track(match *scene.Scene, id sim.CarID, turret fixed.Angle, special bool) fixed.Vec {
	// A target counts as a tile farther off for each so much that the turret must turn.
	const turnPerTile = 25 * degree
	own := &match.Current.Cars[id]
	best, least := own.Heading.Vec().Scale(usualReach), math.Inf(1)
	for car, way := range targets(match, id) {
		if cost := way.Len().Float() + math.Abs(float64(turret.To(way.Angle())))/turnPerTile; cost < least {
			if best, least = way, cost; special {
				best = way.Add(car.Vel.Scale(flightTime(match.World.Rules, own.Special, way.Len())))
			}
		}
	}
	return turret.Turn(int(max(-trackRate, min(trackRate, float64(turret.To(best.Angle())))))).Vec().Scale(best.Len())
}

// flightTime returns the seconds that a special's shot takes over a distance, unless it needs no lead.
func flightTime(figures *rules.Rules, special levels.Item, distance fixed.Num) fixed.Num {
	switch weapon := sim.WeaponOf(special); {
	case weapon.Delivery == sim.AsShell:
		return fixed.Ratio(int(figures.Mortar.FlightTime), rules.TickRate)
	case weapon.Delivery == sim.AsProjectile && !weapon.Homes && figures.Special(special).Speed > fixed.One:
		return distance.Div(figures.Special(special).Speed)
	}
	return 0
}
