//go:build linux

package screens

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

type padButton = ebiten.StandardGamepadButton

const (
	padA, padB     = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
	padY           = ebiten.StandardGamepadButtonRightTop
	padUp, padDown = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom
	padLeft        = ebiten.StandardGamepadButtonLeftLeft
	padRight       = ebiten.StandardGamepadButtonLeftRight
	padRB, padRT   = ebiten.StandardGamepadButtonFrontTopRight, ebiten.StandardGamepadButtonFrontBottomRight
	padStart       = ebiten.StandardGamepadButtonCenterRight
)

// pads holds, for each gamepad that is plugged in, the buttons that are down.
type pads map[ebiten.GamepadID][]padButton

// guest is a game that Ebitengine's vmhost steps and gives devices.
type guest struct {
	*game
	session *vmhost.GuestSession
	ticks   int
}

func startGuest(t *testing.T, settings string, environment ...string) *guest {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	require.NoError(t, err)

	g := &guest{game: startGame(t, settings, append(environment, endpointVariable+"="+endpoint)...)}
	require.NoError(t, listener.SetDeadline(time.Now().Add(time.Minute)))
	conn, err := listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	g.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute})
	require.NoError(t, err)
	require.NoError(t, g.session.SetOutsideScreen(ebiten.NewImage(1280, 720)))
	g.step = func() { g.advance(1) }
	g.hold(pads{0: nil, 1: nil})
	g.awaitScreen("title")
	return g
}

// advance also waits for the last tick's sighting, so that what a test sees does not depend on the machine's load.
func (g *guest) advance(ticks int) {
	g.session.AdvanceTicks(ticks)
	require.True(g.t, g.session.WaitTicks(), g.session.Err())
	g.ticks += ticks
	for deadline := time.Now().Add(time.Minute); g.latest.Load().Tick < g.ticks; time.Sleep(100 * time.Microsecond) {
		require.True(g.t, time.Now().Before(deadline), "waiting for the sighting of tick %d", g.ticks)
	}
}

func (g *guest) hold(plugged pads) {
	var states []vmhost.GamepadState
	for id, down := range plugged {
		buttons := map[padButton]vmhost.GamepadStandardButtonState{}
		for button := range ebiten.StandardGamepadButtonMax + 1 {
			buttons[button] = vmhost.GamepadStandardButtonState{}
			if slices.Contains(down, button) {
				buttons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
			}
		}
		states = append(states, vmhost.GamepadState{ID: id, Name: fmt.Sprint("Pad ", id), StandardButtons: buttons})
	}
	g.session.UpdateGamepads(states)
	g.advance(2)
}

// tap presses and lets go each button in turn, on one of two gamepads.
func (g *guest) tap(pad ebiten.GamepadID, buttons ...padButton) {
	for _, button := range buttons {
		g.hold(pads{pad: {button}, 1 - pad: nil})
		g.hold(pads{0: nil, 1: nil})
	}
}

func TestGamepadsAloneSetUpSplitScreenAndSurviveUnplugging(t *testing.T) {
	g := startGuest(t, "[match]\nbots = 0")
	g.tap(0, padDown, padA)
	g.awaitScreen("setUp")
	g.tap(0, padUp, padUp, padA)
	g.awaitScreen("players")
	g.tap(0, padA)
	g.tap(1, padA, padRight, padRight, padStart)
	g.awaitScreen("setUp")
	g.tap(0, padB)
	g.awaitScreen("title")
	g.tap(0, padUp, padA)
	seen := g.await("two cars", func(s *sighting) bool { return s.Phase == sim.Playing && len(s.Cars) == 2 })
	assert.Equal(t, rules.Truck, seen.Cars[1].Model)

	g.hold(pads{0: nil, 1: {padRT}})
	g.awaitDriving(1)
	assert.Zero(t, g.latest.Load().Cars[0].Input.Throttle)

	g.hold(pads{0: nil})
	g.await("the pause", func(s *sighting) bool { return s.Unplugged && s.Paused })
	g.hold(pads{0: nil, 5: nil})
	g.await("the new gamepad", func(s *sighting) bool { return !s.Unplugged })
	g.hold(pads{0: nil, 5: {padStart}})
	g.hold(pads{0: nil, 5: {padRB}})
	g.await("the gun", func(s *sighting) bool { return s.Cars[1].Input.Gun && !s.Cars[0].Input.Gun })
}

func TestAGamepadAloneChangesAndSavesTheSettings(t *testing.T) {
	g := startGuest(t, "name = 'Ann'")
	g.tap(0, padUp, padUp, padA)
	g.awaitScreen("settings")
	g.tap(0, padRight, padUp, padA, padDown, padA, padStart) // the next paint, and a q on the name
	g.tap(0, padRB, padDown, padDown, padA, padY, padB)      // Y accelerates
	g.awaitScreen("title")

	saved, err := os.ReadFile(filepath.Join(g.home, "settings.toml"))
	require.NoError(t, err)
	for _, line := range []string{"name = 'Annq'", "colour = 1", "accelerate = ['Y', '']"} {
		assert.Contains(t, string(saved), line)
	}
}

func TestTheResultsOfferARematch(t *testing.T) {
	brief := filepath.Join(t.TempDir(), "brief.toml")
	require.NoError(t, os.WriteFile(brief, []byte("[match]\ncountdown = 0\nresults = 600\n[deathmatch]\ntime_limit = 2"), 0o600))
	g := startGuest(t, fmt.Sprintf("[match]\nbots = 0\nrules = '%s'", brief))
	g.tap(0, padA)
	g.await("the results", func(s *sighting) bool { return s.Phase == sim.Results })
	g.await("the rematch", func(s *sighting) bool {
		g.tap(0, padA)
		return s.Screen == "match" && s.Phase != sim.Results
	})
}

func TestAfterAFailureThePlayerStaysInTheMenu(t *testing.T) {
	socket, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	defer socket.Close()
	other, err := transport.NewServer(transport.ServerConfig{Config: transport.Config{Protocol: protocol.Version + 1}}, socket)
	require.NoError(t, err)
	g := startGuest(t, fmt.Sprintf("address = '%s'\n[match]\nlevel = 'gone.toml'", socket.Addr()))

	g.tap(0, padA)
	g.await("the broken level's notice", func(s *sighting) bool { return s.Screen == "title" && s.Notice != "" })
	g.tap(0, padA, padDown, padDown, padDown, padA)
	g.awaitScreen("join")
	g.tap(0, padLeft, padA, padStart)
	began := time.Now()
	g.await("the version's notice", func(s *sighting) bool {
		other.Poll(time.Since(began))
		return s.Screen == "join" && s.Notice == "Another version"
	})
}

func TestAGamepadWithNoButtonForTheMenuCanStillLeaveAMatch(t *testing.T) {
	g := startGuest(t, "[match]\nbots = 0\n[bindings.gamepad]\nmenu = []\nboost = ['B', 'Start']")
	g.tap(0, padA)
	g.awaitScreen("match")
	g.tap(0, padStart)
	g.awaitScreen("pause")
}
