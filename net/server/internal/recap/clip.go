package recap

import (
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

const (
	// A clip runs from at least leadIn before its event to aftermath after it.
	leadIn, aftermath = rules.TickRate, rules.TickRate / 2
	// A state is kept every stride ticks.
	stride = rules.TickRate / 2
	// reach is how far from the event a car must start to be left out.
	reach = 32 * fixed.One
)

// segment is a state, and the frames that followed it.
type segment struct {
	start sim.State
	steps []step
}

// step is a frame without the slots above its last car, which in most matches are most of them.
type step struct {
	orders   []sim.Order
	inputs   []sim.Input
	verdicts []sim.Verdict
}

// trimmed returns a copy of a list without the zero values at its end.
func trimmed[T comparable](list []T) []T {
	var zero T
	for len(list) > 0 && list[len(list)-1] == zero {
		list = list[:len(list)-1]
	}
	return append([]T(nil), list...)
}

func (s *step) frame() sim.Frame {
	frame := sim.Frame{Orders: s.orders}
	copy(frame.Inputs[:], s.inputs)
	copy(frame.Verdicts[:], s.verdicts)
	return frame
}

// footage is the last few segments, by the count of segments modulo its size.
type footage struct {
	segments [(leadIn+aftermath)/stride + 1]*segment
	newest   int
}

// reel keeps the last moments of the match, and a copy of those round the latest kill or goal.
type reel struct {
	live, kept footage
	// event is what kept shows, and pending one whose aftermath is still to come. Their Tick is 0 if there is none.
	event, pending sim.Event
}

func (r *reel) begin(state *sim.State) {
	*r = reel{}
	r.live.segments[0] = &segment{start: *state}
}

func (f *footage) at(count int) *segment { return f.segments[count%len(f.segments)] }

func (r *reel) record(frame *sim.Frame, state *sim.State) {
	now := r.live.at(r.live.newest)
	now.steps = append(now.steps, step{append([]sim.Order(nil), frame.Orders...), trimmed(frame.Inputs[:]), trimmed(frame.Verdicts[:])})
	if r.pending.Tick != 0 && state.Tick == r.pending.Tick+aftermath {
		r.kept, r.event, r.pending = r.live, r.pending, sim.Event{}
		r.kept.segments[r.kept.newest%len(r.kept.segments)] = new(*now) // the others no longer change
	}
	if len(now.steps) == stride {
		r.live.newest++
		r.live.segments[r.live.newest%len(r.live.segments)] = &segment{start: *state, steps: make([]step, 0, stride)}
	}
}

func (r *reel) hear(e *sim.Event) {
	// Where goals are scored, a car that falls into a pit is no highlight.
	if e.Kind == sim.Scored || e.Kind == sim.Destroyed && r.event.Kind != sim.Scored {
		r.pending = *e
	}
}

// clip returns the latest kill or goal, or nil. So that a crowd's is quick to send, it leaves out the distant cars if that changes nothing.
func (r *reel) clip(world *sim.World) *scene.Clip {
	if r.event.Tick == 0 {
		return nil
	}
	near := r.cut()
	for id := range sim.CarID(sim.MaxCars) {
		if car := &near.Start.Cars[id]; id != r.event.By && id != r.event.Car && !car.Pos.Within(r.event.At, reach) {
			*car = sim.Car{}
			for i := range near.Frames {
				near.Frames[i].Inputs[id], near.Frames[i].Verdicts[id] = sim.Input{}, sim.Verdict{}
			}
		}
	}
	if repeats(world, near) {
		return near
	}
	return r.cut()
}

func (r *reel) cut() *scene.Clip {
	first := max(0, r.kept.newest+1-len(r.kept.segments))
	clip := &scene.Clip{Start: r.kept.at(first).start, Event: r.event}
	for count := first; count <= r.kept.newest; count++ {
		for _, step := range r.kept.at(count).steps {
			clip.Frames = append(clip.Frames, step.frame())
		}
	}
	return clip
}

// repeats reports whether playing a clip brings about its event.
func repeats(world *sim.World, clip *scene.Clip) bool {
	var events []sim.Event
	state := clip.Start
	for i := range clip.Frames {
		events = world.Step(&state, &clip.Frames[i], events)
	}
	return slices.Contains(events, clip.Event)
}
