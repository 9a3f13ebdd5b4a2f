package sound

import "math"

// limiter keeps the mix within ±1. It turns a loud passage down, which also ducks
// the engines and the music under an explosion, and rounds off the peaks that come too fast for that.
type limiter struct {
	excess float64 // how far the recent peaks rose above the knee
}

const (
	knee = 0.8
	// The parts of the way that excess moves in one frame: up within 0.5 ms, and down over 0.15 s.
	attack  = 1 / (0.0005 * sampleRate)
	release = 1 / (0.15 * sampleRate)
)

func (l *limiter) apply(b *block) {
	for i, f := range b {
		if over := max(math.Abs(f.left), math.Abs(f.right)) - knee; over > l.excess {
			l.excess += (over - l.excess) * attack
		} else {
			l.excess -= l.excess * release
		}
		gain := knee / (knee + l.excess)
		b[i] = frame{soften(f.left * gain), soften(f.right * gain)}
	}
	// Left to shrink for minutes, it would become a denormal number, which is slow to work with.
	if l.excess < 1e-6 {
		l.excess = 0
	}
}

func soften(x float64) float64 {
	if over := math.Abs(x) - knee; over > 0 {
		return math.Copysign(knee+(1-knee)*math.Tanh(over/(1-knee)), x)
	}
	return x
}
