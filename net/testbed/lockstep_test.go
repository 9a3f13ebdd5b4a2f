package testbed_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

// rough is the worst line that lockstep is to carry.
var rough = simnet.Line{Delay: 150 * time.Millisecond, Jitter: 0.1, Loss: 0.05}

func startLockstep(t *testing.T, cfg server.Config) *game {
	t.Helper()
	long(t)
	cfg.Netcode = protocol.Lockstep
	return start(t, cfg)
}

// joinOnBudget joins with a bot at the wheel and so many bytes a second.
func (g *game) joinOnBudget(line simnet.Line, rate int, names ...string) *testbed.Player {
	g.t.Helper()
	return g.join(line, client.Config{Seats: seats(names...), Pilot: client.Bots(bot.Normal, 1), Transport: transport.Config{Rate: rate}})
}

// requireTheSameMatch waits for a player to show the server's present tick, and compares the two whole states.
func (g *game) requireTheSameMatch(p *testbed.Player) {
	g.t.Helper()
	g.await("catching up", 5*time.Second, func() bool { return g.Truth.Tick-p.Scene.Current.Tick < 20 && p.Scene.Current.Tick <= g.Truth.Tick })
	g.Run(time.Second)
	truth := g.Truth
	g.await("the tick", time.Second, func() bool { return p.Scene.Current.Tick >= truth.Tick })
	require.True(g.t, p.Scene.Current == truth, "tick %d differs from the server's %d", p.Scene.Current.Tick, truth.Tick)
}

func TestEveryModePlaysWithLockstep(t *testing.T) {
	proof := [levels.ModeCount]sim.EventKind{sim.Destroyed, sim.Destroyed, sim.FlagCaptured, sim.Destroyed, sim.LapDone, sim.Scored, sim.WaveCleared, sim.LapDone}
	for mode := range levels.Mode(levels.ModeCount) {
		t.Run(mode.String(), func(t *testing.T) {
			g := startLockstep(t, server.Config{Rotation: []server.Stage{{Level: yard(t, 40), Mode: mode}}, Bots: 2})
			p := g.joinBot(simnet.LAN, "Ada", "Bo")
			var shown, played []sim.Event
			from := g.Truth.Tick
			scoring := func(all []sim.Event, events []sim.Event) []sim.Event {
				return append(all, slices.DeleteFunc(slices.Clone(events), func(e sim.Event) bool { return e.Kind != proof[mode] || e.Tick <= from })...)
			}
			p.OnFrame = func() { shown = scoring(shown, p.Scene.Events) }
			g.OnStep = func(_ *sim.Frame, events []sim.Event) { played = scoring(played, events) }
			g.await("scoring", 5*time.Minute, func() bool { return len(shown) >= 2 && p.Report().TilesDriven > 30 })
			assert.Equal(t, played[:len(shown)], shown, "each event is shown once")
			g.requireTheSameMatch(p)
			requireHealthy(t, p)
		})
	}
}

func TestAKeyShowsWithinTwoTicksOnALAN(t *testing.T) {
	g := startLockstep(t, server.Config{})
	p := g.join(simnet.LAN, client.Config{Seats: seats("Ada")})
	g.Run(5 * time.Second)
	for press := range 100 {
		g.Run(37 * time.Millisecond)
		in, pressed := sim.Input{Steer: int8(press%7 + 1)}, p.Scene.Current.Tick
		p.Drive(0, in)
		g.await("the key", 5*time.Second, func() bool { return ownCar(p).Input == in })
		// The tick after the press reads the key.
		assert.LessOrEqual(t, p.Scene.Current.Tick-(pressed+1), sim.Tick(2))
	}
	assert.Zero(t, p.Scene.Line.Stalls)
}

