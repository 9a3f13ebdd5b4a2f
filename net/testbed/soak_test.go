package testbed_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

var soak = flag.Duration("soak", 6*time.Minute, "the simulated length of TestMemoryStaysFlat, such as 24h")

func liveBytes() int64 {
	runtime.GC()
	runtime.GC() // the first only sets aside what pools hold
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestMemoryStaysFlat(t *testing.T) {
	if testing.Short() {
		t.Skip("the tables take minutes of play to fill")
	}
	t.Run("a new level each minute", func(t *testing.T) {
		rotation := []server.Stage{{Level: yard(t, 24)}, {Level: yard(t, 28), Mode: levels.CaptureTheFlag}}
		cfg := server.Config{Rotation: rotation, Rules: rulesWith(t, "results = 2"), TimeLimit: new(20 * time.Second), Bequeath: true}
		soakWithStrangers(t, cfg, func(g *game, minute int) {
			fresh := yard(t, 24)
			fresh.Name = fmt.Sprint("Yard ", minute)
			require.NoError(t, g.Server.Play(server.Stage{Level: fresh}))
		})
	})
	t.Run("a recorded cup", func(t *testing.T) {
		library := &replay.Library{Store: replay.Folder(t.TempDir()), Budget: 1 << 20}
		recorder, err := replay.NewRecorder(library, "", nil)
		require.NoError(t, err)
		cfg, podiums := cupOn(t, yard(t, 24), levels.Deathmatch, levels.CaptureTheFlag, levels.Deathmatch), 0
		for i := range cfg.Cup.Rounds {
			cfg.Cup.Rounds[i].TimeLimit = 10 * rules.TickRate
		}
		cfg.Recorder, cfg.OnCup = recorder, func(c *server.Cup) { podiums += oneIf(c.Over()) }
		soakWithStrangers(t, cfg, func(*game, int) {})
		require.NoError(t, recorder.Close())

		kept, err := library.List()
		require.NoError(t, err)
		t.Logf("%d cups, %d replays kept", podiums, len(kept))
		assert.GreaterOrEqual(t, podiums, int(*soak/(3*time.Minute)))
		require.Greater(t, len(kept), 1)
		_, err = library.Open(kept[1]) // the newest may hardly have begun
		assert.NoError(t, err)
	})
}

// One player stays throughout, as the successor. Every 3 s a stranger comes and the last one goes: with a goodbye,
// without one, or by a ban. Matches end by the clock.
func soakWithStrangers(t *testing.T, cfg server.Config, eachMinute func(g *game, minute int)) {
	const visit, samples = 3 * time.Second, 6
	cfg.Bots, cfg.MaxCars = 2, 32
	g := start(t, cfg)
	regular, err := g.JoinAsGuest(simnet.LAN, g.Host.Addr(), client.Config{Seats: seats("Regular"), Levels: g.levels})
	require.NoError(t, err)

	random := rand.New(rand.NewPCG(1, 1))
	visits, played := int(*soak/visit), 0
	var live []int64
	for i := 1; i <= visits; i++ {
		stranger, err := g.JoinAsGuest(simnet.LAN, g.Host.Addr(), client.Config{
			Seats: seats(fmt.Sprint("Stranger ", i)), Levels: g.levels, Transport: transport.Config{Rate: 8000},
		})
		require.NoError(t, err)
		g.Run(visit / 3)
		played += oneIf(stranger.Report().Snapshots > 0)
		stranger.Say("hello")
		g.Run(visit / 6)
		switch id := stranger.Room().Self; random.IntN(8) {
		case 0:
		case 1:
			require.NoError(t, g.Server.Ban(id))
		default:
			stranger.Close()
		}
		stranger.Host.Close()
		g.Players = []*testbed.Player{regular.Player}
		g.Run(visit / 2)

		if i%int(time.Minute/visit) == 0 {
			if i%(visits/samples) < int(time.Minute/visit) {
				live = append(live, liveBytes())
			}
			eachMinute(g, i/int(time.Minute/visit))
		}
	}

	report := g.Server.Report()
	t.Logf("%v: %d joins, %d matches; live bytes at each sixth: %v", *soak, visits, report.Matches, live)
	requireHealthy(t, regular.Player)
	require.Greater(t, played, visits*3/4)
	require.GreaterOrEqual(t, report.Matches, int(*soak/(30*time.Second)))
	require.LessOrEqual(t, len(regular.Room().Members), protocol.MaxMembers)
	// By the third sample every table that has a bound is about full. Anything that outlived a visit or a match would take more than this.
	const slack = 256 << 10
	assert.Less(t, slices.Max(live[3:]), slices.Max(live[:3])+slack)
}
