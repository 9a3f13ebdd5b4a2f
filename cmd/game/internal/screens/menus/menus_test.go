//go:build linux

package menus_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

func TestMain(m *testing.M) { st.Main(m) }

func TestGamepadsAloneSetUpSplitScreenAndSurviveUnplugging(t *testing.T) {
	g := st.StartGuest(t, "[match]\nbots = 0")
	g.Choose("MATCH SET-UP")
	g.AwaitScreen("setUp")
	g.Tap(0, st.PadRight, st.PadRight, st.PadRight) // along the gallery's first row, to the form
	g.Choose("Split screen: add players")
	g.AwaitScreen("players")
	g.Tap(0, st.PadA)
	g.Tap(1, st.PadA, st.PadRight, st.PadRight, st.PadStart)
	g.AwaitScreen("setUp")
	g.Tap(0, st.PadB)
	g.AwaitScreen("title")
	g.Choose("PLAY")
	seen := g.Await("two cars", func(s *st.State) bool { return s.Phase == sim.Playing && len(s.Cars) == 2 })
	assert.Equal(t, rules.Truck, seen.Cars[1].Model)

	g.Hold(st.Pads{0: nil, 1: {st.PadRT}})
	g.AwaitDriving(1)
	assert.Zero(t, g.Latest().Cars[0].Input.Throttle)

	g.Hold(st.Pads{0: nil})
	g.Await("the pause", func(s *st.State) bool { return s.Unplugged && s.Paused })
	g.Hold(st.Pads{0: nil, 5: nil})
	g.Await("the new gamepad", func(s *st.State) bool { return !s.Unplugged })
	g.Hold(st.Pads{0: nil, 5: {st.PadStart}})
	g.Hold(st.Pads{0: nil, 5: {st.PadRB}})
	g.Await("the gun", func(s *st.State) bool { return s.Cars[1].Input.Gun && !s.Cars[0].Input.Gun })
}

func TestAGamepadReachesARaceFromTheDefaultLevel(t *testing.T) {
	g := st.StartGuest(t, "")
	g.Choose("MATCH SET-UP")
	g.AwaitScreen("setUp")
	g.Tap(0, st.PadRB, st.PadRB, st.PadRB, st.PadRB, st.PadB)
	g.AwaitScreen("title")
	g.Choose("PLAY")
	assert.Equal(t, levels.Race, g.Await("the match", func(s *st.State) bool { return len(s.Cars) > 0 }).Mode)
}

func TestAGamepadAloneChangesAndSavesTheSettings(t *testing.T) {
	g := st.StartGuest(t, "name = 'Ann'")
	g.Choose("SETTINGS")
	g.AwaitScreen("settings")
	g.Tap(0, st.PadRight, st.PadUp, st.PadA, st.PadDown, st.PadA, st.PadStart) // the next paint, and a q on the name
	g.Tap(0, st.PadRB, st.PadDown, st.PadDown, st.PadA, st.PadY, st.PadB)      // Y accelerates
	g.AwaitScreen("title")

	saved, err := os.ReadFile(filepath.Join(g.Home, "settings.toml"))
	require.NoError(t, err)
	for _, line := range []string{"name = 'Annq'", "colour = 1", "accelerate = ['Y', '']"} {
		assert.Contains(t, string(saved), line)
	}
}

func TestAfterAFailureThePlayerStaysInTheMenu(t *testing.T) {
	socket, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	defer socket.Close()
	other, err := transport.NewServer(transport.ServerConfig{Config: transport.Config{Protocol: protocol.Version + 1}}, socket)
	require.NoError(t, err)
	g := st.StartGuest(t, fmt.Sprintf("address = '%s'\n[match]\nlevel = 'gone.toml'", socket.Addr()))

	g.Tap(0, st.PadA)
	g.Await("the broken level's notice", func(s *st.State) bool { return s.Screen == "title" && s.Notice != "" })
	g.Tap(0, st.PadA)
	g.Choose("JOIN")
	g.AwaitScreen("join")
	g.Tap(0, st.PadLeft, st.PadA, st.PadStart)
	began := time.Now()
	g.Await("the version's notice", func(s *st.State) bool {
		other.Poll(time.Since(began))
		return s.Screen == "join" && s.Notice == "Another version"
	})
}

func TestPressingJoinAgainDoesNotCancelIt(t *testing.T) {
	silent, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	defer silent.Close()
	g := st.StartGuest(t, fmt.Sprintf("address = '%s'", silent.Addr()))
	g.Choose("JOIN")
	g.AwaitScreen("join")
	g.Tap(0, st.PadLeft, st.PadA, st.PadStart)
	g.AwaitScreen("connecting")
	g.Tap(0, st.PadA, st.PadA)
	require.Equal(t, "connecting", g.Latest().Screen)
	g.Tap(0, st.PadB)
	g.AwaitScreen("join")
	assert.Empty(t, g.Latest().Notice)
}

func TestQuickJoinPassesOverAPasswordAndThenStopsAsking(t *testing.T) {
	serve := func(password string) *match.Room {
		room, err := match.Machine{}.Open(match.Plan{Level: "crossfire"}, match.Hosting{Listen: "127.0.0.1:0", Password: password})
		require.NoError(t, err)
		t.Cleanup(room.Close)
		return room
	}
	locked, open := serve("sesame"), serve("")
	bystander, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	defer bystander.Close()
	asked := func() (questions int) {
		for {
			if _, _, ok := bystander.Receive(make([]byte, 1)); !ok {
				return questions
			}
			questions++
		}
	}

	g := st.StartGuest(t, "", st.SearchVariable+"="+strings.Join([]string{locked.Address.String(), open.Address.String(), bystander.Addr().String()}, " "))
	assert.Zero(t, asked(), "in the menu")
	g.Choose("JOIN")
	g.Await("both matches", func(s *st.State) bool { return s.Found == 2 })
	g.Tap(0, st.PadA)
	g.Await("a seat", func(s *st.State) bool { return len(s.Cars) == 1 })
	open.Do(func(s *server.Server) { assert.Equal(t, 1, s.Summary().People) })

	assert.Positive(t, asked(), "in the list")
	time.Sleep(1200 * time.Millisecond)
	assert.Zero(t, asked(), "in the match")
}

func TestABanAndAFullMatchAreToldApart(t *testing.T) {
	room, err := match.Machine{}.Open(match.Plan{Level: "crossfire", MaxCars: 1}, match.Hosting{Listen: "127.0.0.1:0"})
	require.NoError(t, err)
	t.Cleanup(room.Close)
	g := st.StartGuest(t, fmt.Sprintf("name = 'Ann'\naddress = '%s'", room.Address))
	join := func() {
		g.Choose("JOIN")
		g.AwaitScreen("join")
		g.Tap(0, st.PadLeft, st.PadA, st.PadStart)
	}

	join()
	g.AwaitScreen("match")
	room.Do(func(s *server.Server) {
		ann, err := s.Find("Ann")
		require.NoError(t, err)
		require.NoError(t, s.Ban(ann))
		require.NoError(t, s.Unban("Ann"))
	})
	g.Await("the ban", func(s *st.State) bool { return s.Screen == "title" && s.Settled && s.Notice == "You are banned" })

	friend := st.JoinHeadless(t, room.Address.String())
	g.Await("the friend", func(*st.State) bool { return friend.Report().Snapshots > 0 })
	g.Tap(0, st.PadA)
	join()
	g.Await("the refusal", func(s *st.State) bool { return s.Screen == "join" && s.Notice == "The match is full" })
}
