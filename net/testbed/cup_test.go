package testbed_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
)

// cupOn returns the configuration of a cup with a round of 20 s in each mode.
func cupOn(t *testing.T, level *levels.Level, modes ...levels.Mode) server.Config {
	c := &server.Cup{Name: "Friday"}
	for _, mode := range modes {
		named := protocol.Round{Level: level.Name, Mode: mode, Limits: rules.Limits{TimeLimit: 20 * rules.TickRate}}
		c.Rounds = append(c.Rounds, server.Round{Round: named, Opened: level, RulesText: string(rulesWith(t, "results = 4").Source())})
	}
	return server.Config{Cup: c, Rotation: []server.Stage{{Level: level}}, Bequeath: true}
}

// guest joins from the profile that a letter stands for, with a bot at the wheel.
func (g *game) guest(profile byte, names ...string) *testbed.Guest {
	g.t.Helper()
	cfg := client.Config{Seats: seats(names...), Levels: g.levels, Pilot: client.Bots(bot.Hard, int32(profile)), Persistence: time.Minute}
	cfg.Transport.Identity[1] = profile
	p, err := g.JoinAsGuest(simnet.LAN, g.Host.Addr(), cfg)
	require.NoError(g.t, err)
	p.OnFrame = func() {}
	g.await("joining", 10*time.Second, func() bool { return p.Scene.World != nil })
	return p
}

// killHost stops the first machine, and its player, without a goodbye.
func (g *game) killHost() {
	g.Host.Close()
	g.Players, g.Vacant = g.Players[1:], append(g.Vacant, g.Host.Addr())
}

func (g *game) awaitRound(seenBy *testbed.Player, played int) {
	g.t.Helper()
	g.await(fmt.Sprint("round ", played), 90*time.Second, func() bool { return seenBy.Room().Cup.Played == played })
}

func pointsOf(p *testbed.Player) map[string][]int {
	points := map[string][]int{}
	for _, line := range p.Room().Cup.Standings {
		points[line.Name] = line.Points
	}
	return points
}

// due returns what a car has earned by a deathmatch that has ended.
func due(end *sim.State, car sim.CarID) int {
	own, ahead := end.Scores[car], 0
	for id, other := range end.Scores {
		if end.Cars[id].Life != sim.Absent && (other.Points > own.Points || other.Points == own.Points && other.Deaths < own.Deaths) {
			ahead++
		}
	}
	return []int{25, 20, 16, 13, 11}[ahead]
}

func TestPointsFollowAPersonThroughALateArrivalAnAbsenceARenameAndAChangeOfHost(t *testing.T) {
	for _, netcode := range []protocol.Netcode{protocol.Snapshot, protocol.Lockstep} {
		cfg := cupOn(t, yard(t, 24), levels.Deathmatch, levels.Deathmatch, levels.Deathmatch)
		cfg.Netcode = netcode
		g, h := host(t, cfg)
		ann, bo := g.guest('a', "Ann"), g.guest('b', "Bo")
		want := map[string][]int{}
		score := func(played int, truth *sim.State, present map[string]*testbed.Player) {
			g.awaitRound(ann.Player, played)
			for _, name := range []string{"Host", "Annie", "Robert", "Cy"} {
				if want[name] = append(want[name], scene.Missed); present[name] != nil {
					want[name][played-1] = due(truth, present[name].Scene.Seats[0])
				}
			}
		}
		score(1, &g.Truth, map[string]*testbed.Player{"Host": h, "Annie": ann.Player, "Robert": bo.Player})

		bo.Close()
		g.Run(12 * time.Second)
		cy := g.guest('c', "Cy")
		ann.Sit(seats("Annie")...)
		score(2, &g.Truth, map[string]*testbed.Player{"Host": h, "Annie": ann.Player, "Cy": cy.Player})

		// Somebody who only has Bo's name would not have had Bo's points, and Bo has them under another.
		robert := g.guest('b', "Robert")
		g.Run(12 * time.Second)
		g.killHost()
		g.await("a new host", 10*time.Second, func() bool { return ann.Server != nil })
		score(3, &ann.Truth, map[string]*testbed.Player{"Annie": ann.Player, "Cy": cy.Player, "Robert": robert.Player})

		g.Run(time.Second)
		for _, p := range []*testbed.Guest{ann, cy, robert} {
			assert.Equal(t, want, pointsOf(p.Player), netcode)
			assert.Equal(t, ann.Server.Report().Cup, p.Report().Cup)
			assert.True(t, p.Scene.Cup.Over())
			requireHealthy(t, p.Player)
		}
	}
}

