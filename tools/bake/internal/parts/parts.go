// Package parts holds the small models, marks and tiles that the themes of the night share: the harbour and the foundry.
package parts

import (
	"fmt"
	"image"
	"math"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Matte returns a dull paint.
func Matte(rgb uint32) model.Material { return model.Matte(paint.Hex(rgb)) }

// Enamel returns a paint with some shine.
func Enamel(rgb uint32) model.Material {
	return model.Plain(model.Surface{Color: paint.Hex(rgb), Gloss: 0.35})
}

// Block returns a box round the vertical axis, from height z0 up to z1.
func Block(m model.Material, sizeX, sizeY, z0, z1 float64) model.Model {
	return model.Box(m, model.V(-sizeX/2, -sizeY/2, z0), model.V(sizeX/2, sizeY/2, z1), min(0.02, min(sizeX, sizeY, z1-z0)/4))
}

// Along returns n models, step apart on the X axis and centred on the origin.
func Along(n int, step float64, build func(i int) model.Model) model.Model {
	return model.Repeat(n, func(i int) model.Model { return build(i).Move(step*(float64(i)-float64(n-1)/2), 0, 0) })
}

// Cycle returns the i-th colour, going round.
func Cycle(i int, colours ...uint32) uint32 { return colours[i%len(colours)] }

// Jitter returns a fixed random number from −1 up to 1.
func Jitter(i, j, k int) float64 { return paint.Hash(i, j, k)*2 - 1 }

// Swing is a sine whose period is 1.
func Swing(phase float64) float64 { return math.Sin(phase * 2 * math.Pi) }

// Lettering prints text on the walls that face along Y, with its middle at x and z.
func Lettering(on, ink model.Material, text string, x, z, width, height float64) model.Material {
	return on.Printed(ink, paint.Text(text), model.V(x, 0, z), model.V(width, 0, 0), model.V(0, 0, -height))
}

// Bulb is a ball of light that also lights what is within reach.
func Bulb(rgb uint32, radius, reach float64) model.Model {
	return model.Group(model.Sphere(model.Lamp(paint.Hex(rgb), 3), radius).Shadowless(), model.Light(model.V(0, 0, 0), paint.Hex(rgb).Scale(1.6), reach))
}

// Railing runs through points on a deck.
func Railing(m model.Material, points ...model.Vec) model.Model {
	const height = 0.24
	rail := model.Rod(m, 0.014, points...).Move(0, 0, height)
	for i, to := range points[1:] {
		posts := max(1, int(to.Sub(points[i]).Len()*2.5))
		for n := range posts {
			foot := points[i].Lerp(to, float64(n)/float64(posts))
			rail = append(rail, model.Rod(m, 0.012, foot, foot.Add(model.V(0, 0, height)))...)
		}
	}
	return rail
}

// Circle returns the corners of a closed ring at height z.
func Circle(radius, z float64) (points []model.Vec) {
	const sides = 16.0
	for i := 0.0; i <= sides; i++ {
		points = append(points, model.V(radius*Swing(i/sides+0.25), radius*Swing(i/sides), z))
	}
	return points
}

// Solid returns a prop that fills its footprint and stops everything.
func Solid(p theme.Prop, sizeX, sizeY int) theme.Prop {
	p.Size, p.Stops, p.Shapes = image.Pt(sizeX, sizeY), theme.Solid, theme.Rect(float64(sizeX), float64(sizeY), 0.25)
	return p
}

// Kin returns the prop as one of a family, whose members are NAME, NAME-2 and so on.
func Kin(p theme.Prop, variant int) theme.Prop {
	if p.Family = p.Name; variant > 0 {
		p.Name = fmt.Sprintf("%s-%d", p.Name, variant+1)
	}
	return p
}

// AddProps adds several.
func AddProps(set *theme.Set, props ...theme.Prop) {
	for _, p := range props {
		set.Prop(p)
	}
}

// Paving returns the tile of some ground.
func Paving(name string, tier int, surface levels.Surface, onMap uint32) levels.Tile {
	return levels.Tile{Name: name, Tier: tier, Surface: &surface, Colour: theme.Colour(onMap)}
}

// Cloud is a soft, uneven patch that is gone at radius.
func Cloud(p model.Point, radius float64) float64 {
	return paint.Step(radius, 0, math.Hypot(p.X, p.Y)*(1+paint.Step(0.35, 0.75, p.Noise(2/radius, 3))))
}

// Stencilled is worn paint wherever inside is true.
func Stencilled(inside func(x, y float64) bool) func(model.Point) float64 {
	return func(p model.Point) float64 {
		if !inside(p.X, p.Y) {
			return 0
		}
		return 0.8 * paint.Step(0.2, 0.5, p.Noise(5, 2))
	}
}

// Tracks is a pair of treads, for a point that is aside of their middle. They fade out at reach.
func Tracks(p model.Point, aside, reach float64) float64 {
	tread := paint.Step(0.1, 0.05, math.Abs(math.Abs(aside)-0.3))
	return tread * paint.Step(0.15, 0.8, p.Noise(5, 2)) * paint.Step(reach, reach/3, math.Hypot(p.X, p.Y))
}
