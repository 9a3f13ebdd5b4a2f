package city

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Shops are low enough to stand inside an arena.
func addShops(set *theme.Set) {
	garageFront := func(width float64) model.Model {
		return model.Group(shutters(orange)(width), signboard("TYRES & REPAIRS", navy, yellow, 3.2, 0.38).Move(0, 0.09, 0.88))
	}
	for _, b := range []building{
		{name: "diner", width: 4, depth: 3, wall: gloss(0x7cc4bc), trim: white, front: shaded(red), side: shaded(red), roof: roofSign("DINER", red, cream, 2.2).Move(0, 1.2, 0)},
		{name: "pizzeria", width: 3, depth: 3, upperStoreys: 1, wall: bricks(0xb4644a), trim: cream, front: shopFront("PIZZA", green), side: shaded(green)},
		{name: "cafe", width: 3, depth: 3, upperStoreys: 1, wall: matte(0xe6c888), trim: white, front: shopFront("CAFE", navy), side: shopFront("BOOKS", red)},
		{name: "doughnut-shop", width: 3, depth: 3, wall: matte(cream), trim: pink, front: shopFront("DONUTS", 0xd05c84), side: shaded(0xd05c84), bare: true, roof: doughnut()},
		{name: "market", width: 5, depth: 3, wall: bricks(0xc8a478), trim: green, front: shopFront("MARKET", green), side: shaded(orange)},
		{name: "garage", width: 4, depth: 3, wall: bricks(0x98a4b0), trim: navy, front: garageFront, side: shutters(grey)},
		{name: "cottage", width: 3, depth: 3, wall: matte(cream), trim: white, front: entrance(blue), side: windows(white), tiles: 0xb0604a},
		{name: "bungalow", width: 3, depth: 3, wall: bricks(0xc08868), trim: white, front: windows(white), side: entrance(green), tiles: 0x66707e},
	} {
		b.add(set)
	}
	set.Prop(theme.Prop{Name: "petrol-station", Size: image.Pt(4, 3), Colour: red, Model: petrolStation(), Stops: theme.Solid, Shapes: theme.Rect(4, 3, 0.3)})
}

func addTallBuildings(set *theme.Set) {
	for _, b := range []building{
		{name: "brick-flats", width: 4, depth: 4, upperStoreys: 3, wall: bricks(0xa45440), trim: cream, front: entrance(green), side: shopFront("LAUNDRY", blue), roof: waterTower().Move(-0.9, -0.9, 0)},
		{name: "hotel", width: 4, depth: 4, upperStoreys: 3, wall: matte(0xe0b8a0), trim: white, front: shaded(0x8c3044), side: shaded(0x8c3044), roof: roofSign("HOTEL", 0x8c3044, cream, 2.8).Move(0, 1.7, 0)},
		{name: "office", width: 4, depth: 4, upperStoreys: 4, wall: matte(0xd4d8d8), trim: 0xd4d8d8, front: shopWindows(navy), side: shopWindows(navy), upper: ribbon},
		{name: "cinema", width: 5, depth: 4, upperStoreys: 2, wall: bricks(0x5c8890), trim: cream, front: marquee, side: shopFront("ARCADE", 0x7048a0)},
		{name: "town-house", width: 3, depth: 3, upperStoreys: 2, wall: matte(0x9cb4cc), trim: white, front: entrance(red), side: entrance(navy), tiles: 0x66707e},
	} {
		b.add(set)
	}
}

func doughnut() model.Model {
	icing := func(p model.Point) model.Surface {
		if p.Z < 0.02+0.04*math.Sin(9*math.Atan2(p.Y, p.X)) {
			return shade(0xd8a058, 1)
		}
		if sprinkle := paint.Mosaic(p.X/2, p.Y/2, 14, 0); sprinkle.Centre < 0.2 {
			return shade(oneOf(sprinkle.ID, white, yellow, teal), 1)
		}
		return model.Surface{Color: paint.Hex(0xf078a4), Gloss: 0.5}
	}
	return model.Group(block(iron, 0.7, 0.4, 0, 0.16), model.Torus(icing, 0.44, 0.23).AlongY().Move(0, 0, 0.76)).Turn(-25)
}

func waterTower() model.Model {
	staves := func(p model.Point) model.Surface { return slabs(0x9c7450, math.Atan2(p.Y, p.X)*4, p.Z*3, 0, 0.2, 0.08) }
	legs := model.Rod(iron, 0.025, v(0.33, 0.33, 0), v(0.27, 0.27, 0.55), v(-0.33, 0.33, 0))
	return model.Group(
		model.Repeat(4, func(i int) model.Model { return legs.Turn(90 * float64(i)) }),
		model.Cylinder(staves, 0.44, 0.55, 1.2), model.Cone(matte(0x5c6068), 0.5, 0.02, 1.2, 1.48),
	)
}

func marquee(width float64) model.Model {
	bulbs := copies(16, 3.4, model.Sphere(model.Lamp(paint.Hex(0xffe090), 1.2), 0.035))
	return model.Group(
		shopWindows(red)(width), box(gloss(red), -1.75, 0, 0.85, 1.75, 0.42, 1.42), signboard("ROAD RAGE II", white, soot, 3.2, 0.36).Move(0, 0.41, 0.95),
		bulbs.Move(0, 0.43, 1.37), bulbs.Move(0, 0.43, 0.89), signboard("CINEMA", navy, yellow, 2.6, 0.55).Move(0, 0.2, 1.42),
	)
}

func petrolStation() model.Model {
	pump := model.Group(block(gloss(red), 0.36, 0.24, 0.1, 0.4), block(gloss(white), 0.36, 0.24, 0.4, 0.66), block(pane, 0.24, 0.25, 0.47, 0.6),
		model.Rod(rubber, 0.018, v(0.18, 0, 0.58), v(0.29, 0.02, 0.25), v(0.19, 0.06, 0.38)))
	kiosk := model.Group(block(matte(cream), 3.6, 1.1, 0, 1.25), shopWindows(red)(3.6).Move(0, 0.55, 0.05))
	deck := matte(white).Ribbed(v(1, 0, 0), 0.3, 0.003)
	canopy := model.Group(block(gloss(red), 3.9, 2, 1.25, 1.55), block(matte(yellow), 3.92, 2.02, 1.27, 1.32), block(deck, 3.7, 1.8, 1.5, 1.57), roofSign("FUEL", red, white, 1.7).Move(0, 0.3, 1.45))
	return model.Group(
		model.Box(hazard(yellow, soot).Striped(matte(yellow), v(1, 1, 0), 0.6), v(-2, -1.5, -0.2), v(2, 1.5, 0.1), 0.04), block(concrete, 3.8, 2.8, 0, 0.11),
		kiosk.Move(0, -0.85, 0), canopy.Move(0, -0.45, 0), copies(3, 3.4, pump).Move(0, 1, 0),
		block(matte(white), 0.12, 0.12, 0, 1.3).Move(1.7, 0.4, 0).MirrorX(), model.Cylinder(gloss(yellow), 0.06, 0, 0.42).Move(1.8, 1.3, 0).MirrorX(),
	)
}
