package snapshot

import (
	"math/bits"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// field is one of the simulation's fields, with the codes that its range calls for.
type field[E any] struct {
	sim.Field[E]
	label string
	// width is the bits that the whole range takes.
	width int
	form  form
}

// schema is the fields of one kind of entity.
type schema[E any] []field[E]

// fieldSet has a bit for each field of a schema.
type fieldSet uint64

func newSchema[E any](entity string, fields []sim.Field[E]) schema[E] {
	all := make(schema[E], len(fields))
	for i, f := range fields {
		all[i] = field[E]{Field: f, label: entity + "." + f.Name, width: bits.Len64(uint64(int64(f.Max) - int64(f.Min)))}
		all[i].form = formOf(&all[i])
	}
	return all
}

// differences returns the fields in which two entities differ.
func (fields schema[E]) differences(a, b *E) (set fieldSet) {
	for i := range fields {
		if fields[i].Get(a) != fields[i].Get(b) {
			set |= 1 << i
		}
	}
	return set
}

// codeValues passes a flag for each field, and the value of each one in the set.
func (fields schema[E]) codeValues(s *bitpack.Stream, e *E, set fieldSet, now sim.Tick) {
	for i := range fields {
		f := &fields[i]
		if s.Flag(set>>i&1 != 0) {
			if v := f.codeValue(s, f.Get(e), now); s.Reading() {
				f.Set(e, v)
			}
		}
		s.Charge(f.label)
	}
}

// form is the way in which a field's whole value is sent.
type form uint8

const (
	// ranged takes the bits of its range, which are few.
	ranged form = iota
	// moment is sent as its distance from now.
	moment
	// coordinate leaves its highest bits unused on most levels.
	coordinate
	// count is seldom large.
	count
)

func formOf[E any](f *field[E]) form {
	const narrow = 10
	switch {
	case f.width <= narrow:
		return ranged
	case f.Min == 0 && f.Max == int32(sim.MaxTick) && f.Name != "amount":
		return moment
	case f.Name == "x" || f.Name == "y" || f.Name == "to_x" || f.Name == "to_y":
		return coordinate
	}
	return count
}

func (f *field[E]) codeValue(s *bitpack.Stream, v int32, now sim.Tick) int32 {
	const order, unused = 3, 3
	switch {
	case f.form == ranged:
		return bitpack.Range(s, v, f.Min, f.Max)
	case f.form == moment:
		if s.Flag(v == 0) {
			return 0
		}
		return f.bound(int64(now) + bitpack.Signed(s, int64(v)-int64(now), order))
	case f.form == coordinate && f.Min == 0:
		return f.bound(bitpack.Small(s, int64(v), f.width-unused))
	case f.form == coordinate:
		return f.bound(bitpack.Signed(s, int64(v), f.width-unused-1))
	}
	return f.bound(bitpack.Signed(s, int64(v), order))
}

// codeChange passes the value to as its difference from a value that both sides know, and which it is not.
func (f *field[E]) codeChange(s *bitpack.Stream, from, to int32) int32 {
	if f.width == 1 {
		return f.Min + f.Max - from
	}
	change := int64(to) - int64(from)
	if f.Wraps {
		change = change << (64 - f.width) >> (64 - f.width)
	}
	return f.bound(int64(from) + bitpack.Signed(s, change, f.width*2/5))
}

// bound brings a value into the field's range. A wrong baseline must yield a
// wrong car and not a broken packet, so that the sync check can name it.
func (f *field[E]) bound(v int64) int32 {
	if f.Wraps {
		return int32(v) & f.Max
	}
	return int32(max(int64(f.Min), min(int64(f.Max), v)))
}
