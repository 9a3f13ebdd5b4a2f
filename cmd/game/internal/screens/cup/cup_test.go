//go:build linux

package cup_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/engine/sim"
)

func TestMain(m *testing.M) { st.Main(m) }

func TestAGamepadPlaysACupAloneAndSavesItsStandings(t *testing.T) {
	g := st.StartGuest(t, "name = '=Ann'\n[match]\nbots = 1")
	folder := filepath.Join(g.Home, "cups")
	require.NoError(t, os.MkdirAll(folder, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(g.Home, "brisk.toml"), []byte("[match]\ncountdown = 0\nresults = 1\nsudden_death = 0"), 0o600))
	round := "[[round]]\nlevel = 'mesa'\nrules = '../brisk.toml'\ntime_limit = '1s'\n"
	require.NoError(t, os.WriteFile(filepath.Join(folder, "friday.toml"), []byte(round+round), 0o600))

	g.Choose("CUPS")
	g.AwaitScreen("cup")
	g.Reach(st.PadLeft, "Back")
	g.Reach(st.PadUp, "cup 4")
	g.Tap(0, st.PadA, st.PadStart)
	for _, last := range []string{"NEXT ROUND", "PLAY IT AGAIN"} {
		g.Await("the results", func(s *st.State) bool { return s.Phase == sim.Results && s.Focus == "STANDINGS" })
		g.Tap(0, st.PadA)
		if g.Await(last, func(s *st.State) bool { return s.Focus == last }); last == "NEXT ROUND" {
			g.Tap(0, st.PadA)
		}
	}
	g.Tap(0, st.PadDown)
	g.Reach(st.PadRight, "Save standings")
	g.Tap(0, st.PadA)
	var saved []string
	g.Await("the file", func(*st.State) bool {
		saved, _ = filepath.Glob(filepath.Join(g.Home, "standings", "*.csv"))
		return len(saved) == 1
	})
	text, err := os.ReadFile(saved[0])
	require.NoError(t, err)
	assert.Equal(t, 3, strings.Count(string(text), "\n"))
	assert.Contains(t, string(text), ",'=Ann,")
}
