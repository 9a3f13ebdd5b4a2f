package render

import (
	"math"

	"github.com/badsector-game/badsector/levels"
)

// weather is how one kind drifts. Lengths are in logical pixels.
type weather struct {
	count    int
	velocity Vec
	// sway is how far a flake wanders, and blur for how many seconds of its path it is drawn out.
	sway, blur, radius float64
	tint               Tint
}

var weathers = map[levels.Weather]weather{
	levels.Snow:   {150, Vec{X: -34, Y: 58}, 14, 0, 2, Hex(0xeef6ff).Fade(0.7)},
	levels.Dust:   {46, Vec{X: 260, Y: 30}, 16, 0.045, 1.4, Hex(0xffe8c0).Fade(0.4)},
	levels.Embers: {44, Vec{X: 38, Y: -52}, 22, 0.09, 1.7, Hex(0xff9438).Glow(1)},
	levels.Rain:   {170, Vec{X: -130, Y: 720}, 0, 0.028, 1.1, Hex(0xc0d8f0).Fade(0.4)},
}

// minFlakeScale keeps the weather large enough to see from afar.
const minFlakeScale = 0.75

// DrawWeather draws the level's weather over the view, or a third of it if sparse. Call it after End.
// It keeps no state: each flake's place is a function of its number, the clock and the camera.
func (s *Stage) DrawWeather(sparse bool) {
	w, now := weathers[s.level.Weather()], s.elapsed.Seconds()
	if sparse {
		w.count /= 3
	}
	view, scale := BoxOf(s.Camera.Viewport), max(s.Camera.Scale, minFlakeScale)
	size, pan := view.Size(), s.Camera.Centre.Project()
	wrap := func(v, span float64) float64 { return v - span*math.Floor(v/span) }
	for i := range w.count {
		n := float64(i)
		// Near flakes are larger and pass faster.
		nearness := 0.6 + 0.9*wrap(n*0.618034, 1)
		drift := w.velocity.Scale(now).Sub(pan).Add(Polar(n+now*1.3, w.sway)).Scale(nearness * scale)
		at := view.Min.Add(Vec{X: wrap(n*0.754878*size.X+drift.X, size.X), Y: wrap(n*0.56984*size.Y+drift.Y, size.Y)})
		s.Draw(Streak(), Along(at.Sub(w.velocity.Scale(w.blur*nearness*scale)), at, w.radius*nearness*scale), w.tint.Mul(s.relight.Lerp(White, 0.5)))
	}
}
