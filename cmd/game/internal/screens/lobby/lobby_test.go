//go:build linux

package lobby_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/net/client"
)

func TestMain(m *testing.M) { st.Main(m) }

func TestAGamepadHostsAndAFrozenWindowStallsNobody(t *testing.T) {
	g := st.StartGuest(t, "[match]\nbots = 1")
	g.Choose("HOST")
	g.AwaitScreen("lobby")

	// The window gets no tick while the friend joins and plays, as when it is being dragged.
	friend := st.JoinHeadless(t, g.Latest().Hosting)
	require.Eventually(t, func() bool { return friend.Report().Snapshots > 45 }, 2*time.Minute, 10*time.Millisecond)

	g.Tap(0, st.PadStart)
	g.AwaitScreen("match")
	g.Tap(0, st.PadUp)
	g.Await("the phrase", func(*st.State) bool {
		return slices.ContainsFunc(friend.Session.Room().Chat, func(line client.Said) bool { return line.Text == session.Phrases[0].Text })
	})
}
