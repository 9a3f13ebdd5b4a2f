package harbour

import (
	"image"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// The distances between the legs of the gantries that cars drive under.
const yardSpan, raceSpan = 8, 12

func addMachines(set *theme.Set) {
	legs := func(span float64, foot theme.Shapes) theme.Shapes {
		return append(foot.Move(-span/2, 0), foot.Move(span/2, 0)...)
	}
	addProps(set,
		solid(theme.Prop{Name: "quay-crane", Colour: orange, Model: quayCrane(), Light: &theme.Light{At: v(0, 1.5, 0), Colour: amber, Radius: 5}}, 3, 3),
		theme.Prop{
			Name: "yard-gantry", Size: image.Pt(yardSpan+1, 1), Model: yardGantry(), Turns: towardsCamera,
			Stops: theme.Cars | theme.Bullets, Shapes: legs(yardSpan, theme.Rect(0.6, 1.9, 0.3)), Light: &theme.Light{Colour: amber, Radius: 5},
		},
		theme.Prop{
			Name: "start-gantry", Size: image.Pt(raceSpan+1, 1), Model: startGantry(), Turns: towardsCamera,
			Stops: theme.Cars, Shapes: legs(raceSpan, theme.Disc(0.35)), Light: &theme.Light{Colour: 0xa08050, Radius: 7},
		},
		solid(theme.Prop{Name: "tank-wagon", Colour: mapCargo, Model: tankWagon(), Turns: towardsCamera}, 3, 1),
		theme.Prop{
			Name: "snowplough", Size: image.Pt(2, 1), Colour: orange, Model: snowplough(), Turns: bothWays,
			Stops: theme.Solid, Shapes: theme.Rect(2, 1, 0.3), Light: &theme.Light{At: v(2, 0, 0), Colour: 0xd0a050, Radius: 2.2},
			Loop:   theme.Loop{Frames: 2, Period: 800 * time.Millisecond},
			Moving: func(phase float64) model.Model { return bulb(amber, 0.07-0.06*phase, 1.2-2*phase).Move(0.3, 0, 1.02) },
		},
	)
}

// truss is a lattice girder along X, from x0 to x1, whose underside is at height 0.
func truss(m model.Material, x0, x1, width, depth float64) model.Model {
	bays := int((x1 - x0) / depth)
	zigzag := make([]model.Vec, bays+1)
	for i := range zigzag {
		zigzag[i] = v(x0+(x1-x0)*float64(i)/float64(bays), 0, depth*float64(i%2))
	}
	chord := block(m, x1-x0, 0.1, -0.05, 0.05).Move((x0+x1)/2, 0, 0)
	return model.Group(model.Rod(m, 0.03, zigzag...), snowed(chord, 0.4), snowed(chord, 0.8).Move(0, 0, depth)).Move(0, width/2, 0).MirrorY()
}

// bogie is a crane's foot, which runs along Y.
func bogie(length float64) model.Model {
	wheel := model.Cylinder(rubber, 0.18, -0.2, 0.2).AlongX().Move(0, length/2-0.25, 0.18)
	return model.Group(wheel.MirrorY(), snowed(block(hazard, 0.5, length, 0.25, 0.5), 0.6))
}

// quayCrane reaches out over a ship that lies towards −Y.
func quayCrane() model.Model {
	const boom, peak = 4.3, 6.3
	coat := enamel(red)
	frame := model.Group(
		block(coat, 0.24, 0.24, 0.4, boom).Move(1.2, 0, 0).MirrorX(), snowed(block(coat, 2.6, 0.2, 1.9, 2.15), 0.8), snowed(block(coat, 2.6, 0.24, boom-0.25, boom), 0.8),
		model.Rod(coat, 0.06, v(-1.2, 0, 2.1), v(0, 0, boom-0.2), v(1.2, 0, 2.1)),
	).Move(0, 1.2, 0)
	stays := model.Group(
		model.Rod(coat, 0.08, v(1.2, 1.2, boom), v(1.2, 0.3, peak), v(-1.2, 0.3, boom)), model.Rod(steel, 0.022, v(6, 0.3, boom+0.5), v(1.2, 0.3, peak), v(-2.6, 0.3, boom+0.5)),
	)
	return model.Group(
		model.Group(frame, bogie(3).Turn(90).Move(0, 1.2, 0), stays).MirrorY(), snowed(block(coat, 0.2, 2.6, 1.9, 2.15), 0.8).Move(1.2, 0, 0).MirrorX(),
		truss(enamel(white), -2.8, 6.4, 0.6, 0.5).Move(0, 0, boom), deckhouse(1.6, 1.3, boom+0.1, boom+0.9).Move(-1.6, 0, 0), deckhouse(0.7, 0.7, boom-0.7, boom-0.1).Move(2.2, 0, 0),
		bulb(flareRed, 0.08, 1).Move(1.2, 0, peak+0.12), bulb(flareRed, 0.07, 1).Move(6.4, 0, boom+0.6),
		bulb(amber, 0.08, 3).Move(-1.5, 0.8, 1.8).MirrorY(), bulb(candle, 0.08, 2.5).Move(0, 1.5, boom-0.35),
	).Turn(-90)
}

func yardGantry() model.Model {
	const beam = 2.9
	coat := enamel(yellow)
	leg := model.Group(bogie(1.9), model.Rod(coat, 0.1, v(0, 0.75, 0.45), v(0, 0.2, beam)).MirrorY(), block(coat, 0.12, 1, 1.6, 1.72), bulb(amber, 0.06, 2).Move(-0.25, 0.3, 2.3))
	girder := block(lettering(coat, rubber, "PORT KELVIN", -1.3, beam+0.22, 3, 0.26), yardSpan+0.6, 0.55, beam, beam+0.44)
	hoist := model.Group(deckhouse(0.7, 0.7, beam-0.6, beam-0.05), model.Cylinder(iron, 0.014, 2, beam).Move(0.8, 0, 0), model.Sphere(hazard, 0.12).Move(0.8, 0, 2))
	return model.Group(leg.Move(yardSpan/2, 0, 0).MirrorX(), girder, blanket(yardSpan+0.6, 0.55, beam+0.44, 1), icicles(yardSpan, beam).Move(0, 0.27, 0), hoist.Move(1.6, 0, 0),
		along(3, 2.6, func(int) model.Model { return model.Light(v(0, 0.9, beam), hex(amber).Scale(1.2), 2) }))
}

func startGantry() model.Model {
	const beam = 2.4
	tower := truss(enamel(red), 0, beam+0.5, 0.4, 0.4).Pitch(90).Move(raceSpan/2+0.2, 0, 0)
	board := block(lettering(matte(navy), model.Lamp(hex(iceBlue), 2), "ICE RING", 0, beam+0.3, 3.6, 0.55), 4.4, 0.6, beam-0.15, beam+0.75)
	return model.Group(
		model.Group(tower, festoon(v(2.2, 0.3, beam), v(raceSpan/2, 0.3, beam), 0.3), bulb(amber, 0.08, 2.5).Move(raceSpan/2, 0.3, beam+0.65)).MirrorX(),
		truss(enamel(white), -raceSpan/2, raceSpan/2, 0.4, 0.5).Move(0, 0, beam), board, blanket(4.4, 0.6, beam+0.75, 2),
	)
}

// wheels returns two axles, reach from the middle.
func wheels(radius, reach float64) model.Model {
	return model.Cylinder(rubber, radius, 0.28, 0.46).AlongY().Move(reach, 0, radius).MirrorX().MirrorY()
}

func tankWagon() model.Model {
	shell := lettering(enamel(white), matte(red), "DIESEL", 0, 0.85, 1.5, 0.26)
	tank := model.Lathe(shell, 0, -1.42, 0.3, -1.36, 0.43, -1.2, 0.43, 1.2, 0.3, 1.36, 0, 1.42).AlongX().Move(0, 0, 0.78).Fixed()
	return model.Group(wheels(0.16, 1.1), wheels(0.16, 0.72), snowed(model.Group(tank, block(iron, 2.95, 0.8, 0.28, 0.38), model.Cylinder(iron, 0.17, 1, 1.3)), 0.65))
}

func snowplough() model.Model {
	blade := block(hazard, 0.06, 1.05, 0, 0.4).Pitch(-12).Turn(12).Move(0.88, 0, 0)
	cab := enamel(orange).If(darkPane, func(p model.Point) bool { return p.Z > 0.62 && p.Z < 0.86 })
	return model.Group(
		wheels(0.2, 0.5).Move(-0.1, 0, 0), blade, snowed(model.Taper(cab, v(0, -0.4, 0.2), v(0.7, 0.4, 0.95), 0.06, 0.04, 0.04), 0.8),
		block(enamel(orange), 0.9, 0.84, 0.3, 0.7).Move(-0.5, 0, 0), blanket(0.9, 0.84, 0.7, 1).Move(-0.5, 0, 0), bulb(candle, 0.05, 0.6).Move(0.72, 0.28, 0.52).MirrorY(),
	)
}
