package foundry

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addFurnaces(set *theme.Set) {
	addProps(set,
		round(theme.Prop{Name: "blast-furnace", Colour: mapFurnace, Model: blastFurnace(), Light: fireLight(v(1.5, 1.5, 0.5), 8)}, 5),
		solid(theme.Prop{Name: "hot-stoves", Colour: mapFurnace, Model: hotStoves(), Turns: bothWays}, 6, 2),
		round(theme.Prop{Name: "chimney", Colour: mapFurnace, Model: chimney()}, 2),
		round(theme.Prop{Name: "cooling-tower", Colour: mapBuilding, Model: coolingTower()}, 5),
		round(theme.Prop{Name: "gas-holder", Colour: green, Model: gasHolder()}, 5),
		round(theme.Prop{Name: "kiln", Colour: mapFurnace, Model: kiln(), Light: fireLight(v(0.8, 0.8, 0.3), 4.5)}, 3),
		solid(theme.Prop{Name: "coke-ovens", Colour: mapFurnace, Model: cokeOvens(), Turns: towardsCamera, Light: fireLight(v(0, 2, 0.6), 6)}, 7, 3),
		round(theme.Prop{Name: "converter", Colour: mapFurnace, Model: converter(), Loop: flicker, Light: fireLight(v(0, 0, 2.4), 6), Moving: func(phase float64) model.Model {
			return model.Group(flame(0.42, 0.9, phase), sparks(14, 1.1, phase).Move(0, 0, 0.2)).Move(0, 0, 2.3)
		}}, 3),
		round(theme.Prop{Name: "arc-furnace", Colour: mapFurnace, Model: arcFurnace(), Light: &theme.Light{At: v(0, 0, 1.4), Colour: 0x3070c0, Radius: 5}}, 3),
		theme.Prop{
			Name: "flare-stack", Model: model.Group(trestle(rusty(red, 0.2), 0.5, 2.6), model.Cylinder(steel, 0.1, 0, 3.6), fire(v(0.3, 0.3, 3.6), 3, 2)),
			Moving: func(phase float64) model.Model { return flame(0.26, 1, phase).Move(0, 0, 3.6) }, Loop: flicker,
			Stops: theme.Cars, Shapes: theme.Disc(0.35), Light: fireLight(v(0, 0, 3.8), 5),
		},
	)
}

func blastFurnace() model.Model {
	const top = 5.6
	shell := plated(rusty(0x84645c, 0.35), 0.45)
	hearth := brick.If(hot(0.85), func(p model.Point) bool {
		return p.Z < 0.62 && math.Abs(paint.Fract(math.Atan2(p.Y, p.X)*3/math.Pi+0.25)-0.5) < 0.17
	})
	uptake := model.Rod(rust, 0.15, v(0.55, 0, top-0.5), v(0.85, 0, top), v(0.85, 0, top+0.8), v(0, 0, top+1.4))
	tuyere := model.Rod(iron, 0.07, v(1.85, 0, 1.7), v(1.9, 0, 1.1), v(1.5, 0, 0.9))
	catcher := model.Lathe(plated(rusty(teal, 0.25), 0.4), 0, 0.5, 0.15, 0.5, 0.55, 1.2, 0.55, 2.4, 0.2, 2.9, 0, 2.9)
	return model.Group(
		model.Cylinder(concrete, 2.4, 0, 0.14), model.Cylinder(hearth, 1.55, 0.1, 1.2),
		model.Lathe(shell, 0, 1.2, 1.45, 1.2, 1.62, 2.2, 1.55, 2.8, 0.95, top-0.6, 0.6, top, 0, top),
		model.Torus(rust, 1.85, 0.2).Move(0, 0, 1.8), ring(10, tuyere), ring(4, uptake).Turn(20), gallery(1.5, 3), gallery(1.05, 4.6),
		model.Group(catcher, trestle(iron, 0.7, 1.3)).Move(1.35, -1.6, 0), model.Rod(rust, 0.19, v(0, 0, top+1.4), v(1.35, -1.6, 4.2), v(1.35, -1.6, 2.8)),
		truss(enamel(yellow), 6, 0, 0.4).Pitch(70).Move(-1.3, 0, 2.8).Turn(-55), bulb(warning, 0.08, 1).Move(0, 0, top+1.7),
		ring(3, fire(v(2.2, 0, 0.5), 4, 2.8)).Turn(-15), fire(v(1.7, 1.7, 0.6), 5, 3.4),
	)
}

