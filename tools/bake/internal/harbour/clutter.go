package harbour

import (
	"image"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addClutter(set *theme.Set) {
	bollard := model.Lathe(enamel(yellow), 0, 0, 0.2, 0, 0.2, 0.05, 0.12, 0.08, 0.11, 0.26, 0.18, 0.3, 0.16, 0.37, 0, 0.4)
	addProps(set,
		theme.Prop{Name: "bollard", Model: snowed(bollard, 0.8), Stops: theme.Cars, Shapes: theme.Disc(0.2)},
		theme.Prop{Name: "fish-boxes", Model: fishBoxes(), Stops: theme.Cars, Shapes: theme.Rect(0.9, 0.9, 0.3), Turns: bothWays},
		theme.Prop{Name: "cable-drum", Model: cableDrum(), Stops: theme.Cars | theme.Bullets, Shapes: theme.Disc(0.45), Turns: bothWays},
		theme.Prop{Name: "anchor", Model: anchor(), Stops: theme.Cars, Mask: func(p model.Vec) bool { return p.Len() < 0.45 }},
		theme.Prop{Name: "snowman", Model: snowman(), Stops: theme.Cars, Shapes: theme.Disc(0.25)},
		theme.Prop{Name: "fish-rack", Size: image.Pt(3, 1), Model: fishRack(), Stops: theme.Cars | theme.Sight, Shapes: theme.Rect(2.8, 0.8, 0.4), Turns: bothWays},
		theme.Prop{Name: "onlookers", Model: model.Repeat(4, onlooker), Turns: bothWays},
		theme.Prop{Name: "seal", Model: seal(), Turns: bothWays},
	)
}

func fishBoxes() model.Model {
	return model.Group(block(timber, 0.9, 0.9, 0, 0.08), model.Repeat(4, func(i int) model.Model {
		layers := 1 + (i*3+2)%4
		pile := model.Repeat(layers, func(n int) model.Model {
			return block(enamel(cycle(i+n, blue, orange, white)), 0.4, 0.4, 0.09, 0.24).Turn(6*jitter(i, n, 1)).Move(0, 0, 0.16*float64(n))
		})
		return model.Group(pile, blanket(0.42, 0.42, 0.08+0.16*float64(layers), i)).Move(0.22, 0.22, 0).Turn(float64(90 * i))
	}))
}

func cableDrum() model.Model {
	drum := model.Group(model.Cylinder(timber, 0.42, 0.24, 0.3), model.Cylinder(timber, 0.42, -0.3, -0.24), model.Cylinder(matte(red), 0.3, -0.25, 0.25), model.Cylinder(iron, 0.07, -0.33, 0.33))
	return snowed(drum.AlongY().Move(0, 0, 0.42).Fixed(), 0.8)
}

func anchor() model.Model {
	arm := model.Rod(iron, 0.05, v(0, 0, 0.25), v(0.22, 0, 0.3), v(0.38, 0, 0.45), v(0.42, 0, 0.62))
	forging := model.Group(arm.MirrorX(), model.Rod(iron, 0.05, v(0, 0, 0.2), v(0, 0, 1.15)), model.Rod(timber, 0.045, v(-0.28, 0, 1), v(0.28, 0, 1)), model.Torus(iron, 0.09, 0.025).AlongY().Move(0, 0, 1.22).Fixed())
	return snowed(model.Group(model.Cylinder(concrete, 0.45, 0, 0.2), forging.Turn(-45)), 0.7)
}

func snowman() model.Model {
	face := model.Group(model.Cone(matte(orange).With(func(_ model.Point, s *model.Surface) { s.Glow = hex(0x803000) }), 0.03, 0.003, 0.1, 0.28).AlongX(), model.Sphere(rubber, 0.018).Move(0.11, 0.05, 0.05).MirrorY())
	return model.Group(
		model.Sphere(snow, 0.26).Move(0, 0, 0.18), model.Sphere(snow, 0.19).Move(0, 0, 0.52), model.Group(model.Sphere(snow, 0.13), face).Move(0, 0, 0.78),
		model.Torus(matte(red), 0.11, 0.04).Move(0, 0, 0.67), model.Cone(rubber, 0.11, 0.08, 0.87, 1.02), model.Rod(timber, 0.014, v(0, 0.15, 0.56), v(0, 0.42, 0.72)).MirrorY(),
	).Turn(65)
}

// fishRack is where cod hang to dry.
func fishRack() model.Model {
	trestles := along(3, 1.3, func(int) model.Model { return model.Rod(timber, 0.03, v(0, 0.4, 0), v(0, -0.06, 1.15)).MirrorY() })
	cod := along(16, 0.16, func(i int) model.Model {
		return model.Sphere(matte(0xd8c4a0), 0.05).Stretch(1, 0.6, 4+jitter(i, 1, 3)).Move(0, 0, -0.2)
	})
	pole := model.Group(snowed(block(timber, 2.9, 0.06, 0, 0.05), 1), cod)
	return model.Group(trestles, pole.Move(0, 0, 1), pole.Move(0, 0.22, 0.55))
}

// onlooker is one of a huddle, in a parka and a woolly hat. The first holds up a flare.
func onlooker(i int) model.Model {
	body := model.Group(
		block(matte(navy), 0.1, 0.1, 0, 0.16), model.Cone(matte(cycle(i, red, yellow, teal, orange)), 0.095, 0.07, 0.14, 0.37),
		model.Sphere(matte(0xf0c098), 0.055).Move(0, 0, 0.42), model.Cone(matte(cycle(i, white, red, blue)), 0.06, 0.015, 0.44, 0.53),
	)
	if i == 0 {
		body = append(body, bulb(amber, 0.03, 1).Move(0.13, 0.1, 0.55)...)
	}
	return body.Move(0.18+0.2*paint.Hash(i, 1, 8), 0, 0).Turn(float64(95 * i))
}

func seal() model.Model {
	fur := enamel(0x686468)
	flipper := model.Sphere(fur, 0.05).Stretch(2, 1.2, 0.5)
	return model.Group(
		model.Sphere(fur, 0.15).Stretch(2.5, 1, 0.9).Pitch(8).Move(0, 0, 0.09), model.Sphere(fur, 0.09).Stretch(1.3, 1, 1).Move(0.34, 0, 0.25),
		model.Group(flipper.Turn(-30).Move(-0.42, 0.05, 0.05), flipper.Turn(-60).Move(0.12, 0.18, 0.03)).MirrorY(),
	)
}
