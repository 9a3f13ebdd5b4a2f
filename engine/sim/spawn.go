package sim

import (
	"math"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// spawnClearance is how far other cars must be from a spawn for it to count as free.
const spawnClearance = 2 * fixed.One

// clearWrecks takes the cars whose health has run out off the field.
func (t *step) clearWrecks() {
	for id, c := range t.living {
		if c.Health <= 0 {
			t.wreck(id, c.blamed())
		}
	}
}

func (t *step) wreck(id, killer CarID) {
	c := &t.Cars[id]
	t.mode.wrecked(t, id, killer)
	t.countDeath(id, killer)
	*c = Car{
		Life: Wrecked, Model: c.Model, Team: c.Team, Rank: c.Rank, Pos: c.Pos, Heading: c.Heading,
		Attacker: killer, Target: NoCar, Catch: NoCar, Respawn: int16(t.mode.respawnTime(t.World)),
	}
}

func (t *step) respawn() {
	for id, c := range t.seated {
		if !c.Alive() && c.Respawn == 0 && t.mode.admits(t, id) {
			t.spawn(id)
		}
	}
}

func (t *step) spawn(id CarID) {
	t.spawnAt(id, t.spawnPlace(id))
	t.emit(Event{Kind: Spawned, Car: id, At: t.Cars[id].Pos})
}

func (t *step) spawnAt(id CarID, place levels.Marker) {
	c := &t.Cars[id]
	*c = Car{
		Life: Driving, Model: c.Model, Team: c.Team, Rank: c.Rank, Boons: t.Scores[id].Boons, Handicap: t.Scores[id].Handicap, Programs: t.Scores[id].Programs,
		Pos: t.freeGround(place.At, t.Figures(c).Radius), Heading: place.Facing.Snap(headingStep), Input: Input{Aim: place.Facing}.Legal(),
		Boost: FullGauge / 2, Shield: t.spawnShield(),
		Attacker: NoCar, Target: NoCar, Catch: NoCar,
	}
	c.Health = int16(t.Figures(c).Health)
	t.arm(id)
	t.mode.spawned(t, id)
}

// arm gives a car the special that a life starts with.
func (t *step) arm(id CarID) {
	c := &t.Cars[id]
	special := t.Rules.Start.Special
	if special == levels.Mystery {
		special = t.draw(specialItems, t.Tick, id)
	}
	if ammo := fixed.Int(t.FullAmmo(c, special)).Mul(t.Rules.Start.Ammo + t.extra(c, rules.SpecialProgram)).Round(); ammo > 0 {
		c.Special, c.Ammo = special, uint8(min(ammo, math.MaxUint8))
	}
}

// freeGround returns p if a car fits there, and otherwise about the nearest place where one does.
func (w *World) freeGround(p fixed.Vec, radius fixed.Num) fixed.Vec {
	const directions, farthest = 16, 32 * fixed.One
	for distance := fixed.Num(0); distance <= farthest; distance += fixed.One / 4 {
		for way := range fixed.Angle(directions) {
			at := onWire(p.Add((way * (fixed.HalfTurn / (directions / 2))).Vec().Scale(distance)))
			if !w.Arena.Grid.Overlaps(collision.Car, at, radius) && !w.inPit(at) {
				return at
			}
		}
	}
	return onWire(p)
}

// spawnShield returns how long a new car is shielded, so that a countdown uses none of it up.
func (t *step) spawnShield() int16 {
	shield := t.Rules.Match.SpawnShield
	if shield > 0 && t.Match.Phase == Countdown {
		shield += t.Match.Until - t.Tick
	}
	return int16(min(shield, maxTimer))
}

func (t *step) spawnPlace(id CarID) levels.Marker {
	if len(t.Arena.Spawns) == 0 {
		return levels.Marker{At: fixed.Cell(t.Arena.Width, t.Arena.Height).Over(2)}
	}
	return t.mode.spawnPlace(t, id)
}

// safestSpawn prefers a free spawn, then one on the car's own side, then the farthest from enemies.
func (t *step) safestSpawn(id CarID, onOwnSide func(levels.Marker) bool) levels.Marker {
	const ownSideBonus, freeBonus = 1024 * fixed.One, 2048 * fixed.One
	spawns := t.Arena.Spawns
	first := t.roll(forSpawn, t.Tick, id, len(spawns))
	var best levels.Marker
	bestMerit := fixed.Num(-1)
	for i := range spawns {
		spawn := spawns[(first+i)%len(spawns)]
		merit := ownSideBonus - fixed.One
		for other, c := range t.living {
			if t.hostile(id, other) && c.Pos.Within(spawn.At, merit) {
				merit = c.Pos.Dist(spawn.At)
			}
		}
		if onOwnSide(spawn) {
			merit += ownSideBonus
		}
		if !t.carNear(spawn.At, spawnClearance) {
			merit += freeBonus
		}
		if merit > bestMerit {
			best, bestMerit = spawn, merit
		}
	}
	return best
}
