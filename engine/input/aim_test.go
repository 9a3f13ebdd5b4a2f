package input

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Normal bots drive six like cars and pull their triggers. Two aim for themselves, two are aimed for, and two point straight ahead.
func TestATurretThatAimsItselfCanCompete(t *testing.T) {
	level, err := levels.Open("crossfire")
	require.NoError(t, err)
	w := sim.NewWorld(level.Arena(), rules.Standard(), sim.Settings{})
	match, chart := scene.Scene{World: w, Current: *w.NewState(1), Seen: ^sim.CarSet(0)}, bot.NewChart(w)
	var frame sim.Frame
	var bots []*bot.Bot
	for id := range sim.CarID(6) {
		bots, frame.Orders = append(bots, bot.New(chart, id, bot.Normal, 1)), append(frame.Orders, sim.Order{Kind: sim.Join, Car: id, Model: rules.Muscle})
	}
	for range 20 * 60 * rules.TickRate {
		for id, b := range bots {
			in := b.Drive(&match.Current)
			switch id % 3 {
			case 1:
				in.AimAt(track(&match, sim.CarID(id), frame.Inputs[id].Aim, in.Special))
			case 2:
				in.Aim = match.Current.Cars[id].Heading
			}
			frame.Inputs[id] = in
		}
		w.Step(&match.Current, &frame, nil)
		frame.Orders = nil
	}
	kills := func(id int) float64 {
		return float64(match.Current.Scores[id].Kills + match.Current.Scores[id+3].Kills)
	}
	t.Log("kills by own aim, tracked and straight ahead:", kills(0), kills(1), kills(2))
	assert.InDelta(t, 1.1, kills(1)/kills(0), 0.4)
	assert.Greater(t, kills(1), 1.3*kills(2))
}
