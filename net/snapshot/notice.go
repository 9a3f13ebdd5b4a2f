package snapshot

import (
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// audience is who gets a notice of an event.
type audience uint8

const (
	// nobody: clients predict it well enough, or it is news and travels reliably.
	nobody audience = iota
	// involved: the clients of the event's Car and By.
	involved
	// onlookers: those, and every client that could see the place.
	onlookers
)

func audienceOf(e *sim.Event) audience {
	switch e.Kind {
	case sim.Hit, sim.Rammed, sim.GatePassed:
		return involved
	case sim.Exploded, sim.PropBroke, sim.Spawned, sim.PickedUp:
		return onlookers
	case sim.Fired:
		// These two fire for as long as a button is held, which any client can see in the car.
		if e.Cause != sim.ByGun && e.Cause != sim.ByFlamethrower {
			return onlookers
		}
	}
	return nobody
}

// An event's places only position effects, so they lose this many bits: a sixteenth of a tile remains.
const coarseBits = 5

var eventSchema = func() schema[sim.Event] {
	fields := slices.Clone(sim.EventFields)
	for i, f := range newSchema("", fields) {
		if f.form == coordinate {
			fields[i].Min, fields[i].Max = f.Min>>coarseBits, f.Max>>coarseBits
			fields[i].Get = func(e *sim.Event) int32 { return (f.Get(e) + 1<<(coarseBits-1)) >> coarseBits }
			fields[i].Set = func(e *sim.Event, v int32) { f.Set(e, v<<coarseBits) }
		}
	}
	return newSchema("notice", fields)
}()

// unplaced drops the place of an event if a client can fill it in, with place.
func unplaced(e sim.Event) sim.Event {
	if atItsCar(&e) || e.Kind == sim.PickedUp || e.Kind == sim.PropBroke {
		e.At = fixed.Vec{}
	}
	return e
}

// atItsCar leaves out the railgun, whose beam has to be drawn where it really went.
func atItsCar(e *sim.Event) bool {
	return e.Kind == sim.Hit || e.Kind == sim.Fired && e.Cause != sim.ByRailgun
}

func place(e *sim.Event, arena *levels.Arena, cars *[sim.MaxCars]fixed.Vec) {
	switch index := int(e.Index); {
	case atItsCar(e) && e.Car != sim.NoCar:
		e.At = cars[e.Car]
	case e.Kind == sim.PickedUp && index < len(arena.Pickups):
		e.At = arena.Pickups[index].At
	case e.Kind == sim.PropBroke && index < len(arena.Props):
		e.At = arena.Props[index].At
	}
}

var blankEvent sim.Event

// CodeEvent passes an event whose tick is close to now, as the fields in which it is not blank.
func CodeEvent(s *bitpack.Stream, e *sim.Event, now sim.Tick) {
	if s.Reading() {
		*e = blankEvent
	}
	eventSchema.codeValues(s, e, eventSchema.differences(e, &blankEvent), now)
}
