package scrapyard

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addMachines(set *theme.Set) {
	set.Group, set.Page = "Machines", "machines"
	defer func() { set.Page = "" }()
	set.Prop(theme.Prop{
		Name: "magnet-crane", Size: image.Pt(3, 2), Colour: mapMachine, Model: crane(), Stops: theme.Solid, Shapes: theme.Rect(2.8, 2, 0.5),
	})
	set.Prop(theme.Prop{
		Name: "crusher", Size: image.Pt(3, 2), Colour: mapMachine, Model: crusher(), Stops: theme.Solid, Shapes: theme.Rect(3, 2, 0.4),
		Moving: crusherRam, Loop: theme.Loop{Frames: 8, Period: 1600 * time.Millisecond},
	})
	set.Prop(theme.Prop{
		Name: "pumpjack", Size: image.Pt(3, 1), Colour: mapMachine, Model: pumpjack(), Stops: theme.Cars | theme.Bullets, Shapes: theme.Rect(3, 1, 0.35),
		Moving: pumpjackBeam, Loop: theme.Loop{Frames: 12, Period: 1800 * time.Millisecond},
	})
	set.Prop(theme.Prop{
		Name: "windmill", Colour: mapMachine, Model: windmill(), Stops: theme.Cars, Shapes: theme.Rect(1, 1, 0.3),
		Moving: windmillRotor, Loop: theme.Loop{Frames: 4, Period: 320 * time.Millisecond},
	})
	set.Prop(theme.Prop{
		Name: "burning-drum", Colour: mapMachine, Model: drum(rust.Mottled(hex(0x282020), 5, 0.5)).Scale(1.15), Stops: theme.Cars, Shapes: theme.Disc(0.22),
		Moving: flames, Loop: theme.Loop{Frames: 8, Period: 640 * time.Millisecond},
		Light: &theme.Light{At: v(0, 0, 0.7), Colour: 0xb05818, Radius: 1.8},
	})
	set.Prop(theme.Prop{Name: "bulldozer", Size: image.Pt(2, 2), Colour: mapMachine, Model: bulldozer(), Stops: theme.Solid, Shapes: theme.Rect(2.2, 1.5, 0.4)})
	set.Prop(theme.Prop{Name: "generator", Colour: mapMachine, Model: generator(), Stops: theme.Cars, Shapes: theme.Rect(1, 0.7, 0.25)})
}

var plantYellow = weathered(hex(0xe0a82c), 0.16)

// crawlers is a pair of tracks along X.
func crawlers(length, width float64) model.Model {
	end := length / 2
	belt := model.Extrude(iron.Ribbed(alongX, 0.13, 0.015), -0.2, 0.2, 0.02,
		0.2-end, 0, end-0.2, 0, end, 0.14, end, 0.3, end-0.2, 0.44, 0.2-end, 0.44, -end, 0.3, -end, 0.14)
	rollers := model.Repeat(5, func(i int) model.Model {
		return model.Cylinder(rust, 0.14, 0, 0.22).AlongY().Move((end-0.28)*float64(i-2)/2, 0, 0.22)
	})
	return dusty(model.Group(belt, rollers).Move(0, width/2-0.2, 0).MirrorY())
}

// cab is a driver's glass box that stands on the origin.
func cab() model.Model {
	return box(plantYellow.If(window, func(p model.Point) bool {
		return within(p.Z, 0.25, 0.62) && min(math.Abs(p.X), math.Abs(p.Y)) < 0.27
	}), 0.68, 0.68, 0, 0.72)
}

