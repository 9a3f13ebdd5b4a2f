package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// lone drives one bot from a spawn until done says so, and reports whether that took under the given seconds.
func lone(arena *levels.Arena, seconds int, prepare func(*sim.State), done func(*sim.State, sim.Input) bool) bool {
	figures := rules.Standard()
	figures.Match.Countdown, figures.Match.SpawnShield, figures.Start.Special = 0, 0, levels.NoItem
	w := sim.NewWorld(arena, figures, sim.Settings{})
	s, driver := w.NewState(1), bot.New(bot.NewChart(w), 0, bot.Hard, 1)
	w.Step(s, &sim.Frame{Orders: []sim.Order{{Kind: sim.Join, Model: rules.Truck}}}, nil)
	prepare(s)
	for range seconds * rules.TickRate {
		var f sim.Frame
		f.Inputs[0] = driver.Drive(s)
		w.Step(s, &f, nil)
		if done(s, f.Inputs[0]) {
			return true
		}
	}
	return false
}

func arenaWithSpawn(x, y int, facing fixed.Angle) *levels.Arena {
	arena := simtest.Empty(50, 30)
	arena.Spawns = []levels.Marker{{At: fixed.Cell(x, y), Facing: facing}}
	return arena
}

func parkEnemy(x, y int) func(*sim.State) {
	return func(s *sim.State) { s.Cars[1] = sim.Car{Life: sim.Driving, Pos: fixed.Cell(x, y), Health: 100} }
}

func enemyDead(s *sim.State, _ sim.Input) bool { return s.Scores[0].Kills > 0 }

func TestABotFindsItsWayThroughAMazeToAnEnemy(t *testing.T) {
	arena := arenaWithSpawn(4, 4, 0)
	simtest.AddBlock(arena, 12, 0, 13, 27)
	simtest.AddBlock(arena, 22, 2, 23, 30)
	simtest.AddBlock(arena, 32, 0, 33, 26)
	assert.True(t, lone(arena, 40, parkEnemy(42, 6), enemyDead))
}

func TestABotGetsOutOfADeadEndThatItFaces(t *testing.T) {
	arena := arenaWithSpawn(1, 1, fixed.HalfTurn)
	simtest.AddBlock(arena, 0, 2, 10, 3)
	assert.True(t, lone(arena, 25, parkEnemy(30, 20), enemyDead))
}

func TestABotDoesNotShootAtWhatAHedgeHides(t *testing.T) {
	fires := func(hedge bool) bool {
		arena := arenaWithSpawn(20, 15, 0)
		line := collision.Obstacle{Shapes: []collision.Shape{{Points: []fixed.Vec{{}, fixed.Cell(0, 10)}}}}
		for y := 0; y < arena.Height; y += 10 {
			arena.Grid.Add(collision.Car, fixed.Cell(24, y), line)
			if hedge {
				arena.Grid.Add(collision.Sight, fixed.Cell(24, y), line)
			}
		}
		return lone(arena, 5, parkEnemy(27, 15), func(_ *sim.State, in sim.Input) bool { return in.Gun })
	}
	assert.True(t, fires(false))
	assert.False(t, fires(true))
}

func TestAHurtBotFetchesARepair(t *testing.T) {
	arena := arenaWithSpawn(25, 15, 0)
	arena.Pickups = []levels.Marker{{Kind: levels.Pickup, Item: levels.Repair, At: fixed.Cell(12, 22)}}
	hurt := func(s *sim.State) { s.Cars[0].Health = 20 }
	assert.True(t, lone(arena, 6, hurt, func(s *sim.State, _ sim.Input) bool { return s.Cars[0].Health > 20 }))
}

func TestABotSteersRoundAMine(t *testing.T) {
	arena := arenaWithSpawn(5, 15, 0)
	arena.Pickups = []levels.Marker{{Kind: levels.Pickup, Item: levels.Rockets, At: fixed.Cell(26, 15)}}
	lay := func(s *sim.State) {
		s.Shots[sim.ShotsPerCar] = sim.Shot{Weapon: levels.Mines, From: fixed.Cell(16, 15)}
	}
	assert.True(t, lone(arena, 6, lay, func(s *sim.State, _ sim.Input) bool {
		return s.Cars[0].Special == levels.Rockets && s.Shots[sim.ShotsPerCar].Weapon == levels.Mines
	}))
}

func TestNoTwoSeatsShareAName(t *testing.T) {
	taken := map[string]bool{}
	for i := range sim.MaxCars {
		taken[bot.Name(i)] = true
	}
	assert.Len(t, taken, sim.MaxCars)
}
