package snapshot

import (
	"math"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// records is all that a client knows of a match, apart from the cars near it.
type records struct {
	seed     [1]int32
	match    [1]sim.Match
	flags    [2]sim.Flag
	presence [sim.MaxCars]presence
	scores   [sim.MaxCars]sim.Score
	shots    [sim.MaxShots]sim.Shot
	pickups  [levels.MaxPickups]sim.Pickup
	props    [levels.MaxProps]sim.Prop
	fires    [sim.MaxFires]sim.Fire
}

// recordCount is how many there are. They are numbered through, in the order above.
const recordCount = 1 + 1 + 2 + 2*sim.MaxCars + sim.MaxShots + levels.MaxPickups + levels.MaxProps + sim.MaxFires

// presence says that a car is in the client's relevant set, or else the little that the client may know of it.
type presence struct{ relevant, life, model, team int32 }

func (r *records) load(s *sim.State) {
	r.seed[0], r.match[0], r.flags, r.scores = s.Seed, s.Match, s.Flags, s.Scores
	r.shots, r.pickups, r.props, r.fires = s.Shots, s.Pickups, s.Props, s.Fires
}

func (r *records) store(s *sim.State) {
	s.Seed, s.Match, s.Flags, s.Scores = r.seed[0], r.match[0], r.flags, r.scores
	s.Shots, s.Pickups, s.Props, s.Fires = r.shots, r.pickups, r.props, r.fires
}

// tables lists the kinds of record in the order of their numbers, each with the
// part of the sync check that covers it and the priority of a change to it.
var tables = []anyTable{
	newTable("seed", PartSeed, 256, seedFields, func(r *records) []int32 { return r.seed[:] }),
	newTable("match", PartScores, 256, sim.MatchFields, func(r *records) []sim.Match { return r.match[:] }),
	newTable("flag", PartPickups, 16, sim.FlagFields, func(r *records) []sim.Flag { return r.flags[:] }),
	newTable("presence", PartCars, 32, presenceFields, func(r *records) []presence { return r.presence[:] }),
	newTable("score", PartScores, 4, sim.ScoreFields, func(r *records) []sim.Score { return r.scores[:] }),
	newTable("shot", PartShots, 16, sim.ShotFields, func(r *records) []sim.Shot { return r.shots[:] }),
	newTable("pickup", PartPickups, 8, sim.PickupFields, func(r *records) []sim.Pickup { return r.pickups[:] }),
	newTable("prop", PartPickups, 8, sim.PropFields, func(r *records) []sim.Prop { return r.props[:] }),
	newTable("fire", PartPickups, 4, sim.FireFields, func(r *records) []sim.Fire { return r.fires[:] }),
}

var seedFields = []sim.Field[int32]{number("value", math.MinInt32, math.MaxInt32, func(v *int32) *int32 { return v })}

var presenceFields = []sim.Field[presence]{
	number("relevant", 0, 1, func(p *presence) *int32 { return &p.relevant }),
	number("life", 0, int32(sim.Wrecked), func(p *presence) *int32 { return &p.life }),
	number("model", 0, rules.ModelCount-1, func(p *presence) *int32 { return &p.model }),
	number("team", 0, int32(levels.Blue), func(p *presence) *int32 { return &p.team }),
}

func number[E any](name string, lo, hi int32, at func(*E) *int32) sim.Field[E] {
	return sim.Field[E]{
		Name: name, Min: lo, Max: hi,
		Get: func(e *E) int32 { return *at(e) },
		Set: func(e *E, v int32) { *at(e) = v },
	}
}

// anyTable is a table, whatever its records hold. Slots count from the table's own start.
type anyTable interface {
	about() *tableInfo
	// nextDue returns the first slot, from the given one on, that is unacknowledged or
	// differs between a and b, and the fields that differ. Past the last it returns the size.
	nextDue(a, b *records, unacked []fieldSet, from int) (slot int, changed fieldSet)
	code(s *bitpack.Stream, r *records, slot int, set fieldSet, now sim.Tick)
	copySlot(to, from *records, slot int)
	// digest adds every record that is not blank to a checksum, and count counts them.
	digest(r *records, sum checksum) checksum
	count(r *records) int32
}

type tableInfo struct {
	label  string
	size   int
	part   Part
	weight int32
}

type table[E comparable] struct {
	tableInfo
	fields schema[E]
	in     func(*records) []E
}

func newTable[E comparable](name string, part Part, weight int32, fields []sim.Field[E], in func(*records) []E) anyTable {
	info := tableInfo{label: name + ".slot", size: len(in(new(records))), part: part, weight: weight}
	return &table[E]{info, newSchema(name, fields), in}
}

// locate returns the table that holds a record, and its slot there.
func locate(number int) (t anyTable, slot int) {
	for _, t = range tables {
		if number < t.about().size {
			break
		}
		number -= t.about().size
	}
	return t, number
}

func (t *table[E]) about() *tableInfo { return &t.tableInfo }

func (t *table[E]) nextDue(a, b *records, unacked []fieldSet, from int) (int, fieldSet) {
	as, bs := t.in(a), t.in(b)
	for slot := from; slot < len(as); slot++ {
		if as[slot] != bs[slot] {
			return slot, t.fields.differences(&as[slot], &bs[slot])
		}
		if unacked[slot] != 0 {
			return slot, 0
		}
	}
	return len(as), 0
}

// code passes whole values and not differences, so it does not matter which of
// the earlier snapshots with this record have arrived.
func (t *table[E]) code(s *bitpack.Stream, r *records, slot int, set fieldSet, now sim.Tick) {
	var blank E
	record := &t.in(r)[slot]
	isBlank := s.Flag(*record == blank)
	s.Charge(t.label)
	if isBlank {
		*record = blank
		return
	}
	t.fields.codeValues(s, record, set, now)
}

func (t *table[E]) copySlot(to, from *records, slot int) { t.in(to)[slot] = t.in(from)[slot] }

func (t *table[E]) digest(r *records, sum checksum) checksum {
	var blank E
	all := t.in(r)
	for slot := range all {
		if all[slot] != blank {
			t.fields.digest(&sum, slot, &all[slot])
		}
	}
	return sum
}

func (t *table[E]) count(r *records) (n int32) {
	var blank E
	for _, record := range t.in(r) {
		if record != blank {
			n++
		}
	}
	return n
}