func TestTheBufferFollowsTheLineWithoutAJump(t *testing.T) {
	g := startLockstep(t, server.Config{Bots: 15, TimeLimit: new(time.Duration)})
	p := g.joinOnBudget(simnet.LAN, 8000, "Ada")
	g.Run(5 * time.Second)
	require.LessOrEqual(t, p.Scene.Line.InputDelay, sim.Tick(2))

	last, began := p.Scene.Line, g.Truth.Tick
	shown := p.Scene.Current.Tick
	p.OnFrame = func() {
		require.LessOrEqual(t, p.Scene.Current.Tick-shown, sim.Tick(1), "the picture jumped")
		require.InDelta(t, int(last.InputDelay), int(p.Scene.Line.InputDelay), 2, "the delay jumped")
		last, shown = p.Scene.Line, p.Scene.Current.Tick
	}
	for step := 1; step <= 30; step++ {
		p.Host.SetLine(simnet.Line{Delay: rough.Delay * time.Duration(step) / 30, Jitter: rough.Jitter, Loss: rough.Loss * float64(step) / 30})
		g.Run(time.Second)
	}
	g.Run(30 * time.Second)
	assert.Less(t, last.Stalls, (g.Truth.Tick-began)/100)
	assert.InDelta(t, 23, int(last.InputDelay), 4)
	assert.LessOrEqual(t, p.Host.Down().WorstSecond, 8000)

	p.OnFrame = func() {}
	p.Host.SetLine(simnet.LAN)
	g.await("the way back", 30*time.Second, func() bool { return p.Scene.Line.InputDelay <= 2 })
	g.requireTheSameMatch(p)
	requireHealthy(t, p)
}

func TestASilentPlayerFreezesNobodyAndComesBack(t *testing.T) {
	g := startLockstep(t, server.Config{Bots: 3})
	ada := g.joinBot(simnet.LAN, "Ada")
	bo := g.join(simnet.LAN, client.Config{Seats: seats("Bo"), Pilot: client.Bots(bot.Normal, 1), Persistence: time.Minute})
	g.Run(3 * time.Second)

	bo.Host.Outage(3 * time.Second)
	g.Run(4 * time.Second)
	require.Equal(t, 5, g.cars(), "a short silence is forgiven")
	g.requireTheSameMatch(bo)
	g.await("the usual delay", 20*time.Second, func() bool { return bo.Scene.Line.InputDelay <= 2 })

	bo.Host.Outage(12 * time.Second)
	g.await("the drop", 9*time.Second, func() bool { return g.cars() == 4 })
	g.await("the return", 15*time.Second, func() bool { return g.cars() == 5 })
	g.requireTheSameMatch(bo)
	assert.Zero(t, ada.Scene.Line.Stalls)
	requireHealthy(t, ada, bo)
}

func TestAPlayerWhoCannotKeepUpIsToldWhy(t *testing.T) {
	g := startLockstep(t, server.Config{Bots: 40, MaxCars: 64})
	ada, slow := g.joinOnBudget(simnet.LAN, 8000, "Ada"), g.joinOnBudget(simnet.LAN, transport.MinRate, "Bo")
	stalls := ada.Scene.Line.Stalls
	g.await("the drop", 30*time.Second, func() bool { return slow.Status().Err != nil })
	assert.ErrorContains(t, slow.Status().Err, "cannot keep up with lockstep")
	assert.Equal(t, stalls, ada.Scene.Line.Stalls)
	requireHealthy(t, ada)
}

func TestLateComersAndSpectatorsStartFromACheckpoint(t *testing.T) {
	g := startLockstep(t, server.Config{Bots: 8, RunEmpty: true})
	g.Run(20 * time.Second)
	late, watcher := g.joinOnBudget(rough, 8000, "Ada"), g.join(simnet.Broadband, client.Config{Name: "Bo"})
	g.Run(15 * time.Second)
	g.requireTheSameMatch(late)
	g.requireTheSameMatch(watcher)
	assert.Greater(t, late.Report().TilesDriven, 10.0)

	watcher.Sit(seats("Bo")...)
	g.await("the seat", 5*time.Second, func() bool { return len(watcher.Scene.Seats) == 1 && ownCar(watcher).Alive() })
	g.requireTheSameMatch(watcher)
	requireHealthy(t, late, watcher)
}

