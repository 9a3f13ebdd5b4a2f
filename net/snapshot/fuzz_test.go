package snapshot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// FuzzDecode feeds a running decoder anything, and predicts from whatever it accepts.
func FuzzDecode(f *testing.F) {
	match := newFight(8, 40, levels.CaptureTheFlag, 0)
	l := match.listen(1, 1100, 2, 0)
	for range 200 {
		match.play(2)
		l.hear(f)
	}
	for range 3 {
		match.play(2)
		f.Add(slices.Clone(l.send()))
	}
	f.Add(slices.Clone(NewEncoder(match.history, 1, 0).Encode(1100, 0)))
	l.StartOver()
	f.Add(slices.Clone(l.send()))

	decoder := new(Decoder)
	f.Fuzz(func(_ *testing.T, data []byte) {
		_, _ = NewDecoder(match.world, 1).Decode(data) // to one that has heard nothing, a tick can seem negative
		*decoder = *l.decoder
		if _, err := decoder.Decode(data); err != nil {
			return
		}
		var state sim.State
		var frame sim.Frame
		decoder.State(&state)
		for id := range state.Cars {
			frame.Inputs[id] = state.Cars[id].Input
		}
		for range 6 {
			match.world.Predict(&state, &frame, nil)
		}
	})
}

func FuzzInputs(f *testing.F) {
	seed := bitpack.Writer(nil)
	(&Inputs{Commands: []Command{{Tick: 100, Shown: 90}, {Tick: 101, Shown: 92}}}).Code(&seed, 4, 100)
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		var inputs Inputs
		reader := bitpack.Reader(data)
		if inputs.Code(&reader, 4, 100); reader.Err() != nil {
			return
		}
		for _, c := range inputs.Commands {
			for _, in := range c.Seats {
				require.Equal(t, in.Legal(), in)
			}
		}
	})
}
