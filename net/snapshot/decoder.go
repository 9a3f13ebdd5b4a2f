package snapshot

import (
	"errors"
	"fmt"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// ErrStale is the error for a snapshot that a newer one has overtaken, or one of another match. It changes nothing.
var ErrStale = errors.New("the snapshot is out of date")

var errNoBaseline = errors.New("it builds on a car that was never sent")

// Decoder reads the snapshots of one match, and holds what they have told so far.
type Decoder struct {
	// Tally, if not nil, collects the bits that each field takes.
	Tally map[string]int

	world *sim.World
	match uint8
	// newest is the tick of the last snapshot decoded.
	newest sim.Tick

	records records
	picture Picture
	rough   [sim.MaxCars]fixed.Vec
	// cars holds every update of the last ticks, as the baselines that the server may choose from.
	cars    [memory][sim.MaxCars]sim.Car
	carried [memory]struct {
		tick sim.Tick
		cars sim.CarSet
	}

	news   News
	stream bitpack.Stream
	replay [memory]sim.Input
}

// News is what a snapshot says besides the state.
type News struct {
	Tick sim.Tick
	// Input is the newest tick for which the server had this client's input, or 0.
	Input sim.Tick
	// Notices are the events that no earlier snapshot brought.
	Notices []sim.Event
	// Checked is the part that the sync check covered, and InSync whether the two sides agree on it.
	Checked Part
	InSync  bool
}

// NewDecoder returns a decoder for the match with the given number.
func NewDecoder(w *sim.World, match uint8) *Decoder { return &Decoder{world: w, match: match} }

// Decode applies a snapshot. The news is good until the next call. After any
// error but ErrStale, the decoder's state is safe to read but means nothing.
func (d *Decoder) Decode(data []byte) (*News, error) {
	d.stream = bitpack.Reader(data)
	s := &d.stream
	s.Tally = d.Tally

	var head header
	if head.code(s, d.newest); s.Err() != nil {
		return nil, fmt.Errorf("a snapshot's header: %w", s.Err())
	}
	if !sameMatch(head.match, d.match) || head.tick <= d.newest || head.tick > sim.LastTick {
		return nil, ErrStale
	}
	d.readCars(&head)
	d.readRecords(head.tick)
	d.readNotices(head.tick)
	for s.Flag(false) {
		id, at := codeBlip(s, d.world.Arena, 0, fixed.Vec{})
		d.rough[id] = at
	}
	s.Charge("header")
	if s.Err() != nil {
		return nil, fmt.Errorf("snapshot of tick %d: %w", head.tick, s.Err())
	}

	d.newest = head.tick
	d.news.Tick, d.news.Input, d.news.Checked = head.tick, head.input, head.part
	d.news.InSync = head.sum == check(head.part, &d.records, &d.cars[head.tick%memory], head.cars)
	return &d.news, nil
}

func sameMatch(a, b uint8) bool { return (a^b)&(1<<matchBits-1) == 0 }

func (d *Decoder) readCars(head *header) {
	s, now := &d.stream, head.tick
	for id := range each(head.cars) {
		age, how := head.codeCarAge(s, 0), codeMethod(s, plain)
		car := &d.cars[now%memory][id]
		if *car = (sim.Car{}); age > 0 {
			from := now - age
			if from <= 0 || d.carried[from%memory].tick != from || !d.carried[from%memory].cars.Has(id) {
				s.Fail(errNoBaseline)
				return
			}
			*car = d.cars[from%memory][id]
		}
		if how != plain {
			codeReplay(s, how, car.Input, d.replay[:age])
			for _, in := range d.replay[:age] {
				forecast(d.world, car, in)
			}
		}
		codeRemainder(s, car, car)
		d.picture.Cars[id], d.picture.AsOf[id], d.rough[id] = *car, now, car.Pos
	}
	d.carried[now%memory].tick, d.carried[now%memory].cars = now, head.cars
}

func (d *Decoder) readRecords(now sim.Tick) {
	for s := &d.stream; s.Flag(false); {
		t, slot := locate(bitpack.Range(s, 0, 0, recordCount-1))
		t.code(s, &d.records, slot, 0, now)
	}
}

// readNotices keeps the notices of ticks after the last snapshot. Earlier ones are repeats.
func (d *Decoder) readNotices(now sim.Tick) {
	notices := d.news.Notices[:0]
	for s := &d.stream; s.Flag(false); {
		notices = append(notices, sim.Event{})
		last := len(notices) - 1
		CodeEvent(s, &notices[last], now)
		d.world.Place(&notices[last], &d.rough)
		if notices[last].Tick <= d.newest || !isNotice(&notices[last]) {
			notices = notices[:last]
		}
	}
	d.news.Notices = notices
}

// Picture returns the newest update of each car.
func (d *Decoder) Picture() *Picture { return &d.picture }

// State fills in the match as of the newest snapshot, and returns the cars that
// are known in full. Any of those that the snapshot left out is reckoned forward.
// The others have only their life, model, team, rank and a rough position.
func (d *Decoder) State(into *sim.State) (seen sim.CarSet) {
	*into = d.records.State
	into.Tick = d.newest
	for i := range into.Cars {
		id, p := sim.CarID(i), &d.records.Cars[i]
		switch {
		case *p == sim.Car{}:
		case p.Health == relevantCar.Health && d.picture.reckon(d.world, id, into.Tick, &into.Cars[id]):
			seen = seen.With(id)
		default:
			into.Cars[id] = sim.Car{
				Life: max(p.Life, sim.Waiting), Model: p.Model, Team: p.Team, Rank: p.Rank,
				Pos: d.rough[id], Target: sim.NoCar, Catch: sim.NoCar, Attacker: sim.NoCar,
			}
		}
	}
	return seen
}

// Corrupt damages one part of what the decoder holds, as a bug would, to prove the sync check.
func (d *Decoder) Corrupt(part Part) {
	switch r := &d.records; part {
	case PartSeed:
		r.Seed ^= 1
	case PartCars:
		for tick := range d.cars {
			for id := range d.cars[tick] {
				d.cars[tick][id].Health ^= 1
			}
		}
	case PartShots:
		r.Shots[len(r.Shots)-1].Reach ^= 1
	case PartPickups, PartCount:
		r.Pickups[len(r.Pickups)-1].TakenBy ^= 1
	case PartScores:
		r.Scores[len(r.Scores)-1].Deaths ^= 1
	}
}
