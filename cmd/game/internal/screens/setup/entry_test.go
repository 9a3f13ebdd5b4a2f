package setup

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
)

func TestEveryModeCanBeChosenFromEveryLevel(t *testing.T) {
	for _, from := range Read("").entries {
		for mode := range levels.Mode(levels.ModeCount) {
			c, setUp := Read(""), profile.Match{Level: from.ID, Mode: from.Modes[0]}
			c.ChooseMode(&setUp, mode, 1)
			require.Equal(t, mode, setUp.Mode)
			require.True(t, c.entry(setUp.Level).Suits(mode), "%v from %s", mode, from.ID)
			assert.Equal(t, from.Suits(mode), setUp.Level == from.ID)
		}
	}
}

func TestBotsFollowTheLevelUntilThePlayerChoosesTheirNumber(t *testing.T) {
	c, setUp := Read(""), profile.Defaults().Match
	c.ChooseLevel(&setUp, "mesa", 1)
	assert.Equal(t, 3, setUp.Bots)
	setUp.Bots, setUp.Score = 11, 30
	c.ChooseLevel(&setUp, "speedway", 1)
	assert.Equal(t, levels.Race, setUp.Mode)
	assert.Equal(t, 11, setUp.Bots)
	assert.Equal(t, profile.ByMode, setUp.Score, "thirty kills are not thirty laps")
	c.ChooseMode(&setUp, levels.Deathmatch, 1)
	assert.Equal(t, "mesa", setUp.Level)
}

func TestEveryShippedLevelHasAThumbnail(t *testing.T) {
	for _, e := range Read("").entries {
		picture, err := thumbnails.Load(e.ID)
		require.NoError(t, err, "run go run ./tools/bake thumbnails")
		assert.Equal(t, thumbnails.Size, picture.Bounds().Size())
	}
}
