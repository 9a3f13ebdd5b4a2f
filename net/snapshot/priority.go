package snapshot

import (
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
	chosen  bool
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

// choose marks the offers that fit into room bits, the most pressing first. It
// works in order, which it returns for next time.
func choose(offers []offer, room int, byPriority bool, order []uint64) []uint64 {
	order, total := order[:0], 0
	for i := range offers {
		total += offers[i].cost
		// Plain numbers sort several times faster than offers do.
		order = append(order, uint64(essential-offers[i].priority)<<32|uint64(i))
	}
	if byPriority && total > room {
		slices.Sort(order)
	}
	for _, rank := range order {
		if o := &offers[uint32(rank)]; o.cost <= room {
			o.chosen, room = true, room-o.cost
		}
	}
	return order
}
