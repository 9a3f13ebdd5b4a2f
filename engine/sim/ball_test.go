package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// kickAbout has the ball at rest on its spot, with Orange's car 0 four tiles behind it and Blue's car 1 out of the way.
func kickAbout(t *testing.T, arena *levels.Arena) *rig {
	r := newRig(arena, levels.Ball, 2)
	r.run(seconds(3))
	require.Equal(t, [2]levels.Team{levels.Orange, levels.Blue}, [2]levels.Team{r.Cars[0].Team, r.Cars[1].Team})
	require.Equal(t, sim.Ball{Live: true, Pos: vec(24, 15), TouchedBy: [2]sim.CarID{sim.NoCar, sim.NoCar}}, r.Ball)
	r.place(0, vec(20, 15), 0)
	r.place(1, vec(30, 3), 0)
	return r
}

func TestAGoalCountsOnceAndBothSidesKickOffAgain(t *testing.T) {
	r := kickAbout(t, simtest.Pitch())
	r.hold(0, flatOut, seconds(4))
	require.Len(t, r.seen(sim.Scored), 1)
	assert.Equal(t, [2]int16{1, 0}, r.Match.TeamPoints)
	assert.EqualValues(t, 1, r.Scores[0].Points)

	r.run(r.Rules.Ball.GoalBreak + r.Rules.Match.Countdown)
	assert.Equal(t, sim.Playing, r.Match.Phase)
	assert.Equal(t, [2]int16{1, 0}, r.Match.TeamPoints)
	assert.Equal(t, [3]fixed.Vec{vec(13, 15), vec(24, 15), vec(35, 15)}, [3]fixed.Vec{r.Cars[0].Pos, r.Ball.Pos, r.Cars[1].Pos})
}

func TestAnOwnGoalCountsForTheOtherSideAndForNoCar(t *testing.T) {
	r := kickAbout(t, simtest.Pitch())
	r.place(0, vec(28, 15), 180)
	r.hold(0, flatOut, seconds(4))
	assert.Equal(t, [2]int16{0, 1}, r.Match.TeamPoints)
	assert.Zero(t, r.Scores[0].Points+r.Scores[1].Points)
}

func TestTheLastGoalEndsTheMatch(t *testing.T) {
	r := kickAbout(t, simtest.Pitch())
	r.ScoreLimit = 1
	r.hold(0, flatOut, seconds(4))
	assert.Equal(t, sim.Results, r.Match.Phase)
	assert.Equal(t, levels.Orange, r.Match.WinningTeam)
}

func TestWeaponsShoveTheBallAndStunACarWithoutWreckingIt(t *testing.T) {
	r := kickAbout(t, simtest.Pitch())
	r.hold(0, gun, seconds(0.5))
	assert.Greater(t, r.Ball.Vel.X, fixed.Half)

	r.place(0, vec(27, 3), 0)
	r.Cars[1].Health = 4
	r.hold(0, gun, seconds(0.5))
	require.Len(t, r.seen(sim.Stunned), 1)
	assert.EqualValues(t, 0, r.seen(sim.Stunned)[0].By)
	assert.True(t, r.Cars[1].Alive())
	assert.Positive(t, r.Cars[1].Stalled)
	assert.Zero(t, r.lost(1))
}

func TestABallInAPitOrLeftAloneGoesBackToItsSpot(t *testing.T) {
	arena := simtest.Pitch()
	simtest.AddPit(arena, 20, 24, 28, 30)
	for why, wait := range map[fixed.Vec]sim.Tick{vec(24, 27): 1, vec(8, 3): rules.Standard().Ball.IdleTime} {
		r := kickAbout(t, arena)
		r.Ball.Pos = why
		r.run(wait)
		assert.Len(t, r.seen(sim.BallReturned), 1, why)
		assert.Equal(t, vec(24, 15), r.Ball.Pos)
	}
}

func TestNoScrumPutsTheBallInAWall(t *testing.T) {
	b := newBrawl(simtest.StuntYard(), rules.Standard(), levels.Ball, 16)
	// Goals are rare in such a crowd, so it plays on until there has been one.
	for b.Tick < seconds(120) || b.Match.TeamPoints[0]+b.Match.TeamPoints[1] == 0 && b.Tick < seconds(600) {
		b.think()
		b.run(1)
		require.False(t, b.Ball.Live && b.Arena.Grid.Overlaps(collision.Car, b.Ball.Pos, levels.BallRadius*9/10), "tick %d", b.Tick)
	}
	assert.Positive(t, b.Match.TeamPoints[0]+b.Match.TeamPoints[1])
}
