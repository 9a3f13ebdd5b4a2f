package effects

import (
	"math"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// weather is how one kind drifts. Lengths are in logical pixels.
type weather struct {
	count    int
	velocity vec
	// sway is how far a flake wanders, and blur for how many seconds of its path it is drawn out.
	sway, blur, radius float64
	tint               render.Tint
}

var weathers = map[levels.Weather]weather{
	levels.Snow: {150, vec{X: -34, Y: 58}, 14, 0, 2, render.Hex(0xeef6ff).Fade(0.7)},
	levels.Dust: {46, vec{X: 260, Y: 30}, 16, 0.045, 1.4, render.Hex(0xffe8c0).Fade(0.4)},
	levels.Rain: {170, vec{X: -130, Y: 720}, 0, 0.028, 1.1, render.Hex(0xc0d8f0).Fade(0.4)},
}

// drawWeather keeps no state: each flake's place is a function of its number, the clock and the camera.
func (e *Effects) drawWeather(s *render.Stage) {
	w := weathers[e.m.Level.ThemeTileset().Theme.Weather]
	if e.Sparse {
		w.count /= 3
	}
	view, scale := render.BoxOf(s.Camera.Viewport), s.Camera.Scale
	size, pan := view.Size(), s.Camera.Centre.Project()
	wrap := func(v, span float64) float64 { return v - span*math.Floor(v/span) }
	for i := range w.count {
		n := float64(i)
		// Near flakes are larger and pass faster.
		nearness := 0.6 + 0.9*wrap(n*0.618034, 1)
		drift := w.velocity.Scale(e.m.Now).Sub(pan).Add(render.Polar(n+e.m.Now*1.3, w.sway)).Scale(nearness * scale)
		at := view.Min.Add(vec{X: wrap(n*0.754878*size.X+drift.X, size.X), Y: wrap(n*0.56984*size.Y+drift.Y, size.Y)})
		s.Draw(streak(), along(at.Sub(w.velocity.Scale(w.blur*nearness*scale)), at, w.radius*nearness*scale), w.tint)
	}
}
