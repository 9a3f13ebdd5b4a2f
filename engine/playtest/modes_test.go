package playtest

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// eachLevelFor visits the shipped levels that are made for a mode.
func eachLevelFor(t *testing.T, mode levels.Mode, visit func(*levels.Level)) {
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	for _, summary := range shipped {
		if slices.Contains(summary.Modes, mode) {
			level, err := levels.Open(summary.ID)
			require.NoError(t, err)
			visit(level)
		}
	}
}

func TestAHardBotEarnsSilverOnEveryTrackInEveryCar(t *testing.T) {
	t.Parallel()
	tracks := 0
	eachLevelFor(t, levels.Trial, func(level *levels.Level) {
		tracks++
		world := sim.NewWorld(level.Arena(), rules.Standard(), sim.Settings{Mode: levels.Trial})
		m := newMatch(world, bot.NewChart(world), Options{Bots: rules.ModelCount, Skills: []bot.Skill{bot.Hard}}, 0, false)
		for range rules.TicksIn(3 * time.Minute) {
			m.step()
		}
		for id, car := range m.state.Cars[:rules.ModelCount] {
			lap := m.state.Scores[id].BestLap
			assert.GreaterOrEqual(t, rules.MedalFor(level.AuthorLap, lap), levels.Silver, "%v took %s on %s", car.Model, lap.Stopwatch(), level.Name)
		}
	})
	assert.Equal(t, 8, tracks)
}

func TestFourNormalBotsMostlyClearTheFifthWaveAndNeverTheThirtieth(t *testing.T) {
	t.Parallel()
	const matchesEach = 2
	matches, pastTheBoss := 0, 0
	eachLevelFor(t, levels.Waves, func(level *levels.Level) {
		world := sim.NewWorld(level.Arena(), rules.Standard(), sim.Settings{Mode: levels.Waves})
		chart := bot.NewChart(world)
		for number := range matchesEach {
			m := newMatch(world, chart, Options{Bots: 4, Skills: []bot.Skill{bot.Normal}}, number, false)
			for m.state.Match.Phase != sim.Results {
				m.step()
				if m.state.Wave.Cleared() >= 30 || m.state.Tick > rules.TicksIn(time.Hour) {
					require.Fail(t, "it goes on for ever", "%s, wave %d", level.Name, m.state.Wave.Number)
				}
			}
			if matches++; m.state.Wave.Cleared() >= 5 {
				pastTheBoss++
			}
		}
	})
	t.Logf("%d of %d", pastTheBoss, matches)
	assert.Greater(t, pastTheBoss, matches/2)
}
