package laps

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/sim"
)

// course measures the way between checkpoints as bots would drive it, since a straight line misleads in every hairpin.
type course struct{ chart *bot.Chart }

// bearing is how a car stood to its checkpoints when that was last looked at.
type bearing struct {
	when           float64
	gates          int32
	toNext, toLast fixed.Num
	// strikes counts the looks in a row at which it had lost ground.
	strikes int
}

const (
	// A car is going the wrong way once it has lost so many tiles at each of so many looks, which are so many seconds apart.
	lostGround, strikesToWarn, lookEvery = fixed.One * 3 / 4, 3, 0.3
	// overshoot is how much farther from its next checkpoint than a whole leg a car may be on a fair detour.
	overshoot = 4 * fixed.One
)

func (c *course) wrongWay(m *moment.Moment, id sim.CarID, b *bearing) bool {
	car, score, gates := &m.Cars[id], &m.Current.Scores[id], m.World.Arena.Checkpoints
	if !car.Shown || m.Current.Match.Phase != sim.Playing || score.FinishedAt != 0 {
		*b = bearing{}
		return false
	}
	if m.Now-b.when < lookEvery || car.Airborne {
		return b.strikes >= strikesToWarn
	}
	if c.chart == nil {
		c.chart = bot.NewChart(m.World)
	}
	last, next := gates[int(score.Gates)%len(gates)].At, gates[m.World.NextGate(&m.Current, id)].At
	now := bearing{when: m.Now, gates: score.Gates, toNext: c.chart.Distance(car.Pos, next), toLast: c.chart.Distance(car.Pos, last), strikes: b.strikes}
	switch lost := now.toNext - b.toNext; {
	case b.when == 0 || now.gates != b.gates || lost < -lostGround:
		now.strikes = 0
	// The long way round a short cut also loses ground, but it leads away from the last checkpoint too.
	case lost > lostGround && (now.toLast < b.toLast || now.toNext > c.chart.Distance(last, next)+overshoot):
		now.strikes++
	}
	*b = now
	return b.strikes >= strikesToWarn
}
