package sprites

import (
	"math"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
)

// Every item has a shape and a leading colour of its own. Each is built around the origin, within itemRadius of it.
var items = [levels.ItemCount]func() model.Model{
	levels.Rockets: rocketPair, levels.Missile: func() model.Model { return missile().Scale(1.15).Pitch(58) },
	levels.Mines: spikedBall, levels.Ricochet: ricochet,
	levels.Railgun: railgun, levels.Mortar: func() model.Model { return bomb().Pitch(-62).Scale(1.08) }, levels.Flamethrower: flame,
	levels.Repair: cross, levels.Shield: shield, levels.Boost: bolt, levels.Mystery: mystery,
}

const itemRadius = 0.36

var (
	violet = hex(0xb45cff)
	green  = hex(0x3fdc5a)
)

// vivid is paint that glows a little, so that it keeps its colour on the shaded side.
func vivid(c paint.Color) model.Material {
	return model.Plain(model.Surface{Color: c.Scale(0.8), Glow: c.Scale(0.33), Gloss: 0.6})
}

// floating photographs a model that is built around the origin, and anchors it there.
func floating(m model.Model, scale float64) sheet.Sprite {
	const lift = 2 // clear of the ground, which would cut and darken it
	camera := lights.At(scale)
	_, y := camera.Project(v(0, 0, lift))
	return outlined(camera.Object(m.Move(0, 0, lift))).Shift(0, -int(math.Round(y)))
}

func (c *catalogue) addShots() {
	const headings, scale = 32, 1.5
	flying := func(name string, m model.Model, n int) {
		c.add("shot/"+name, itemPage, scale, n, func(i int) sheet.Sprite { return floating(turning(m, n)(i), scale) })
	}
	exhaust := spike(model.Lamp(hex(0xffb040), 3), 0.045, 0, 0.16).Turn(180)
	flying("rocket", model.Group(rocket(), exhaust.Move(-0.26, 0, 0)).Scale(0.9), headings)
	flying("missile", model.Group(missile(), exhaust.Move(-0.3, 0, 0)), headings)
	flying("shell", bomb().Scale(0.62).Pitch(-90), 1)
	flying("ball", model.Sphere(model.Lamp(hex(0xa8ff38), 3.5), 0.09), 1)
	c.add("prop/ball", whitePage, 2, 1, func(int) sheet.Sprite {
		return floating(model.Sphere(model.Plain(model.Surface{Color: hex(0xe8eaf0), Glow: hex(0x404040), Gloss: 0.5}), levels.BallRadius.Float()), 2)
	})
	c.addModel("shot/mine", itemPage, 2, 2, func(i int) model.Model { return mine(i == 1) })
}

func (c *catalogue) addPickups() {
	const spin, scale = 16, 1.5
	for item := levels.NoItem + 1; item < levels.ItemCount; item++ {
		m := items[item]()
		c.addModel("pickup/"+item.String(), itemPage, scale, spin, func(i int) model.Model {
			// The spin lingers where the item faces the camera, and hurries where it is edge on.
			turn := float64(i) / spin
			return m.Move(0, 0, itemRadius).Scale(1.15).Turn(360*turn - 17*math.Sin(4*math.Pi*turn) - 45)
		})
		c.addIcon(item.String(), m)
	}
	c.add("pickup/pad", itemPage, 2, 1, func(int) sheet.Sprite { return lights.Object(pad(model.Lamp(cyan, 1.3), 0.42)) })
	c.addIcon("gun", bullets())
	c.addIcon("ram", ram())
	c.addIcon("barrel", barrel().Move(0, 0, -0.3).Scale(0.95))
	c.addIcon("skull", skull())
	c.addIcon("flag", model.Group(pole().Stretch(1.6, 1.6, 0.85), cloth(0, vivid(amber)).Move(0, 0, -0.25)).Move(-0.3, 0, -0.62).Scale(0.66))
}

// addIcon bakes a model for the HUD, its +Y side turned almost to the camera, in a square of 32 logical pixels.
func (c *catalogue) addIcon(name string, m model.Model) { c.addIconOn(itemPage, name, m) }

func (c *catalogue) addIconOn(on page, name string, m model.Model) {
	const side = 64
	c.add("icon/"+name, on, 2, 1, func(int) sheet.Sprite {
		posed := m.Turn(-28)
		size := floating(posed, 2).Rect.Size()
		return floating(posed, 2*float64(side-4)/float64(max(size.X, size.Y))).Centred()
	})
}

func bullets() model.Model {
	round := model.Group(
		model.Lathe(vivid(hex(0xf0c050)), 0, -0.28, 0.08, -0.28, 0.08, -0.25, 0.06, -0.24, 0.06, -0.22, 0.075, -0.21, 0.075, 0.05, 0.056, 0.1, 0, 0.1),
		model.Lathe(vivid(hex(0xe07848)), 0.054, 0.1, 0.052, 0.17, 0.032, 0.25, 0, 0.31))
	return model.Repeat(3, func(i int) model.Model { return round.Move(0.18*float64(i-1), 0, 0) })
}

