package playtest_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

func play(t *testing.T, arena *levels.Arena, figures *rules.Rules, o playtest.Options) playtest.Result {
	t.Helper()
	result, err := playtest.Run(t.Context(), arena, figures, o)
	require.NoError(t, err)
	return result
}

func TestTheSameSeedPlaysTheSameAndAnotherDoesNot(t *testing.T) {
	run := func(seed int32) playtest.Result {
		return play(t, simtest.Yard(40, 40), rules.Standard(), playtest.Options{Bots: 6, Length: 30 * time.Second, Seed: seed})
	}
	assert.Equal(t, run(1), run(1))
	assert.NotEqual(t, run(1).StateHash, run(2).StateHash)
}

func TestCarsInACageCountAsStuck(t *testing.T) {
	alone := play(t, simtest.Empty(2, 2), rules.Standard(), playtest.Options{Bots: 1, Length: 53 * time.Second})
	assert.InDelta(t, 100, alone.StuckPercent, 0.01)

	// These lives are short, and most of each is too early to judge.
	fighting := play(t, simtest.Empty(3, 3), rules.Standard(), playtest.Options{Bots: 4, Length: 3 * time.Minute})
	require.Greater(t, fighting.Kills, 20)
	assert.Greater(t, fighting.StuckPercent, 80.0)
}

func TestBotsPlayEveryShippedLevelInEveryModeWithoutGettingStuck(t *testing.T) {
	eachStage(t, func(name string, arena *levels.Arena, mode levels.Mode) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assertScores(t, name, mode, play(t, arena, rules.Standard(), playtest.Options{Mode: mode, Bots: 8, Length: 5 * time.Minute, Seed: 1}))
		})
	})
}

func assertScores(t *testing.T, name string, mode levels.Mode, result playtest.Result) {
	t.Helper()
	if info := mode.Info(); !info.Apart && !info.Goals { // in those, weapons wreck nobody
		assert.Positive(t, result.Kills, name)
	}
	assert.Less(t, result.StuckPercent, 1.0, name)
	if mode != levels.Deathmatch && mode != levels.Teams {
		assert.Positive(t, result.Objectives, name)
	}
}

func TestBotsFightUnderEveryShippedSetOfRules(t *testing.T) {
	for _, name := range rules.Shipped() {
		figures, err := rules.Open(name)
		require.NoError(t, err)
		result := play(t, simtest.Yard(40, 40), figures, playtest.Options{Bots: 8, Length: time.Minute})
		assert.Greater(t, result.Kills, 15, name)
	}
}

func TestAPlaytestCanBeCalledOff(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	_, err := playtest.Run(ctx, simtest.Yard(40, 40), rules.Standard(),
		playtest.Options{Bots: 2, Length: time.Hour, Progress: func(float64) { stop() }})
	assert.ErrorIs(t, err, context.Canceled)
}
