package looks_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func TestEveryRowIsThereAndItsArtIsBaked(t *testing.T) {
	baked := bakedSprites(t)
	for item := levels.NoItem + 1; item < levels.ItemCount; item++ {
		row := looks.Items[item]
		assert.True(t, row.Title != "" && row.Colour != 0 && row.Taken != 0, "item %v", item)
		assert.Equal(t, item.IsSpecial(), row.About != "", "item %v", item)
		assert.True(t, baked["pickup/"+item.String()], "item %v has no sprite", item)
	}
	for cause := range sim.Cause(sim.CauseCount) {
		row, delivery := looks.Causes[cause], cause.Weapon().Delivery
		assert.True(t, baked[row.Icon], "cause %v has no icon", cause)
		if delivery == sim.AsProjectile || delivery == sim.AsMine || delivery == sim.AsShell {
			assert.True(t, baked[row.Shot], "cause %v has no shot", cause)
		}
		assert.Equal(t, delivery != sim.NotFired && delivery != sim.AsFlame, row.Fired != 0, "the sound of %v", cause)
	}
	for model := range rules.Model(rules.ModelCount) {
		assert.NotZero(t, looks.Engines[model], model)
		assert.NotEmpty(t, model.Blurb(), model)
		assert.True(t, baked["car/"+model.String()+"/body"], "car %v has no sprite", model)
	}
	for kind, row := range looks.Moves {
		assert.True(t, row.Title != "" && row.About != "" && row.Tell != "" && row.Colour != 0 && row.Began != 0, "move %v", rules.MoveKind(kind))
		assert.True(t, baked[row.Icon], "move %v has no icon", rules.MoveKind(kind))
	}
	for surface := range levels.Surface(levels.SurfaceCount) {
		assert.True(t, looks.Surfaces[surface].Map != 0 && looks.Surfaces[surface].Key != 0, "surface %v", surface)
	}
}

func bakedSprites(t *testing.T) map[string]bool {
	sheet, err := assets.Sprites()
	require.NoError(t, err)
	baked := map[string]bool{}
	for name := range sheet.Sprites {
		baked[name] = true
	}
	return baked
}

func TestEveryPickupAndHazardHasATip(t *testing.T) {
	for item := levels.NoItem + 1; item < levels.ItemCount; item++ {
		assert.NotEmpty(t, looks.ItemTips[item].Text, item)
	}
	for kind, tip := range looks.HazardTips {
		assert.NotEmpty(t, tip.Text, levels.HazardKind(kind))
	}
}
