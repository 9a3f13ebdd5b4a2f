package effects

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

// newHazardRig has a hazard at (30, 30) that waits for a plate at (30, 36), and one car far from both.
func newHazardRig(t *testing.T, kind levels.HazardKind) *rig {
	level := levelstest.Level(t, 200, 200)
	level.Markers = append(level.Markers,
		levels.Marker{Kind: levels.Hazard, Hazard: kind, At: fixed.Cell(30, 30), Name: "trap"},
		levels.Marker{Kind: levels.Plate, At: fixed.Cell(30, 36), Name: "trap"})
	m := &moment.Moment{}
	r := &rig{Match: scenetest.New(level, levels.Deathmatch, 1), Effects: New(m, laps.New(m), &render.Stage{}), looks: map[look]bool{}}
	r.Current.Cars[0].Shield = 0
	r.play(2)
	return r
}

// press drives over the plate, and leaves the car at a place.
func (r *rig) press(then fixed.Vec) {
	r.Current.Cars[0].Pos = fixed.Cell(30, 36)
	r.play(1)
	r.Current.Cars[0].Pos = then
}

func TestEveryHazardThatStrikesThrowsSomethingUpAndThenClearsAway(t *testing.T) {
	for kind := range levels.HazardKind(levels.HazardKindCount) {
		if kind.Info().Constant {
			continue
		}
		r := newHazardRig(t, kind)
		require.Empty(t, r.particles, "%v, before it is sprung", kind)
		r.press(fixed.Cell(150, 150))
		assert.True(t, r.looks[flash], "the trigger of %v", kind)
		r.play(int(r.World.Rules.Hazards.Warning) - 2)
		clear(r.looks)
		r.play(rules.TickRate)
		assert.True(t, r.looks[puff], "%v has no row", kind)
		r.play(6 * rules.TickRate)
		assert.Empty(t, r.particles, kind)
	}
}

func TestATriggerShowsHowNearItIsToReady(t *testing.T) {
	r := newHazardRig(t, levels.Crusher)
	assert.EqualValues(t, 1, r.readiness(0))
	r.press(fixed.Cell(150, 150))
	period := int(r.World.Machines[0].Period)
	r.play(period / 2)
	assert.InDelta(t, 0.5, r.readiness(0), 0.01)
	r.play(period/2 - 1)
	assert.Less(t, r.readiness(0), 1.0)
	r.play(1)
	assert.EqualValues(t, 1, r.readiness(0))
}

func TestACrusherFlattensACarAndATrainThrowsItsWreckAhead(t *testing.T) {
	r := newHazardRig(t, levels.Crusher)
	r.press(fixed.Cell(30, 30))
	r.play(3 * rules.TickRate / 2)
	assert.Len(t, r.flattened, 1)
	assert.Empty(t, r.wrecks)
	assert.True(t, r.felt.Has(0))

	r = newHazardRig(t, levels.Train)
	r.press(fixed.Cell(36, 30))
	r.Current.Cars[0].Health = 10
	r.play(3 * rules.TickRate / 2)
	require.Len(t, r.wrecks, 1)
	assert.Greater(t, r.wrecks[0].to.X, 39.0)
	assert.Equal(t, sim.Running, r.hazards[0].stage)
}
