package scrapyard

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addRocks(set *theme.Set) {
	set.Group = "Rocks"
	addFamily(set, 3, func(i int) theme.Prop {
		return theme.Prop{Name: "rock", Colour: mapRock, Model: dusty(stone(0.52, 0.5, i)), Stops: theme.Cars, Mask: lumpy(0.48, i)}
	})
	addFamily(set, 2, func(i int) theme.Prop {
		rocks := model.Group(stone(1, 1.25, i+5), stone(0.5, 0.5, i+8).Move(0.5, 0.45, 0), stone(0.35, 0.3, i+11).Move(-0.3, 0.75, 0))
		return theme.Prop{Name: "boulder", Size: image.Pt(2, 2), Colour: mapRock, Model: dusty(rocks), Stops: theme.Solid, Shapes: theme.Disc(1)}
	})
	set.Prop(theme.Prop{Name: "outcrop", Size: image.Pt(4, 4), Colour: mapRock, Model: outcrop(2, 4, 1), Stops: theme.Solid, Shapes: theme.Disc(2)})
	set.Prop(theme.Prop{Name: "rock-spire", Size: image.Pt(3, 3), Colour: mapRock, Model: outcrop(1.45, 9, 2), Stops: theme.Solid, Shapes: theme.Disc(1.45)})
	addFamily(set, 2, func(seed int) theme.Prop {
		return theme.Prop{Name: "pebbles", Model: dusty(model.Repeat(6, func(i int) model.Model {
			size := 0.085 + 0.045*spread(seed, i, 0)
			return stone(size, size, i).Move(0.45*spread(seed, i, 1), 0.45*spread(seed, i, 2), 0)
		}))}
	})
	set.Prop(theme.Prop{Name: "bones", Model: bones()})
}

func sandstone(p model.Point) model.Surface {
	layer := paint.Noise(p.Z*6+0.6*p.Noise(1.2, 1), 0.5, 0.5)
	return model.Surface{Color: paint.Ramp(layer, hex(0x965638), hex(0xb5744a), hex(0xcb9866)), Bump: 0.03 * p.Noise(4, 2)}
}

// stone is a faceted rock that stands on the origin.
func stone(radius, height float64, seed int) model.Model {
	var corners []model.Vec
	for ring, at := range []struct{ out, z float64 }{{0.95, -0.05}, {0.9, 0.5}, {0.5, 0.92}} {
		for i := range 6 {
			turn := (float64(i) + 0.5*float64(ring) + 0.3*spread(seed, i, ring)) / 6
			out := radius * at.out * (1 + 0.14*spread(seed, i, ring+3))
			corners = append(corners, v(out*wave(turn), out*wave(turn+0.25), height*(at.z+0.1*spread(seed, i, ring+6))))
		}
	}
	return model.Hull(sandstone, radius*0.06, corners...)
}

// outcrop is beds of sandstone, each worn back from the one below, with fallen stones at their foot.
func outcrop(radius float64, beds, seed int) model.Model {
	const corners, thickness = 15, 0.4
	stack := model.Repeat(beds, func(bed int) model.Model {
		var plan []float64
		width := radius * (0.92 - 0.36*math.Sqrt(float64(bed)/float64(beds)) + 0.04*spread(seed, bed, 9))
		for i := range corners {
			out, turn := width*(1+0.11*spread(seed, i, 0)+0.06*spread(seed, i, bed+1)), (float64(i)+0.25*spread(seed, bed, i))/corners
			plan = append(plan, out*wave(turn), out*wave(turn+0.25))
		}
		return model.Prism(sandstone, thickness*float64(bed)-0.06, thickness*float64(bed+1), 0.05, plan...)
	})
	return dusty(model.Group(stack, model.Repeat(9, func(i int) model.Model {
		size := 0.3 + 0.1*spread(seed, i, 20)
		return stone(size, size*1.2, i).Move(radius-0.28, 0, 0).Turn(41 * float64(i))
	})))
}

func bones() model.Model {
	bone := model.Matte(hex(0xe8dfc8))
	ribs := model.Repeat(5, func(i int) model.Model {
		return model.Rod(bone, 0.014, v(0, 0, 0.02), v(0, 0.13, 0.06), v(0, 0.15, 0.16), v(0, 0.08, 0.23)).MirrorY().Move(-0.09*float64(i), 0, 0)
	})
	return model.Group(
		ribs, model.Rod(bone, 0.02, v(-0.5, 0, 0.02), v(0.1, 0, 0.02)), model.Sphere(bone, 0.08).Stretch(1.7, 1, 0.8).Move(0.3, 0, 0.05),
		model.Rod(bone, 0.016, v(0.22, 0, 0.08), v(0.2, 0.18, 0.1), v(0.28, 0.24, 0.17)).MirrorY(),
	).Turn(-20)
}

var (
	cactusSkin = model.Matte(hex(0x5e8048))
	straw      = model.Matte(hex(0xb89c58))
)

