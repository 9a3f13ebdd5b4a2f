package scrapyard

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addBuildings(set *theme.Set) {
	set.Group = "Buildings"
	building := func(name string, sizeX, sizeY int, m model.Model) {
		set.Prop(theme.Prop{
			Name: name, Size: image.Pt(sizeX, sizeY), Colour: mapBuilding, Model: m,
			Stops: theme.Solid, Shapes: theme.Rect(float64(sizeX), float64(sizeY), 0.4),
		})
	}
	building("shed", 2, 3, shed())
	building("workshop", 5, 3, workshop())
	building("hangar", 4, 4, hangar())
	building("office", 3, 2, office())
	building("outhouse", 1, 1, outhouse())
	set.Prop(theme.Prop{Name: "oil-tank", Size: image.Pt(3, 3), Colour: mapBuilding, Model: oilTank(), Stops: theme.Solid, Shapes: theme.Disc(1.5)})
	set.Prop(theme.Prop{Name: "water-tower", Size: image.Pt(2, 2), Colour: mapBuilding, Model: waterTower(), Stops: theme.Cars, Shapes: theme.Rect(2, 2, 0.4)})
	set.Prop(theme.Prop{Name: "fuel-pumps", Size: image.Pt(2, 1), Colour: mapMachine, Model: fuelPumps(), Stops: theme.Cars, Shapes: theme.Rect(2, 0.7, 0.35)})
}

// gabled is a building whose ridge runs along X.
func gabled(walls model.Material, sizeX, sizeY, eaves, ridge float64, roof ...paint.Color) model.Model {
	x, y := sizeX/2, sizeY/2
	slope := model.Box(corrugated(alongX, roof...), v(-x-0.12, 0, 0), v(x+0.12, math.Hypot(y, ridge-eaves)+0.15, 0.04), 0)
	return model.Group(
		model.SymmetricHull(walls, 0.02, v(-x, y, 0), v(x, y, 0), v(-x, y, eaves), v(x, y, eaves), v(-x, 0, ridge), v(x, 0, ridge)),
		slope.Roll(-math.Atan2(ridge-eaves, y)*180/math.Pi).Move(0, 0, ridge).MirrorY(),
		box(rust, sizeX+0.26, 0.14, ridge, ridge+0.06),
	)
}

// opening is a framed door or window in a wall that faces +Y and passes through the origin.
func opening(filling model.Material, width, z0, z1 float64) model.Model {
	return model.Group(box(weathered(cream, 0.2), width+0.1, 0.05, max(0, z0-0.05), z1+0.05), box(filling, width, 0.07, z0, z1))
}

func shed() model.Model {
	return model.Group(
		gabled(cladding(teal, teal, zinc), 2.8, 1.8, 1, 1.4, zinc, rustColour, zinc).Turn(90),
		opening(hollow, 0.9, 0, 0.85).Move(0, 1.4, 0), opening(window, 0.6, 0.45, 0.75).Move(0.6, 0.9, 0).MirrorX().Turn(-90),
		tyre(rubber, 0.2).Pitch(-24).Move(0.5, 0.5, 1.22),
	)
}

func workshop() model.Model {
	board := lettered(weathered(cream, 0.1), red, "AUTO SALVAGE", v(0, 0, 1.68), 2.7, 0.3)
	return model.Group(
		gabled(cladding(red, red, rustColour), 4.8, 2.8, 1.35, 1.95, zinc, zinc, cream, rustColour),
		opening(hollow, 1.3, 0, 1.05).Move(-1.3, 1.4, 0), opening(weathered(zinc, 0.25).Ribbed(up, 0.1, 0.008), 1.3, 0, 1.05).Move(0.35, 1.4, 0),
		opening(window, 0.6, 0.55, 0.95).Move(1.75, 1.4, 0), opening(window, 0.7, 0.55, 0.95).Move(0.6, 2.4, 0).MirrorX().Turn(-90),
		box(board, 3, 0.06, 1.44, 1.92).Move(-0.3, 1.5, 0),
		model.Group(model.Cylinder(iron, 0.09, 1.5, 2.35), model.Cone(rust, 0.17, 0.02, 2.35, 2.47)).Move(1.8, 0.4, 0),
	)
}

