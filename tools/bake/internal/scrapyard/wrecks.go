package scrapyard

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addWrecks(set *theme.Set) {
	set.Group = "Wrecks"
	for _, car := range []struct {
		name  string
		model model.Model
		turns []float64
	}{
		{"saloon", saloon(weathered(teal, 0.45)), []float64{0, 110}},
		{"pickup-truck", pickupTruck(), []float64{0, 70}},
		{"burnt-car", saloon(rust.Mottled(hex(0x2c2422), 2, 0.45)), []float64{0, 140}},
		{"upturned-car", upturnedCar(), []float64{0, 100}},
	} {
		set.Prop(theme.Prop{Name: car.name, Colour: mapScrap, Model: dusty(car.model), Stops: theme.Cars, Shapes: theme.Rect(1.6, 0.76, 0.3), Turns: car.turns})
	}
	addFamily(set, 3, func(i int) theme.Prop {
		planted := saloon(weathered([]paint.Color{red, mustard, blue}[i], 0.2)).Move(0, 0, -0.25).Pitch(-62).Turn(90).Move(0, -0.1, 0.5)
		return theme.Prop{Name: "planted-car", Colour: mapScrap, Model: dusty(planted), Stops: theme.Solid, Shapes: theme.Disc(0.45)}
	})
	set.Prop(vehicle("bus", 4, bus(), bothWays))
	set.Prop(vehicle("tanker", 4, tanker(), bothWays))
	set.Prop(vehicle("caravan", 2, caravan(), bothWays))
	set.Prop(vehicle("lorry", 3, lorry(), bothWays))
}

// vehicle is a wreck too tall to shoot over.
func vehicle(name string, length int, m model.Model, turns []float64) theme.Prop {
	return theme.Prop{
		Name: name, Size: image.Pt(length, 1), Colour: mapScrap, Model: dusty(m),
		Stops: theme.Solid, Shapes: theme.Rect(float64(length), 1.1, 0.4), Turns: turns,
	}
}

// tyre lies flat on the ground.
func tyre(material model.Material, radius float64) model.Model {
	return model.Lathe(material, 0.5, 0.1, 0.6, 0, 0.88, 0, 1, 0.14, 1, 0.5, 0.88, 0.64, 0.62, 0.64, 0.5, 0.54, 0.5, 0.1).Scale(radius)
}

// axle is two wheels, whose outer faces are track apart.
func axle(x, track, radius float64) model.Model {
	wheel := model.Group(tyre(rubber, radius), model.Cylinder(rust, radius*0.55, 0, radius*0.5))
	return wheel.AlongY().Move(x, track/2-radius*0.64, radius).MirrorY()
}

// glazed cuts a row of empty windows, one every pitch tiles, between two heights.
func glazed(body model.Material, z0, z1, pitch float64) model.Material {
	return body.If(hollow, func(p model.Point) bool {
		u, _ := p.Face()
		if facesX(p) {
			return within(p.Z, z0, z1) && math.Abs(u) < 0.38
		}
		return p.Normal.Z < 0.85 && within(p.Z, z0, z1) && within(paint.Fract(u/pitch), 0.09, 0.91)
	})
}

// shell is a car's body up to its waist, with empty wheel arches.
func shell(body model.Material) model.Model {
	arched := body.If(hollow, func(p model.Point) bool { return math.Hypot(math.Abs(p.X)-0.47, p.Z-0.05) < 0.17 })
	return model.Group(
		model.Extrude(arched, -0.35, 0.35, 0.04, -0.78, 0.03, 0.78, 0.03, 0.78, 0.24, 0.3, 0.31, -0.76, 0.3),
		box(chrome, 0.06, 0.68, 0.06, 0.12).Move(0.8, 0, 0).MirrorX(),
		box(hollow, 0.02, 0.36, 0.14, 0.21).Move(0.78, 0, 0),
		model.Sphere(model.Matte(cream), 0.045).Move(0.77, 0.26, 0.18).MirrorY(),
	)
}

func cabin(body model.Material, length float64) model.Model {
	pillared := body.If(hollow, func(p model.Point) bool {
		corner := length/2 - 0.5*(p.Z-0.28) - math.Abs(p.X)
		return within(p.Z, 0.33, 0.47) && (corner > 0.05 && math.Abs(p.X) > 0.025 || math.Abs(p.Y) < 0.22)
	})
	return model.Taper(pillared, v(-length/2, -0.32, 0.28), v(length/2, 0.32, 0.52), 0.12, 0.06, 0.025)
}

func saloon(body model.Material) model.Model {
	bonnet := box(body, 0.42, 0.56, 0, 0.025).Move(0.21, 0, 0).Pitch(28).Move(0.32, 0, 0.3)
	return model.Group(shell(body), cabin(body, 0.84).Move(-0.1, 0, 0), bonnet, box(hollow, 0.36, 0.5, 0.2, 0.3).Move(0.52, 0, 0)).Roll(-3)
}

func pickupTruck() model.Model {
	body := weathered(red, 0.4)
	return model.Group(
		shell(body), cabin(body, 0.56).Move(0.12, 0, 0), box(rust, 0.56, 0.56, 0.2, 0.31).Move(-0.46, 0, 0),
		box(body, 0.6, 0.05, 0.28, 0.38).Move(-0.46, 0.32, 0).MirrorY(), tyre(rubber, 0.18).Move(-0.48, 0, 0.31),
	).Pitch(-3).Move(0, 0, 0.03)
}

