package foundry

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addWalls(set *theme.Set) {
	pier := model.Group(block(brick, 0.52, 0.52, 0, 0.95), block(concrete, 0.6, 0.6, 0.95, 1.03))
	fence := func(x0 float64) model.Model {
		bars := along(int((0.5-x0)*6), 1.0/6, func(int) model.Model { return model.Cone(iron, 0.022, 0.008, 0.4, 0.92) })
		length := 0.5 - x0
		return model.Group(block(brick, length, 0.36, 0, 0.42), block(concrete, length, 0.44, 0.42, 0.48), bars, block(iron, length, 0.03, 0.76, 0.8)).Move(0.5-length/2, 0, 0)
	}
	notice := block(matte(yellow).If(rubber, func(p model.Point) bool {
		return math.Abs(p.X) < 0.035 && math.Abs(p.Z-0.58) > 0.02 && math.Abs(p.Z-0.68) < 0.16
	}), 0.4, 0.08, 0.5, 0.88)
	set.Wall(theme.Wall{
		Name: "fence", Colour: mapBuilding, Stops: theme.Cars | theme.Bullets, Thickness: 0.46,
		Arm: fence(0), Post: pier, Straight: []model.Model{fence(-0.5), fence(-0.5), fence(-0.5), model.Group(fence(-0.5), pier), model.Group(fence(-0.5), notice)},
	})
	mains := model.Group(model.Rod(rusty(teal, 0.2), 0.15, v(0, 0, 0.24), v(0.5, 0, 0.24)), model.Rod(enamel(yellow), 0.06, v(0, 0, 0.52), v(0.5, 0, 0.52)))
	set.Wall(theme.Wall{
		Name: "gas-main", Colour: teal, Stops: theme.Cars, Thickness: 0.4,
		Arm:  model.Group(mains, block(iron, 0.05, 0.38, 0, 0.6).Move(0.47, 0, 0)),
		Post: model.Group(model.Cylinder(steel, 0.21, 0, 0.62), model.Torus(enamel(red), 0.16, 0.028).Move(0, 0, 0.72)),
	})

	set.ShadowPage = "barrier-shadows"
	barrier := func(name string, m model.Model, colour uint32, stops theme.Stops) theme.Prop {
		return theme.Prop{Name: name, Model: m, Colour: colour, Stops: stops, Shapes: theme.Outline(0.23, -0.75, 0, 0.75, 0), Turns: theme.FineTurns}
	}
	feet := along(2, 0.9, func(int) model.Model { return block(concrete, 0.24, 0.5, 0, 0.12) })
	addProps(set,
		barrier("crash-barrier", model.Taper(hazard, v(-0.75, -0.22, 0), v(0.75, 0.22, 0.36), 0, 0.1, 0.01), yellow, theme.Cars),
		barrier("girder-wall", model.Group(feet, beam(rusty(red, 0.2), 1.56, 0.34, 0.32).Move(0, 0, 0.1)), red, theme.Cars),
		barrier("brick-wall", model.Group(block(brick, 1.56, 0.38, 0, 0.8), block(concrete, 1.56, 0.46, 0.8, 0.87)), mapBuilding, theme.Solid),
	)
	set.ShadowPage = ""
}
