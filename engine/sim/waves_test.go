package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// siege is the first wave against some defenders. Nobody drives its cars.
func siege(defenders int) *rig {
	r := newRig(simtest.Yard(60, 60), levels.Waves, defenders)
	r.run(seconds(1))
	return r
}

// wreck has a car lose its last armour to a wall.
func (r *rig) wreck(id sim.CarID) {
	c := r.place(id, vec(0.8, 22+3*float64(id%8)), 180)
	c.Health, c.Shield, c.Vel = 1, 0, vec(-14, 0)
	r.run(3)
}

// clearWave wrecks the present wave's cars as they come, and returns their ranks.
func (r *rig) clearWave(t *testing.T) (ranks []rules.Rank) {
	for end := r.Tick + seconds(120); r.Wave.ClearedAt == 0; r.run(1) {
		require.Less(t, r.Tick, end)
		if id := slices.IndexFunc(r.Cars[:], func(c sim.Car) bool { return c.Rank != rules.NoRank && c.Alive() }); id >= 0 {
			ranks = append(ranks, r.Cars[id].Rank)
			r.wreck(sim.CarID(id))
		}
	}
	return ranks
}

func TestWavesGrowWithTheTeam(t *testing.T) {
	for defenders, want := range map[int]int{1: 4, 2: 6, 4: 11, 8: 20} {
		r := siege(defenders)
		assert.Equal(t, want, r.EnemiesLeft(r.State))
		assert.Len(t, r.clearWave(t), want)
		assert.Len(t, r.Standings(r.State, nil), defenders, "enemies are not on the scoreboard")
	}
}

func TestHeaviesComeLaterAndEveryFifthWaveHasOneBoss(t *testing.T) {
	r := siege(1)
	for wave := 1; wave <= 10; wave++ {
		ranks := r.clearWave(t)
		assert.Equal(t, wave >= 3, slices.Contains(ranks, rules.Heavy), wave)
		assert.Equal(t, wave%5 == 0, ranks[0] == rules.Boss, wave)
		assert.NotContains(t, ranks[1:], rules.Boss)
		assert.Equal(t, wave, r.Wave.Cleared())
		r.run(r.Rules.Waves.Break + 1)
	}
}

func TestTheLastShotOfAWaveChoosesNoBoonAndTheNextPressDoes(t *testing.T) {
	r := siege(1)
	r.clearWave(t)
	r.hold(0, gun, seconds(3))
	require.True(t, r.Cars[0].Undecided())

	offer := r.Offer(r.State, 0)
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(offer[:]))), sim.OfferSize)
	r.run(1)
	r.hold(0, sim.Input{Move: true}, 5)
	assert.Equal(t, 1, r.Cars[0].Boons.Level(offer[2]))
	assert.Empty(t, r.seen(sim.MoveBegan))
	r.run(seconds(2.1))
	assert.EqualValues(t, 2, r.Wave.Number, "the break ends once everybody has chosen")

	r.wreck(0)
	r.run(r.Rules.Match.Respawn + 1)
	assert.Equal(t, 1, r.Cars[0].Boons.Level(offer[2]), "a boon outlasts the car")
}

func TestATeamMateRevivesAWreckByStayingBesideIt(t *testing.T) {
	r := siege(3)
	r.wreck(0)
	r.run(seconds(10))
	require.True(t, r.Revivable(r.State, 0))
	r.order(sim.Order{Kind: sim.Refit, Car: 0, Model: rules.Van})
	r.run(seconds(5))
	require.False(t, r.Cars[0].Alive(), "a change of car is no way back")

	r = siege(3)
	r.wreck(0)
	r.place(1, r.Cars[0].Pos.Add(vec(2.5, 0)), 0)
	r.run(r.Rules.Waves.ReviveTime)
	require.True(t, r.Cars[0].Alive())
	assert.Equal(t, r.Rules.Car(rules.Muscle).Health/2, r.lost(0))
	assert.EqualValues(t, 1, r.seen(sim.Revived)[0].By)
}

func TestTheMatchEndsWhenAllAreDownAndASmallTeamHasSecondChances(t *testing.T) {
	for defenders, want := range map[int]int{1: 3, 2: 2, 3: 1, 4: 1} {
		r, falls := siege(defenders), 0
		for ; r.Match.Phase == sim.Playing && falls < 9; falls++ {
			for id := range sim.CarID(defenders) {
				r.wreck(id)
			}
			r.run(r.Rules.Match.Respawn + 1)
		}
		assert.Equal(t, want, falls, defenders)
		assert.Equal(t, sim.Rival(sim.Defenders), r.Match.WinningTeam)
	}
}

func TestALateJoinerMayTakeTheSlotOfAnEnemy(t *testing.T) {
	r := siege(1)
	const last = sim.MaxCars - 1
	require.Equal(t, rules.Runner, r.Cars[last].Rank)
	r.order(sim.Order{Kind: sim.Join, Car: last, Model: rules.Van})
	r.run(seconds(2))
	car := r.Cars[last]
	assert.True(t, car.Alive())
	assert.Equal(t, sim.Car{Model: rules.Van, Team: sim.Defenders}, sim.Car{Model: car.Model, Team: car.Team, Rank: car.Rank, Boons: car.Boons})
}
