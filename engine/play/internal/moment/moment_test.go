package moment

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func newMatch(t *testing.T) *scenetest.Match {
	return scenetest.New(levelstest.Level(t, 60, 60), levels.Deathmatch, 2)
}

func TestACarIsShownBetweenTwoTicks(t *testing.T) {
	match := newMatch(t)
	match.Run(1)
	const tenDegrees = fixed.HalfTurn / 18
	for id := range 2 {
		from, to := &match.Previous.Cars[id], &match.Current.Cars[id]
		from.Pos, to.Pos = fixed.Cell(10, 10), fixed.Cell(11, 10)
		from.Heading, to.Heading = ^tenDegrees+1, tenDegrees
		from.Input.Aim, to.Input.Aim = 0, fixed.QuarterTurn
	}
	match.Blend = 0.5
	var m Moment
	m.Observe(match)
	assert.Equal(t, render.Vec{X: 10.5, Y: 10}, m.Cars[1].At)
	assert.InDelta(t, 1, math.Cos(m.Cars[1].Facing), 1e-6, "it turns the short way")
	assert.InDelta(t, math.Pi/4, m.Cars[1].Aim, 1e-3)
	assert.InDelta(t, math.Pi/2, m.Cars[0].Aim, 1e-3, "the player's own turret does not trail")

	match.Current.Cars[1].Pos = fixed.Cell(40, 40)
	m.Observe(match)
	assert.Equal(t, render.Vec{X: 40, Y: 40}, m.Cars[1].At, "a car that respawns is not seen on the way")
}

func TestARocketFliesEvenlyAtAnyFrameRate(t *testing.T) {
	match := newMatch(t)
	car := &match.Current.Cars[0]
	car.Pos, car.Special, car.Ammo = fixed.Cell(20, 30), levels.Rockets, 1
	match.Inputs[0].Special = true
	match.Run(1)
	var m Moment
	var places []float64
	for range 5 {
		match.Run(1)
		for _, match.Blend = range []float64{0, 0.25, 0.5, 0.75} {
			m.Observe(match)
			for shot := range m.Shots {
				places = append(places, shot.At.X)
			}
		}
	}
	assert.Len(t, places, 20)
	for i := 1; i < len(places); i++ {
		assert.InDelta(t, match.World.Rules.Rockets.Speed.Float()/rules.TickRate/4, places[i]-places[i-1], 0.005)
	}
}

func TestTheClockNeverRunsBackUnlessItIsWound(t *testing.T) {
	match := newMatch(t)
	var m Moment
	after := func(ticks sim.Tick) {
		match.Current.Tick += ticks
		m.Observe(match)
	}
	after(0)
	assert.True(t, m.Restarted)
	after(6)
	assert.InDelta(t, 0.1, m.Passed, 1e-9)
	now := m.Now
	after(-2)
	assert.Equal(t, [2]float64{now, 0}, [2]float64{m.Now, m.Passed}, "the client has set its clock back a little")
	after(600)
	assert.InDelta(t, maxPassed, m.Passed, 1e-9)
	assert.False(t, m.Restarted)
	after(-300)
	assert.True(t, m.Restarted)
}
