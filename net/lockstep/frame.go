package lockstep

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// MaxOrders is how many orders a frame has room for. With them, the largest still fits a packet.
const MaxOrders = 2 * sim.MaxCars

// frame is one tick as it travels. It has no verdicts: everybody sees the same cars, so the step judges beams itself.
type frame struct {
	sim.Frame
	// check is the checksum of the tick's part of the state, after the step.
	check uint16
}

// code passes a frame, given the inputs of the one before. It does not look at
// the state, so a machine that is out of step still reads it right.
func (f *frame) code(s *bitpack.Stream, before [sim.MaxCars]sim.Input) {
	f.check = bitpack.Range(s, f.check, 0, 0xFFFF)
	snapshot.CodeFrame(s, &f.Frame, &before)
}
