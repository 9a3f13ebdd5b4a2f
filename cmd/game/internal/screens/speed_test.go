//go:build linux

package screens_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/testbed"
)

func TestMain(m *testing.M) { st.Main(m) }

// BenchmarkLaunch runs from the start of the process until the menu is on the screen and takes input.
func BenchmarkLaunch(b *testing.B) {
	for b.Loop() {
		g := st.Start(b, "")
		g.Await("the menu", func(s *st.State) bool { return s.Frames > 0 })
		g.Stop()
	}
}

// BenchmarkGameSpeed compares the match's clock with the wall's while frames are held up.
func BenchmarkGameSpeed(b *testing.B) {
	for _, stall := range []string{"0s", "100ms", "500ms"} {
		b.Run(stall, func(b *testing.B) {
			g := st.Start(b, "[match]\nbots = 15\nscore = 0", st.StallVariable+"="+stall)
			g.AwaitScreen("title")
			st.Xdotool(b, "mousemove 200 280 click 1")
			g.Await("play", func(s *st.State) bool { return s.Phase == sim.Playing })
			nextFrame := func() (*st.State, time.Time) {
				last := g.Latest()
				return g.Await("a frame", func(s *st.State) bool { return s.Frames > last.Frames }), time.Now()
			}
			first, began := nextFrame()
			time.Sleep(10 * time.Second)
			last, ended := nextFrame()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(last.MatchTick-first.MatchTick)/ended.Sub(began).Seconds(), "ticks/s")
			b.ReportMetric(float64(last.Frames-first.Frames)/ended.Sub(began).Seconds(), "frames/s")
		})
	}
}

// recordFight plays a minute of 16 bots as fast as it can, into a file.
func recordFight(b *testing.B, file string) {
	require.NoError(b, os.MkdirAll(filepath.Dir(file), 0o750))
	recorder, err := replay.NewRecorder(nil, file, nil)
	require.NoError(b, err)
	level, err := levels.Open("crucible")
	require.NoError(b, err)
	bed, err := testbed.New(1, server.Config{Rotation: []server.Stage{{Level: level}}, Bots: 16, ScoreLimit: new(0), RunEmpty: true, Recorder: recorder})
	require.NoError(b, err)
	for range 30 {
		bed.Run(2 * time.Second)
		time.Sleep(20 * time.Millisecond) // the recorder gives up on a match that outruns the disk
	}
	require.NoError(b, recorder.Close())
}

// BenchmarkSeekToPicture runs from a key in the replay viewer until the frame after the one that shows the new moment.
func BenchmarkSeekToPicture(b *testing.B) {
	g := st.Start(b, "")
	recordFight(b, filepath.Join(g.Home, "replays", "saved", "fight.replay"))
	g.AwaitScreen("title")
	for last := g.Latest(); last.Focus != "REPLAYS"; {
		st.Xdotool(b, "mousemove 900 10 key Down")
		last = g.Await("the next entry", func(s *st.State) bool { return s.Focus != last.Focus })
	}
	for _, screen := range []string{"replays", "viewer"} {
		st.Xdotool(b, "key Return")
		g.AwaitScreen(screen)
	}
	st.Xdotool(b, "key space")
	last := g.Await("a pause", func(s *st.State) bool { return s.Paused })
	var slowest time.Duration
	for i := 0; b.Loop(); i++ {
		began := time.Now()
		st.Xdotool(b, "key %s", []string{"Right", "Left"}[i/10%2])
		sought := g.Await("the seek", func(s *st.State) bool { return (s.Watched - last.Watched).Abs() > time.Second })
		last = g.Await("the picture", func(s *st.State) bool { return s.Frames > sought.Frames+1 })
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}
