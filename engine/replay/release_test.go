package replay

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

var record = flag.Bool("record", false, "record testdata's sample again: only for a new format, and under a new name")

const frozenSample = "testdata/format1.replay"

// asAnotherRelease makes this package record as one would whose cars have other
// fields, in another order and of another precision, and which has other tables.
func asAnotherRelease(t *testing.T) (undo func()) {
	fields := roughly(sim.CarTable.Fields, map[string]int32{"x": 4, "y": 4, "heading": 2, "target": 0, "burning": 0, "spin": 0})
	fields = append(fields, field("nitro", 0, 255, func(s *sim.Slot) *uint8 { return &s.State.Cars[s.Index].GunWait }))
	slices.Reverse(fields)
	others := []table{sampled(sim.MatchTable, "weather", sim.MatchTable.Fields)}
	for _, known := range tables {
		switch name := known.layout().Name; name {
		case "cars":
			others = append(others, sampled(sim.CarTable, name, fields))
		case "exact_cars", "fires":
		default:
			others = append(others, known)
		}
	}
	ownTables, ownLayouts := tables, layouts
	tables, layouts = others, layoutsOf(others)
	undo = func() { tables, layouts = ownTables, ownLayouts }
	t.Cleanup(undo)
	return undo
}

func TestAReplayFromAReleaseWithOtherFieldsAndRulesPlays(t *testing.T) {
	undo := asAnotherRelease(t)
	f := newFight(t, nil, yard(), levels.Deathmatch, 6, 0)
	f.remember = true
	f.run(10 * second)
	data := f.file(t)
	undo()

	r := parse(t, rewrite(t, data, func(h *header) {
		h.Simulation += 1000
		h.Figures["laser.damage"], h.Figures["rockets.speed"] = 40, 9<<16
		delete(h.Figures, "gun.range")
	}))
	_, err := r.Verify(t.Context())
	assert.ErrorContains(t, err, "can be watched but not verified")

	v := watch(t, r)
	for tick := sampleTicks; tick < len(f.states); tick += sampleTicks {
		v.Seek(sim.Tick(tick).Duration())
		v.look(0)
		require.Equal(t, f.states[tick].Scores, v.Current.Scores)
		for id, was := range f.states[tick].Cars[:6] {
			shown := v.Current.Cars[id]
			require.Less(t, shown.Pos.Sub(was.Pos).Len().Float(), 0.06)
			require.InDelta(t, 0, shown.Heading.To(was.Heading), 300)
			require.Equal(t, was.Health, shown.Health)
			require.Equal(t, sim.NoCar, shown.Target, "a field that was not recorded names no car")
		}
	}
	assert.InDelta(t, 9, v.World.Rules.Rockets.Speed.Float(), 0)
	assert.Equal(t, fixed.Int(12), v.World.Rules.Gun.Range, "a figure that was not recorded is the classic one")
}

func TestAChangeThatKeptTheVersionFailsVerifyAndStillPlays(t *testing.T) {
	truth := shortFight(t)
	r := parse(t, rewrite(t, truth.data, func(h *header) { h.Figures["driving.coast"] *= 2; h.Figures["driving.steer_time"] /= 2 }))
	_, err := r.Verify(t.Context())
	assert.ErrorContains(t, err, "differs from the recording by tick")
	v := watch(t, r)
	v.Seek(10 * time.Second)
	v.look(0)
	assert.False(t, v.Exact())
	assert.Less(t, v.Current.Cars[0].Pos.Sub(truth.states[10*second].Cars[0].Pos).Len().Float(), 0.05)
}

// The sample claims a simulation that never was, so what it shows depends on the format alone.
func TestTheFrozenSamplePlays(t *testing.T) {
	if *record {
		require.NoError(t, os.WriteFile(frozenSample, rewrite(t, shortFight(t).data, func(h *header) { h.Simulation = 0 }), 0o644))
	}
	r, err := Open(frozenSample)
	require.NoError(t, err)
	about, v, wrecks := r.Summary(), watch(t, r), 0
	for !v.Ended() {
		v.look(time.Second / 30)
		require.NoError(t, v.Err())
		for _, e := range v.Events {
			if e.Kind == sim.Destroyed {
				wrecks++
			}
		}
	}
	last := v.Current.Cars[2]
	assert.Equal(t, "Yard", about.Level)
	assert.Equal(t, "Checksum", v.Players[2].Name)
	assert.Len(t, about.Kills, 8)
	assert.Equal(t, 8, wrecks)
	assert.Equal(t, fixed.Vec{X: fixed.One * 424 / 16, Y: fixed.One * 55 / 16}, last.Pos)
	assert.EqualValues(t, 199, last.Health)
	assert.Equal(t, sim.Score{Points: 3, Kills: 3, Deaths: 2}, v.Current.Scores[0])
}

func TestAllThatAStepDependsOnIsRecorded(t *testing.T) {
	for kind, recorded := range map[reflect.Type]int{
		reflect.TypeFor[sim.State](): 13, reflect.TypeFor[sim.Frame](): 3, reflect.TypeFor[sim.Order](): 6,
		reflect.TypeFor[sim.Verdict](): 2, reflect.TypeFor[sim.Settings](): 3, reflect.TypeFor[rules.Limits](): 2,
	} {
		assert.Equal(t, recorded, kind.NumField(), "%s has changed: record it in tables.go or the header, and count it here", kind)
	}
}
