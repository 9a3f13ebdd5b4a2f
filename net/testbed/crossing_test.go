package testbed_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
)

// Most faults lie where two features meet. So every mode is played here under each netcode,
// with a late joiner and a change of host, and both hosts' recordings are verified.
func TestEveryModeCrossesEveryFeature(t *testing.T) {
	for mode := range levels.Mode(levels.ModeCount) {
		level := shippedFor(t, mode)
		for _, netcode := range []protocol.Netcode{protocol.Snapshot, protocol.Lockstep} {
			t.Run(fmt.Sprint(mode, " by ", netcode), func(t *testing.T) { cross(t, server.Stage{Level: level, Mode: mode}, netcode) })
		}
	}
}

// shippedFor returns the first shipped level that was made for a mode.
func shippedFor(t *testing.T, mode levels.Mode) *levels.Level {
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	i := slices.IndexFunc(shipped, func(s levels.Summary) bool { return slices.Contains(s.Modes, mode) })
	require.GreaterOrEqual(t, i, 0, "no shipped level is made for %v", mode)
	level, err := levels.Open(shipped[i].ID)
	require.NoError(t, err)
	return level
}

// recording is a host's recorder and its file.
type recording struct {
	*replay.Recorder
	path string
}

func newRecording(t *testing.T) recording {
	path := filepath.Join(t.TempDir(), "match"+replay.Extension)
	recorder, err := replay.NewRecorder(nil, path, nil)
	require.NoError(t, err)
	t.Cleanup(func() { recorder.Close() })
	return recording{recorder, path}
}

// verify requires that the file re-runs to the host's last state, and names some drivers.
func (r recording) verify(t *testing.T, host *server.Server, drivers ...string) {
	t.Helper()
	require.NoError(t, r.Close())
	recorded, err := replay.Open(r.path)
	require.NoError(t, err)
	proof, err := recorded.Verify(t.Context())
	require.NoError(t, err)
	assert.Equal(t, host.Report().StateHash, proof.StateHash)
	assert.Subset(t, recorded.Summary().Drivers, drivers)
}

func cross(t *testing.T, stage server.Stage, netcode protocol.Netcode) {
	first, second := newRecording(t), newRecording(t)
	cfg := server.Config{
		Rotation: []server.Stage{stage}, Netcode: netcode, Bots: 3, Skill: bot.Hard, Seed: 1,
		Recorder: first.Recorder, Bequeath: true, HostTicket: protocol.Ticket{1},
	}
	bed, err := testbed.New(1, cfg)
	require.NoError(t, err)
	as := func(name string) client.Config {
		return client.Config{
			Seats: []protocol.Seat{{Name: name}}, Levels: []*levels.Level{stage.Level},
			Pilot: client.Bots(bot.Hard, 1), Persistence: time.Minute,
		}
	}
	var guests []*testbed.Guest
	join := func(name string, delay time.Duration) *testbed.Guest {
		g, err := bed.JoinAsGuest(simnet.Line{Delay: delay}, bed.Host.Addr(), as(name))
		require.NoError(t, err)
		g.OnFrame, guests = func() {}, append(guests, g)
		require.True(t, bed.RunUntil(5*time.Second, func() bool { return g.Scene.World != nil }), "%s did not get in", name)
		return g
	}

	own := as("Ada")
	own.Ticket = cfg.HostTicket
	_, err = bed.Join(simnet.Line{}, own)
	require.NoError(t, err)
	successor := join("Bo", time.Millisecond)
	successor.Recorder = second.Recorder
	bed.Run(7 * time.Second)
	require.True(t, bed.RunUntil(10*time.Second, func() bool { return bed.Truth.Match.Phase == sim.Playing }), "a goal holds play up only briefly")
	join("Cy", 20*time.Millisecond)
	bed.Run(7 * time.Second)

	last := bed.Truth
	bed.Server.Close()
	bed.Host.Close()
	bed.Players, bed.Vacant = bed.Players[1:], append(bed.Vacant, bed.Host.Addr())
	first.verify(t, bed.Server, "Ada", "Bo", "Cy")
	bed.Run(10 * time.Second)
	require.NotNil(t, successor.Server, "nobody took over")
	second.verify(t, successor.Server, "Bo", "Cy")

	assert.Equal(t, last.Match, successor.First.Match)
	assert.Equal(t, last.Hazards, successor.First.Hazards)
	assert.True(t, last.Ball.Pos.Within(successor.First.Ball.Pos, fixed.One), "the ball rolls on from where it was")
	assert.Equal(t, last.Wave, successor.First.Wave)
	for _, g := range guests {
		car, report := g.Scene.Seats[0], g.Report()
		assert.Equal(t, client.Status{Stage: client.Playing}, g.Status())
		assert.Equal(t, stage.Mode, g.Scene.World.Mode)
		assert.Equal(t, last.Scores[car], successor.First.Scores[car])
		assert.Equal(t, last.Cars[car].Team, successor.Truth.Cars[car].Team)
		assert.InDelta(t, int(successor.Truth.Tick), int(g.Scene.Current.Tick), 15)
		assert.Equal(t, 1, report.HostChanges)
		assert.Greater(t, report.TilesDriven, 10.0)
		assert.Zero(t, report.Desyncs)
	}
}
