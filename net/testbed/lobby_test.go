package testbed_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

var hostTicket = protocol.Ticket{1}

// host starts a server with a player at it, called Host.
func host(t *testing.T, cfg server.Config) (*game, *testbed.Player) {
	t.Helper()
	long(t)
	cfg.HostTicket = hostTicket
	g := start(t, cfg)
	return g, g.join(simnet.Line{}, client.Config{Seats: seats("Host"), Ticket: hostTicket})
}

// joinIdle is a player who touches nothing.
func (g *game) joinIdle(name string) *testbed.Player {
	g.t.Helper()
	return g.join(steady, client.Config{Seats: seats(name)})
}

func (g *game) refusal(cfg client.Config) error {
	g.t.Helper()
	p := g.dial(steady, cfg)
	g.await("the refusal", 5*time.Second, func() bool { return p.Status().Err != nil })
	return p.Status().Err
}

func (g *game) phase() sim.Phase { return g.Truth.Match.Phase }

func entryOf(p, seenBy *testbed.Player) protocol.Member {
	room := seenBy.Room()
	return room.Member(p.Room().Self)
}

func chatOf(p *testbed.Player) (lines []string) {
	for _, line := range p.Room().Chat {
		lines = append(lines, strings.TrimPrefix(line.Name+": "+line.Text, ": "))
	}
	return lines
}

func TestSixFriendsWhoPressNothingPlayWithinAMinute(t *testing.T) {
	g, h := host(t, server.Config{Lobby: true, Rules: rules.Standard()})
	g.Run(2 * time.Minute)
	require.Equal(t, sim.WarmUp, g.phase(), "a host alone waits")
	require.Zero(t, h.Room().Lobby.StartsIn)

	first := g.Network.Now()
	for i := range 5 {
		g.joinIdle(fmt.Sprint("Friend ", i))
		g.Run(7 * time.Second)
	}
	require.Equal(t, sim.WarmUp, g.phase())
	room := h.Room()
	assert.Len(t, room.Members, 6)
	g.await("the countdown", time.Minute, func() bool { return g.phase() == sim.Countdown })
	assert.InDelta(t, room.StartsAt.Seconds(), g.Network.Now().Seconds(), 0.2, "the clock that was shown")
	g.await("play", time.Minute, func() bool { return g.phase() == sim.Playing })
	assert.Less(t, g.Network.Now()-first, 50*time.Second)
	assert.False(t, h.Room().Lobby.Open)
	assert.Equal(t, 6, g.cars())
}

func TestALobbyStartsEarlyOnceEveryGuestIsReady(t *testing.T) {
	g, h := host(t, server.Config{Lobby: true})
	ada, headless := g.joinIdle("Ada"), g.joinBot(steady, "Bo")
	g.join(steady, client.Config{Name: "Onlooker"})
	g.Run(15 * time.Second)
	require.Equal(t, sim.WarmUp, g.phase())
	assert.True(t, entryOf(headless, h).Ready)
	assert.False(t, entryOf(ada, h).Ready)
	assert.True(t, entryOf(h, ada).Host)

	ada.Mark(true)
	g.await("the start", time.Second, func() bool { return g.phase() != sim.WarmUp })

	g.Server.OpenLobby()
	g.Run(15 * time.Second)
	assert.Equal(t, sim.WarmUp, g.phase())
	assert.True(t, ada.Room().Lobby.Open)
	assert.False(t, entryOf(ada, h).Ready, "the marks are cleared")
	assert.True(t, entryOf(headless, h).Ready)
}

func TestTheHostsChoicesReachEverybody(t *testing.T) {
	g, _ := host(t, server.Config{Lobby: true, Bots: 5})
	other := yard(t, 50)
	g.levels = append(g.levels, other)
	ada := g.joinBot(steady, "Ada")
	choices, before := g.Server.Choices(), ada.Scene.World
	choices.Bots, choices.Skill, choices.Hold = 2, bot.Hard, true
	require.NoError(t, g.Server.Choose(g.Server.Stage(), g.Server.Rules(), choices))
	g.Run(time.Minute)
	assert.Same(t, before, ada.Scene.World, "other bots need no new match")
	assert.Equal(t, 4, g.cars())
	assert.Equal(t, protocol.Lobby{Open: true, Bots: 2, MaxCars: 16, Skill: bot.Hard, Hold: true, Waits: true}, ada.Room().Lobby)

	choices.ScoreLimit = new(-1)
	stage := server.Stage{Level: other, Mode: levels.Teams}
	require.ErrorContains(t, g.Server.Choose(stage, g.Server.Rules(), choices), "score limit")
	choices.ScoreLimit = new(7)
	require.NoError(t, g.Server.Choose(stage, rulesWith(t, "respawn = 1"), choices))
	g.Run(time.Second)
	assert.Same(t, other, ada.Scene.Level)
	assert.Equal(t, levels.Teams, ada.Scene.World.Mode)
	assert.Equal(t, 7, ada.Scene.World.ScoreLimit)
	assert.EqualValues(t, 60, ada.Scene.World.Rules.Match.Respawn)
	require.Equal(t, sim.WarmUp, g.phase())

	g.Server.Start()
	g.Run(time.Second)
	assert.Equal(t, sim.Playing, g.phase())
	requireHealthy(t, ada)
}

