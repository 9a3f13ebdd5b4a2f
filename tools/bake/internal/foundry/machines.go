package foundry

import (
	"image"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addMachines(set *theme.Set) {
	gantry := func(name string, span int, m model.Model) theme.Prop {
		leg := float64(span)/2 - 0.5
		return theme.Prop{Name: name, Size: image.Pt(span, 1), Model: m, Turns: bothWays, Stops: theme.Cars, Shapes: append(theme.Disc(0.4).Move(leg, 0), theme.Disc(0.4).Move(-leg, 0)...)}
	}
	addProps(set,
		solid(theme.Prop{Name: "press", Colour: green, Model: press(), Moving: pressRam, Loop: theme.Loop{Frames: 8, Period: 1600 * time.Millisecond}, Light: fireLight(v(0, 0, 0.7), 4)}, 3, 2),
		solid(theme.Prop{Name: "rolling-stand", Colour: blue, Model: rollingStand(), Turns: bothWays, Light: fireLight(v(0, 0, 0.6), 4.5)}, 5, 2),
		round(theme.Prop{Name: "ladle", Colour: mapFurnace, Model: model.Group(model.Cylinder(hazard, 0.9, 0, 0.1), ladle(0.75).Move(0, 0, 0.1)), Light: fireLight(v(0, 0, 1.3), 4)}, 2),
		solid(theme.Prop{Name: "pouring-ladle", Colour: mapFurnace, Model: pouringLadle(), Moving: pour, Loop: flicker, Light: fireLight(v(0, 0.7, 0.6), 5.5)}, 3, 3),
		solid(theme.Prop{Name: "welder", Colour: orange, Model: welder(), Moving: weld, Loop: flicker, Light: &theme.Light{At: v(0.5, 0, 0.6), Colour: 0x3878c8, Radius: 3.5}}, 2, 1),
		solid(theme.Prop{Name: "transformer", Colour: mapStock, Model: transformer(), Turns: bothWays}, 2, 1),
		solid(theme.Prop{Name: "forklift", Colour: yellow, Model: forklift(), Turns: []float64{0, 90, 180, 270}}, 2, 1),
		theme.Prop{Name: "stacker", Size: image.Pt(6, 1), Model: stacker(), Turns: bothWays, Stops: theme.Cars, Shapes: theme.Rect(5, 0.8, 0.3)},
		gantry("ladle-crane", 9, model.Group(portal(enamel(yellow), 8, 3.4), crab())),
		gantry("pipe-bridge", 13, pipeBridge()),
	)
}

// ladle stands on the origin, full to the brim.
func ladle(radius float64) model.Model {
	height := 1.5 * radius
	shell := plated(rusty(0x605860, 0.3), 0.3).Where(hot(0.35), func(p model.Point) float64 { return paint.Step(height-0.3, height+0.1, p.Z) })
	return model.Group(
		model.Lathe(shell, 0, 0, 0.78*radius, 0, radius, height, 0.85*radius, height, 0.8*radius, height-0.12, 0, height-0.12), model.Cylinder(hot(0.9), 0.83*radius, height-0.2, height-0.08),
		model.Torus(iron, 0.95*radius, 0.06).Move(0, 0, 0.6*height), model.Cylinder(steel, 0.1, -radius-0.14, radius+0.14).AlongX().Move(0, 0, 0.6*height), fire(v(0, 0, height+0.4), 2, 2*height),
	)
}

func pouringLadle() model.Model {
	stand := model.Taper(enamel(yellow), v(-0.12, -0.6, 0), v(0.12, 0.6, 1.7), 0, 0.45, 0.02).Move(0.98, -0.45, 0).MirrorX()
	mould := func(i int) model.Model {
		return model.Group(model.Taper(iron, v(-0.36, -0.36, 0), v(0.36, 0.36, 0.5), 0.05, 0.05, 0.02), block(hot(0.3+0.3*float64(i)), 0.48, 0.48, 0.45, 0.52))
	}
	return model.Group(block(hazard, 2.8, 2.8, 0, 0.08), stand, ladle(0.75).Move(0, 0, -0.68).Roll(-42).Move(0, -0.45, 1.6), along(3, 0.85, mould).Move(0, 0.8, 0), fire(v(0.4, 1.2, 1), 3, 2.6))
}

func pour(phase float64) model.Model {
	stream := model.Rod(model.Lamp(hex(0xffc850), 3), 0.055+0.012*swing(2*phase), v(0, 0.3, 1.52), v(0, 0.55, 1.35), v(0, 0.72, 0.95), v(0, 0.8, 0.5))
	return model.Group(stream.Shadowless(), sparks(12, 0.8, phase).Move(0, 0.8, 0.55))
}

func press() model.Model {
	body := rusty(green, 0.15)
	return model.Group(
		block(hazard, 2.9, 1.9, 0, 0.15), block(iron, 1.5, 1.2, 0.15, 0.5), block(hot(0.75), 0.9, 0.6, 0.5, 0.62), block(body, 0.5, 1.3, 0.15, 2.3).Move(1.1, 0, 0).MirrorX(),
		block(body, 2.8, 1.4, 2.1, 2.8), model.Cylinder(steel, 0.35, 2.8, 3.2), model.Torus(enamel(red), 0.42, 0.07).AlongY().Move(-0.8, 0.78, 2.45),
		bulb(warning, 0.06, 0.8).Move(1, 0.72, 2.5), fire(v(0, 0.8, 0.8), 2.5, 2),
	)
}

// pressRam rises slowly and drops at once.
func pressRam(phase float64) model.Model {
	z := 0.62 + 0.95*paint.Step(0.1, 0.9, phase)
	ram := model.Group(block(hazard, 1.5, 1.05, z, z+0.4), model.Cylinder(steel, 0.2, z+0.4, 2.2))
	if phase < 0.3 {
		return model.Group(ram, sparks(10, 1.1, phase).Move(0, 0.3, 0.7))
	}
	return ram
}

func rollingStand() model.Model {
	roller := func(radius, z float64) model.Model {
		return model.Cylinder(steel, radius, -0.55, 0.55).AlongY().Move(0, 0, z)
	}
	housing := model.Group(block(rusty(blue, 0.15), 0.95, 0.3, 0, 1.75), model.Cylinder(enamel(yellow), 0.18, 1.75, 2)).Move(0, 0.72, 0).MirrorY()
	slab := func(p model.Point) model.Surface { return hot(0.72 - 0.09*p.X)(p) }
	return model.Group(
		block(iron, 4.9, 0.12, 0, 0.4).Move(0, 0.62, 0).MirrorY(), along(12, 0.4, func(int) model.Model { return roller(0.11, 0.32) }), housing, roller(0.26, 0.85), roller(0.34, 1.42),
		block(slab, 4.3, 0.75, 0.44, 0.56), along(2, 2.6, func(int) model.Model { return fire(v(0, 0.3, 1), 2, 2) }),
	)
}

func welder() model.Model {
	arm := model.Rod(enamel(orange), 0.09, v(-0.55, 0, 0.3), v(-0.7, 0, 1), v(0.15, 0, 1.25), v(0.45, 0, 0.8))
	return model.Group(model.Cylinder(iron, 0.3, 0, 0.3).Move(-0.55, 0, 0), arm, beam(rust, 0.9, 0.4, 0.3).Turn(90).Move(0.5, 0, 0.25), block(concrete, 0.6, 0.7, 0, 0.25).Move(0.5, 0, 0))
}

func weld(phase float64) model.Model {
	return model.Group(bulb(arcBlue, 0.06+0.03*swing(2*phase), 1.3).Move(0, 0.05, 0.05), sparks(9, 0.6, phase)).Move(0.5, 0, 0.6)
}

func transformer() model.Model {
	insulator := func(int) model.Model {
		return model.Cone(enamel(0xa06040).Ribbed(v(0, 0, 1), 0.08, 0.02), 0.08, 0.04, 0.95, 1.4)
	}
	return model.Group(block(concrete, 1.9, 0.9, 0, 0.12), block(enamel(0x788c88).Ribbed(v(1, 1, 0), 0.12, 0.02), 1.5, 0.7, 0.12, 0.95), along(3, 0.45, insulator),
		block(matte(yellow), 0.3, 0.76, 0.45, 0.72))
}

func forklift() model.Model {
	wheels := along(2, 0.62, func(int) model.Model { return model.Cylinder(rubber, 0.17, -0.4, 0.4).AlongY().Move(0, 0, 0.17) })
	cab := model.Group(ring(4, model.Cylinder(iron, 0.02, 0.5, 1).Move(0.26, 0.26, 0)), block(iron, 0.6, 0.6, 1, 1.04), bulb(sodium, 0.045, 0.8).Move(0, 0, 1.1))
	return model.Group(model.Group(block(enamel(yellow), 1.05, 0.66, 0.12, 0.52), wheels, cab).Move(-0.38, 0, 0),
		block(iron, 0.07, 0.07, 0.05, 1.3).Move(0.2, 0.2, 0).MirrorY(), coil(0.3).Turn(90).Move(0.58, 0, 0.12))
}

// stacker is a belt that climbs, and drops ore from its top.
func stacker() model.Model {
	boom := model.Group(truss(enamel(teal), 6, 0, 0.36).Move(0, 0.28, 0).MirrorY(), block(rubber, 6, 0.5, 0.3, 0.38), block(matte(0xa05c44).Bumpy(9, 0.05), 5.8, 0.3, 0.38, 0.45))
	return model.Group(boom.Pitch(22).Move(0, 0, 1.25), trestle(iron, 0.6, 1.9).Move(1.7, 0, 0), block(hazard, 0.9, 0.85, 0, 0.6).Move(-2.4, 0, 0), bulb(sodium, 0.06, 1.6).Move(2.7, 0, 2.95))
}

// portal is two towers a span apart, with girders between their tops.
func portal(m model.Material, span, height float64) model.Model {
	tower := model.Group(trestle(m, 0.55, height), block(hazard, 0.75, 0.75, 0, 0.4))
	return model.Group(tower.Move(span/2, 0, 0).MirrorX(), truss(m, span+0.6, height-0.5, height).Move(0, 0.28, 0).MirrorY())
}

// crab is the part of a crane that runs along it, with a ladle on its hooks.
func crab() model.Model {
	ropes := model.Rod(iron, 0.025, v(0.2, 0, 3.4), v(0.62, 0, 1.95)).MirrorX()
	return model.Group(block(enamel(red), 1, 0.8, 3.4, 3.8), ropes, ladle(0.5).Move(0, 0, 1.5), bulb(warning, 0.05, 0.6).Move(0, 0, 3.9)).Move(1.2, 0, 0)
}

func pipeBridge() model.Model {
	const span, height = 12, 3
	pipe := func(m model.Material, radius, y float64) model.Model {
		return model.Rod(m, radius, v(-span/2, y, 0.4), v(-span/2, y, height+radius), v(span/2, y, height+radius), v(span/2, y, 0.4))
	}
	lamps := along(5, 2, func(int) model.Model { return bulb(sodium, 0.07, 1.2).Move(0, 0.36, height-0.6) })
	return model.Group(portal(rusty(red, 0.2), span, height), pipe(rusty(teal, 0.2), 0.17, -0.1), pipe(enamel(yellow), 0.08, 0.2), lamps)
}
