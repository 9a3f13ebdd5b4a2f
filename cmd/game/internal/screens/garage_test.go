//go:build linux

package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
)

func (g *game) garage() wager.Garage {
	book, err := profile.OpenBook(profile.Folder(g.home))
	require.NoError(g.t, err)
	garage, _ := book.Garage()
	return garage
}

func TestAGamepadAloneStakesForfeitsRepairsAndReformats(t *testing.T) {
	quick := filepath.Join(t.TempDir(), "quick.toml")
	require.NoError(t, os.WriteFile(quick, []byte("[match]\ncountdown = 0"), 0o600))
	g := startGuest(t, fmt.Sprintf("[match]\nbots = 1\nminutes = 0\nscore = 0\nrules = '%s'", quick))
	g.tap(0, padUp, padUp, padUp, padA)
	g.awaitScreen("garage")
	g.tap(0, padUp, padRight, padRight, padRight, padB)
	g.awaitScreen("title")

	g.tap(0, padDown, padDown, padDown, padA)
	g.await("the bet", func(s *sighting) bool { return s.Phase == sim.Playing && len(g.garage().Receipts) == 1 })
	g.tap(0, padStart)
	g.awaitScreen("pause")
	g.tap(0, padDown, padDown, padA)
	assert.Equal(t, wager.Open, g.garage().Receipts[0].Outcome, "it asks first")
	g.tap(0, padA)
	g.awaitScreen("settlement")
	lost := g.garage()
	assert.Equal(t, wager.Forfeited, lost.Receipts[0].Outcome)
	require.Len(t, lost.Bad(), 3)

	// Another copy of the game wins a credit, and moves the damage to where the d-pad is known to lead.
	// This one sees that with its next change, of paint.
	other, err := profile.OpenBook(profile.Folder(g.home))
	require.NoError(t, err)
	other.Change(func(g *wager.Garage) {
		g.Credits, g.Faults = 1, []wager.Fault{{Sector: 224, Mask: 1}, {Sector: 230, Mask: 1}}
	})
	g.tap(0, padLeft, padA)
	g.awaitScreen("garage")
	g.tap(0, padUp, padUp, padUp, padRight, padDown, padRight, padA)
	mended := g.garage()
	assert.Equal(t, wager.Midnight, mended.Job)
	assert.Equal(t, []int{230}, mended.Bad())

	g.tap(0, padRight, padRight, padA, padA)
	assert.Empty(t, g.garage().Faults)
	assert.Equal(t, []wager.Trophy{wager.DiskDoctor}, g.garage().Trophies)
}
