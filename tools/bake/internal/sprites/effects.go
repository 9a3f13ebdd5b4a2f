package sprites

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
)

// An effect paints a point, given in logical pixels from the anchor, with a light and an opacity.
// Its phase runs from 0 up to 1 over the frames: the time, or which variant it is.
type effect func(x, y, phase float64) (paint.Color, float64)

func (c *catalogue) addEffects() {
	flat := func(name string, on page, scale float64, n int, area image.Rectangle, at effect) {
		corner := func(p image.Point) image.Point { return image.Pt(int(float64(p.X)*scale), int(float64(p.Y)*scale)) }
		c.add("fx/"+name, on, scale, n, func(i int) sheet.Sprite {
			return studio.Draw(image.Rectangle{Min: corner(area.Min), Max: corner(area.Max)}, 2, func(x, y float64) (paint.Color, float64) {
				return at(x/scale, y/scale, float64(i)/float64(n))
			})
		})
	}
	flat("fire", firePage, 1.5, 12, image.Rect(-20, -48, 20, 10), fire)
	flat("muzzle", firePage, 2, 4, image.Rect(-6, -16, 40, 16), muzzle)
	flat("scorch", shadowPage, 1, 3, image.Rect(-56, -28, 56, 28), scorch)
	flat("shield", whitePage, 1, 8, image.Rect(-48, -60, 48, 28), bubble)
	flat("splash", whitePage, 1.5, 10, image.Rect(-32, -36, 32, 16), splash)

	const tumbles = 12
	shard := model.Group(
		model.Prism(armour.Mottled(hex(0x201c1c), 14, 0.5), -0.012, 0.012, 0.004, -0.11, -0.05, 0.02, -0.08, 0.12, -0.01, 0.03, 0.02, -0.03, 0.09),
		box(iron, -0.08, 0.05, -0.04, -0.01, 0, 0.06))
	c.add("fx/debris", carPage, 2, tumbles, func(i int) sheet.Sprite {
		return floating(shard.Roll(360*float64(i)/tumbles).Pitch(25).Turn(360*float64(i)/tumbles), 2)
	})
}

// looped returns noise that scrolls up the screen by period in one cycle of phase, and then repeats.
func looped(x, y, phase, period float64, seed int) float64 {
	return paint.Tileable(x/period, y/period+phase, 4, 3, seed)
}

// fire is three tongues that noise tears apart as they rise.
func fire(x, y, phase float64) (paint.Color, float64) {
	height := paint.Clamp(-y / 40)
	x += (looped(x, y, phase, 56, 1) - 0.5) * 20 * height
	tongue := func(at, width, tall float64) float64 {
		return 1 - math.Hypot((x-at*(1+0.5*height))/(width*(1-0.4*height)), min(y/tall, 0)+max(y/7, 0))
	}
	body := max(tongue(0, 12, 40), 0.8*tongue(-8, 8, 27), 0.8*tongue(8, 8, 30))
	heat := body + (looped(x*2.4, y, phase, 56, 2)-0.52)*(0.7+1.7*height)*paint.Step(-0.25, 0.1, body)
	return fireColor(0.3 + 0.62*heat), paint.Step(0.04, 0.18, heat)
}

func muzzle(x, y, variant float64) (paint.Color, float64) {
	seed := int(variant * 100)
	petal := func(angle, length, width float64) float64 {
		sin, cos := math.Sincos(angle)
		along, across := (x*cos+y*sin)/length, y*cos-x*sin
		if !within(along, 0, 1) {
			return 0
		}
		return (1 - math.Abs(across)/(width*2.6*math.Sqrt(along)*(1-along))) * (1 - 0.5*along)
	}
	spread, side := 0.85+0.4*paint.Hash(seed, 1, 0), 12+6*paint.Hash(seed, 2, 0)
	heat := max(petal(0, 27+12*paint.Hash(seed, 0, 0), 4.5), 1-math.Hypot(x-4, y)/7)
	for _, hand := range []float64{-1, 1} {
		heat = max(heat, petal(hand*spread, side*0.85, 2.4), petal(hand*spread*0.4, side*1.45, 2.8))
	}
	heat *= 0.7 + 0.8*paint.Noise(x/4, y/2, variant*50)
	return fireColor(0.45 + 0.8*heat), paint.Step(0, 0.22, heat)
}

func scorch(x, y, variant float64) (paint.Color, float64) {
	reach := math.Hypot(x, 2*y) / 56
	sin, cos := math.Sincos(math.Atan2(2*y, x))
	rays := paint.Fractal(cos*4, sin*4, variant*30, 3)
	blotches := paint.Fractal(x/7, y/3.5, variant*30, 2)
	return hex(0x0c0a0c), 0.8 * paint.Step(min(1, 0.2+1.1*rays), 0.12, reach) * (0.7 + 0.5*blotches)
}

// bubble is a dome of hexagons with a bright rim, up which a band of light sweeps.
func bubble(x, y, phase float64) (paint.Color, float64) {
	x, y = x/46, (y+14)/41
	reach := math.Hypot(x, y)
	if reach >= 1 {
		return white, 0
	}
	bulge := 5.5 / (1 + math.Sqrt(1-reach*reach))
	sweep := paint.Step(0.22, 0, math.Abs(paint.Fract(phase+y*0.4-0.15*math.Sqrt(1-reach*reach))-0.5))
	lines := paint.Step(0.41, 0.48, hexagon(x*bulge, y*bulge))
	rim := math.Pow(reach, 7)
	return white.Scale(2), paint.Step(1, 0.97, reach) * (0.06 + 0.75*rim + lines*(0.25*reach*reach+0.5*sweep))
}

// hexagon returns 0 at the middle of each cell of a honeycomb, and 0.5 on its walls.
func hexagon(x, y float64) float64 {
	rowHeight := math.Sqrt(3)
	within := func(shift float64) float64 {
		dx, dy := math.Abs(paint.Fract(x+shift)-0.5), math.Abs(paint.Fract(y/rowHeight+shift)-0.5)*rowHeight
		return max(dx, (dx+dy*rowHeight)/2)
	}
	return min(within(0), within(0.5))
}

// splash is a crown of drops over a spreading ripple.
func splash(x, y, phase float64) (paint.Color, float64) {
	const drops = 22
	age := phase + 0.08
	alpha := 0.7 * paint.Step(3, 0, math.Abs(math.Hypot(x, 2*y)-28*math.Sqrt(age))) * (1 - phase)
	for i := range drops {
		d, height := scatter(i, drops, 3, 0.3), 0.5+0.5*paint.Hash(i, 3, 9)
		for _, t := range []float64{age, age * 0.8, age * 0.6} {
			away := math.Hypot(x-d.X*28*t, y-d.Y*14*t+d.Z*height*125*t*(1-t))
			alpha = max(alpha, 0.9*paint.Step(0.5, -0.5, away-2.3*(1-0.7*age)*t/age)*paint.Step(1.1, 0.6, age))
		}
	}
	return hex(0xe8f6ff), alpha
}
