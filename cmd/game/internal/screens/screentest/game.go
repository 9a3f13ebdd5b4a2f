//go:build linux

package screentest

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/windowtest"
	"github.com/badsector-game/badsector/net/protocol"
)

// Game is a probed one, in another process.
type Game struct {
	t      testing.TB
	Home   string
	latest atomic.Pointer[State]
	exited chan struct{}
	stop   context.CancelFunc
	// step, if set, moves the game on while a test waits.
	step func()
}

// Start runs the game with a settings file, until the test ends.
func Start(t testing.TB, settings string, environment ...string) *Game {
	t.Helper()
	return start(t, nil, settings, environment)
}

func start(t testing.TB, under []string, settings string, environment []string) *Game {
	t.Helper()
	windowtest.Need(t)
	g := &Game{t: t, Home: t.TempDir(), exited: make(chan struct{})}
	g.latest.Store(&State{})
	require.NoError(t, os.WriteFile(filepath.Join(g.Home, "settings.toml"), []byte(settings), 0o600))

	ctx, stop := context.WithCancel(t.Context())
	g.stop = stop
	words := append(slices.Clip(under), os.Args[0])
	process := exec.CommandContext(ctx, words[0], words[1:]...)
	environment = append(environment, probeVariable+"=1", "BADSECTOR_HOME="+g.Home, "HOME="+g.Home, "DISPLAY="+os.Getenv("DISPLAY"))
	// No test is heard, and the system's sound libraries make no files of their own.
	environment = append(environment, "ALSA_CONFIG_PATH="+os.DevNull)
	process.Env = environment
	var stderr bytes.Buffer
	process.Stderr = &stderr
	stdout, err := process.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, process.Start())
	go func() {
		for states := gob.NewDecoder(stdout); ; {
			var seen State
			if states.Decode(&seen) != nil {
				break
			}
			g.latest.Store(&seen)
		}
		_ = process.Wait() // it is killed when its test ends
		close(g.exited)
	}()
	t.Cleanup(func() {
		<-g.exited
		if t.Failed() {
			t.Log(&stderr)
		}
	})
	return g
}

// Latest returns the last state that the probe has sent.
func (g *Game) Latest() *State { return g.latest.Load() }

// Stop kills the game, and waits for it.
func (g *Game) Stop() {
	g.stop()
	<-g.exited
}

// Await returns the first state that meets a condition.
func (g *Game) Await(what string, met func(*State) bool) *State {
	g.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; {
		seen := g.Latest()
		if met(seen) {
			return seen
		}
		require.True(g.t, time.Now().Before(deadline), "waiting for %s: %+v", what, seen)
		select {
		case <-g.exited:
			require.FailNow(g.t, "the game exited", "waiting for %s: %+v", what, seen)
		case <-time.After(10 * time.Millisecond):
		}
		if g.step != nil {
			g.step()
		}
	}
}

// AwaitScreen waits until a screen has come to rest.
func (g *Game) AwaitScreen(name string) {
	g.t.Helper()
	g.Await("the "+name+" screen", func(s *State) bool { return s.Screen == name && s.Settled })
}

// AwaitDriving waits until a seat's car has answered the throttle and covered some ground.
func (g *Game) AwaitDriving(seat int) {
	g.t.Helper()
	accelerating := func(s *State) bool {
		return len(s.Cars) > seat && s.Cars[seat].Alive() && s.Cars[seat].Input.Throttle > 0
	}
	from := g.Await("the throttle", accelerating).Cars[seat].Pos
	g.Await("the car to move", func(s *State) bool { return accelerating(s) && s.Cars[seat].Pos.Sub(from).Len() > fixed.One })
}

// Button is one on a gamepad.
type Button = ebiten.StandardGamepadButton

// The buttons.
const (
	PadA     = ebiten.StandardGamepadButtonRightBottom
	PadB     = ebiten.StandardGamepadButtonRightRight
	PadY     = ebiten.StandardGamepadButtonRightTop
	PadUp    = ebiten.StandardGamepadButtonLeftTop
	PadDown  = ebiten.StandardGamepadButtonLeftBottom
	PadLeft  = ebiten.StandardGamepadButtonLeftLeft
	PadRight = ebiten.StandardGamepadButtonLeftRight
	PadLB    = ebiten.StandardGamepadButtonFrontTopLeft
	PadLT    = ebiten.StandardGamepadButtonFrontBottomLeft
	PadRB    = ebiten.StandardGamepadButtonFrontTopRight
	PadRT    = ebiten.StandardGamepadButtonFrontBottomRight
	PadStart = ebiten.StandardGamepadButtonCenterRight
)

