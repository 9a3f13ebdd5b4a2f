package sim

import "github.com/badsector-game/badsector/engine/rules"

// Step advances the state by one tick and appends what happened to events.
func (w *World) Step(s *State, f *Frame, events []Event) []Event {
	t := w.nextTick(s, events)
	t.obey(f.Orders)
	t.runClock()
	t.act(f)
	t.returnItems()
	t.clearWrecks()
	w.mode.upkeep(t)
	t.respawn()
	if s.Match.Phase == Playing {
		w.mode.play(t)
	}
	return t.end()
}

// Predict is Step for a client, which guesses ahead from a partial state. It
// leaves out all that cannot be taken back: nobody is wrecked, spawns or scores.
// A car whose health runs out gets its Destroyed event and drives on.
func (w *World) Predict(s *State, f *Frame, events []Event) []Event {
	t := w.nextTick(s, events)
	if s.Match.Phase == Countdown {
		t.runClock()
	}
	t.act(f)
	t.returnItems()
	return t.end()
}

// Forecast advances one car alone against the fixed walls. While nothing else
// touches the car, it gives exactly what Step does for the same Car.Input.
func (w *World) Forecast(c *Car, in Input) {
	c.Input = in.Legal()
	c.runTimers()
	if c.Alive() {
		w.pullTriggers(c)
		w.startMove(c)
		w.drive(c)
	}
}

// step is one tick in the making.
type step struct {
	*World
	*State
	events []Event
}

// Whatever is handed to a hook lives on the heap, so steps are used again. A sync.Pool would lose them to the collector.
var spareSteps = make(chan *step, 128)

func (w *World) nextTick(s *State, events []Event) *step {
	s.Tick++
	var t *step
	select {
	case t = <-spareSteps:
	default:
		t = new(step)
	}
	*t = step{World: w, State: s, events: events}
	return t
}

func (t *step) end() []Event {
	events := t.events
	*t = step{}
	select {
	case spareSteps <- t:
	default:
	}
	return events
}

// act is the physical part of a tick. Everyone fires before anyone moves, so a
// shot starts from where its driver saw the car, and a low id is no advantage.
func (t *step) act(f *Frame) {
	for id, c := range t.seated {
		if c.Choice != NoChoice {
			t.choose(id, f.Inputs[id])
		}
		c.Input = t.allowed(c, f.Inputs[id])
		c.runTimers()
		if c.Alive() {
			t.useWeapons(id, f.Verdicts[id])
		}
	}
	for id := range t.living {
		t.beginMove(id)
	}
	for id, c := range t.living {
		t.report(id, t.drive(c))
	}
	for id := range t.living {
		t.continueMove(id)
	}
	t.ramCars()
	t.runHazards()
	t.flyShots()
	t.spreadFires()
	t.burnFuses()
	for id := range t.living {
		t.bumpProps(id)
		t.collect(id)
		t.pressPlates(id)
		t.burn(id)
		t.seekLock(id)
		t.mode.touch(t, id)
	}
	t.mode.move(t)
}

// returnItems puts back the pickups and props whose time has come.
func (t *step) returnItems() {
	t.restockPickups()
	t.rebuildProps()
}

// allowed returns the part of an input that counts in the match's present phase.
func (s *State) allowed(c *Car, in Input) Input {
	switch {
	case !c.Alive():
		return Input{}
	case s.Match.Phase == Countdown:
		in = Input{Aim: in.Aim}
	case s.Match.Phase >= RoundOver:
		in.Gun, in.Special = false, false
	case c.Choice != NoChoice:
		in.Gun, in.Special, in.Move = false, false, false
	}
	return in.Legal()
}

func (c *Car) runTimers() {
	countDown(&c.GunWait)
	countDown(&c.SpecialWait)
	countDown(&c.Shield)
	countDown(&c.Burning)
	countDown(&c.Respawn)
	countDown(&c.Grudge)
	countDown(&c.MoveWait)
	countDown(&c.MoveTime)
	countDown(&c.Stalled)
}

func countDown[T uint8 | int16](timer *T) {
	if *timer > 0 {
		*timer--
	}
}

func (t *step) emit(e Event) {
	e.Tick = t.Tick
	t.events = append(t.events, e)
}

// seated ranges over the cars that are in the match.
func (s *State) seated(yield func(CarID, *Car) bool) {
	for id := range s.Cars {
		if c := &s.Cars[id]; c.Life != Absent && !yield(CarID(id), c) {
			return
		}
	}
}

// living ranges over the cars that are on the field.
func (s *State) living(yield func(CarID, *Car) bool) {
	for id := range s.Cars {
		if c := &s.Cars[id]; c.Alive() && !yield(CarID(id), c) {
			return
		}
	}
}

// players ranges over the cars that are seated, but for the waves' own.
func (s *State) players(yield func(CarID, *Car) bool) {
	for id, c := range s.seated {
		if c.Rank == rules.NoRank && !yield(id, c) {
			return
		}
	}
}