func upturnedCar() model.Model {
	body := weathered(blue, 0.35)
	return model.Group(
		shell(body), cabin(body, 0.84), box(rust, 1.4, 0.58, 0, 0.05), axle(0.47, 0.76, 0.15).Move(0, 0, -0.14),
		model.Rod(iron, 0.035, v(-0.47, 0, -0.02), v(0.47, 0, -0.02)), model.Rod(iron, 0.035, v(-0.47, -0.36, -0.02), v(-0.47, 0.36, -0.02)),
	).Roll(172).Move(0, 0, 0.44)
}

func bus() model.Model {
	yellow := weathered(mustard, 0.25).If(iron, func(p model.Point) bool { return within(p.Z, 0.4, 0.44) || within(p.Z, 0.53, 0.57) })
	return model.Group(
		model.Box(glazed(yellow, 0.66, 0.94, 0.4), v(-2, -0.52, 0.14), v(1.35, 0.52, 1.04), 0.04),
		model.Taper(weathered(cream, 0.35), v(-2, -0.52, 1.02), v(1.35, 0.52, 1.18), 0.1, 0.2, 0.06),
		model.Taper(yellow, v(1.3, -0.44, 0.14), v(1.95, 0.44, 0.64), 0.03, 0.08, 0.07),
		box(hollow, 0.04, 0.44, 0.24, 0.52).Move(1.93, 0, 0), box(iron, 0.1, 1, 0.12, 0.22).Move(1.96, 0, 0),
		box(rust, 0.36, 0.36, 1.16, 1.21).Move(-1.1, 0, 0), box(hollow, 0.34, 0.34, 1.16, 1.185).Move(0.4, 0, 0),
		axle(-1.2, 1.1, 0.23), axle(1.55, 1.04, 0.23),
	).Roll(-3).Move(0, 0, -0.05)
}

// vessel is a tank with domed ends that lies along X.
func vessel(material model.Material, length, radius float64) model.Model {
	end := length / 2
	return model.Lathe(material, 0, -end, radius*0.6, 0.07-end, radius, 0.25-end, radius, end-0.25, radius*0.6, end-0.07, 0, end).AlongX().Fixed()
}

func tanker() model.Model {
	skin := lettered(weathered(cream, 0.25), red, "PETROL", v(0, 0, 0.12), 1.9, 0.34)
	return model.Group(
		vessel(skin, 4, 0.52).Move(0, 0, 0.8), box(iron, 3.6, 0.6, 0.22, 0.38),
		model.Torus(rust, 0.52, 0.025).AlongX().Move(1.25, 0, 0.8).MirrorX(), model.Cylinder(rust, 0.16, 1.25, 1.39).Move(0.7, 0, 0).MirrorX(),
		axle(-1.5, 1.1, 0.22), axle(-1, 1.1, 0.22), box(rust, 0.1, 0.1, 0, 0.4).Move(1.3, 0.35, 0).MirrorY(),
	)
}

func caravan() model.Model {
	skin := weathered(cream, 0.15).If(weathered(teal, 0.15), func(p model.Point) bool { return p.Z < 0.48 }).
		If(window, func(p model.Point) bool {
			u, _ := p.Face()
			return within(p.Z, 0.6, 0.84) && (facesX(p) && math.Abs(u) < 0.34 || within(math.Abs(p.X), 0.3, 0.7))
		}).If(rust, func(p model.Point) bool { return math.Abs(p.X) < 0.16 && within(p.Z, 0.2, 0.88) })
	return model.Group(
		model.Extrude(skin, -0.52, 0.52, 0.07, -0.9, 0.14, 0.9, 0.14, 1, 0.45, 0.95, 0.85, 0.8, 1.02, 0.5, 1.1, -0.5, 1.1, -0.8, 1.02, -0.95, 0.85, -1, 0.45),
		box(chrome, 0.36, 0.3, 1.08, 1.17), axle(-0.45, 1.1, 0.17),
	)
}

func lorry() model.Model {
	body := weathered(blue, 0.35)
	return model.Group(
		box(iron, 2.9, 0.7, 0.2, 0.36), axle(1.1, 1.1, 0.23), axle(-0.65, 1.1, 0.23), axle(-1.15, 1.1, 0.23),
		model.Taper(glazed(body, 0.78, 1.04, 0.66), v(0, -0.5, 0.34), v(0.66, 0.5, 1.14), 0.04, 0.04, 0.05).Move(0.2, 0, 0),
		model.Taper(body, v(0.8, -0.38, 0.34), v(1.48, 0.38, 0.76), 0.02, 0.06, 0.05), box(chrome.Ribbed(alongY, 0.1, 0.01), 0.05, 0.5, 0.3, 0.7).Move(1.48, 0, 0),
		model.Cylinder(chrome, 0.04, 0.4, 1.45).Move(0.14, 0.46, 0), box(timber, 1.6, 1.05, 0.44, 0.52).Move(-0.7, 0, 0),
		carStack(3, 6).Move(-0.72, 0, 0.52),
	)
}
