package synth

import (
	"math"
	"math/rand/v2"
)

// rate is the number of samples a second that everything is made at. It is
// several times that of any file, so that raw edges and distortion do not alias.
const rate = 88200

// A signal is a sound, or a curve that steers one, at t seconds. It is called once
// for each sample, in order. Oscillators and filters keep state, so each is used in one place only.
type signal func(t float64) float64

func steady(value float64) signal { return func(float64) float64 { return value } }

// fall moves from one value towards another, covering 63% of what is left in each span of the given seconds.
func fall(from, to, seconds float64) signal {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-t/seconds) }
}

// glide moves from one frequency to another, evenly in pitch.
func glide(from, to, seconds float64) signal {
	return func(t float64) float64 { return from * math.Pow(to/from, min(1, t/seconds)) }
}

// wobble returns s varied by the given part of itself, the given number of times a second.
func (s signal) wobble(hertz, depth float64) signal {
	return func(t float64) float64 { return s(t) * (1 + depth*math.Sin(2*math.Pi*hertz*t)) }
}

func oscillator(hertz signal, shape func(phase float64) float64) signal {
	var phase float64
	return func(t float64) float64 {
		phase += hertz(t) / rate
		phase -= math.Floor(phase)
		return shape(phase)
	}
}

func sine(hertz signal) signal {
	return oscillator(hertz, func(phase float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

func saw(hertz signal) signal {
	return oscillator(hertz, func(phase float64) float64 { return 2*phase - 1 })
}

// pulse is high for the given part of each cycle.
func pulse(hertz signal, width float64) signal {
	return oscillator(hertz, func(phase float64) float64 {
		if phase < width {
			return 2 * (1 - width)
		}
		return -2 * width
	})
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// noise is white. It is scaled so that a band 1 kHz wide is about as loud as a sine.
func noise(seed uint64) signal {
	random := newRandom(seed)
	return func(float64) float64 { return 6 * (2*random.Float64() - 1) }
}

// crackle is the given number of random clicks a second, for a filter to shape.
func crackle(seed uint64, perSecond signal) signal {
	random := newRandom(seed)
	return func(t float64) float64 {
		if random.Float64() < perSecond(t)/rate {
			return 40 * (2*random.Float64() - 1)
		}
		return 0
	}
}

func mix(signals ...signal) signal {
	return func(t float64) (sum float64) {
		for _, s := range signals {
			sum += s(t)
		}
		return sum
	}
}

func (s signal) times(other signal) signal { return func(t float64) float64 { return s(t) * other(t) } }

func (s signal) gain(factor float64) signal { return s.times(steady(factor)) }

// swell starts at nothing and dies away, with the given time constants.
func (s signal) swell(attack, decay float64) signal {
	return s.times(fall(0, 1, attack)).times(fall(1, 0, decay))
}

// strike starts at once and dies away.
func (s signal) strike(decay float64) signal { return s.swell(0.0004, decay) }

// hold sounds for the given seconds, with soft edges.
func (s signal) hold(seconds float64) signal {
	return s.times(func(t float64) float64 { return min(1, t/0.003) * math.Exp(-max(0, t-seconds)/0.012) })
}

func (s signal) after(seconds float64) signal {
	return func(t float64) float64 {
		if t < seconds {
			return 0
		}
		return s(t - seconds)
	}
}

// drive saturates s, which thickens it and gives a low sound overtones that small speakers can play.
func (s signal) drive(amount float64) signal {
	return func(t float64) float64 { return math.Tanh(amount * s(t)) }
}

// filter is a state-variable filter whose three outputs are mixed by the given weights.
func (s signal) filter(hertz signal, q, low, band, high float64) signal {
	var bandState, lowState, tuned, g float64
	return func(t float64) float64 {
		if f := hertz(t); f != tuned {
			tuned, g = f, math.Tan(math.Pi*f/rate)
		}
		h := (s(t) - (1/q+g)*bandState - lowState) / (1 + g/q + g*g)
		b := g*h + bandState
		l := g*b + lowState
		bandState, lowState = g*h+b, g*b+l
		return low*l + band*b/q + high*h
	}
}

func (s signal) lowpass(hertz signal, q float64) signal  { return s.filter(hertz, q, 1, 0, 0) }
func (s signal) bandpass(hertz signal, q float64) signal { return s.filter(hertz, q, 0, 1, 0) }
func (s signal) below(hertz float64) signal              { return s.lowpass(steady(hertz), 0.7) }
func (s signal) above(hertz float64) signal              { return s.filter(steady(hertz), 0.7, 0, 0, 1) }
func (s signal) around(hertz, q float64) signal          { return s.bandpass(steady(hertz), q) }

// emphasise adds a resonance to s.
func (s signal) emphasise(hertz, q, amount float64) signal {
	return s.filter(steady(hertz), q, 1, 1+amount, 1)
}

// smear delays each frequency by a different, tiny time. A steady tone sounds the
// same, but a saw's edge is spread over its cycle, which ADPCM follows with far less hiss.
func (s signal) smear() signal {
	for hertz := 700.0; hertz < 5000; hertz *= 1.2 {
		s = s.filter(steady(hertz), 2, 1, -1, 1)
	}
	return s
}

// echo repeats s, each time duller and quieter.
func (s signal) echo(seconds, feedback float64) signal {
	line, next, dull := make([]float64, int(seconds*rate)), 0, 0.0
	return func(t float64) float64 {
		dull += (line[next] - dull) * 0.25
		line[next] = s(t) + dull*feedback
		out := line[next]
		next = (next + 1) % len(line)
		return out
	}
}

// room adds the slap of nearby walls.
func (s signal) room(amount float64) signal {
	return s.echo(0.0231, amount*0.7).echo(0.0437, amount*0.8).echo(0.0713, amount)
}

// metal is a struck plate: partials that fit no scale, of which the higher die sooner.
func metal(hertz, decay float64) signal {
	var partials []signal
	for i, ratio := range []float64{1, 1.47, 2.09, 2.56, 3.39, 4.22} {
		partials = append(partials, sine(steady(hertz*ratio)).strike(decay/(1+0.35*float64(i))).gain(0.5/(1+0.4*float64(i))))
	}
	return mix(partials...)
}

// thump is a sine that drops in pitch: the weight in a shot, a crash or a drum.
func thump(from, to, decay float64) signal { return sine(fall(from, to, decay/3)).strike(decay) }

// note returns the frequency of a MIDI note number.
func note(number float64) float64 { return 440 * math.Exp2((number-69)/12) }

// tape is a loop that sounds are recorded onto. What runs off its end comes back at its start.
type tape []float64

func newTape(seconds float64) tape { return make(tape, frames(seconds)) }

func frames(seconds float64) int { return int(math.Round(seconds * rate)) }

// record adds the first seconds of s at the given time.
func (p tape) record(at, seconds float64, s signal) {
	start, n := frames(at)+len(p), frames(seconds)
	for i := range n {
		p[(start+i)%len(p)] += s(float64(i)/rate) * min(1, 10*float64(n-i)/float64(n))
	}
}

func (p tape) play() signal { return func(t float64) float64 { return p[frames(t)%len(p)] } }