// fins returns four fins for a body along the X axis. Their outline is pairs of x and distance from the axis.
func fins(material model.Material, outline ...float64) model.Model {
	fin := model.Extrude(material, -0.011, 0.011, 0.004, outline...)
	return model.Repeat(4, func(i int) model.Model { return fin.Roll(45 + 90*float64(i)) })
}

func rocket() model.Model {
	return model.Group(
		tube(enamel, 0.068, -0.22, 0.1), tube(iron, 0.05, -0.27, -0.2),
		model.Lathe(vivid(hex(0xf03020)), 0, 0.09, 0.08, 0.09, 0.078, 0.16, 0.05, 0.24, 0, 0.31).AlongX(),
		fins(red, -0.27, 0.05, -0.28, 0.14, -0.2, 0.14, -0.1, 0.05),
	)
}

func rocketPair() model.Model {
	return model.Group(rocket().Move(0, 0.05, 0.1), rocket().Move(0, -0.05, -0.1)).Pitch(58).Scale(1.1)
}

func missile() model.Model {
	blue := vivid(hex(0x3a8cff))
	return model.Group(
		model.Lathe(enamel.If(blue, func(p model.Point) bool { return p.Z > 0.06 }),
			0, -0.3, 0.055, -0.3, 0.075, -0.22, 0.075, 0.16, 0.06, 0.24, 0.04, 0.28, 0, 0.28).AlongX(),
		model.Sphere(model.Lamp(cyan, 2.2), 0.042).Move(0.28, 0, 0),
		fins(blue, -0.28, 0.05, -0.33, 0.2, -0.26, 0.2, -0.08, 0.05), fins(blue, 0.06, 0.05, 0.05, 0.13, 0.16, 0.05),
	)
}

func mine(lit bool) model.Model {
	lamp := model.Glossy(hex(0x701410))
	if lit {
		lamp = model.Lamp(hex(0xff2818), 4)
	}
	band := yellow.If(black, func(p model.Point) bool { return paint.Fract(math.Atan2(p.Y, p.X)*3/math.Pi) < 0.4 })
	return model.Group(
		model.Lathe(band, 0, 0, 0.2, 0, 0.2, 0.05, 0.14, 0.1, 0, 0.1), model.Cylinder(iron, 0.11, 0.08, 0.125),
		model.Sphere(lamp, 0.06).Move(0, 0, 0.125), around(spike(chrome, 0.028, 0.18, 0.27).Move(0, 0, 0.035), 6),
	)
}

// spikedBall stands for mines. It is unlike a laid mine, which nobody should mistake for a pickup.
func spikedBall() model.Model {
	horn := model.Group(tube(enamel, 0.032, 0.18, 0.28), model.Sphere(vivid(hex(0xff3020)), 0.045).Move(0.29, 0, 0))
	ball := model.Glossy(hex(0x4a5160)).If(vivid(amber), func(p model.Point) bool { return math.Abs(p.Z) < 0.055 })
	return model.Group(model.Sphere(ball, 0.22), horn.Pitch(90), around(horn.Pitch(30), 4), around(horn.Pitch(-30).Turn(45), 4))
}

// ricochet is an arrow that rebounds from a wall.
func ricochet() model.Model {
	return model.Group(
		model.Extrude(vivid(hex(0xa8f030)), -0.06, 0.06, 0.016,
			-0.33, 0.17, -0.05, -0.23, 0.2, 0.08, 0.29, 0.01, 0.31, 0.33, 0, 0.23, 0.09, 0.16, -0.045, -0.01, -0.22, 0.24),
		box(vivid(white), -0.26, 0.2, -0.08, 0.08, -0.33, -0.25),
	)
}

func railgun() model.Model {
	coil := model.Torus(model.Lamp(violet, 1.15), 0.095, 0.028).AlongX()
	return model.Group(
		slab(vivid(hex(0x8438e0)), -0.33, -0.13, 0.085, -0.1, 0.1), tube(model.Lamp(hex(0xe8d0ff), 1.5), 0.022, -0.15, 0.3),
		slab(enamel, -0.15, 0.37, 0.035, 0.035, 0.075), slab(enamel, -0.15, 0.37, 0.035, -0.075, -0.035),
		model.Repeat(3, func(i int) model.Model { return coil.Move(-0.05+0.125*float64(i), 0, 0) }),
	).Pitch(62).Scale(1.1)
}

// bomb is a mortar round.
func bomb() model.Model {
	shell := vivid(hex(0x7f96ac)).If(yellow, func(p model.Point) bool { return within(p.Z, 0.1, 0.17) })
	return model.Group(
		model.Lathe(shell, 0, -0.3, 0.04, -0.3, 0.055, -0.18, 0.125, -0.07, 0.14, -0.02, 0.14, 0.18, 0.12, 0.25, 0.07, 0.3, 0, 0.32).AlongX(),
		fins(vivid(hex(0xff8a1c)), -0.33, 0.03, -0.33, 0.19, -0.21, 0.19, -0.1, 0.05),
	)
}