func hotStoves() model.Model {
	const radius, shoulder = 0.88, 3.7
	stove := func(i int) model.Model {
		shell := plated(rusty(cycle(i, 0xb0b4b8, 0x9ca4ac), 0.22), 0.5)
		return model.Group(model.Cylinder(shell, radius, 0, shoulder), model.Sphere(rusty(0xb8bcc0, 0.2), radius).Move(0, 0, shoulder), gallery(radius-0.1, shoulder-0.5),
			block(hot(0.8), 0.3, 0.2, 0.25, 0.55).Move(0, radius-0.06, 0), fire(v(0.2, radius+0.5, 0.5), 2.5, 2.2))
	}
	return model.Group(block(concrete, 5.9, 1.9, 0, 0.15), along(3, 1.95, stove), model.Rod(rust, 0.17, v(-2.8, 0.85, 1.3), v(2.8, 0.85, 1.3), v(2.8, 0.85, 0)))
}

const chimneyHeight = 6.6

func chimney() model.Model {
	shaft := brick.If(matte(white).Striped(matte(red), v(0, 0, 1), 1), func(p model.Point) bool { return p.Z > chimneyHeight-2 })
	mouth := model.Lathe(rubber.If(hot(0.35), func(p model.Point) bool { return math.Hypot(p.X, p.Y) < 0.3 }), 0, 0, 0.42, 0, 0.46, 0.16, 0, 0.16)
	return model.Group(model.Cone(concrete, 0.9, 0.82, 0, 0.7), model.Cone(shaft, 0.68, 0.38, 0.7, chimneyHeight), mouth.Move(0, 0, chimneyHeight),
		bulb(warning, 0.06, 1).Move(0.36, 0.36, chimneyHeight-0.6), fire(v(1.1, 1.1, 0.8), 2, 3))
}

func coolingTower() model.Model {
	shell := matte(0xb0aaa8).With(func(p model.Point, s *model.Surface) {
		s.Color = s.Color.Scale(0.72 + 0.5*paint.Fractal(p.X*4, p.Y*4, p.Z*0.3, 2))
	})
	legs := ring(20, model.Rod(concrete, 0.04, v(2.3, -0.3, 0), v(2.2, 0, 0.5), v(2.3, 0.3, 0)))
	return model.Group(legs, model.Cylinder(model.Lamp(hex(0x40b0a0), 0.5), 2, 0, 0.45),
		model.Lathe(shell, 2.22, 0.5, 1.85, 1.5, 1.55, 2.5, 1.38, 3.5, 1.36, 4.2, 1.46, 4.9, 1.36, 4.9, 1.2, 3.6, 0, 3.6),
		ring(4, bulb(warning, 0.05, 0.6).Move(1.46, 0, 4.95)), fire(v(2.4, 2.4, 0.8), 2.5, 4))
}

func gasHolder() model.Model {
	const radius, frame = 2.1, 3.1
	column := model.Group(block(rusty(red, 0.2), 0.12, 0.12, 0, frame).Move(radius+0.2, 0, 0), model.Rod(iron, 0.02, v(radius+0.2, 0, 1.6), v(1.86, 1.35, frame)))
	hoop := func(z float64) model.Model { return model.Torus(rusty(red, 0.2), radius+0.2, 0.05).Move(0, 0, z) }
	return model.Group(
		model.Cylinder(plated(rusty(green, 0.22), 0.5), radius, 0, 2.2), model.Sphere(rusty(0x78a090, 0.25), radius).Stretch(1, 1, 0.16).Move(0, 0, 2.2),
		ring(10, column), hoop(1.6), hoop(frame), bulb(sodium, 0.06, 2.4).Move(1.85, 1.85, 1.1),
	)
}

