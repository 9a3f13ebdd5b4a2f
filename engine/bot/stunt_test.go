package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// outing is what happened when normal bots of some models drove an arena.
type outing struct {
	*sim.State
	events []sim.Event
}

func drive(arena *levels.Arena, mode levels.Mode, seconds int, models ...rules.Model) outing {
	w := sim.NewWorld(arena, rules.Standard(), sim.Settings{Mode: mode})
	o, chart := outing{State: w.NewState(1)}, bot.NewChart(w)
	var frame sim.Frame
	var bots []*bot.Bot
	for id, model := range models {
		bots = append(bots, bot.New(chart, sim.CarID(id), bot.Normal, 1))
		frame.Orders = append(frame.Orders, sim.Order{Kind: sim.Join, Car: sim.CarID(id), Model: model})
	}
	for range seconds * rules.TickRate {
		for id, b := range bots {
			frame.Inputs[id] = b.Drive(o.State)
		}
		o.events, frame.Orders = w.Step(o.State, &frame, o.events), nil
	}
	return o
}

func (o outing) count(matches func(sim.Event) bool) (n int) {
	for _, e := range o.events {
		if matches(e) {
			n++
		}
	}
	return n
}

func ofKind(kind sim.EventKind) func(sim.Event) bool {
	return func(e sim.Event) bool { return e.Kind == kind }
}

// shuttle returns an arena with a race from one end to the other and back.
func shuttle() *levels.Arena {
	arena := arenaWithSpawn(5, 15, 0)
	for _, x := range []int{5, 45} {
		arena.Checkpoints = append(arena.Checkpoints, levels.Marker{Kind: levels.Checkpoint, At: fixed.Cell(x, 15), Radius: fixed.Int(3)})
	}
	return arena
}

func TestEveryCarJumpsAChasmThatCannotBeDrivenRound(t *testing.T) {
	arena := shuttle()
	simtest.AddPit(arena, 23, 0, 27, 30)
	arena.Ramps = []levels.Marker{{Kind: levels.Ramp, At: fixed.Cell(22, 10)}, {Kind: levels.Ramp, At: fixed.Cell(28, 20), Facing: fixed.HalfTurn}}
	for model := range rules.Model(rules.ModelCount) {
		o := drive(arena, levels.Race, 120, model)
		assert.GreaterOrEqual(t, o.Scores[0].Points, int16(7), model)
		assert.Zero(t, o.Scores[0].Deaths, model)
	}
}

func TestEveryCarKeepsOutOfPitsEvenOnIce(t *testing.T) {
	for _, surface := range []levels.Surface{levels.Asphalt, levels.Ice} {
		arena := shuttle()
		for i := range arena.Surfaces {
			arena.Surfaces[i] = surface
		}
		simtest.AddPit(arena, 14, 0, 18, 20)
		simtest.AddPit(arena, 30, 10, 34, 30)
		for model := range rules.Model(rules.ModelCount) {
			o := drive(arena, levels.Race, 120, model)
			assert.GreaterOrEqual(t, o.Scores[0].Points, int16(3), "%v on %v", model, surface)
			assert.Zero(t, o.Scores[0].Deaths, "%v on %v", model, surface)
		}
	}
}

func TestARacerThatIsShutInGoesBackToTheTrack(t *testing.T) {
	arena := shuttle()
	arena.Spawns[0].At = fixed.Cell(24, 4)
	simtest.AddBlock(arena, 21, 0, 22, 8)
	simtest.AddBlock(arena, 26, 0, 27, 8)
	simtest.AddBlock(arena, 21, 7, 27, 8)
	o := drive(arena, levels.Race, 40, rules.Van)
	assert.Equal(t, 1, o.count(ofKind(sim.Recovered)))
	assert.Positive(t, o.Scores[0].Points)
}

func TestABotWaitsForTheHazardInItsOnlyWay(t *testing.T) {
	for _, hazard := range []levels.Marker{
		{Hazard: levels.Train, At: fixed.Cell(25, 0), Facing: fixed.QuarterTurn, Period: fixed.Int(5)},
		{Hazard: levels.Crusher, At: fixed.Cell(25, 15), Radius: fixed.Int(3)},
		{Hazard: levels.FlameJet, At: fixed.Cell(25, 12), Path: levels.WaypointsOf(fixed.Cell(0, 6))},
	} {
		arena := shuttle()
		simtest.AddBlock(arena, 22, 0, 23, 12)
		simtest.AddBlock(arena, 22, 18, 23, 30)
		hazard.Kind = levels.Hazard
		arena.Hazards = []levels.Marker{hazard}
		o := drive(arena, levels.Race, 180, rules.Van)
		assert.GreaterOrEqual(t, o.Scores[0].Points, int16(10), hazard.Hazard)
		assert.LessOrEqual(t, o.count(func(e sim.Event) bool { return e.Kind == sim.Hit && e.Cause.Weapon().Scenery }), 1, hazard.Hazard)
	}
}

func TestBotsUseTheirMovesSpringTriggersAndShoveEachOtherIn(t *testing.T) {
	o := drive(simtest.StuntYard(), levels.Deathmatch, 1800, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5)
	for id := range sim.CarID(rules.ModelCount) {
		assert.Greater(t, o.count(func(e sim.Event) bool { return e.Kind == sim.MoveBegan && e.Car == id }), 30, rules.Model(id))
	}
	for trigger := range int16(2) {
		assert.Greater(t, o.count(func(e sim.Event) bool { return e.Kind == sim.Sprung && e.Index == trigger }), 15, "trigger %d", trigger)
	}
	assert.Positive(t, o.count(ofKind(sim.Slammed)))
	assert.Positive(t, o.count(ofKind(sim.Jumped)))
	assert.Greater(t, o.count(func(e sim.Event) bool {
		return e.Kind == sim.Destroyed && e.Cause.Weapon().Scenery && e.By != sim.NoCar
	}), 9)
}
