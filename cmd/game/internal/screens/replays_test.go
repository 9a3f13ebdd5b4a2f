//go:build linux

package screens

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

func TestAGuestSavesTheReplayAndWatchesItWithAGamepad(t *testing.T) {
	const padX = ebiten.StandardGamepadButtonRightLeft
	figures, err := rules.Parse("test", []byte("[match]\ncountdown = 0\nresults = 30"))
	require.NoError(t, err)
	host := match.Machine{Replays: &replay.Library{Store: &replay.Memory{}, Budget: 1 << 20}}
	room, err := host.Open(match.Plan{Level: "crossfire", OwnRules: figures, TimeLimit: new(time.Second)}, match.Hosting{Listen: "127.0.0.1:0", Netcode: protocol.Lockstep})
	require.NoError(t, err)
	t.Cleanup(room.Close)

	g := startGuest(t, "", searchVariable+"="+room.Address.String())
	g.tap(0, padDown, padDown, padDown, padA)
	g.await("the match", func(s *sighting) bool { return s.Found == 1 })
	g.tap(0, padA)
	g.await("the results", func(s *sighting) bool { return s.Phase == sim.Results })
	g.await("the copy", func(*sighting) bool {
		g.tap(0, padX)
		saved, _ := filepath.Glob(filepath.Join(g.home, "replays", "saved", "*-crossfire-deathmatch.replay"))
		return len(saved) == 1
	})

	room.Close()
	g.await("the goodbye", func(s *sighting) bool { return s.Notice != "" })
	g.await("the menu", func(s *sighting) bool {
		g.tap(0, padB)
		return s.Screen == "title" && s.Notice == ""
	})
	g.awaitScreen("title")
	g.tap(0, padDown, padDown, padDown, padDown, padA)
	g.awaitScreen("replays")
	g.tap(0, padA)
	g.awaitScreen("viewer")
	g.tap(0, padUp)
	g.await("a pause at the start", func(s *sighting) bool {
		if !s.Paused {
			g.tap(0, padA)
		}
		g.tap(0, padLeft)
		return s.Paused && s.Speed == 2 && s.Watched == 0
	})
	g.tap(0, padRight)
	g.await("a jump ahead", func(s *sighting) bool { return s.Paused && s.Watched > time.Second })
	g.tap(0, padB)
	g.awaitScreen("replays")
}
