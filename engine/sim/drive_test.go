package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func TestEveryCarReachesTopSpeedInUnderTwoSeconds(t *testing.T) {
	for model := range rules.Model(rules.ModelCount) {
		r := newRig(field(), levels.Deathmatch, 1)
		c := r.place(0, vec(5, 5), 30)
		c.Model = model
		r.hold(0, flatOut, seconds(1.9))
		assert.InDelta(t, r.Rules.Car(model).TopSpeed.Float(), speedOf(c), 0.05, model)
	}
}

func TestSteeringRampsInAndCentresFaster(t *testing.T) {
	r := newRig(field(), levels.Deathmatch, 1)
	r.hold(0, sim.Input{Steer: sim.MaxSteer}, seconds(0.1))
	assert.EqualValues(t, sim.FullLock/2, r.Cars[0].Wheel)
	r.hold(0, sim.Input{Steer: sim.MaxSteer}, seconds(0.1))
	assert.EqualValues(t, sim.FullLock, r.Cars[0].Wheel)
	r.run(seconds(0.1))
	assert.Zero(t, r.Cars[0].Wheel)
}

// corner takes a car into a turn at speed.
func corner(arena *levels.Arena, in sim.Input, ticks sim.Tick) *sim.Car {
	r := newRig(arena, levels.Deathmatch, 1)
	c := r.place(0, vec(40, 40), 0)
	r.hold(0, sim.Input{Throttle: in.Throttle}, seconds(3))
	c.Boost = 0
	in.Steer = sim.MaxSteer
	r.hold(0, in, ticks)
	return c
}

func TestTheTurningCircleWidensWithSpeed(t *testing.T) {
	radius := func(throttle int8) float64 {
		c := corner(field(), sim.Input{Throttle: throttle}, seconds(1))
		return speedOf(c) / (fixed.Angle(c.TurnPerTick()).Radians() * rules.TickRate)
	}
	assert.Greater(t, radius(sim.MaxThrottle), 2.5*radius(1))
}

func TestTyresGripOnAsphaltAndSlideOnIce(t *testing.T) {
	assert.Less(t, corner(field(), flatOut, seconds(1)).Slip().Abs().Float(), 0.6)
	assert.Greater(t, corner(paved(levels.Ice), flatOut, seconds(1)).Slip().Abs().Float(), 4.0)
}

func TestTheHandbrakeStartsADriftThatRefillsBoost(t *testing.T) {
	gripping := corner(field(), flatOut, seconds(0.7))
	drifting := corner(field(), sim.Input{Throttle: sim.MaxThrottle, Handbrake: true}, seconds(0.7))
	assert.True(t, drifting.Drifting)
	assert.Greater(t, drifting.Slip().Abs().Float(), 3.0)
	assert.Greater(t, drifting.Boost, 4*gripping.Boost)
}

func TestSurfacesAndBoostChangeTheSpeed(t *testing.T) {
	after := func(surface levels.Surface, in sim.Input) float64 {
		r := newRig(paved(surface), levels.Deathmatch, 1)
		r.place(0, vec(5, 5), 0).Boost = sim.FullGauge
		r.hold(0, in, seconds(1.7))
		return speedOf(&r.Cars[0])
	}
	road := after(levels.Asphalt, flatOut)
	assert.Less(t, after(levels.Water, flatOut), 0.6*road)
	assert.Greater(t, after(levels.BoostPad, flatOut), 1.5*road)
	assert.Greater(t, after(levels.Asphalt, sim.Input{Boost: true}), 1.4*road)
}

func TestAGlancingHitKeepsMostSpeedAndASquareOneReboundsAndHurts(t *testing.T) {
	crash := func(heading float64, in sim.Input) *rig {
		r := newRig(walled(), levels.Deathmatch, 1)
		c := r.place(0, vec(23, 20), heading)
		c.Vel = c.Heading.Vec().Scale(num(10))
		r.hold(0, in, 15)
		require.NotEmpty(t, r.seen(sim.Crashed))
		return r
	}
	glance, square := crash(65, flatOut), crash(0, sim.Input{})
	assert.Greater(t, speedOf(&glance.Cars[0]), 9.0)
	assert.Zero(t, glance.lost(0))
	assert.Less(t, square.Cars[0].Vel.X.Float(), -2.0)
	assert.Positive(t, square.lost(0))
}

func TestACarCanTurnOrReverseOutOfACorner(t *testing.T) {
	for _, in := range []sim.Input{{Throttle: 3, Steer: 7}, {Throttle: 3, Steer: -7}, {Throttle: -3}} {
		r := newRig(field(), levels.Deathmatch, 1)
		c := r.place(0, vec(2, 2), 225)
		r.hold(0, flatOut, seconds(2))
		wedged := c.Pos
		r.hold(0, in, seconds(2.2))
		assert.Greater(t, c.Pos.Dist(wedged).Float(), 2.0, "%+v", in)
	}
}

func TestRammingGoesByMassAndClosingSpeed(t *testing.T) {
	ram := func(model rules.Model, speed float64) *rig {
		r := duel(field(), levels.NoItem, 1.4)
		r.Cars[0].Model, r.Cars[0].Vel = model, vec(speed, 0)
		r.Cars[0].Health = int16(r.Rules.Car(model).Health)
		r.run(6)
		require.Len(t, r.seen(sim.Rammed), 1)
		return r
	}
	truck, slowTruck, buggy := ram(rules.Truck, 9), ram(rules.Truck, 5), ram(rules.Buggy, 9)
	assert.Greater(t, truck.lost(1), slowTruck.lost(1))
	assert.Greater(t, truck.lost(1), buggy.lost(1))
	assert.Greater(t, speedOf(&truck.Cars[1]), speedOf(&buggy.Cars[1]))
	assert.Zero(t, truck.lost(0), "the car that stood still deals no damage")
}