func TestFriendsPickCarsAndOneSideAndTheBotsTakeTheOther(t *testing.T) {
	g, h := host(t, server.Config{Lobby: true, Bots: 3, Rotation: []server.Stage{{Level: yard(t, 40), Mode: levels.Teams}}})
	friends := []*testbed.Player{h, g.joinIdle("Ada"), g.joinIdle("Bo")}
	for i, p := range friends {
		p.Sit(protocol.Seat{Name: fmt.Sprint("Renamed ", i), Model: rules.Truck, Team: levels.Blue})
	}
	g.Run(time.Second)
	for i, p := range friends {
		car := g.Truth.Cars[p.Scene.Seats[0]]
		assert.Equal(t, levels.Blue, car.Team)
		assert.Equal(t, rules.Truck, car.Model)
		assert.Equal(t, fmt.Sprint("Renamed ", i), entryOf(p, h).Name)
	}
	for id := range 3 {
		assert.Equal(t, levels.Orange, g.Truth.Cars[id].Team)
	}
}

func TestASpectatorTakesASeatThatAPlayerGivesUp(t *testing.T) {
	g := start(t, server.Config{MaxCars: 2, Bots: 2})
	ada, bo, cy := g.joinIdle("Ada"), g.joinIdle("Bo"), g.join(simnet.Worst, client.Config{Name: "Cy"})
	cy.Sit(seats("Cy")...)
	g.Run(3 * time.Second)
	assert.Contains(t, chatOf(cy), "There is no free seat")
	assert.Empty(t, cy.Scene.Seats)

	bo.Sit()
	g.Run(time.Second)
	assert.Empty(t, bo.Scene.Seats)
	assert.Equal(t, protocol.Member{ID: bo.Room().Self, Name: "Bo"}, entryOf(bo, ada))
	assert.Equal(t, 1, g.Server.Summary().Bots)

	cy.Sit(seats("Cy")...)
	cy.Drive(0, sim.Input{Steer: 3})
	g.Run(5 * time.Second)
	require.Len(t, cy.Scene.Seats, 1)
	assert.EqualValues(t, 3, g.Truth.Cars[cy.Scene.Seats[0]].Input.Steer)
	assert.Equal(t, 2, g.cars())
	assert.Zero(t, g.Server.Report().RefusedInputs)
	requireHealthy(t, ada, bo, cy)
}

func TestChatIsCleanedAndPaced(t *testing.T) {
	g := start(t, server.Config{})
	ada, bo := g.joinIdle("Ada"), g.joinIdle("Bo")
	ada.Say("\x1b[2Jhi\n" + strings.Repeat("é", 300))
	ada.Say(" \t")
	for i := range 50 {
		ada.Say(fmt.Sprint(i))
	}
	g.Run(3 * time.Second)
	ada.Say("again")
	g.Server.Say("Closing soon")
	g.Run(time.Second)
	assert.Equal(t, []string{"Ada: [2Jhi" + strings.Repeat("é", 195), "Ada: 0", "Ada: 1", "Ada: 2", "Closing soon", "Ada: again"}, chatOf(bo))
	assert.Contains(t, chatOf(ada), "Not sent: wait a moment before you say more")
	assert.Less(t, len(chatOf(ada)), 12)
}

func TestACrowdThatNeverStopsAskingCostsAThinLineLittle(t *testing.T) {
	long(t)
	g := start(t, server.Config{})
	thin := g.join(simnet.Modem, client.Config{Seats: seats("Ada"), Transport: transport.Config{Rate: 7000}})
	var crowd []*testbed.Player
	for i := range 8 {
		crowd = append(crowd, g.joinIdle(fmt.Sprint("Pest ", i)))
	}
	before := thin.Report().Snapshots
	for round := range 100 {
		for _, p := range crowd {
			p.Say(strings.Repeat("車", 200))
			p.Mark(round%2 == 0)
			p.Sit(protocol.Seat{Name: strings.Repeat("車", 24), Colour: uint8(round)})
		}
		g.Run(100 * time.Millisecond)
	}
	requireHealthy(t, thin)
	assert.Greater(t, thin.Report().Snapshots-before, 200, "of 300")
}

