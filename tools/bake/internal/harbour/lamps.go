package harbour

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addLamps(set *theme.Set) {
	const sodium = 0xe88418
	pole := theme.Disc(0.12)
	addProps(set,
		theme.Prop{Name: "lamp", Model: lantern(), Stops: theme.Cars, Shapes: pole, Light: &theme.Light{At: v(0, 0, 1.62), Colour: sodium, Radius: 4}},
		theme.Prop{Name: "floodlight", Model: floodlight(), Stops: theme.Cars, Shapes: theme.Disc(0.25), Light: &theme.Light{At: v(0, 0, 3.3), Colour: 0xb87830, Radius: 8}},
		theme.Prop{
			Name: "brazier", Model: model.Cylinder(matte(0x985838).Ribbed(v(0, 0, 1), 0.16, 0.01), 0.2, 0, 0.45), Moving: flames, Loop: theme.Loop{Frames: 6, Period: 600 * time.Millisecond},
			Stops: theme.Cars, Shapes: theme.Disc(0.2), Light: &theme.Light{At: v(0, 0, 0.6), Colour: 0xff7010, Radius: 2.8},
		},
		theme.Prop{
			Name: "string-lights", Size: image.Pt(5, 1), Turns: bothWays, Light: &theme.Light{Colour: 0xc07020, Radius: 3.5},
			Model: model.Group(model.Cylinder(timber, 0.035, 0, 1.45).Move(2.5, 0, 0).MirrorX(), festoon(v(-2.5, 0, 1.4), v(2.5, 0, 1.4), 0.4)),
		},
		theme.Prop{Name: "lit-spruce", Size: image.Pt(2, 2), Model: litSpruce(), Stops: theme.Solid, Shapes: theme.Disc(0.7), Light: &theme.Light{Colour: sodium, Radius: 4}},
	)
	set.Page = "marks"
	set.Animate(levels.Tile{Name: "smoke", Layer: levels.Object}, theme.Loop{Frames: 10, Period: 1200 * time.Millisecond}, func(phase float64) sheet.Sprite { return parts.Smoke(hex(0xa8b4d8), phase) })
	set.Animate(levels.Tile{Name: "lighthouse-beam", Layer: levels.Object}, theme.Loop{Frames: 24, Period: 2400 * time.Millisecond}, beam)
	set.Page = ""
	for _, b := range []struct {
		name         string
		colour, pool uint32
	}{{"beacon-red", flareRed, 0xb82010}, {"beacon-green", seaGreen, 0x087838}, {"beacon-blue", iceBlue, 0x1868b0}, {"beacon-amber", amber, 0xc06810}} {
		stake := model.Cylinder(matte(white).Striped(rubber, v(0, 0, 1), 0.3), 0.03, 0, 0.8)
		set.Prop(theme.Prop{Name: b.name, Model: model.Group(stake, bulb(b.colour, 0.07, 1).Move(0, 0, 0.85)), Light: &theme.Light{At: v(0, 0, 0.85), Colour: b.pool, Radius: 2.4}})
	}
}

func lantern() model.Model {
	return model.Group(
		model.Cone(iron, 0.1, 0.05, 0, 0.35), model.Cylinder(iron, 0.032, 0, 1.5), model.Cone(model.Lamp(hex(candle), 3), 0.07, 0.12, 1.5, 1.72),
		snowed(model.Cone(iron, 0.16, 0.02, 1.72, 1.84), 1), model.Light(v(0.2, 0.2, 1.3), hex(amber).Scale(3), 1.6),
	)
}

func floodlight() model.Model {
	heads := along(3, 0.3, func(int) model.Model {
		return model.Group(block(iron, 0.26, 0.14, -0.12, 0.12), block(model.Lamp(hex(0xffe0a8), 3.5), 0.2, 0.05, -0.09, 0.09).Move(0, 0.07, 0))
	})
	return model.Group(snowed(block(hazard, 0.42, 0.42, 0, 0.35), 0.7), model.Cone(steel, 0.08, 0.04, 0, 3.2), heads.Turn(-45).Move(0, 0, 3.3), model.Light(v(0.5, 0.5, 2.2), hex(amber).Scale(2), 3))
}

// festoon is coloured bulbs on a wire that sags between two points.
func festoon(from, to model.Vec, sag float64) model.Model {
	points := make([]model.Vec, 2+int(to.Sub(from).Len()*3))
	var bulbs model.Model
	for i := range points {
		t := float64(i) / float64(len(points)-1)
		points[i] = from.Lerp(to, t).Sub(v(0, 0, 4*sag*t*(1-t)))
		bulbs = append(bulbs, fairyLight(i).Move(points[i].X, points[i].Y, points[i].Z-0.04)...)
	}
	return model.Group(model.Rod(iron, 0.008, points...), bulbs).Shadowless()
}

func fairyLight(i int) model.Model {
	return model.Sphere(model.Lamp(hex(cycle(i, candle, flareRed, candle, seaGreen, amber, iceBlue)), 3), 0.036)
}

func flames(phase float64) model.Model {
	tongues := model.Repeat(6, func(i int) model.Model {
		height := 0.3 + 0.14*swing(phase+0.37*float64(i))
		fire := model.Lamp(hex(cycle(i, 0xff6010, 0xffb030)), 2.4)
		return model.Cone(fire, 0.085, 0.005, 0, height).Pitch(12*swing(phase+0.2*float64(i))).Move(0.09, 0, 0.43).Turn(float64(60 * i))
	})
	return model.Group(tongues.Shadowless(), model.Light(v(0.3, 0.3, 0.6), hex(amber).Scale(2), 1))
}

func litSpruce() model.Model {
	const height, count = 3.0, 60
	lights := model.Repeat(count, func(i int) model.Model {
		t := float64(i) / count
		return fairyLight(i).Move(0.34*height*(1-t)+0.04, 0, 0.4+t*(height-0.5)).Turn(float64(i) * 47)
	})
	return model.Group(spruce(height, 1), lights, bulb(candle, 0.09, 1.2).Move(0, 0, height+0.05), model.Light(v(1.2, 1.2, 1.2), hex(amber), 2.5))
}

// beam is two opposite shafts of light that go half way round, and flash as one passes the viewer.
// It shares a cell with the lighthouse, whose middle is a cell further down the screen.
func beam(phase float64) sheet.Sprite {
	const reach, halfHeight = 300, 44
	sin, cos := math.Sincos(phase * math.Pi)
	flash := math.Pow(sin, 8)
	shafts := studio.Draw(image.Rect(-reach, -halfHeight, reach, halfHeight), 1, func(x, y float64) (paint.Color, float64) {
		out := math.Abs(x) / (reach*math.Abs(cos) + 30)
		shaft := 0.55 * paint.Step(1, -0.3, out) * paint.Step(16+28*out, 4*out, math.Abs(y))
		glare := (0.3 + 0.7*flash) * paint.Step(halfHeight, 0, math.Hypot(x/(1+flash), y))
		return hex(0xffe8b0), shaft + glare
	})
	x, y := studio.Night().Project(v(1, 1, lanternHeight))
	return shafts.Shift(int(x), int(y))
}
