package testbed

import (
	"math/rand/v2"

	"github.com/badsector-game/badsector/engine/sim"
)

// Script is any bytes, read as a run of choices, so that a fuzzer can steer a whole conversation. Once it runs out, every choice is 0.
type Script []byte

// RandomScript returns the one that a seed stands for.
func RandomScript(seed uint64) Script {
	random, s := rand.New(rand.NewPCG(seed, 0)), make(Script, 400)
	for i := range s {
		s[i] = byte(random.Uint32())
	}
	return s
}

// Pick chooses a number below n, which is at most 256.
func (s *Script) Pick(n int) int {
	if len(*s) == 0 {
		return 0
	}
	choice := int((*s)[0]) % n
	*s = (*s)[1:]
	return choice
}

// Bytes chooses up to 255 of them.
func (s *Script) Bytes() []byte {
	length := s.Pick(256)
	length = min(length, len(*s))
	chosen := (*s)[:length]
	*s = (*s)[length:]
	return chosen
}

// within chooses a number of a range, mostly at its ends or close to a likely one.
func (s *Script) within(low, high, likely int32) int32 {
	var n int64
	switch how, offset := s.Pick(4), int64(s.Pick(256)); how {
	case 0:
		n = int64(low) + offset%8
	case 1:
		n = int64(high) - offset%8
	case 2:
		n = int64(likely) + offset - 128
	default:
		n = int64(low) + (int64(high)-int64(low)+1)*offset/256
	}
	return int32(min(max(n, int64(low)), int64(high)))
}

// bend sets a few fields of an entity to values that are each in range, and need make no sense together.
func bend[E any](s *Script, fields []sim.Field[E], entity *E) {
	for range 1 + s.Pick(6) {
		f := fields[s.Pick(len(fields))]
		f.Set(entity, s.within(f.Min, f.Max, f.Get(entity)))
	}
}

// oneOf chooses an entity, mostly from the first few, which are the ones in use.
func oneOf[E any](s *Script, entities []E) *E {
	if s.Pick(4) == 0 {
		return &entities[len(entities)-1-s.Pick(min(len(entities), 256))]
	}
	return &entities[s.Pick(min(len(entities), 6))]
}

func (s *Script) bendState(state *sim.State) {
	switch s.Pick(9) {
	case 0:
		bend(s, sim.MatchFields, &state.Match)
	case 1:
		bend(s, sim.ScoreFields, oneOf(s, state.Scores[:]))
	case 2:
		bend(s, sim.ShotFields, oneOf(s, state.Shots[:]))
	case 3:
		bend(s, sim.PickupFields, oneOf(s, state.Pickups[:]))
	case 4:
		bend(s, sim.PropFields, oneOf(s, state.Props[:]))
	case 5:
		bend(s, sim.FireFields, oneOf(s, state.Fires[:]))
	case 6:
		bend(s, sim.FlagFields, oneOf(s, state.Flags[:]))
	default:
		bend(s, sim.CarFields, oneOf(s, state.Cars[:]))
	}
}

func (s *Script) event(now sim.Tick) sim.Event {
	e := sim.Event{Tick: now}
	for _, f := range sim.EventFields {
		f.Set(&e, s.within(f.Min, f.Max, f.Get(&e)))
	}
	return e
}
