package foundry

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
	cinderTier = iota
	oreTier
	floorTier
	plateTier
	paintTier
	wearTier
	meltTier
	glowTier
	padTier
)

func addGround(set *theme.Set) {
	terrain := func(name string, tier int, surface levels.Surface, onMap uint32, rounding float64, material func(model.Point, float64, int) model.Surface) {
		set.Terrain(theme.Terrain{Tile: paving(name, tier, surface, onMap), Variants: 6, EdgeVariants: 1 + int(2*rounding), Rounding: rounding, Material: material})
	}
	set.Ground(paving("cinders", cinderTier, levels.Dirt, 0x403840), 8, cinders)
	terrain("ore-dust", oreTier, levels.Dirt, 0x604038, 1, oreDust)
	terrain("floor", floorTier, levels.Asphalt, 0x585058, 1, floor)
	terrain("plate", plateTier, levels.Asphalt, 0x485060, 0, treadPlate)
	terrain("firebrick", plateTier, levels.Asphalt, 0x685048, 0, firebrick)
	terrain("grating", paintTier, levels.Asphalt, 0x603828, 0, grating)
	terrain("quench", wearTier, levels.Water, 0x284850, 0.4, quench)
	parts.AddSlick(set, "oil-slick", wearTier)
	parts.AddBoostPads(set, padTier)
}

func cinders(variant int) model.Material {
	return func(p model.Point) model.Surface {
		grit := theme.Vary(p, 22, 1, 2, variant)
		return model.Surface{Color: hex(0x5c5658).Scale(0.92 + 0.12*theme.Vary(p, 4, 2, 1, variant) + 0.2*paint.Step(0.8, 0.95, grit) - 0.16*paint.Step(0.2, 0.05, grit))}
	}
}

// frayed returns how far a terrain has worn away at a point that is depth inside it.
func frayed(p model.Point, depth float64, variant int) float64 {
	ragged := (theme.Vary(p, 3, 4, 3, variant) - 0.5) * paint.Step(0.55, 0.3, depth) * paint.Step(0, 0.15, depth)
	return 0.6*paint.Step(0.28, 0.1, depth+0.6*ragged) + 0.4*paint.Step(0.5, 0.1, depth+0.4*ragged)
}

func oreDust(p model.Point, depth float64, variant int) model.Surface {
	return model.Surface{Color: hex(0x80584c).Scale(0.9 + 0.2*theme.Vary(p, 7, 2, 4, variant)), Clear: frayed(p, depth, variant)}
}

// floor is slabs of concrete, with soot in their joints.
func floor(p model.Point, depth float64, variant int) model.Surface {
	c := hex(0x7c7a7c).Scale(0.93 + 0.03*jitter(variant, 1, 1) + 0.12*theme.Vary(p, 4, 2, 6, variant))
	joint := paint.Step(0.03, 0.008, min(p.X, p.Y, 1-p.X, 1-p.Y))
	return model.Surface{Color: c.Scale(1 - 0.2*joint), Clear: frayed(p, depth, variant)}
}

// edged gives a square-cut terrain a dark iron border.
func edged(s model.Surface, depth float64) model.Surface {
	if depth < 0.1 {
		return model.Surface{Color: hex(0x48444c).Scale(0.7 + 5*depth)}
	}
	return s
}

func treadPlate(p model.Point, depth float64, variant int) model.Surface {
	const treads = 5
	x, y := paint.Fract(p.X*treads)-0.5, paint.Fract(p.Y*treads)-0.5
	if (int(p.X*treads+10)+int(p.Y*treads+10))%2 == 0 {
		x, y = y, x
	}
	c := hex(0x687484).Scale(0.92 + 0.05*jitter(variant, 2, 1) + 0.1*theme.Vary(p, 3, 2, 7, variant) + 0.14*paint.Step(0.4, 0.2, math.Hypot(x, 3*y)))
	return edged(model.Surface{Color: c.Scale(1 - 0.35*paint.Step(0.035, 0.01, min(p.X, p.Y, 1-p.X, 1-p.Y)))}, depth)
}

func firebrick(p model.Point, depth float64, variant int) model.Surface {
	const rows = 4
	row := math.Floor(p.Y * rows)
	along := 2*p.X + row/2
	mortar := paint.Step(0.12, 0.04, min(paint.Fract(p.Y*rows), 2*paint.Fract(along)))
	c := hex(0x8c6c5c).Scale(0.88 + 0.16*paint.Hash((int(along)+2)%2, int(row), 0) + 0.08*theme.Vary(p, 3, 2, 9, variant))
	return edged(model.Surface{Color: c.Scale(1 - 0.28*mortar)}, depth)
}

// grating is bars over a flue, which glows dully between them.
func grating(p model.Point, depth float64, variant int) model.Surface {
	if paint.Fract(p.X*6) < 0.5 || paint.Fract(p.Y*2) < 0.18 {
		return edged(model.Surface{Color: hex(0x54525c)}, depth)
	}
	return edged(glowing((0.12+0.22*theme.Vary(p, 2, 2, 10, variant))*paint.Step(0.1, 0.5, depth)), depth)
}

// quench is shallow black water, in which the fires are mirrored.
func quench(p model.Point, depth float64, variant int) model.Surface {
	if depth < 0.14 {
		return model.Surface{Color: hex(0x94908c).Scale(0.6 + 3*depth), Clear: paint.Step(0.02, -0.01, depth)}
	}
	crest := paint.Step(0.75, 1, swing(2*(p.X+p.Y)+1.2*theme.Vary(p, 2, 1, 21, variant))) * paint.Step(0.45, 0.8, theme.Vary(p, 3, 1, 22, variant))
	return model.Surface{Color: hex(0x285c68).Scale(paint.Lerp(0.6, 1, paint.Step(0.14, 0.4, depth))), Glow: hex(0xc06830).Scale(0.3 * crest)}
}
