package scrapyard

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
)

// Colours on the minimap.
const (
	mapScrap    = 0x6b4636
	mapBuilding = 0x4f5a5c
	mapMachine  = 0x8a6a24
	mapRock     = 0x94583c
	mapPlant    = 0x66743e
	mapRubber   = 0x38322f
)

var (
	sandColour = hex(0xc2a176)
	rustColour = hex(0x7e4226)

	// Paint has stood for years in the sun, so that no wreck is taken for a player's car.
	teal    = hex(0x4c918c)
	red     = hex(0xa8493a)
	mustard = hex(0xd0a03c)
	cream   = hex(0xd8ceb4)
	blue    = hex(0x52789e)
	olive   = hex(0x76824e)
	zinc    = hex(0x9a9c98)
	paints  = []paint.Color{teal, red, cream, blue, mustard, olive, zinc, rustColour}

	hollow   = model.Matte(hex(0x1d1718))
	rubber   = model.Plain(model.Surface{Color: hex(0x35302f), Gloss: 0.15})
	iron     = model.Plain(model.Surface{Color: hex(0x4a4341), Gloss: 0.3})
	chrome   = model.Metal(hex(0xb8b6b0))
	rust     = model.Matte(rustColour).Mottled(hex(0x54301f), 4, 0.4)
	timber   = model.Matte(hex(0x86684a))
	concrete = model.Matte(hex(0xb0a796)).Grimy(sandColour, 0.15)
	window   = model.Glass(hex(0x27383f))
	hazard   = model.Matte(mustard).Striped(iron, v(1, 1, 1), 0.36)
)

// weathered is old paint, of which about share has gone to rust. The rust runs
// down in streaks and stains the paint round it: crisp blotches look like a cow's hide.
func weathered(c paint.Color, share float64) model.Material {
	edge := 0.76 - 0.44*share
	return func(p model.Point) model.Surface {
		wear := 0.55*p.Noise(2.2, 2) + 0.45*paint.Fractal(p.X*9, p.Y*9, p.Z*2, 2)
		rusted := paint.Step(edge-0.09, edge-0.01, wear)
		stained := c.Mix(hex(0xa8683a), 0.45*paint.Step(edge-0.22, edge-0.04, wear))
		return model.Surface{Color: stained.Mix(rustColour, rusted), Gloss: 0.3 * (1 - rusted)}
	}
}

// anyPaint returns a weathered paint for the i-th part of a model.
func anyPaint(seed, i int) model.Material {
	return weathered(pick(paints, paint.Hash(seed, i, 77)), 0.3)
}

// corrugated is ribbed sheets of the colours, side by side in the direction across, with rust running down them.
func corrugated(across model.Vec, colours ...paint.Color) model.Material {
	const sheetWidth = 0.5
	return model.Material(func(p model.Point) model.Surface {
		along := p.Dot(across)
		index := int(math.Floor(along / sheetWidth))
		c := pick(colours, paint.Hash(index, len(colours), 5)).Scale(0.9 + 0.12*spread(index, 1, 1))
		run := paint.Fractal(along*5, p.Sub(across.Scale(along)).Len()*1.1, 3, 2)
		return model.Surface{Color: c.Mix(rustColour, 0.85*paint.Step(0.52, 0.7, run)), Gloss: 0.25}
	}).Ribbed(across, sheetWidth/4, 0.008)
}

// cladding is corrugated for all four walls of a building.
func cladding(colours ...paint.Color) model.Material {
	return corrugated(alongX, colours...).If(corrugated(alongY, colours...), facesX).Grimy(sandColour, 0.25)
}

func facesX(p model.Point) bool { return math.Abs(p.Normal.X) > 0.7 }

// dusty lays sand on what faces the sky and on what is near the ground.
func dusty(m model.Model) model.Model {
	m = slices.Clone(m)
	for i, part := range m {
		if part.Material == nil {
			continue
		}
		m[i].Material = part.Material.With(func(p model.Point, s *model.Surface) {
			// A material sees its shape as it was made, but sand settles on it as it lies.
			skyward, height := part.Transform.Normal(p.Normal).Z, part.Transform.Point(p.Vec).Z
			s.Color = s.Color.Mix(sandColour, 0.07*paint.Step(0.6, 1, skyward)+0.3*paint.Step(0.14, 0, height))
		})
	}
	return m
}

// lettered prints a line of text on a material's +Y and −Y sides, to be read from either.
func lettered(material model.Material, ink paint.Color, text string, centre model.Vec, width, height float64) model.Material {
	side := func(right float64) model.Material {
		return material.Printed(weathered(ink, 0.05), paint.Text(text), centre, v(right, 0, 0), v(0, 0, -height))
	}
	return side(width).If(side(-width), func(p model.Point) bool { return p.Normal.Y < 0 })
}
