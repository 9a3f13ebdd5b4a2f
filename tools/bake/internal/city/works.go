package city

import (
	"image"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addWorks(set *theme.Set) {
	const cover = theme.Cars | theme.Bullets
	sand := matte(0xc4a470).Bumpy(9, 0.07)
	for _, p := range []theme.Prop{
		{Name: "cone", Model: trafficCone()},
		{Name: "cone-fallen", Model: trafficCone().Pitch(-105).Move(-0.1, 0, 0.1).Turn(70)},
		{Name: "trestle", Colour: orange, Model: trestle(), Moving: flasher, Loop: theme.Loop{Frames: 2, Period: time.Second}, Stops: theme.Cars, Shapes: theme.Rect(1, 0.3, 0.15), Turns: bothWays},
		{Name: "rubble", Colour: grey, Model: rubble(), Stops: cover, Mask: lumpy(0.47, 3), Turns: []float64{0, 120, 240}},
		{Name: "sand-heap", Colour: 0xd0b078, Model: model.Group(model.Cone(sand, 0.48, 0.05, 0, 0.52), model.Blob(sand, 0.52, 0.4, 4).Stretch(1, 1, 0.5)), Stops: cover, Mask: lumpy(0.47, 4)},
		{Name: "pipes", Size: image.Pt(2, 1), Colour: grey, Model: pipes(), Stops: cover, Shapes: theme.Rect(1.9, 0.95, 0.2), Turns: bothWays},
		{Name: "skip", Size: image.Pt(2, 1), Colour: yellow, Model: skip(), Stops: cover, Shapes: theme.Rect(1.8, 0.95, 0.2), Turns: bothWays},
		{Name: "site-toilet", Model: siteToilet(), Stops: theme.Solid, Shapes: theme.Rect(0.55, 0.55, 0.12)},
		{Name: "digger", Size: image.Pt(3, 2), Colour: yellow, Model: digger(), Stops: theme.Solid, Shapes: theme.Rect(2.9, 1.3, 0.5)},
	} {
		set.Prop(p)
	}
}

func trafficCone() model.Model {
	banded := gloss(0xf06c24).If(gloss(white), func(p model.Point) bool { return p.Z > 0.13 && p.Z < 0.2 })
	return model.Group(block(gloss(0xf06c24), 0.2, 0.2, 0, 0.025), model.Cone(banded, 0.075, 0.018, 0.02, 0.3))
}

func trestle() model.Model {
	plank := block(matte(0xf06c24).Striped(matte(white), v(1, 0, 1), 0.3), 1, 0.04, 0, 0.13)
	return model.Group(plank.Move(0, 0, 0.36), plank.Move(0, 0, 0.16), model.Rod(steel, 0.018, v(0.42, 0.15, 0), v(0.42, 0, 0.5), v(0.42, -0.15, 0)).MirrorX())
}

func flasher(phase float64) model.Model {
	lens := gloss(0xa87018)
	if phase < 0.5 {
		lens = model.Lamp(paint.Hex(0xffb020), 4)
	}
	return model.Sphere(lens, 0.055).Move(0.42, 0, 0.56).MirrorX()
}

func rubble() model.Model {
	heap := model.Blob(matte(0x8c8274).Bumpy(12, 0.05), 0.52, 0.4, 2).Stretch(1, 1, 0.65)
	return append(heap, model.Repeat(26, func(i int) model.Model {
		out, size := 0.48*paint.Hash(i, 0, 1), 0.1+0.18*paint.Hash(i, 0, 2)
		chunk := block(matte(oneOf(paint.Hash(i, 0, 3), 0xc0bcb0, 0xa8a49c, 0xa85c44)), size, size*0.7, -0.04, 0.05)
		return chunk.Roll(70*paint.Hash(i, 0, 4)).Turn(float64(i*67)).Move(out, 0, 0.4-1.5*out*out).Turn(float64(i * 137))
	})...)
}

func pipes() model.Model {
	pipe := model.Lathe(matte(0xbdb9ae), 0.17, -0.9, 0.235, -0.9, 0.235, 0.9, 0.17, 0.9, 0.17, -0.9).AlongX()
	return model.Group(pipe.Move(0, 0.24, 0.235).MirrorY(), pipe.Move(-0.05, 0, 0.64))
}

func skip() model.Model {
	rusty := gloss(0xe0a830).Mottled(paint.Hex(0x845028), 4, 0.22)
	return model.Group(
		model.Extrude(rusty, -0.45, 0.45, 0.02, -0.6, 0, 0.6, 0, 0.9, 0.46, -0.9, 0.46), block(matte(soot), 1.66, 0.8, 0.44, 0.465),
		rubble().Stretch(1.45, 0.7, 0.5).Move(0, 0, 0.46), copies(3, 1.5, block(rusty, 0.05, 0.96, 0.02, 0.45)),
	)
}

func siteToilet() model.Model {
	return model.Group(block(gloss(blue), 0.5, 0.5, 0, 0.85), block(gloss(0x5c90c8), 0.36, 0.53, 0.05, 0.76), model.Taper(gloss(white), v(-0.28, -0.28, 0.85), v(0.28, 0.28, 0.96), 0.1, 0.1, 0.02))
}

func digger() model.Model {
	enamel := gloss(0xecb028).Grimy(paint.Hex(dirtColour), 0.3)
	track := model.Box(rubber.Ribbed(v(1, 0, 0), 0.1, 0.01), v(-1.4, 0.32, 0), v(0.2, 0.64, 0.32), 0.12)
	return model.Group(
		track.MirrorY(), model.Box(enamel, v(-1.38, -0.52, 0.34), v(-0.05, 0.52, 0.72), 0.06), box(iron, -1.25, -0.35, 0.72, -0.85, 0.35, 0.75),
		model.Taper(pane, v(-0.7, 0, 0.7), v(-0.08, 0.5, 1.12), 0.04, 0.02, 0.01), box(enamel, -0.7, -0.01, 1.12, -0.08, 0.51, 1.18), model.Cylinder(iron, 0.035, 0.7, 1.05).Move(-1.1, -0.3, 0),
		model.Extrude(enamel, -0.3, -0.1, 0.02, -0.35, 0.6, -0.1, 0.55, 0.3, 1.25, 1, 1.42, 0.98, 1.58, 0.15, 1.48),
		model.Extrude(enamel, -0.27, -0.13, 0.02, 0.82, 1.7, 0.95, 1.25, 1.22, 0.4, 1.34, 0.42, 1.08, 1.55),
		model.Rod(steel, 0.03, v(0, -0.05, 0.6), v(0.4, -0.05, 1.35)), model.Extrude(iron, -0.45, 0.05, 0.02, 0.75, 0.02, 1.25, 0, 1.44, 0.2, 1.3, 0.46, 1.1, 0.2),
		rubble().Move(0.75, 0.2, -0.05),
	)
}
