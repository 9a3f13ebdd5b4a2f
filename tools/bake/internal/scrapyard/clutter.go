package scrapyard

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addClutter(set *theme.Set) {
	set.Group = "Clutter"
	for _, small := range []struct {
		name  string
		model model.Model
	}{
		{"tyre-stack", model.Group(tyreStack(4, 1, rubber).Move(-0.15, -0.17, 0), tyreStack(2, 2, rubber).Move(0.15, 0.22, 0))},
		{"tractor-tyre", tyre(rubber.Ribbed(v(1, 1, 0), 0.16, 0.012), 0.48)},
		{"drums", drums()},
		{"cable-reel", cableReel()},
		{"appliances", appliances()},
		{"pallets", pallets()},
	} {
		set.Prop(theme.Prop{Name: small.name, Colour: mapScrap, Model: dusty(small.model), Stops: theme.Cars, Shapes: theme.Disc(0.46)})
	}
	long := func(name string, length int, stops theme.Stops, m model.Model) {
		set.Prop(theme.Prop{
			Name: name, Size: image.Pt(length, 1), Colour: mapScrap, Model: dusty(m),
			Stops: stops, Shapes: theme.Rect(float64(length), 1, 0.3), Turns: bothWays,
		})
	}
	long("skip", 2, theme.Cars, skip())
	long("pipes", 3, theme.Cars, pipes())
	long("container", 3, theme.Solid, container())
	set.Prop(theme.Prop{
		Name: "concrete-barrier", Size: image.Pt(2, 1), Colour: mapBuilding, Stops: theme.Cars, Shapes: theme.Rect(2, 0.44, 0.22), Turns: bothWays,
		Model: model.Taper(concrete.If(hazard, func(p model.Point) bool { return within(p.Z, 0.2, 0.36) }), v(-0.98, -0.22, 0), v(0.98, 0.22, 0.44), 0.02, 0.13, 0.025),
	})
	addFamily(set, 3, func(seed int) theme.Prop {
		return theme.Prop{Name: "litter", Model: dusty(model.Repeat(4, func(i int) model.Model {
			return junk(seed+30, 3*i+seed).Stretch(0.6, 0.6, 0.35).Turn(180*spread(seed, i, 0)).Move(0.5*spread(seed, i, 1), 0.5*spread(seed, i, 2), 0.01)
		}))}
	})
}

func drums() model.Model {
	return model.Group(drum(weathered(blue, 0.3)).Move(-0.2, -0.15, 0), drum(weathered(teal, 0.4)).Move(0.2, -0.15, 0), drum(rust).Move(0, 0.22, 0))
}

func cableReel() model.Model {
	cheek := model.Cylinder(timber.Ribbed(alongX, 0.16, 0.004), 0.44, 0, 0.06)
	return model.Group(cheek, model.Cylinder(iron.Ribbed(up, 0.07, 0.01), 0.3, 0, 0.42), cheek.Move(0, 0, 0.42), model.Cylinder(hollow, 0.07, 0.4, 0.485))
}

func appliances() model.Model {
	enamel := weathered(cream, 0.2)
	washer := enamel.If(hollow, func(p model.Point) bool { return math.Hypot(p.X, p.Z-0.2) < 0.11 })
	fridge := weathered(teal, 0.2).If(iron, func(p model.Point) bool { return within(p.Z, 0.48, 0.5) })
	return model.Group(box(fridge, 0.36, 0.34, 0, 0.72).Turn(-10).Move(-0.18, -0.16, 0), box(washer, 0.38, 0.36, 0, 0.42).Turn(-20).Move(0.16, 0.18, 0))
}

func pallets() model.Model {
	return model.Repeat(4, func(level int) model.Model {
		boards := model.Repeat(5, func(i int) model.Model { return box(timber, 0.11, 0.72, 0.07, 0.1).Move(0.16*float64(i-2), 0, 0) })
		return model.Group(boards, box(timber, 0.74, 0.07, 0, 0.07).Move(0, 0.3, 0).MirrorY()).Turn(9*spread(1, level, 0)).Move(0, 0, 0.1*float64(level))
	})
}

func skip() model.Model {
	return model.Group(
		model.Taper(weathered(olive, 0.3).Ribbed(alongX, 0.45, 0.015), v(-0.7, -0.46, 0), v(0.7, 0.46, 0.5), -0.27, 0, 0.02), box(hollow, 1.8, 0.8, 0.48, 0.505),
		model.Repeat(9, func(i int) model.Model {
			return junk(8, i).Scale(0.85).Roll(20*spread(8, i, 0)).Turn(50*float64(i)).Move(0.16*float64(i-4), 0.18*spread(8, i, 1), 0.53)
		}),
	)
}

func pipes() model.Model {
	pipe := func(i int, y, z float64) model.Model {
		return model.Lathe(weathered(zinc, 0.55), 0.12, -1.35, 0.16, -1.35, 0.16, 1.35, 0.12, 1.35, 0.12, -1.35).Turn(70*float64(i)).AlongX().Move(0.12*spread(2, i, 0), y, z)
	}
	return model.Group(pipe(0, -0.32, 0.16), pipe(1, 0, 0.16), pipe(2, 0.32, 0.16), pipe(3, -0.16, 0.43), pipe(4, 0.16, 0.43))
}

func container() model.Model {
	steel := weathered(red, 0.25)
	return model.Group(
		box(lettered(steel.Ribbed(alongX, 0.17, 0.012), cream, "SPARES", v(0, 0, 0.58), 1.6, 0.34), 2.9, 0.96, 0, 1.04),
		box(steel, 0.08, 1, 0, 1.07).Move(1.45, 0, 0).MirrorX(), model.Cylinder(chrome, 0.015, 0.05, 1).Move(1.51, 0.15, 0).MirrorY(),
	)
}
