package city

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Parked cars are plain and dull, so that nobody takes one for a player.
func addVehicles(set *theme.Set) {
	car := func(name string, m model.Model) theme.Prop {
		return theme.Prop{Name: name, Colour: grey, Model: m, Stops: theme.Cars | theme.Bullets, Shapes: theme.Rect(1.4, 0.66, 0.28), Turns: bothWays}
	}
	police := car("police-car", saloon(gloss(navy).If(gloss(white), func(p model.Point) bool { return math.Abs(p.X+0.05) < 0.3 })))
	police.Moving, police.Loop = beacons, theme.Loop{Frames: 2, Period: 600 * time.Millisecond}
	for _, p := range []theme.Prop{
		car("car-grey", saloon(gloss(0xa8b0b4))),
		car("car-maroon", saloon(gloss(0x84484c))),
		car("car-blue", saloon(gloss(0x587490))),
		car("taxi", model.Group(saloon(gloss(0xdcb448)), block(matte(white), 0.08, 0.2, 0.52, 0.58).Move(-0.1, 0, 0))),
		police,
		{Name: "bus", Size: image.Pt(4, 1), Colour: red, Model: coach(3.7, 0.98, teal, "CITY LINE"), Stops: theme.Solid, Shapes: theme.Rect(3.8, 1, 0.25), Turns: towardsCamera},
		{Name: "ice-cream-van", Size: image.Pt(2, 1), Colour: pink, Model: iceCreamVan(), Stops: theme.Solid, Shapes: theme.Rect(1.9, 0.9, 0.25), Turns: towardsCamera},
	} {
		set.Prop(p)
	}
}

// wheels returns two axles, reach before and behind the origin.
func wheels(reach, halfWidth, radius float64) model.Model {
	wheel := model.Group(model.Cylinder(rubber, radius, -0.12, 0), model.Cylinder(steel, radius*0.55, -0.02, 0.008))
	return wheel.AlongY().Move(reach, halfWidth, radius).MirrorX().MirrorY()
}

func headlights(x, y, z float64) model.Model {
	return box(gloss(0xfff4d0), x-0.03, y-0.06, z, x+0.008, y+0.06, z+0.06).MirrorY()
}

func saloon(body model.Material) model.Model {
	return model.Group(
		model.Extrude(body, -0.31, 0.31, 0.04, -0.69, 0.09, 0.69, 0.09, 0.69, 0.27, 0.3, 0.33, -0.69, 0.33),
		model.Taper(pane, v(-0.5, -0.28, 0.31), v(0.32, 0.28, 0.5), 0.16, 0.05, 0.015), box(body, -0.36, -0.24, 0.49, 0.18, 0.24, 0.525),
		model.Taper(body, v(-0.12, -0.29, 0.31), v(-0.07, 0.29, 0.5), 0, 0.05, 0.004),
		block(iron, 1.42, 0.56, 0.09, 0.15), wheels(0.42, 0.325, 0.125), headlights(0.69, 0.19, 0.18),
	)
}

func beacons(phase float64) model.Model {
	lamp := func(rgb uint32, lit bool) model.Model {
		if lit {
			return block(model.Lamp(paint.Hex(rgb), 4), 0.1, 0.18, 0.52, 0.59)
		}
		return block(gloss(rgb), 0.1, 0.18, 0.52, 0.59)
	}
	return model.Group(lamp(0xe02820, phase < 0.5).Move(-0.08, 0.1, 0), lamp(0x2860f0, phase >= 0.5).Move(-0.08, -0.1, 0))
}

// coach is a box on wheels, with a band of windows over a lettered side.
func coach(length, width float64, colour uint32, name string) model.Model {
	const top = 1.0
	lettered := gloss(colour).Printed(matte(white), paint.Text(name), v(0, 0, 0.36), v(length*0.4, 0, 0), v(0, 0, -0.15))
	skin := gloss(white).If(lettered, func(p model.Point) bool { return p.Z < 0.52 }).If(pane, func(p model.Point) bool {
		return p.Z > 0.56 && p.Z < 0.86 && (math.Abs(p.Normal.X) > 0.9 || math.Abs(p.Normal.Y) > 0.9 && paint.Fract(p.X*2) > 0.12)
	})
	return model.Group(
		model.Box(skin, v(-length/2, -width/2, 0.12), v(length/2, width/2, top), 0.06), block(iron, length+0.05, width-0.08, 0.1, 0.19),
		copies(int(length), length*0.85, block(matte(0xc8ccce), 0.45, 0.42, top, top+0.05)), wheels(length*0.32, width/2+0.01, 0.17), headlights(length/2, width*0.3, 0.26),
	)
}

func iceCreamVan() model.Model {
	cornet := model.Group(model.Cone(matte(0xd8a058), 0.03, 0.13, 1, 1.32), model.Blob(matte(pink), 0.15, 0.3, 1).Move(0, 0, 1.38))
	return model.Group(coach(1.85, 0.86, pink, "ICES"), cornet)
}
