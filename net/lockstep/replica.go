package lockstep

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// replica is a copy of the match that is moved on by coded frames.
type replica struct {
	state sim.State
	// last is the frame that led to the state. The next is coded against it.
	last   frame
	events []sim.Event
}

// step plays the frame of the next tick.
func (r *replica) step(w *sim.World, data []byte) error {
	s := bitpack.Reader(data)
	if r.last.code(&s, r.last.Inputs); s.Err() != nil {
		return fmt.Errorf("the inputs of tick %d are broken: %w", r.state.Tick+1, s.Err())
	}
	r.events = w.Step(&r.state, &r.last.Frame, r.events[:0])
	return nil
}

// inSync reports whether the state passes the last frame's check.
func (r *replica) inSync() bool { return checksum(partAt(r.state.Tick), &r.state) == r.last.check }

// pack returns a checkpoint: the inputs that led to a state, and then the state.
func pack(state *sim.State, inputs *[sim.MaxCars]sim.Input) []byte {
	s, last := bitpack.Writer(nil), frame{Frame: sim.Frame{Inputs: *inputs}}
	last.code(&s, [sim.MaxCars]sim.Input{})
	whole, _ := state.MarshalBinary() // it cannot fail
	return append(s.Bytes(), whole...)
}

// unpack reads what pack wrote.
func (r *replica) unpack(checkpoint []byte) error {
	s := bitpack.Reader(checkpoint)
	if r.last.code(&s, [sim.MaxCars]sim.Input{}); s.Err() != nil {
		return fmt.Errorf("the checkpoint's inputs are broken: %w", s.Err())
	}
	return r.state.UnmarshalBinary(checkpoint[(s.Len()+7)/8:])
}
