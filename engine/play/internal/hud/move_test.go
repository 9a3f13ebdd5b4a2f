package hud

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

// duel returns a match whose first car is of a model and aims at the second, and a function that plays it on.
func duel(t *testing.T, model rules.Model) (*scenetest.Match, *HUD, func(sim.Tick)) {
	m := &moment.Moment{}
	match, h := scenetest.New(levelstest.Level(t, 40, 40), levels.Deathmatch, 2), New(m, laps.New(m))
	for id := range 2 {
		match.Current.Cars[id].Pos, match.Current.Cars[id].Shield = fixed.Cell(20+4*id, 20), 0
	}
	match.Current.Cars[0].Model = model
	play := func(ticks sim.Tick) {
		for range ticks {
			match.Run(1)
			h.m.Observe(match)
			h.Advance()
		}
	}
	play(1)
	return match, h, play
}

func TestTheMovesGaugeShowsOnlyIfTheRulesHaveMoves(t *testing.T) {
	match, h, _ := duel(t, rules.Buggy)
	width := func() float64 {
		h.Draw(ebiten.NewImage(1280, 720), frameOf(image.Pt(1280, 720), 1, 1))
		return h.room.taken[slices.IndexFunc(h.room.taken, func(box ui.Rect) bool { return box.H == gaugesHeight })].W
	}
	with, figures := width(), *match.World.Rules
	figures.Moves.Enabled, match.World.Rules = false, &figures
	assert.EqualValues(t, ui.Gap+moveWidth, with-width())
}

func TestAMoveIsAnnouncedWhenItHasRecharged(t *testing.T) {
	match, h, play := duel(t, rules.Buggy)
	recharge := match.World.Rules.Moves.Hop.Recharge
	match.Inputs[0].Move = true
	play(1)
	match.Inputs[0].Move = false
	play(recharge / 2)
	assert.InDelta(t, 0.5, h.recharged(&h.m.Cars[0]), 0.01)
	assert.Zero(t, h.cars[0].readied)
	play(recharge / 2)
	assert.Equal(t, h.m.Now, h.cars[0].readied)
}

func TestTheHarpoonMarksTheCarThatItThenHooks(t *testing.T) {
	match, h, play := duel(t, rules.Wrecker)
	assert.Same(t, &h.m.Cars[1], h.harpoonMark(&h.m.Cars[0]))
	assert.Empty(t, h.warning(&Pane{}, &h.m.Cars[1]))
	match.Inputs[0].Move = true
	play(2)
	assert.Nil(t, h.harpoonMark(&h.m.Cars[0]))
	assert.Equal(t, "HOOKED", h.warning(&Pane{}, &h.m.Cars[1]))
}

func TestAPulseWarnsThoseThatItStalls(t *testing.T) {
	match, h, play := duel(t, rules.Interceptor)
	match.Inputs[0].Move = true
	play(match.World.Rules.Moves.Pulse.Time + 1)
	assert.Equal(t, []string{"", "STALLED"}, []string{h.warning(&Pane{}, &h.m.Cars[0]), h.warning(&Pane{}, &h.m.Cars[1])})
}
