package effects

import (
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

// ground is what tyres do to one kind of surface.
type ground struct {
	// stain is the track that they go on leaving for a moment afterwards.
	mark, spray, stain render.Tint
	// loose is how much spray a car throws up just by rolling, and squeal how loudly it skids.
	loose, squeal float64
}

var grounds = [levels.SurfaceCount]ground{
	levels.Asphalt:  {render.Hex(0x08080a).Fade(0.34), render.Hex(0xe4e4e8).Fade(0.5), render.Tint{}, 0, 1},
	levels.Dirt:     {render.Hex(0x2c1a0c).Fade(0.42), render.Hex(0xf4e2c0).Fade(0.6), render.Hex(0x6a4c28).Fade(0.4), 0.7, 0.35},
	levels.Oil:      {render.Hex(0x020204).Fade(0.55), render.Hex(0x181420).Fade(0.5), render.Hex(0x020204).Fade(0.7), 0.2, 0.5},
	levels.Ice:      {render.Hex(0xe8f6ff).Fade(0.4), render.Hex(0xf0f8ff).Fade(0.5), render.Tint{}, 0.2, 0.3},
	levels.Water:    {render.Tint{}, render.Hex(0xd8eeff).Fade(0.6), render.Hex(0x101c28).Fade(0.35), 1, 0},
	levels.BoostPad: {render.Tint{}, ice.Fade(0.5), render.Tint{}, 0.6, 0},
}

// snow stands in for dirt wherever it is snowing.
var snow = ground{render.Hex(0x203050).Fade(0.36), render.White.Fade(0.7), render.Hex(0xc8dcff).Fade(0.3), 0.7, 0.2}

func (e *Effects) groundOf(surface levels.Surface) *ground {
	if surface == levels.Dirt && e.m.Level.ThemeTileset().Theme.Weather == levels.Snow {
		return &snow
	}
	return &grounds[surface]
}

// skid returns how hard a car's tyres are sliding, from 0 to 1.
func skid(car *moment.Car, pace float64) float64 {
	sliding := (math.Abs(car.Slip().Float()) - 1.6) / 3
	forward := car.Velocity.Dot(render.Polar(car.Facing, 1))
	switch {
	case (car.Drifting || car.Input.Handbrake) && pace > 0.2:
		sliding = max(sliding, 0.65)
	case car.Input.Throttle < 0 && forward > 3, car.Input.Throttle > 0 && forward > 0.3 && pace < 0.3:
		sliding = max(sliding, 0.45) // braking hard, or spinning the wheels from rest
	}
	return max(0, min(1, sliding))
}

func (e *Effects) traceTyres(car *moment.Car, trace *carTrace, pace float64) {
	surface := e.m.World.Arena.SurfaceAt(car.Pos)
	if surface != trace.surface {
		e.enterSurface(car, surface, pace)
	}
	trace.surface = surface
	g, sliding := e.groundOf(surface), skid(car, pace)
	if sliding*g.squeal > 0 {
		e.Sound.Loop(int(car.ID), sound.Skid, sound.Point(car.At), 0.85+0.3*pace, 0.7*sliding*g.squeal)
	}
	// A mark comes and goes gradually, so that a dab on the brakes leaves a smudge and not a dash.
	trace.depth += (max(sliding, 0.6*g.loose) - trace.depth) * min(1, 9*e.m.Passed)
	mark := e.trackOf(trace, g)
	for i := range trace.tracks {
		wheel := e.body(car, -0.62, float64(2*i-1))
		way := wheel.Sub(trace.tracks[i])
		if !trace.marking || way.Len() > 3 {
			trace.tracks[i] = wheel
		} else if way.Len() > 0.3 {
			e.stage.Mark(tread(), render.Lying(wheel.Lerp(trace.tracks[i], 0.5), way.Scale(0.5), way.Unit().Perp().Scale(0.085)), mark)
			trace.tracks[i] = wheel
		}
		for range e.due(26 * max(sliding*sliding, g.loose*pace)) {
			e.smoke(wheel, 0.08, car.Velocity.Scale(0.2), 0.36+0.2*sliding, 0.6+0.3*sliding, g.spray)
		}
		if car.Drifting && car.Boost < sim.FullGauge {
			// Sparks in the gauge's colour show that the drift is earning boost.
			e.sparks(34*sliding*e.m.Passed, wheel, car.Velocity.Scale(0.55), 2.4, ice)
		}
	}
	trace.marking = mark.A > 0.025
	if surface == levels.Water {
		for range e.due(9 * pace) {
			e.ring(car.At, 0.5, 1.4, 0.6, g.spray.Fade(0.6))
			e.splash(e.body(car, 0.4, e.between(-1.4, 1.4)), 0.6)
		}
	}
}

// trackOf returns the mark that a car's tyres leave now: their own, or what they have picked up.
func (e *Effects) trackOf(trace *carTrace, g *ground) render.Tint {
	mark := g.mark.Fade(trace.depth)
	if g.stain != (render.Tint{}) {
		trace.stain, trace.stained = g.stain, e.m.Now
	} else if stain := trace.stain.Fade(e.waning(trace.stained, 0.8)); stain.A > mark.A {
		return stain
	}
	return mark
}

func (e *Effects) enterSurface(car *moment.Car, surface levels.Surface, pace float64) {
	switch {
	case surface == levels.Water && pace > 0.3:
		e.splash(e.body(car, 1, 0), 1.3)
		e.play(sound.Splash, car.At, min(1, pace))
	case surface == levels.BoostPad:
		e.cars[car.ID].launched = e.m.Now
		e.ring(car.At, 0.5, 1.8, 0.3, ice)
		e.play(sound.PickupBoost, car.At, 0.5)
		e.kick(car.ID, 0.2, car.Velocity.Unit().Scale(-0.4))
	}
}

func (e *Effects) splash(at vec, size float64) {
	e.add(particle{look: film, reel: render.Art("fx/splash"), at: at, life: 0.45, size: size, swell: 1, tint: e.stage.Ambient()})
}
