package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// CarID is an index into State.Cars, or NoCar.
type CarID int8

// NoCar stands where there is no car to name.
const NoCar CarID = -1

// CarSet is a set of cars.
type CarSet uint64

// Has reports whether the car is in the set.
func (s CarSet) Has(id CarID) bool { return id >= 0 && s>>id&1 != 0 }

// With returns the set with the car added.
func (s CarSet) With(id CarID) CarSet { return s | 1<<id }

// Life is what has become of a car.
type Life uint8

// The stages of a car's life.
const (
	// Absent is a seat that nobody has.
	Absent Life = iota
	// Waiting has joined and is not on the field yet.
	Waiting
	Driving
	// Wrecked has been destroyed. Pos is where, and Attacker by whom.
	Wrecked
)

// Full scale of a car's gauges.
const (
	FullGauge = 1200
	FullLock  = 12 * MaxSteer
	// maxHealth is more than any car's by the rules, but not more than boons could make it.
	maxHealth = 4000
)

// The precision at which state is held and sent.
const (
	posStep     = fixed.One / 512
	velStep     = fixed.One / 128
	headingStep = fixed.Angle(16)
	aimStep     = fixed.Angle(64)
	maxSpeed    = 60 * fixed.One
	maxSpin     = 255
	heightStep  = fixed.One / 256
	maxHeight   = 14 * fixed.One
	maxClimb    = 30 * fixed.One
)

// Car is the state of one car. Its timers count down to zero, in ticks.
type Car struct {
	Life  Life
	Model rules.Model
	Team  levels.Team
	// Input is what drove the last tick, once the match had had its say: during a
	// countdown it holds only the aim. Input.Aim is where the turret points.
	Input Input

	Pos fixed.Vec
	// Vel is in tiles a second.
	Vel     fixed.Vec
	Heading fixed.Angle
	// Spin is the turn per tick, in 4,096ths of a circle.
	Spin int16
	// Wheel is where the steering has got to, within ±FullLock.
	Wheel    int8
	Drifting bool
	Boosting bool
	// Boost and Heat run from 0 to FullGauge.
	Boost, Heat int16
	Overheated  bool
	GunWait     uint8

	Special     levels.Item
	Ammo        uint8
	SpecialWait uint8
	// Charge counts up while the railgun charges, or a missile locks on to Target.
	Charge uint8
	Target CarID

	Health                   int16
	Shield, Burning, Respawn int16
	// Attacker gets the kill if the car dies by a wall, a fire or its own hand
	// before Grudge runs out.
	Attacker CarID
	Grudge   int16

	// Height is above the floor, in tiles, and below 0 in a pit. Climb is the speed upwards, while it is Airborne.
	Height, Climb fixed.Num
	Airborne      bool
	// Vaulting is set while it is over a low barrier.
	Vaulting bool
	// Falling counts up while it is on a pit.
	Falling uint8

	// MoveWait is until its move has recharged, and MoveTime until the one that it is making ends.
	MoveWait int16
	MoveTime uint8
	// Catch is for Hooked.
	Catch CarID
	// Stalled is until its engine and weapons work again.
	Stalled uint8

	// Rank is set for one of the waves' own cars, which has no driver on the roster.
	Rank   rules.Rank
	Boons  Boons
	Choice Choice
	// Revival counts up while a team-mate is beside its wreck.
	Revival  uint8
	Handicap uint8
	Programs Programs
}

// Alive reports whether the car is on the field.
func (c *Car) Alive() bool { return c.Life == Driving }

// Slip returns how fast the car slides sideways, to its right, in tiles a second.
func (c *Car) Slip() fixed.Num { return c.Heading.Vec().Cross(c.Vel) }

// TurnPerTick returns the car's spin in the units of fixed.Angle.
func (c *Car) TurnPerTick() int { return int(c.Spin) * int(headingStep) }

// Allied reports whether the two cars are on one team.
func (c *Car) Allied(other *Car) bool { return c.Team != levels.NoTeam && c.Team == other.Team }

// settle rounds the car's motion to the precision at which it is sent.
func (c *Car) settle() {
	c.Pos = onWire(c.Pos)
	c.Vel = c.Vel.Limit(maxSpeed).Snap(velStep)
	c.Spin = max(-maxSpin, min(maxSpin, c.Spin))
	c.Height, c.Climb = c.Height.Clamp(-pitDepth, maxHeight).Snap(heightStep), c.Climb.Clamp(-maxClimb, maxClimb).Snap(velStep)
}

// onWire returns the nearest position that can be sent.
func onWire(p fixed.Vec) fixed.Vec {
	return fixed.Vec{X: p.X.Clamp(0, maxPos), Y: p.Y.Clamp(0, maxPos)}.Snap(posStep)
}

const maxPos = levels.MaxSize*fixed.One - posStep
