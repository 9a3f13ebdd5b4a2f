//go:build linux

package garage_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
)

func TestMain(m *testing.M) { st.Main(m) }

func stored(t *testing.T, g *st.Guest) wager.Garage {
	book, err := profile.OpenBook(profile.Folder(g.Home))
	require.NoError(t, err)
	garage, _ := book.Garage()
	return garage
}

func TestAGamepadAloneStakesForfeitsRepairsAndReformats(t *testing.T) {
	quick := filepath.Join(t.TempDir(), "quick.toml")
	require.NoError(t, os.WriteFile(quick, []byte("[match]\ncountdown = 0"), 0o600))
	g := st.StartGuest(t, fmt.Sprintf("[match]\nbots = 1\nminutes = 0\nscore = 0\nrules = '%s'", quick))
	g.Choose("GARAGE")
	g.AwaitScreen("garage")
	g.Tap(0, st.PadUp, st.PadRight, st.PadRight, st.PadRight, st.PadB)
	g.AwaitScreen("title")

	g.Choose("PLAY")
	g.Await("the bet", func(s *st.State) bool { return s.Phase == sim.Playing && len(stored(t, g).Receipts) == 1 })
	g.Tap(0, st.PadStart)
	g.AwaitScreen("pause")
	g.Choose("LEAVE MATCH")
	assert.Equal(t, wager.Open, stored(t, g).Receipts[0].Outcome, "it asks first")
	g.Tap(0, st.PadA)
	g.AwaitScreen("settlement")
	lost := stored(t, g)
	assert.Equal(t, wager.Forfeited, lost.Receipts[0].Outcome)
	require.Len(t, lost.Bad(), 3)

	// Another copy of the game wins a credit, and moves the damage to where the d-pad is known to lead.
	// This one sees that with its next change, of paint.
	other, err := profile.OpenBook(profile.Folder(g.Home))
	require.NoError(t, err)
	other.Change(func(g *wager.Garage) {
		g.Credits, g.Faults = 1, []wager.Fault{{Sector: 224, Mask: 1}, {Sector: 230, Mask: 1}}
	})
	g.Tap(0, st.PadLeft, st.PadA)
	g.AwaitScreen("garage")
	g.Tap(0, st.PadUp, st.PadUp, st.PadUp, st.PadRight, st.PadDown, st.PadRight, st.PadA)
	mended := stored(t, g)
	assert.Equal(t, wager.Midnight, mended.Job)
	assert.Equal(t, []int{230}, mended.Bad())

	g.Tap(0, st.PadRight, st.PadRight, st.PadA, st.PadA)
	assert.Empty(t, stored(t, g).Faults)
	assert.Equal(t, []wager.Trophy{wager.DiskDoctor}, stored(t, g).Trophies)
}