func TestARoundIsScoredOnceWheneverTheHostGoes(t *testing.T) {
	for _, afterEnd := range []time.Duration{-time.Second, 0, 100 * time.Millisecond, 2 * time.Second, 5 * time.Second} {
		g, _ := host(t, cupOn(t, yard(t, 24), levels.Race, levels.Race))
		ann, bo := g.guest('a', "Ann"), g.guest('b', "Bo")
		g.await("the end", time.Minute, func() bool { return g.phase() == sim.Results || afterEnd < 0 && g.Truth.Match.Until-g.Truth.Tick == 60 })
		g.Run(max(0, afterEnd))
		g.killHost()
		g.await("the second round", 30*time.Second, func() bool {
			return ann.Room().Cup.Played == 1 && ann.Truth.Match.Phase == sim.Playing && ann.Truth.Tick < 600
		})
		g.awaitRound(bo.Player, 2)
		for _, name := range []string{"Ann", "Bo"} {
			assert.Len(t, pointsOf(bo.Player)[name], 2)
			assert.NotContains(t, pointsOf(bo.Player)[name], scene.Missed, afterEnd)
		}
	}
}

func TestANameAloneEarnsNobodyAnothersPoints(t *testing.T) {
	g, h := host(t, cupOn(t, yard(t, 24), levels.Race, levels.Race))
	ann := g.guest('a', "Ann")
	g.awaitRound(h, 1)
	ann.Close()
	g.Run(time.Second)
	g.guest('x', "Ann")
	g.awaitRound(h, 2)
	var lines [][]int
	for _, line := range h.Room().Cup.Standings {
		if line.Name != "Host" {
			lines = append(lines, line.Points)
		}
	}
	assert.ElementsMatch(t, [][]int{{25, scene.Missed}, {scene.Missed, 25}}, lines)
}

func TestASideSharesItsResultAndACouchDoesNotShareItsPoints(t *testing.T) {
	g, h := host(t, cupOn(t, yard(t, 24), levels.Teams, levels.Race))
	couch := g.guest('a', "Ann", "Bo", "Cy")
	g.awaitRound(h, 1)
	require.NotEqual(t, levels.NoTeam, g.Truth.Match.WinningTeam)
	first := pointsOf(h)
	for seat, name := range []string{"Ann", "Bo", "Cy"} {
		won := g.Truth.Cars[couch.Scene.Seats[seat]].Team == g.Truth.Match.WinningTeam
		assert.Equal(t, []int{8 + 12*oneIf(won)}, first[name])
	}
	couch.Close()
	g.guest('a', "Cy", "Ann")
	g.awaitRound(h, 2)
	for name, points := range pointsOf(h) {
		assert.Equal(t, first[name][0], points[0], name)
		assert.Equal(t, name == "Bo", points[1] == scene.Missed, name)
	}
}

func TestACupThatWasCutOffGoesOnUnderAnotherServer(t *testing.T) {
	var kept *server.Cup
	cfg := cupOn(t, yard(t, 24), levels.Race, levels.Deathmatch)
	cfg.OnCup = func(c *server.Cup) { kept = c }
	g := start(t, cfg)
	ann := g.guest('a', "Ann")
	g.awaitRound(ann.Player, 1)

	cfg.Cup, cfg.OneCup = kept, true
	g = start(t, cfg)
	g.guest('b', "Bo").Close()
	ann = g.guest('a', "Ann")
	assert.Equal(t, levels.Deathmatch, ann.Scene.World.Mode)
	g.await("the end", time.Minute, func() bool { return ann.Status().Err != nil })
	require.ErrorIs(t, ann.Status().Err, client.ErrFinished)
	assert.Equal(t, &protocol.CupReport{Name: "Friday", RoundsPlayed: 2, Standings: []protocol.StandingReport{{Name: "Ann", Points: 50}}}, g.Server.Report().Cup)
}

