package city

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addPark(set *theme.Set) {
	for _, t := range []struct {
		name, family string
		model        model.Model
	}{
		{"oak", "oak", tree(0.75, 0.6, 1, 0x40743a, 0x86b04c)},
		{"oak-young", "oak", tree(0.6, 0.52, 2, 0x4c8040, 0x9cbc54)},
		{"maple", "", tree(0.7, 0.58, 3, 0xb85c2c, 0xecb040)},
		{"cherry", "", tree(0.7, 0.5, 4, 0xd07c98, 0xf8ccd4)},
		{"poplar", "", tree(0.42, 0.95, 5, 0x386c44, 0x7ca450)},
		{"pine", "", pine()},
	} {
		set.Prop(theme.Prop{Name: t.name, Family: t.family, Colour: 0x3c6434, Model: t.model, Stops: theme.Cars | theme.Bullets, Shapes: theme.Disc(0.16)})
	}
	set.Prop(theme.Prop{Name: "bush", Colour: 0x3c6434, Model: crown(0.42, 0.3, 6, 0x3c7038, 0x78a448).Move(0, 0, 0.18), Stops: theme.Sight, Mask: lumpy(0.42, 1)})
	set.Prop(theme.Prop{Name: "rock", Colour: grey, Model: rocks(), Stops: theme.Cars | theme.Bullets, Mask: lumpy(0.46, 2), Turns: []float64{0, 120}})
	set.Prop(theme.Prop{Name: "reeds", Model: reeds()})
	set.Prop(theme.Prop{Name: "flowers", Model: flowers(0.8, 0.7, 34, 1).Move(0, 0, 0.04), Turns: bothWays})
	set.Prop(theme.Prop{
		Name: "planter", Size: image.Pt(3, 1), Colour: leaf, Stops: theme.Cars, Shapes: theme.Rect(2.9, 0.9, 0.3), Turns: bothWays,
		Model: model.Group(model.Box(stone, v(-1.45, -0.45, -0.1), v(1.45, 0.45, 0.3), 0.05), block(foliage(0x3f6834), 2.7, 0.7, 0.2, 0.33), flowers(2.5, 0.5, 70, 2).Move(0, 0, 0.35)),
	})
	set.Prop(theme.Prop{
		Name: "fountain", Size: image.Pt(3, 3), Colour: waterColour, Stops: theme.Cars | theme.Bullets, Shapes: theme.Disc(1.48),
		Model: fountain(), Moving: fountainWater, Loop: theme.Loop{Frames: 5, Period: 500 * time.Millisecond},
	})
	set.Prop(theme.Prop{Name: "monument", Size: image.Pt(2, 2), Colour: cream, Model: monument(), Stops: theme.Solid, Shapes: theme.Disc(0.95)})
}

func foliage(rgb uint32) model.Material {
	return matte(rgb).With(func(p model.Point, s *model.Surface) {
		s.Color = s.Color.Scale(0.85 + 0.3*paint.Step(0.45, 0.55, p.Noise(13, 1)))
	})
}

// crown is a ball of leafy clumps, lighter towards its top.
func crown(radius, halfHeight float64, seed int, dark, light uint32) model.Model {
	const clumps, goldenAngle = 46, 2.39996
	core := model.Sphere(matte(dark), 0.8).Stretch(radius, radius, halfHeight)
	return append(core, model.Repeat(clumps, func(i int) model.Model {
		z := 1 - 1.7*(float64(i)+0.5)/clumps
		sin, cos := math.Sincos(float64(i+seed) * goldenAngle)
		out := (0.7 + 0.22*paint.Hash(i, seed, 0)) * math.Sqrt(1-z*z) * radius
		colour := paint.Hex(dark).Mix(paint.Hex(light), 0.3+0.4*z+0.4*(paint.Hash(i, seed, 1)-0.5))
		size := (0.11 + 0.045*paint.Hash(i, seed, 2)) * (radius + halfHeight) * 1.25
		return model.Blob(model.Matte(colour).Bumpy(16, 0.035), size, 0.55, i).Move(cos*out, sin*out, z*halfHeight*0.82)
	})...)
}

func tree(radius, halfHeight float64, seed int, dark, light uint32) model.Model {
	const clearance = 0.65
	trunk := model.Lathe(matte(0x6c5038), 0.16, 0, 0.09, 0.12, 0.065, clearance+0.4)
	return model.Group(trunk, crown(radius, halfHeight, seed, dark, light).Move(0, 0, clearance+halfHeight*0.85))
}

func pine() model.Model {
	return append(model.Cylinder(matte(0x5c4434), 0.08, 0, 0.6), model.Repeat(5, func(i int) model.Model {
		t := float64(i)
		needles := model.Matte(paint.Hex(0x2c5c44).Mix(paint.Hex(0x54885c), t/4))
		return model.Sheet(needles, 36, 2, func(u, w float64) model.Vec {
			sin, cos := math.Sincos(u*2*math.Pi + t)
			r := (0.66 - 0.1*t) * w * (1 + 0.1*math.Cos(u*18*math.Pi))
			return v(cos*r, sin*r, 1+0.32*t-0.62*w)
		})
	})...)
}

