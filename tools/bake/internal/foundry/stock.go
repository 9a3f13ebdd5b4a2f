package foundry

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

var (
	ore  = matte(0xa05c44).Bumpy(7, 0.05)
	coke = enamel(0x38363c).Bumpy(9, 0.07)
	// slag is still hot in its cracks.
	slag = matte(0x585058).Bumpy(5, 0.06).Where(hot(0.55), func(p model.Point) float64 {
		return paint.Step(0.022, 0.006, math.Abs(p.Noise(1.3, 3)-0.5)) * paint.Step(0.1, 0.7, p.Z)
	})
)

func addStock(set *theme.Set) {
	heap := func(name string, m model.Material, colour uint32, seed int) theme.Prop {
		return round(theme.Prop{Name: name, Colour: colour, Model: pile(m, 1.95, 1.5, seed)}, 4)
	}
	cooling := heap("slag-heap", slag, mapStock, 3)
	cooling.Light = fireLight(v(0, 0, 0.8), 3.5)
	addProps(set,
		heap("ore-heap", ore, mapFurnace, 1), heap("coke-heap", coke, soot, 2), cooling,
		theme.Prop{Name: "coil", Colour: mapStock, Model: coil(0.42), Turns: bothWays, Stops: theme.Cars | theme.Bullets, Shapes: theme.Disc(0.42)},
		solid(theme.Prop{Name: "coil-stack", Colour: mapStock, Turns: bothWays, Model: model.Group(
			along(3, 0.96, func(int) model.Model { return coil(0.47) }), along(2, 0.96, func(int) model.Model { return coil(0.47).Move(0, 0, 0.8) }),
		)}, 3, 1),
		solid(theme.Prop{Name: "slab-stack", Colour: mapStock, Model: slabs(6, 0), Turns: bothWays}, 3, 2),
		solid(theme.Prop{Name: "hot-slabs", Colour: orange, Model: model.Group(slabs(5, 0.5), fire(v(0.6, 1.4, 0.7), 2, 2.4)), Turns: bothWays, Light: fireLight(v(0, 0, 0.8), 4.5)}, 3, 2),
		low(theme.Prop{Name: "ingots", Colour: orange, Model: ingots(), Turns: bothWays, Light: fireLight(v(0, 0, 0.3), 2.8)}, 2, 1),
		low(theme.Prop{Name: "girders", Colour: red, Model: girders(), Turns: bothWays}, 3, 1),
		low(theme.Prop{Name: "pipes", Colour: mapStock, Model: pipes(), Turns: bothWays}, 3, 1),
		theme.Prop{Name: "gear", Size: image.Pt(2, 2), Colour: mapStock, Model: model.Group(gear(0.85), gear(0.45).Move(0.1, -0.1, 0.26)), Stops: theme.Cars, Shapes: theme.Disc(0.9)},
		theme.Prop{Name: "slag-pot", Colour: mapFurnace, Model: ladle(0.4), Stops: theme.Cars | theme.Bullets, Shapes: theme.Disc(0.42), Light: fireLight(v(0, 0, 0.7), 2.6)},
	)
}

// pile is a cone of something that has been tipped, with gullies down it.
func pile(m model.Material, radius, height float64, seed int) model.Model {
	return model.Sheet(m, 56, 18, func(turn, up float64) model.Vec {
		x, y := swing(turn+0.25), swing(turn)
		out := radius * (1 - up) * (0.86 + 0.28*paint.Fractal(2*x, 2*y, float64(seed)+up/2, 3))
		return v(out*x+0.001*x, out*y+0.001*y, height*up*(1.25-0.25*up*up))
	})
}

// coil is rolled strip that lies on its side, with its eye along Y.
func coil(radius float64) model.Model {
	wound := model.Metal(hex(0xb8c4d4)).With(func(p model.Point, s *model.Surface) {
		s.Color = s.Color.Scale(0.8 + 0.2*swing(math.Hypot(p.X, p.Y)*14))
	}).If(enamel(blue), func(p model.Point) bool { return math.Abs(p.Z) < 0.04 })
	eye, half := 0.4*radius, 0.85*radius
	return model.Lathe(wound, eye, -half, radius, -half, radius, half, eye, half, eye, -half).AlongY().Move(0, 0, radius)
}

// slabs are stacked a little askew, the hottest on top.
func slabs(count int, heat float64) model.Model {
	return model.Repeat(count, func(i int) model.Model {
		m := rusty(0x788090, 0.25)
		if heat > 0 {
			m = hot(heat * float64(i+1) / float64(count))
		}
		z := 0.21 * float64(i)
		return model.Group(block(rubber, 2, 1.2, z, z+0.06), block(m, 2.65, 1.55, z+0.06, z+0.21).Turn(3*jitter(i, count, 4)).Move(0.08*jitter(i, 1, 4), 0, 0))
	})
}

func ingots() model.Model {
	return model.Group(block(iron, 1.9, 0.9, 0, 0.1), along(5, 0.36, func(i int) model.Model {
		return model.Taper(hot(0.25+0.14*float64(i)), v(-0.15, -0.38, 0.1), v(0.15, 0.38, 0.3), 0.04, 0.04, 0.01)
	}))
}

func girders() model.Model {
	return model.Repeat(5, func(i int) model.Model {
		return beam(rusty(red, 0.25), 2.7, 0.26, 0.22).Move(0.1*jitter(i, 1, 2), 0.3*float64(i%3-1)+0.15*float64(i/3), 0.22*float64(i/3))
	})
}

func pipes() model.Model {
	pipe := model.Lathe(rusty(0x8898a8, 0.2), 0.1, -1.4, 0.145, -1.4, 0.145, 1.4, 0.1, 1.4, 0.1, -1.4).AlongX()
	return model.Repeat(5, func(i int) model.Model {
		return pipe.Move(0.08*jitter(i, 3, 2), 0.3*float64(i%3-1)+0.15*float64(i/3), 0.145+0.25*float64(i/3))
	})
}

func gear(radius float64) model.Model {
	spoke := block(rust, radius-0.1, 0.13, 0.04, 0.2).Move(radius/2, 0, 0)
	return model.Group(model.Lathe(rust, 0.7*radius, 0, 0.88*radius, 0, 0.88*radius, 0.26, 0.7*radius, 0.26, 0.7*radius, 0), ring(5, spoke), model.Cylinder(steel, 0.2*radius, 0, 0.3),
		ring(int(20*radius), block(rust, 0.16, 0.14, 0, 0.26).Move(0.94*radius, 0, 0)))
}
