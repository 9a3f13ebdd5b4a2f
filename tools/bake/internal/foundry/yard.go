package foundry

import (
	"image"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addYard(set *theme.Set) {
	small := func(name string, m model.Model, radius float64) theme.Prop {
		return theme.Prop{Name: name, Model: m, Stops: theme.Cars, Shapes: theme.Disc(radius)}
	}
	addProps(set,
		small("gas-bottles", gasBottles(), 0.35), small("drums", drums(), 0.45),
		low(theme.Prop{Name: "skip", Colour: blue, Model: skip(), Turns: bothWays}, 2, 1),
		solid(theme.Prop{Name: "stand", Colour: mapBuilding, Model: stand(), Turns: towardsCamera, Light: &theme.Light{At: v(0, 1, 1), Colour: 0xb87830, Radius: 5}}, 5, 3),
		theme.Prop{Name: "safety-sign", Size: image.Pt(3, 1), Model: safetySign(), Turns: towardsCamera, Stops: theme.Cars, Shapes: theme.Rect(2.6, 0.3, 0.1)},
	)
	for i := range 3 {
		addProps(set,
			kin(theme.Prop{Name: "workers", Model: model.Repeat(3, func(n int) model.Model { return worker(3*i+n).Move(0.28, 0, 0).Turn(float64(120*n + 50*i)) })}, i),
			kin(small("clinker", model.Group(model.Blob(slag, 0.34, 0.9, i).Stretch(1.2, 1, 0.9), model.Blob(coke, 0.16, 0.9, i+5).Move(0.3, 0.3*jitter(i, 1, 1), 0)), 0.35), i),
			kin(theme.Prop{Name: "weeds", Model: weeds(i)}, i),
			kin(small("birch", birch(i), 0.14), i),
		)
	}
}

func gasBottles() model.Model {
	return model.Group(trestle(iron, 0.5, 0.55), model.Repeat(4, func(i int) model.Model {
		return model.Lathe(enamel(cycle(i, red, teal, white, teal)), 0.1, 0, 0.1, 0.62, 0.03, 0.74, 0.03, 0.8, 0, 0.8).Move(0.12, 0.12, 0).Turn(float64(90 * i))
	}))
}

func drums() model.Model {
	return model.Repeat(3, func(i int) model.Model {
		return model.Cylinder(rusty(cycle(i, blue, green, blue), 0.25).Ribbed(v(0, 0, 1), 0.16, 0.01), 0.19, 0, 0.48).Move(0.23, 0, 0).Turn(float64(120*i + 20))
	})
}

func skip() model.Model {
	scrap := model.Repeat(9, func(i int) model.Model {
		return block(rusty(cycle(i, 0x985434, 0x8898a8), 0.3), 0.55, 0.12, 0, 0.08).Pitch(35*jitter(i, 1, 3)).Turn(90*jitter(i, 2, 3)).Move(0.55*jitter(i, 3, 3), 0.15*jitter(i, 4, 3), 0.5)
	})
	return model.Group(model.SymmetricHull(rusty(blue, 0.25), 0.01, v(-0.65, 0.42, 0), v(0.65, 0.42, 0), v(-0.95, 0.45, 0.45), v(0.95, 0.45, 0.45)), block(rubber, 1.7, 0.76, 0.4, 0.46), scrap)
}

// worker wears a vest that shines, and a hard hat.
func worker(seed int) model.Model {
	vest := model.Plain(model.Surface{Color: hex(cycle(seed, orange, 0xd0e030, orange)), Glow: hex(cycle(seed, orange, 0xd0e030, orange)).Scale(0.2)})
	return model.Group(model.Cone(matte(0x384868), 0.07, 0.085, 0, 0.24), model.Cone(vest, 0.1, 0.08, 0.24, 0.47), model.Sphere(matte(cycle(seed/2, 0xe0b090, 0x9c6848)), 0.058).Move(0, 0, 0.53),
		model.Sphere(enamel(cycle(seed, white, yellow, yellow, blue)), 0.068).Stretch(1, 1, 0.7).Move(0, 0, 0.575))
}

// stand is where the shift watches from.
func stand() model.Model {
	tiers := model.Repeat(4, func(tier int) model.Model {
		z := 0.25 + 0.34*float64(tier)
		crowd := along(13, 0.36, func(i int) model.Model {
			if paint.Hash(i, tier, 6) < 0.25 {
				return nil
			}
			return worker(i+5*tier).Move(0.05*jitter(i, tier, 2), 0, z)
		})
		return model.Group(block(rusty(0x687484, 0.2), 4.85, 0.68, 0, z), crowd).Move(0, 1.05-0.68*float64(tier), 0)
	})
	lamps := along(4, 1.5, func(int) model.Model {
		return model.Group(model.Cylinder(iron, 0.025, 1.2, 2.4), bulb(sodium, 0.07, 2.2).Move(0, 0.2, 2.4))
	})
	return model.Group(tiers, lamps.Move(0, -1.35, 0), block(hazard, 4.9, 0.08, 0, 0.42).Move(0, 1.43, 0))
}

func safetySign() model.Model {
	board := lettering(lettering(matte(0x205840), model.Lamp(hex(white), 1), "DAYS WITHOUT A CRASH", 0, 1.55, 2.3, 0.22), model.Lamp(hex(warning), 2.4), "0", 0, 1.1, 0.36, 0.48)
	return model.Group(block(board, 2.6, 0.08, 0.75, 1.8), block(iron, 0.08, 0.08, 0, 0.8).Move(1.05, 0, 0).MirrorX(), model.Light(v(0, 0.6, 1.5), hex(white).Scale(0.5), 1.6))
}

// weeds are willowherb, which is the first thing to grow on burnt ground.
func weeds(seed int) model.Model {
	return model.Repeat(9, func(i int) model.Model {
		height := 0.3 + 0.25*paint.Hash(i, seed, 1)
		stem := matte(0x78884c).If(matte(0xd870b0), func(p model.Point) bool { return p.Z > 0.7*height && i%2 == 0 })
		return model.Cone(stem, 0.035, 0.012, 0, height).Pitch(14*jitter(i, seed, 2)).Move(0.32*jitter(i, seed, 3), 0.32*jitter(i, seed, 4), 0)
	})
}

func birch(seed int) model.Model {
	height := 1.9 + 0.3*float64(seed)
	bark := matte(white).Mottled(hex(soot), 9, 0.2)
	leaves := model.Repeat(11, func(i int) model.Model {
		up := float64(i) / 10
		return model.Blob(matte(cycle(i+seed, 0xb89838, 0x98902c, 0xc08030)).Bumpy(12, 0.05), 0.3-0.12*up, 0.9, i).Move(0.36-0.3*up, 0, height*(0.48+0.52*up)).Turn(float64(137*i + 40*seed))
	})
	return model.Group(model.Cone(bark, 0.07, 0.025, 0, height), leaves)
}