func flame() model.Model {
	fire := func(p model.Point) model.Surface {
		c := paint.Ramp((p.Z+0.3)/0.6, hex(0xffc020), hex(0xff7010), hex(0xf02c10))
		return model.Surface{Color: c.Scale(0.45), Glow: c.Scale(0.6)}
	}
	tongue := func(material model.Material) model.Model {
		return model.Sheet(material, 16, 14, func(u, t float64) model.Vec {
			sin, cos := math.Sincos(2 * math.Pi * u)
			radius := 0.002 + 0.54*math.Sqrt(t)*math.Pow(1-t, 1.4)
			return v(radius*cos+0.06*t*math.Sin(t*7), radius*sin*0.8, 0.68*t-0.3)
		})
	}
	return model.Group(
		tongue(fire), tongue(fire).Scale(0.58).Pitch(-24).Move(0.13, 0, -0.03), tongue(fire).Scale(0.5).Pitch(26).Move(-0.14, 0, -0.06),
		tongue(model.Lamp(hex(0xfff090), 1.1)).Scale(0.52).Move(0, 0.105, -0.1).MirrorY(),
	)
}

// badge returns a thick upright figure with a face of another material, the same on both sides. The outline is pairs of x and z.
func badge(rim, face model.Material, outline ...float64) model.Model {
	return model.Group(model.Extrude(rim, -0.055, 0.055, 0.015, outline...), model.Extrude(face, -0.1, 0.1, 0.025, outline...).Scale(0.8))
}

func cross() model.Model {
	arm := func(material model.Material, reach, width, depth float64) model.Model {
		m := model.Box(material, v(-reach, -depth, -width), v(reach, depth, width), 0.02)
		return model.Group(m, m.Pitch(90))
	}
	return model.Group(arm(vivid(green), 0.28, 0.105, 0.08), arm(vivid(white), 0.215, 0.045, 0.095))
}

func shield() model.Model {
	face := vivid(cyan).If(vivid(hex(0x1c8ce0)), func(p model.Point) bool { return p.X*(p.Z-0.04) > 0 })
	return badge(vivid(white), face, 0, 0.32, 0.12, 0.26, 0.26, 0.25, 0.25, 0, 0.17, -0.19, 0, -0.33, -0.17, -0.19, -0.25, 0, -0.26, 0.25, -0.12, 0.26)
}

func bolt() model.Model {
	return model.Extrude(vivid(hex(0xffd820)), -0.07, 0.07, 0.018, -0.06, 0.34, 0.19, 0.34, 0.06, 0.09, 0.23, 0.09, -0.13, -0.36, -0.04, -0.06, -0.21, -0.06)
}

func mystery() model.Model {
	mark := paint.Text("?")
	skin := vivid(hex(0xf03ca8)).
		Printed(vivid(white), mark, v(0, 0, 0), v(0.22, 0, 0), v(0, 0, -0.31))
	side := model.Box(skin, v(-0.195, 0, -0.195), v(0.195, 0.2, 0.195), 0.004)
	return model.Group(around(side, 4), cube(brass, 0.2, 0.026))
}

// cube returns the twelve edges of a cube that reaches half from the origin.
func cube(material model.Material, half, thickness float64) model.Model {
	beam := box(material, half-thickness, half+thickness, half-thickness, half+thickness, -half-thickness, half+thickness)
	uprights := around(beam, 4)
	return model.Group(uprights, uprights.AlongX(), uprights.AlongY())
}

// ram is two arrowheads driving into a burst.
func ram() model.Model {
	var burst []float64
	for i := range 16 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 8)
		reach := 0.27 - 0.13*float64(i%2)
		burst = append(burst, reach*cos, reach*sin)
	}
	arrow := model.Extrude(vivid(white), 0, 0.1, 0.012, -0.13, 0.19, -0.02, 0.19, 0.12, 0, -0.02, -0.19, -0.13, -0.19, 0, 0)
	return model.Group(model.Extrude(vivid(amber), -0.06, 0.02, 0.01, burst...).Move(0.14, 0, 0), arrow.Move(-0.06, 0, 0), arrow.Move(-0.24, 0, 0))
}

func skull() model.Model {
	bone := vivid(hex(0xf2eee0)).If(black, func(p model.Point) bool {
		eye := math.Hypot(math.Abs(p.X)-0.1, p.Z-0.03-0.25*math.Abs(p.X)) < 0.068
		nose := within(p.Z, -0.1, -0.02-1.8*math.Abs(p.X))
		teeth := p.Z < -0.17 && paint.Fract(p.X/0.07+0.12) < 0.24
		return p.Y > 0 && (eye || nose || teeth)
	})
	head := model.Group(model.Sphere(bone, 0.25).Move(0, 0, 0.06), model.Box(bone, v(-0.135, -0.05, -0.28), v(0.135, 0.19, -0.05), 0.03))
	return head.Fixed().Roll(24).Turn(-17)
}
