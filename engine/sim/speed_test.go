package sim_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// fight returns a state in mid-fight at one car to a hundred tiles, and the frames that follow it.
func fight(cars, side int) (*sim.World, sim.State, []sim.Frame) {
	b := newBrawl(simtest.Yard(side, side), rules.Standard(), levels.Deathmatch, cars)
	var start sim.State
	var frames []sim.Frame
	for b.Tick < seconds(30) {
		b.think()
		if b.Tick == seconds(10) {
			start = *b.State
		}
		if b.Tick >= seconds(10) {
			frames = append(frames, b.frame)
		}
		b.run(1)
	}
	return b.World, start, frames
}

func TestAStepAllocatesNothing(t *testing.T) {
	w, start, frames := fight(16, 40)
	s, events := new(sim.State), make([]sim.Event, 0, 1024)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		*s = start
		for i := range frames {
			w.Step(s, &frames[i], events)
		}
	}))
}

func BenchmarkStep(b *testing.B) {
	for _, size := range []struct{ cars, side int }{{16, 40}, {64, 80}} {
		w, start, frames := fight(size.cars, size.side)
		b.Run(fmt.Sprintf("%d cars", size.cars), func(b *testing.B) {
			s, events := new(sim.State), make([]sim.Event, 0, 1024)
			for i := 0; b.Loop(); i = (i + 1) % len(frames) {
				if i == 0 {
					*s = start
				}
				w.Step(s, &frames[i], events)
			}
		})
	}
}