// kiln is a beehive of brick, with a fire in each of its mouths.
func kiln() model.Model {
	mouth := func(m model.Material, width float64) model.Model {
		return model.Group(block(m, 0.5, width, 0, 0.35), model.Cylinder(m, width/2, -0.25, 0.25).AlongX().Move(0, 0, 0.35))
	}
	door := model.Group(mouth(bricks(0xc89870), 0.72).Move(1.12, 0, 0), mouth(hot(0.85), 0.46).Move(1.14, 0, 0), fire(v(1.8, 0, 0.35), 2.5, 1.6))
	return model.Group(
		model.Lathe(brick, 1.3, 0, 1.3, 0.75, 1.18, 1.1, 0.85, 1.42, 0.34, 1.6, 0.3, 1.95, 0, 1.95), model.Cylinder(hot(0.7), 0.2, 1.9, 1.97),
		model.Torus(iron, 1.31, 0.035).Move(0, 0, 0.82), ring(4, door),
	)
}

func cokeOvens() model.Model {
	oven := func(i int) model.Model {
		door := block(rust, 0.3, 0.1, 0.3, 1.65)
		if paint.Hash(i, 2, 9) < 0.45 {
			door = model.Group(block(hot(0.8), 0.28, 0.06, 0.3, 1.65), fire(v(0, 0.5, 0.9), 1.6, 1.5))
		}
		lid := model.Cylinder(hot(0.3+0.4*paint.Hash(i, 3, 9)), 0.1, 1.9, 1.94)
		return model.Group(door.Move(0, 1.3, 0), block(iron, 0.09, 0.2, 0, 2).Move(0.27, 1.32, 0), lid.Move(0, 0.6, 0), lid.Move(0, -0.1, 0), model.Rod(iron, 0.06, v(0, -0.9, 1.9), v(0, -0.9, 2.5)))
	}
	return model.Group(block(brick, 6.8, 2.6, 0, 1.9), along(12, 0.54, oven), model.Rod(rusty(teal, 0.3), 0.2, v(-3.3, -0.9, 2.55), v(3.3, -0.9, 2.55)),
		railing(enamel(yellow), v(-3.35, 1.25, 1.9), v(3.35, 1.25, 1.9), v(3.35, -1.25, 1.9)))
}

// converter is the vessel in which air is blown through iron.
func converter() model.Model {
	shell := plated(rusty(0x686068, 0.3), 0.4).Where(hot(0.4), func(p model.Point) float64 { return paint.Step(1.85, 2.4, p.Z) })
	stand := model.Group(model.Taper(enamel(yellow), v(-0.18, -0.6, 0), v(0.18, 0.6, 1.35), 0, 0.38, 0.02), model.Cylinder(iron, 0.3, -0.22, 0.22).AlongX().Move(0, 0, 1.25))
	return model.Group(
		model.Cylinder(hazard, 1.4, 0, 0.1), model.Lathe(shell, 0, 0.35, 0.6, 0.45, 0.9, 0.9, 0.9, 1.6, 0.48, 2.3, 0, 2.3), model.Cylinder(hot(1), 0.4, 2.25, 2.32),
		model.Torus(iron, 0.93, 0.11).Move(0, 0, 1.25), stand.Move(1.15, 0, 0).MirrorX().Turn(-45), fire(v(0.9, 0.9, 2.5), 3, 2.6),
	)
}

func arcFurnace() model.Model {
	arc := model.Group(model.Cylinder(model.Lamp(hex(arcBlue), 3), 0.15, 1.28, 1.42), model.Light(v(0.3, 0.3, 1.6), hex(arcBlue).Scale(1.5), 1.6))
	electrode := model.Group(model.Cylinder(rubber.Where(hot(0.6), func(p model.Point) float64 { return paint.Step(2, 1.4, p.Z) }), 0.1, 1.2, 2.7), arc).Move(0.36, 0, 0)
	cable := func(int) model.Model {
		return model.Rod(enamel(orange), 0.05, v(0, 0.3, 2.4), v(0, -1.1, 2.4), v(0, -1.2, 0.9))
	}
	return model.Group(
		model.Cylinder(rusty(blue, 0.2).Ribbed(v(0, 0, 1), 0.16, 0.02), 1.3, 0.15, 1), model.Cylinder(hazard, 1.38, 0, 0.2), model.Cylinder(hot(0.8), 1.24, 1, 1.06),
		model.Cone(rusty(0x807c80, 0.3), 1.3, 0.55, 1.06, 1.35), ring(3, electrode), along(3, 0.34, cable),
	)
}
