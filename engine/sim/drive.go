package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

const (
	// fullTurnSpeed is the speed from which the steering has its full effect.
	fullTurnSpeed = 3 * fixed.One
	// pivotShare is how much of it a car has at a standstill with a pedal down.
	// Real cars have none, and get stuck in corners.
	pivotShare = fixed.One * 55 / 100
	// understeer is the share of the turn rate that is lost at top speed.
	understeer = fixed.One * 3 / 10
	// A drift needs driftSpeed to start, and lasts while the car slips by driftSlip.
	driftSpeed = 3 * fixed.One
	driftSlip  = fixed.One * 6 / 5
	// driftCarry is the share of the speed scrubbed off sideways that a driven car gets back.
	driftCarry = fixed.One * 2 / 5
	// boostToStart keeps an empty boost from stuttering.
	boostToStart = FullGauge / 8
)

// motion is what happened to a car as it moved.
type motion struct {
	crash  crash
	jumped bool
	// landed is the speed at which it came down, if it did.
	landed   fixed.Num
	straight bool
}

// drive moves a car through one tick by its input.
func (w *World) drive(c *Car) (m motion) {
	switch from := c.Pos; {
	case c.Sinking():
		w.sink(c)
	case c.Airborne:
		w.fly(c, &m)
	default:
		m.crash = w.runOnWheels(c)
		if belt := w.beltAt(c.Pos); belt != (fixed.Vec{}) {
			w.shove(c, belt.Over(rules.TickRate))
		}
		if m.jumped = w.followFloor(c, from); !c.Airborne {
			w.teeter(c)
		}
	}
	c.settle()
	return m
}

// runOnWheels moves a car on its wheels, and returns the wall that it met, if any.
func (w *World) runOnWheels(c *Car) crash {
	model, surface := w.Figures(c), w.Arena.SurfaceAt(c.Pos)
	forward := c.Heading.Vec()
	speed, slip := forward.Dot(c.Vel), forward.Cross(c.Vel)
	pace := c.Vel.Len()

	c.Drifting = pace > driftSpeed && (c.Input.Handbrake || c.Drifting && slip.Abs() > driftSlip)
	w.useBoost(c, slip)
	speed = w.usePedals(c, speed, surface)

	// The tyres cancel sideways motion, but only so much in a tick: the rest is a slide.
	grip := model.Grip.Mul(w.Rules.Surface(surface).Grip).Mul(c.inDrift(w.Rules.Driving.DriftGrip))
	scrubbed := slip.Clamp(-perTick(grip), perTick(grip))
	if c.Drifting && c.Input.Throttle > 0 && speed < model.TopSpeed {
		speed += scrubbed.Abs().Mul(driftCarry)
	}
	c.Vel = forward.Scale(speed).Add(forward.Perp().Scale(slip - scrubbed))

	w.turnWheel(c)
	w.yaw(c, speed, pace)
	met := w.moveAlongWalls(c)
	c.settle()
	return met
}

// inDrift returns what a figure is multiplied by: the factor with the handbrake
// on, halfway to it while a drift runs on after that, and one otherwise.
func (c *Car) inDrift(factor fixed.Num) fixed.Num {
	switch {
	case !c.Drifting:
		return fixed.One
	case c.Input.Handbrake:
		return factor
	}
	return (fixed.One + factor) / 2
}

func (w *World) useBoost(c *Car, slip fixed.Num) {
	d := &w.Rules.Driving
	c.Boosting = c.Input.Boost && c.Stalled == 0 && !c.move().dashes && (c.Boost >= boostToStart || c.Boosting && c.Boost > 0)
	change := gaugeRate(d.BoostRefill)
	switch {
	case c.Boosting:
		change = -gaugeRate(d.BoostTime + Tick((w.extra(c, rules.BoostProgram) * fixed.Num(d.BoostTime)).Round()))
	case c.Drifting && slip.Abs() > driftSlip:
		change = gaugeRate(d.DriftRefill)
	}
	c.Boost = max(0, min(FullGauge, c.Boost+change))
}

