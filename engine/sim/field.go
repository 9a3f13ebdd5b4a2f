package sim

import "github.com/badsector-game/badsector/collision/fixed"

// Field is one number of the entity E, with its legal range. Snapshots,
// checkpoints and hashes all work from these tables and know nothing else of
// the entities. Values are whole numbers of the field's smallest step.
type Field[E any] struct {
	Name     string
	Min, Max int32
	// Step is what one of the field's units is worth in the entity's own.
	Step int32
	// Wraps marks an angle, where Max is next to Min.
	Wraps bool
	Get   func(*E) int32
	Set   func(*E, int32)
}

type integer interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32
}

// stepped declares a field whose values are multiples of step, a power of two.
func stepped[E any, T integer](name string, lo, hi, step T, at func(*E) *T) Field[E] {
	shift := 0
	for step>>shift > 1 {
		shift++
	}
	return Field[E]{
		Name: name, Min: int32(lo >> shift), Max: int32(hi >> shift), Step: int32(step),
		Get: func(e *E) int32 { return int32(*at(e) >> shift) },
		Set: func(e *E, v int32) { *at(e) = T(v) << shift },
	}
}

func whole[E any, T integer](name string, lo, hi T, at func(*E) *T) Field[E] {
	return stepped(name, lo, hi, 1, at)
}

func coordinate[E any](name string, at func(*E) *fixed.Num) Field[E] {
	return stepped(name, 0, maxPos, posStep, at)
}

func moment[E any](name string, at func(*E) *Tick) Field[E] { return whole(name, 0, MaxTick, at) }

func carID[E any](name string, at func(*E) *CarID) Field[E] { return whole(name, NoCar, MaxCars-1, at) }

func angle[E any](name string, step fixed.Angle, at func(*E) *fixed.Angle) Field[E] {
	f := stepped(name, 0, -step, step, at)
	f.Wraps = true
	return f
}

func flag[E any](name string, at func(*E) *bool) Field[E] {
	return Field[E]{
		Name: name, Max: 1, Step: 1,
		Get: func(e *E) int32 {
			if *at(e) {
				return 1
			}
			return 0
		},
		Set: func(e *E, v int32) { *at(e) = v != 0 },
	}
}

// nested turns the fields of a part into fields of the entity that holds it.
func nested[E, Part any](prefix string, fields []Field[Part], at func(*E) *Part) []Field[E] {
	out := make([]Field[E], len(fields))
	for i, f := range fields {
		out[i] = Field[E]{
			Name: prefix + f.Name, Min: f.Min, Max: f.Max, Step: f.Step, Wraps: f.Wraps,
			Get: func(e *E) int32 { return f.Get(at(e)) },
			Set: func(e *E, v int32) { f.Set(at(e), v) },
		}
	}
	return out
}
