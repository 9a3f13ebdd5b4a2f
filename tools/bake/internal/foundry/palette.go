package foundry

import (
	"math"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Paints, as 0xRRGGBB.
const (
	red    = 0xc83c28
	orange = 0xf08020
	yellow = 0xf8c030
	green  = 0x4c8c70
	teal   = 0x3c949c
	blue   = 0x4070a8
	white  = 0xe8e4dc
	soot   = 0x2c2a2e
)

// Lights.
const (
	sodium  = 0xffa030
	mercury = 0xa8f0e0
	warning = 0xff3020
	arcBlue = 0x70c0ff
)

// Colours on the minimap.
const (
	mapFurnace  = 0x8c5038
	mapBuilding = 0x80685c
	mapStock    = 0x70747c
)

var (
	v   = model.V
	hex = paint.Hex

	concrete = matte(0xa8a29c).Grimy(hex(0x40342c), 0.35)
	iron     = enamel(0x504c50)
	steel    = enamel(0xa4acb4)
	rust     = rusty(0x985434, 0.3)
	rubber   = matte(soot)
	hazard   = matte(yellow).Striped(rubber, v(1, 1, 1), 0.5)
	brick    = bricks(0xa85c44)
	slate    = enamel(0x5c6070).Ribbed(v(1, 0, 0), 0.25, 0.008)
	darkPane = model.Glass(hex(0x303848))
)

// Short names for the shared parts.
var (
	matte      = parts.Matte
	enamel     = parts.Enamel
	block      = parts.Block
	along      = parts.Along
	cycle      = parts.Cycle
	jitter     = parts.Jitter
	swing      = parts.Swing
	lettering  = parts.Lettering
	bulb       = parts.Bulb
	railing    = parts.Railing
	circle     = parts.Circle
	solid      = parts.Solid
	kin        = parts.Kin
	addProps   = parts.AddProps
	paving     = parts.Paving
	cloud      = parts.Cloud
	stencilled = parts.Stencilled
	tracks     = parts.Tracks
)

// rusty is paint of which a share has given way.
func rusty(rgb uint32, share float64) model.Material {
	return enamel(rgb).Where(matte(0x6c3c28), func(p model.Point) float64 {
		// It runs down in streaks.
		return 0.8 * paint.Step(0.68-0.6*share, 0.85-0.6*share, paint.Fractal(p.X*4, p.Y*4, p.Z*0.9, 2))
	})
}

// plated is riveted sheets, with a dark seam every so far up.
func plated(m model.Material, pitch float64) model.Material {
	return m.With(func(p model.Point, s *model.Surface) {
		s.Color = s.Color.Scale((0.88 + 0.2*paint.Hash(int(p.Z/pitch), int(math.Atan2(p.Y, p.X)*2+9), 3)) * paint.Lerp(0.6, 1, paint.Step(0.03, 0.07, paint.Fract(p.Z/pitch))))
	})
}

// clad is walls of ribbed sheet.
func clad(rgb uint32) model.Material { return rusty(rgb, 0.16).Ribbed(v(1, 1, 0), 0.1875, 0.006) }

func bricks(rgb uint32) model.Material {
	return model.Material(func(p model.Point) model.Surface {
		const long, high = 0.3, 0.125
		u, up := p.Face()
		course := math.Floor(up / high)
		c := hex(rgb).Scale(0.85 + 0.3*paint.Hash(int(math.Floor(u/long+course/2)), int(course), 5))
		return model.Surface{Color: c.Scale(paint.Lerp(0.65, 1, paint.Step(0.1, 0.25, paint.Fract(up/high))))}
	}).Grimy(hex(0x30241c), 0.4)
}

// glowing returns how metal looks at a heat from 0, which is black, to 1, which is molten.
func glowing(heat float64) model.Surface {
	light := paint.Ramp(heat, hex(0x000000), hex(0x701004), hex(0xe83c08), hex(0xff8c14), hex(0xffd868))
	return model.Surface{Color: hex(0x403434).Scale(1 - paint.Clamp(heat)), Glow: light.Scale(1 + 0.5*paint.Step(0.6, 1, heat))}
}

// hot is metal at about a heat, with scale on it.
func hot(heat float64) model.Material {
	return func(p model.Point) model.Surface { return glowing(heat + 0.7*(p.Noise(3, 2)-0.5)) }
}

// fire is the light that something hot throws on what is round it.
func fire(at model.Vec, strength, reach float64) model.Model {
	return model.Light(at, hex(0xff6414).Scale(strength), reach)
}

// ring returns n copies of a model, spread round the vertical axis.
func ring(n int, m model.Model) model.Model {
	return model.Repeat(n, func(i int) model.Model { return m.Turn(360 * float64(i) / float64(n)) })
}

// beam returns an I-beam along X, which lies on z = 0.
func beam(m model.Material, length, width, height float64) model.Model {
	return model.Group(block(m, length, width, 0, 0.04), block(m, length, 0.05, 0, height), block(m, length, width, height-0.04, height))
}

// truss returns a flat lattice girder along X, between two heights.
func truss(m model.Material, length, z0, z1 float64) model.Model {
	bays := max(1, int(length/(z1-z0)))
	zigzag := make([]model.Vec, 2*bays+1)
	for i := range zigzag {
		zigzag[i] = v(length*(float64(i)/float64(2*bays)-0.5), 0, paint.Lerp(z0, z1, float64(i%2)))
	}
	return model.Group(model.Rod(m, 0.028, zigzag...), block(m, length, 0.09, z0-0.04, z0+0.04), block(m, length, 0.09, z1-0.04, z1+0.04))
}

// trestle returns four legs with braces, round the vertical axis.
func trestle(m model.Material, side, height float64) model.Model {
	stages := max(1, int(height/side))
	face := model.Repeat(stages, func(i int) model.Model {
		z0, z1 := height*float64(i)/float64(stages), height*float64(i+1)/float64(stages)
		return model.Rod(m, 0.022, v(-side/2, side/2, z0), v(side/2, side/2, z1), v(-side/2, side/2, z1))
	})
	return ring(4, model.Group(face, block(m, 0.09, 0.09, 0, height).Move(side/2, side/2, 0)))
}

// gallery is a walkway round something of a radius, with a lamp on it.
func gallery(radius, z float64) model.Model {
	return model.Group(model.Cylinder(iron, radius+0.24, z-0.06, z), railing(enamel(yellow), circle(radius+0.22, z)...), bulb(sodium, 0.05, 1.5).Move(radius+0.25, 0, z+0.4).Turn(60))
}

// sparks fly from the origin and fall, each once in a loop.
func sparks(count int, spread, phase float64) model.Model {
	return model.Repeat(count, func(i int) model.Model {
		age := paint.Fract(phase + float64(i)/float64(count))
		at := func(t float64) model.Vec {
			return v(spread*(0.5+0.5*paint.Hash(i, 1, 8))*t, 0, spread*((1.1+paint.Hash(i, 2, 8))*t-2*t*t))
		}
		return model.Rod(model.Lamp(hex(cycle(i, 0xffd060, 0xff9020)), 3), 0.018*(1.3-age), at(age), at(age+0.08)).Turn(137.5 * float64(i))
	}).Shadowless()
}

// flame stands on the origin.
func flame(radius, height, phase float64) model.Model {
	return model.Repeat(7, func(i int) model.Model {
		tongue := model.Cone(model.Lamp(hex(cycle(i, 0xff5410, 0xffa828, 0xff7818)), 2.4), radius/2, 0.005, 0, height*(0.7+0.3*swing(phase+0.37*float64(i))))
		return tongue.Pitch(10*swing(phase+0.2*float64(i))).Move(radius/2, 0, 0).Turn(51 * float64(i))
	}).Shadowless()
}

var flicker = theme.Loop{Frames: 6, Period: 600 * time.Millisecond}
