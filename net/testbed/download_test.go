package testbed_test

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
)

// heavyLevel returns a level whose art is 4 MiB of noise, which no compression shrinks.
func heavyLevel(t *testing.T) *levels.Level {
	t.Helper()
	noise := image.NewNRGBA(image.Rect(0, 0, 1024, 1024))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	sheet, err := levels.EncodeImage("noise.png", noise)
	require.NoError(t, err)
	tile := levels.Tile{Name: "noise", Layer: levels.Road, Frames: []levels.Frame{{Image: sheet, Rect: image.Rect(0, 0, 64, 32)}}}
	set, err := levels.NewTileset("noise", image.Pt(64, 32), levels.Theme{Ground: "noise"}, []levels.Tile{tile})
	require.NoError(t, err)
	level, err := levels.New("Heavy", 30, 30, set)
	require.NoError(t, err)
	return level
}

// fetch starts a client that lacks the level, and waits until that is on its way or loaded. It needs a synctest bubble.
func (g *game) fetch(line simnet.Line, cache string) *testbed.Player {
	g.t.Helper()
	p, err := g.Join(line, client.Config{Seats: seats("Newcomer"), Cache: cache})
	require.NoError(g.t, err)
	p.OnFrame = func() {}
	g.await("the first bytes", 10*time.Minute, func() bool {
		synctest.Wait() // for the host's packing, which so takes no simulated time on any machine
		return p.Status().Progress > 0 || p.Scene.World != nil || p.Status().Err != nil
	})
	return p
}

func TestDownloadsMakeNobodyLag(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if testing.Short() {
			t.Skip("sends 12 MiB")
		}
		g := start(t, server.Config{Rotation: []server.Stage{{Level: heavyLevel(t)}}, Bots: 6})
		// All share the host's line, of 10 Mbit/s, and the downloads alone could fill it.
		g.Host.SetLine(simnet.Line{Delay: time.Millisecond, Bandwidth: 1_250_000})
		ada := g.joinBot(simnet.LAN, "Ada")
		g.Run(3 * time.Second)
		quietPing := ada.Scene.Line.Ping

		var newcomers []*testbed.Player
		for range 3 {
			newcomers = append(newcomers, g.fetch(simnet.LAN, ""))
		}
		assert.Equal(t, "Newcomer", entryOf(newcomers[0], ada).Name)
		var worstPing time.Duration
		var progress float64
		began, before := g.Network.Now(), ada.Report()
		g.await("the downloads", time.Minute, func() (done bool) {
			worstPing = max(worstPing, ada.Scene.Line.Ping)
			if status := newcomers[0].Status(); status.Stage == client.Downloading {
				require.GreaterOrEqual(t, status.Progress, progress)
				progress = status.Progress
			}
			return newcomers[0].Scene.World != nil && newcomers[1].Scene.World != nil && newcomers[2].Scene.World != nil
		})
		took := g.Network.Now() - began
		rate := float64(ada.Report().Snapshots-before.Snapshots) / took.Seconds()
		t.Logf("took %v; ping %v before and at most %v during; %.1f snapshots a second", took, quietPing, worstPing, rate)
		assert.Greater(t, progress, 0.9)
		assert.Less(t, took, 20*time.Second, "the line could do it in 10")
		assert.Less(t, worstPing, quietPing+50*time.Millisecond)
		assert.Greater(t, rate, 29.5)
		requireHealthy(t, ada)
	})
}

func TestALevelIsFetchedOnceAndKeptUnderItsHashAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		level := levelstest.Level(t, 30, 30)
		level.Name = "../../escape"
		g := start(t, server.Config{Rotation: []server.Stage{{Level: level}}})
		home := t.TempDir()
		cache := filepath.Join(home, "a", "b", "downloads")
		path := filepath.Join(cache, level.Hash().String()+".sector")
		downloads := func() (downloaded bool) {
			p := g.fetch(steady, cache)
			g.await("playing", time.Minute, func() bool { return p.Scene.World != nil })
			assert.Equal(t, level.Hash(), p.Scene.Level.Hash())
			info, err := os.Stat(path)
			require.NoError(t, err)
			defer p.Close()
			return p.Report().BytesDown > info.Size()
		}
		assert.True(t, downloads())
		assert.False(t, downloads())

		other, err := levelstest.Level(t, 31, 31).Pack()
		require.NoError(t, err)
		for _, damaged := range [][]byte{other, other[:100]} {
			require.NoError(t, os.WriteFile(path, damaged, 0o600))
			assert.True(t, downloads())
		}
		var written []string
		require.NoError(t, filepath.WalkDir(home, func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				written = append(written, path)
			}
			return err
		}))
		assert.Equal(t, []string{path}, written)
	})
}

func TestAFailedDownloadSaysSoAndKeepsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		level := levelstest.Level(t, 30, 30)
		g := start(t, server.Config{Rotation: []server.Stage{{Level: level}}})
		level.Markers = level.Markers[1:] // what is sent is now not what was announced
		cache := t.TempDir()
		p := g.fetch(steady, cache)
		g.await("the failure", time.Minute, func() bool { return p.Status().Err != nil })
		assert.ErrorIs(t, p.Status().Err, client.ErrDownload)
		assert.ErrorContains(t, p.Status().Err, "differs from the one being played")
		kept, err := os.ReadDir(cache)
		require.NoError(t, err)
		assert.Empty(t, kept)
	})
}
