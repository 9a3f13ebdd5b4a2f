package snapshot

import (
	"iter"
	"math/bits"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

const (
	// matchBits of a match's number tell its packets from stragglers of the one before.
	matchBits = 2
	// tickBits of a tick name it to anyone whose clock is within 34 seconds.
	tickBits = 12
	// nearTickBits name it to a client that has had a snapshot within living memory.
	nearTickBits = 7
	// MaxLead is the furthest that inputs may run ahead of the server.
	MaxLead = 2 * memory
)

// header opens a snapshot.
type header struct {
	match uint8
	tick  sim.Tick
	// afresh is set unless the client has lately acknowledged a snapshot, and so knows roughly what tick it is.
	afresh bool
	// input is the newest tick for which the server has this client's input, if hasInput.
	hasInput bool
	input    sim.Tick
	part     Part
	sum      checksum
	// cars are those that follow. Most have a baseline of the usual age, and all do unless mixed.
	cars     sim.CarSet
	usualAge sim.Tick
	mixed    bool
}

// maxHeaderBits is the most that a header and the ends of the three lists take, apart from the set of cars.
const maxHeaderBits = matchBits + 1 + 30 + 1 + 17 + 3 + 16 + 8 + 11 + 1 + 3

func (h *header) code(s *bitpack.Stream, near sim.Tick) {
	h.match = uint8(s.Bits(uint64(h.match), matchBits))
	if h.afresh = s.Flag(h.afresh); h.afresh {
		h.tick = bitpack.Range(s, h.tick, 1, sim.LastTick)
	} else {
		h.tick = bitpack.Near(s, h.tick, near, nearTickBits)
	}
	if h.hasInput = s.Flag(h.hasInput); h.hasInput {
		h.input = h.tick + sim.Tick(bitpack.Signed(s, int16(h.input-h.tick), 2))
	}
	s.Charge("header")

	h.part = bitpack.Range(s, h.part, NoPart, PartCount)
	h.sum = checksum(s.Bits(uint64(h.sum), 16))
	s.Charge("sync check")

	width := bitpack.Range(s, bits.Len64(uint64(h.cars)), 0, sim.MaxCars)
	if unbroken := sim.CarSet(1)<<width - 1; s.Flag(h.cars == unbroken) {
		h.cars = unbroken
	} else {
		h.cars = sim.CarSet(s.Bits(uint64(h.cars), width))
	}
	h.usualAge = codeAge(s, h.usualAge)
	h.mixed = s.Flag(h.mixed)
	s.Charge("car.framing")
}

// maxAgeBits is the most that codeCarAge takes.
const maxAgeBits = 1 + 11

// codeCarAge passes how many ticks old a car's baseline is, or 0 if it has none.
func (h *header) codeCarAge(s *bitpack.Stream, age sim.Tick) sim.Tick {
	if !h.mixed || s.Flag(age == h.usualAge) {
		return h.usualAge
	}
	return codeAge(s, age)
}

func codeAge(s *bitpack.Stream, age sim.Tick) sim.Tick {
	if age = bitpack.Small(s, age, 2); age >= memory {
		s.Fail(bitpack.ErrRange)
		return 0
	}
	return age
}

// codeBlip passes a car and the cell that it is in.
func codeBlip(s *bitpack.Stream, arena *levels.Arena, id sim.CarID, at fixed.Vec) (sim.CarID, fixed.Vec) {
	id = bitpack.Range(s, id, 0, sim.MaxCars-1)
	x := bitpack.Range(s, min(at.X.Floor(), arena.Width-1), 0, arena.Width-1)
	y := bitpack.Range(s, min(at.Y.Floor(), arena.Height-1), 0, arena.Height-1)
	s.Charge("blip")
	return id, fixed.CellCentre(x, y)
}

// each yields the cars of a set, in order.
func each(set sim.CarSet) iter.Seq[sim.CarID] {
	return func(yield func(sim.CarID) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(sim.CarID(bits.TrailingZeros64(uint64(rest)))) {
				return
			}
		}
	}
}
