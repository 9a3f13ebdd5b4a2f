package harbour

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
)

// Paints, as 0xRRGGBB. They are strong, because moonlight takes most of their red away.
const (
	red    = 0xe04a36
	orange = 0xf88a28
	yellow = 0xffc838
	green  = 0x48a068
	teal   = 0x30a8a0
	blue   = 0x3470b8
	navy   = 0x2c3c58
	white  = 0xeeeae0
	soot   = 0x30323a
)

// Lights.
const (
	amber    = 0xffa030
	candle   = 0xffc468
	flareRed = 0xff3828
	seaGreen = 0x30f090
	iceBlue  = 0x48c8ff
)

// Colours on the minimap.
const (
	mapCargo    = 0x9c5844
	mapShip     = 0x7c4048
	mapBuilding = 0x8c7058
	mapBank     = 0xb4c4e4
)

var (
	v   = model.V
	hex = paint.Hex

	snowColour = hex(0x9ca8c0)

	snow     = matte(0xc0d0e8)
	concrete = matte(0xa09c98)
	iron     = enamel(0x44464e)
	steel    = enamel(0xa4a8ac)
	timber   = matte(0xb88450)
	rubber   = matte(soot)
	hazard   = matte(yellow).Striped(rubber, v(1, 1, 1), 0.5)
	darkPane = model.Glass(hex(0x2c4058))
	litPane  = model.Lamp(hex(0xffb450), 1.25)
	// clearIce has a little light of its own, in place of what would shine through it.
	clearIce = model.Plain(model.Surface{Color: hex(0x70b0cc), Glow: hex(0x082840), Gloss: 0.8})
)

// snowed lays snow on about share of what faces the sky. Parts that were tipped over must be Fixed first.
func snowed(m model.Model, share float64) model.Model {
	return m.Repaint(func(under model.Material) model.Material {
		return under.Where(snow, func(p model.Point) float64 {
			if p.Normal.Z < 0.45 {
				return 0
			}
			return paint.Step(0, 0.08, p.Noise(1.8, 2)-0.8+0.7*share*p.Normal.Z)
		})
	})
}

// blanket is deep snow on a flat top at height z. The wind has bared some of the rim.
func blanket(sizeX, sizeY, z float64, seed int) model.Model {
	return model.Sheet(snow, int(sizeX*12)+4, int(sizeY*12)+4, func(s, t float64) model.Vec {
		x, y := (s-0.5)*sizeX, (t-0.5)*sizeY
		lumps := paint.Fractal(x*1.3, y*1.3, float64(seed)*3.7, 2)
		inside := min(sizeX/2-math.Abs(x), sizeY/2-math.Abs(y)) - 0.9*max(0, 0.5-lumps)
		return v(x, y, z-0.02+(0.06+0.12*lumps)*math.Sqrt(paint.Clamp(inside*5)))
	})
}

// icicles hang from a line along X at height z.
func icicles(length, z float64) model.Model {
	return along(int(length*7), 1.0/7, func(i int) model.Model {
		drop := 0.3 * math.Pow(paint.Hash(i, int(length*10), 1), 3)
		return model.Cone(matte(0xe0f0ff), 0.003, 0.026, z-0.04-drop, z).Shadowless()
	})
}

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
