package snapshot

import "github.com/badsector-game/badsector/engine/sim"

// Judge returns the verdict on the beam, if any, that a seat's car fires with a
// command in the step that follows state. It works out again what the shooter was
// shown. If the command names no snapshot that was sent, or one that is too old,
// there is no verdict and the present decides.
func (e *Encoder) Judge(state *sim.State, id sim.CarID, command *Command, seat int) sim.Verdict {
	h, in := e.history, command.Seats[seat]
	beam, fires := h.world.Beam(state, id, in)
	if !fires || !e.recall(command.Shown) {
		return sim.Verdict{}
	}
	// If a shove that the shooter had not heard of has moved their car, they fire from where they saw it.
	// One that they did predict is taken to have come true.
	if !command.Shoved[seat] && h.picture.AsOf[id] != 0 {
		car := &state.Cars[id]
		if actual, seen := car.Pos, h.forecast(id, h.picture.AsOf[id]); seen.Alive() && seen.Pos != actual {
			car.Pos = seen.Pos
			beam, _ = h.world.Beam(state, id, in)
			car.Pos = actual
		}
	}
	return h.picture.Judge(h.world, beam, state, e.viewer.seats)
}

// recall sets the history's picture to the one that the client had once it had
// decoded the snapshot of a tick, and reports whether a beam may be judged by it.
func (e *Encoder) recall(shown sim.Tick) bool {
	h := e.history
	oldest := h.state.Tick - MaxRewind
	if e.sentAt(shown) == nil || shown < oldest || h.without.Has(LagCompensation) {
		return false
	}
	clear(h.picture.AsOf[:])
	var placed sim.CarSet
	for tick := shown; tick >= oldest; tick-- {
		if sent := e.sentAt(tick); sent != nil && (sent.acked || tick == shown) {
			for id := range each(sent.cars &^ placed) {
				h.picture.Cars[id], h.picture.AsOf[id] = *h.car(id, tick), tick
			}
			placed |= sent.cars
		}
	}
	return true
}
