package snapshot

import (
	"slices"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// memory is how many ticks both sides remember. An older baseline is given up.
const memory = 64

// History is the server's record of the last second of a match, shared by the
// encoders of all its clients. It codes each car once for each baseline in use,
// however many clients need that.
type History struct {
	world   *sim.World
	without Technique
	state   *sim.State
	cars    [memory][sim.MaxCars]sim.Car
	notices []sim.Event

	// forecasts is indexed by the baseline's tick, and updates by its age, with 0 for none.
	forecasts [memory][sim.MaxCars]runningForecast
	updates   [memory][sim.MaxCars]codedUpdate
	coded     bitpack.Stream
	// tried holds the cars whose step into each tick has been forecast, and untouched those for which that was exact.
	tried, untouched [memory]sim.CarSet

	// Room to work in, so that nothing is allocated. The encoders use it in turn.
	guess, blank sim.Car
	replay       [memory]sim.Input
	target       records
	picture      Picture
	notice       sim.Event
}

// runningForecast is a car as replayed from a baseline up to a tick. While a
// baseline stays in use, each snapshot only has to add the newest ticks.
type runningForecast struct {
	from, upTo sim.Tick
	car        sim.Car
}

type codedUpdate struct {
	tick sim.Tick
	bits bitpack.Span
}

// NewHistory returns an empty history for a match.
func NewHistory(w *sim.World, without Technique) *History {
	return &History{world: w, without: without}
}

// Record notes a step. It must be given every one, and keeps the state until the next.
func (h *History) Record(state *sim.State, events []sim.Event) {
	h.state = state
	for id := range state.Cars {
		h.cars[state.Tick%memory][id] = public(state.Cars[id])
	}
	h.coded = bitpack.Writer(h.coded.Bytes())
	h.tried[state.Tick%memory], h.untouched[state.Tick%memory] = 0, 0

	stale := 0
	for stale < len(h.notices) && h.notices[stale].Tick <= state.Tick-memory {
		stale++
	}
	h.notices = slices.Delete(h.notices, 0, stale)
	for _, e := range events {
		if isNotice(&e) {
			h.notices = append(h.notices, e)
		}
	}
}

func (h *History) car(id sim.CarID, tick sim.Tick) *sim.Car { return &h.cars[tick%memory][id] }

// leastPlainMove is about the fewest bits in which a plain delta moves a car. There is no
// need to try one if the forecast is shorter.
const leastPlainMove = 64

// update returns the bits in h.coded that bring a car up to date from a baseline
// of the given age: a forecast or a plain delta, whichever is shorter.
func (h *History) update(id sim.CarID, age sim.Tick) bitpack.Span {
	cached := &h.updates[age][id]
	if cached.tick == h.state.Tick {
		return cached.bits
	}
	var best bitpack.Span
	if age == 0 || h.without.Has(Forecasts) {
		best = h.plainDelta(id, age)
	} else if best = h.forecastDelta(id, age); best.Len() > leastPlainMove || h.car(id, h.state.Tick-age).Pos == h.car(id, h.state.Tick).Pos {
		if delta := h.plainDelta(id, age); delta.Len() < best.Len() {
			best = delta
		}
	}
	*cached = codedUpdate{h.state.Tick, best}
	return best
}

func (h *History) plainDelta(id sim.CarID, age sim.Tick) bitpack.Span {
	now, start := h.state.Tick, h.coded.Len()
	h.guess = h.blank
	if age > 0 {
		h.guess = *h.car(id, now-age)
	}
	codeMethod(&h.coded, plain)
	codeRemainder(&h.coded, &h.guess, h.car(id, now))
	return h.coded.Since(start)
}

func (h *History) forecastDelta(id sim.CarID, age sim.Tick) bitpack.Span {
	now, start := h.state.Tick, h.coded.Len()
	from, ticks := now-age, h.replay[:age]
	for i := range age {
		ticks[i] = controls(h.car(id, from+1+i).Input)
	}
	baseline := h.car(id, from).Input
	codeReplay(&h.coded, codeMethod(&h.coded, simplestMethod(baseline, ticks)), baseline, ticks)
	h.guess = *h.forecast(id, h.lastExact(id, from))
	h.guess.Input.Aim = baseline.Aim
	codeRemainder(&h.coded, &h.guess, h.car(id, now))
	return h.coded.Since(start)
}

// lastExact returns the tick up to which a forecast from an earlier one is the truth, aim aside.
// A forecast may as well start there, so each step of an untouched car is worked out once for all baselines.
func (h *History) lastExact(id sim.CarID, from sim.Tick) sim.Tick {
	for ; from < h.state.Tick; from++ {
		next := (from + 1) % memory
		if !h.tried[next].Has(id) {
			h.tried[next] = h.tried[next].With(id)
			truth := h.car(id, from+1)
			h.guess = *h.car(id, from)
			forecast(h.world, &h.guess, controls(truth.Input))
			if h.guess.Input.Aim = truth.Input.Aim; h.guess == *truth {
				h.untouched[next] = h.untouched[next].With(id)
			}
		}
		if !h.untouched[next].Has(id) {
			break
		}
	}
	return from
}

// forecast returns a car as it would be now, had nothing touched it since an earlier tick.
func (h *History) forecast(id sim.CarID, from sim.Tick) *sim.Car {
	f := &h.forecasts[from%memory][id]
	if f.from != from {
		*f = runningForecast{from: from, upTo: from, car: *h.car(id, from)}
	}
	for ; f.upTo < h.state.Tick; f.upTo++ {
		forecast(h.world, &f.car, controls(h.car(id, f.upTo+1).Input))
	}
	return &f.car
}
