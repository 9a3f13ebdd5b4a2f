package effects

import (
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

// carTrace is what has lately happened to a car. Its times are on the match's clock, and 0 for never.
type carTrace struct {
	spawned, fired, flamed, hurt, shieldHit, scraped, bumped, fed, blasted float64
	// recoil is 1 for the gun, and more for a special.
	recoil, flameReach float64
	// blow is how the last hit shoved the car's body, and wall the normal of the last wall that it met.
	blow, wall vec
	food       render.Tint
	charging   bool

	velocity vec
	surface  levels.Surface
	// tracks holds where each rear wheel's mark has got to, while marking is set.
	tracks  [2]vec
	marking bool
	depth   float64
}

// within reports whether something happened less than so many seconds ago.
func (e *Effects) within(when, seconds float64) bool { return when > 0 && e.m.Now-when < seconds }

// waning is 1 when something happens, and falls to 0 over so many seconds.
func (e *Effects) waning(when, seconds float64) float64 {
	if !e.within(when, seconds) {
		return 0
	}
	return 1 - (e.m.Now-when)/seconds
}

// body returns the point of a car that is a share of the way to its nose, and to its right side.
func (e *Effects) body(car *moment.Car, forward, right float64) vec {
	radius, nose := e.m.World.Rules.Car(car.Model).Radius.Float(), render.Polar(car.Facing, 1)
	return car.At.Add(nose.Scale(1.4 * radius * forward)).Add(nose.Perp().Scale(0.62 * radius * right))
}

// ground is what tyres do to one kind of surface.
type ground struct {
	mark, spray render.Tint
	// loose is how much spray a car throws up just by rolling, and squeal how loudly it skids.
	loose, squeal float64
}

var grounds = [levels.SurfaceCount]ground{
	levels.Asphalt:  {render.Hex(0x08080a).Fade(0.34), render.Hex(0xe4e4e8).Fade(0.5), 0, 1},
	levels.Dirt:     {render.Hex(0x2c1a0c).Fade(0.3), render.Hex(0xd8b888).Fade(0.42), 0.45, 0.35},
	levels.Oil:      {render.Hex(0x020204).Fade(0.55), render.Hex(0x181420).Fade(0.5), 0.2, 0.5},
	levels.Ice:      {render.Hex(0xe8f6ff).Fade(0.26), render.Hex(0xf0f8ff).Fade(0.5), 0.1, 0.3},
	levels.Water:    {render.Tint{}, render.Hex(0xd8eeff).Fade(0.6), 1, 0},
	levels.BoostPad: {render.Tint{}, ice.Fade(0.5), 0.6, 0},
}

var engines = [rules.ModelCount]sound.Name{sound.EngineBuggy, sound.EngineMuscle, sound.EngineVan, sound.EngineTruck}

func (e *Effects) traceCar(car *moment.Car) {
	trace := &e.cars[car.ID]
	if !car.Shown || !e.near(car.At) {
		trace.marking = false
		return
	}
	trace.velocity = car.Velocity
	pace := car.Velocity.Len() / e.m.World.Rules.Car(car.Model).TopSpeed.Float()
	volume := 0.4
	if e.m.Local(car.ID) {
		volume = 0.8
	}
	e.Sound.Loop(int(car.ID), engines[car.Model], sound.Point(car.At), sound.EnginePitch(pace, car.Input.Throttle != 0), volume)
	e.traceTyres(car, trace, pace)
	e.traceScrape(car, trace, pace)
	e.traceDamage(car)
	e.traceWeapons(car, trace)
	if car.Boosting {
		e.Sound.Loop(int(car.ID), sound.Boost, sound.Point(car.At), 0.8+0.3*pace, volume)
		for range e.due(30) {
			e.sparks(1, e.body(car, -1.2, e.between(-0.6, 0.6)), car.Velocity.Scale(0.25), 1.5, ice)
		}
	}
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
	g, sliding := &grounds[surface], skid(car, pace)
	if sliding*g.squeal > 0 {
		e.Sound.Loop(int(car.ID), sound.Skid, sound.Point(car.At), 0.85+0.3*pace, 0.7*sliding*g.squeal)
	}
	// A mark comes and goes gradually, so that a dab on the brakes leaves a smudge and not a dash.
	trace.depth += (max(sliding, 0.6*g.loose) - trace.depth) * min(1, 9*e.m.Passed)
	for i := range trace.tracks {
		wheel := e.body(car, -0.62, float64(2*i-1))
		way := wheel.Sub(trace.tracks[i])
		if !trace.marking || way.Len() > 3 {
			trace.tracks[i] = wheel
		} else if way.Len() > 0.3 {
			e.stage.Mark(tread(), render.Lying(wheel.Lerp(trace.tracks[i], 0.5), way.Scale(0.5), way.Unit().Perp().Scale(0.085)), g.mark.Fade(trace.depth))
			trace.tracks[i] = wheel
		}
		for range e.due(26 * max(sliding*sliding, g.loose*pace)) {
			e.smoke(wheel, 0.08, car.Velocity.Scale(0.2), 0.36+0.2*sliding, 0.6+0.3*sliding, g.spray)
		}
	}
	trace.marking = trace.depth > 0.08 && g.mark.A > 0
	if surface == levels.Water {
		for range e.due(9 * pace) {
			e.ring(car.At, 0.5, 1.4, 0.6, g.spray.Fade(0.6))
			e.splash(e.body(car, 0.4, e.between(-1.4, 1.4)), 0.6)
		}
	}
}

func (e *Effects) enterSurface(car *moment.Car, surface levels.Surface, pace float64) {
	switch {
	case surface == levels.Water && pace > 0.3:
		e.splash(e.body(car, 1, 0), 1.3)
		e.play(sound.Splash, car.At, min(1, pace))
	case surface == levels.BoostPad:
		e.ring(car.At, 0.5, 1.8, 0.3, ice)
		e.play(sound.PickupBoost, car.At, 0.5)
		e.kick(car.ID, 0.2, car.Velocity.Unit().Scale(-0.4))
	}
}

func (e *Effects) splash(at vec, size float64) {
	e.add(particle{look: film, reel: render.Art("fx/splash"), at: at, life: 0.45, size: size, swell: 1, tint: e.stage.Ambient()})
}

// traceScrape throws sparks for as long as a car grinds along a wall.
func (e *Effects) traceScrape(car *moment.Car, trace *carTrace, pace float64) {
	if !e.within(trace.scraped, 0.12) {
		return
	}
	at := car.At.Sub(trace.wall.Scale(0.8 * e.m.World.Rules.Car(car.Model).Radius.Float()))
	e.Sound.Loop(int(car.ID), sound.Scrape, sound.Point(at), 0.8+0.4*pace, min(1, pace))
	e.sparks(140*pace*e.m.Passed, at, car.Velocity.Scale(0.5).Add(trace.wall.Scale(2)), 3.6, orange)
	for range e.due(20) {
		e.glint(at, 16, 0.06, yellow)
	}
	e.kick(car.ID, 1.6*pace*e.m.Passed, vec{})
}

// A car smokes below the first share of its health, and burns below the second.
const smokesBelow, burnsBelow = 0.55, 0.25

func (e *Effects) traceDamage(car *moment.Car) {
	harm := 1 - car.Soundness/smokesBelow
	if car.Burning > 0 || e.doomed(car) {
		harm = max(harm, 0.7)
	}
	if harm <= 0 {
		return
	}
	for range e.due(8 + 16*harm) {
		e.smoke(e.body(car, 0.55, 0), 0.55, car.Velocity.Scale(0.35).Add(wind), 0.3+0.22*harm, 0.9, ash.Lerp(soot, min(1, 1.7*harm)).Fade(0.5+0.25*harm))
	}
	if car.Soundness < burnsBelow {
		e.sparks(5*e.m.Passed, e.body(car, 0.5, 0), car.Velocity.Scale(0.7), 3, orange)
	}
}
