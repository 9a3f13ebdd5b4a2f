package harbour

import (
	"math"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// The order in which flat tiles lie on each other.
const (
	snowTier = iota
	iceTier
	waterTier
	quayTier
	paintTier
	wearTier
	driftTier
	glowTier
	padTier
)

func addGround(set *theme.Set) {
	set.Ground(paving("snow", snowTier, levels.Dirt, 0x64789c), 8, snowfield)
	set.Terrain(theme.Terrain{Tile: paving("ice", iceTier, levels.Ice, 0x306888), Variants: 8, EdgeVariants: 3, Rounding: 1, Material: ice})
	set.Terrain(theme.Terrain{Tile: paving("quay", quayTier, levels.Asphalt, 0x404a60), Variants: 8, EdgeVariants: 3, Rounding: 1, Material: quay})
	set.Terrain(theme.Terrain{Tile: paving("jetty", paintTier, levels.Asphalt, 0x605050), Variants: 4, Material: planks})

	parts.AddSlick(set, "diesel-spill", wearTier)

	parts.AddBoostPads(set, padTier)
}

func snowfield(variant int) model.Material {
	return func(p model.Point) model.Surface {
		sparkle := paint.Step(0.93, 0.99, theme.Vary(p, 30, 1, 2, variant))
		return model.Surface{Color: snowColour.Scale(0.975 + 0.05*theme.Vary(p, 5, 2, 1, variant) + 0.25*sparkle)}
	}
}

// windblown returns how much snow lies on a point that is depth inside cleared ground.
func windblown(p model.Point, depth float64, variant int) float64 {
	ragged := (theme.Vary(p, 3, 4, 3, variant) - 0.5) * paint.Step(0.55, 0.3, depth) * paint.Step(0, 0.15, depth)
	return 0.65*paint.Step(0.3, 0.12, depth+0.6*ragged) + 0.35*paint.Step(0.5, 0.1, depth+0.4*ragged)
}

func ice(p model.Point, depth float64, variant int) model.Surface {
	bubbles := paint.Step(0.88, 0.98, theme.Vary(p, 24, 1, 5, variant))
	c := hex(0x3c7488).Scale(0.96 + 0.08*theme.Vary(p, 3, 2, 4, variant) + 0.3*bubbles)
	return model.Surface{Color: c.Mix(hex(0x74a8b8), 0.6*paint.Step(0.5, 0.15, depth)), Clear: windblown(p, depth, variant)}
}

// quay is trodden concrete, with snow left in its joints and pores.
func quay(p model.Point, depth float64, variant int) model.Surface {
	c := hex(0x626468).Scale(0.92 + 0.03*jitter(variant, 1, 1) + 0.14*theme.Vary(p, 4, 2, 6, variant))
	joint := paint.Step(0.03, 0.008, min(p.X, p.Y, 1-p.X, 1-p.Y)) * paint.Step(0.3, 0.9, paint.Tileable(p.X, p.Y, 5, 2, variant))
	pores := paint.Step(0.76, 0.95, theme.Vary(p, 20, 1, 7, variant))
	return model.Surface{Color: c.Mix(snowColour, 0.2*joint+0.1*pores), Clear: windblown(p, depth, variant)}
}

func planks(p model.Point, depth float64, variant int) model.Surface {
	const boards = 4
	c := hex(0x887060).Scale(0.9 + 0.16*jitter(int(math.Floor(p.X*boards)), variant, 2))
	c = c.Scale(paint.Lerp(0.35, 1, paint.Step(0.5, 0.4, math.Abs(paint.Fract(p.X*boards)-0.5))))
	if depth < 0.12 {
		c = hex(0x54443c)
	}
	return model.Surface{Color: c.Mix(snowColour, 0.25*paint.Step(0.4, 0.9, theme.Vary(p, 6, 3, 8, variant)))}
}
