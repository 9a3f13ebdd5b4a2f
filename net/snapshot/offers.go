package snapshot

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

const (
	// repeatWeight is the priority of a record that is on its way, and most likely arriving.
	repeatWeight = 2
	// noticeRepeats is how many snapshots carry a notice that is only for show.
	noticeRepeats  = 3
	noticePriority = 12
	blipInterval   = rules.TickRate / 2
)

func (e *Encoder) offerCars(relevant sim.CarSet, usualAge sim.Tick) {
	h := e.history
	for id := range each(relevant) {
		age := e.ageOf(e.baselines[id])
		o := offer{kind: carOffer, index: int(id), bits: h.update(id, age)}
		o.priority = accrue(&e.carPriority[id], e.viewer.weight(id, &h.state.Cars[id], h.state.Tick-e.updated[id]))
		if o.cost = o.bits.Len() + 1; age != usualAge {
			o.cost = o.bits.Len() + maxAgeBits
		}
		e.offers = append(e.offers, o)
	}
}

// offerRecords offers each record that differs from what the client was told, or that it may not have.
func (e *Encoder) offerRecords() {
	target := &e.history.target
	for _, t := range tables {
		change := t.NextChange(&target.State, &e.told.State, 0)
		for slot, unacked := range e.unacked[t.first:][:t.Size] {
			if slot != change && unacked == 0 {
				continue
			}
			o, weight := offer{kind: recordOffer, index: t.first + slot, fields: unacked, changed: slot == change}, int32(repeatWeight)
			if o.changed {
				o.fields, weight = unacked|t.schema.differences(target.at(slot), e.told.at(slot)), t.Urgency
				change = t.NextChange(&target.State, &e.told.State, slot+1)
			}
			o.priority = accrue(&e.recordPriority[o.index], weight)
			start := e.pieces.Len()
			bitpack.Range(&e.pieces, o.index, 0, recordCount-1)
			t.code(&e.pieces, target, slot, o.fields, e.history.state.Tick)
			e.offerPiece(o, start)
		}
	}
}

// offerNotices repeats what involves the client until it is acknowledged,
// because its guesses wait for that. The rest would be stale by then.
func (e *Encoder) offerNotices() {
	h, own := e.history, e.viewer.seats
	for i := range h.notices {
		notice, o := &h.notices[i], offer{kind: noticeOffer, index: i, priority: noticePriority}
		switch {
		case notice.Tick <= e.acked:
			continue
		case notice.Foresight() == sim.Disputable && own.Has(notice.Actor()):
			o.priority = essential - 1
		case notice.Tick <= e.recent[noticeRepeats-1]:
			continue
		case notice.Concerns(own):
		case notice.Audience() == sim.Involved || !e.viewer.relevant(notice.At):
			continue
		}
		start := e.pieces.Len()
		h.notice = notice.Unplaced()
		CodeEvent(&e.pieces, &h.notice, h.state.Tick)
		e.offerPiece(o, start)
	}
}

// offerBlips sends each rough position once. If it is lost, the next is half a second behind.
func (e *Encoder) offerBlips(relevant sim.CarSet) {
	state := e.history.state
	for id := range each(^relevant) {
		if late := state.Tick - e.blipped[id] - blipInterval; late >= 0 && (state.Cars[id].Alive() || e.history.world.Revivable(state, id)) {
			start := e.pieces.Len()
			codeBlip(&e.pieces, e.history.world.Arena, id, state.Cars[id].Pos)
			e.offerPiece(offer{kind: blipOffer, index: int(id), priority: int32(min(late, memory))}, start)
		}
	}
}

// offerPiece offers what was written to e.pieces from the bit start on.
func (e *Encoder) offerPiece(o offer, start int) {
	o.bits = e.pieces.Since(start)
	o.cost = 1 + o.bits.Len()
	e.offers = append(e.offers, o)
}
