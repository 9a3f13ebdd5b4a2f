package harbour

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addBuildings(set *theme.Set) {
	building := func(name string, m model.Model, sizeX, sizeY int) theme.Prop {
		spill := &theme.Light{At: v(0, float64(sizeY)/2+0.6, 0), Colour: 0xb86818, Radius: 1 + 0.6*float64(sizeX)}
		return solid(theme.Prop{Name: name, Colour: mapBuilding, Model: m, Light: spill, Turns: towardsCamera}, sizeX, sizeY)
	}
	addProps(set,
		building("warehouse", warehouse(0xc85840, "COLD STORAGE", iceBlue), 7, 4),
		building("cannery", warehouse(0x589098, "CANNERY", 0xff5878), 7, 4),
		building("house-red", house(red, 3, 2, 1), 3, 2),
		building("house-ochre", house(0xf0b040, 3, 2, 2), 3, 2),
		building("house-white", house(white, 2, 2, 2), 2, 2),
		building("fishing-hut", house(teal, 2, 2, 1).Stretch(0.5, 0.5, 0.62), 1, 1),
		theme.Prop{
			Name: "lighthouse", Size: image.Pt(3, 3), Colour: white, Model: lighthouse(), Stops: theme.Solid, Shapes: theme.Disc(1.45),
			Light: &theme.Light{At: v(0, 0, lanternHeight), Colour: 0xa07038, Radius: 9},
		},
		theme.Prop{Name: "fuel-tank", Size: image.Pt(4, 4), Colour: white, Model: fuelTank(), Stops: theme.Solid, Shapes: theme.Disc(1.85)},
		theme.Prop{Name: "gas-sphere", Size: image.Pt(2, 2), Colour: white, Model: gasSphere(), Stops: theme.Solid, Shapes: theme.Disc(1)},
	)
}

// boarded is walls of upright boards or ribbed sheet.
func boarded(colour uint32) model.Material { return matte(colour).Ribbed(v(1, 1, 0), 0.1875, 0.006) }

// gabled is walls up to the eaves, and a roof under deep snow whose ridge runs along X.
func gabled(walls model.Material, sizeX, sizeY, eaves, rise float64) model.Model {
	x, y := sizeX/2, sizeY/2
	body := model.Hull(walls, 0, v(-x, -y, 0), v(x, -y, 0), v(x, y, 0), v(-x, y, 0), v(-x, -y, eaves), v(x, -y, eaves), v(x, y, eaves), v(-x, y, eaves), v(-x, 0, eaves+rise), v(x, 0, eaves+rise))
	slope := math.Hypot(y, rise) + 0.16
	roof := model.Group(block(matte(white), sizeX+0.24, slope, 0, 0.06), blanket(sizeX+0.3, slope+0.08, 0.06, int(sizeX+eaves)))
	pitched := roof.Move(0, slope/2, 0).Roll(-math.Atan2(rise, y)*180/math.Pi).Move(0, 0, eaves+rise)
	ridge := model.Rod(snow, 0.17, v(-x-0.1, 0, eaves+rise+0.02), v(x+0.1, 0, eaves+rise+0.02))
	return model.Group(body, pitched.MirrorY(), ridge, icicles(sizeX, eaves-0.06).Move(0, y+0.13, 0))
}

// window stands on the origin and faces +Y. Most are lit.
func window(width, height float64, seed int) model.Model {
	glass, shine := darkPane, model.Model(nil)
	if paint.Hash(seed, 4, 4) > 0.2 {
		glass, shine = litPane, model.Light(v(0, 0.25, height/2), hex(amber).Scale(0.5), 0.7)
	}
	panes := glass.If(matte(0x604838), func(p model.Point) bool { return math.Abs(p.X) < 0.014 || math.Abs(p.Z-height*0.6) < 0.014 })
	return model.Group(block(matte(white), width+0.08, 0.04, -0.04, height+0.04), block(panes, width, 0.06, 0, height), block(snow, width+0.12, 0.14, -0.05, 0), shine)
}

// windows is a row of them at height z in a wall that is out from the middle.
func windows(n int, step, out, z float64, seed int) model.Model {
	return along(n, step, func(i int) model.Model { return window(0.34, 0.38, seed+i) }).Move(0, out, z)
}

func house(colour uint32, sizeX, sizeY float64, storeys int) model.Model {
	eaves, seed := 0.25+0.75*float64(storeys), int(colour%97)
	x, y := sizeX/2-0.08, sizeY/2-0.08
	rows := model.Repeat(storeys, func(i int) model.Model {
		z := 0.36 + 0.75*float64(i)
		return model.Group(windows(2, sizeX-1.1, y, z, seed+7*i), windows(2, 0.85, x, z, seed+3+7*i).Turn(-90).MirrorX())
	})
	door := model.Group(block(matte(white), 0.44, 0.04, 0, 0.7), block(matte(navy), 0.34, 0.07, 0, 0.65), bulb(candle, 0.04, 1.3).Move(0, 0.22, 0.76))
	chimney := snowed(block(matte(0x986050), 0.26, 0.26, eaves, eaves+1.2), 1).Move(-x/2, 0.2, 0)
	return model.Group(
		gabled(boarded(colour), 2*x, 2*y, eaves, 0.75), rows, door.Move(0, y, 0), chimney,
		block(matte(white), 0.08, 0.08, 0, eaves).Move(x, y, 0).MirrorX().MirrorY(), window(0.24, 0.24, seed+1).Move(0, x, eaves+0.12).Turn(-90).MirrorX(),
	)
}

