//go:build linux

package screens

import (
	"fmt"
	"math"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/iso"
)

func xdotool(t testing.TB, format string, args ...any) {
	t.Helper()
	output, err := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput()
	require.NoError(t, err, string(output))
}

func TestFromTheMenuIntoAFightWithRealKeysAndMouse(t *testing.T) {
	g := startGame(t, "quality = 'low'\n[match]\nskill = 'easy'\nbots = 11\nscore = 0")

	g.awaitScreen("title")
	xdotool(t, "mousemove 200 280 click 1")
	g.awaitScreen("match")
	xdotool(t, "keydown w")
	g.awaitDriving(0)

	xdotool(t, "keyup w mousedown 1")
	g.await("a shot that the server agrees has hit", func(s *sighting) bool {
		x, y := iso.ToScreen(s.Enemy.X.Float(), s.Enemy.Y.Float())
		zoom := 250 / max(1, math.Hypot(x, y))
		xdotool(t, "mousemove %.0f %.0f", 640+x*zoom, 360+y*zoom)
		return s.HitsConfirmed > 0
	})

	xdotool(t, "mouseup 1 key Escape")
	g.await("the pause", func(s *sighting) bool { return s.Screen == "pause" && s.Paused })
	xdotool(t, "key Escape")
	g.await("play to go on", func(s *sighting) bool { return s.Screen == "match" && !s.Paused })
}
