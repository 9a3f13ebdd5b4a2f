package testbed_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
)

var stop, goOn = protocol.Control{Action: protocol.PauseAll, Value: 1}, protocol.Control{Action: protocol.PauseAll}

func TestAPauseHoldsEverybodyThroughALateArrivalAndAChangeOfHost(t *testing.T) {
	for _, netcode := range []protocol.Netcode{protocol.Snapshot, protocol.Lockstep} {
		g, h := host(t, server.Config{Bots: 2, Bequeath: true, Netcode: netcode})
		ann, bo := g.guest('a', "Ann"), g.guest('b', "Bo")
		ann.Control(stop)
		g.Run(3 * time.Second)
		assert.Contains(t, chatOf(ann.Player), "You do not have the controls")
		require.False(t, bo.Scene.Paused)

		h.Control(stop)
		g.Run(time.Second)
		held, shown := g.Truth, bo.Scene.Current.Tick
		late := g.dial(steady, client.Config{Seats: seats("Cy"), Persistence: time.Minute})
		g.Run(2 * time.Minute)
		assert.Equal(t, held.Tick, g.Truth.Tick)
		assert.Equal(t, shown, bo.Scene.Current.Tick)
		requireHealthy(t, ann.Player, bo.Player, late)
		h.Control(goOn)
		g.Run(2 * time.Second)
		assert.Equal(t, held.Tick, g.Truth.Tick, "everybody is warned first")
		g.Run(3 * time.Second)
		assert.Equal(t, 6, g.cars())
		assert.InDelta(t, int(g.Truth.Tick), int(late.Scene.Current.Tick), 15)

		h.Control(stop)
		g.Run(time.Second)
		held = g.Truth
		g.killHost()
		g.Run(30 * time.Second)
		require.NotNil(t, ann.Server)
		assert.True(t, bo.Scene.Paused)
		assert.LessOrEqual(t, ann.Truth.Tick, held.Tick+2)
		ann.Control(goOn)
		g.Run(8 * time.Second)
		assert.InDelta(t, int(held.Tick)+5*rules.TickRate, int(bo.Scene.Current.Tick), rules.TickRate, netcode)
		requireHealthy(t, ann.Player, bo.Player)
	}
}

func TestNoMatchStartsUponAHostWhoHoldsItOrIsBusy(t *testing.T) {
	g, h := host(t, server.Config{TimeLimit: new(2 * time.Second), Rules: rulesWith(t, "results = 2"), Lobby: true})
	g.joinBot(steady, "Ann")
	fiddle := func() {
		for range 60 {
			h.Control(protocol.Control{Action: protocol.Busy})
			g.Run(2 * time.Second)
		}
	}
	fiddle()
	require.Equal(t, sim.WarmUp, g.phase())
	g.await("the results", time.Minute, func() bool { return g.phase() == sim.Results })
	fiddle()
	require.Equal(t, 1, g.Server.Report().Matches)
	g.await("the next match", protocol.BusyFor, func() bool { return g.phase() == sim.Playing })

	h.SetUp(protocol.SetUp{Hold: true})
	g.Run(3 * time.Minute)
	require.Equal(t, 2, g.Server.Report().Matches)
	assert.True(t, h.Room().Lobby.Waits)
	h.Control(protocol.Control{Action: protocol.Proceed})
	g.Run(time.Second)
	assert.Equal(t, 3, g.Server.Report().Matches)
}

func TestAloneTheResultsWaitForAKey(t *testing.T) {
	g, h := host(t, server.Config{TimeLimit: new(2 * time.Second), Attended: true, Pausable: true})
	g.Run(5 * time.Minute)
	require.Equal(t, 1, g.Server.Report().Matches)
	h.Vote(0)
	g.Run(time.Second)
	assert.Equal(t, 2, g.Server.Report().Matches)
}

func TestBotsFillAMatchAndMakeWay(t *testing.T) {
	g, _ := host(t, server.Config{Fill: 8})
	var last *testbed.Player
	for people := 2; people <= 9; people++ {
		last = g.joinIdle(fmt.Sprint("Friend ", people))
		g.Run(time.Second)
		assert.Equal(t, max(8, people), g.cars())
	}
	last.Close()
	g.Players[1].Close()
	g.Run(time.Second)
	assert.Equal(t, 8, g.cars())
}

func TestAnIdlePlayerWatchesUntilTheyPressSomething(t *testing.T) {
	g, h := host(t, server.Config{IdleAfter: time.Minute, Fill: 3, Lobby: true, Hold: true})
	busy := g.joinBot(steady, "Ann")
	g.Run(2 * time.Minute)
	g.Server.Start()
	g.Run(58 * time.Second)
	car := h.Scene.Seats[0]
	require.NotEqual(t, sim.Absent, g.Truth.Cars[car].Life, "the lobby does not count")
	g.Run(4 * time.Second)
	assert.Equal(t, sim.Absent, g.Truth.Cars[car].Life)
	assert.True(t, busy.Scene.Players[car].Idle)
	assert.False(t, entryOf(busy, h).Seats[0].Idle)
	assert.Equal(t, 3, g.cars(), "a bot stands in")

	deaths := g.Truth.Scores[car].Deaths
	require.Positive(t, deaths)
	h.Drive(0, sim.Input{Gun: true})
	g.Run(time.Second)
	assert.True(t, g.Truth.Cars[car].Alive())
	assert.Equal(t, deaths, g.Truth.Scores[car].Deaths)
	assert.Equal(t, 3, g.cars())
}

