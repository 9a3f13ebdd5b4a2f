//go:build linux

package playing_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/engine/sim"
)

func TestAGamepadWithNoStandardLayoutWorksTheMenuAndItsOwnBindings(t *testing.T) {
	g := st.StartGuest(t, "[match]\nbots = 0\n[bindings.gamepad]\naccelerate = ['Axis 6+']\ngun = ['Button 21']\n")
	g.AwaitScreen("title")
	g.HoldOdd(0)
	g.HoldOdd(0, 0)
	g.HoldOdd(0)
	g.Await("the start", func(s *st.State) bool { return s.Phase == sim.Playing })
	g.HoldOdd(1, 20)
	g.AwaitDriving(0)
	assert.True(t, g.Latest().Cars[0].Input.Gun)
	g.HoldOdd(0)
	g.Await("the pedal to rest", func(s *st.State) bool { return s.Cars[0].Input.Throttle == 0 })
}

// A pipe sink takes its sound as the pipe is read, here 43 ms at once. Waiting longer than that between two reads keeps the machine's load out of it.
func TestAMatchHeardThroughPulseAudioHasNoGap(t *testing.T) {
	if _, err := exec.LookPath("pulseaudio"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs pulseaudio on PATH")
	}
	folder, err := os.MkdirTemp("", "pulse") // a socket's path must be short
	require.NoError(t, err)
	t.Cleanup(func() { os.RemoveAll(folder) })
	pipe, socket := filepath.Join(folder, "pipe"), filepath.Join(folder, "socket")
	server := exec.CommandContext(t.Context(), "pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no",
		"-L", "module-pipe-sink format=float32le rate=48000 channels=2 file="+pipe, "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.Env = []string{"HOME=" + folder, "XDG_RUNTIME_DIR=" + folder, "DBUS_SESSION_BUS_ADDRESS=disabled:"}
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test kills it
	require.Eventually(t, func() bool { _, err := os.Stat(socket); return err == nil }, time.Minute, 20*time.Millisecond)
	heard, err := os.Open(pipe)
	require.NoError(t, err)
	defer heard.Close()

	g := st.Start(t, "quality = 'low'", "PULSE_SERVER=unix:"+socket)
	g.AwaitScreen("title")
	const frameBytes, periodFrames, periods = 8, 2048, 40
	period := func() []byte {
		time.Sleep(200 * time.Millisecond)
		data := make([]byte, periodFrames*frameBytes)
		_, err := io.ReadFull(heard, data)
		require.NoError(t, err)
		return data
	}
	st.Xdotool(t, "key Return")
	g.Await("the match", func(s *st.State) bool { period(); return s.Phase == sim.Playing })
	g.Await("a sound", func(*st.State) bool { return slices.Max(period()) > 0 })
	longest, silent, run := 0, 0, 0
	for range periods {
		for frame := range slices.Chunk(period(), frameBytes) {
			if run++; slices.Max(frame) > 0 {
				run = 0
			}
			longest, silent = max(longest, run), silent+min(1, run)
		}
	}
	t.Logf("%.1f%% silence", 100*float64(silent)/(periods*periodFrames))
	assert.Less(t, longest, 16, "frames of silence in a row")
}
