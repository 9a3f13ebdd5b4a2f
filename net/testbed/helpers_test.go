package testbed_test

import (
	"testing"
	"time"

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
)

// steady is 50 ms each way, with no other fault.
var steady = simnet.Line{Delay: 50 * time.Millisecond}

type game struct {
	*testbed.Bed
	t      *testing.T
	levels []*levels.Level
}

func yard(t testing.TB, side int) *levels.Level {
	t.Helper()
	level, err := testbed.Yard(side, side)
	require.NoError(t, err)
	return level
}

// start runs a server. By default it plays an endless deathmatch in a yard, with no countdown.
func start(t *testing.T, cfg server.Config) *game {
	t.Helper()
	if cfg.Rotation == nil {
		cfg.Rotation = []server.Stage{{Level: yard(t, 40)}}
	}
	if cfg.Rules == nil {
		cfg.Rules = rulesWith(t, "")
	}
	if cfg.ScoreLimit == nil {
		cfg.ScoreLimit = new(0)
	}
	cfg.Skill = bot.Normal
	bed, err := testbed.New(1, cfg)
	require.NoError(t, err)
	g := &game{Bed: bed, t: t}
	for _, stage := range cfg.Rotation {
		g.levels = append(g.levels, stage.Level)
	}
	return g
}

func rulesWith(t *testing.T, overrides string) *rules.Rules {
	t.Helper()
	figures, err := rules.Parse("test", []byte("version = 1\n[match]\ncountdown = 0\n"+overrides))
	require.NoError(t, err)
	return figures
}

func seats(names ...string) (all []protocol.Seat) {
	for _, name := range names {
		all = append(all, protocol.Seat{Name: name, Model: rules.Muscle})
	}
	return all
}

// dial starts a client that has the server's levels.
func (g *game) dial(line simnet.Line, cfg client.Config) *testbed.Player {
	g.t.Helper()
	cfg.Levels = g.levels
	p, err := g.Join(line, cfg)
	require.NoError(g.t, err)
	p.OnFrame = func() {}
	return p
}

// join is dial that waits until the client is playing.
func (g *game) join(line simnet.Line, cfg client.Config) *testbed.Player {
	g.t.Helper()
	p := g.dial(line, cfg)
	g.await("joining", 10*time.Second, func() bool { return p.Scene.World != nil })
	return p
}

func (g *game) joinBot(line simnet.Line, names ...string) *testbed.Player {
	g.t.Helper()
	return g.join(line, client.Config{Seats: seats(names...), Pilot: client.Bots(bot.Normal, 1)})
}

func (g *game) await(what string, limit time.Duration, done func() bool) {
	g.t.Helper()
	require.True(g.t, g.RunUntil(limit, done), "%s took over %v", what, limit)
}

func (g *game) cars() (n int) {
	for _, car := range g.Truth.Cars {
		if car.Life != sim.Absent {
			n++
		}
	}
	return n
}

func ownCar(p *testbed.Player) *sim.Car { return &p.Scene.Current.Cars[p.Scene.Seats[0]] }

func requireHealthy(t *testing.T, players ...*testbed.Player) {
	t.Helper()
	for _, p := range players {
		require.NoError(t, p.Status().Err)
		require.Zero(t, p.Report().Desyncs)
	}
}

// long leaves a test out of the race detector's short run. It has one goroutine, and would take many times as long there.
func long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("takes long")
	}
}
