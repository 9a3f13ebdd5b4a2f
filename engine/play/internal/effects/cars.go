package effects

import (
	"math"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// carHeight is about the middle of a car's body, in tiles.
const carHeight = 0.35

// appearance returns how a car looks now, and its pose: shoved by hits, bounced by crashes, and dropped in when it spawns.
func (e *Effects) appearance(s *render.Stage, car *moment.Car) (render.Car, render.Pose) {
	trace := &e.cars[car.ID]
	look := render.Car{
		Model: car.Model, Paint: e.m.Paint(car.ID), Heading: car.Facing, Aim: car.Aim, Look: e.m.Players[car.ID].Look, Now: e.m.Now, Tilt: trace.tilt,
		Lean: render.Polar(car.Aim, -0.07*trace.recoil*e.waning(trace.fired, 0.09*trace.recoil)).Project(),
	}
	switch flashTime := 0.03 + 0.6*trace.blow.Len(); {
	case e.within(trace.hurt, flashTime):
		look.Flash = render.White.Glow(12 * trace.blow.Len() * e.waning(trace.hurt, flashTime))
	case e.within(trace.spawned, 0.4):
		look.Flash = ice.Glow(2 * e.waning(trace.spawned, 0.4))
	case e.within(trace.fed, 0.35):
		look.Flash = trace.food.Glow(1.5 * e.waning(trace.fed, 0.35))
	}
	if e.doomed(car) {
		look.Heading += 0.2 * math.Sin(e.m.Now*28)
	}
	fall, bump := e.waning(trace.spawned, 0.22), e.waning(trace.bumped, 0.2)
	height := car.Altitude + 1.2*fall*(2-fall) + 0.4*bump*(1-bump)
	// It overshoots as it comes up on its springs, and looks larger the higher it flies.
	pressed := e.waning(trace.squashed, squashTime)
	pressed *= trace.squash * math.Cos(1.5*math.Pi*(1-pressed))
	size := looks.Ranks[car.Rank].Size * (1 + 0.07*max(0, min(3, car.Altitude-car.Floor)))
	return look, s.Camera.Standing(car.At.Add(trace.blow.Scale(e.waning(trace.hurt, 0.12))), height).Stretched(size*(1+pressed/2), size*(1-pressed))
}

func (e *Effects) drawCar(s *render.Stage, car *moment.Car, focus sim.CarID) {
	// A move's tell reaches farther than its car.
	if show, tint := showOf(car); show.among != nil {
		show.among(e, s, car, tint)
	}
	if !s.Sees(car.At, 90+iso.PixelsPerHeight*max(0, car.Altitude)) {
		return
	}
	look, pose := e.appearance(s, car)
	if car.Sinking() {
		e.drawSinking(s, car, &look, pose)
		return
	}
	if e.m.World.Mode.Info().Apart && car.ID != focus {
		e.drawSeeThrough(s, car.At, &look, pose, focus)
		return
	}
	e.drawFooting(s, car, focus)
	e.drawShadow(s, car, &look)
	if kind := car.Model.Move(); car.MoveTime > 0 && looks.Moves[kind].Blurs {
		e.drawBlur(s, car, look, moveTint(kind))
	}
	// Night dims a car less than it would in truth: it must still read at once.
	light, depth := s.LightAt(car.At).Lerp(render.White, 0.35), e.depthOf(car)
	if car.Stalled > 0 {
		light = light.Mul(render.Hex(0x77749c))
	}
	s.Add(depth, nil, pose, render.White)
	look.Layers(pose, light, s.Attach)
	if car.Shield > 0 {
		e.drawShield(s, car, pose)
	}
	e.drawBurning(s, car)
	if car.Stalled == 0 {
		e.drawLamps(s, car)
	}
	e.drawMuzzle(s, car, depth)
	if e.surging(car) {
		s.Draw(render.Glow(), s.Camera.Show(render.Disc(e.body(car, -1.5, 0), 1.3)), ice.Glow(0.4))
		e.drawExhaust(s, car, 1.5, 7, render.Hex(0x2c8cff), render.Hex(0xe0faff))
	}
}

// drawOverCar draws what a move or a stall shows over a stage that has ended.
func (e *Effects) drawOverCar(s *render.Stage, car *moment.Car) {
	if show, tint := showOf(car); show.over != nil {
		show.over(e, s, car, tint)
	}
	if car.Stalled > 0 && !car.Sinking() {
		e.drawArcs(s, car, 2, 0.9, moveTint(rules.Pulse))
	}
}

// heightOf returns how high a point of a car is, given its height when the car stands level on the ground.
func (e *Effects) heightOf(car *moment.Car, at vec, height float64) float64 {
	return car.Altitude + height + 0.8*e.cars[car.ID].tilt.Dot(at.Sub(car.At))
}

// drawBurning puts flames on a car that has been set alight, or is nearly done for.
func (e *Effects) drawBurning(s *render.Stage, car *moment.Car) {
	seed := float64(car.ID) * 0.3
	if car.Burning > 0 || e.doomed(car) {
		for i, spot := range [3]float64{-0.6, 0, 0.6} {
			e.attachFlame(s, e.body(car, spot, float64(i%2)-0.5), car.Altitude+0.35, 0.7, seed+spot)
		}
	} else if car.Soundness < burnsBelow {
		e.attachFlame(s, e.body(car, 0.55, 0), car.Altitude+0.42, 0.42+0.8*(burnsBelow-car.Soundness), seed)
	}
}

// drawFooting marks the ground under a car: a ring for the viewer's own, and a shape for each team.
func (e *Effects) drawFooting(s *render.Stage, car *moment.Car, focus sim.CarID) {
	tint, pen := e.m.Paint(car.ID).Body, render.Pen(2.2*s.Camera.Scale)
	// On a ramp it is drawn round the point of the ground that shows where the car stands.
	at := car.At.Add(vec{Y: -car.Floor * iso.PixelsPerHeight}.Unproject())
	switch car.Team {
	case levels.Orange:
		var corners [3]vec
		for i := range corners {
			corners[i] = s.Camera.ToScreen(at.Add(render.Polar(car.Facing+float64(i)*2*math.Pi/3, 1.35*looks.Ranks[car.Rank].Size)), 0)
		}
		for i, corner := range corners {
			s.Line(corner, corners[(i+1)%3], rimOf(pen), rim, rim)
			s.Line(corner, corners[(i+1)%3], pen, tint, tint)
		}
	case levels.Blue:
		drawCircle(s, at, 1, 2.2, tint)
	case levels.NoTeam:
		if car.ID == focus && e.m.Local(focus) {
			drawCircle(s, at, 1, 1.6, tint.Lerp(render.White, 0.6).Fade(0.65))
		}
	}
}

func (e *Effects) drawShield(s *render.Stage, car *moment.Car, pose render.Pose) {
	const warning = 50 // ticks
	strength := 0.75 + 1.2*e.waning(e.cars[car.ID].shieldHit, 0.15)
	if car.Shield < warning {
		strength *= 0.3 + 0.7*e.blink(7)
	}
	tint := ice.Fade(strength)
	tint.A *= 0.35
	s.Attach(render.Art("fx/shield").At(e.m.Now*1.3), pose, tint)
}

// drawLamps adds the glare of brake lights, and of all lamps at night.
func (e *Effects) drawLamps(s *render.Stage, car *moment.Car) {
	dark, tail := s.Darkness(), 0.6*s.Darkness()
	if car.Input.Throttle < 0 || car.Input.Handbrake {
		tail = 1
	}
	for _, side := range [2]float64{-0.75, 0.75} {
		if rear := e.body(car, -1, side); tail > 0.1 {
			s.Add(rear, render.Glow(), s.Camera.Standing(rear, e.heightOf(car, rear, 0.27)).Stretched(8, 7), red.Glow(tail))
		}
		if nose := e.body(car, 1, side); dark > 0.2 {
			s.Add(nose, render.Glow(), s.Camera.Standing(nose, e.heightOf(car, nose, 0.25)).Stretched(9, 8), whiteHot.Glow(dark))
		}
	}
}

// drawExhaust adds a flame to each of a car's pipes. Its length is in halves of the car, and its width in logical pixels.
func (e *Effects) drawExhaust(s *render.Stage, car *moment.Car, length, width float64, flame, core render.Tint) {
	for _, side := range [2]float64{-0.5, 0.5} {
		pipe, length := e.body(car, -1.05, side), length*e.flicker(side*5, 0.3)
		show := func(behind float64) vec {
			return s.Camera.ToScreen(e.body(car, -1.05-behind, side), e.heightOf(car, pipe, 0.24))
		}
		s.Add(pipe, render.Streak(), render.Along(show(length), show(0), width*s.Camera.Scale), hot(flame))
		s.Attach(render.Streak(), render.Along(show(0.55*length), show(0), width/2*s.Camera.Scale), core)
	}
}

// shine lights the ground with headlights and gunfire.
func (e *Effects) shine(s *render.Stage) {
	dark := s.Darkness()
	for car := range e.m.Shown {
		if dark > 0.2 && car.Stalled == 0 && !car.Sinking() {
			const reach, spread = 2.9, 1.9
			nose := render.Polar(car.Facing, 1)
			pose := render.Lying(car.At.Add(nose.Scale(0.4+reach)), nose.Scale(reach), nose.Perp().Scale(spread))
			s.Draw(headlight(), s.Camera.Show(pose), render.Hex(0xffe8b0).Glow(1.2*dark))
		}
		if e.within(e.cars[car.ID].fired, muzzleTime) {
			at, _ := e.muzzle(car)
			s.Draw(render.Glow(), s.Camera.Show(render.Disc(at, 1.9)), yellow.Glow(0.4+0.6*dark))
		}
	}
}

// drawThroughCover fades whatever hides the viewer's car, and lets any car show through a building or a fireball.
// The ghost is the car itself, drawn again: where nothing covers it, that changes nothing.
func (e *Effects) drawThroughCover(s *render.Stage, car *moment.Car, focus sim.CarID) {
	if !s.Sees(car.At, 40) || car.Sinking() {
		return
	}
	if car.ID == focus {
		s.Uncover(car.At, car.Altitude+carHeight)
	}
	if s.Hides(car.At, car.Altitude+carHeight+0.15) || e.engulfed(car.At) {
		look, pose := e.appearance(s, car)
		look.Layers(pose, render.White.Fade(0.38), s.Draw)
	}
}

// DrawGhosts shows each car where the server last said it was, over a stage that has ended.
func (e *Effects) DrawGhosts(s *render.Stage) {
	for car := range e.m.Shown {
		if ghost := &e.m.Ghosts[car.ID]; ghost.Alive() {
			at := render.VecOf(ghost.Pos)
			look := render.Car{Model: ghost.Model, Paint: render.TeamPaint(levels.NoTeam), Heading: ghost.Heading.Radians(), Aim: ghost.Input.Aim.Radians()}
			look.Layers(s.Camera.Standing(at, max(0, ghost.Height.Float())), ice.Glow(0.35), s.Draw)
			s.Line(s.Camera.ToScreen(at, 0), s.Camera.ToScreen(car.At, 0), render.Pen(1.5*s.Camera.Scale), ice, ice)
		}
	}
}