// usePedals returns the car's forward speed after a tick of engine, brakes and drag.
func (w *World) usePedals(c *Car, speed fixed.Num, surface levels.Surface) fixed.Num {
	d, model, ground := &w.Rules.Driving, w.Figures(c), w.Rules.Surface(surface)
	top, push, throttle := model.TopSpeed, model.Acceleration, c.Input.Throttle
	if c.Boosting {
		top, push, throttle = top.Mul(d.BoostSpeed+w.extra(c, rules.BoostProgram)/5), push.Mul(d.BoostPush), MaxThrottle
	}
	if c.move().dashes {
		throttle = MaxThrottle
	} else if c.Stalled > 0 {
		return approach(speed, 0, perTick(d.Brake/2))
	}
	if surface == levels.BoostPad && throttle == 0 && speed > fixed.One {
		throttle = MaxThrottle
	}
	if throttle < 0 {
		top = d.ReverseSpeed
	}
	wanted := top.Mul(ground.Speed) * fixed.Num(throttle) / MaxThrottle

	var rate fixed.Num
	switch {
	case throttle == 0:
		rate = d.Coast
	case speed.Sign() == -wanted.Sign():
		rate = d.Brake.Mul(min(ground.Traction, fixed.One))
	case speed.Abs() > wanted.Abs():
		// The end of a boost, or a ford: the excess bleeds away.
		rate = fixed.One + (speed-wanted).Abs()*3/2
	default:
		// The engine pulls hardest from rest, and two fifths as hard at the top.
		rate = push.Mul(ground.Traction).Mul(fixed.One - speed.Div(wanted)*3/5)
	}
	speed = approach(speed, wanted, perTick(rate))
	if c.Input.Handbrake {
		speed = approach(speed, 0, perTick(d.Handbrake))
	}
	return speed
}

// turnWheel ramps the steering, so that a key can be tapped for a gentle turn.
func (w *World) turnWheel(c *Car) {
	wheel, wanted := int(c.Wheel), int(c.Input.Steer)*FullLock/MaxSteer
	time := w.Rules.Driving.SteerTime
	if wheel*(wanted-wheel) < 0 {
		time = w.Rules.Driving.CentreTime
	}
	c.Wheel = int8(approach(wheel, wanted, FullLock/int(time)))
}

// yaw turns the car as far as its speed allows.
func (w *World) yaw(c *Car, speed, pace fixed.Num) {
	model := w.Figures(c)
	share := min(fixed.One, pace.Div(fullTurnSpeed))
	if c.Input.Throttle != 0 {
		share = max(share, pivotShare)
	}
	share = share.Mul(fixed.One - understeer.Mul(min(pace.Div(model.TopSpeed), 3*fixed.Half)))
	if reversing := c.Input.Throttle < 0 && speed < fixed.Half || c.Input.Throttle == 0 && speed < 0; reversing {
		share = -share
	}
	c.steerTo(model.TurnRate.Mul(c.inDrift(w.Rules.Driving.DriftTurn)), share)
}

// steerTo turns the car by its wheel, at a share of a rate. Its spin follows the steering quickly, and sheds the extra from a knock slowly.
func (c *Car) steerTo(rate, share fixed.Num) {
	const steerStep, knockStep = 10, 4
	fullSpin := perTick(rate) * 4096 / 360
	wanted := (fullSpin.Mul(share) * fixed.Num(c.Wheel) / FullLock).Snap(fixed.One).Floor()

	change := steerStep
	if fixed.Int(int(c.Spin)).Abs() > fullSpin {
		change = knockStep
	}
	c.Spin = int16(approach(int(c.Spin), wanted, change))
	c.Heading = c.Heading.Turn(c.TurnPerTick())
}

// perTick turns a rate per second into one per tick.
func perTick(rate fixed.Num) fixed.Num { return rate / rules.TickRate }

// gaugeRate returns the step per tick that crosses a gauge in the given time; for no time, none.
func gaugeRate(time Tick) int16 {
	if time == 0 {
		return 0
	}
	return int16(FullGauge / time)
}

// approach returns from, moved towards to by at most step.
func approach[T int | fixed.Num](from, to, step T) T { return from + max(-step, min(step, to-from)) }