func hangar() model.Model {
	const radius = 1.95
	door := cladding(olive).If(hollow, func(p model.Point) bool { return math.Abs(p.Y+0.2) < 0.7 && p.Z < 1.3 }).
		If(hazard, func(p model.Point) bool { return math.Abs(p.Y) < 1.2 && within(p.Z, 1.3, 1.44) })
	arch := model.Cylinder(corrugated(alongX, zinc, zinc, cream).If(door, facesX), radius, -1.9, 1.9).AlongX()
	hoops := model.Repeat(3, func(i int) model.Model { return model.Torus(rust, radius, 0.04).AlongX().Move(1.9*float64(i-1), 0, 0) })
	return model.Group(arch.Fixed(), hoops, model.Cylinder(iron, 0.15, 1.8, 2.15).Move(0.95, 0, 0).MirrorX())
}

func office() model.Model {
	walls := weathered(cream, 0.12).Ribbed(up, 0.14, 0.006).Grimy(sandColour, 0.3)
	awning := model.Matte(teal).Striped(model.Matte(cream), alongX, 0.4)
	board := lettered(weathered(mustard, 0.1), hex(0x302420), "CASH 4 CARS", v(0, 0, 1.42), 2, 0.26)
	return model.Group(
		box(walls, 2.85, 1.8, 0, 1.1), box(corrugated(alongX, zinc), 3, 1.95, 1.1, 1.17), box(board, 2.25, 0.05, 1.2, 1.64).Move(0, 0.6, 0),
		opening(weathered(red, 0.2), 0.42, 0, 0.82).Move(-0.85, 0.9, 0), opening(window, 1.2, 0.42, 0.8).Move(0.45, 0.9, 0),
		box(awning, 1.6, 0.4, 0, 0.02).Roll(-22).Move(0.45, 1.06, 0.92), box(chrome.Ribbed(up, 0.06, 0.006), 0.24, 0.5, 0.55, 0.9).Move(1.48, 0, 0),
	)
}

func outhouse() model.Model {
	planks := timber.Ribbed(v(1, 1, 0), 0.15, 0.004)
	return model.Group(box(planks, 0.7, 0.7, 0, 1.05), opening(weathered(teal, 0.3), 0.4, 0, 0.85).Move(0, 0.35, 0), box(corrugated(alongX, zinc), 0.9, 0.9, 0, 0.04).Roll(8).Move(0, 0, 1.08))
}

// ladder stands at the origin, with its rungs along Y.
func ladder(height float64) model.Model {
	const step = 0.16
	return model.Group(model.Cylinder(iron, 0.016, 0, height).Move(0, 0.12, 0).MirrorY(), model.Repeat(int(height/step), func(i int) model.Model {
		return model.Rod(iron, 0.012, v(0, -0.12, 0), v(0, 0.12, 0)).Move(0, 0, step*float64(i+1))
	}))
}

func oilTank() model.Model {
	skin := weathered(cream, 0.2).If(weathered(red, 0.25), func(p model.Point) bool { return within(p.Z, 1.1, 1.35) }).Grimy(hex(0x40302a), 0.3)
	return model.Group(
		model.Cylinder(concrete, 1.5, 0, 0.1), model.Cylinder(lettered(skin, hex(0x302824), "CRUDE", v(0, 0, 0.72), 1.5, 0.36), 1.4, 0, 1.55).Turn(-30),
		model.Cone(weathered(zinc, 0.3), 1.42, 0.2, 1.55, 1.8), model.Cylinder(rust, 0.22, 1.7, 1.88), model.Torus(rust, 1.41, 0.03).Move(0, 0, 1.55),
		ladder(1.75).Move(1.45, 0, 0),
	)
}

// lattice is a braced tower of four legs, which are base apart on the ground and top apart at its height.
func lattice(material model.Material, base, top, height float64, bays int) model.Model {
	corner := func(bay int, side float64) model.Vec {
		t := float64(bay) / float64(bays)
		half := paint.Lerp(base, top, t) / 2
		return v(half, half*side, height*t)
	}
	face := model.Group(model.Rod(material, 0.04, corner(0, 1), corner(bays, 1)), model.Repeat(bays, func(i int) model.Model {
		return model.Rod(material, 0.02, corner(i, 1), corner(i+1, -1), corner(i+1, 1))
	}))
	return model.Repeat(4, func(i int) model.Model { return face.Turn(90 * float64(i)) })
}