func TestTheHostMovesShufflesAndBalancesTeams(t *testing.T) {
	level := yard(t, 40)
	g, h := host(t, server.Config{Rotation: []server.Stage{{Level: level, Mode: levels.Teams}}, Rules: rulesWith(t, "respawn = 0.1")})
	ann, bo, cy := g.joinBot(steady, "Ann"), g.joinBot(steady, "Bo"), g.joinIdle("Cy")
	side := func(p *testbed.Player) levels.Team { return g.Truth.Cars[p.Scene.Seats[0]].Team }
	order := func(c protocol.Control) {
		h.Control(c)
		g.Run(time.Second)
	}
	for p, team := range map[*testbed.Player]levels.Team{ann: levels.Blue, bo: levels.Blue, cy: levels.Orange, h: levels.Orange} {
		order(protocol.Control{Action: protocol.MoveToTeam, Car: p.Scene.Seats[0], Value: uint8(team)})
		require.Equal(t, team, side(p))
	}
	g.Run(2 * time.Minute)
	order(protocol.Control{Action: protocol.BalanceTeams})
	assert.NotEqual(t, side(ann), side(bo), "the two who can play")
	assert.NotEqual(t, side(h), side(cy))

	deals := map[[4]levels.Team]bool{}
	for range 12 {
		order(protocol.Control{Action: protocol.ShuffleTeams})
		deals[[4]levels.Team{side(h), side(ann), side(bo), side(cy)}] = true
		require.EqualValues(t, 2*(levels.Orange+levels.Blue), side(h)+side(ann)+side(bo)+side(cy))
	}
	assert.Greater(t, len(deals), 2)
}

func TestAHandicapLastsThroughMatchesAndHosts(t *testing.T) {
	g, h := host(t, server.Config{Bequeath: true})
	ann := g.guest('a', "Ann")
	car := ann.Scene.Seats[0]
	h.Control(protocol.Control{Action: protocol.SetHandicap, Car: car, Value: 2})
	h.Control(protocol.Control{Action: protocol.Restart})
	g.Run(2 * time.Second)
	assert.EqualValues(t, 2, ownCar(ann.Player).Handicap)
	g.killHost()
	g.Run(10 * time.Second)
	ann.Control(protocol.Control{Action: protocol.Restart})
	g.Run(time.Second)
	assert.Less(t, ann.Truth.Tick, sim.Tick(rules.TickRate))
	assert.EqualValues(t, 2, ann.Truth.Cars[car].Handicap)
}

func TestTheControlsAreHandedOverAndComeBack(t *testing.T) {
	g, h := host(t, server.Config{})
	ann, bo := g.joinIdle("Ann"), g.joinIdle("Bo")
	on := func(action protocol.Action, by, to *testbed.Player) {
		by.Control(protocol.Control{Action: action, Member: to.Room().Self})
		g.Run(time.Second)
	}
	on(protocol.HandOver, bo, bo)
	assert.False(t, entryOf(bo, h).InCharge)
	on(protocol.HandOver, h, ann)
	assert.False(t, entryOf(h, bo).InCharge)
	on(protocol.Kick, ann, h)
	requireHealthy(t, h)
	on(protocol.HandOver, h, h)
	on(protocol.Kick, ann, bo)
	requireHealthy(t, bo)

	on(protocol.HandOver, h, ann)
	on(protocol.Ban, ann, bo)
	require.Error(t, bo.Status().Err)
	assert.Equal(t, []string{"Bo"}, ann.Room().Banned)
	ann.SetUp(protocol.SetUp{Rounds: []protocol.Round{{Level: "Yard", Rules: "Instagib", Mode: levels.Teams}}, Fill: 6})
	g.Run(time.Second)
	assert.Equal(t, "Instagib", h.Scene.World.Rules.Name)
	assert.Equal(t, 6, g.cars())
	ann.Close()
	g.Run(time.Second)
	assert.True(t, entryOf(h, h).InCharge)
}

func TestAnOwnersPasswordGivesTheControlsAndGuessingItIsSlow(t *testing.T) {
	const password = "correct horse"
	var log bytes.Buffer
	g := start(t, server.Config{OwnerPassword: password, Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	eve, wrong := g.joinIdle("Eve"), protocol.NewOwnerKey("correct house")
	for range 2 * 60 * 5 {
		eve.Claim(wrong)
		g.Run(time.Second / 5)
	}
	assert.Equal(t, 6, bytes.Count(log.Bytes(), []byte("wrong owner")), "guesses that were looked at in two minutes")
	assert.False(t, entryOf(eve, eve).InCharge)

	owner := g.join(simnet.LAN, client.Config{Seats: seats("Olga"), OwnerKey: protocol.NewOwnerKey(password)})
	g.await("the controls", 2*time.Second, func() bool { return entryOf(owner, eve).InCharge })
	owner.SetUp(protocol.SetUp{Hold: true})
	owner.Control(stop)
	g.Run(time.Second)
	require.True(t, eve.Scene.Paused)
	owner.Close()
	g.Run(5 * time.Second)
	assert.False(t, eve.Scene.Paused, "nobody is left who could let it go on")
	assert.False(t, eve.Room().Lobby.Hold)
	assert.NotContains(t, log.String(), "correct")
}
