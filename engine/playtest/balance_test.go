package playtest_test

import (
	"errors"
	"flag"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

var (
	balance = flag.Bool("balance", false, "play for some minutes to measure the balance of cars, specials and skills")
	skipped = flag.String("skip-modes", "", "the modes that -balance leaves out, such as \"teams flag\", which have no bounds on wins")
	seeds   = flag.Int("seeds", 20, "how many seeds -balance plays each stage on")
)

// eachStage calls visit for every shipped level in every mode that it supports.
func eachStage(t *testing.T, visit func(name string, arena *levels.Arena, mode levels.Mode)) {
	t.Helper()
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	require.NotEmpty(t, shipped)
	for _, summary := range shipped {
		level, err := levels.Open(summary.ID)
		require.NoError(t, err)
		arena := level.Arena()
		for _, mode := range level.Modes {
			visit(summary.ID+"/"+mode.String(), arena, mode)
		}
	}
}

type tally map[string]int

func (t tally) add(counts map[string]int) {
	for name, count := range counts {
		t[name] += count
	}
}

// shares logs and returns each name's percentage.
func (t tally) shares(test *testing.T, what string) map[string]float64 {
	total, shares := 0, map[string]float64{}
	for _, count := range t {
		total += count
	}
	require.Positive(test, total, what)
	for _, name := range slices.Sorted(maps.Keys(t)) {
		shares[name] = 100 * float64(t[name]) / float64(total)
		test.Logf("%s: %s %.0f%% of %d", what, name, shares[name], total)
	}
	return shares
}

func duel(t *testing.T, arena *levels.Arena, length time.Duration) tally {
	t.Helper()
	return play(t, arena, rules.Standard(), playtest.Options{Bots: 2, Skills: []bot.Skill{bot.Hard, bot.Easy}, Length: length, Seed: 1}).WinsBySkill
}

func TestHardBeatsEasy(t *testing.T) {
	level, err := levels.Open("crossfire")
	require.NoError(t, err)
	assert.GreaterOrEqual(t, duel(t, level.Arena(), 30*time.Minute).shares(t, "duels")["hard"], 90.0)
}

// playSeeds plays a stage on enough seeds for about a thousand matches a mode,
// where chance moves a car's share of the wins by a point or two.
func playSeeds(t *testing.T, arena *levels.Arena, mode levels.Mode) []playtest.Result {
	t.Helper()
	results, failures := make([]playtest.Result, *seeds), make([]error, *seeds)
	var runs sync.WaitGroup
	for i := range int32(*seeds) {
		runs.Go(func() {
			options := playtest.Options{Mode: mode, Bots: 8, Length: 40 * time.Minute, Seed: 1 + i}
			results[i], failures[i] = playtest.Run(t.Context(), arena, rules.Standard(), options)
		})
	}
	runs.Wait()
	require.NoError(t, errors.Join(failures...))
	return results
}

// assertDrivingMatters holds the mean of some deathmatches to the figures that make the car the weapon.
func assertDrivingMatters(t *testing.T, fights []playtest.Result) {
	t.Helper()
	mean := func(what string, of func(playtest.Result) float64) (sum float64) {
		for _, fight := range fights {
			sum += of(fight) / float64(len(fights))
		}
		t.Logf("%s: %.1f", what, sum)
		return sum
	}
	assert.LessOrEqual(t, mean("kills by the gun, %", func(r playtest.Result) float64 { return 100 * float64(r.KillsByCause["gun"]) / float64(r.Kills) }), 25.0)
	assert.GreaterOrEqual(t, mean("kills by driving, %", func(r playtest.Result) float64 { return r.DrivingKillsPercent }), 25.0)
	assert.InDelta(t, 20.5, mean("a life, s", func(r playtest.Result) float64 { return r.MeanLife }), 4.5)
	assert.Less(t, mean("unforced deaths, %", func(r playtest.Result) float64 { return r.UnforcedDeathsPercent }), 10.0)
}

func TestBalance(t *testing.T) {
	if !*balance {
		t.Skip("takes half an hour: run it with -balance -v -timeout 0")
	}
	wins, kills, duels := map[levels.Mode]tally{}, tally{}, tally{}
	var fights []playtest.Result
	eachStage(t, func(name string, arena *levels.Arena, mode levels.Mode) {
		if slices.Contains(strings.Fields(*skipped), mode.String()) {
			return
		}
		if wins[mode] == nil {
			wins[mode] = tally{}
		}
		mostStuck := 0.0
		for _, result := range playSeeds(t, arena, mode) {
			wins[mode].add(result.WinsByCar)
			kills.add(result.KillsByCause)
			if mode == levels.Deathmatch && !strings.HasPrefix(name, "sprawl") { // eight cars are lost in that one
				fights = append(fights, result)
			}
			mostStuck = max(mostStuck, result.StuckPercent)
			assertScores(t, name, mode, result)
		}
		t.Logf("%s: stuck at most %.2f%%", name, mostStuck)
		if mode == levels.Deathmatch {
			duels.add(duel(t, arena, 100*time.Minute))
		}
	})

	assertDrivingMatters(t, fights)
	for _, mode := range []levels.Mode{levels.Deathmatch, levels.Survival, levels.Race} {
		if wins[mode] == nil {
			continue // it was skipped
		}
		shares := wins[mode].shares(t, "wins in "+mode.String())
		for model := range rules.Model(rules.ModelCount) {
			assert.InDelta(t, 17.5, shares[model.String()], 7.5, "%v in %v", model, mode)
		}
	}
	maps.DeleteFunc(kills, func(cause string, _ int) bool {
		var item levels.Item
		return item.UnmarshalText([]byte(cause)) != nil || !item.IsSpecial()
	})
	for special, share := range kills.shares(t, "kills with specials") {
		assert.LessOrEqual(t, share, 30.0, special)
	}
	assert.GreaterOrEqual(t, duels.shares(t, "duels")["hard"], 90.0)
}