func waterTower() model.Model {
	skin := lettered(weathered(teal, 0.22), cream, "DRY GULCH", v(0, 0, 3.5), 1.6, 0.34)
	return model.Group(
		lattice(rust, 1.8, 1.3, 2.8, 3), model.Cylinder(timber, 1.15, 2.78, 2.86), model.Cylinder(skin, 1, 2.86, 4.1).Turn(-40),
		model.Torus(rust, 1, 0.025).Move(0, 0, 3.08), model.Torus(rust, 1, 0.025).Move(0, 0, 3.92),
		model.Cone(weathered(zinc, 0.4), 1.1, 0.04, 4.1, 4.6), model.Cylinder(iron, 0.08, 0, 2.8), ladder(2.9).Move(1, 0, 0),
	)
}

func fuelPumps() model.Model {
	pump := model.Group(
		box(weathered(red, 0.2), 0.34, 0.26, 0.1, 0.82), box(model.Matte(cream), 0.24, 0.28, 0.52, 0.72), model.Sphere(model.Glossy(cream), 0.11).Move(0, 0, 0.92),
		model.Rod(rubber, 0.018, v(0.17, 0, 0.7), v(0.28, 0, 0.3), v(0.2, 0.08, 0.5)),
	)
	return model.Group(box(concrete, 1.9, 0.62, 0, 0.1), pump.Move(-0.45, 0, 0), pump.Move(0.45, 0, 0))
}

func addSigns(set *theme.Set) {
	set.Group = "Signs and poles"
	set.Prop(theme.Prop{Name: "billboard", Size: image.Pt(4, 1), Colour: mapBuilding, Model: billboard(), Stops: theme.Cars, Shapes: theme.Rect(3.2, 0.3, 0.15)})
	pole := func(name string, m model.Model) {
		set.Prop(theme.Prop{Name: name, Colour: mapBuilding, Model: m, Stops: theme.Cars, Shapes: theme.Disc(0.12)})
	}
	notice := lettered(lettered(weathered(mustard, 0.15), hex(0x282020), "KEEP", v(0, 0, 0.98), 0.6, 0.17), hex(0x282020), "OUT", v(0, 0, 0.76), 0.5, 0.17)
	pole("warning-sign", model.Group(box(timber, 0.06, 0.06, 0, 1.1), box(notice, 0.76, 0.03, 0.6, 1.14).Move(0, 0.05, 0)).Pitch(5).Turn(-20))
	pole("telegraph-pole", model.Group(
		model.Cylinder(timber, 0.055, 0, 2.9), box(timber, 0.06, 1.1, 2.55, 2.63), model.Cylinder(chrome, 0.11, 1.95, 2.3).Move(0.15, 0, 0),
		model.Cylinder(model.Glossy(teal), 0.035, 2.63, 2.74).Move(0, 0.47, 0).MirrorY(),
	).Roll(2))
	lamp := model.Group(box(iron, 0.3, 0.14, 0, 0.24), box(model.Lamp(hex(0xffe2a8), 1.2), 0.24, 0.02, 0.03, 0.21).Move(0, 0.07, 0)).Roll(-15)
	pole("floodlight", model.Group(box(concrete, 0.3, 0.3, 0, 0.15), model.Cylinder(rust, 0.045, 0, 2.5), lamp.Move(0.18, 0.05, 2.4).MirrorX()).Turn(-30))
}

func billboard() model.Model {
	sunset := model.Material(func(p model.Point) model.Surface {
		if math.Hypot(p.X+1.25, p.Z-1.75) < 0.42 && (p.Z > 1.75 || paint.Fract(p.Z*8) < 0.6) {
			return model.Surface{Color: mustard}
		}
		return model.Surface{Color: teal.Scale(0.75)}
	})
	poster := lettered(lettered(sunset, cream, "LAST GAS", v(0.55, 0, 1.98), 2.3, 0.42), mustard, "256 MILES", v(0.55, 0, 1.48), 1.9, 0.26)
	return model.Group(
		box(poster.Mottled(cream.Scale(0.6), 4, 0.02), 3.8, 0.08, 1.15, 2.4), box(timber, 3.95, 0.06, 1.08, 2.47).Move(0, -0.04, 0),
		model.Group(box(timber, 0.12, 0.12, 0, 1.2), model.Rod(timber, 0.035, v(0, 0, 0.2), v(-1.1, 0, 1.1))).Move(1.45, -0.05, 0).MirrorX(),
	)
}
