package testbed_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

func TestEveryModePlays(t *testing.T) {
	long(t)
	proof := [levels.ModeCount]sim.EventKind{sim.Destroyed, sim.Destroyed, sim.FlagCaptured, sim.Destroyed, sim.LapDone, sim.Scored, sim.WaveCleared, sim.LapDone}
	for mode := range levels.Mode(levels.ModeCount) {
		t.Run(mode.String(), func(t *testing.T) {
			g := start(t, server.Config{Rotation: []server.Stage{{Level: yard(t, 40), Mode: mode}}, Bots: 3})
			p := g.joinBot(simnet.Broadband, "Ada")
			seen := 0
			p.OnFrame = func() {
				for _, e := range p.Scene.Events {
					if e.Kind == proof[mode] {
						seen++
					}
				}
			}
			g.await("scoring", 5*time.Minute, func() bool { return seen >= 2 && p.Report().TilesDriven > 30 })
			assert.Equal(t, mode, p.Scene.World.Mode)
			requireHealthy(t, p)
		})
	}
}

func TestBotsGiveUpTheirSeatsAndTakeThemBack(t *testing.T) {
	g := start(t, server.Config{Bots: 4, MaxCars: 4})
	ada := g.joinBot(steady, "Ada")
	g.Run(3 * time.Second)
	pair := g.joinBot(steady, "Bo", " Cy\x1b\n"+strings.Repeat("é", 40))
	g.Run(4 * time.Second)

	require.Equal(t, 4, g.cars())
	bo, cy := ada.Scene.Players[pair.Scene.Seats[0]], ada.Scene.Players[pair.Scene.Seats[1]]
	assert.Equal(t, "Bo", bo.Name)
	assert.Equal(t, "Cy"+strings.Repeat("é", 22), cy.Name)
	assert.False(t, bo.Bot)
	assert.InDelta(t, 120, bo.Ping.Milliseconds(), 30)
	assert.Equal(t, "Ada", pair.Scene.Players[ada.Scene.Seats[0]].Name)

	tooMany := g.dial(steady, client.Config{Seats: seats("Di", "Ed")})
	g.await("the refusal", 5*time.Second, func() bool { return tooMany.Status().Err != nil })
	assert.ErrorIs(t, tooMany.Status().Err, transport.Full)

	pair.Close()
	g.Run(time.Second)
	assert.Equal(t, 4, g.cars())
	assert.Equal(t, 3, g.Server.Summary().Bots)
	lines := g.Server.Report().Cars
	require.Len(t, lines, 6)
	assert.Equal(t, "Bo", lines[4].Name)
	assert.True(t, lines[4].Left)
	requireHealthy(t, ada)
}

func TestASilentPlayerIsRemoved(t *testing.T) {
	g := start(t, server.Config{})
	ada, bo := g.joinBot(steady, "Ada"), g.joinBot(steady, "Bo")
	g.Run(time.Second)
	require.Equal(t, 2, ada.Report().Cars)
	require.NoError(t, bo.Host.Close())
	g.Run(10 * time.Second)
	assert.Equal(t, 1, ada.Report().Cars)
	assert.ErrorIs(t, bo.Status().Err, transport.TimedOut)
}

func TestEachSeatDrivesItsOwnCar(t *testing.T) {
	g := start(t, server.Config{})
	p := g.join(steady, client.Config{Seats: seats("A", "B", "C", "D")})
	for seat := range 4 {
		p.Drive(seat, sim.Input{Steer: int8(seat + 1)})
	}
	g.Run(time.Second)
	require.Len(t, p.Scene.Seats, 4)
	for seat, id := range p.Scene.Seats {
		assert.EqualValues(t, seat+1, g.Truth.Cars[id].Input.Steer)
		assert.EqualValues(t, seat+1, p.Scene.Current.Cars[id].Input.Steer)
	}
}

