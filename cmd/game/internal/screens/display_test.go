//go:build linux

package screens

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
)

// noDisplay is why the tests that need a display cannot run, if they cannot.
var noDisplay error

func TestMain(m *testing.M) {
	var err error
	if os.Getenv(probeVariable) != "" {
		err = runProbe()
	} else if noDisplay = startDisplay(); noDisplay != nil {
		m.Run()
	} else {
		ebiten.SetWindowVisible(false)
		ebiten.SetWindowSize(16, 16)
		ebiten.SetScreenClearedEveryFrame(false)
		err = ebiten.RunGame(&testHost{tests: m})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// startDisplay starts an X server that no other package's keys reach. It ends with this process.
func startDisplay() error {
	if _, err := exec.LookPath("xdotool"); err != nil {
		return err
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	stdout, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return fmt.Errorf("Xvfb did not start: %w", err) //nolint:staticcheck // a name
	}
	return os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

func needDisplay(t *testing.T) {
	t.Helper()
	if noDisplay != nil {
		require.NotEqual(t, "true", os.Getenv("CI"), noDisplay)
		t.Skip("needs Xvfb and xdotool: ", noDisplay)
	}
}

// testHost is an empty game that runs while the tests do, as vmhost needs.
type testHost struct {
	tests   *testing.M
	start   sync.Once
	running *task[int]
}

func (h *testHost) Update() error {
	h.start.Do(func() { h.running = startTask(func() (int, error) { return h.tests.Run(), nil }) })
	if h.running.done() {
		return ebiten.Termination
	}
	return nil
}

func (*testHost) Draw(*ebiten.Image)         {}
func (*testHost) Layout(int, int) (int, int) { return 16, 16 }
