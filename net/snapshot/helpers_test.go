package snapshot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// fight is a match of bots, with its history.
type fight struct {
	world   *sim.World
	state   *sim.State
	history *History
	bots    []*bot.Bot
	frame   sim.Frame
	events  []sim.Event
}

func newFight(cars, side int, mode levels.Mode, without Technique) *fight {
	w := sim.NewWorld(simtest.Yard(side, side), rules.Standard(), sim.Settings{Mode: mode})
	f := &fight{world: w, state: w.NewState(7), history: NewHistory(w, without)}
	chart := bot.NewChart(w)
	for id := range sim.CarID(cars) {
		f.bots = append(f.bots, bot.New(chart, id, bot.Normal, 1))
		f.frame.Orders = append(f.frame.Orders, sim.Order{Car: id, Model: rules.Model(id % rules.ModelCount)})
	}
	f.play(5 * rules.TickRate)
	return f
}

func (f *fight) play(ticks int) {
	for range ticks {
		for id, b := range f.bots {
			f.frame.Inputs[id] = b.Drive(f.state)
		}
		f.events = f.world.Step(f.state, &f.frame, f.events[:0])
		f.history.Record(f.state, f.events)
		f.frame.Orders = nil
	}
}

// listener is a client of a fight. Its snapshots arrive at once or never, and their acknowledgements late or never.
type listener struct {
	*Encoder
	decoder *Decoder
	budget  int
	loss    float64
	// lag is how many snapshots are sent before one is acknowledged.
	lag    int
	dice   *rand.Rand
	acks   []uint64
	packet uint64
	state  sim.State
	seen   sim.CarSet
}

func (f *fight) listen(seats sim.CarSet, budget, lag int, loss float64) *listener {
	return &listener{
		Encoder: NewEncoder(f.history, 1, seats), decoder: NewDecoder(f.world, 1),
		budget: budget, lag: lag, loss: loss, dice: rand.New(rand.NewPCG(1, 2)),
	}
}

// send returns the next snapshot, once the acknowledgement that is due has come.
func (l *listener) send() []byte {
	if len(l.acks) > l.lag {
		if l.acks[0] != 0 {
			l.Acknowledge(l.acks[0])
		}
		l.acks = slices.Delete(l.acks, 0, 1)
	}
	data := l.Encode(l.budget, 0)
	l.packet++
	l.Sent(l.packet)
	l.acks = append(l.acks, l.packet)
	return data
}

// hear passes one snapshot, and returns nil if it was lost.
func (l *listener) hear(t testing.TB) *News {
	data := l.send()
	require.LessOrEqual(t, len(data), l.budget)
	lost, ackLost := l.dice.Float64() < l.loss, l.dice.Float64() < l.loss
	if lost || ackLost {
		l.acks[len(l.acks)-1] = 0
	}
	if lost {
		return nil
	}
	news, err := l.decoder.Decode(data)
	require.NoError(t, err)
	require.True(t, news.InSync, "%v at tick %d", news.Checked, news.Tick)
	l.seen = l.decoder.State(&l.state)
	return news
}
