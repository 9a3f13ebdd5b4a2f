// Package scenetest gives tests and measurements a match to show that needs no
// server and no clock: it moves only when it is told to.
package scenetest

import (
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Match is a scene.Source whose scene may be changed freely between steps.
type Match struct {
	scene.Scene
	// Inputs drive the cars that have no bot.
	Inputs [sim.MaxCars]sim.Input

	bots  []*bot.Bot
	horde *bot.Horde
}

// New returns a match whose countdown has just ended. It has no limits, its cars stand still, and the first is seated.
func New(level *levels.Level, mode levels.Mode, cars int) *Match {
	m := &Match{}
	m.Level, m.World = level, sim.NewWorld(level.Arena(), rules.Standard(), sim.Settings{Mode: mode})
	m.Current, m.Blend, m.Seats = *m.World.NewState(1), 1, []sim.CarID{0}
	var joins sim.Frame
	for id := range sim.CarID(cars) {
		joins.Orders = append(joins.Orders, sim.Order{Kind: sim.Join, Car: id, Model: rules.Model((id + 1) % rules.ModelCount)})
		m.Seen, m.Players[id] = m.Seen.With(id), scene.Player{Name: bot.Name(int(id)), Colour: uint8(id) % scene.Colours}
	}
	m.World.Step(&m.Current, &joins, nil)
	m.Run(m.World.Rules.Match.Countdown)
	m.Events = nil
	return m
}

// Unleash puts a bot in every car.
func (m *Match) Unleash() {
	chart := bot.NewChart(m.World)
	m.horde = bot.NewHorde(chart)
	for id := sim.CarID(0); m.Seen.Has(id); id++ {
		m.bots = append(m.bots, bot.New(chart, id, bot.Normal, 1))
	}
}

// Run plays some ticks.
func (m *Match) Run(ticks sim.Tick) {
	for range ticks {
		frame := sim.Frame{Inputs: m.Inputs}
		for id, driver := range m.bots {
			frame.Inputs[id] = driver.Drive(&m.Current)
		}
		if m.horde != nil {
			m.horde.Drive(&m.Current, &frame)
			for id := range sim.CarID(sim.MaxCars) {
				if m.Current.Cars[id].Rank != rules.NoRank {
					m.Seen = m.Seen.With(id)
				}
			}
		}
		m.Previous = m.Current
		m.Events = m.World.Step(&m.Current, &frame, m.Events)
	}
}

// Drive implements scene.Source.
func (m *Match) Drive(seat int, in sim.Input) { m.Inputs[m.Seats[seat]] = in }

// Observe implements scene.Source.
func (m *Match) Observe(into *scene.Scene) {
	spare := into.Events[:0]
	*into, m.Events = m.Scene, spare
}