func warehouse(colour uint32, name string, neon uint32) model.Model {
	const front, end, eaves = 1.92, 3.42, 2.1
	shutter := steel.Ribbed(v(0, 0, 1), 0.12, 0.006)
	door := func(open float64) model.Model {
		inside := model.Lamp(hex(amber), 1.1).If(matte(0x583818), func(p model.Point) bool { return p.Z < 0.4*paint.Hash(int(p.X*4+9), 2, 2) })
		return model.Group(block(hazard, 1.5, 0.06, 0, 1.25), block(shutter.If(inside, func(p model.Point) bool { return p.Z < open }), 1.3, 0.1, 0, 1.15), bulb(amber, 0.055, 1.9).Move(0, 0.35, 1.35))
	}
	width := 0.3 * float64(len(name))
	sign := block(lettering(matte(0x202430), model.Lamp(hex(neon), 2.2), name, 0, 0.3, width, 0.36), width+0.4, 0.08, 0, 0.6)
	return model.Group(
		gabled(boarded(colour).If(concrete, func(p model.Point) bool { return p.Z < 0.3 }), 2*end, 2*front, eaves, 0.85),
		along(3, 2.2, func(i int) model.Model { return door(0.75 * float64(i%2)) }).Move(0, front, 0), windows(9, 0.72, front, 1.5, int(colour%89)),
		model.Group(windows(4, 0.8, end, 1.5, 5), windows(4, 0.8, end, 0.6, 11), window(0.4, 0.3, 2).Move(0, end, 2.25)).Turn(-90).MirrorX(),
		model.Group(sign, model.Light(v(0, 0.4, 0.4), hex(neon), 2.4)).Move(0, front-0.35, eaves+0.32),
		along(3, 2.2, func(int) model.Model {
			return snowed(model.Group(model.Cylinder(steel, 0.13, 2.9, 3.3), model.Cone(steel, 0.22, 0.02, 3.3, 3.42)), 1)
		}),
	)
}

const lanternHeight = 4.35

func lighthouse() model.Model {
	const gallery = lanternHeight - 0.45
	bands := enamel(white).Striped(enamel(red), v(0, 0, 1), 1.4)
	glazing := model.Repeat(8, func(i int) model.Model {
		return model.Cylinder(iron, 0.016, gallery, gallery+0.75).Move(0.41, 0, 0).Turn(float64(45*i + 22))
	})
	floodlights := model.Repeat(4, func(i int) model.Model {
		return model.Group(bulb(candle, 0.05, 1).Move(1.25, 0, 0.42), model.Light(v(1.7, 0, 1.1), hex(candle).Scale(0.75), 3.2)).Turn(float64(90 * i))
	})
	portholes := model.Repeat(3, func(i int) model.Model {
		return window(0.14, 0.26, 2).Move(0, 0.76-0.085*float64(i), 1.1+0.95*float64(i)).Turn(-45)
	})
	return model.Group(
		snowed(model.Cone(concrete.Bumpy(5, 0.04), 1.45, 1.35, 0, 0.35), 0.8), model.Cone(bands, 0.85, 0.5, 0.35, gallery), floodlights, portholes,
		snowed(model.Cone(iron, 0.52, 0.82, gallery-0.2, gallery), 0.8), railing(iron, circle(0.79, gallery)...),
		model.Cylinder(model.Lamp(hex(0xffd890), 3.5), 0.39, gallery+0.15, gallery+0.75), model.Cylinder(enamel(red), 0.43, gallery, gallery+0.18), glazing,
		snowed(model.Cone(enamel(red), 0.55, 0.03, gallery+0.75, gallery+1.2), 0.5), model.Sphere(steel, 0.06).Move(0, 0, gallery+1.24),
		model.Light(v(0, 0, lanternHeight), hex(candle).Scale(3), 1.5),
	)
}

func fuelTank() model.Model {
	const radius, top = 1.75, 2.0
	shell := enamel(white).If(enamel(red), func(p model.Point) bool { return math.Abs(p.Z-1.65) < 0.12 })
	shell = lettering(shell, matte(navy), "FUEL", 0, 1.05, 1.5, 0.5).Grimy(hex(0x786860), 0.3)
	stairs := model.Repeat(16, func(i int) model.Model {
		return model.Group(block(steel, 0.22, 0.16, 0, 0.03), model.Cylinder(enamel(yellow), 0.014, 0, 0.28).Move(0.1, 0, 0)).Move(radius+0.1, 0, top*float64(i+1)/16).Turn(30 - 4.5*float64(i))
	})
	return model.Group(
		model.Cylinder(shell, radius, 0, top).Turn(-20), snowed(model.Cone(steel, radius, 0.2, top, top+0.3), 1), model.Cylinder(concrete, radius+0.1, 0, 0.12),
		stairs, railing(enamel(yellow), circle(radius-0.04, top)...), bulb(flareRed, 0.06, 0.5).Move(0, 0, top+0.45), model.Light(v(2.3, 1.5, 0.4), hex(amber).Scale(1.3), 3),
	)
}

func gasSphere() model.Model {
	legs := model.Repeat(6, func(i int) model.Model {
		return model.Cylinder(enamel(red), 0.05, 0, 1.05).Move(0.88, 0, 0).Turn(float64(60 * i))
	})
	ball := snowed(model.Group(model.Sphere(enamel(white), 0.88), model.Torus(enamel(red), 0.88, 0.04)), 0.6)
	return model.Group(model.Cylinder(concrete, 1, 0, 0.14), legs, ball.Move(0, 0, 1.08), bulb(amber, 0.05, 1.6).Move(0.75, 0.75, 0.35))
}
