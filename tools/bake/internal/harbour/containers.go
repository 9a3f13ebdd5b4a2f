package harbour

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

const containerHeight = 0.92

// lines are the shipping companies.
var lines = []struct {
	colour, name string
	paint, ink   uint32
}{
	{"red", "NORDKAP", red, white}, {"blue", "POLARIS", blue, white}, {"orange", "KRILL", orange, navy},
	{"teal", "FJORD", teal, white}, {"white", "COLD BOOT", white, blue}, {"yellow", "PACKET", yellow, soot},
}

func addContainers(set *theme.Set) {
	for i, line := range lines {
		set.Prop(solid(theme.Prop{Name: "container-" + line.colour, Colour: mapCargo, Model: stacks(i, 1), Turns: towardsCamera}, 3, 1))
	}
	addProps(set,
		solid(theme.Prop{Name: "container-stack", Colour: mapCargo, Model: stacks(4, 2, 1), Turns: towardsCamera}, 3, 2),
		solid(theme.Prop{Name: "container-pile", Colour: mapCargo, Model: stacks(1, 2, 1), Turns: towardsCamera}, 3, 2),
		solid(theme.Prop{Name: "container-tower", Colour: mapCargo, Model: stacks(5, 3, 3, 2), Turns: towardsCamera}, 3, 3),
	)
}

// stacks returns containers side by side from back to front, piled to the given heights.
func stacks(seed int, heights ...int) model.Model {
	return model.Repeat(len(heights), func(row int) model.Model {
		pile := model.Repeat(heights[row], func(level int) model.Model {
			return container(seed+row*2+level*5).Move(0.04*jitter(seed, row, level), 0, containerHeight*float64(level))
		})
		top := containerHeight * float64(heights[row])
		pile = model.Group(pile, blanket(2.9, 0.92, top, seed+row), icicles(1.2, top).Move(0.8*jitter(seed, row, 9), 0.49, 0))
		return pile.Move(0, float64(row)-float64(len(heights)-1)/2, 0)
	})
}

// container has doors at both ends, and its company's name on its sides.
func container(company int) model.Model {
	line := lines[company%len(lines)]
	coat := enamel(line.paint)
	side := lettering(coat, matte(line.ink), line.name, 0, 0.5, min(2.3, 0.33*float64(len(line.name))), 0.36).Ribbed(v(1, 0, 0), 0.1875, 0.008)
	frosted := side.With(func(p model.Point, s *model.Surface) {
		s.Color = s.Color.Mix(snowColour, 0.25*paint.Step(0.3, 0, p.Z))
	})
	skin := frosted.If(coat, func(p model.Point) bool { return math.Abs(p.X) > 1.37 || p.Z < 0.07 || p.Z > containerHeight-0.07 })
	bars := along(4, 0.19, func(int) model.Model { return model.Cylinder(steel, 0.014, 0.05, containerHeight-0.05) })
	seam := block(rubber, 0.02, 0.02, 0.05, containerHeight-0.05)
	return model.Group(block(skin, 2.9, 0.94, 0.01, containerHeight), model.Group(bars, seam).Turn(90).Move(1.46, 0, 0).MirrorX())
}
