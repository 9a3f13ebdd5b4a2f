// Package effects is all that is seen and heard in the world of a match: the
// cars, shots and markers, and the smoke, sparks, stains and sounds that they cause.
//
// Advance runs once a frame and changes the state; Draw runs once for each view and changes nothing.
package effects

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

type vec = render.Vec

// The colours of fire and its aftermath.
var (
	whiteHot = render.Hex(0xfff4d8)
	yellow   = render.Hex(0xffd060)
	orange   = render.Hex(0xff8a28)
	red      = render.Hex(0xff3428)
	ice      = render.Hex(0x6cc8ff)
	soot     = render.Hex(0x2a2826)
	ash      = render.Hex(0xb8b8bc)
)

// Effects holds what lingers from frame to frame.
type Effects struct {
	// Sound may be nil.
	Sound *sound.Player
	// Sparse makes fewer and cheaper particles.
	Sparse bool
	// Jolts are the blows of this frame, for the cameras.
	Jolts []Jolt

	m         *moment.Moment
	laps      *laps.Timer
	stage     *render.Stage
	eyes      []vec
	random    *rand.Rand
	particles []particle
	blasts    []blast
	wrecks    []wreck
	cars      [sim.MaxCars]carTrace
	shots     [sim.MaxShots]shotTrace
	flights   [levels.MaxPickups]flight
	hazards   [levels.MaxHazards]hazardTrace
	flattened []flattened
	ball      render.Ball
	// guesses are those of the last frame.
	guesses []scene.Guess
}

// Jolt is a blow that shakes a view.
type Jolt struct {
	// Car is the one car that feels it, or sim.NoCar if all do that are near At.
	Car sim.CarID
	At  vec
	// Strength is from 0 to 1. Kick shoves the view, in tiles.
	Strength float64
	Kick     vec
}

// New returns effects that follow a moment, and leave their marks on a stage's ground.
func New(m *moment.Moment, timer *laps.Timer, stage *render.Stage) *Effects {
	return &Effects{m: m, laps: timer, stage: stage, random: rand.New(rand.NewPCG(1, 2))}
}

// Advance brings everything up to the moment. Eyes are the middles of the views: nothing is spent far from them.
func (e *Effects) Advance(eyes []vec) {
	if e.m.Restarted {
		*e = Effects{Sound: e.Sound, Sparse: e.Sparse, m: e.m, laps: e.laps, stage: e.stage, random: e.random}
		e.stage.ClearMarks()
	}
	e.eyes, e.Jolts = eyes, e.Jolts[:0]
	e.moveParticles()
	for i := range e.m.Events {
		e.react(&e.m.Events[i])
	}
	e.watchGuesses()
	e.watchPickups()
	e.watchHazards()
	e.watchBall()
	if e.m.Passed == 0 {
		return
	}
	for id := range e.m.Cars {
		e.traceCar(&e.m.Cars[id])
	}
	for shot := range e.m.Shots {
		e.traceShot(shot)
	}
	e.burnWrecks()
	e.burnOil()
}

// Draw draws one view, on a stage that has begun, and ends the stage. Focus is the car that the view follows.
func (e *Effects) Draw(s *render.Stage, focus sim.CarID) {
	if !e.Sparse {
		s.Shine(func() { e.shine(s) })
	}
	e.drawMachinery(s, focus)
	e.drawMarkers(s, focus)
	e.drawWrecks(s)
	for c := range e.m.Shown {
		e.drawCar(s, c, focus)
	}
	for shot := range e.m.Shots {
		e.drawShot(s, shot, focus)
	}
	e.drawOil(s)
	e.drawParticles(s)
	s.End()

	for c := range e.m.Shown {
		e.drawThroughCover(s, c, focus)
		e.drawCharge(s, c)
		e.drawOverCar(s, c)
	}
	e.drawBeams(s)
	e.drawZone(s)
	s.DrawWeather(e.Sparse)
}

// near reports whether any view could show a point.
func (e *Effects) near(at vec) bool {
	return slices.ContainsFunc(e.eyes, func(eye vec) bool {
		d := at.Sub(eye)
		return math.Abs(d.X-d.Y) < sim.ViewAcross && math.Abs(d.X+d.Y) < sim.ViewDown
	})
}

func (e *Effects) between(low, high float64) float64 { return low + (high-low)*e.random.Float64() }

// scatter returns a random vector no longer than the radius.
func (e *Effects) scatter(radius float64) vec {
	return render.Polar(e.between(0, 2*math.Pi), radius*math.Sqrt(e.random.Float64()))
}

// some returns how many particles stand for a number of them, which need not be whole.
func (e *Effects) some(count float64) int {
	if e.Sparse {
		count *= 0.4
	}
	return int(count + e.random.Float64())
}

// due returns how many particles a source that makes so many a second owes this frame.
func (e *Effects) due(rate float64) int { return e.some(rate * min(e.m.Passed, 0.1)) }

func (e *Effects) play(name sound.Name, at vec, volume float64) {
	e.Sound.PlayAt(name, sound.Point(at), volume)
}

// shake jolts every view near a point.
func (e *Effects) shake(at vec, strength float64) {
	e.Jolts = append(e.Jolts, Jolt{Car: sim.NoCar, At: at, Strength: strength})
}

// kick jolts the view of one car.
func (e *Effects) kick(id sim.CarID, strength float64, kick vec) {
	if id != sim.NoCar {
		e.Jolts = append(e.Jolts, Jolt{Car: id, Strength: strength, Kick: kick})
	}
}

// blink is 1 and 0 by turns, so many times a second.
func (e *Effects) blink(rate float64) float64 { return math.Floor(math.Mod(e.m.Now*rate, 1) * 2) }

// flicker wavers round 1 by the given depth, differently for each seed.
func (e *Effects) flicker(seed, depth float64) float64 {
	return 1 + depth*0.5*(math.Sin(e.m.Now*31+seed*7)+math.Sin(e.m.Now*53+seed*3))
}
