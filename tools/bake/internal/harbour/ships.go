package harbour

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addShips(set *theme.Set) {
	boat := theme.Outline(0.55, -1.9, -0.35, 0.8, -0.35, 1.9, 0, 0.8, 0.35, -1.9, 0.35)
	deckLight := &theme.Light{At: v(0.3, 0.6, 0), Colour: 0xc07020, Radius: 4}
	addProps(set,
		theme.Prop{Name: "freighter", Size: image.Pt(17, 4), Colour: mapShip, Model: freighter(), Stops: theme.Solid, Shapes: theme.Outline(1, -7.5, -0.9, 4.5, -0.9, 7.4, 0, 4.5, 0.9, -7.5, 0.9)},
		theme.Prop{Name: "trawler", Size: image.Pt(5, 2), Colour: mapShip, Model: trawler(red, "SKUA"), Stops: theme.Solid, Shapes: boat, Light: deckLight, Turns: []float64{0, 270}},
		theme.Prop{Name: "trawler-teal", Size: image.Pt(5, 2), Colour: mapShip, Model: trawler(teal, "TERN"), Stops: theme.Solid, Shapes: boat, Light: deckLight, Turns: []float64{0, 270}},
		theme.Prop{Name: "submarine", Size: image.Pt(8, 2), Colour: soot, Model: submarine(), Stops: theme.Solid, Shapes: theme.Outline(0.85, -3.1, 0, 3.1, 0), Light: &theme.Light{At: v(0.9, 0, 2.1), Colour: 0xa02010, Radius: 3.5}},
		theme.Prop{Name: "dinghy", Size: image.Pt(2, 1), Model: hull(matte(orange).Striped(matte(white), v(0, 0, 1), 0.34), 1.7, 0.75, 0.22), Stops: theme.Cars, Shapes: theme.Rect(1.7, 0.7, 0.35), Turns: []float64{0, 270}},
	)
	for _, b := range []struct {
		name               string
		paint, light, pool uint32
	}{{"buoy-red", red, flareRed, 0xb82010}, {"buoy-green", green, seaGreen, 0x087838}} {
		set.Prop(theme.Prop{
			Name: b.name, Model: buoy(b.paint), Stops: theme.Cars, Shapes: theme.Disc(0.35),
			Light: &theme.Light{At: v(0, 0, 1.05), Colour: b.pool, Radius: 2},
			Loop:  theme.Loop{Frames: 4, Period: 1600 * time.Millisecond},
			Moving: func(phase float64) model.Model {
				return bulb(b.light, 0.065+0.03*swing(phase), 0.8+0.5*swing(phase)).Move(0, 0, 1.05)
			},
		})
	}
}

// hull has its bow towards +X, and a deck of snow at height deck, inside a bulwark.
func hull(plating model.Material, length, beam, deck float64) model.Model {
	// s runs from stern to bow, and t up the side.
	side := func(s, t float64) model.Vec {
		bow, stern := paint.Clamp((s-0.62)/0.38), paint.Clamp((0.1-s)/0.1)
		width := beam / 2 * (1 - math.Pow(bow, 1.7+0.7*t)) * math.Sqrt(1-stern*stern*stern) * (0.86 + 0.14*t)
		return v(length*(s-0.5)-0.25*beam*bow*(1-t), width, t*deck*(1.15+0.4*bow*bow))
	}
	var gunwale []model.Vec
	for s := 0.0; s <= 1; s += 1.0 / 64 {
		gunwale = append(gunwale, side(s, 1))
	}
	floor := model.Sheet(snow, 64, 1, func(s, t float64) model.Vec {
		p := side(s, 0.87)
		return v(p.X, p.Y*t, p.Z)
	})
	return model.Group(model.Sheet(plating, 64, 4, side), floor, model.Rod(snow, 0.02+0.008*beam, gunwale...)).MirrorY()
}

// packIce is slabs that a hull has pushed up along its sides.
func packIce(length, beam float64) model.Model {
	return along(int(length*1.7), 0.5, func(i int) model.Model {
		return slab(0.2+0.1*paint.Hash(i, 1, 1), i).Move(0, beam/2*(1-0.5*paint.Step(length*1.2, length*1.8, float64(i))), 0)
	}).MirrorY()
}

// deckhouse is a white cabin with a row of windows, most of them lit.
func deckhouse(sizeX, sizeY, z0, z1 float64) model.Model {
	walls := enamel(white).With(func(p model.Point, s *model.Surface) {
		u, z := p.Face()
		if math.Abs(p.Normal.Z) > 0.3 || math.Abs(z-z1+0.25) > 0.09 || math.Abs(paint.Fract(u*3)-0.5) > 0.3 {
			return
		}
		if *s = litPane(p); paint.Hash(int(math.Floor(u*3)), int(z1*10), 3) < 0.25 {
			*s = darkPane(p)
		}
	})
	return model.Group(block(walls, sizeX, sizeY, z0, z1), block(steel, sizeX+0.16, sizeY+0.16, z1, z1+0.04), blanket(sizeX+0.14, sizeY+0.14, z1+0.04, int(z1*10)))
}

