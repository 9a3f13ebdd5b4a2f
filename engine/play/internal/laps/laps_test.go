package laps

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

type rig struct {
	*scenetest.Match
	*Timer
}

func newRig(t *testing.T, name string, mode levels.Mode, cars int) rig {
	level, err := levels.Open(name)
	require.NoError(t, err)
	return rig{scenetest.New(level, mode, cars), New(&moment.Moment{})}
}

// play shows every third tick, as a slow machine would.
func (r rig) play(seconds int, each func()) {
	for range seconds * rules.TickRate / 3 {
		r.Run(3)
		r.m.Observe(r.Match)
		r.Advance()
		each()
	}
}

func TestAGhostRetracesTheBestLap(t *testing.T) {
	r := newRig(t, "speedway", levels.Trial, 1)
	r.Unleash()
	var kept []*scene.Ghost
	var began sim.Tick
	r.OnBest = func(g *scene.Ghost) { kept, began = append(kept, g), r.Current.Scores[0].LapBegan-g.Time() }
	was := map[sim.Tick]fixed.Vec{}
	r.play(80, func() { was[r.Current.Tick] = r.Current.Cars[0].Pos })

	require.NotEmpty(t, kept)
	best := kept[len(kept)-1]
	assert.Equal(t, r.Current.Scores[0].BestLap, best.Time())
	assert.Len(t, best.Splits, len(r.World.Arena.Checkpoints))
	for tick, at := range was {
		if tick >= began && tick < began+best.Time() {
			pose, driving := best.PoseAt((tick - began).Seconds())
			require.True(t, driving)
			assert.Less(t, pose.At.Dist(at).Float(), 0.4)
		}
	}
	assert.Positive(t, r.Car(0).Split.Against)
}

func TestASlowerLapDoesNotReplaceTheDriversGivenGhost(t *testing.T) {
	r := newRig(t, "speedway", levels.Trial, 1)
	r.Unleash()
	r.Given = []*scene.Ghost{{Driver: r.Players[0].Name, Splits: []sim.Tick{600}}}
	r.OnBest = func(*scene.Ghost) { t.Error("a slower lap was kept") }
	r.play(30, func() {})
	assert.Greater(t, r.Car(0).Last, sim.Tick(600))
	assert.Same(t, r.Given[0], r.Best(0))
}

func TestOnlyDrivingBackwardsIsTheWrongWay(t *testing.T) {
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	for _, track := range shipped {
		if track.AuthorLap.Seconds == 0 {
			continue
		}
		r := newRig(t, track.ID, levels.Trial, 1)
		r.Unleash()
		var route []fixed.Vec
		r.play(12, func() {
			route = append(route, r.Current.Cars[0].Pos)
			require.False(t, r.Car(0).WrongWay, "%s at %v", track.ID, r.Current.Cars[0].Pos)
		})
		warned := false
		r.play(4, func() {
			r.Current.Cars[0].Put(levels.Marker{At: route[len(route)-1]})
			route, warned = route[:len(route)-1], warned || r.Car(0).WrongWay
		})
		assert.True(t, warned, track.ID)
	}
}

func TestTheGapIsTheTimeBetweenTwoCarsAtACheckpoint(t *testing.T) {
	r := newRig(t, "speedway", levels.Race, 2)
	_, known := r.Gap(1, 0)
	assert.False(t, known)
	gate := r.World.Arena.Checkpoints[1]
	r.Current.Cars[0].Put(gate)
	r.play(2, func() {})
	r.Current.Cars[1].Put(gate)
	r.play(1, func() {})
	gap, known := r.Gap(1, 0)
	assert.True(t, known)
	assert.EqualValues(t, 2*rules.TickRate, gap)
}
