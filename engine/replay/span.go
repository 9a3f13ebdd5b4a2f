package replay

import (
	"math"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// span is every tick from one sample of the track to the next.
type span struct {
	states [sampleTicks + 1]sim.State
	events []sim.Event
	frame  sim.Frame
}

// rerun fills the span by simulating, from a state that is exactly a chunk's sample.
func (s *span) rerun(world *sim.World, c *chunk, sample int32, from *sim.State) {
	s.states[0], s.events = *from, s.events[:0]
	for i := range min(sampleTicks, c.Steps-sample*sampleTicks) {
		s.states[i+1] = s.states[i]
		c.frame(sample*sampleTicks+i, &s.frame)
		s.events = world.Step(&s.states[i+1], &s.frame, s.events)
	}
}

// guess fills the span after a chunk's sample from the track alone.
func (s *span) guess(c *chunk, sample int32) {
	from, to := &c.samples[sample], &c.samples[min(int(sample)+1, len(c.samples)-1)]
	s.states[0], s.states[to.Tick-from.Tick], s.events = *from, *to, s.events[:0]
	for _, e := range c.events {
		if e.Tick > from.Tick && e.Tick <= to.Tick {
			s.events = append(s.events, e)
		}
	}
	for tick := from.Tick + 1; tick < to.Tick; tick++ {
		blend(&s.states[tick-from.Tick], from, to, tick, s.events)
	}
}

// blend guesses the state at a tick between two samples, with no help from the
// simulation. Cars and the ball glide, and all else changes when an event says that it did.
func blend(s, from, to *sim.State, tick sim.Tick, events []sim.Event) {
	*s = *from
	for id := range s.Cars {
		glide(&s.Cars[id], &to.Cars[id], (tick - from.Tick).Seconds(), (to.Tick - from.Tick).Seconds())
	}
	if ball := &s.Ball; ball.Live && to.Ball.Live && to.Ball.TouchedAt != 0 {
		share := fixed.Ratio(int(tick-from.Tick), int(to.Tick-from.Tick))
		ball.Pos, ball.Height = ball.Pos.Lerp(to.Ball.Pos, share), ball.Height.Lerp(to.Ball.Height, share)
	}
	for slot, shot := range &to.Shots {
		if shot.Weapon != levels.NoItem && shot.Born+sim.Tick(shot.LegAge) < tick {
			s.Shots[slot] = shot
		}
	}
	for _, e := range events {
		switch i := int(e.Index); {
		case e.Tick > tick:
		case e.Kind == sim.PhaseBegan:
			*s = *to
		case (e.Kind == sim.Destroyed || e.Kind == sim.Spawned || e.Kind == sim.Recovered) && e.Car != sim.NoCar:
			s.Cars[e.Car] = to.Cars[e.Car]
		case e.Kind == sim.Exploded && e.Cause != sim.ByBarrel && i < len(s.Shots):
			s.Shots[i] = sim.Shot{}
		case (e.Kind == sim.PropBroke || e.Kind == sim.Exploded) && i < len(s.Props):
			s.Props[i] = to.Props[i]
		case e.Kind == sim.PickedUp && i < len(s.Pickups):
			s.Pickups[i] = to.Pickups[i]
		}
	}
	s.Tick = tick
}

// glide moves a car some seconds along the curve that meets both samples at their own velocities.
func glide(c, to *sim.Car, passed, whole float64) {
	const farthest = 60 * fixed.One * sampleTicks / rules.TickRate
	if !c.Alive() || to.Life < sim.Driving || !c.Pos.Within(to.Pos, farthest) {
		return
	}
	t := passed / whole
	curve := func(p0, v0, p1, v1 fixed.Num) fixed.Num {
		return p0 + fixed.Num(math.Round(float64(p1-p0)*t*t*(3-2*t)+whole*t*(1-t)*(float64(v0)*(1-t)-float64(v1)*t)))
	}
	turn := func(a, b fixed.Angle) fixed.Angle { return a.Turn(int(float64(a.To(b)) * t)) }
	c.Pos = fixed.Vec{X: curve(c.Pos.X, c.Vel.X, to.Pos.X, to.Vel.X), Y: curve(c.Pos.Y, c.Vel.Y, to.Pos.Y, to.Vel.Y)}
	c.Vel = c.Vel.Lerp(to.Vel, fixed.Num(t*float64(fixed.One)))
	c.Height += fixed.Num(t * float64(to.Height-c.Height))
	if c.Airborne && to.Airborne {
		c.Climb += fixed.Num(t * float64(to.Climb-c.Climb))
	}
	// A move and a fall are animated by their timers, so those run on.
	if c.MoveTime > 0 {
		c.MoveTime = uint8(max(1, float64(c.MoveTime)-math.Round(passed*rules.TickRate)))
	}
	if c.Falling > 0 && to.Falling > c.Falling {
		c.Falling += uint8(math.Round(t * float64(to.Falling-c.Falling)))
	}
	if c.Heading = turn(c.Heading, to.Heading); to.Alive() {
		c.Input.Aim = turn(c.Input.Aim, to.Input.Aim)
	}
}
