package foundry

import (
	"math"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addStains(set *theme.Set) {
	soft := func(strength, radius float64) func(model.Point) float64 {
		return func(p model.Point) float64 { return strength * cloud(p, radius) }
	}
	parts.AddWashes(set, wearTier,
		parts.Wash("soot", 5, 5, 2, hex(0x18141c), soft(0.45, 2.5)),
		parts.Wash("rust-stain", 4, 4, 2, hex(0xa85428), soft(0.32, 2)),
		parts.Wash("ash-drift", 5, 5, 2, hex(0xb0a8a8), soft(0.25, 2.5)),
		parts.Wash("cracks", 4, 4, 2, hex(0x242028), func(p model.Point) float64 {
			return 0.7 * paint.Step(0.016, 0, paint.Mosaic((p.X+0.2*p.Noise(2.5, 2))/8, p.Y/8, 6, 20+int(p.Z)).Edge) * paint.Step(0, 0.4, cloud(p, 2))
		}),
		parts.Wash("tyre-tracks", 6, 1.2, 2, hex(0x201c20), func(p model.Point) float64 { return 0.45 * tracks(p, p.Y+0.1*swing(p.X/8+p.Z/3), 3) }),
	)
	set.Decal(levels.Tile{Name: "embers", Tier: wearTier}, 2.6, 2.6, 3, func(variant int) model.Material {
		return func(p model.Point) model.Surface {
			lump := paint.Mosaic(p.X/3, p.Y/3, 16, 50+variant)
			s := model.Surface{Color: hex(0x201a1c), Clear: 1 - 0.6*paint.Step(1.3, 0.2, p.Len())}
			return s.Mix(glowing(0.25+0.5*lump.Edge), paint.Step(0.2, 0.3, lump.Edge)*paint.Step(0, 0.05, 0.42-0.35*p.Len()-lump.ID))
		}
	})
	set.Decal(levels.Tile{Name: "puddle", Tier: wearTier}, 2.6, 2.6, 2, func(variant int) model.Material {
		return func(p model.Point) model.Surface {
			p.Z = float64(variant)
			return model.Surface{Color: hex(0x38344c), Glow: hex(0xa04820).Scale(0.22 * paint.Step(0.8, -0.8, p.X+p.Y)), Clear: 1 - 0.8*paint.Step(0.2, 0.26, cloud(p, 1.3))}
		}
	})
}

// Markings run along X, and are flipped to run any other way.
func addMarkings(set *theme.Set) {
	gold, chalk := hex(yellow), hex(white)
	parts.AddWashes(set, paintTier,
		parts.Wash("warning-stripes", 1, 0.7, 2, gold, stencilled(func(x, y float64) bool { return paint.Fract(x+y) < 0.5 })),
		parts.Wash("arrow", 1.8, 1.2, 1, chalk, stencilled(func(x, y float64) bool { return math.Abs(y) < 0.16 && x < 0.2 || x > 0.1 && x+1.3*math.Abs(y) < 0.88 })),
		parts.Wash("ring", 5, 5, 1, gold, stencilled(func(x, y float64) bool {
			return math.Abs(math.Hypot(x, y)-2.2) < 0.2 && paint.Fract(math.Atan2(y, x)*6/math.Pi) < 0.6
		})),
		parts.Words("hot-metal", "HOT METAL", 5, gold),
		parts.Words("keep-clear", "KEEP CLEAR", 5.4, chalk),
	)
	set.Decal(levels.Tile{Name: "vent", Tier: paintTier, Light: &levels.Light{Colour: theme.Colour(0x903008), Radius: fixed.Int(2)}}, 1.3, 1.3, 1, func(int) model.Material {
		return func(p model.Point) model.Surface {
			if out := p.Len(); out > 0.5 || paint.Fract(p.X*5) < 0.5 {
				return model.Surface{Color: hex(0x48444c), Clear: paint.Step(0.6, 0.63, out)}
			}
			return glowing(0.55 - 0.5*p.Len())
		}
	})
}
