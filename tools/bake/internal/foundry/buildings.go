package foundry

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addBuildings(set *theme.Set) {
	building := func(name string, m model.Model, sizeX, sizeY int) theme.Prop {
		spill := &theme.Light{At: v(0, float64(sizeY)/2+0.6, 0), Colour: 0xb86018, Radius: 1 + 0.6*float64(sizeX)}
		return solid(theme.Prop{Name: name, Colour: mapBuilding, Model: m, Light: spill, Turns: towardsCamera}, sizeX, sizeY)
	}
	addProps(set,
		building("rolling-mill", rollingMill(), 8, 4),
		building("casting-hall", castingHall(), 7, 4),
		building("control-room", controlRoom(), 3, 2),
		building("terrace", terrace(), 5, 2),
		building("canteen", canteen(), 3, 2),
		round(theme.Prop{Name: "silo", Colour: mapBuilding, Model: silo()}, 2),
	)
}

// glazing is a window of small panes that stands on the origin and faces +Y. A few of them are dark.
func glazing(rgb uint32, width, height float64, seed int) model.Model {
	const pane = 0.2
	lit := model.Lamp(hex(rgb), 1.15).
		If(darkPane, func(p model.Point) bool { return paint.Hash(int(p.X/pane+20), int(p.Z/pane), seed) < 0.16 }).
		If(rubber, func(p model.Point) bool { return min(paint.Fract(p.X/pane+0.08), paint.Fract(p.Z/pane)) < 0.16 })
	return model.Group(block(lit, width, 0.07, 0, height), block(concrete, width+0.1, 0.14, -0.06, 0), model.Light(v(0, 0.35, height/2), hex(rgb).Scale(0.6), 0.5+height))
}

// neon is a sign that stands on the origin and faces +Y.
func neon(text string, rgb uint32) model.Model {
	width := 0.28 * float64(len(text))
	return model.Group(block(lettering(matte(0x201c24), model.Lamp(hex(rgb), 2.2), text, 0, 0.28, width, 0.34), width+0.35, 0.08, 0, 0.56), model.Light(v(0, 0.4, 0.3), hex(rgb), 2))
}

// openDoor shows the fire that is inside.
func openDoor(width, height float64) model.Model {
	inside := func(p model.Point) model.Surface {
		return glowing((0.95 - 0.5*p.Z/height) * paint.Step(0.3*paint.Hash(int(p.X*4+9), 2, 2), 0.4, p.Z+0.1))
	}
	return model.Group(block(hazard, width+0.24, 0.06, 0, height+0.12), block(inside, width, 0.1, 0, height), fire(v(0, 0.6, 0.5), 2.5, 2.4))
}

// shed is walls up to the eaves, and a roof whose ridge runs along X.
func shed(walls, roof model.Material, sizeX, sizeY, eaves, rise float64) model.Model {
	x, y := sizeX/2, sizeY/2
	body := model.SymmetricHull(walls, 0, v(-x, y, 0), v(x, y, 0), v(-x, y, eaves), v(x, y, eaves), v(-x, 0, eaves+rise), v(x, 0, eaves+rise))
	slope := math.Hypot(y, rise) + 0.12
	return model.Group(body, block(roof, sizeX+0.2, slope, 0, 0.06).Move(0, slope/2, 0).Roll(-math.Atan2(rise, y)*180/math.Pi).Move(0, 0, eaves+rise).MirrorY())
}

// rollingMill has a roof of saw teeth.
func rollingMill() model.Model {
	const front, end, eaves, tooth = 1.92, 3.92, 1.9, 1.96
	roof := along(4, tooth, func(i int) model.Model {
		sheet := block(slate, math.Hypot(tooth, 0.8)+0.05, 2*front+0.12, 0, 0.05).Pitch(math.Atan2(0.8, tooth) * 180 / math.Pi)
		return model.Group(model.Extrude(brick, -front, front, 0, -tooth/2, 0, tooth/2, 0, tooth/2, 0.8), sheet.Move(0, 0, 0.4),
			glazing(sodium, 3.4, 0.55, i).Turn(-90).Move(tooth/2, 0, 0.12))
	})
	windows := along(8, 0.95, func(i int) model.Model {
		if i == 2 || i == 5 {
			return openDoor(0.8, 1.05)
		}
		return glazing(sodium, 0.6, 0.8, i).Move(0, 0, 0.35)
	})
	return model.Group(
		block(brick, 2*end, 2*front, 0, eaves), roof.Move(0, 0, eaves), windows.Move(0, front, 0), neon("ROLLING MILL", mercury).Move(0, front+0.04, 1.3),
		along(3, 1.15, func(i int) model.Model { return glazing(sodium, 0.6, 1, 9+i) }).Move(0, end, 0.4).Turn(-90).MirrorX(),
	)
}

