package effects

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/engine/optimism"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

// This file shows the outcomes that the client has guessed. Padding keeps an
// outcome moving until the server has spoken, and a recovery carries it on to
// another end. Nothing here ever plays backwards.

const (
	// itemFlight is how long a pickup takes to reach its car, and recovery a denied guess to play out, in seconds.
	itemFlight, recovery = 0.25, 0.4
	// An item that is in doubt circles the car at this distance, in tiles.
	holdingOrbit = 0.9
	// A flag that is in doubt is lifted this high.
	flagLift = 0.6
)

// guess returns the newest guess of a kind that matches, or nil.
func (e *Effects) guess(kind scene.GuessKind, matches func(*scene.Guess) bool) *scene.Guess {
	for i := range slices.Backward(e.m.Guesses) {
		if g := &e.m.Guesses[i]; g.Kind == kind && matches(g) {
			return g
		}
	}
	return nil
}

// doomed reports whether a car is thought to be destroyed. It wobbles and burns until the server says.
func (e *Effects) doomed(car *moment.Car) bool {
	return car.Health == 0 || e.guess(scene.GuessKill, func(g *scene.Guess) bool { return g.Other == car.ID && g.Stage.Open() }) != nil
}

// watchGuesses reacts once to each guess that has come to a new stage.
func (e *Effects) watchGuesses() {
	for _, g := range e.m.Guesses {
		known := slices.ContainsFunc(e.guesses, func(old scene.Guess) bool {
			older := old.Age <= g.Age
			old.Age = g.Age
			return older && old == g
		})
		if !known {
			e.reactToGuess(g)
		}
	}
	e.guesses = append(e.guesses[:0], e.m.Guesses...)
}

func (e *Effects) reactToGuess(g scene.Guess) {
	at, own, other := render.VecOf(g.At), e.m.Car(g.Car), e.m.Car(g.Other)
	switch {
	case own == nil:
	case g.Kind == scene.GuessHit && g.Stage == optimism.Padding:
		e.sparks(4, at, vec{}, 4, orange)
	case g.Stage != optimism.Recovering:
	case g.Recovery == scene.Graze:
		glancing := render.Polar(at.Sub(own.At).Angle()+e.between(-0.6, 0.6), 14)
		e.sparks(3, at, glancing, 1.5, ash)
		e.play(sound.HitWall, at, 0.35)
	case g.Recovery == scene.Extinguish && other != nil:
		for range e.some(8) {
			e.smoke(other.At.Add(e.scatter(0.5)), 0.6, other.Velocity.Scale(0.6), 0.55, 0.7, render.White.Fade(0.7))
		}
		e.play(sound.Overheat, other.At, 0.6)
	case g.Recovery == scene.Fizzle && g.Index < len(e.m.World.Arena.Pickups):
		e.motes(10, own.At, own.Velocity.Scale(0.5), render.ItemTint(e.m.World.PickupItem(g.Index)))
	}
}

// flight is an item on its way from its pad. It is steered each frame, so it turns smoothly when its end changes.
type flight struct {
	at vec
	// size is 0 when there is no flight.
	size float64
	// gone is when the pad was last seen empty.
	gone float64
}

func (e *Effects) watchPickups() {
	for i := range e.m.World.Arena.Pickups {
		f, state := &e.flights[i], &e.m.Current.Pickups[i]
		g := e.guess(scene.GuessPickup, func(g *scene.Guess) bool { return g.Index == i })
		if state.BackAt != 0 {
			if e.m.Now-f.gone > e.m.Passed+1e-6 && !e.m.Restarted {
				f.at, f.size = render.VecOf(e.m.World.Arena.Pickups[i].At), 1
			}
			f.gone = e.m.Now
		}
		if f.size > 0 {
			e.fly(f, e.m.Car(state.TakenBy), g)
		}
	}
}

func (e *Effects) fly(f *flight, car *moment.Car, g *scene.Guess) {
	orbit, least, lasts := 0.0, 0.0, itemFlight
	switch {
	case g == nil:
	case g.Stage == optimism.Padding:
		car, orbit, least = e.m.Car(g.Car), holdingOrbit, 0.8
	case g.Stage == optimism.Recovering && g.Recovery == scene.Veer:
		car, lasts = e.m.Car(g.Other), recovery
	case g.Stage == optimism.Recovering:
		car, lasts = nil, recovery
	}
	if f.size = max(least, f.size-e.m.Passed/lasts); car == nil || !car.Shown {
		return
	}
	from := f.at.Add(car.Velocity.Scale(e.m.Passed)).Sub(car.At)
	distance := orbit + (from.Len()-orbit)*math.Exp(-2.5*e.m.Passed/lasts)
	f.at = car.At.Add(render.Polar(from.Angle()+10*e.m.Passed/max(1, distance), distance))
}

// guessedFlag returns where a flag that nobody carries is drawn: lifted while
// its taking is in doubt, and sliding home if that was denied.
func (e *Effects) guessedFlag(team levels.Team, home vec) (at vec, height float64) {
	g := e.guess(scene.GuessFlag, func(g *scene.Guess) bool { return g.Index == int(team) && g.Car != sim.NoCar })
	switch {
	case g == nil:
	case g.Stage == optimism.Padding:
		return home, flagLift * min(1, 6*g.Age.Seconds())
	case g.Stage == optimism.Recovering:
		left := max(0, 1-g.Age.Seconds()/recovery)
		return home.Lerp(e.m.Cars[g.Car].At, left*left), flagLift * left
	}
	return home, 0
}