func crane() model.Model {
	const boomLength, boomPitch = 4.6, 52
	foot := v(0.6, -0.2, 0.9)
	tip := foot.Add(v(math.Cos(boomPitch*math.Pi/180), 0, math.Sin(boomPitch*math.Pi/180)).Scale(boomLength))
	load := model.Group(
		model.Lathe(hazard, 0, 0, 0.45, 0, 0.45, 0.16), model.Lathe(iron, 0.45, 0.16, 0.15, 0.3, 0, 0.42),
		saloon(weathered(teal, 0.35)).Pitch(-6).Turn(35).Move(0, 0, -0.52),
	)
	const loadHeight = 2.5
	return model.Group(crawlers(2.7, 1.9), model.Group(
		model.Cylinder(iron, 0.6, 0.2, 0.6), box(lettered(plantYellow, hex(0x302420), "MAGNA", v(-0.35, 0, 0.98), 1, 0.22), 1.9, 1.4, 0.56, 1.3).Move(-0.2, 0, 0),
		box(hazard, 0.4, 1.44, 0.54, 1.15).Move(-1.25, 0, 0), cab().Move(0.68, 0.45, 0.9), model.Cylinder(iron, 0.05, 1.3, 1.8).Move(-0.8, 0.4, 0),
		lattice(plantYellow, 0.5, 0.2, boomLength, 9).Pitch(boomPitch-90).Move(foot.X, foot.Y, foot.Z),
		model.Rod(iron, 0.035, v(-0.2, foot.Y, 1.3), v(-0.7, foot.Y, 2.3), v(-1, foot.Y, 1.3)),
		model.Rod(hollow, 0.016, v(-0.7, foot.Y, 2.3), tip, v(tip.X, tip.Y, loadHeight)), load.Move(tip.X, tip.Y, loadHeight),
	))
}

func crusher() model.Model {
	steel := weathered(teal, 0.25)
	return model.Group(
		box(hazard, 2.9, 1.9, 0, 0.22), box(iron, 2.7, 1.7, 0.2, 0.3), box(steel.Ribbed(alongY, 0.4, 0.02), 0.36, 1.3, 0.3, 1.6).Move(1.15, 0, 0).MirrorX(),
		box(lettered(steel, cream, "CRUSH-O-MAT", v(0, 0, 1.7), 2.2, 0.22), 2.75, 0.7, 1.52, 1.88),
		model.Cylinder(weathered(red, 0.2), 0.17, 1.85, 2.15).Move(0.55, 0, 0).MirrorX(),
		model.Rod(rubber, 0.03, v(-0.55, 0, 2.12), v(0, 0, 2), v(0.55, 0, 2.12), v(1.2, 0.1, 2), v(1.42, 0.2, 1.5), v(1.4, 0.3, 0.3)),
	)
}

func crusherRam(phase float64) model.Model {
	gap := 0.62 + 0.3*wave(phase)
	return model.Group(
		saloon(weathered(red, 0.25)).Scale(1.1).Stretch(1, 1, min(1, gap/0.6)).Move(0, 0.3, 0.3),
		box(hazard, 1.9, 1.1, 0, 0.18).Move(0, 0, 0.3+gap), model.Cylinder(chrome, 0.09, 0.4+gap, 1.6).Move(0.55, 0, 0).MirrorX(),
	)
}

const beamHeight = 1.45

func pumpjack() model.Model {
	return model.Group(
		box(concrete, 2.9, 0.9, 0, 0.1), lattice(iron, 0.7, 0.16, beamHeight, 2), box(weathered(teal, 0.3), 0.5, 0.36, 0.1, 0.62).Move(-0.9, 0, 0),
		model.Cylinder(rust, 0.08, 0, 0.45).Move(1.3, 0, 0), model.Rod(rust, 0.04, v(1.3, 0, 0.3), v(1.3, 0.35, 0.3), v(1.3, 0.35, 0)),
	)
}