func TestSkippingARoundGivesNoPointsAndRestartingOneCountsItOnce(t *testing.T) {
	cfg := cupOn(t, yard(t, 24), levels.Deathmatch, levels.Race, levels.Teams)
	cfg.Attended = true
	g, h := host(t, cfg)
	skip := protocol.Control{Action: protocol.Skip}
	h.Control(skip)
	h.Control(skip) // a double click
	g.Run(10 * time.Second)
	require.Equal(t, levels.Race, h.Scene.World.Mode)

	h.Control(protocol.Control{Action: protocol.Restart})
	g.Run(time.Second)
	assert.Less(t, g.Truth.Tick, sim.Tick(rules.TickRate))
	g.awaitRound(h, 2)
	h.Control(protocol.Control{Action: protocol.Restart})
	g.await("the third round", 10*time.Second, func() bool { return h.Scene.World.Mode == levels.Teams })

	h.Control(skip)
	g.Run(5 * time.Minute)
	assert.Equal(t, map[string][]int{"Host": {scene.Missed, 25, scene.Missed}}, pointsOf(h), "the podium waits for the host")
	h.Control(protocol.Control{Action: protocol.Proceed})
	g.Run(time.Second)
	assert.True(t, h.Room().Lobby.Open)
	assert.Empty(t, pointsOf(h))
}

func TestACupIsRefusedForALevelThatIsMissingOrUnsuited(t *testing.T) {
	g := start(t, server.Config{})
	for says, round := range map[string]protocol.Round{"does not have the level Nowhere": {Level: "Nowhere"}, "race": {Level: "Crossfire", Mode: levels.Race}} {
		err := g.Server.PlayCup(&server.Cup{Name: "Bad", Rounds: []server.Round{{Round: protocol.Round{Level: "Yard"}}, {Round: round}}})
		require.ErrorContains(t, err, "round 2")
		require.ErrorContains(t, err, says)
		require.Nil(t, g.Server.Cup())
	}
}

func TestEverybodyIsSentTheSameAwardsAndTheLastKill(t *testing.T) {
	g, h := host(t, server.Config{Bots: 5, TimeLimit: new(90 * time.Second), Rotation: []server.Stage{{Level: yard(t, 24)}}})
	far := g.joinBot(simnet.Broadband, "Ann")
	var last sim.Event
	var rammed [sim.MaxCars]int32
	g.OnStep = func(_ *sim.Frame, events []sim.Event) {
		for _, e := range events {
			if e.Kind == sim.Destroyed {
				last = e
			} else if e.Kind == sim.Hit && (e.Cause == sim.ByRam || e.Cause == sim.BySlam) && e.By != sim.NoCar {
				rammed[e.By] += e.Amount
			}
		}
	}
	g.await("the recap", 4*time.Minute, func() bool { return far.Scene.Recap != nil })
	recap := far.Scene.Recap
	assert.Equal(t, h.Scene.Recap.Awards, recap.Awards)
	i := slices.IndexFunc(recap.Awards, func(a scene.Award) bool { return a.Kind == scene.BestRammer })
	require.GreaterOrEqual(t, i, 0)
	assert.Equal(t, slices.Max(rammed[:]), recap.Awards[i].Value)
	assert.Equal(t, slices.Max(rammed[:]), rammed[recap.Awards[i].Car])

	var events []sim.Event
	state := recap.Clip.Start
	for _, frame := range recap.Clip.Frames {
		events = far.Scene.World.Step(&state, &frame, events)
	}
	assert.Contains(t, events, last)
	assert.Equal(t, last.Car, recap.Clip.Event.Car)
}
