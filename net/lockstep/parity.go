package lockstep

import (
	"crypto/subtle"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/transport"
)

// Two copies of a frame are lost too often, and a crowd's frames leave no room for a third. So on a tight and lossy line a
// packet goes only every few ticks, with the new frames and the XOR of those in the first, second and fourth packet before.
// For the bytes of two copies, a frame then survives the loss of any three packets.

// covered returns the ticks whose frames a parity is made of.
func (c coded) covered() [3]sim.Tick {
	return [...]sim.Tick{c.tick, c.tick - c.with, c.tick - 3*c.with}
}

// maxStride is the most ticks between two such packets.
const maxStride = 4

// Pace tells the sender of its line: the budget in bytes a second, or 0 for none, and the share of packets that is lost.
func (s *Sender) Pace(rate int, loss float64) {
	const header, usable, lossy, clean = transport.WireOverhead + 20, 0.95, 0.02, 0.005
	s.frameSize += (float64(len(*s.ledger.frames.at(s.ledger.tick))+2) - s.frameSize) / rules.TickRate
	s.loss += (loss - s.loss) / (2 * rules.TickRate)
	fits := func(stride sim.Tick, copies float64) bool {
		return rules.TickRate*(header/float64(stride)+s.frameSize*copies) <= usable*float64(rate)
	}
	s.tight = rate != 0 && !fits(1, copies)
	switch {
	case rate == 0 || fits(2, 4) || s.loss < clean || s.stride == 0 && (s.loss < lossy || fits(2, 3.5)):
		s.stride = 0
	case s.ledger.tick%rules.TickRate == 0:
		for s.stride = 2; s.stride < maxStride && !fits(s.stride, 2.05); {
			s.stride++
		}
	}
}

// addParities adds one for each frame of the packet before, as far as they fit.
func (s *Sender) addParities(oldest sim.Tick, left *int) {
	for tick := s.packet.tick - s.stride; tick > s.packet.tick-2*s.stride && tick >= oldest && tick-3*s.stride > s.ledger.first; tick-- {
		parity := coded{tick: tick, data: s.parities[tick%maxStride][:0], with: s.stride}
		for _, term := range parity.covered() {
			parity.data = xorInto(parity.data, *s.ledger.frames.at(term))
		}
		if s.parities[tick%maxStride] = parity.data; !slices.ContainsFunc(s.packet.frames, func(c coded) bool { return c.tick == tick }) {
			s.put(parity, left)
		}
	}
}

// xorInto pads the shorter with zeros. So a frame that is recovered may end in some, which its reader never reaches.
func xorInto(sum, term []byte) []byte {
	sum = append(sum, make([]byte, max(0, len(term)-len(sum)))...)
	subtle.XORBytes(sum, sum, term)
	return sum
}

// recoverFrames works out each frame that is the only one of a parity to be missing, until no more follow.
func (f *Follower) recoverFrames() {
	const kept = 8 * maxStride
	f.parities = f.parities[max(0, len(f.parities)-kept):]
	for before := -1; len(f.parities) != before; {
		before = len(f.parities)
		f.parities = slices.DeleteFunc(f.parities, f.spend)
	}
}

// spend reports whether a parity has given its frame, or has none to give.
func (f *Follower) spend(parity coded) bool {
	covered := parity.covered()
	if covered[2] <= f.newest-memory {
		return true
	}
	missing := slices.DeleteFunc(covered[:], func(tick sim.Tick) bool { return f.frame(tick) != nil })
	if len(missing) == 1 {
		for _, term := range parity.covered() {
			parity.data = xorInto(parity.data, f.frame(term))
		}
		*f.frames.at(missing[0]) = coded{tick: missing[0], data: parity.data}
	}
	return len(missing) <= 1
}
