package testbed_test

import (
	"bytes"
	"log/slog"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
)

func TestDrivingAndFiringShowOnTheTickOfThePress(t *testing.T) {
	for _, line := range append(simnet.Lines(), steady) {
		g := start(t, server.Config{})
		p := g.join(line, client.Config{Seats: seats("Ada")})
		g.Run(3 * time.Second)
		before := p.Scene.Current.Tick
		require.Zero(t, ownCar(p).Vel)

		// The trigger is let go again before the tick comes.
		p.Drive(0, sim.Input{Throttle: sim.MaxThrottle, Gun: true})
		p.Drive(0, sim.Input{Throttle: sim.MaxThrottle})
		g.await("a tick", time.Second, func() bool { return p.Scene.Current.Tick > before })
		require.Equal(t, before+1, p.Scene.Current.Tick)
		assert.NotZero(t, ownCar(p).Vel, line.Name)
		require.NotEmpty(t, p.Scene.Events, line.Name)
		assert.Equal(t, sim.Fired, p.Scene.Events[0].Kind)
		assert.Zero(t, g.Truth.Cars[p.Scene.Seats[0]].Vel, "the server cannot know yet")
	}
}

func TestACarThatNothingTouchesIsPredictedExactly(t *testing.T) {
	g := start(t, server.Config{Rules: rulesWith(t, "[driving]\nwall_damage = 0\n[props]\nbarrel_damage = 0")})
	p := g.join(steady, client.Config{Seats: seats("Ada")})
	g.Run(time.Second)

	dice, shown, compared := rand.New(rand.NewPCG(1, 2)), map[sim.Tick]sim.Car{}, 0
	p.OnFrame = func() {
		shown[p.Scene.Current.Tick] = *ownCar(p)
		if dice.IntN(8) == 0 {
			p.Drive(0, sim.Input{Throttle: 3, Steer: int8(dice.IntN(15) - 7), Handbrake: dice.IntN(6) == 0, Boost: dice.IntN(4) == 0})
		}
	}
	g.OnStep = func(*sim.Frame, []sim.Event) {
		if car, ok := shown[g.Truth.Tick]; ok {
			compared++
			require.Equal(t, g.Truth.Cars[p.Scene.Seats[0]].Pos, car.Pos, "tick %d", g.Truth.Tick)
		}
	}
	g.Run(time.Minute)
	assert.Greater(t, compared, 3500)
	assert.Greater(t, p.Report().TilesDriven, 200.0)
	assert.Zero(t, p.Report().Corrections)
}

func TestTheClockFollowsTheLine(t *testing.T) {
	g := start(t, server.Config{})
	p := g.joinBot(steady, "Ada")
	for _, delay := range []time.Duration{1, 100, 200, 150, 20} {
		delay *= time.Millisecond
		p.Host.SetLine(simnet.Line{Delay: delay})
		g.Run(12 * time.Second)
		ahead := (p.Scene.Current.Tick - g.Truth.Tick).Duration()
		assert.InDelta(t, 70, (ahead - delay).Milliseconds(), 45, "at %v", delay)
	}
}

func TestAPlantedDesyncIsCaughtNamedAndHealed(t *testing.T) {
	long(t)
	for part := snapshot.PartSeed; part <= snapshot.PartScores; part++ {
		t.Run(part.String(), func(t *testing.T) {
			var serverLog, clientLog bytes.Buffer
			g := start(t, server.Config{Bots: 3, Log: slog.New(slog.NewJSONHandler(&serverLog, nil))})
			p := g.join(simnet.Broadband, client.Config{
				Seats: seats("Ada"), Pilot: client.Bots(bot.Normal, 1), Log: slog.New(slog.NewJSONHandler(&clientLog, nil)),
			})
			g.Run(2 * time.Second)
			requireHealthy(t, p)

			p.PlantDesync(part)
			g.Run(10 * time.Second)
			assert.Equal(t, 1, p.Report().Desyncs, "once, and not again after the cure")
			assert.Equal(t, 1, g.Server.Report().Desyncs)
			for _, log := range []string{clientLog.String(), serverLog.String()} {
				// A record that should not be there at all may first be missed by the count.
				assert.Regexp(t, `"tick":1\d\d,"part":"(`+part.String()+`|entity count)"`, log)
			}
		})
	}
}

func TestAnOutageHeals(t *testing.T) {
	g := start(t, server.Config{Bots: 7})
	p := g.joinBot(simnet.Broadband, "Ada")
	var told, happened int
	p.OnFrame = func() { told += count(p.Scene.Events, sim.Destroyed) }
	g.OnStep = func(_ *sim.Frame, events []sim.Event) { happened += count(events, sim.Destroyed) }
	g.Run(10 * time.Second)
	p.Host.Outage(3 * time.Second)
	g.Run(5 * time.Second)

	before, kills := p.Report(), happened
	g.Run(5 * time.Second)
	requireHealthy(t, p)
	assert.InDelta(t, 150, p.Report().Snapshots-before.Snapshots, 8)
	assert.InDelta(t, 11, int(p.Scene.Line.Lead), 5)
	assert.Greater(t, p.Report().TilesDriven, before.TilesDriven+5)
	assert.GreaterOrEqual(t, told, kills, "no kill is lost")
	assert.LessOrEqual(t, told, happened)
}

func count(events []sim.Event, kind sim.EventKind) (n int) {
	for _, e := range events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}
