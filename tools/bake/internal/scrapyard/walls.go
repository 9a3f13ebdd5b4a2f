package scrapyard

import (
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addWalls(set *theme.Set) {
	set.Group = "Walls"
	set.Wall(theme.Wall{
		Name: "sheet-fence", Colour: mapBuilding, Stops: theme.Solid, Thickness: 0.3,
		Arm: fenceSheet(zinc, 0), Post: box(timber, 0.16, 0.16, 0, 1.2),
		Straight: []model.Model{
			fenceRun(zinc, zinc, 1), fenceRun(teal, zinc, 2), fenceRun(rustColour, zinc, 3),
			fenceRun(cream, red, 4), fenceRun(zinc, hex(0x9c6238), 5), fenceRun(hex(0x9c6238), rustColour, 6),
		},
	})
	white, signal := model.Matte(hex(0xcfc6b2)), model.Matte(red)
	set.Wall(theme.Wall{
		Name: "tyre-wall", Colour: mapRubber, Stops: theme.Cars, Thickness: 0.52,
		Arm: tyreStack(2, 0, rubber).Move(0.33, 0, 0), Post: tyreStack(3, 1, white),
		Straight: []model.Model{tyreRun(rubber, white, 2), tyreRun(signal, rubber, 4), tyreRun(rubber, rubber, 6)},
	})
	set.Wall(theme.Wall{
		Name: "bale-wall", Colour: mapScrap, Stops: theme.Solid, Thickness: 0.7,
		Arm: baleColumn(7).Move(0.25, 0, 0), Post: dusty(model.Group(bale(15), bale(12).Move(0, 0, 0.44)).Stretch(1.45, 1.45, 1.15)),
		Straight: []model.Model{baleRun(0), baleRun(3), baleRun(6), baleRun(13)},
	})
}

// fenceSheet reaches from the origin to x = 0.5.
func fenceSheet(c paint.Color, seed int) model.Model {
	shift := float64(seed)
	panel := model.Box(corrugated(alongX, c).Grimy(sandColour, 0.25), v(shift, -0.02, 0), v(shift+0.5, 0.02, 1+0.09*spread(seed, 0, 0)), 0)
	return model.Group(panel.Move(-shift, 0, 0), model.Box(timber, v(0, -0.045, 0.7), v(0.5, 0.045, 0.77), 0))
}

func fenceRun(left, right paint.Color, seed int) model.Model {
	return model.Group(fenceSheet(left, 2*seed).Move(-0.5, 0, 0), fenceSheet(right, 2*seed+1), box(timber, 0.07, 0.14, 0, 1.1))
}

func tyreStack(tyres, seed int, top model.Material) model.Model {
	return dusty(model.Repeat(tyres, func(i int) model.Model {
		material := rubber
		if i == tyres-1 {
			material = top
		}
		return tyre(material, 0.25).Move(0.02*spread(seed, i, 0), 0.03*spread(seed, i, 1), 0.16*float64(i))
	}))
}

func tyreRun(left, right model.Material, seed int) model.Model {
	return model.Group(tyreStack(2, seed, left).Move(-0.25, 0, 0), tyreStack(2, seed+1, right).Move(0.25, 0, 0))
}

func baleColumn(seed int) model.Model {
	return dusty(model.Group(bale(seed), bale(seed+7).Move(0, 0.03*spread(seed, 0, 0), 0.44)).Stretch(1, 1.3, 1+0.08*spread(seed, 1, 0)))
}

func baleRun(seed int) model.Model {
	return model.Group(baleColumn(seed).Move(-0.25, 0, 0), baleColumn(seed+2).Move(0.25, 0, 0))
}