func TestASpectatorSeesEveryCarAndAPlayerOnlyThoseNear(t *testing.T) {
	g := start(t, server.Config{Rotation: []server.Stage{{Level: yard(t, 160)}}, Bots: 12})
	spectator, player := g.join(steady, client.Config{}), g.join(steady, client.Config{Seats: seats("Ada")})
	g.Run(2 * time.Second)
	assert.Empty(t, spectator.Scene.Seats)
	assert.Equal(t, sim.CarSet(1<<13-1), spectator.Scene.Seen)

	far := 0
	for id := range sim.CarID(13) {
		truth, shown := &g.Truth.Cars[id], &player.Scene.Current.Cars[id]
		if !player.Scene.Seen.Has(id) {
			far++
			assert.False(t, sim.InView(ownCar(player).Pos, truth.Pos, 0))
			assert.Equal(t, truth.Model, shown.Model)
			assert.Less(t, shown.Pos.Dist(truth.Pos).Float(), 12.0, "a blip is at most half a second and the delay old")
			assert.Zero(t, shown.Health)
		}
	}
	assert.Greater(t, far, 4)
}

func TestMatchFollowsMatch(t *testing.T) {
	first, second := yard(t, 40), yard(t, 60)
	g := start(t, server.Config{
		Rotation: []server.Stage{{Level: first}, {Level: second, Mode: levels.Teams}},
		Rules:    rulesWith(t, "results = 5\nsudden_death = 0"), TimeLimit: new(3 * time.Second), Matches: 3, Bots: 3,
	})
	p := g.joinBot(simnet.Broadband, "Ada")
	inResults := func() bool { return p.Scene.Current.Match.Phase == sim.Results }
	nextMatch := func(limit time.Duration) {
		world := p.Scene.World
		g.await("the next match", limit, func() bool { return p.Scene.World != world })
	}
	assert.EqualValues(t, 300, p.Scene.World.Rules.Match.Results, "the host's rules")

	p.Vote(0)
	g.await("the results", 4*time.Second, inResults)
	g.Run(time.Second)
	require.True(t, inResults(), "a rematch asked for in play does not count")
	p.Vote(0)
	nextMatch(time.Second)
	assert.Same(t, first, p.Scene.Level)

	nextMatch(9 * time.Second)
	assert.Same(t, second, p.Scene.Level)
	g.Run(time.Second)
	assert.NotEqual(t, levels.NoTeam, ownCar(p).Team)
	assert.Equal(t, 4, p.Report().Cars)

	g.await("the end", 9*time.Second, func() bool { return p.Status().Err != nil })
	assert.ErrorIs(t, p.Status().Err, client.ErrFinished)
	assert.True(t, g.Server.Done())
	assert.Zero(t, p.Report().Desyncs)
}

func TestOnlyAPlayerWhoIsAloneCanPause(t *testing.T) {
	g := start(t, server.Config{Bots: 2, Pausable: true})
	p := g.joinBot(simnet.Line{}, "Ada")
	g.Run(time.Second)
	p.Pause(true)
	g.Run(200 * time.Millisecond)
	truth, shown := g.Truth.Tick, p.Scene.Current.Tick
	g.Run(20 * time.Second)
	assert.True(t, p.Status().Paused)
	assert.Equal(t, truth, g.Truth.Tick)
	assert.Equal(t, shown, p.Scene.Current.Tick)

	g.joinBot(steady, "Bo")
	g.Run(time.Second)
	assert.False(t, p.Status().Paused)
	assert.InDelta(t, int(truth)+70, int(g.Truth.Tick), 25, "it goes on from where it stopped")
	requireHealthy(t, p)
}

func TestAnEmptyServerRestsUnlessToldToPlay(t *testing.T) {
	for runEmpty, ticks := range map[bool]int{false: 0, true: 120} {
		g := start(t, server.Config{Bots: 2, RunEmpty: runEmpty})
		g.Run(2 * time.Second)
		assert.Equal(t, ticks, g.Server.Report().Ticks)
	}
}

func TestALevelThatTheClientLacksComesFromTheHost(t *testing.T) {
	level := levelstest.Level(t, 30, 30)
	g := start(t, server.Config{Rotation: []server.Stage{{Level: level}}})
	g.levels = nil
	p := g.dial(simnet.Worst, client.Config{Seats: seats("Ada")})
	g.await("asking", 10*time.Second, func() bool { return p.Status().Stage == client.Downloading })
	g.await("downloading", 5*time.Minute, func() bool {
		time.Sleep(100 * time.Microsecond) // the host packs the level in real time
		return p.Scene.World != nil
	})
	assert.Equal(t, level.Hash(), p.Scene.Level.Hash())
	assert.Equal(t, level.Hash().String(), p.Report().LevelHash)
}
