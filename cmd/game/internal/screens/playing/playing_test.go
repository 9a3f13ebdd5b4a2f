//go:build linux

package playing_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
)

func TestMain(m *testing.M) { st.Main(m) }

func TestFromTheMenuIntoAFightWithRealKeysAndMouse(t *testing.T) {
	g := st.Start(t, "quality = 'low'\n[match]\nskill = 'easy'\nbots = 11\nscore = 0")

	g.AwaitScreen("title")
	st.Xdotool(t, "mousemove 200 280 click 1")
	g.AwaitScreen("match")
	st.Xdotool(t, "keydown w")
	g.AwaitDriving(0)

	st.Xdotool(t, "keyup w mousedown 1")
	g.Await("a shot that the server agrees has hit", func(s *st.State) bool {
		x, y := iso.ToScreen(s.Enemy.X.Float(), s.Enemy.Y.Float())
		zoom := 250 / max(1, math.Hypot(x, y))
		st.Xdotool(t, "mousemove %.0f %.0f", 640+x*zoom, 360+y*zoom)
		return s.HitsConfirmed > 0
	})

	st.Xdotool(t, "mouseup 1 key Escape")
	g.Await("the pause", func(s *st.State) bool { return s.Screen == "pause" && s.Paused })
	st.Xdotool(t, "key Escape")
	g.Await("play to go on", func(s *st.State) bool { return s.Screen == "match" && !s.Paused })
}

func TestTheResultsOfferARematch(t *testing.T) {
	brief := filepath.Join(t.TempDir(), "brief.toml")
	require.NoError(t, os.WriteFile(brief, []byte("[match]\ncountdown = 0\nresults = 600\n[deathmatch]\ntime_limit = 2"), 0o600))
	g := st.StartGuest(t, fmt.Sprintf("[match]\nbots = 0\nrules = '%s'", brief))
	g.Tap(0, st.PadA)
	g.Await("the results", func(s *st.State) bool { return s.Phase == sim.Results })
	g.Await("the rematch", func(s *st.State) bool {
		g.Tap(0, st.PadA)
		return s.Screen == "match" && s.Phase != sim.Results
	})
}

func TestAGamepadWithNoButtonForTheMenuCanStillLeaveAMatch(t *testing.T) {
	g := st.StartGuest(t, "[match]\nbots = 0\n[bindings.gamepad]\nmenu = []\nboost = ['B', 'Start']")
	g.Tap(0, st.PadA)
	g.AwaitScreen("match")
	g.Tap(0, st.PadStart)
	g.AwaitScreen("pause")
}

func TestChatAPhraseAndTheHornCanBeRebound(t *testing.T) {
	g := st.StartGuest(t, "[match]\nbots = 0\n[bindings.gamepad]\nchat = ['Y']\nhorn = ['RB']\nsay_sorry = ['A']\ngun = []")
	g.Choose("HOST")
	g.AwaitScreen("lobby")
	friend := st.JoinHeadless(t, g.Latest().Hosting)
	g.Await("the friend", func(*st.State) bool { return friend.Report().Snapshots > 0 })
	g.Tap(0, st.PadStart)
	g.AwaitScreen("match")
	silence := friend.Session.Room().Honks
	g.Await("the horn", func(*st.State) bool {
		g.Tap(0, st.PadRB)
		return friend.Session.Room().Honks != silence
	})
	g.Tap(0, st.PadA)
	g.Await("the phrase", func(*st.State) bool {
		return slices.ContainsFunc(friend.Session.Room().Chat, func(line client.Said) bool { return line.Text == "Sorry!" })
	})
	g.Tap(0, st.PadY)
	g.AwaitScreen("chat")
}
