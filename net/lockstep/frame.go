package lockstep

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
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
	if s.Flag(len(f.Orders) > 0) {
		f.Orders = bitpack.List(s, f.Orders, MaxOrders)
	} else {
		f.Orders = f.Orders[:0]
	}
	for i, o := range f.Orders {
		f.Orders[i] = sim.Order{
			Kind: bitpack.Range(s, o.Kind, 0, sim.Park), Car: bitpack.Range(s, o.Car, 0, sim.MaxCars-1),
			Model: bitpack.Range(s, o.Model, 0, rules.ModelCount-1), Team: bitpack.Range(s, o.Team, 0, levels.Blue),
		}
	}

	cars := sim.MaxCars
	for cars > 0 && f.Inputs[cars-1] == before[cars-1] {
		cars--
	}
	cars = bitpack.Range(s, cars, 0, sim.MaxCars)
	for id := range f.Inputs {
		if id < cars && s.Flag(f.Inputs[id] != before[id]) {
			f.Inputs[id] = snapshot.CodeInput(s, before[id], f.Inputs[id])
		} else {
			f.Inputs[id] = before[id]
		}
	}
}
