package snapshot

import (
	"encoding/binary"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// stranger reads snapshots by README.md alone. It takes its fields from the
// page's table, and shares nothing with the real decoder but the simulation.
type stranger struct {
	world      *sim.World
	car, event []specField
	records    []specRecord
	cars       map[[2]int]map[string]int // by tick and car
	now        int

	data []byte
	at   int
}

type specField struct {
	name, marks string
	lo, hi      int
}

func (f specField) width() int { return bits.Len(uint(f.hi - f.lo)) }

func (f specField) fit(v int) int {
	if strings.Contains(f.marks, "angle") {
		return v & f.hi
	}
	return max(f.lo, min(f.hi, v))
}

type specRecord struct {
	part   string
	slot   int
	fields []specField
	values map[string]int
}

func newStranger(t *testing.T, w *sim.World) *stranger {
	s := &stranger{world: w, cars: map[[2]int]map[string]int{}}
	number := func(text string) int { n, _ := strconv.Atoi(strings.TrimSpace(text)); return n }
	_, rows, _ := documentedFields(t)
	for row := range strings.Lines(rows) {
		cells := strings.Split(row, "|")
		var fields []specField
		for _, m := range regexp.MustCompile("`(.+?)` (-?\\d+)…(\\d+)([^,]*)").FindAllStringSubmatch(cells[4], -1) {
			fields = append(fields, specField{m[1], m[4], number(m[2]), number(m[3])})
		}
		switch cells[1] {
		case " car ":
			s.car = fields
		case " event ":
			s.event = fields
		}
		for slot := range number(cells[2]) {
			s.records = append(s.records, specRecord{strings.TrimSpace(cells[3]), slot, fields, map[string]int{}})
		}
	}
	return s
}

func (s *stranger) bits(n int) (v int) {
	for ; n > 0; n, s.at = n-1, s.at+1 {
		v = v<<1 | int(s.data[s.at/8]>>(7-s.at%8)&1)
	}
	return v
}

func (s *stranger) flag() bool            { return s.bits(1) == 1 }
func (s *stranger) ranged(lo, hi int) int { return lo + s.bits(bits.Len(uint(hi-lo))) }
func (s *stranger) signed(k int) int      { v := s.small(k); return v>>1 ^ -(v & 1) }

func (s *stranger) small(k int) int {
	digits := k
	for !s.flag() {
		digits++
	}
	return 1<<digits + s.bits(digits) - 1<<k
}

// read takes in a snapshot, and reports whether its sync check holds.
func (s *stranger) read(data []byte) bool {
	s.data, s.at = data, 2
	if s.flag() {
		s.now = s.ranged(1, 1073741823)
	} else {
		s.now += (s.bits(7)-s.now+64)&127 - 64
	}
	if s.flag() {
		s.signed(2)
	}
	part, sum, width := s.ranged(0, 6), s.bits(16), s.ranged(0, 64)
	set := 1<<width - 1
	if !s.flag() {
		set = s.bits(width)
	}
	usual, mixed := s.small(2), s.flag()
	var carried []specRecord
	for id := range width {
		if age := usual; set>>id&1 == 1 {
			if mixed && !s.flag() {
				age = s.small(2)
			}
			s.cars[[2]int{s.now, id}] = s.update(s.cars[[2]int{s.now - age, id}], age)
			carried = append(carried, specRecord{"cars", id, s.car, s.cars[[2]int{s.now, id}]})
		}
	}
	for s.flag() {
		if r := s.records[s.ranged(0, 997)]; s.flag() {
			clear(r.values)
		} else {
			s.values(r.fields, r.values)
		}
	}
	for s.flag() {
		s.values(s.event, map[string]int{})
	}
	for s.flag() {
		_, _, _ = s.ranged(0, 63), s.ranged(0, s.world.Arena.Width-1), s.ranged(0, s.world.Arena.Height-1)
	}
	return (s.at+7)/8 == len(data) && sum == s.sum(part, carried)
}

func (s *stranger) update(baseline map[string]int, age int) map[string]int {
	var car sim.Car
	for _, f := range sim.CarFields {
		f.Set(&car, int32(baseline[f.Name]))
	}
	if method := s.bits(2); method < 3 || !s.flag() {
		for range age {
			in := car.Input
			if method == 3 {
				s.controls(&in)
			} else if method == 2 || method == 1 && s.flag() {
				s.steer(&in)
			}
			s.world.Forecast(&car, in)
		}
	}
	values := map[string]int{}
	for _, f := range sim.CarFields {
		values[f.Name] = int(f.Get(&car))
	}
	for at := 0; s.flag(); at++ {
		at += s.small(0)
		if f := s.car[at]; f.width() == 1 {
			values[f.name] ^= 1
		} else {
			values[f.name] = f.fit(values[f.name] + s.signed(f.width()*2/5))
		}
	}
	step := 16 >> (values["input.gun"] | values["input.special"])
	values["input.aim"] = ((values["input.aim"]+step/2)/step + s.signed(0)) * step & 1023
	return values
}

func (s *stranger) controls(in *sim.Input) {
	if !s.flag() {
		return
	}
	if s.flag() {
		s.steer(in)
		return
	}
	if s.flag() {
		s.steer(in)
	}
	if s.flag() {
		in.Throttle = int8(s.ranged(-3, 3))
	}
	in.Gun, in.Special, in.Handbrake, in.Boost, in.Move, in.Recover = s.flag(), s.flag(), s.flag(), s.flag(), s.flag(), s.flag()
}

func (s *stranger) steer(in *sim.Input) {
	way, notches := 1-2*s.bits(1), 1
	for notches < 7 && !s.flag() {
		notches++
	}
	in.Steer = int8((int(in.Steer)+way*notches+7+15)%15 - 7)
}

func (s *stranger) values(fields []specField, into map[string]int) {
	for _, f := range fields {
		switch marked := func(mark string) bool { return strings.Contains(f.marks, mark) }; {
		case !s.flag():
		case marked("moment"):
			if into[f.name] = 0; !s.flag() {
				into[f.name] = s.now + s.signed(3)
			}
		case marked("coordinate") && f.lo < 0:
			into[f.name] = s.signed(f.width() - 4)
		case marked("coordinate"):
			into[f.name] = s.small(f.width() - 3)
		case marked("count"):
			into[f.name] = s.signed(3)
		default:
			into[f.name] = s.ranged(f.lo, f.hi)
		}
	}
}

func (s *stranger) sum(part int, carried []specRecord) int {
	name := []string{"nothing", "random seed", "cars", "shots", "pickups", "scores", "entity count"}[part]
	var numbers, counts []int
	for _, r := range slices.Concat(s.records, carried) {
		if r.slot == 0 && &r.fields[0] != &s.car[0] {
			counts = append(counts, 0)
		}
		if !slices.ContainsFunc(r.fields, func(f specField) bool { return r.values[f.name] != 0 }) {
			continue
		}
		if &r.fields[0] != &s.car[0] {
			counts[len(counts)-1]++
		}
		if r.part == name {
			numbers = append(numbers, r.slot)
			for _, f := range r.fields {
				numbers = append(numbers, r.values[f.name])
			}
		}
	}
	if name == "entity count" {
		numbers = counts
	}
	crc := 0xffff
	for _, n := range numbers {
		for _, b := range binary.BigEndian.AppendUint32(nil, uint32(n)) {
			crc ^= int(b) << 8
			for range 8 {
				crc = (crc<<1 ^ crc>>15*0x1021) & 0xffff
			}
		}
	}
	return crc
}

func TestAReaderWrittenFromTheDocumentStaysInSync(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the reader holds every number in an int")
	}
	for budget, mode := range map[int]levels.Mode{1100: levels.CaptureTheFlag, 90: levels.Race} {
		f := newFight(16, 70, mode, 0)
		l, reader := f.listen(1, budget, 2, 0), newStranger(t, f.world)
		for range 500 {
			f.play(2)
			require.True(t, reader.read(l.send()), "tick %d", f.state.Tick)
		}
		require.EqualValues(t, f.state.Cars[0].Health, reader.cars[[2]int{int(f.state.Tick), 0}]["health"])
	}
}