// castingHall is tall, and has a long vent on its ridge.
func castingHall() model.Model {
	const front, end, eaves = 1.92, 3.42, 2.5
	walls := clad(0x587888).If(brick, func(p model.Point) bool { return p.Z < 0.6 })
	louvres := hot(0.6).Striped(iron, v(0, 0, 1), 0.14)
	stack := func(int) model.Model {
		return model.Group(model.Cylinder(rust, 0.16, 2.6, 4.7), model.Cylinder(hot(0.5), 0.11, 4.6, 4.72))
	}
	return model.Group(
		shed(walls, clad(0x8c5c48), 2*end, 2*front, eaves, 0.8), shed(louvres, slate, 5.4, 0.9, 0.6, 0.2).Move(0, 0, eaves+0.6), along(2, 3, stack).Move(0, -1.1, 0),
		along(2, 3.6, func(int) model.Model { return openDoor(1.5, 1.35) }).Move(0, front, 0), glazing(sodium, 6.2, 0.4, 3).Move(0, front, 1.9),
		neon("No 2", 0xff5040).Move(0, front+0.04, 0.9), model.Group(openDoor(1.4, 1.2), neon("FOUNDRY", 0xffb040).Move(0, 0.04, 1.7)).Move(0, end, 0).Turn(-90).MirrorX(),
	)
}

func controlRoom() model.Model {
	const deck = 0.8
	mast := model.Group(model.Cylinder(steel, 0.02, 1.9, 2.9), bulb(warning, 0.05, 0.6).Move(0, 0, 2.9))
	return model.Group(
		block(concrete, 2.5, 1.5, 0, deck), block(hazard, 2.9, 1.9, deck-0.1, deck), block(rusty(white, 0.1), 2.6, 1.55, deck, 1.8), block(slate, 2.8, 1.75, 1.8, 1.88),
		glazing(mercury, 2.3, 0.5, 1).Move(0, 0.77, 1.15), glazing(mercury, 1.2, 0.5, 2).Move(0, 1.3, 1.15).Turn(-90).MirrorX(),
		block(steel, 0.6, 0.5, 1.88, 2.15).Move(0.6, 0, 0), mast.Move(-0.9, -0.4, 0), block(enamel(green), 0.36, 0.06, 0, 0.6).Move(-0.6, 0.75, 0),
	)
}

// terrace is three of the workers' houses.
func terrace() model.Model {
	const front, eaves = 0.9, 1.6
	house := func(i int) model.Model {
		pots := along(2, 0.14, func(int) model.Model { return model.Cylinder(matte(0xc87850), 0.045, 2.55, 2.75) })
		return model.Group(
			block(enamel(cycle(i, green, red, blue)), 0.32, 0.07, 0, 0.66).Move(-0.4, front, 0), glazing(0xffc468, 0.4, 0.4, i).Move(0.3, front, 0.28),
			along(2, 0.72, func(n int) model.Model { return glazing(0xffc468, 0.36, 0.4, 7*i+n) }).Move(-0.05, front, 1),
			model.Group(block(brick, 0.34, 0.26, eaves, 2.55), pots).Move(0.55, 0, 0),
		)
	}
	return model.Group(shed(brick, slate, 4.8, 2*front, eaves, 0.65), along(3, 1.6, house))
}

func canteen() model.Model {
	return model.Group(
		shed(clad(green), slate, 2.8, 1.8, 1.05, 0.4), glazing(0xffc468, 1.5, 0.42, 4).Move(0.4, 0.9, 0.35), block(enamel(red), 0.36, 0.07, 0, 0.72).Move(-0.9, 0.9, 0),
		glazing(0xffc468, 1, 0.42, 5).Move(0, 1.4, 0.35).Turn(-90).MirrorX(), neon("CANTEEN", 0xff6090).Move(0, 0.75, 1.15), model.Cylinder(steel, 0.06, 1.2, 2).Move(1, -0.5, 0),
	)
}

func silo() model.Model {
	return model.Group(
		trestle(enamel(yellow), 1.2, 1.3), model.Lathe(plated(rusty(white, 0.2), 0.45), 0, 0.35, 0.15, 0.35, 0.88, 1.3, 0.88, 3.1, 0.2, 3.45, 0, 3.45),
		model.Cylinder(enamel(blue), 0.89, 2.4, 2.7), bulb(sodium, 0.05, 1.8).Move(0.75, 0.75, 0.9),
	)
}
