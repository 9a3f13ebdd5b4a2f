package sim_test

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

func TestTheTablesCoverTheState(t *testing.T) {
	numbers := 1 // the tick
	for _, table := range sim.Tables {
		numbers += table.Size * len(table.Fields)
	}
	assert.Equal(t, leaves(reflect.TypeFor[sim.State]()), numbers)
}

func TestEveryCauseHasARow(t *testing.T) {
	for cause := range sim.Cause(sim.CauseCount) {
		assert.NotEmpty(t, cause.String(), "cause %d", cause)
		if item := cause.Special(); item != levels.NoItem {
			assert.True(t, item.IsSpecial(), cause)
			assert.Equal(t, cause, sim.CauseOf(item))
		}
	}
}

func TestEveryItemDoesSomething(t *testing.T) {
	for item := levels.NoItem + 1; item < levels.ItemCount; item++ {
		arena := field()
		arena.Pickups = []levels.Marker{{At: vec(20, 20), Item: item}}
		r := duel(arena, levels.NoItem, 3)
		r.Cars[0].Health = 100
		before := r.Cars[0]
		r.run(1)
		after := r.Cars[0]
		assert.True(t, after.Special != before.Special || after.Health > before.Health || after.Shield > 0 || after.Boost == sim.FullGauge, item)
		if !item.IsSpecial() {
			continue
		}
		if sim.WeaponOf(item).Delivery == sim.AsMine {
			r.place(1, vec(18.5, 20), 0)
		}
		r.hold(0, sim.Input{Special: true}, seconds(2))
		assert.Positive(t, r.lost(1), "%v hurt nobody", item)
		for _, hit := range r.seen(sim.Hit) {
			assert.Equal(t, item, hit.Cause.Special())
		}
	}
}

func TestBotsScoreInEveryMode(t *testing.T) {
	for mode := range levels.Mode(levels.ModeCount) {
		info := mode.Info()
		assert.True(t, info.Name != "" && info.Title != "" && info.Goal != "" && info.Point != "", "mode %d has no row", mode)
		b, scored := newBrawl(simtest.Yard(40, 40), rules.Standard(), mode, 4), false
		for b.Tick < seconds(300) && !scored {
			b.think()
			b.run(1)
			scored = b.Scores[b.Standings(b.State, nil)[0]].Points > 0
		}
		assert.True(t, scored, mode)
	}
}

// A client holds the server's events to their rows, so those must allow all that really happens.
func TestEveryEventIsPlausible(t *testing.T) {
	happened := map[sim.EventKind]bool{}
	for mode := range levels.Mode(levels.ModeCount) {
		figures := rules.Standard()
		// These make the ball go home now and then, and defenders fall.
		figures.Ball.IdleTime, figures.Waves.Runner.Damage = seconds(4), 8*fixed.One
		awaitsGoal := func() bool { return mode == levels.Ball && !happened[sim.Scored] } // a brawl scores only by chance
		for b := newBrawl(simtest.StuntYard(), figures, mode, 12); b.Tick < seconds(120) || awaitsGoal() && b.Tick < seconds(1200); {
			b.think()
			b.frame.Inputs[1].Recover = b.Tick%seconds(20) == 0
			b.frame.Inputs[0].Gun = true // until it jams
			b.run(1)
			for _, e := range b.events {
				happened[e.Kind] = true
				assert.True(t, b.Plausible(&e), "%+v", e)
				assert.True(t, e.Audience() != sim.Nobody || e.Foresight() != sim.Unforeseen, "no client would learn of kind %d", e.Kind)
			}
		}
	}
	for kind := range sim.EventKind(sim.EventKindCount) {
		assert.True(t, happened[kind], "no event of kind %d", kind)
	}
}
