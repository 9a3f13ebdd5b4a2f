package foundry

import (
	"time"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addLamps(set *theme.Set) {
	lamp := func(rgb uint32) model.Model {
		head := model.Group(model.Cone(iron, 0.15, 0.04, 0, 0.12), bulb(rgb, 0.11, 1.8).Move(0, 0, -0.09))
		return model.Group(model.Cylinder(hazard, 0.09, 0, 0.4), model.Rod(iron, 0.035, v(0, 0, 0), v(0, 0, 1.9), v(0.22, -0.22, 2.1), v(0.3, -0.3, 2)), head.Move(0.3, -0.3, 1.85))
	}
	heads := ring(4, model.Group(block(iron, 0.16, 0.3, -0.12, 0.12), block(model.Lamp(hex(0xe0fff8), 3.5), 0.05, 0.24, -0.09, 0.09).Move(0.08, 0, 0)).Move(0.26, 0, 3.5))
	basket := model.Group(ring(10, model.Rod(iron, 0.016, v(0.12, 0, 0), v(0.22, 0, 0.5))), model.Cone(hot(0.6), 0.13, 0.2, 0.15, 0.44), fire(v(0.3, 0.3, 0.6), 2, 1))
	pole := theme.Disc(0.12)
	addProps(set,
		theme.Prop{Name: "lamp", Model: lamp(sodium), Stops: theme.Cars, Shapes: pole, Light: &theme.Light{At: v(0, 0, 1.85), Colour: 0xe88418, Radius: 4}},
		theme.Prop{Name: "mercury-lamp", Model: lamp(mercury), Stops: theme.Cars, Shapes: pole, Light: &theme.Light{At: v(0, 0, 1.85), Colour: 0x409888, Radius: 4}},
		theme.Prop{
			Name: "floodlight", Model: model.Group(trestle(steel, 0.36, 3.4), block(hazard, 0.5, 0.5, 0, 0.3), heads), Stops: theme.Cars, Shapes: theme.Disc(0.3),
			Light: &theme.Light{At: v(0, 0, 3.5), Colour: 0x709890, Radius: 8},
		},
		theme.Prop{
			Name: "brazier", Model: basket, Moving: func(phase float64) model.Model { return flame(0.18, 0.45, phase).Move(0, 0, 0.43) }, Loop: flicker,
			Stops: theme.Cars, Shapes: theme.Disc(0.22), Light: fireLight(v(0, 0, 0.6), 2.8),
		},
		theme.Prop{
			Name: "beacon", Model: model.Group(model.Cylinder(hazard, 0.05, 0, 0.7), bulb(warning, 0.08, 1).Move(0, 0, 0.76)),
			Light: &theme.Light{At: v(0, 0, 0.76), Colour: 0xb82010, Radius: 2.4},
		},
	)
	set.Page = "marks"
	set.Animate(levels.Tile{Name: "sparks", Layer: levels.Object}, theme.Loop{Frames: 8, Period: 800 * time.Millisecond}, func(phase float64) sheet.Sprite {
		return set.Studio.Object(sparks(16, 1.2, phase).Move(0, 0, 0.5))
	})
	puffs := theme.Loop{Frames: 10, Period: 1500 * time.Millisecond}
	set.Animate(levels.Tile{Name: "steam", Layer: levels.Object}, puffs, func(phase float64) sheet.Sprite { return parts.Smoke(hex(0xd0b8b0), phase) })
	// It shares a cell with a chimney, whose middle is half a cell further down the screen.
	x, y := set.Studio.Project(v(0.5, 0.5, chimneyHeight+0.1))
	set.Animate(levels.Tile{Name: "chimney-smoke", Layer: levels.Object}, puffs, func(phase float64) sheet.Sprite {
		return parts.Smoke(hex(0x806468), phase).Shift(int(x), int(y))
	})
}