func pumpjackBeam(phase float64) model.Model {
	const throw, arm = 0.26, 0.9
	lift, painted := throw*wave(phase), weathered(red, 0.2)
	head := model.Extrude(plantYellow, -0.1, 0.1, 0.02, 0.95, 0.2, 1.2, 0.36, 1.3, 0.1, 1.3, -0.15, 1.2, -0.45)
	crank := model.Extrude(painted, 0.2, 0.28, 0.02, -0.08, -0.07, 0.36, -0.22, 0.42, 0, 0.36, 0.22, -0.08, 0.07).Pitch(360 * phase)
	return model.Group(
		model.Group(box(painted, 2.1, 0.13, -0.06, 0.12), head).Pitch(-math.Asin(lift/arm)*180/math.Pi).Move(0, 0, beamHeight),
		crank.Move(-arm, 0, 0.52).MirrorY(), model.Cylinder(chrome, 0.016, 0.4, beamHeight-lift).Move(1.29, 0, 0),
		model.Rod(iron, 0.025, v(-arm+throw*wave(phase+0.25), 0.31, 0.52+lift), v(-arm, 0.1, beamHeight+lift)).MirrorY(),
	)
}

const hubHeight = 3.2

func windmill() model.Model {
	vane := model.Extrude(weathered(red, 0.2), -0.01, 0.01, 0, -0.5, 0.06, -1.1, 0.26, -1, 0, -1.1, -0.26, -0.5, -0.06)
	return model.Group(
		lattice(weathered(zinc, 0.4), 0.9, 0.14, hubHeight-0.1, 5), box(timber, 0.5, 0.5, 2.35, 2.4),
		model.Group(vane, model.Rod(iron, 0.03, v(-0.6, 0, 0), v(0.3, 0, 0))).Turn(80).Move(0, 0, hubHeight),
	)
}

// windmillRotor turns by one blade in a loop.
func windmillRotor(phase float64) model.Model {
	const blades = 12
	blade := model.Prism(model.Glossy(cream), 0, 0.012, 0, 0.2, -0.035, 0.7, -0.11, 0.7, 0.11, 0.2, 0.035).Roll(22)
	return model.Group(model.Torus(iron, 0.5, 0.012), model.Sphere(model.Matte(red), 0.1), model.Repeat(blades, func(i int) model.Model {
		return blade.Turn(360 * (float64(i) + phase) / blades)
	})).AlongX().Move(0.32, 0, 0).Turn(80).Move(0, 0, hubHeight)
}

// flames are tongues that rise, redden and shrink, each at its own point of the loop.
func flames(phase float64) model.Model {
	const tongues = 9
	return model.Repeat(tongues, func(i int) model.Model {
		age := paint.Fract(phase + float64(i)/tongues)
		fire := model.Lamp(paint.Ramp(age, hex(0xffd860), hex(0xff9420), hex(0xe04810)), 1.7-0.5*age)
		return model.Lathe(fire, 0, -0.08, 0.09, 0, 0.06, 0.12, 0, 0.3).Scale(1.1-0.85*age).Move(0.1*(1-0.6*age), 0, 0.52+0.5*age*age).Turn(160 * float64(i))
	}).Shadowless()
}

func bulldozer() model.Model {
	blade := model.Extrude(weathered(zinc, 0.5), -0.75, 0.75, 0.015, 1.15, 0, 1.02, 0.2, 1.02, 0.42, 1.1, 0.62, 0.92, 0.55, 0.9, 0.05)
	return model.Group(
		crawlers(1.8, 1.35).Move(-0.15, 0, 0), box(plantYellow, 1.6, 0.66, 0.25, 0.8).Move(-0.1, 0, 0), cab().Move(-0.5, 0, 0.66), blade,
		model.Cylinder(iron, 0.04, 0.8, 1.25).Move(0.35, 0.15, 0), model.Rod(plantYellow, 0.05, v(0, 0.7, 0.3), v(0.95, 0.6, 0.3)).MirrorY(),
	)
}

func generator() model.Model {
	return model.Group(
		box(iron, 0.96, 0.62, 0, 0.08), box(weathered(olive, 0.2), 0.86, 0.54, 0.08, 0.55), box(iron.Ribbed(up, 0.07, 0.01), 0.4, 0.56, 0.18, 0.45).Move(-0.12, 0, 0),
		model.Cylinder(rust, 0.04, 0.5, 0.8).Move(0.28, -0.1, 0),
	)
}
