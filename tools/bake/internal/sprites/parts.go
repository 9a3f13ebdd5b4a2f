package sprites

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
)

// Short names for what every model uses.
var (
	v   = model.V
	hex = paint.Hex
)

// The colours of the game's interface.
var (
	amber = hex(0xffb020)
	cyan  = hex(0x35d0e0)
	white = paint.Grey(1)
)

var (
	coat   = lacquer(model.PaintTint)
	livery = lacquer(model.LiveryTint)

	black     = model.Matte(hex(0x17181c))
	rubber    = model.Matte(hex(0x2a2b30))
	iron      = model.Glossy(hex(0x3c4049))
	armour    = model.Glossy(hex(0x7d8591))
	chrome    = model.Metal(hex(0xb4bdca))
	brass     = model.Metal(hex(0xf0c050))
	red       = model.Glossy(hex(0xe23426))
	yellow    = model.Glossy(hex(0xffc220))
	enamel    = model.Glossy(hex(0xf0f0ea))
	headlight = model.Lamp(hex(0xfff2c0), 2)
	taillight = model.Lamp(hex(0xff1404), 1.3)
	beacon    = model.Lamp(amber, 1.8)
)

// lacquer is a car's paint. A tint flattens shading, so
// the shoulders between side and top, where real paint mirrors the sky, are lightened.
func lacquer(tint model.Tint) model.Material {
	return func(p model.Point) model.Surface {
		level := paint.Lerp(0.72, 0.76, paint.Step(0, 0.9, p.Normal.Z))
		shoulder := paint.Step(0.3, 0.6, p.Normal.Z) * paint.Step(0.97, 0.8, p.Normal.Z)
		return model.Surface{Color: paint.Grey(level + 0.24*shoulder), Gloss: 0.72, Tint: tint}
	}
}

// glass is dark, with a streak of sky across it and little glare, which would flash as a car turns.
func glass(p model.Point) model.Surface {
	streak := paint.Step(0.2, 0.12, math.Abs(paint.Fract((p.X+p.Y+p.Z*1.5)*2.4)-0.5))
	return model.Surface{Color: hex(0x14263a), Glow: hex(0x5fa8d8).Scale(0.05 + 0.17*streak), Gloss: 0.25}
}

// box returns the box that spans three ranges, slightly bevelled.
func box(material model.Material, x0, x1, y0, y1, z0, z1 float64) model.Model {
	return model.Box(material, v(x0, y0, z0), v(x1, y1, z1), min(0.018, (x1-x0)/4, (y1-y0)/4, (z1-z0)/4))
}

// slab returns a box that reaches halfWidth to each side of y = 0.
func slab(material model.Material, x0, x1, halfWidth, z0, z1 float64) model.Model {
	return box(material, x0, x1, -halfWidth, halfWidth, z0, z1)
}

// tube returns a cylinder that lies along the X axis.
func tube(material model.Material, radius, x0, x1 float64) model.Model {
	return model.Cylinder(material, radius, x0, x1).AlongX()
}

// spike returns a cone along the X axis, with its point at x1.
func spike(material model.Material, radius, x0, x1 float64) model.Model {
	return model.Cone(material, radius, 0.002, x0, x1).AlongX()
}

// around returns n copies of m, spread about the vertical axis.
func around(m model.Model, n int) model.Model { return model.Repeat(n, turning(m, n)) }

func within(value, low, high float64) bool { return value > low && value < high }

// hazard is warning stripes.
func hazard(across model.Vec, period float64) model.Material {
	return yellow.Striped(black, across, period)
}

// darker returns m in shadow wherever inside is true: a seam, a vent.
func darker(m model.Material, factor float64, inside func(model.Point) bool) model.Material {
	return m.With(func(p model.Point, s *model.Surface) {
		if inside(p) {
			s.Color, s.Gloss = s.Color.Scale(factor), 0
		}
	})
}

// panelled returns m with a seam across the car at each x.
func panelled(m model.Material, seams ...float64) model.Material {
	return darker(m, 0.35, func(p model.Point) bool {
		for _, x := range seams {
			if math.Abs(p.X-x) < 0.007 {
				return true
			}
		}
		return false
	})
}

// wheels returns the two wheels of an axle at x, whose outer faces are track from the middle.
func wheels(x, track, radius, width float64) model.Model {
	tread := model.Matte(hex(0x3a3b41)).If(black, func(p model.Point) bool {
		return math.Hypot(p.X, p.Y) > radius*0.88 && paint.Fract(math.Atan2(p.Y, p.X)*6/math.Pi) < 0.35
	})
	rim := radius * 0.56
	return model.Group(
		model.Lathe(tread, 0, -width, radius-0.03, -width, radius, 0.03-width, radius, -0.03, radius-0.03, 0, rim, 0, rim, -0.03, 0, -0.03),
		model.Lathe(model.Glossy(hex(0xd4d9e0)), rim, -0.03, rim, 0.002, rim*0.7, 0.002, rim*0.6, -0.028),
		model.Cone(chrome, rim*0.42, rim*0.25, -0.03, 0.02),
	).AlongY().Move(x, track, radius).MirrorY()
}

// arches returns a mudguard over each wheel of an axle, from y0 out to y1.
func arches(material model.Material, x, radius, y0, y1 float64) model.Model {
	in, out := radius+0.02, radius+0.065
	return model.Extrude(material, y0, y1, 0.012,
		-out, 0, -out*0.9, out*0.55, -out*0.45, out, out*0.45, out, out*0.9, out*0.55, out, 0,
		in, 0, in*0.88, in*0.52, in*0.44, in, -in*0.44, in, -in*0.88, in*0.52, -in, 0,
	).Move(x, 0, radius-0.01).MirrorY()
}

// roundLamps returns a pair of lamps in housings, facing forwards.
func roundLamps(x, y, z, radius float64) model.Model {
	return model.Group(tube(iron, radius+0.01, -0.05, 0), model.Sphere(headlight, radius).Stretch(0.6, 1, 1)).Move(x, y, z).MirrorY()
}

// cabin returns glass under a roof, on four pillars. Each of its corners is given on the +Y side.
func cabin(frame model.Material, frontFoot, frontTop, backTop, backFoot model.Vec) model.Model {
	above := func(p model.Vec, x, y, z float64) model.Vec { return p.Add(v(x, y, z)) }
	return model.Group(
		model.SymmetricHull(glass, 0.01, frontFoot, frontTop, backTop, backFoot),
		model.SymmetricHull(frame, 0.012,
			above(frontTop, 0.025, 0.02, -0.01), above(backTop, -0.025, 0.02, -0.01), above(frontTop, -0.02, -0.02, 0.03), above(backTop, 0.02, -0.02, 0.03)),
		model.Group(model.Rod(frame, 0.018, frontFoot, frontTop), model.Rod(frame, 0.026, backFoot, backTop)).MirrorY(),
	)
}
