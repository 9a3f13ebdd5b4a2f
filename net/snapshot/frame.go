package snapshot

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// maxOrders is how many orders a frame has room for.
const maxOrders = 2 * sim.MaxCars

// CodeFrame passes a frame's orders and inputs, given the inputs of the one before. It leaves out the verdicts.
func CodeFrame(s *bitpack.Stream, f *sim.Frame, before *[sim.MaxCars]sim.Input) {
	if s.Flag(len(f.Orders) > 0) {
		f.Orders = bitpack.List(s, f.Orders, maxOrders)
	} else {
		f.Orders = f.Orders[:0]
	}
	for i, o := range f.Orders {
		f.Orders[i] = sim.Order{
			Kind: bitpack.Range(s, o.Kind, 0, sim.OrderKindCount-1), Car: bitpack.Range(s, o.Car, 0, sim.MaxCars-1),
			Model: bitpack.Range(s, o.Model, 0, rules.ModelCount-1), Team: bitpack.Range(s, o.Team, 0, levels.Blue),
			Handicap: bitpack.Range(s, o.Handicap, 0, rules.MaxHandicap),
		}
		if s.Flag(o.Programs != 0) {
			f.Orders[i].Programs = bitpack.Range(s, o.Programs, 0, sim.AllPrograms)
		}
	}

	cars := sim.MaxCars
	for cars > 0 && f.Inputs[cars-1] == before[cars-1] {
		cars--
	}
	cars = bitpack.Range(s, cars, 0, sim.MaxCars)
	for id := range f.Inputs {
		if id < cars && s.Flag(f.Inputs[id] != before[id]) {
			f.Inputs[id] = CodeInput(s, before[id], f.Inputs[id])
		} else {
			f.Inputs[id] = before[id]
		}
	}
}
