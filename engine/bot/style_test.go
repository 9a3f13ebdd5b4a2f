package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// brawl plays a deathmatch on the default level. Car 0 is driven by what first returns, or stands still if that is nil.
func brawl(t *testing.T, others int, skill bot.Skill, seconds int, first func(*bot.Chart) *bot.Bot) outing {
	level, err := levels.Open("crossfire")
	require.NoError(t, err)
	w := sim.NewWorld(level.Arena(), rules.Standard(), sim.Settings{})
	o, chart := outing{State: w.NewState(1)}, bot.NewChart(w)
	bots, frame := []*bot.Bot{first(chart)}, sim.Frame{Orders: []sim.Order{{Kind: sim.Join, Model: rules.Muscle}}}
	for id := sim.CarID(1); int(id) <= others; id++ {
		bots = append(bots, bot.New(chart, id, skill, 1))
		frame.Orders = append(frame.Orders, sim.Order{Kind: sim.Join, Car: id, Model: rules.Model(id % rules.ModelCount)})
	}
	for range seconds * rules.TickRate {
		for id, b := range bots {
			if b != nil {
				frame.Inputs[id] = b.Drive(o.State)
			}
		}
		o.events, frame.Orders = w.Step(o.State, &frame, o.events), nil
	}
	return o
}

func TestAPersonWhoSitsAmongEasyBotsLivesTwentySeconds(t *testing.T) {
	const seconds = 900
	life := func(people sim.CarSet) float64 {
		o := brawl(t, 7, bot.Easy, seconds, func(chart *bot.Chart) *bot.Bot { chart.MarkPeople(people); return nil })
		return seconds/float64(o.Scores[0].Deaths) - rules.Standard().Match.Respawn.Seconds()
	}
	person, other := life(1), life(0)
	t.Logf("a person lives %.1f s, and any other car %.1f s", person, other)
	assert.GreaterOrEqual(t, person, 20.0)
	assert.Greater(t, person, other)
}

func TestStylesShowInPlay(t *testing.T) {
	// In one fight, chance alone moves a count by a fifth.
	count := func(style bot.Style, matches func(sim.Event) bool) (sum int) {
		for seed := range int32(5) {
			sum += brawl(t, 5, bot.Normal, 600, func(chart *bot.Chart) *bot.Bot { return bot.New(chart, 0, bot.Normal, 1+seed).Styled(style) }).count(matches)
		}
		return sum
	}
	rams := func(e sim.Event) bool { return e.Kind == sim.Hit && e.By == 0 && e.Cause == sim.ByRam }
	pickups := func(e sim.Event) bool { return e.Kind == sim.PickedUp && e.Car == 0 }
	assert.Greater(t, 2*count(bot.Style{Ramming: 2}, rams), 3*count(bot.Style{Ramming: -2}, rams))
	assert.Greater(t, 2*count(bot.Style{Greed: 2}, pickups), 3*count(bot.Style{Greed: -2}, pickups))
}
