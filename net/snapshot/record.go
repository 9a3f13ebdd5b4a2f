package snapshot

import (
	"slices"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// records is all that a client knows of a match, apart from the cars near it. In the place of each car it has that car's presence.
type records struct {
	sim.State
	slot sim.Slot
}

// at returns a slot for a table's fields to work on. It is good until the next call.
func (r *records) at(index int) *sim.Slot {
	r.slot = sim.Slot{State: &r.State, Index: index}
	return &r.slot
}

// relevantCar is the presence of a car that the client is told of in full. That of any other is from presenceOf.
var relevantCar = sim.Car{Health: 1}

// presenceOf returns the little that a client may know of a car which is not relevant to it.
func presenceOf(c *sim.Car) sim.Car {
	return sim.Car{Life: c.Life, Model: c.Model, Team: c.Team, Rank: c.Rank}
}

func presenceTable() *sim.Table {
	named := func(name string) sim.Field[sim.Car] {
		return sim.CarFields[slices.IndexFunc(sim.CarFields, func(f sim.Field[sim.Car]) bool { return f.Name == name })]
	}
	relevant := named("health")
	relevant.Name, relevant.Max = "relevant", 1
	return sim.NewTable(sim.Table{Entity: "presence", Group: sim.CarGroup, Urgency: 32},
		[]sim.Field[sim.Car]{relevant, named("life"), named("model"), named("team"), named("rank")}, func(s *sim.State) []sim.Car { return s.Cars[:] })
}

// table is one kind of record. All records are numbered through, and first is the number of its slot 0.
type table struct {
	*sim.Table
	first  int
	label  string
	schema schema[sim.Slot]
}

// maxRecords leaves room for the tables to grow.
const maxRecords = 1 << 11

var tables, recordCount = func() (all []*table, count int) {
	for _, t := range sim.Tables {
		if t == sim.CarTable {
			t = presenceTable()
		}
		all, count = append(all, &table{t, count, t.Entity + ".slot", newSchema(t.Entity, t.Fields)}), count+t.Size
	}
	return all, count
}()

// locate returns the table that holds a record, and its slot there.
func locate(number int) (t *table, slot int) {
	t = tables[slices.IndexFunc(tables, func(t *table) bool { return number < t.first+t.Size })]
	return t, number - t.first
}

// code passes whole values and not differences, so it does not matter which of
// the earlier snapshots with this record have arrived.
func (t *table) code(s *bitpack.Stream, r *records, slot int, set fieldSet, now sim.Tick) {
	blank := s.Flag(!t.InUse(&r.State, slot))
	s.Charge(t.label)
	if blank {
		t.Clear(&r.State, slot)
		return
	}
	t.schema.codeValues(s, r.at(slot), set, now)
}
