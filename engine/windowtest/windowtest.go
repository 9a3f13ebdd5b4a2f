//go:build linux

// Package windowtest runs a package's tests beside a hidden window on a display
// of their own, so that they can read pixels back, send keys and use vmhost.
package windowtest

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// noDisplay is why the tests that need a display cannot run, if they cannot.
var noDisplay error

// Main runs the tests. Call it from TestMain.
func Main(m *testing.M) {
	if noDisplay = startDisplay(); noDisplay != nil {
		m.Run()
		return
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(16, 16)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&host{tests: m}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Need skips a test if there is no display, or fails it if CI is true.
func Need(t testing.TB) {
	t.Helper()
	switch {
	case noDisplay == nil:
	case os.Getenv("CI") == "true":
		t.Fatal(noDisplay)
	default:
		t.Skip("needs Xvfb and xdotool: ", noDisplay)
	}
}

// InFrame runs draw on the window's goroutine. Ebitengine can lose what another draws while a frame ends.
func InFrame(t testing.TB, draw func()) {
	t.Helper()
	Need(t)
	done := make(chan struct{})
	jobs <- func() {
		defer close(done)
		draw()
	}
	<-done
}

var jobs = make(chan func())

// Pixels returns what has been drawn on an image.
func Pixels(t testing.TB, drawn *ebiten.Image) *image.RGBA {
	t.Helper()
	Need(t)
	pixels := image.NewRGBA(drawn.Bounds())
	drawn.ReadPixels(pixels.Pix)
	return pixels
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

// host is an empty game that runs while the tests do.
type host struct {
	tests *testing.M
	start sync.Once
	done  atomic.Bool
}

func (h *host) Update() error {
	h.start.Do(func() {
		go func() {
			h.tests.Run()
			h.done.Store(true)
		}()
	})
	select {
	case job := <-jobs:
		job()
	default:
	}
	if h.done.Load() {
		return ebiten.Termination
	}
	return nil
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(int, int) (int, int) { return 16, 16 }
