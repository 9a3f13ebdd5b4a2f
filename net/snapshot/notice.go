package snapshot

import (
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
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
		if f.isPlace() {
			fields[i].Min, fields[i].Max = f.Min>>coarseBits, f.Max>>coarseBits
			fields[i].Get = func(e *sim.Event) int32 { return (f.Get(e) + 1<<(coarseBits-1)) >> coarseBits }
			fields[i].Set = func(e *sim.Event, v int32) { f.Set(e, v<<coarseBits) }
		}
	}
	return newSchema("notice", fields)
}()

// asNotice drops what a client can fill in: a hit happens where its victim is.
func asNotice(e sim.Event) sim.Event {
	if e.Kind == sim.Hit {
		e.At, e.To = fixed.Vec{}, fixed.Vec{}
	}
	return e
}

var blankEvent sim.Event

// CodeEvent passes an event whose tick is close to now, as the fields in which it is not blank.
func CodeEvent(s *bitpack.Stream, e *sim.Event, now sim.Tick) {
	if s.Reading() {
		*e = blankEvent
	}
	eventSchema.codeValues(s, e, eventSchema.differences(e, &blankEvent), now)
}
