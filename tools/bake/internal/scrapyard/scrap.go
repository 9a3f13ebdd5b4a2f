package scrapyard

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addScrap(set *theme.Set) {
	set.Group = "Scrap"
	stack := func(name string, cars, seed int) theme.Prop {
		return theme.Prop{
			Name: name, Size: image.Pt(2, 1), Colour: mapScrap, Model: dusty(carStack(cars, seed).Scale(1.2)),
			Stops: theme.Solid, Shapes: theme.Rect(2, 1, 0.3), Turns: bothWays,
		}
	}
	set.Prop(stack("car-stack-low", 3, 2))
	set.Prop(stack("car-stack", 4, 0))
	set.Prop(stack("car-stack-high", 5, 7))
	set.Prop(stack("car-stack-tall", 7, 3))
	addFamily(set, 2, func(i int) theme.Prop {
		return theme.Prop{Name: "bale", Colour: mapScrap, Model: dusty(bale(i + 20).Scale(1.7)), Stops: theme.Solid, Shapes: theme.Rect(0.9, 0.9, 0.25)}
	})
	addFamily(set, 2, func(i int) theme.Prop {
		return theme.Prop{Name: "junk-pile", Colour: mapScrap, Model: heap(0.48, 0.36, 14, i+4), Stops: theme.Cars, Mask: lumpy(0.48, i)}
	})
	set.Prop(theme.Prop{Name: "scrap-heap", Size: image.Pt(3, 3), Colour: mapScrap, Model: heap(1.5, 1.15, 110, 1), Stops: theme.Solid, Shapes: theme.Disc(1.5)})
	set.Prop(theme.Prop{Name: "scrap-hill", Size: image.Pt(5, 5), Colour: mapScrap, Model: scrapHill(), Stops: theme.Solid, Shapes: theme.Disc(2.5)})
	set.Prop(theme.Prop{Name: "tyre-heap", Size: image.Pt(2, 2), Colour: mapRubber, Model: tyreHeap(), Stops: theme.Solid, Shapes: theme.Disc(1.05)})
}

// lumpy returns the mask of an uneven round thing.
func lumpy(radius float64, seed int) func(model.Vec) bool {
	return func(p model.Vec) bool {
		out := p.Unit()
		return p.Len() < radius*(0.88+0.16*paint.Noise(out.X+3, out.Y+3, float64(seed)))
	}
}

func crushedCar(body model.Material) model.Model {
	body = body.Bumpy(7, 0.05)
	return model.Group(shell(body), cabin(body, 0.95).Stretch(1, 1, 0.45).Move(-0.08, 0, 0.16), axle(0.47, 0.74, 0.13)).Stretch(1, 1, 0.66)
}

func carStack(cars, seed int) model.Model {
	return model.Repeat(cars, func(i int) model.Model {
		body := weathered(paints[(seed+3*i)%len(paints)], 0.3)
		return crushedCar(body).Roll(4*spread(seed, i, 1)).Pitch(3*spread(seed, i, 2)).Turn(float64(180*(i%2))+7*spread(seed, i, 3)).
			Move(0.06*spread(seed, i, 4), 0.03*spread(seed, i, 5), 0.235*float64(i))
	})
}

// pressed is metal of many colours, squeezed into folds.
func pressed(main paint.Color, seed int) model.Material {
	return func(p model.Point) model.Surface {
		u, w := p.Face()
		fold := paint.Mosaic(u/2, w, 9, seed)
		c := main.Mix(rustColour, 0.6*paint.Fract(fold.ID*7))
		if fold.ID < 0.25 {
			c = pick(paints, fold.ID*4)
		}
		return model.Surface{Color: c.Scale(0.3 + 0.7*paint.Step(0, 0.13, fold.Edge)), Gloss: 0.3, Bump: 0.03 * fold.Edge}
	}
}

// bale is a car pressed into a cube half a tile wide.
func bale(seed int) model.Model {
	return model.Box(pressed(paints[seed%len(paints)], seed), v(-0.25, -0.25, 0), v(0.25, 0.25, 0.44), 0.04).Turn(5 * spread(seed, 0, 1))
}

func drum(material model.Material) model.Model {
	return model.Group(model.Cylinder(material, 0.17, 0, 0.48), model.Repeat(3, func(i int) model.Model {
		return model.Torus(material, 0.168, 0.014).Move(0, 0, 0.16*float64(i+1))
	}))
}

// junk returns one piece of scrap, about half a tile long.
func junk(seed, i int) model.Model {
	material := anyPaint(seed, i)
	switch i % 9 {
	case 0:
		return tyre(rubber, 0.18)
	case 1:
		return model.Rod(rust, 0.035, v(-0.35, 0, 0), v(0.2, 0, 0.1), v(0.34, 0.14, 0.1))
	case 2:
		return drum(material).Move(0, 0, -0.24).AlongX().Scale(0.8)
	case 3:
		return box(material.Ribbed(alongX, 0.12, 0.008), 0.55, 0.36, 0, 0.03)
	case 4:
		return box(material, 0.3, 0.24, -0.08, 0.14)
	case 5:
		return box(rust, 0.7, 0.08, 0, 0.08)
	case 6:
		door := material.If(hollow, func(p model.Point) bool { return math.Abs(p.X) < 0.15 && within(p.Y, 0.02, 0.15) })
		return box(door, 0.4, 0.38, 0, 0.04)
	}
	return box(rust, 0.36, 0.22, 0, 0.05)
}

// mound scatters pieces evenly over a dark core.
func mound(core model.Material, radius, height float64, pieces int, piece func(i int) model.Model) model.Model {
	const goldenAngle = 137.5
	profile := func(out float64) float64 { return height * (1 - math.Pow(out, 1.5)) }
	return dusty(model.Group(
		model.Lathe(core, radius*0.95, 0, radius*0.62, profile(0.66), radius*0.3, profile(0.33), 0, height*0.95),
		model.Repeat(pieces, func(i int) model.Model {
			out := 0.92 * math.Sqrt((float64(i)+0.3)/float64(pieces))
			return piece(i).Roll(22*spread(pieces, i, 1)).Turn(180*spread(pieces, i, 2)).Pitch(-35*out).
				Move(out*radius, 0, profile(out)).Turn(goldenAngle * float64(i))
		}),
	))
}

func heap(radius, height float64, pieces, seed int) model.Model {
	return mound(model.Matte(hex(0x45291d)), radius, height, pieces, func(i int) model.Model { return junk(seed, i+seed).Scale(min(1.15, 0.4+radius/2)) })
}

func scrapHill() model.Model {
	return model.Group(heap(2.5, 1.75, 230, 2), dusty(model.Group(
		saloon(weathered(cream, 0.4)).Pitch(30).Turn(-70).Move(-0.3, 1.35, 1.08),
		crushedCar(weathered(red, 0.3)).Pitch(-28).Turn(10).Move(1.45, 0.1, 1.1),
	)))
}

func tyreHeap() model.Model {
	return mound(hollow, 1, 0.75, 36, func(i int) model.Model { return tyre(rubber, 0.22+0.04*spread(0, i, 0)) })
}
