//go:build linux

package menus_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
)

func TestTextIsCutAndPastedThroughTheSystem(t *testing.T) {
	g := st.Start(t, "new_player = true")
	g.AwaitScreen("welcome")
	for _, keys := range []string{"Z o e", "ctrl+a", "ctrl+x", "a", "ctrl+v", "ctrl+v", "Escape"} {
		// Each is given ticks of its own, since those of one tick have no order.
		st.Xdotool(t, "key %s", keys)
		from := g.Latest().Frames
		g.Await("a few frames", func(s *st.State) bool { return s.Frames > from+5 })
	}
	g.AwaitScreen("title")
	settings, err := os.ReadFile(filepath.Join(g.Home, "settings.toml"))
	require.NoError(t, err)
	assert.Contains(t, string(settings), "name = 'aZoeZoe'")
}
