package effects

import (
	"math"
	"sync"

	"github.com/badsector-game/badsector/engine/render"
)

// The soft shapes that need no artist. Each spans −1 to 1, and points towards +X.
var (
	// streak is brightest at its head.
	streak = shape(64, func(p vec) float64 {
		return 1.8 * (1 - p.Y*p.Y) * (1 - math.Abs(p.Y)) * min(1, (1-p.X)*5) * min(1, (p.X+1)*0.75)
	})
	// tread is a length of tyre mark, whose ends meet the next squarely.
	tread = shape(16, func(p vec) float64 { return 2.2 * (1 - math.Abs(p.Y)) })
	// headlight is the pool of light in front of a car.
	headlight = shape(256, func(p vec) float64 {
		ahead := (p.X + 1) / 2
		across := min(1, math.Abs(p.Y)/(0.16+0.84*ahead))
		return 1.9 * (1 - across*across) * (1 - across*across) * min(1, ahead*9) * (1 - ahead)
	})
	// plank is a rectangle with smooth edges.
	plank = shape(16, func(p vec) float64 { return 4 * (1 - max(math.Abs(p.X), math.Abs(p.Y))) })
	// disc is a filled circle with a soft rim.
	disc = shape(128, func(p vec) float64 { return (1 - p.Len()) * 12 })
)

func shape(side int, opacity func(vec) float64) func() *render.Sprite {
	return sync.OnceValue(func() *render.Sprite { return render.Shape(side, opacity) })
}
