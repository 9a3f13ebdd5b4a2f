package city

import (
	"math"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// addPitch adds what a ball is played on. The turf is artificial, and grips as a road does.
func addPitch(set *theme.Set) {
	const turfColour, stripeWidth = 0x3f7648, 4
	set.Ground(floor("turf", groundTier, turfColour, levels.Asphalt), 4, func(variant int) model.Material {
		return func(p model.Point) model.Surface {
			return shade(turfColour, 0.93+0.14*theme.Vary(p, 14, 2, 61, variant))
		}
	})
	mown := set.Strip("mown-turf", 1, stripeWidth, model.Plain(model.Surface{Color: paint.Hex(0xa8e098), Clear: 0.93}))
	line := set.Strip("chalk", 2, 0.25, func(p model.Point) model.Surface {
		return model.Surface{Color: paint.Hex(white), Clear: max(0.12, paint.Step(0.08, 0.11, math.Abs(p.Y)))}
	})
	set.Style("mown-stripe", stripeWidth, pavementTier, theme.WallRank, mown.Along(levels.Everywhere))
	set.Style("white-line", 0.25, markingTier, theme.WallRank, line.Along(levels.Everywhere))
}
