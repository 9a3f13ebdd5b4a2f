package levels_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func pitch(t *testing.T) *levels.Level {
	level, err := levels.Open("testdata/v2/pitch.toml")
	require.NoError(t, err)
	return level
}

func TestTheFrozenPitchOpensWholeAndSurvivesABundle(t *testing.T) {
	bundle, err := pitch(t).Pack()
	require.NoError(t, err)
	unpacked, err := levels.Unpack("pitch.sector", bundle)
	require.NoError(t, err)
	for _, level := range []*levels.Level{pitch(t), unpacked} {
		assert.Equal(t, []levels.Mode{levels.Ball, levels.Waves, levels.Trial}, level.Modes)
		assert.Equal(t, 4, level.Cars)
		assert.Equal(t, levels.AuthorLap{Seconds: 25 * fixed.Half, Course: 0x0badf00d}, level.AuthorLap)
		assert.Equal(t, levels.Embers, level.Atmosphere.Weather)
		assert.Equal(t, 5*fixed.Half, level.Arena().GoalOf(levels.Orange).Size())
		assert.Equal(t, fixed.Cell(15, 6), level.Arena().BallSpot())
		assert.NoError(t, level.Supports(levels.Ball))
	}
}

func TestAPitchThatCannotBePlayedSaysWhy(t *testing.T) {
	const orangeGoal, blueGoal, kickOff = 2, 3, 4
	for want, spoil := range map[string]func(*levels.Level){
		"needs a goal for team blue":          func(l *levels.Level) { l.Markers[blueGoal].Kind = levels.Crate },
		"kick-off spot is in a goal":          func(l *levels.Level) { l.Markers[kickOff].At = fixed.Cell(2, 8) },
		"kick-off spot is in a pit":           func(l *levels.Level) { l.SetCell(15, 6, levels.Cell{Surface: new(levels.Pit)}) },
		"cannot get into the orange goal: it": func(l *levels.Level) { l.Markers[orangeGoal].At = fixed.Cell(1, 8) },
	} {
		level := pitch(t)
		spoil(level)
		assert.ErrorContains(t, level.Supports(levels.Ball), want)
	}
}

func TestOnlyWhatChangesALapChangesTheCourse(t *testing.T) {
	level := levelstest.Level(t, 30, 30)
	level.Markers = append(level.Markers, levels.Marker{Kind: levels.Checkpoint, At: fixed.Cell(8, 8), Radius: 3 * fixed.One})
	course := level.Arena().Course()
	level.AuthorLap = levels.AuthorLap{Seconds: 10 * fixed.One, Course: course}
	const stale = "the track has changed since its author's lap"

	level.Name, level.Markers = "Renamed", append(level.Markers, levels.Marker{Kind: levels.Pickup, At: fixed.Cell(9, 9), Item: levels.Rockets})
	assert.Equal(t, course, level.Arena().Course())
	assert.NotContains(t, fmt.Sprint(level.Check()), stale)

	level.SetCell(12, 12, levels.Cell{Surface: new(levels.Ice)})
	assert.Contains(t, fmt.Sprint(level.Check()), stale)
}
