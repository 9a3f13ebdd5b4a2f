package replay

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func TestAPlayerShowsEveryStateAndEventAsItWas(t *testing.T) {
	truth := shortFight(t)
	for _, speed := range []float64{0.25, 1, 8} {
		v := watch(t, parse(t, truth.data))
		v.Speed = speed
		var events []sim.Event
		for !v.Ended() {
			v.look(23 * time.Millisecond)
			events = append(events, v.Events...)
			require.True(t, v.Exact())
			require.True(t, v.Current == truth.states[v.Current.Tick] && v.Previous == truth.states[v.Current.Tick-1], "tick %d", v.Current.Tick)
			require.InDelta(t, v.Position().Seconds()*second, float64(v.Previous.Tick)+v.Blend, 1e-3)
		}
		assert.Equal(t, truth.events, events)
		assert.InDelta(t, truth.state.Tick.Seconds()/speed, v.now.Seconds(), 0.03)
		assert.Equal(t, bot.Name(5), v.Players[5].Name)
	}
}

func TestASeekLandsOnItsTickAndTellsNothingOfTheWay(t *testing.T) {
	truth := shortFight(t)
	v := watch(t, parse(t, truth.data))
	v.Player.Paused = true
	rapid.Check(t, func(t *rapid.T) {
		tick, world := sim.Tick(rapid.IntRange(-60, len(truth.states)+60).Draw(t, "tick")), v.World
		v.Seek(tick.Duration())
		v.look(time.Second)
		require.True(t, v.Current == truth.states[max(0, min(truth.state.Tick, tick))])
		require.Empty(t, v.Events)
		require.NotSame(t, world, v.World, "the view must know to drop its effects")
	})
}

func TestAFileHoldsMatchesThatBeginFromAnyState(t *testing.T) {
	f := newFight(t, nil, yard(), levels.Deathmatch, 3, 0)
	f.run(250)
	// A new host takes over from a checkpoint, in which someone else has a car.
	f.state.Tick += 1000
	f.Introduce(1, scene.Player{Name: "Ada\x1b[2J"})
	f.Begin(f.level, f.world, f.state)
	f.run(130)
	f.begin(levels.Teams, 2, second)
	f.run(6 * second)          // a second of it is sudden death
	f.begin(levels.Race, 2, 0) // the server stops before its first step
	r := parse(t, f.file(t))

	proof, err := r.Verify(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Proof{740, hashText(f.state, sim.Version)}, proof)
	assert.Len(t, r.Summary().Starts, 4)

	v := watch(t, r)
	modes, names := map[levels.Mode]bool{}, map[string]bool{}
	for !v.Ended() {
		v.look(time.Second / 7)
		modes[v.World.Mode], names[v.Players[1].Name] = true, true
	}
	assert.Equal(t, map[levels.Mode]bool{levels.Deathmatch: true, levels.Teams: true}, modes)
	assert.Equal(t, map[string]bool{bot.Name(1): true, "Ada[2J": true}, names)
	assert.Equal(t, sim.Results, v.Current.Match.Phase)
}

func TestTheSummaryNamesTheWinnerAndMarksTheKills(t *testing.T) {
	f := newFight(t, nil, yard(), levels.Deathmatch, 4, 45*second)
	f.remember = true
	f.hand = func(f *fight) {
		f.frame.Inputs[0], f.frame.Inputs[1], f.frame.Inputs[3] = sim.Input{}, sim.Input{}, sim.Input{}
	}
	f.run(50 * second)
	about := parse(t, f.file(t)).Summary()
	assert.Equal(t, &Result{Winner: bot.Name(2)}, about.Result)
	var kills []Kill
	for _, e := range f.events {
		if e.Kind == sim.Destroyed {
			kills = append(kills, Kill{e.Tick.Duration(), e.Car, e.By})
		}
	}
	assert.Equal(t, kills, about.Kills)
	assert.Equal(t, f.state.Tick.Duration(), about.Length)
	assert.Len(t, about.Drivers, 4)
	assert.NoError(t, about.Flaw)
}

func TestTheTrackAloneStaysCloseToTheTruth(t *testing.T) {
	truth := shortFight(t)
	r := parse(t, truth.data)
	r.matches[0].Simulation++
	v := watch(t, r)
	var events, poses int
	var sum, worst float64
	for !v.Ended() {
		v.look(time.Second / second)
		require.False(t, v.Exact())
		events += len(v.Events)
		for id, was := range truth.states[v.Current.Tick].Cars[:6] {
			shown := &v.Current.Cars[id]
			require.Equal(t, was.Alive(), shown.Alive(), "car %d at tick %d", id, v.Current.Tick)
			if off := shown.Pos.Sub(was.Pos).Len().Float(); was.Alive() {
				sum, worst, poses = sum+off, math.Max(worst, off), poses+1
			}
		}
	}
	t.Logf("off by %.3f tiles on average, and %.2f at worst", sum/float64(poses), worst)
	assert.Less(t, sum/float64(poses), 0.03)
	assert.Less(t, worst, 1.5)
	assert.Len(t, truth.events, events)
	assert.Equal(t, truth.state.Scores, v.Current.Scores)
}
