package replay

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// tables is all that a chunk holds: the track, and then what went into the steps.
var tables = append(track(), []table{
	list[sim.Event]{
		columns: columns[sim.Event]{"events", roughEventFields()},
		rows:    func(c *chunk) *[]sim.Event { return &c.events },
		alike:   func(a, b *sim.Event) bool { return a.Kind == b.Kind },
	},

	// Only the cars are rough in the track. This makes its first sample a checkpoint.
	series[sim.Car]{
		columns: columns[sim.Car]{"exact_cars", sim.CarFields}, slots: sim.MaxCars, inUse: nonZero[sim.Car],
		rows: func(*chunk) int { return 1 },
		at:   func(c *chunk, car, _ int) *sim.Car { return &c.samples[0].Cars[car] },
	},
	series[sim.Input]{
		columns: columns[sim.Input]{"inputs", sim.InputFields}, slots: sim.MaxCars, inUse: nonZero[sim.Input],
		rows: func(c *chunk) int { return len(c.inputs) },
		at:   func(c *chunk, car, step int) *sim.Input { return &c.inputs[step][car] },
	},
	list[order]{columns: columns[order]{"orders", orderFields}, rows: func(c *chunk) *[]order { return &c.orders }},
	list[verdict]{columns: columns[verdict]{"verdicts", verdictFields}, rows: func(c *chunk) *[]verdict { return &c.verdicts }},
}...)

// layouts describes this release's tables.
var layouts = layoutsOf(tables)

func layoutsOf(tables []table) (all []layout) {
	for _, t := range tables {
		all = append(all, t.layout())
	}
	return all
}

// track returns the state's tables, with a row at each sample. The seed is in a chunk's note.
func track() (all []table) {
	for _, t := range sim.Tables {
		switch t {
		case sim.SeedTable:
		case sim.CarTable:
			all = append(all, sampled(t, t.Name, roughCarFields()))
		default:
			all = append(all, sampled(t, t.Name, t.Fields))
		}
	}
	return all
}

func sampled(t *sim.Table, name string, fields []sim.Field[sim.Slot]) table {
	return series[sim.Slot]{
		columns: columns[sim.Slot]{name, fields}, slots: t.Size,
		rows:  func(c *chunk) int { return len(c.samples) },
		inUse: func(slot *sim.Slot) bool { return t.InUse(slot.State, slot.Index) },
		at: func(c *chunk, slot, sample int) *sim.Slot {
			c.slot = sim.Slot{State: &c.samples[sample], Index: slot}
			return &c.slot
		},
	}
}

func nonZero[E comparable](e *E) bool { return *e != *new(E) }

// roughCarFields are a car's, as finely as a picture needs them.
func roughCarFields() []sim.Field[sim.Slot] {
	return roughly(sim.CarTable.Fields, map[string]int32{
		"x": 16, "y": 16, "vx": 64, "vy": 64, "heading": 16, "wheel": 28, "boost": 24, "heat": 48, "input.aim": 8, "height": 8, "climb": 64, "move_wait": 6,
		"spin": 0, "gun_wait": 0, "grudge": 0, "input.steer": 0, "input.reach": 0, "input.gun": 0, "input.special": 0, "input.boost": 0,
	})
}

func roughEventFields() []sim.Field[sim.Event] {
	fields := roughly(sim.EventFields, map[string]int32{"x": 32, "y": 32, "to_x": 32, "to_y": 32})
	// A kind from a later release must be dropped, and not be taken for this one's last.
	fields[slices.IndexFunc(fields, func(f sim.Field[sim.Event]) bool { return f.Name == "kind" })].Max = math.MaxUint8
	return fields
}

// roughly returns the fields with the steps of some made so many times longer. A factor of zero leaves one out.
func roughly[E any](fields []sim.Field[E], factors map[string]int32) (rough []sim.Field[E]) {
	for _, f := range fields {
		switch factor, listed := factors[f.Name]; {
		case !listed:
			rough = append(rough, f)
		case factor > 0:
			rough = append(rough, sim.Field[E]{
				Name: f.Name, Min: f.Min / factor, Max: f.Max / factor, Step: f.Step * factor, Wraps: f.Wraps,
				Get: func(e *E) int32 { return int32(math.Round(float64(f.Get(e)) / float64(factor))) },
				Set: func(e *E, v int32) { f.Set(e, v*factor) },
			})
		}
	}
	return rough
}

// order is an order, and the step of its chunk that it went into.
type order struct {
	step int32
	sim.Order
}

var orderFields = []sim.Field[order]{
	field("step", 0, chunkTicks-1, func(o *order) *int32 { return &o.step }),
	field("kind", 0, math.MaxUint8, func(o *order) *sim.OrderKind { return &o.Kind }),
	field("car", math.MinInt8, math.MaxInt8, func(o *order) *sim.CarID { return &o.Car }),
	field("model", 0, math.MaxUint8, func(o *order) *rules.Model { return &o.Model }),
	field("team", 0, math.MaxUint8, func(o *order) *levels.Team { return &o.Team }),
	field("handicap", 0, math.MaxUint8, func(o *order) *uint8 { return &o.Handicap }),
	field("programs", math.MinInt32, math.MaxInt32, func(o *order) *sim.Programs { return &o.Programs }),
}

// verdict says that a car's beam was judged to hit another, or sim.NoCar. A beam may have several.
type verdict struct {
	step     int32
	car, hit sim.CarID
}

var verdictFields = []sim.Field[verdict]{
	field("step", 0, chunkTicks-1, func(v *verdict) *int32 { return &v.step }),
	field("car", 0, sim.MaxCars-1, func(v *verdict) *sim.CarID { return &v.car }),
	field("hit", sim.NoCar, sim.MaxCars-1, func(v *verdict) *sim.CarID { return &v.hit }),
}

func field[E any, T ~int8 | ~uint8 | ~int32](name string, lo, hi T, at func(*E) *T) sim.Field[E] {
	return sim.Field[E]{
		Name: name, Min: int32(lo), Max: int32(hi), Step: 1,
		Get: func(e *E) int32 { return int32(*at(e)) },
		Set: func(e *E, v int32) { *at(e) = T(v) },
	}
}
