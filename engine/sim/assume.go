package sim

// This file says what others need to know of a car, and what they may assume between two updates of it.

// Public returns the car without what only a server uses. These are the fields that would change most often.
func (c Car) Public() Car {
	c.Input.Reach, c.Grudge = 0, 0
	if c.Life != Wrecked {
		c.Attacker = NoCar
	}
	return c
}

// Assume returns what a car's driver is taken to be doing, some ticks after it
// was last heard of. A special shot or a move is left to the server's word, because one
// that was never fired would have to vanish in mid-air.
func (c *Car) Assume(ticks Tick) Input {
	in := c.Input
	in.Special = in.Special && specials[c.Special].Automatic
	in.Move, in.Recover = in.Move && c.MoveTime > 0, false
	// Nobody turns for long, and a steering held for half a second would drive in circles.
	const holdFor, straightAt = 6, 22
	if ticks > holdFor {
		in.Steer = int8(Tick(in.Steer) * max(0, straightAt-ticks) / (straightAt - holdFor))
	}
	// Nor does a boost or a brake last. The guess that is least wrong, whatever comes next, is to cruise.
	const cruiseAt, cruise = 10, MaxThrottle - 1
	if in.Boost = in.Boost && ticks <= holdFor; ticks > cruiseAt && in.Throttle != 0 {
		in.Throttle = cruise
	}
	return in
}

// Gunshot returns the event of a shot that a car would fire now if its gun were ready.
func (w *World) Gunshot(s *State, id CarID) (Event, bool) {
	c := &s.Cars[id]
	was := *c
	c.GunWait, c.Overheated = 0, false
	beam, fires := w.Beam(s, id, Input{Gun: true, Aim: c.Input.Aim})
	*c = was
	return Event{Kind: Fired, Tick: s.Tick, Car: id, At: beam.From, To: beam.To}, fires && beam.Cause == ByGun
}
