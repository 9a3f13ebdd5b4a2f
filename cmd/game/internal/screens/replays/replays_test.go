//go:build linux

package replays_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

func TestMain(m *testing.M) { st.Main(m) }

func TestAGuestSavesTheReplayAndWatchesItWithAGamepad(t *testing.T) {
	const buttonX = ebiten.StandardGamepadButtonRightLeft
	figures, err := rules.Parse("test", []byte("[match]\ncountdown = 0\nresults = 30"))
	require.NoError(t, err)
	host := match.Machine{Replays: &replay.Library{Store: &replay.Memory{}, Budget: 1 << 20}}
	room, err := host.Open(match.Plan{Level: "crossfire", OwnRules: figures, TimeLimit: new(time.Second)}, match.Hosting{Listen: "127.0.0.1:0", Netcode: protocol.Lockstep})
	require.NoError(t, err)
	t.Cleanup(room.Close)

	g := st.StartGuest(t, "", st.SearchVariable+"="+room.Address.String())
	g.Choose("JOIN")
	g.Await("the match", func(s *st.State) bool { return s.Found == 1 })
	g.Tap(0, st.PadA)
	g.Await("the results", func(s *st.State) bool { return s.Phase == sim.Results })
	g.Await("the copy", func(*st.State) bool {
		g.Tap(0, buttonX)
		saved, _ := filepath.Glob(filepath.Join(g.Home, "replays", "saved", "*-crossfire-deathmatch.replay"))
		return len(saved) == 1
	})

	room.Close()
	g.Await("the goodbye", func(s *st.State) bool { return s.Notice != "" })
	g.Await("the menu", func(s *st.State) bool {
		g.Tap(0, st.PadB)
		return s.Screen == "title" && s.Notice == ""
	})
	g.AwaitScreen("title")
	g.Choose("REPLAYS")
	g.AwaitScreen("replays")
	g.Tap(0, st.PadA)
	g.AwaitScreen("viewer")
	g.Tap(0, st.PadUp)
	g.Await("a pause at the start", func(s *st.State) bool {
		if !s.Paused {
			g.Tap(0, st.PadA)
		}
		g.Tap(0, st.PadLeft)
		return s.Paused && s.Speed == 2 && s.Watched == 0
	})
	g.Tap(0, st.PadRight)
	g.Await("a jump ahead", func(s *st.State) bool { return s.Paused && s.Watched > time.Second })
	g.Tap(0, st.PadB)
	g.AwaitScreen("replays")
}