func TestTheVoteForTheNextLevel(t *testing.T) {
	long(t)
	var rotation []server.Stage
	for i, name := range []string{"First", "Second", "Third"} {
		rotation = append(rotation, server.Stage{Level: yard(t, 40+i)})
		rotation[i].Level.Name = name
	}
	g := start(t, server.Config{Rotation: rotation, Rules: rulesWith(t, "results = 5"), TimeLimit: new(time.Second), OfferShipped: true})
	ada, bo, cy := g.joinIdle("Ada"), g.joinIdle("Bo"), g.joinIdle("Cy")
	// play returns the level that follows when those three vote, and how long the results lasted.
	play := func(votes ...int) (string, time.Duration) {
		g.await("the ballot", 10*time.Second, func() bool { return ada.Room().Ballot != nil && bo.Room().Ballot != nil && cy.Room().Ballot != nil })
		began, world := g.Network.Now(), ada.Scene.World
		for i, option := range votes {
			[]*testbed.Player{ada, bo, cy}[i].Vote(option)
		}
		g.await("the next match", 10*time.Second, func() bool { return ada.Scene.World != world })
		return ada.Scene.Level.Name, g.Network.Now() - began
	}

	next, took := play(2)
	assert.Equal(t, "Third", next, "one vote leads")
	assert.Greater(t, took, 3*time.Second, "but is no majority")
	next, _ = play()
	assert.Equal(t, "First", next, "the rotation goes on from there")
	next, _ = play(0, 1)
	assert.Equal(t, "Second", next, "a rematch loses a tie")
	next, took = play(3, 0, 3)
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	assert.True(t, slices.ContainsFunc(shipped, func(l levels.Summary) bool { return l.Name == next }), next)
	assert.Less(t, took, time.Second)
}

func TestAVoteToKick(t *testing.T) {
	g, h := host(t, server.Config{Rules: rulesWith(t, "results = 1\nsudden_death = 0"), TimeLimit: new(40 * time.Second)})
	pestConfig := client.Config{Seats: seats("Pest"), Transport: transport.Config{Identity: transport.PrivateKey{9}}}
	pest := g.join(steady, pestConfig)
	vote := func(p, on *testbed.Player, yes bool) {
		p.VoteToKick(on.Room().Self, yes)
		g.Run(time.Second)
	}
	vote(h, pest, true)
	assert.Contains(t, chatOf(h), "There are too few players for a vote")
	ada, bo := g.joinIdle("Ada"), g.joinIdle("Bo")
	vote(pest, h, true)
	assert.Contains(t, chatOf(pest), "The host cannot be voted out")

	vote(pest, ada, true)
	vote(pest, ada, true)
	assert.Equal(t, 1, bo.Room().Poll.Yes)
	assert.Equal(t, 2, bo.Room().Poll.Needed)
	assert.True(t, pest.Room().Answered)
	g.Run(20 * time.Second)
	assert.Contains(t, chatOf(bo), "Ada stays")
	vote(pest, bo, true)
	assert.Contains(t, chatOf(pest), "You can start one vote a minute")

	vote(ada, pest, true)
	vote(h, pest, false)
	require.NoError(t, pest.Status().Err)
	vote(bo, pest, true)
	require.ErrorIs(t, pest.Status().Err, transport.Kicked)
	assert.Equal(t, protocol.Nobody, bo.Room().Poll.Target)
	assert.ErrorContains(t, g.refusal(pestConfig), "come back for the next match")
	g.Run(20 * time.Second)
	g.join(steady, pestConfig)
}

func TestEachRefusalSaysWhy(t *testing.T) {
	g := start(t, server.Config{MaxCars: 2, HostTicket: hostTicket, Transport: transport.Config{Password: "sesame"}})
	as := func(name, password string) client.Config {
		return client.Config{Seats: seats(name), Transport: transport.Config{Password: password, Identity: transport.PrivateKey{name[0]}}}
	}
	own := as("Host", "sesame")
	own.Ticket = hostTicket
	h, ada := g.join(steady, own), g.join(steady, as("Ada", "sesame"))
	assert.EqualError(t, g.refusal(as("Bo", "")), "wrong password: this server needs one")
	assert.EqualError(t, g.refusal(as("Bo", "barley")), "wrong password")
	assert.EqualError(t, g.refusal(as("Bo", "sesame")), "the server is full: 2 of its 2 seats are taken")
	require.Error(t, g.Server.Kick(h.Room().Self))

	require.NoError(t, g.Server.Kick(ada.Room().Self))
	g.Run(time.Second)
	assert.EqualError(t, ada.Status().Err, "you were kicked from the match")
	ada = g.join(steady, as("Ada", "sesame"))
	id, err := g.Server.Find("ADA")
	require.NoError(t, err)
	require.NoError(t, g.Server.Ban(id))
	g.Run(time.Second)
	assert.EqualError(t, ada.Status().Err, "you are banned from this server")
	assert.EqualError(t, g.refusal(as("Another name", "sesame")), "you are banned from this server")
	assert.Len(t, h.Room().Members, 1)
	require.NoError(t, g.Server.Unban("ada"))
	g.join(steady, as("Ada", "sesame"))
}
