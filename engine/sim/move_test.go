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

var press = sim.Input{Move: true}

// facing returns a match with a car of a model at (20, 20), and an enemy some way ahead of it.
func facing(model rules.Model, distance float64) *rig {
	r := driving(lot(), model, vec(20, 20), 0)
	r.place(1, vec(20+distance, 20), 180)
	return r
}

func TestEveryMoveStartsOnTheTickOfThePressAndThenRecharges(t *testing.T) {
	for model := range rules.Model(rules.ModelCount) {
		r := facing(model, 6)
		recharge := r.Rules.Move(model.Move()).Recharge
		assert.InDelta(t, 9, recharge.Seconds(), 3, model)

		predicted := *r.State
		r.frame.Inputs[0] = press
		r.Predict(&predicted, &r.frame, nil)
		r.run(1)
		assert.True(t, r.Cars[0].MoveTime > 0 || r.Cars[0].Airborne, model)
		assert.Equal(t, r.Cars, predicted.Cars, model)

		r.run(recharge - 1)
		assert.Len(t, r.seen(sim.MoveBegan), 1, model)
		r.run(1)
		assert.Len(t, r.seen(sim.MoveBegan), 2, model)
	}
}

func TestAnAfterburnerDashesAndBurnsWhoeverFollows(t *testing.T) {
	r := driving(lot(), rules.Muscle, vec(20, 20.5), 0)
	r.hold(0, press, seconds(0.6))
	assert.Greater(t, r.Cars[0].Vel.X, r.Rules.Cars.Muscle.TopSpeed*3/2)
	r.place(1, vec(22, 20.5), 0)
	r.place(0, vec(24, 20.5), 0).MoveTime = 0
	r.run(seconds(0.5))
	assert.Equal(t, sim.ByAfterburner, r.seen(sim.Hit)[0].Cause)
	assert.Positive(t, r.Cars[1].Burning)
	assert.Zero(t, r.lost(0), "its own fire does it no harm")
}

func TestABulwarkSendsShotsBackButNotRams(t *testing.T) {
	for _, weapon := range []levels.Item{levels.NoItem, levels.Railgun, levels.Rockets, levels.Ricochet} {
		r := facing(rules.Van, 6)
		r.Cars[1].Special, r.Cars[1].Ammo = weapon, 1
		r.hold(0, press, 1)
		r.frame.Inputs[1] = sim.Input{Gun: weapon == levels.NoItem, Special: true, Aim: fixed.HalfTurn}
		r.hold(0, press, r.Rules.Moves.Bulwark.Time)
		assert.Zero(t, r.lost(0), weapon)
		assert.Positive(t, r.lost(1), weapon)
		assert.EqualValues(t, 0, r.Cars[1].Attacker, weapon)
	}
	r := facing(rules.Van, 3)
	r.Cars[1].Vel = vec(-12, 0)
	r.hold(0, press, seconds(0.5))
	assert.Positive(t, r.lost(0))
}

func TestAChargeThrowsCarsAsideAndIsNotStopped(t *testing.T) {
	r := facing(rules.Truck, 6)
	r.Cars[1].Special, r.Cars[1].Ammo = levels.Rockets, 1
	r.frame.Inputs[1] = sim.Input{Special: true, Aim: fixed.HalfTurn}
	r.hold(0, press, seconds(1))
	assert.Greater(t, r.Cars[0].Vel.X, r.Rules.Cars.Truck.TopSpeed)
	assert.Greater(t, (r.Cars[1].Pos.Y - num(20)).Abs(), num(2))
	hits := r.seen(sim.Hit)
	assert.Equal(t, sim.ByCharge, hits[len(hits)-1].Cause)
}

func TestAHarpoonSwingsItsCatchAndThrowsIt(t *testing.T) {
	r := facing(rules.Wrecker, 7)
	r.hold(0, press, seconds(0.8))
	require.EqualValues(t, 1, r.Cars[0].Hooked())
	assert.InDelta(t, 3.5, r.Cars[1].Pos.Dist(r.Cars[0].Pos).Float(), 1)
	r.run(1)
	assert.Equal(t, sim.NoCar, r.Cars[0].Hooked(), "letting go of the button lets go of the car")
	assert.True(t, r.Cars[1].Airborne)
	assert.Greater(t, speedOf(&r.Cars[1]), 9.0)
}

func TestAHarpoonMissesWhatIsOutOfItsReach(t *testing.T) {
	for name, prepare := range map[string]func(*rig){
		"far":           func(r *rig) { r.place(1, vec(32, 20), 0) },
		"aside":         func(r *rig) { r.place(1, vec(24, 24), 0) },
		"behind a wall": func(r *rig) { addFence(r.Arena, 24, 30) },
		"shielded":      func(r *rig) { r.Cars[1].Shield = 100 },
		"charging":      func(r *rig) { r.Cars[1].Model, r.Cars[1].MoveTime = rules.Truck, 50 },
	} {
		r := facing(rules.Wrecker, 7)
		prepare(r)
		r.hold(0, press, 1)
		assert.Equal(t, sim.NoCar, r.Cars[0].Hooked(), name)
		assert.EqualValues(t, r.Rules.Moves.Harpoon.Recharge/2, r.Cars[0].MoveWait, name)
	}
}

func TestAPulseStallsTheCarsNearbyAndBurstsTheirMissiles(t *testing.T) {
	r := facing(rules.Interceptor, 4)
	r.hold(0, press, r.Rules.Moves.Pulse.Time-1)
	require.Zero(t, r.Cars[1].Stalled, "it winds up first")
	r.Shots[sim.ShotsPerCar] = sim.Shot{Weapon: levels.Missile, Born: r.Tick, From: vec(20, 23), Heading: deg(270)}
	r.run(1)
	assert.Zero(t, r.Shots)
	assert.Zero(t, r.lost(0))

	r.events = nil
	r.hold(1, sim.Input{Throttle: sim.MaxThrottle, Boost: true, Gun: true, Move: true}, r.Rules.Moves.StallTime-1)
	assert.Zero(t, r.Cars[1].Vel)
	assert.Empty(t, r.seen(sim.Fired))
	assert.Empty(t, r.seen(sim.MoveBegan))
	r.hold(1, flatOut, seconds(0.5))
	assert.Greater(t, speedOf(&r.Cars[1]), 2.0)
}
