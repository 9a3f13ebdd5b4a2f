package snapshot

import (
	"math/bits"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// carSchema has health first. A remainder skips to the fields that it needs, and a bullet changes that one alone.
var carSchema = func() schema[sim.Car] {
	fields := slices.Clone(sim.CarFields)
	health := slices.IndexFunc(fields, func(f sim.Field[sim.Car]) bool { return f.Name == "health" })
	return newSchema("car", slices.Insert(slices.Delete(fields, health, health+1), 0, sim.CarFields[health]))
}()

// turretStep is the precision at which a turret is sent. Only its driver needs
// more, and has it already.
const turretStep fixed.Angle = 512

// public returns a car as snapshots tell of it, without what no client uses.
// These are the fields that would change most often.
func public(c sim.Car) sim.Car {
	c.Input.Aim, c.Input.Reach = c.Input.Aim.Snap(turretStep), 0
	c.Grudge = 0
	if c.Life != sim.Wrecked {
		c.Attacker = sim.NoCar
	}
	return c
}

// controls returns the part of an input that a forecast replays. Aim changes on
// every tick and moves nothing, so it is sent as state.
func controls(in sim.Input) sim.Input {
	in.Aim, in.Reach = 0, 0
	return in
}

// forecast moves a car on by one tick, and leaves its turret alone.
func forecast(w *sim.World, c *sim.Car, in sim.Input) {
	in.Aim = c.Input.Aim
	w.Forecast(c, in)
	c.Input = in
	*c = public(*c)
}

// codeControls passes the controls of one tick, given those of the tick before.
// Steering changes most often, so it has the shortest way through.
func codeControls(s *bitpack.Stream, before, in sim.Input) sim.Input {
	before, in = controls(before), controls(in)
	if !s.Flag(in != before) {
		return before
	}
	out := before
	before.Steer = in.Steer
	onlySteer := s.Flag(in == before)
	if onlySteer || s.Flag(in.Steer != out.Steer) {
		out.Steer = codeSteer(s, out.Steer, in.Steer)
	}
	if onlySteer {
		return out
	}
	if s.Flag(in.Throttle != out.Throttle) {
		out.Throttle = bitpack.Range(s, in.Throttle, -sim.MaxThrottle, sim.MaxThrottle)
	}
	out.Gun, out.Special = s.Flag(in.Gun), s.Flag(in.Special)
	out.Handbrake, out.Boost = s.Flag(in.Handbrake), s.Flag(in.Boost)
	return out
}

// codeSteer passes a change of steering. Most are by one notch. The count goes
// round from one full lock to the other, which makes a keyboard's swerve short too.
func codeSteer(s *bitpack.Stream, from, to int8) int8 {
	const notches = 2*sim.MaxSteer + 1
	wrap := func(steer int) int { return (steer%notches+notches+sim.MaxSteer)%notches - sim.MaxSteer }
	change := wrap(int(to - from))
	left := s.Flag(change < 0)
	if change = 1 + int(bitpack.Small(s, uint8(max(change, -change)-1), 0)); left {
		change = -change
	}
	return int8(wrap(int(from) + change))
}

// method is how an update leads from its baseline to a guess at the car.
type method uint8

const (
	// held replays the baseline's own controls: the driver has not moved a finger.
	held method = iota
	// steered replays a flag for each tick, and the new steering if it is set.
	steered
	// replayed replays controls that follow, one for each tick.
	replayed
	// plain takes the baseline as it is.
	plain
)

func codeMethod(s *bitpack.Stream, m method) method {
	defer s.Charge("car.framing")
	// Each takes a bit more than the one before, being less common.
	for common := held; common < plain; common++ {
		if s.Flag(m == common) {
			return common
		}
	}
	return plain
}

// simplestMethod returns the shortest that can carry the controls of these ticks.
func simplestMethod(baseline sim.Input, ticks []sim.Input) method {
	m, baseline := held, controls(baseline)
	for _, in := range ticks {
		if in.Steer != baseline.Steer {
			m, in.Steer = steered, baseline.Steer
		}
		if in != baseline {
			return replayed
		}
	}
	return m
}

// codeReplay passes the controls of each tick since a baseline, or fills them in if they were held.
func codeReplay(s *bitpack.Stream, m method, baseline sim.Input, ticks []sim.Input) {
	before := controls(baseline)
	for i := range ticks {
		if m == replayed {
			before = codeControls(s, before, ticks[i])
		} else if m == steered && s.Flag(ticks[i].Steer != before.Steer) {
			before.Steer = codeSteer(s, before.Steer, ticks[i].Steer)
		}
		ticks[i] = before
	}
	s.Charge("car.inputs")
}

// codeTurn passes an angle as the steps by which it has turned.
func codeTurn(s *bitpack.Stream, from, to, step fixed.Angle, order int) fixed.Angle {
	return from.Turn(int(step) * int(bitpack.Signed(s, int16(from.To(to)/int(step)), order)))
}

// codeRemainder passes what it takes to turn a guess into the real car, and does
// so. A reader passes the guess as the car as well.
func codeRemainder(s *bitpack.Stream, guess, car *sim.Car) {
	guess.Input.Aim = codeTurn(s, guess.Input.Aim, car.Input.Aim, turretStep, 0)
	s.Charge("car.aim")

	var wrong fieldSet
	if *guess != *car {
		wrong = carSchema.differences(guess, car)
	}
	for next := 0; s.Flag(wrong>>next != 0); next++ {
		skipped := bitpack.Small(s, uint8(bits.TrailingZeros64(uint64(wrong>>next))), 0)
		if next += int(skipped); next >= len(carSchema) {
			s.Fail(bitpack.ErrRange)
			return
		}
		f := &carSchema[next]
		f.Set(guess, f.codeChange(s, f.Get(guess), f.Get(car)))
		s.Charge(f.label)
	}
	s.Charge("car.framing")
}
