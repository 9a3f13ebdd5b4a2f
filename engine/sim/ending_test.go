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

// atFullTime returns a match of three cars whose time has just run out, with no points.
func atFullTime(mode levels.Mode) *rig {
	r := newRig(simtest.Yard(40, 40), mode, 3)
	r.TimeLimit, r.Match.Until, r.Match.Deadline = seconds(300), r.Tick+1, r.Tick+1
	r.run(2)
	return r
}

func TestATieGoesToSuddenDeath(t *testing.T) {
	for _, mode := range []levels.Mode{levels.Deathmatch, levels.Teams} {
		r := atFullTime(mode)
		require.Equal(t, sim.Playing, r.Match.Phase)
		require.True(t, r.Match.SuddenDeath)
		r.kill(1, 0)
		assert.Equal(t, sim.Results, r.Match.Phase)
		assert.True(t, r.Match.Winner == 1 || r.HasTeams() && r.Match.WinningTeam == r.Cars[1].Team)
	}
}

func TestSuddenDeathEndsByItselfInEveryMode(t *testing.T) {
	for mode := range levels.Mode(levels.ModeCount) {
		r := atFullTime(mode)
		assert.Equal(t, !mode.Info().Checkpoints && !mode.Info().Together, r.Match.SuddenDeath, mode)
		r.run(r.Rules.Match.SuddenDeath)
		assert.Equal(t, sim.Results, r.Match.Phase, mode)
	}
}

func TestAHandicapTakesArmourSpeedAndFirepower(t *testing.T) {
	measure := func(level uint8) (armour, speed, damage float64) {
		r := duel(field(), levels.NoItem, 4)
		r.order(sim.Order{Kind: sim.SetHandicap, Car: 0, Handicap: level})
		r.Cars[1].Health = 1000
		for range 120 {
			r.place(1, vec(24, 20), 0)
			r.hold(0, gun, 1)
		}
		r.place(1, vec(20, 40), 0)
		r.hold(0, flatOut, seconds(5))
		return float64(r.Cars[0].Health), speedOf(&r.Cars[0]), float64(1000 - r.Cars[1].Health)
	}
	armour, speed, damage := measure(0)
	lessArmour, lessSpeed, lessDamage := measure(rules.MaxHandicap)
	assert.InDelta(t, 0.4, lessArmour/armour, 0.01)
	assert.InDelta(t, 0.88, lessSpeed/speed, 0.01)
	assert.InDelta(t, 0.4, lessDamage/damage, 0.08)
}
