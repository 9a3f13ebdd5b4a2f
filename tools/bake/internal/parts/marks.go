package parts

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Mark is a decal of one colour.
type Mark struct {
	name         string
	sizeX, sizeY float64
	variants     int
	colour       paint.Color
	cover        func(p model.Point) float64
	lettered     bool
}

// Wash returns a mark whose variants are slices of its cover, at other values of Z.
func Wash(name string, sizeX, sizeY float64, variants int, colour paint.Color, cover func(p model.Point) float64) Mark {
	return Mark{name, sizeX, sizeY, variants, colour, cover, false}
}

// Words returns a line of worn lettering, one tile high.
func Words(name, text string, length float64, colour paint.Color) Mark {
	letters := paint.Text(text)
	return Mark{name, length, 1, 1, colour, Stencilled(func(x, y float64) bool { return letters(x/length+0.5, y+0.5) > 0.5 }), true}
}

// AddWashes adds marks that lie on one tier.
func AddWashes(set *theme.Set, tier int, marks ...Mark) {
	for _, w := range marks {
		tile := levels.Tile{Name: w.name, Tier: tier, Lettered: w.lettered}
		if w.sizeX != w.sizeY {
			tile = theme.Marking(tile, w.sizeX, w.sizeY)
		}
		set.Decal(tile, w.sizeX, w.sizeY, w.variants, func(variant int) model.Material {
			return func(p model.Point) model.Surface {
				p.Z = float64(variant)
				return model.Surface{Color: w.colour, Clear: 1 - w.cover(p)}
			}
		})
	}
}

// AddGlows adds pools of light. A lamp's own can only brighten the colour of the ground, and a glow under it gives the pool the lamp's.
func AddGlows(set *theme.Set, tier int) {
	const radius = 3
	for _, glow := range []struct {
		name   string
		colour uint32
	}{{"amber-glow", 0xd87820}, {"red-glow", 0xe02030}, {"green-glow", 0x10b070}, {"blue-glow", 0x1878f0}} {
		set.Decal(levels.Tile{Name: glow.name, Tier: tier}, 2*radius, 2*radius, 1, func(int) model.Material {
			return func(p model.Point) model.Surface {
				return model.Surface{Glow: paint.Hex(glow.colour), Clear: 1 - 0.3*paint.Step(radius, -0.5, p.Len())}
			}
		})
	}
}

// AddSlick adds a pool of oil.
func AddSlick(set *theme.Set, name string, tier int) {
	spill := Paving(name, tier, levels.Oil, 0x181824)
	spill.Footprint = image.Pt(2, 2)
	set.Decal(spill, 2.8, 2.8, 1, func(int) model.Material { return diesel })
}

// AddBoostPads adds one for each heading.
func AddBoostPads(set *theme.Set, tier int) {
	// With flips, these three give all eight headings.
	for i, heading := range []model.Vec{model.V(1, 0, 0), model.V(1, 1, 0).Unit(), model.V(1, -1, 0).Unit()} {
		pad := Paving([]string{"boost-pad", "boost-pad-down", "boost-pad-across"}[i], tier, levels.BoostPad, 0x48c8ff)
		pad = theme.Turned(pad, "boost-pad", []float64{0, 45, 315}[i])
		pad.Footprint = image.Pt(2, 2)
		pad.Light = &levels.Light{Colour: theme.Colour(0x1070a0), Radius: fixed.Ratio(5, 2), Offset: fixed.Vec{X: fixed.Half, Y: fixed.Half}}
		x, y := set.Studio.Project(model.V(0.5, 0.5, 0))
		set.Animate(pad, theme.Loop{Frames: 4, Period: 400 * time.Millisecond}, func(phase float64) sheet.Sprite {
			return set.Studio.Decal(2.9, 2.9, chevrons(heading, phase)).Shift(int(x), int(y))
		})
	}
}

func diesel(p model.Point) model.Surface {
	swirl := p.Noise(1.2, 3)
	depth := 0.6 + swirl - p.Len()
	rainbow := paint.Ramp(0.5+0.5*Swing(swirl*3), paint.Hex(0x70389c), paint.Hex(0x14141c), paint.Hex(0x14141c), paint.Hex(0x208878))
	return model.Surface{Color: paint.Hex(0x14141c).Mix(rainbow, 0.25*paint.Step(0.1, 0.5, depth)), Clear: paint.Step(0.06, 0, depth)}
}

// chevrons is a plate with arrows of light that run along a heading.
func chevrons(heading model.Vec, phase float64) model.Material {
	return func(p model.Point) model.Surface {
		ahead, aside := p.Dot(heading), math.Abs(p.Cross(heading).Z)
		switch {
		case math.Abs(ahead) > 1 || aside > 0.95:
			return model.Surface{Clear: 1}
		case aside > 0.88:
			return model.Surface{Glow: paint.Hex(0x3090c0)}
		case aside < 0.72 && math.Abs(ahead) < 0.92 && paint.Fract(1.25*ahead+aside-phase) < 0.4:
			return model.Surface{Glow: paint.Hex(0x70e0ff)}
		}
		return model.Surface{Color: paint.Hex(0x282c34)}
	}
}

// Smoke is puffs that rise from the anchor and lean with the wind. An offset lifts it on to a chimney.
func Smoke(colour paint.Color, phase float64) sheet.Sprite {
	const puffs = 5
	return studio.Draw(image.Rect(-80, -120, 20, 10), 1, func(x, y float64) (paint.Color, float64) {
		thickness := 0.0
		for i := range puffs {
			age := (float64(i) + phase) / puffs
			thickness += 0.6 * (1 - age) * paint.Step(0, 0.08, age) * paint.Step(9+26*age, 0, math.Hypot(x+50*age*age, y+90*age))
		}
		return colour, thickness
	})
}
