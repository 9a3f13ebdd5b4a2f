package practice

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Lesson is one thing to do.
type Lesson struct {
	Title, Text string
	Controls    []Control

	// gain returns the share of it that a tick has done, and mark where to go for that.
	gain func(moment) float64
	mark func(moment) fixed.Vec
	// post is where the dummy stands meanwhile.
	post levels.Marker
}

// Control is the actions that do something.
type Control struct {
	Does    string
	Actions []input.Action
}

func control(does string, actions ...input.Action) Control { return Control{does, actions} }

// Places in yard.toml.
var (
	rings   = [...]fixed.Vec{fixed.Cell(36, 19), fixed.Cell(40, 34)}
	inField = levels.Marker{At: fixed.Cell(30, 27)}
	atBrink = levels.Marker{At: fixed.Cell(24, 42), Facing: fixed.QuarterTurn}
)

func nowhere(moment) fixed.Vec      { return fixed.Vec{} }
func dummyPlace(m moment) fixed.Vec { return m.dummy.Pos }
func nextRing(m moment) fixed.Vec   { return rings[int(m.done*float64(len(rings)))] }

// Lessons are done in order.
var Lessons = []Lesson{
	{
		Title: "Drive", Text: "Drive into the rings.", post: inField, mark: nextRing,
		Controls: []Control{control("Drive, brake", input.Accelerate, input.Brake), control("Steer", input.SteerLeft, input.SteerRight)},
		gain: func(m moment) float64 {
			return when(m.car.Alive() && m.car.Pos.Within(nextRing(m), 3*fixed.One), 1/float64(len(rings)))
		},
	},
	{
		Title: "Drift", Text: "Pull the handbrake in a fast turn. Drifting refills your boost.", post: inField, mark: nowhere,
		Controls: []Control{control("Handbrake", input.Handbrake), control("Steer", input.SteerLeft, input.SteerRight)},
		gain: func(m moment) float64 {
			return when(m.car.Drifting && m.car.Slip().Abs() > fixed.One, 0.7/rules.TickRate)
		},
	},
	{
		Title: "Boost", Text: "Hold it on a straight.", post: inField, mark: nowhere, Controls: []Control{control("Boost", input.Boost)},
		gain: func(m moment) float64 { return when(m.car.Boosting, 1.0/rules.TickRate) },
	},
	{
		Title: "Shoot", Text: "Get close, and hit the dummy. A long burst jams the gun.", post: inField, mark: dummyPlace,
		Controls: []Control{control("Aim", input.AimLeft, input.AimRight), control("Gun", input.Gun)},
		gain: func(m moment) float64 {
			return m.share(1.0/12, func(e sim.Event) bool { return e.Kind == sim.Hit && e.Car == Dummy && e.Cause == sim.ByGun })
		},
	},
	{
		Title: "Special", Text: "Pick up the rockets, and hit the dummy with one.", post: inField, Controls: []Control{control("Special", input.Special)},
		mark: func(m moment) fixed.Vec {
			if m.car.Special == levels.NoItem {
				return m.arena.Pickups[0].At
			}
			return m.dummy.Pos
		},
		gain: func(m moment) float64 {
			return m.share(1, func(e sim.Event) bool { return e.Kind == sim.Hit && e.Car == Dummy && e.Cause == sim.ByRockets })
		},
	},
	{
		Title: "Jump", Text: "Take the ramp at speed. A straight landing refills your boost.", post: inField,
		Controls: []Control{control("Drive", input.Accelerate), control("Boost", input.Boost)},
		mark:     func(m moment) fixed.Vec { return m.arena.Ramps[0].At },
		gain: func(m moment) float64 {
			return m.share(1, func(e sim.Event) bool { return e.Kind == sim.Jumped && e.Car == Learner })
		},
	},
	{
		Title: "Move", Text: "Every car has a move of its own, which recharges.", post: atBrink, mark: nowhere, Controls: []Control{control("Your move", input.Move)},
		gain: func(m moment) float64 {
			return m.share(1, func(e sim.Event) bool { return e.Kind == sim.MoveBegan && e.Car == Learner })
		},
	},
	{
		Title: "Ram", Text: "Ram the dummy into the pit, and brake before you follow it.", post: atBrink, mark: dummyPlace,
		Controls: []Control{control("Drive, brake", input.Accelerate, input.Brake)},
		gain: func(m moment) float64 {
			return m.share(1, func(e sim.Event) bool {
				return e.Kind == sim.Destroyed && e.Car == Dummy && e.Cause == sim.ByPit && e.By == Learner
			})
		},
	},
}
