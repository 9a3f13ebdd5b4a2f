package sim

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
)

// MarshalBinary returns the whole state as a checkpoint: the version and the
// tick, then table by table each entity that is in use, all as varints.
func (s *State) MarshalBinary() ([]byte, error) { return s.checkpoint(Version), nil }

func (s *State) checkpoint(version int) []byte {
	out := binary.AppendVarint(binary.AppendVarint(nil, int64(version)), int64(s.Tick))
	slot := &Slot{State: s}
	for _, t := range Tables {
		if version < Version {
			if t = tableAsOf(t, version); t == nil {
				continue
			}
		}
		// A table of one needs no index. In any other, each entity comes behind its own, and -1 ends them.
		if slot.Index = 0; t.Size == 1 {
			out = appendEntity(out, t, slot)
			continue
		}
		for slot.Index = t.Next(s, 0); slot.Index < t.Size; slot.Index = t.Next(s, slot.Index+1) {
			out = appendEntity(binary.AppendVarint(out, int64(slot.Index)), t, slot)
		}
		out = binary.AppendVarint(out, -1)
	}
	return out
}

// UnmarshalBinary reads a checkpoint. It leaves the state alone if anything is out of range.
func (s *State) UnmarshalBinary(data []byte) error {
	in := &varints{rest: data}
	if version := in.next("version", 0, math.MaxInt32); in.err == nil && version != Version {
		return fmt.Errorf("the checkpoint is from simulation version %d, and this is version %d", version, Version)
	}
	read := State{Tick: Tick(in.next("tick", 0, int32(LastTick)))}
	slot := &Slot{State: &read}
	for _, t := range Tables {
		if slot.Index = 0; t.Size == 1 {
			readEntity(in, t, slot)
			continue
		}
		for slot.Index = in.index(t); slot.Index >= 0; slot.Index = in.index(t) {
			readEntity(in, t, slot)
		}
	}
	if in.err == nil && len(in.rest) > 0 {
		in.err = errors.New("the checkpoint is damaged: it has bytes left over")
	}
	if in.err == nil {
		*s = read
	}
	return in.err
}

// Hash returns a fingerprint of the whole state that is the same on every machine.
func (s *State) Hash() uint64 { return s.HashAs(Version) }

// HashAs returns the Hash that an earlier Version gave the same state, so that its replays can be checked.
func (s *State) HashAs(version int) uint64 {
	h := fnv.New64a()
	h.Write(s.checkpoint(version))
	return h.Sum64()
}

// additions names the tables and fields that each version was the first to have.
var additions = [Version + 1][]string{2: {
	"hazard", "car.height", "car.climb", "car.airborne", "car.vaulting", "car.falling",
	"car.move_wait", "car.move_time", "car.catch", "car.stalled", "car.input.move",
	"ball", "wave", "car.rank", "car.boons", "car.choice", "car.revival", "car.input.recover", "score.gate_at", "score.boons",
	"car.handicap", "score.handicap", "match.sudden_death", "car.programs", "score.programs",
}}

// tableAsOf returns a table as an earlier version had it, or nil if that did not.
func tableAsOf(t *Table, version int) *Table {
	later := slices.Concat(additions[max(0, version+1):]...)
	if slices.Contains(later, t.Entity) {
		return nil
	}
	old := *t
	old.Fields = slices.DeleteFunc(slices.Clone(t.Fields), func(f Field[Slot]) bool { return slices.Contains(later, t.Entity+"."+f.Name) })
	return &old
}

func appendEntity(out []byte, t *Table, slot *Slot) []byte {
	for _, f := range t.Fields {
		out = binary.AppendVarint(out, int64(f.Get(slot)))
	}
	return out
}

func readEntity(in *varints, t *Table, slot *Slot) {
	for _, f := range t.Fields {
		f.Set(slot, in.next(f.Name, f.Min, f.Max))
	}
}

// varints reads numbers. After its first error it gives the lowest legal value of each.
type varints struct {
	rest []byte
	err  error
}

func (in *varints) index(t *Table) int { return int(in.next("index", -1, int32(t.Size-1))) }

func (in *varints) next(name string, lo, hi int32) int32 {
	n, size := binary.Varint(in.rest)
	switch {
	case in.err != nil:
	case size <= 0:
		in.err = errors.New("the checkpoint is cut short")
	case n < int64(lo) || n > int64(hi):
		in.err = fmt.Errorf("the checkpoint is damaged: %s is %d, outside %d to %d", name, n, lo, hi)
	default:
		in.rest = in.rest[size:]
		return int32(n)
	}
	return lo
}