func TestAMismatchIsNamedWrittenOutAndRepaired(t *testing.T) {
	for part, line := range map[snapshot.Part]string{
		snapshot.PartSeed: `seed\[0\]\.value`, snapshot.PartCars: `car\[0\]\.model`, snapshot.PartShots: `shot\[383\]\.born`,
		snapshot.PartPickups: `pickup\[\d+\]\.taken_by`, snapshot.PartScores: `score\[0\]\.kills`,
	} {
		t.Run(part.String(), func(t *testing.T) {
			var log bytes.Buffer
			g := startLockstep(t, server.Config{Bots: 3, Log: slog.New(slog.NewTextHandler(&log, nil))})
			folder := t.TempDir()
			ada, bo := g.join(rough, client.Config{Seats: seats("Ada"), Desyncs: folder}), g.joinBot(simnet.LAN, "Bo")
			g.Run(time.Second)

			planted := ada.Scene.Current.Tick
			ada.PlantDesync(part)
			g.Run(2 * time.Second)
			g.requireTheSameMatch(ada)
			assert.Equal(t, 1, ada.Report().Desyncs)
			assert.Equal(t, 1, g.Server.Report().Desyncs)
			requireHealthy(t, bo)

			var tick sim.Tick
			logged := regexp.MustCompile(`msg=desync name=Ada tick=(\d+) part="?` + part.String()).FindStringSubmatch(log.String())
			require.NotNil(t, logged, log.String())
			_, err := fmt.Sscan(logged[1], &tick)
			require.NoError(t, err)
			assert.InDelta(t, int(planted+3), int(tick), 2, "every part has its turn within five ticks")

			var sides [2][]string
			for i, side := range []string{"host", "player"} {
				paths, _ := filepath.Glob(filepath.Join(folder, fmt.Sprintf("*-tick-%d.%s.txt", tick, side)))
				require.Len(t, paths, 1)
				text, err := os.ReadFile(paths[0])
				require.NoError(t, err)
				sides[i] = strings.Split(string(text), "\n")
				assert.Contains(t, sides[i], fmt.Sprint("tick = ", tick))
			}
			differing := slices.DeleteFunc(sides[1], func(l string) bool { return slices.Contains(sides[0], l) })
			assert.Regexp(t, line, strings.Join(differing, "\n"))
		})
	}
}

func TestTheHostCanSwitchNetcodeUnderItsGuests(t *testing.T) {
	g := start(t, server.Config{Bots: 2, Lobby: true, Hold: true})
	p := g.joinBot(simnet.Worst, "Ada")
	for _, netcode := range []protocol.Netcode{protocol.Lockstep, protocol.Snapshot, protocol.Lockstep} {
		choices := g.Server.Choices()
		choices.Netcode = netcode
		require.NoError(t, g.Server.Choose(g.Server.Stage(), g.Server.Rules(), choices))
		g.Run(4 * time.Second)
		assert.Equal(t, netcode, p.Room().Match.Netcode)
		assert.Equal(t, netcode == protocol.Lockstep, p.Scene.Line.InputDelay > 0)
	}
	g.Server.Start()
	g.await("the start", 3*time.Second, func() bool { return p.Scene.Current.Match.Phase == sim.Playing })
	requireHealthy(t, p)
}

func TestAReplayOnItsWayDoesNotHoldUpTheNextMatch(t *testing.T) {
	recorder, err := replay.NewRecorder(&replay.Library{Store: &replay.Memory{}, Budget: 1 << 20}, "", nil)
	require.NoError(t, err)
	defer recorder.Close()
	g := startLockstep(t, server.Config{Bots: 15, Recorder: recorder, TimeLimit: new(20 * time.Second), Rules: rulesWith(t, "results = 2")})
	p := g.joinOnBudget(rough, 8000, "Ada")
	g.await("the results", time.Minute, func() bool { return p.Scene.Current.Match.Phase == sim.Results })
	p.FetchReplay()
	g.await("the first of the replay", time.Minute, func() bool {
		time.Sleep(time.Millisecond) // the copy is made in real time
		return p.Replay().Progress > 0
	})
	first := p.Scene.World
	g.Server.OpenLobby()
	g.await("the next match", 3*time.Second, func() bool { return p.Scene.World != first })
	assert.True(t, p.Replay().Pending)
	require.NoError(t, g.fetched(p).Err)
	requireHealthy(t, p)
}

func TestLockstepPausesMovesOnAndIsRecorded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "shared.replay")
	recorder, err := replay.NewRecorder(nil, path, nil)
	require.NoError(t, err)
	g := startLockstep(t, server.Config{Bots: 3, Recorder: recorder, Pausable: true, TimeLimit: new(6 * time.Second), Rules: rulesWith(t, "results = 1")})
	p := g.joinBot(steady, "Ada")
	p.Pause(true)
	g.Run(20 * time.Second)
	require.True(t, p.Scene.Paused)
	p.Pause(false)
	g.Run(9 * time.Second)
	require.Equal(t, 2, g.Server.Report().Matches)
	g.requireTheSameMatch(p)
	requireHealthy(t, p)

	require.NoError(t, recorder.Close())
	recorded, err := replay.Open(path)
	require.NoError(t, err)
	proof, err := recorded.Verify(t.Context())
	require.NoError(t, err)
	assert.Equal(t, g.Server.Report().StateHash, proof.StateHash)
}
