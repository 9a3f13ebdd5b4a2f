package synth

import (
	"math"
	"strconv"
	"strings"
)

// The music is sixteen bars in E minor: a riff over the bare beat, then a tune over chords.
const (
	sixteenth = 60.0 / 144 / 4
	beat      = 4 * sixteenth
	bar       = 4 * beat
)

// measure is one bar of the score.
type measure struct {
	root  float64 // of the bass and the guitar
	drums drums
	// lead holds sixteen steps: a note's number, "-" to hold the one before, or "." for a rest.
	lead string
}

// drums has one letter for each step: x is a hit, and o a soft one, or an open hi-hat.
type drums struct{ kick, snare, hat string }

var (
	drive = drums{"x...x...x...x...", "....x.......x...", "..x...x...x...xx"}
	push  = drums{"x...x...x...x.x.", "....x.......x..o", "..x...x...x...o."}
	open  = drums{"x...x...x...x...", "....x.......x...", "xxo.xxo.xxo.xxo."}
	fill  = drums{"x...x...x...x...", "....x...o.ooxoxx", "..x...x........."}
)

var score = []measure{
	{40, drive, "64 - .  64 .  .  67 - 64 .  69 -  70 69 67 ."},
	{40, push, "64 - -  .  .  .  62 . 64 -  -  -  .  .  .  ."},
	{43, drive, "67 - .  67 .  .  71 - 67 .  74 -  71 69 67 ."},
	{38, push, "69 - -  -  -  -  66 - 62 -  -  -  .  .  59 62"},
	{40, drive, "64 - .  64 .  .  67 - 64 .  69 -  70 69 67 ."},
	{40, push, "64 - -  .  .  .  62 . 64 -  67 -  69 -  71 -"},
	{36, drive, "72 - -  71 -  -  67 - 64 -  -  -  67 -  72 -"},
	{35, fill, "71 - -  -  -  -  -  - 66 -  71 -  75 -  78 -"},

	{36, open, "79 - -  -  -  -  76 - -  -  -  -  72 -  76 -"},
	{38, open, "78 - -  79 -  -  81 - -  -  78 -  74 -  -  ."},
	{40, open, "76 - -  -  -  -  71 - 76 -  78 -  79 -  81 -"},
	{43, push, "83 - -  -  -  -  -  - 81 -  79 -  78 -  74 -"},
	{36, open, "79 - -  -  -  -  76 - -  -  -  -  79 -  84 -"},
	{45, open, "81 - -  79 -  -  76 - -  -  72 -  76 -  81 -"},
	{38, open, "78 - -  -  -  -  74 - 69 -  74 -  78 -  81 -"},
	{35, fill, "83 - -  -  -  -  78 - 75 -  -  -  71 -  66 -"},
}

func music() recipe {
	seconds := bar * float64(len(score))
	kit, bass, guitar, lead := newTape(seconds), newTape(seconds), newTape(seconds), newTape(seconds)
	for i, m := range score {
		start, chorus := bar*float64(i), i >= len(score)/2
		m.drums.record(kit, start)
		if i%4 == 0 {
			kit.record(start, 1.4, noise(83).above(4200).below(8000).strike(0.4).gain(0.11))
		}
		recordBass(bass, start, m.root)
		recordGuitar(guitar, start, m.root+12, chorus)
		recordLead(lead, start, m.lead)
	}
	// The band dips under each kick, which leaves the drum room and makes the rest pump.
	dip := func(t float64) float64 {
		since := math.Mod(t, beat)
		return 1 - 0.55*min(1, since/0.004)*math.Exp(-since/0.075)
	}
	band := mix(
		bass.play().drive(1.3).gain(0.5),
		guitar.play().drive(4).emphasise(1700, 1, 0.6).below(3000).above(140).gain(0.15),
		lead.play().echo(3*sixteenth, 0.33).room(0.12).gain(0.26),
	)
	return loop("music", seconds, medium, -22, mix(kit.play(), band.times(dip)).drive(0.8))
}

func (d drums) record(p tape, start float64) {
	strength := map[byte]float64{'x': 1, 'o': 0.5}
	for step := range 16 {
		at, seed := start+sixteenth*float64(step), uint64(step)
		if d.kick[step] != '.' {
			p.record(at, 0.3, mix(sine(fall(210, 50, 0.022)).strike(0.09).drive(1.8), noise(80).around(2600, 1).strike(0.003).gain(0.2)).gain(0.75))
		}
		if d.snare[step] != '.' {
			snare := mix(thump(300, 185, 0.04), noise(seed).around(2600, 0.5).strike(0.06).gain(0.4)).drive(1.3).room(0.2)
			p.record(at, 0.35, snare.gain(0.5*strength[d.snare[step]]))
		}
		if d.hat[step] != '.' {
			decay := map[byte]float64{'x': 0.016, 'o': 0.07}[d.hat[step]]
			p.record(at, 0.25, noise(seed+16).around(6600, 2).strike(decay).gain(0.11))
		}
	}
}

// recordBass plays sixteenths that leap an octave on the off-beats.
func recordBass(p tape, start, root float64) {
	for step, leap := range []float64{0, 0, 12, 0, 0, 0, 12, 0, 0, 0, 12, 0, 0, 12, 7, 12} {
		hertz := note(root + leap)
		tone := mix(saw(steady(hertz)).lowpass(fall(1900, 320, 0.04), 2), sine(steady(note(root))).gain(-0.5))
		p.record(start+sixteenth*float64(step), 0.15, tone.hold(0.7*sixteenth))
	}
}

// recordGuitar plays fifths: damped under the riff, and left to ring under the tune.
func recordGuitar(p tape, start, root float64, ring bool) {
	steps := []float64{0, 3, 6, 10, 12, 16}
	for i, step := range steps[:len(steps)-1] {
		seconds, tone := 0.7*sixteenth, fall(2200, 400, 0.03)
		if ring {
			seconds, tone = (steps[i+1]-step-0.3)*sixteenth, fall(2600, 1200, 0.15)
		}
		fifth := mix(saw(steady(note(root))), saw(steady(note(root+7.04))), saw(steady(note(root+11.95))).gain(0.6))
		p.record(start+sixteenth*step, seconds+0.1, fifth.lowpass(tone, 0.8).hold(seconds))
	}
}

func recordLead(p tape, start float64, line string) {
	steps := strings.Fields(line)
	for step, text := range steps {
		number, err := strconv.ParseFloat(text, 64)
		if err != nil {
			continue // a rest, or a note that is held
		}
		length := 1
		for step+length < len(steps) && steps[step+length] == "-" {
			length++
		}
		// It slides into the note, and vibrato sets in on the long ones.
		pitch := func(t float64) float64 {
			return note(number - 0.5*math.Exp(-t/0.015) + 0.22*min(1, t*t/0.12)*math.Sin(2*math.Pi*6*t))
		}
		seconds := (float64(length) - 0.25) * sixteenth
		tone := mix(saw(pitch), pulse(signal(pitch).gain(1.005), 0.35).gain(0.6)).lowpass(fall(4200, 2200, 0.1), 1.3)
		p.record(start+sixteenth*float64(step), seconds+0.08, tone.times(fall(1, 0.7, 0.1)).hold(seconds))
	}
}
