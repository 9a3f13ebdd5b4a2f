//go:build linux

package screens

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

func joinHeadless(t *testing.T, address string) *match.Match {
	t.Helper()
	friend, err := match.Machine{}.Join(t.Context(), address, match.Party{Seats: []protocol.Seat{{Name: "Bob"}}, Headless: true})
	require.NoError(t, err)
	t.Cleanup(friend.Close)
	return friend
}

func TestAGamepadHostsAndAFrozenWindowStallsNobody(t *testing.T) {
	g := startGuest(t, "[match]\nbots = 1")
	g.tap(0, padDown, padDown, padA)
	g.awaitScreen("lobby")

	// The window gets no tick while the friend joins and plays, as when it is being dragged.
	friend := joinHeadless(t, g.latest.Load().Hosting)
	require.Eventually(t, func() bool { return friend.Report().Snapshots > 45 }, 2*time.Minute, 10*time.Millisecond)

	g.tap(0, padStart)
	g.awaitScreen("match")
	g.tap(0, padUp)
	g.await("the phrase", func(*sighting) bool {
		return slices.ContainsFunc(friend.Session.Room().Chat, func(line client.Said) bool { return line.Text == phrases[0].text })
	})
}

func TestABanAndAFullMatchAreToldApart(t *testing.T) {
	room, err := match.Machine{}.Open(match.Plan{Level: "crossfire", MaxCars: 1}, match.Hosting{Listen: "127.0.0.1:0"})
	require.NoError(t, err)
	t.Cleanup(room.Close)
	g := startGuest(t, fmt.Sprintf("name = 'Ann'\naddress = '%s'", room.Address))
	join := func() {
		g.tap(0, padDown, padDown, padDown, padA)
		g.awaitScreen("join")
		g.tap(0, padLeft, padA, padStart)
	}

	join()
	g.awaitScreen("match")
	room.Do(func(s *server.Server) {
		ann, err := s.Find("Ann")
		require.NoError(t, err)
		require.NoError(t, s.Ban(ann))
		require.NoError(t, s.Unban("Ann"))
	})
	g.await("the ban", func(s *sighting) bool { return s.Screen == "title" && s.Settled && s.Notice == "You are banned" })

	friend := joinHeadless(t, room.Address.String())
	g.await("the friend", func(*sighting) bool { return friend.Report().Snapshots > 0 })
	g.tap(0, padA)
	join()
	g.await("the refusal", func(s *sighting) bool { return s.Screen == "join" && s.Notice == "The match is full" })
}

func TestChatAPhraseAndTheHornCanBeRebound(t *testing.T) {
	g := startGuest(t, "[match]\nbots = 0\n[bindings.gamepad]\nchat = ['Y']\nhorn = ['RB']\nsay_sorry = ['A']\ngun = []")
	g.tap(0, padDown, padDown, padA)
	g.awaitScreen("lobby")
	friend := joinHeadless(t, g.latest.Load().Hosting)
	g.await("the friend", func(*sighting) bool { return friend.Report().Snapshots > 0 })
	g.tap(0, padStart)
	g.awaitScreen("match")
	silence := friend.Session.Room().Honks
	g.await("the horn", func(*sighting) bool {
		g.tap(0, padRB)
		return friend.Session.Room().Honks != silence
	})
	g.tap(0, padA)
	g.await("the phrase", func(*sighting) bool {
		return slices.ContainsFunc(friend.Session.Room().Chat, func(line client.Said) bool { return line.Text == "Sorry!" })
	})
	g.tap(0, padY)
	g.awaitScreen("chat")
}
