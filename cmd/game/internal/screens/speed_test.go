//go:build linux

package screens

import (
	"testing"
	"time"

	"github.com/badsector-game/badsector/engine/sim"
)

// BenchmarkLaunch runs from the start of the process until the menu is on the screen and takes input.
func BenchmarkLaunch(b *testing.B) {
	for b.Loop() {
		g := startGame(b, "")
		g.await("the menu", func(s *sighting) bool { return s.Frames > 0 })
		g.stop()
		<-g.exited
	}
}

// BenchmarkGameSpeed compares the match's clock with the wall's while frames are held up.
func BenchmarkGameSpeed(b *testing.B) {
	for _, stall := range []string{"0s", "100ms", "500ms"} {
		b.Run(stall, func(b *testing.B) {
			g := startGame(b, "[match]\nbots = 15\nscore = 0", stallVariable+"="+stall)
			g.awaitScreen("title")
			xdotool(b, "mousemove 200 280 click 1")
			g.await("play", func(s *sighting) bool { return s.Phase == sim.Playing })
			nextFrame := func() (*sighting, time.Time) {
				last := g.latest.Load()
				return g.await("a frame", func(s *sighting) bool { return s.Frames > last.Frames }), time.Now()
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
