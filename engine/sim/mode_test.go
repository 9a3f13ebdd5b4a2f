package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

func TestAMatchRunsFromWarmUpToResults(t *testing.T) {
	settings := sim.Settings{WarmUp: sim.UntilBegun, Limits: rules.Limits{TimeLimit: seconds(10)}}
	r := &rig{World: sim.NewWorld(simtest.Yard(40, 40), rules.Standard(), settings)}
	r.State = r.NewState(1)
	r.order(sim.Order{Kind: sim.Join, Car: 0})
	r.order(sim.Order{Kind: sim.Join, Car: 1})
	r.run(seconds(20))
	r.kill(0, 1)
	assert.Equal(t, sim.Wrecked, r.Cars[1].Life)
	assert.Zero(t, r.Scores, "the warm-up is not scored")

	r.order(sim.Order{Kind: sim.Begin})
	assert.True(t, r.Cars[1].Alive())
	grid := r.Cars[0].Pos
	r.hold(0, flatOut, r.Rules.Match.Countdown-1)
	assert.Equal(t, grid, r.Cars[0].Pos)
	r.run(1)
	assert.Equal(t, sim.Playing, r.Match.Phase)
	assert.EqualValues(t, r.Rules.Match.SpawnShield, r.Cars[0].Shield, "the countdown uses none of the shield up")
	r.run(seconds(10))
	assert.True(t, r.Match.SuddenDeath)
	r.run(seconds(10))
	assert.Equal(t, sim.Results, r.Match.Phase)
	assert.Equal(t, sim.NoCar, r.Match.Winner, "a draw")
	assert.False(t, r.Finished(r.State))
	r.run(r.Rules.Match.Results)
	assert.True(t, r.Finished(r.State))
}

func TestAWreckRespawnsShieldedAtTheSpawnFarthestFromEnemies(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.Deathmatch, 2)
	r.Rules.Match.SpawnShield = seconds(2)
	r.place(1, vec(4, 3), 0)
	r.kill(0, 1)
	assert.Equal(t, []sim.Score{{Points: 1, Kills: 1}, {Deaths: 1}}, r.Scores[:2])
	r.run(seconds(3) - 1)
	assert.False(t, r.Cars[1].Alive())
	r.run(1)
	assert.Equal(t, vec(35, 35), r.Cars[1].Pos)
	assert.Positive(t, r.Cars[1].Shield)
}

func TestTwoCarsCanFinishEachOther(t *testing.T) {
	r := duel(field(), levels.NoItem, 5)
	r.Cars[0].Health, r.Cars[1].Health = 1, 1
	r.frame.Inputs[1] = sim.Input{Gun: true, Aim: fixed.HalfTurn}
	r.hold(0, gun, 1)
	assert.Equal(t, r.Scores[0], r.Scores[1])
	assert.EqualValues(t, 1, r.Scores[0].Kills)
}

func TestDyingByAWallCostsAPointUnlessSomeoneEarnedTheKill(t *testing.T) {
	for _, shot := range []bool{false, true} {
		r := duel(walled(), levels.NoItem, 3)
		r.hold(0, sim.Input{Gun: shot}, 1)
		r.Cars[1].Health, r.Cars[1].Vel = 1, vec(12, 0)
		r.run(10)
		want := map[bool][2]int16{false: {0, -1}, true: {1, 0}}[shot]
		assert.Equal(t, want, [2]int16{r.Scores[0].Points, r.Scores[1].Points})
	}
}

func TestTeamsAreEvenSpareEachOtherAndWinTogether(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.Teams, 4)
	r.ScoreLimit = 2
	require.True(t, r.Cars[0].Allied(&r.Cars[2]) && r.Cars[1].Allied(&r.Cars[3]) && !r.Cars[0].Allied(&r.Cars[1]))
	r.kill(0, 2)
	assert.True(t, r.Cars[2].Alive())
	r.kill(0, 1)
	r.kill(2, 3)
	assert.Equal(t, sim.Results, r.Match.Phase)
	assert.Equal(t, r.Cars[0].Team, r.Match.WinningTeam)
}

