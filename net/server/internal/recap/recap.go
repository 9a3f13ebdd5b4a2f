// Package recap watches a match, to sum it up at its end: with awards (awards.go), and a clip of the last kill or goal (clip.go).
package recap

import (
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// Watcher follows one match at a time. The zero value is ready.
type Watcher struct {
	tally tally
	reel  reel
	told  bool
}

// Begin starts on a match, from a state.
func (w *Watcher) Begin(state *sim.State) {
	w.tally, w.told = tally{}, state.Match.Phase == sim.Results // of a match that another host ended, nothing is known
	w.reel.begin(state)
}

// Step takes in a step of the match. Once, just after the end, it returns the recap.
func (w *Watcher) Step(world *sim.World, frame *sim.Frame, state *sim.State, events []sim.Event) *scene.Recap {
	if w.told {
		return nil
	}
	w.reel.record(frame, state)
	for _, order := range frame.Orders {
		if order.Kind == sim.Leave {
			w.tally.forget(order.Car)
		}
	}
	// The tick that ends a round or the match is still part of it.
	if match := &state.Match; match.Phase == sim.Playing || match.Phase > sim.Playing && match.Since == state.Tick {
		for i := range events {
			w.tally.hear(&events[i])
			w.reel.hear(&events[i])
		}
	}
	if w.told = state.Match.Phase == sim.Results && state.Tick >= state.Match.Since+aftermath; !w.told {
		return nil
	}
	return &scene.Recap{Awards: w.tally.awards(world, state), Clip: w.reel.clip(world)}
}
