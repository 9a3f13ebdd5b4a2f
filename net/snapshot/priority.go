package snapshot

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/engine/bitpack"
)

// offerKind is which list of a snapshot an offer belongs to, in the order of the lists.
type offerKind uint8

const (
	carOffer offerKind = iota
	recordOffer
	noticeOffer
	blipOffer
)

// offer is something that could go into a snapshot, ready coded.
type offer struct {
	kind  offerKind
	index int
	bits  bitpack.Span
	// cost is its size in bits, with what frames it.
	cost     int
	priority int32
	// fields are those of a record that it holds, and changed tells whether any is news.
	fields  fieldSet
	changed bool
}

// essential is a priority that nothing else reaches: that of a client's own cars and hits.
const essential = 1 << 20

// accrue adds to the priority that something has built up since it was last
// sent, and returns it. Sending resets it, so twice the weight is sent twice as
// often, and even the lightest gets its turn.
func accrue(accrued *int32, weight int32) int32 {
	*accrued = min(*accrued+weight, essential)
	return *accrued
}

// choose parts the offers into those that fit into room bits, the most pressing
// first, and the rest. It reorders them, and returns the chosen in a snapshot's order.
func choose(offers []offer, room int, byPriority bool) (chosen, left []offer) {
	total := 0
	for i := range offers {
		total += offers[i].cost
	}
	if total <= room {
		return offers, nil
	}
	if byPriority {
		slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(b.priority, a.priority) })
	}
	n := 0
	for i := range offers {
		if offers[i].cost <= room {
			room -= offers[i].cost
			offers[n], offers[i] = offers[i], offers[n]
			n++
		}
	}
	slices.SortFunc(offers[:n], func(a, b offer) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.index, b.index))
	})
	return offers[:n], offers[n:]
}