func addPlants(set *theme.Set) {
	set.Group = "Plants"
	addFamily(set, 2, func(i int) theme.Prop {
		return theme.Prop{Name: "saguaro", Colour: mapPlant, Model: saguaro(i), Stops: theme.Cars, Shapes: theme.Disc(0.18)}
	})
	set.Prop(theme.Prop{Name: "dead-tree", Colour: mapPlant, Model: branch(4, 1), Stops: theme.Cars, Shapes: theme.Disc(0.15)})
	set.Prop(theme.Prop{Name: "prickly-pear", Model: pricklyPear()})
	set.Prop(theme.Prop{Name: "agave", Model: tuft(model.Matte(hex(0x729682)), 22, 0.42, 0.045, 1)})
	addFamily(set, 2, func(i int) theme.Prop {
		return theme.Prop{Name: "dry-grass", Model: model.Repeat(2+i, func(j int) model.Model {
			return tuft(straw, 20, 0.26, 0.012, j).Move(0.3*spread(i, j, 1), 0.3*spread(i, j, 2), 0)
		})}
	})
	addFamily(set, 2, func(i int) theme.Prop {
		return theme.Prop{Name: "scrub", Model: bush([]paint.Color{hex(0x879060), hex(0x9c8a54)}[i], 0.3, i)}
	})
	set.Prop(theme.Prop{Name: "thicket", Colour: mapPlant, Model: bush(hex(0x6f8048), 0.68, 3), Stops: theme.Sight, Mask: lumpy(0.55, 3)})
}

func saguaro(seed int) model.Model {
	fluted := cactusSkin.With(func(p model.Point, s *model.Surface) {
		s.Color = s.Color.Scale(1 + 0.25*math.Sin(9*math.Atan2(p.Normal.Y, p.Normal.X)))
	})
	limb := func(radius float64, points ...model.Vec) model.Model {
		end := points[len(points)-1]
		return model.Group(model.Rod(fluted, radius, points...), model.Sphere(fluted, radius).Move(end.X, end.Y, end.Z))
	}
	return model.Group(limb(0.125, v(0, 0, 0), v(0, 0, 1.75-0.35*float64(seed))), model.Repeat(2+seed, func(i int) model.Model {
		arm := limb(0.085, v(0, 0, 0), v(0.28, 0, 0.03), v(0.38, 0, 0.17), v(0.38, 0, 0.55))
		return arm.Move(0, 0, 0.68+0.22*spread(seed, i, 0)).Turn(-45 + 360*float64(i)/float64(2+seed))
	}))
}

// branch is a bare bough that forks forks more times.
func branch(forks, seed int) model.Model {
	const length = 0.65
	bough := model.Cone(model.Matte(hex(0x6e5a4a)), 0.09, 0.065, 0, length)
	if forks == 0 {
		return bough
	}
	return model.Group(bough, model.Repeat(2, func(i int) model.Model {
		return branch(forks-1, 2*seed+i).Scale(0.72).Pitch(32+12*spread(seed, i, 0)).Turn(180*float64(i)+70*float64(seed)).Move(0, 0, length-0.02)
	}))
}

func pricklyPear() model.Model {
	pad := model.Sphere(cactusSkin, 0.1).Stretch(0.9, 0.3, 1.2).Move(0, 0, 0.11)
	fruit := model.Sphere(model.Matte(hex(0xc04860)), 0.028).Move(0, 0, 0.24)
	return model.Repeat(6, func(i int) model.Model {
		top := model.Group(pad, fruit).Scale(0.85).Pitch(40*spread(3, i, 0)).Turn(40).Move(0, 0, 0.2)
		return model.Group(pad, top).Pitch(-25).Move(0.12, 0, 0).Turn(62 * float64(i))
	})
}

// tuft is pointed leaves that fan out from the origin.
func tuft(material model.Material, leaves int, length, width float64, seed int) model.Model {
	return model.Repeat(leaves, func(i int) model.Model {
		return model.Cone(material, width, 0.003, 0, length*(1+0.2*spread(seed, i, 0))).Pitch(8 + 60*float64(i)/float64(leaves)).Turn(137.5 * float64(i))
	})
}

func bush(c paint.Color, radius float64, seed int) model.Model {
	clumps := int(radius * 130)
	return model.Group(tuft(timber, 10, radius*1.1, 0.015, seed), model.Repeat(clumps, func(i int) model.Model {
		leaves := model.Sphere(model.Matte(c.Scale(1+0.3*spread(seed, i, 1))), 0.04+radius*0.09).Stretch(1, 1, 0.7)
		return leaves.Move(0, 0, radius*(0.9+0.25*spread(seed, i, 0))).Pitch(82*math.Sqrt(float64(i)/float64(clumps))).Turn(137.5*float64(i)).Stretch(1, 1, 1.15)
	}))
}
