package foundry

import (
	"math"
	"time"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// This file is molten metal: the theme's pit, what floats on it, and its light.

func addMelt(set *theme.Set) {
	set.Pit(theme.Pit{Name: "molten", Tier: meltTier, Colour: 0xff7018, Variants: 8, Lip: lining, Wall: scorchedWall, Bottom: melt})
	set.Decal(levels.Tile{Name: "crust", Tier: glowTier}, 2.4, 2.4, 3, crust)
	set.Animate(levels.Tile{Name: "bubbles", Tier: glowTier}, theme.Loop{Frames: 8, Period: 1600 * time.Millisecond}, func(phase float64) sheet.Sprite {
		return set.Studio.Decal(1.6, 1.6, bubbles(phase))
	})
	// It only lights the cars, and the scenery, that come near the metal.
	set.Add(levels.Tile{Name: "heat", Tier: glowTier, Light: &levels.Light{Colour: theme.Colour(0xc04808), Radius: fixed.Int(6)}}, func() sheet.Sprite {
		return set.Studio.Decal(1, 1, func(p model.Point) model.Surface {
			s := glowing(1)
			s.Clear = 1 - 0.5*paint.Step(0.5, 0, p.Len())
			return s
		})
	})
}

// lining is blocks of firebrick, which are red hot at the brink.
func lining(p model.Point, across float64) model.Surface {
	joint := paint.Step(0.42, 0.48, math.Abs(paint.Fract(2*(p.X+p.Y))-0.5))
	return model.Surface{Color: hex(0x383034).Scale(1 - 0.5*joint)}.Mix(glowing(0.45), paint.Step(0.55, 1.1, across+0.25*joint))
}

// scorchedWall is far brighter than a paint, since the metal lights it from below.
func scorchedWall(along, down float64) paint.Color {
	return glowing(0.12 + 0.5*down + 0.25*(paint.Tileable(along, down/6, 6, 1, 3)-0.5)).Glow.Scale(3.2)
}

// melt is bright where it stirs, and dull where a skin has formed.
func melt(p model.Point, out float64, variant int) model.Surface {
	stir := theme.Vary(p, 3, 3, 31, variant)
	return glowing(0.6 + 0.26*paint.Step(0.1, 0, math.Abs(stir-0.5))*theme.Vary(p, 2, 1, 32, variant) + 0.2*(stir-0.5) + 0.25*(1-out))
}

func crust(variant int) model.Material {
	return func(p model.Point) model.Surface {
		plate := paint.Mosaic(p.X/3, p.Y/3, 8, 40+variant)
		s := glowing(0.55 - 0.45*paint.Step(0.05, 0.3, plate.Edge)*paint.Step(1.3, 0.3, p.Len()))
		s.Clear = paint.Step(0.14, 0.06, plate.Edge*paint.Step(1.15, 0.7, p.Len()+0.5*plate.ID))
		return s
	}
}

// bubbles swell, and burst into rings.
func bubbles(phase float64) model.Material {
	return func(p model.Point) model.Surface {
		cover := 0.0
		for i := range 3 {
			age := paint.Fract(phase + float64(i)/3)
			off := math.Hypot(p.X-0.4*jitter(i, 1, 7), p.Y-0.4*jitter(i, 2, 7)) - 0.36*age
			cover = max(cover, paint.Step(0.06, 0.01, max(off, -off*paint.Step(0.4, 0.6, age)))*paint.Step(1, 0.6, age))
		}
		s := glowing(1)
		s.Clear = 1 - cover
		return s
	}
}
