package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

var recoverButton = sim.Input{Recover: true}

// passGates puts a car through its next few checkpoints, with some ticks to each.
func (r *rig) passGates(id sim.CarID, gates int, each sim.Tick) {
	for range gates {
		r.run(each - 1)
		r.place(id, r.Arena.Checkpoints[r.NextGate(r.State, id)].At.Add(vec(0.5, 0)), 0)
		r.run(1)
	}
}

func TestWhoeverJoinsLastStartsFromEveryPlaceOnTheGridAlike(t *testing.T) {
	const cars, races = 4, 400
	world := sim.NewWorld(simtest.Yard(40, 40), rules.Standard(), sim.Settings{Mode: levels.Race})
	starts := map[levels.Marker]int{}
	for seed := range int32(races) {
		r := &rig{World: world, State: world.NewState(seed)}
		for id := range sim.CarID(cars) {
			r.order(sim.Order{Kind: sim.Join, Car: id})
		}
		r.run(2)
		starts[levels.Marker{At: r.Cars[cars-1].Pos, Facing: r.Cars[cars-1].Heading}]++
	}
	for place := range cars {
		assert.InDelta(t, races/cars, starts[world.Arena.Spawns[place]], 30, place)
	}
}

func TestRecoveringInARaceGoesBackToTheLastCheckpointAndCostsAWait(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.Race, 1)
	r.passGates(0, 1, 10)
	r.place(0, vec(20, 20), 200)
	r.hold(0, recoverButton, 1)
	gate := r.Arena.Checkpoints[1]
	assert.True(t, r.Cars[0].Pos.Within(gate.At, num(1)))
	assert.Equal(t, gate.Facing, r.Cars[0].Heading)
	r.hold(0, flatOut, r.Rules.Race.RecoverTime-1)
	assert.Zero(t, speedOf(&r.Cars[0]))
	assert.EqualValues(t, 1, r.Scores[0].Gates)

	fight := duel(field(), levels.NoItem, 5)
	fight.hold(0, recoverButton, 1)
	assert.Equal(t, vec(20, 20), fight.Cars[0].Pos)
}

func TestATrialTimesFromLineToLineAndARestartVoidsOnlyTheLapUnderWay(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.Trial, 1)
	r.place(0, vec(20, 20), 0)
	r.passGates(0, 1, 100)
	r.passGates(0, 4, 60)
	require.EqualValues(t, 240, r.Scores[0].BestLap)

	r.passGates(0, 3, 10)
	r.hold(0, recoverButton, 1)
	assert.Zero(t, r.Scores[0].LapBegan)
	assert.Greater(t, speedOf(&r.Cars[0]), 9.0, "it is a rolling start")
	r.passGates(0, 1, 1)
	assert.EqualValues(t, 240, r.Scores[0].BestLap)
	r.passGates(0, 4, 50)
	assert.EqualValues(t, 200, r.Scores[0].BestLap)
}

func TestNothingThatOneCarDoesInATrialChangesAnothersLap(t *testing.T) {
	alone, crowd := newBrawl(simtest.StuntYard(), rules.Standard(), levels.Trial, 1), newBrawl(simtest.StuntYard(), rules.Standard(), levels.Trial, 12)
	for alone.Tick < seconds(60) {
		alone.think()
		crowd.think()
		for id := range 12 {
			crowd.frame.Inputs[id].Gun, crowd.frame.Inputs[id].Special = true, true
		}
		crowd.frame.Inputs[0] = alone.frame.Inputs[0]
		alone.run(1)
		crowd.run(1)
		require.Equal(t, alone.Cars[0], crowd.Cars[0], "tick %d", alone.Tick)
	}
	assert.Positive(t, alone.Scores[0].BestLap)
}
