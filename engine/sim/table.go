package sim

import "unsafe"

// Group is a share of the state. A sync check covers one group at a time, so that a mismatch says where to look.
type Group uint8

// The groups.
const (
	SeedGroup Group = iota
	CarGroup
	ShotGroup
	// PickupGroup is all that lies about.
	PickupGroup
	// ScoreGroup includes the match's phase and clock.
	ScoreGroup
)

// Table is all of a state's entities of one kind, as rows of numbers. Checkpoints,
// hashes, snapshots and replays work from Tables, and need no list of their own.
type Table struct {
	// Entity is the name of one row, and Name that of them all.
	Entity, Name string
	Group        Group
	// Urgency is how much a change matters to a client, against a change in another table.
	Urgency int32

	Size   int
	Fields []Field[Slot]
	slots
}

// Slot names one entity of a state.
type Slot struct {
	State *State
	Index int
}

// slots reaches a table's entities, whatever their type.
type slots interface {
	InUse(s *State, slot int) bool
	Clear(s *State, slot int)
	Copy(to, from *State, slot int)
	// Next returns the first slot in use, from the given one on, or else the table's size.
	Next(s *State, from int) int
	// NextChange is Next for the slots in which two states differ.
	NextChange(a, b *State, from int) int
}

// The tables that some format stores in a way of its own.
var (
	SeedTable  = NewTable(Table{Entity: "seed", Name: "seed", Group: SeedGroup, Urgency: 256}, seedFields, func(s *State) []int32 { return one(&s.Seed) })
	MatchTable = NewTable(Table{Entity: "match", Name: "match", Group: ScoreGroup, Urgency: 256}, MatchFields, func(s *State) []Match { return one(&s.Match) })
	CarTable   = NewTable(Table{Entity: "car", Name: "cars", Group: CarGroup}, CarFields, func(s *State) []Car { return s.Cars[:] })
)

// Tables is the whole of a state but its tick. A new one goes at the end.
var Tables = []*Table{
	SeedTable,
	MatchTable,
	CarTable,
	NewTable(Table{Entity: "score", Name: "scores", Group: ScoreGroup, Urgency: 4}, ScoreFields, func(s *State) []Score { return s.Scores[:] }),
	NewTable(Table{Entity: "shot", Name: "shots", Group: ShotGroup, Urgency: 16}, ShotFields, func(s *State) []Shot { return s.Shots[:] }),
	NewTable(Table{Entity: "pickup", Name: "pickups", Group: PickupGroup, Urgency: 8}, PickupFields, func(s *State) []Pickup { return s.Pickups[:] }),
	NewTable(Table{Entity: "prop", Name: "props", Group: PickupGroup, Urgency: 8}, PropFields, func(s *State) []Prop { return s.Props[:] }),
	NewTable(Table{Entity: "fire", Name: "fires", Group: PickupGroup, Urgency: 4}, FireFields, func(s *State) []Fire { return s.Fires[:] }),
	NewTable(Table{Entity: "flag", Name: "flags", Group: PickupGroup, Urgency: 16}, FlagFields, func(s *State) []Flag { return s.Flags[:] }),
	NewTable(Table{Entity: "hazard", Name: "hazards", Group: PickupGroup, Urgency: 32}, HazardFields, func(s *State) []Hazard { return s.Hazards[:] }),
	NewTable(Table{Entity: "ball", Name: "ball", Group: ShotGroup, Urgency: 4096}, ballFields, func(s *State) []Ball { return one(&s.Ball) }),
	NewTable(Table{Entity: "wave", Name: "wave", Group: ScoreGroup, Urgency: 256}, waveFields, func(s *State) []Wave { return one(&s.Wave) }),
}

// NewTable completes a table's description with the entities that it holds.
func NewTable[E comparable](t Table, fields []Field[E], in func(*State) []E) *Table {
	t.Size, t.slots = len(in(new(State))), entities[E](in)
	t.Fields = nested("", fields, func(s *Slot) *E { return &in(s.State)[s.Index] })
	return &t
}

// one returns a slice whose only element is the variable itself.
func one[E any](variable *E) []E { return unsafe.Slice(variable, 1) }

type entities[E comparable] func(*State) []E

func (in entities[E]) InUse(s *State, slot int) bool  { return in(s)[slot] != *new(E) }
func (in entities[E]) Clear(s *State, slot int)       { clear(in(s)[slot:][:1]) }
func (in entities[E]) Copy(to, from *State, slot int) { in(to)[slot] = in(from)[slot] }

func (in entities[E]) Next(s *State, from int) int {
	var empty E
	for all := in(s); from < len(all) && all[from] == empty; {
		from++
	}
	return from
}

func (in entities[E]) NextChange(a, b *State, from int) int {
	for as, bs := in(a), in(b); from < len(as) && as[from] == bs[from]; {
		from++
	}
	return from
}
