package sprites

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
)

func (c *catalogue) addProps() {
	const fenceHeadings, waves = 8, 10
	standing := func(name string, n int, pose func(int) model.Model) {
		c.addModel(name, itemPage, 2, n, pose)
		c.addShadow(name, 1, n, pose)
	}
	standing("prop/barrel", 1, turning(barrel().Scale(1.28), 1))
	standing("prop/crate", 1, turning(crate().Scale(1.12), 1))
	standing("prop/fence", fenceHeadings, turning(fence(), 2*fenceHeadings))
	standing("checkpoint/post", 1, turning(post(), 1))
	standing("flag/pole", 1, turning(pole(), 1))

	linen := model.Matte(white)
	c.addModel("flag/cloth", whitePage, 2, waves, func(i int) model.Model { return cloth(float64(i)/waves, linen).Turn(-35) })
	c.add("flag/base", whitePage, 2, 1, func(int) sheet.Sprite {
		return lights.Object(model.Group(pad(model.Lamp(white, 1.2), 0.75), model.Cone(linen, 0.22, 0.14, 0, 0.09)))
	})
}

func barrel() model.Model {
	const radius = 0.235
	sign := func(u, w float64) float64 { return paint.Step(0.52, 0.48, math.Abs(u-0.5)+math.Abs(w-0.5)) }
	front, right := v(radius, radius, 0).Scale(math.Sqrt2/2).Add(v(0, 0, 0.31)), v(1, -1, 0).Unit()
	skin := vivid(hex(0xdc2a1c)).Mottled(hex(0x6a2414), 11, 0.12).
		Printed(yellow, sign, front, right.Scale(0.27), v(0, 0, -0.27)).
		Printed(black, paint.Text("!"), front, right.Scale(0.04), v(0, 0, -0.15))
	hoop := model.Torus(red, radius, 0.014)
	return model.Group(
		model.Cylinder(skin, radius, 0, 0.6), hoop.Move(0, 0, 0.15), hoop.Move(0, 0, 0.47),
		model.Torus(armour, radius-0.005, 0.017).Move(0, 0, 0.6), model.Torus(iron, radius-0.005, 0.017).Move(0, 0, 0.02),
		model.Cylinder(chrome, 0.04, 0.6, 0.625).Move(0.02, -0.11, 0),
	)
}

func timber(c paint.Color) model.Material {
	return model.Matte(c).With(func(p model.Point, s *model.Surface) {
		u, w := p.Face()
		s.Color = s.Color.Scale(0.78 + 0.44*paint.Noise(u*4, w*40, 0))
	})
}

func crate() model.Model {
	const half = 0.27
	planks := darker(timber(hex(0xb98a4e)), 0.35, func(p model.Point) bool {
		_, w := p.Face()
		return paint.Fract(w/0.12) < 0.12
	})
	frame := timber(hex(0xd9ae6c))
	brace := box(frame, -0.33, 0.33, half-0.02, half+0.025, -0.04, 0.04).Pitch(45)
	corner := box(armour, half-0.05, half+0.045, half-0.05, half+0.045, half-0.05, half+0.045)
	return model.Group(slab(planks, -half, half, half, -half, half), cube(frame, half, 0.037), around(brace, 4), around(corner, 4)).Move(0, 0, half+0.037)
}

// fence is a road barrier of boards, one tile long.
func fence() model.Model {
	board := enamel.Striped(model.Glossy(hex(0xf06a1c)), v(1, 0, 1), 0.25)
	leg := model.Group(box(timber(hex(0xa88050)), 0.36, 0.43, -0.03, 0.03, 0, 0.52), box(iron, 0.35, 0.44, -0.13, 0.13, 0, 0.045))
	return model.Group(leg.MirrorX(), slab(board, -0.5, 0.5, 0.04, 0.34, 0.47), slab(board, -0.5, 0.5, 0.04, 0.14, 0.26))
}

// post marks one end of a checkpoint.
func post() model.Model {
	chequer := enamel.If(black, func(p model.Point) bool {
		u, w := p.Face()
		return int(math.Floor(u/0.09)+math.Floor(w/0.09))%2 == 0
	})
	return model.Group(
		model.Taper(hazard(v(1, 1, 1), 0.2), v(-0.17, -0.17, 0), v(0.17, 0.17, 0.18), 0.04, 0.04, 0.015),
		slab(chequer, -0.09, 0.09, 0.09, 0.18, 1.08), slab(iron, -0.11, 0.11, 0.11, 1.08, 1.13),
		model.Cylinder(model.Lamp(white, 1.6), 0.08, 1.13, 1.3), model.Cone(iron, 0.115, 0.03, 1.3, 1.37),
	)
}

func pole() model.Model {
	return model.Group(model.Cylinder(chrome, 0.022, 0, 1.36), model.Sphere(brass, 0.05).Move(0, 0, 1.39))
}

// cloth is a flag that flies from the pole towards +X, at a phase of its wave from 0 to 1.
func cloth(phase float64, material model.Material) model.Model {
	emblem := darker(material, 0.2, func(p model.Point) bool { return within(math.Abs(p.X-0.3)+math.Abs(p.Z-1.08), 0.085, 0.16) })
	return model.Sheet(emblem, 20, 6, func(u, w float64) model.Vec {
		wave := math.Sin(2*math.Pi*(1.3*u-phase) + w)
		return v(0.02+0.66*u, 0.07*math.Sqrt(u)*wave, 0.87+0.45*w-0.04*u+0.015*u*wave)
	})
}

// pad is a low steel plate with a ring of lights.
func pad(light model.Material, radius float64) model.Model {
	ring := iron.If(light, func(p model.Point) bool {
		return within(math.Hypot(p.X, p.Y)/radius, 0.68, 0.84) && paint.Fract(math.Atan2(p.Y, p.X)*4/math.Pi+0.1) > 0.2
	})
	return model.Group(
		model.Cone(armour, radius, radius-0.035, 0, 0.035), model.Cylinder(ring, radius*0.88, 0, 0.04),
		model.Cylinder(model.Glossy(hex(0x525863)), radius*0.52, 0, 0.05),
	)
}
