package ladder

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
)

var seeds = flag.Int("economy", 0, "study the economy over so many seeds")

func study(t *testing.T) {
	if *seeds == 0 {
		t.Skip("takes minutes: run it with -economy 6 -v -timeout 0")
	}
	t.Parallel()
}

func TestASimulationRepeats(t *testing.T) {
	run := func() *Career {
		c, err := (&Simulator{Skill: bot.Hard}).Run(t.Context(), 3, 3, func(*Career, *Outcome) {})
		require.NoError(t, err)
		return c
	}
	first := run()
	assert.Equal(t, 3, first.Day)
	assert.Equal(t, first, run())
}

func TestEconomyLetsAHardBotWin(t *testing.T) {
	study(t)
	for seed := range int32(*seeds) {
		c, err := (&Simulator{Skill: bot.Hard}).Run(t.Context(), seed+1, 70, func(*Career, *Outcome) {})
		require.NoError(t, err)
		t.Logf("seed %d: %d events", seed+1, c.Day)
		assert.True(t, c.Finished() && c.Day >= 25)
	}
}

func TestEconomyStopsAnEasyBotButNeverStrandsIt(t *testing.T) {
	study(t)
	for seed := range int32(*seeds) {
		c, err := (&Simulator{Skill: bot.Easy}).Run(t.Context(), seed+1, 100, func(_ *Career, o *Outcome) { assert.Positive(t, o.Earned) })
		require.NoError(t, err)
		t.Logf("seed %d: rank %d", seed+1, c.Rank())
		assert.False(t, c.Finished())
		assert.Equal(t, 100, c.Day)
	}
}

// A normal bot plays the first day's hardest event with each program alone.
func TestEconomyHasNoOneBestFirstProgram(t *testing.T) {
	study(t)
	const eventsPerSeed = 8
	simulator, best := &Simulator{Skill: bot.Normal}, map[int]bool{}
	for _, racing := range []bool{false, true} {
		var beaten [rules.ProgramCount]int
		for seed, played := int32(0), 0; played < eventsPerSeed**seeds; seed++ {
			c := New(seed, rules.Model(played%rules.ModelCount))
			offer := c.Offers()[2]
			if offer.Mode.Info().Checkpoints != racing || offer.Mode.Info().Teams {
				continue
			}
			played++
			for program := range beaten {
				c.Drive = Drive{}
				c.Drive.Versions[program] = 1
				report, err := simulator.Play(c, &offer)
				require.NoError(t, err)
				beaten[program] += offer.beaten(report.Place)
			}
		}
		line := fmt.Sprint("racing ", racing)
		for program, sum := range beaten {
			line += fmt.Sprintf(", %v %d%%", rules.Program(program), sum/eventsPerSeed / *seeds)
		}
		t.Log(line)
		best[slices.Index(beaten[:], slices.Max(beaten[:]))] = true
	}
	assert.Len(t, best, 2)
}