// Pads holds, for each gamepad that is plugged in, the buttons that are down.
type Pads map[ebiten.GamepadID][]Button

// Guest is a game that Ebitengine's vmhost steps and gives devices.
type Guest struct {
	*Game
	session *vmhost.GuestSession
	ticks   int
}

// StartGuest is Start with two gamepads, and returns at the main menu.
func StartGuest(t *testing.T, settings string, environment ...string) *Guest {
	t.Helper()
	g := StartGuestUnder(t, nil, settings, environment...)
	g.AwaitScreen("title")
	return g
}

// StartGuestUnder is StartGuest through a command that turns into the game. It returns at once.
func StartGuestUnder(t *testing.T, command []string, settings string, environment ...string) *Guest {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	require.NoError(t, err)

	g := &Guest{Game: start(t, command, settings, append(environment, endpointVariable+"="+endpoint))}
	require.NoError(t, listener.SetDeadline(time.Now().Add(time.Minute)))
	conn, err := listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	g.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: time.Minute})
	require.NoError(t, err)
	require.NoError(t, g.session.SetOutsideScreen(ebiten.NewImage(1280, 720)))
	g.step = func() { g.advance(1) }
	g.Hold(Pads{0: nil, 1: nil})
	return g
}

// advance also waits for the last tick's state, so that what a test sees does not depend on the machine's load.
func (g *Guest) advance(ticks int) {
	g.session.AdvanceTicks(ticks)
	require.True(g.t, g.session.WaitTicks(), g.session.Err())
	g.ticks += ticks
	for deadline := time.Now().Add(time.Minute); g.Latest().Tick < g.ticks; time.Sleep(100 * time.Microsecond) {
		require.True(g.t, time.Now().Before(deadline), "waiting for the state of tick %d", g.ticks)
	}
}

// Hold sets which gamepads are plugged in and what is down on them, for two ticks.
func (g *Guest) Hold(plugged Pads) {
	var states []vmhost.GamepadState
	for id, down := range plugged {
		buttons := map[Button]vmhost.GamepadStandardButtonState{}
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

// HoldOdd plugs in one gamepad that has no standard layout, for two ticks. Its last axis is a pedal, which rests at −1.
func (g *Guest) HoldOdd(pedal float64, down ...int) {
	buttons := make([]bool, 24)
	for _, button := range down {
		buttons[button] = true
	}
	g.session.UpdateGamepads([]vmhost.GamepadState{{ID: 5, Name: "Wheel", Axes: []float64{0, 0, 0, 0, 0, 2*pedal - 1}, Buttons: buttons}})
	g.advance(2)
}

// Tap presses and lets go each button in turn, on one of two gamepads.
func (g *Guest) Tap(pad ebiten.GamepadID, buttons ...Button) {
	for _, button := range buttons {
		g.Hold(Pads{pad: {button}, 1 - pad: nil})
		g.Hold(Pads{0: nil, 1: nil})
	}
}

// Reach presses the first gamepad's d-pad one way until a widget has the focus.
func (g *Guest) Reach(way Button, label string) {
	g.t.Helper()
	for presses := 0; g.Latest().Focus != label; presses++ {
		require.Less(g.t, presses, 40, "the focus never came to %q: %+v", label, g.Latest())
		g.Tap(0, way)
	}
}

// Choose goes down a menu to an entry, and presses it.
func (g *Guest) Choose(label string) {
	g.t.Helper()
	g.Reach(PadDown, label)
	g.Tap(0, PadA)
}

// Xdotool sends real keys and clicks.
func Xdotool(t testing.TB, format string, args ...any) {
	t.Helper()
	output, err := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput()
	require.NoError(t, err, string(output))
}

// JoinHeadless seats a friend, whom a bot drives.
func JoinHeadless(t *testing.T, address string) *match.Match {
	t.Helper()
	friend, err := match.Machine{}.Join(t.Context(), address, match.Party{Seats: []protocol.Seat{{Name: "Bob"}}, Headless: true})
	require.NoError(t, err)
	t.Cleanup(friend.Close)
	return friend
}
