package harbour

import (
	"math"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addWeathering(set *theme.Set) {
	parts.AddWashes(set, paintTier,
		parts.Wash("black-ice", 6, 6, 1, hex(0x103450), func(p model.Point) float64 { return 0.5 * cloud(p, 3) }),
		parts.Wash("blue-ice", 6, 6, 1, hex(0x50c0c8), func(p model.Point) float64 { return 0.3 * cloud(p, 3) }),
		parts.Wash("wet-patch", 4, 4, 1, hex(0x282c38), func(p model.Point) float64 { return 0.4 * cloud(p, 2) }),
	)
	parts.AddWashes(set, wearTier,
		parts.Wash("ice-cracks", 5, 5, 3, hex(0xc8f0f8), cracks),
		parts.Wash("ice-scratches", 4, 4, 2, hex(0xc8e4f0), scratches),
		parts.Wash("powder", 5, 3.4, 3, snowColour, powder),
		parts.Wash("snowy-tracks", 6, 1.2, 2, snowColour, func(p model.Point) float64 { return 0.5 * tracks(p, p.Y+0.1*swing(p.X/8+p.Z/3), 3) }),
		parts.Wash("snowy-bend", 4.6, 4.6, 1, snowColour, func(p model.Point) float64 { return 0.5 * tracks(p, math.Hypot(p.X+3, p.Y+3)-4.4, 2.9) }),
	)
	parts.AddWashes(set, driftTier,
		parts.Wash("snow-patch", 3.6, 3.6, 3, snowColour, func(p model.Point) float64 {
			return paint.Step(1.55, 0.95, math.Hypot(p.X, p.Y)+1.1*(p.Noise(1.7, 4)-0.45))
		}),
		parts.Wash("snow-ripples", 5, 5, 2, hex(0x54688c), ripples),
		parts.Wash("ruts", 6, 1.2, 1, hex(0x4c5874), func(p model.Point) float64 { return 0.6 * tracks(p, p.Y+0.1*swing(p.X/7), 3) }),
		parts.Wash("rutted-bend", 4.6, 4.6, 1, hex(0x4c5874), func(p model.Point) float64 { return 0.6 * tracks(p, math.Hypot(p.X+8, p.Y+8)-11.3, 3) }),
		parts.Wash("footprints", 3, 1, 1, hex(0x485878), footprints),
	)
}

// cracks are bright where they break the surface, and show their depth as a paler band below.
func cracks(p model.Point) float64 {
	bend := 0.14 * p.Noise(2.5, 2)
	line := func(sunk, width float64) float64 {
		return paint.Step(width, 0, paint.Mosaic((p.X+bend-sunk)/8, (p.Y-bend-sunk)/8, 5, 20+int(p.Z)).Edge)
	}
	return max(0.7*line(0, 0.014), 0.14*line(0.06, 0.05)) * paint.Step(0, 0.6, cloud(p, 2.5)*1.6)
}

func scratches(p model.Point) (cover float64) {
	for i := range 5 {
		radius := 3 + 4*paint.Hash(i, int(p.Z), 1)
		off := math.Hypot(p.X-jitter(i, int(p.Z), 2), p.Y+radius-jitter(i, int(p.Z), 3)) - radius
		cover = max(cover, 0.3*paint.Step(0.03, 0.005, math.Abs(off)))
	}
	return cover * paint.Step(2, 0.5, math.Hypot(p.X, p.Y))
}

// powder is thin snow that the wind has combed along X.
func powder(p model.Point) float64 {
	combed := paint.Fractal(p.X*0.7, p.Y*3+0.6*p.Noise(1, 1), p.Z*5, 3)
	return 0.7 * paint.Step(0.35, 0.95, combed+0.15) * paint.Step(1, 0.1, math.Hypot(p.X/2.5, p.Y/1.7))
}

// ripples is the shade in the lee of small drifts.
func ripples(p model.Point) float64 {
	lee := paint.Fract(0.9*p.Y + 0.3*p.X + 1.7*p.Noise(0.7, 2))
	return 0.42 * paint.Step(0, 0.08, lee) * paint.Step(0.8, 0.05, lee) * cloud(p, 2.5)
}

func footprints(p model.Point) float64 {
	const stride = 0.2
	side := 0.07 * swing(math.Floor(p.X/stride)/2+0.25)
	return 0.55 * paint.Step(0.07, 0.04, math.Hypot((paint.Fract(p.X/stride)-0.5)*stride, 1.6*(p.Y-side-0.2*swing(p.X/4))))
}

// Markings run along X, and are flipped to run any other way.
func addMarkings(set *theme.Set) {
	all := stencilled(func(_, _ float64) bool { return true })
	gold, chalk := hex(0xffc030).Scale(1.3), hex(white)
	parts.AddWashes(set, paintTier,
		parts.Wash("yellow-line", 1, 0.1, 3, gold, all),
		parts.Wash("white-dash", 1.2, 0.12, 2, chalk, all),
		parts.Wash("hatching", 1, 0.6, 2, gold, stencilled(func(x, y float64) bool { return paint.Fract(2*(x+y)) < 0.45 })),
		parts.Wash("arrow", 1.4, 1.6, 1, chalk, stencilled(func(x, y float64) bool { return math.Abs(x+0.8*math.Abs(y)-0.35) < 0.22 })),
		parts.Words("berth-name", "BERTH 7", 4.4, chalk),
		parts.Wash("ring", 5, 5, 1, chalk, stencilled(func(x, y float64) bool { return math.Abs(math.Abs(math.Hypot(x, y)-2.2)-0.14) < 0.06 })),
		parts.Wash("chequers", 2, 1, 2, chalk, stencilled(func(x, y float64) bool { return (paint.Fract(x) < 0.5) == (y < 0) })),
		parts.Wash("grid-slot", 0.8, 1.4, 1, gold, stencilled(func(x, y float64) bool { return x > 0.3 || math.Abs(y) > 0.6 })),
	)
	set.Decal(theme.Turned(levels.Tile{Name: "rails", Tier: paintTier}, "rails", 0), 1, 0.9, 1, func(int) model.Material {
		return func(p model.Point) model.Surface {
			switch off := math.Abs(math.Abs(p.Y) - 0.3); {
			case off < 0.025:
				return steel(p)
			case off < 0.07 || paint.Fract(p.X*3) < 0.35:
				return model.Surface{Color: hex(0x383030), Clear: 0.3 + 0.3*paint.Step(0.06, 0.08, off)}
			}
			return model.Surface{Clear: 1}
		}
	})
}