func mast(z0, z1 float64) model.Model {
	return model.Group(model.Cone(enamel(white), 0.045, 0.025, z0, z1), block(steel, 0.03, 0.6, z1-0.35, z1-0.32), bulb(candle, 0.055, 1).Move(0, 0, z1))
}

func freighter() model.Model {
	const deck = 1.35
	plating := enamel(0x34507c).If(enamel(red), func(p model.Point) bool { return p.Z < 0.45 }).Mottled(hex(0x80503c), 0.9, 0.1)
	cargo := along(3, 3.05, func(i int) model.Model { return stacks(i*4+1, [][]int{{2, 2, 2}, {2, 2, 1}, {1, 1, 1}}[i]...) })
	funnel := model.Cylinder(enamel(red).If(rubber, func(p model.Point) bool { return p.Z > 4.1 }), 0.4, deck, 4.3).Stretch(1.2, 1, 1)
	lamps := along(5, 3.05, func(int) model.Model { return bulb(amber, 0.06, 2).Move(0, 1.85, deck+0.45) })
	return model.Group(
		hull(lettering(plating, matte(white), "AURORA", 3.2, 0.98, 2.6, 0.42), 17, 3.8, deck), packIce(17, 3.7),
		cargo.Move(0.6, 0, deck), lamps.Move(-1.4, 0, 0), funnel.Move(-7.3, 0, 0), mast(deck, 3.6).Move(6.6, 0, 0),
		model.Group(
			deckhouse(2.6, 3, deck, 2.1), deckhouse(2.3, 2.7, 2.1, 2.75), deckhouse(2, 2.4, 2.75, 3.4), deckhouse(1.5, 3.6, 3.4, 4), mast(4, 5.2),
			bulb(seaGreen, 0.07, 1).Move(0.4, 1.9, 3.7), model.Sphere(enamel(orange), 0.24).Stretch(2.6, 1, 1).Move(0, 1.55, 2.4),
		).Move(-5.5, 0, 0),
	)
}

func trawler(colour uint32, name string) model.Model {
	const deck = 0.55
	plating := enamel(colour).If(enamel(white), func(p model.Point) bool { return math.Abs(p.Z-0.16) < 0.04 })
	stay := []model.Vec{v(2.4, 0, 0.85), v(0.8, 0, 2.3), v(-0.9, 0, 2)}
	return model.Group(
		hull(lettering(plating, matte(white), name, 0.7, 0.42, 0.8, 0.22), 4.9, 1.75, deck), packIce(4.9, 1.7),
		model.Group(deckhouse(1.34, 1.05, deck, 1.3), mast(1.3, 2), model.Cylinder(enamel(colour), 0.13, 1.3, 1.7).Move(-0.4, 0, 0)).Move(-0.9, 0, 0),
		mast(deck, 2.3).Move(0.8, 0, 0), festoon(stay[0], stay[1], 0.1), festoon(stay[1], stay[2], 0.15),
		snowed(block(timber, 0.6, 0.7, deck, deck+0.2), 0.5).Move(0.25, 0, 0), bulb(amber, 0.05, 1.8).Move(-0.1, 0.3, 1.25),
		snowed(model.Cylinder(matte(green), 0.2, -0.45, 0.45).AlongY().Fixed(), 0.6).Move(-1.95, 0, deck+0.2),
		along(3, 0.55, func(int) model.Model { return model.Sphere(enamel(orange), 0.09).Move(-1, 0.92, 0.42) }),
	)
}

// submarine has come up through the ice.
func submarine() model.Model {
	skin := enamel(0x484c58)
	sail := model.Prism(lettering(skin, matte(white), "404", 0.9, 1.15, 0.7, 0.3), 0, 1.6, 0.06, -0.1, 0, 0.3, -0.24, 1.5, -0.26, 1.75, -0.12, 1.75, 0.12, 1.5, 0.26, 0.3, 0.24)
	body := model.Lathe(skin, 0, -3.9, 0.45, -3.3, 0.85, -2, 0.95, -1, 0.95, 2.5, 0.85, 3.2, 0.55, 3.7, 0, 3.95).AlongX().Move(0, 0, -0.3).Fixed()
	fins := model.Group(block(skin, 0.4, 1.5, 0.82, 0.88).Move(1.2, 0, 0), model.Wedge(skin, v(-2.9, -0.05, 0), v(-3.7, 0.05, 1), 0.02))
	return model.Group(snowed(model.Group(body, sail, fins), 0.3), packIce(8, 1.8), model.Cylinder(steel, 0.025, 1.6, 2.1).Move(0.9, 0, 0), bulb(flareRed, 0.06, 0.7).Move(0.9, 0, 2.1))
}

func buoy(colour uint32) model.Model {
	legs := model.Repeat(4, func(i int) model.Model {
		return model.Rod(enamel(colour), 0.025, v(0.22, 0, 0.2), v(0.07, 0, 0.95)).Turn(float64(90*i + 20))
	})
	return model.Group(snowed(model.Cylinder(enamel(colour), 0.34, 0, 0.22), 0.5), legs, model.Cone(enamel(colour), 0.17, 0.1, 0.62, 0.95))
}