func TestAFlagIsTakenDroppedReturnedAndCaptured(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.CaptureTheFlag, 2)
	visit := func(id sim.CarID, at fixed.Vec) {
		r.place(id, at, 0)
		r.run(1)
	}
	visit(0, r.FlagBase(levels.Blue))
	visit(0, vec(20, 20))
	visit(1, r.FlagBase(levels.Orange))
	visit(1, vec(22, 4))
	visit(0, r.FlagBase(levels.Orange))
	assert.Zero(t, r.Match.TeamPoints, "no capture while the own flag is away")

	r.kill(0, 1)
	assert.Equal(t, sim.Dropped, r.FlagOf(levels.Orange).Place)
	visit(0, vec(22, 4))
	assert.Equal(t, sim.AtBase, r.FlagOf(levels.Orange).Place)
	visit(0, r.FlagBase(levels.Orange))
	assert.Equal(t, [2]int16{1, 0}, r.Match.TeamPoints)

	visit(0, r.FlagBase(levels.Blue))
	r.order(sim.Order{Kind: sim.Leave, Car: 0})
	assert.Equal(t, sim.Dropped, r.FlagOf(levels.Blue).Place)
	r.run(r.Rules.Flag.ReturnTime)
	assert.Zero(t, r.Flags)
}

func TestSurvivalGoesInRoundsAndTheZoneEndsEachOne(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.Survival, 3)
	r.kill(0, 1)
	r.run(seconds(11))
	r.order(sim.Order{Kind: sim.Join, Car: 3})
	assert.False(t, r.Cars[1].Alive() || r.Cars[3].Alive(), "the wrecked and the late wait")
	r.kill(0, 2)
	assert.Equal(t, sim.RoundOver, r.Match.Phase)
	assert.EqualValues(t, 1, r.Scores[0].Points)

	r.run(r.Rules.Survival.RoundBreak + r.Rules.Match.Countdown)
	assert.True(t, r.Cars[1].Alive() && r.Cars[3].Alive())
	for r.Match.Phase == sim.Playing && r.Tick < seconds(120) {
		r.run(1)
	}
	assert.Equal(t, sim.RoundOver, r.Match.Phase)
	deaths := r.seen(sim.Destroyed)
	assert.Equal(t, sim.ByZone, deaths[len(deaths)-1].Cause)
}

func TestARaceCountsCheckpointsOnlyInOrder(t *testing.T) {
	r := newRig(simtest.Yard(40, 40), levels.Race, 2)
	r.ScoreLimit = 1
	pass := func(id sim.CarID, gates ...int) {
		for _, gate := range gates {
			r.place(id, r.Arena.Checkpoints[gate].At, 0)
			r.run(10)
		}
	}
	pass(0, 2, 3, 0, 1)
	r.place(0, vec(37, 10), 0)
	assert.EqualValues(t, 1, r.Scores[0].Gates)
	pass(1, 1, 2)
	assert.Equal(t, []sim.CarID{1, 0}, r.Standings(r.State, nil))

	r.Cars[0].Health = 0
	r.run(r.Rules.Race.Respawn + 1)
	assert.Equal(t, r.Arena.Checkpoints[1].At, r.Cars[0].Pos, "a wreck goes back to its last checkpoint")

	pass(1, 3, 0)
	assert.Equal(t, r.Scores[1].FinishedAt-r.Match.Since, r.Scores[1].BestLap)
	assert.Equal(t, sim.Playing, r.Match.Phase, "the rest may still finish")
	r.run(r.Rules.Race.FinishTime)
	assert.EqualValues(t, 1, r.Match.Winner)
}

func TestANewcomerInheritsNothingFromTheSeat(t *testing.T) {
	r := duel(field(), levels.Mines, 5)
	r.hold(0, sim.Input{Gun: true, Special: true}, 1)
	r.order(sim.Order{Kind: sim.Join, Car: 0})
	r.Cars[1].Health = 0
	r.run(1)
	assert.Zero(t, r.Shots)
	assert.Zero(t, r.Scores[0])
}