// flowers scatters n blooms with their leaves over a bed.
func flowers(sizeX, sizeY float64, n, seed int) model.Model {
	return model.Repeat(n, func(i int) model.Model {
		bloom := model.Sphere(matte(oneOf(paint.Hash(i, seed, 0), red, yellow, pink, white, 0x9870c8)), 0.042).Move(0.02, 0.02, 0.08)
		return append(bloom, model.Sphere(matte(leaf), 0.075)...).Move(sizeX*(paint.Hash(i, seed, 1)-0.5), sizeY*(paint.Hash(i, seed, 2)-0.5), 0)
	})
}

func reeds() model.Model {
	return model.Repeat(22, func(i int) model.Model {
		height := 0.3 + 0.25*paint.Hash(i, 0, 1)
		stalk := model.Cone(matte(oneOf(paint.Hash(i, 0, 2), 0x78a048, 0x9cb058)), 0.022, 0.006, 0, height)
		if i%3 == 0 {
			stalk = append(stalk, model.Cylinder(matte(0x6c4428), 0.02, height-0.08, height+0.02)...)
		}
		return stalk.Pitch(-float64(i)).Move(0.012*float64(i), 0, 0).Turn(float64(i * 137))
	})
}

// lumpy is the mask of a roughly round heap.
func lumpy(radius float64, seed int) func(model.Vec) bool {
	return func(p model.Vec) bool {
		return p.Len() < radius*(1+0.07*math.Sin(3*math.Atan2(p.Y, p.X)+float64(seed)))
	}
}

func rocks() model.Model {
	granite := matte(0xa09c94).Mottled(paint.Hex(0x74845c), 4, 0.25)
	return model.Group(model.Blob(granite, 0.42, 0.6, 1).Move(-0.05, 0, 0.16), model.Blob(granite, 0.24, 0.7, 2).Move(0.28, 0.16, 0.06), model.Blob(granite, 0.17, 0.7, 3).Move(-0.1, 0.36, 0.04))
}

func fountain() model.Model {
	return model.Group(
		model.Lathe(stone, 1.48, 0, 1.48, 0.07, 1.4, 0.09, 1.4, 0.27, 1.46, 0.29, 1.46, 0.35, 1.22, 0.35, 1.22, 0.1),
		model.Lathe(stone, 0.34, 0, 0.3, 0.36, 0.15, 0.48, 0.17, 0.72, 0.62, 0.88, 0.66, 0.96, 0.56, 0.96, 0.12, 0.9, 0.08, 1.24, 0.3, 1.34, 0.32, 1.4, 0, 1.38),
	)
}

func fountainWater(phase float64) model.Model {
	pool := func(p model.Point) model.Surface {
		r := math.Hypot(p.X, p.Y)
		foam := 0.3*paint.Step(0.5, 0.9, math.Sin((r*3.5-phase)*2*math.Pi)) + 0.6*paint.Step(0.14, 0.03, math.Abs(r-0.92))
		return shade(0x4cb0cc, 1).Mix(shade(0xe0f6f8, 1), foam)
	}
	spray := model.Plain(model.Surface{Color: paint.Hex(0xb8e4f4), Glow: paint.Hex(0x607880)})
	const jets, drops = 10, 7
	arcs := model.Repeat(jets*drops, func(i int) model.Model {
		t := (float64(i/jets) + phase) / drops
		lower := model.Sphere(spray, 0.03).Stretch(1, 1, 1.8).Move(0.64+0.3*t, 0, 0.96-0.72*t*t)
		upper := model.Sphere(spray, 0.026).Move(0.46*t, 0, 1.45+1.9*t-2.35*t*t)
		return model.Group(lower, upper.Turn(18)).Turn(360 * float64(i%jets) / jets)
	})
	return model.Group(model.Cylinder(pool, 1.25, 0, 0.25), model.Cylinder(pool, 0.58, 0.9, 0.965), arcs.Shadowless())
}

func monument() model.Model {
	bronze := model.Metal(paint.Hex(0xe0b050))
	return model.Group(
		model.Cylinder(stone, 0.95, 0, 0.14), model.Cylinder(stone, 0.76, 0.14, 0.28), block(stone, 0.8, 0.8, 0.28, 0.72), block(stone, 0.9, 0.9, 0.72, 0.8), block(bronze, 0.44, 0.82, 0.4, 0.62),
		model.Taper(stone, v(-0.27, -0.27, 0.8), v(0.27, 0.27, 1.95), 0.1, 0.1, 0.015), model.Taper(bronze, v(-0.17, -0.17, 1.95), v(0.17, 0.17, 2.2), 0.16, 0.16, 0.003),
	)
}
