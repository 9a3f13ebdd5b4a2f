//go:build linux

package desk

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/draw"

	"github.com/badsector-game/badsector/cmd/editor/internal/document"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Where some buttons are in a window of 1280×720.
var (
	editTileButton = ui.Pt(1160, 358)
	firstProblem   = ui.Pt(1160, 592)
	testTab        = ui.Pt(1232, 250)
	fewerBots      = ui.Pt(1142, 377)
	collisionTab   = ui.Pt(400, 105)
	bulletsButton  = ui.Pt(952, 162)
	clearButton    = ui.Pt(1066, 418)
)

func writePillar(t *testing.T, path string) {
	pixels := image.NewRGBA(image.Rect(0, 0, 64, 96))
	draw.Draw(pixels, image.Rect(12, 4, 52, 92), image.NewUniform(ui.Amber), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, pixels))
	require.NoError(t, os.WriteFile(path, file.Bytes(), 0o600))
}

func TestALevelBuiltByMouseAndKeysIsServed(t *testing.T) {
	home := t.TempDir()
	writePillar(t, filepath.Join(home, "pillar.png"))
	e := launch(t, home)
	e.press("Return")
	e.dialogs(0)

	e.choose("brick wall")
	e.press("l")
	e.drag(e.cell(14, 16), e.cell(20, 16))
	e.choose("spawn")
	e.drag(e.cell(17, 16))
	e.await("the spawn in the wall", func(s *sighting) bool { return len(s.Problems) == 1 })
	e.drag(firstProblem)
	assert.InDelta(t, 17.5, e.latest.Load().Camera.Centre.X, 0.6)
	e.drag(e.cell(17, 16), e.cell(17, 20))
	e.await("no problem", func(s *sighting) bool { return len(s.Problems) == 0 })

	e.press("ctrl+i")
	e.dialogs(1)
	e.enter("pillar.png")
	e.dialogs(1)
	e.press("Return")
	require.Equal(t, "Pillar", e.dialogs(0).Brush)
	e.drag(e.cell(21, 20))
	e.drag(e.cell(13, 20))
	e.press("ctrl+z")
	e.drag(editTileButton)
	e.dialogs(1)
	for _, button := range []ui.Point{collisionTab, bulletsButton, clearButton} {
		e.drag(button)
	}
	e.press("Return")
	before := e.dialogs(0)
	require.Equal(t, "Edit art", before.Undoes)

	e.drag(testTab)
	for e.latest.Load().Bots > 0 { // which could push the car away before a slow first frame
		e.drag(fewerBots)
		require.Less(t, e.latest.Load().Bots, before.Bots)
	}
	e.point(e.cell(14, 13))
	e.send("key", "F5")
	e.await("the car at the pointer", func(s *sighting) bool { return s.Driving && s.Car.Within(fixed.CellCentre(14, 13), fixed.Int(2)) })
	e.press("Escape")
	after := e.await("the map", func(s *sighting) bool { return !s.Driving })
	assert.Equal(t, []any{before.Camera, before.Undoes, before.Hash}, []any{after.Camera, after.Undoes, after.Hash})

	e.press("F6")
	e.await("the playtest", func(s *sighting) bool { return s.Kills > 0 })
	e.press("ctrl+s")
	e.dialogs(1)
	e.enter("yard")
	require.False(t, e.dialogs(0).Unsaved)
	e.send("key", "ctrl+q")
	<-e.exited

	path := filepath.Join(home, "levels", "yard.toml")
	checkYard(t, path)
	serve(t, path)
}

func checkYard(t *testing.T, path string) {
	level, err := levels.Open(path)
	require.NoError(t, err)
	arena := level.Arena()
	assert.Equal(t, "Yard", level.Name)
	assert.Equal(t, levels.PlusX|levels.MinusX, level.Stack(levels.Object, 17, 16)[0].Tile.Joins)
	assert.Equal(t, fixed.CellCentre(17, 20), arena.Spawns[len(arena.Spawns)-1].At)
	assert.True(t, arena.Grid.Blocked(collision.Car, fixed.CellCentre(21, 20)))
	assert.False(t, arena.Grid.Blocked(collision.Bullet, fixed.CellCentre(21, 20)))
	assert.Empty(t, level.Stack(levels.Object, 13, 20))
}

// serve has the game's dedicated server play a match of bots to its end.
func serve(t *testing.T, level string) {
	folder := t.TempDir()
	game, report, brief := filepath.Join(folder, "game"), filepath.Join(folder, "report.json"), filepath.Join(folder, "brief.toml")
	output, err := exec.Command("go", "build", "-o", game, "github.com/badsector-game/badsector/cmd/game").CombinedOutput()
	require.NoError(t, err, string(output))
	require.NoError(t, os.WriteFile(brief, []byte("[match]\ncountdown = 0\nresults = 0.2\n"), 0o600))

	server := exec.CommandContext(t.Context(), game, "serve", "--level", level, "--bots", "8", "--listen", "127.0.0.1:0",
		"--rules", brief, "--score-limit", "1", "--time-limit", "2m", "--matches", "1", "--report", report)
	server.Env = []string{"BADSECTOR_HOME=" + folder}
	output, err = server.CombinedOutput()
	require.NoError(t, err, string(output))

	text, err := os.ReadFile(report)
	require.NoError(t, err)
	type car struct{ Kills int }
	var result struct{ Cars []car }
	require.NoError(t, json.Unmarshal(text, &result))
	assert.Len(t, result.Cars, 8)
	assert.True(t, slices.ContainsFunc(result.Cars, func(c car) bool { return c.Kills > 0 }))
}

func TestWorkSurvivesAKillAFailedSaveAndAQuit(t *testing.T) {
	home := t.TempDir()
	e := launch(t, home)
	e.press("Escape")
	e.dialogs(0)
	e.press("ctrl+a", "Delete")
	work := e.await("the edit", func(s *sighting) bool { return s.Unsaved }).Hash
	e.await("the autosave", func(*sighting) bool {
		copies, _ := filepath.Glob(filepath.Join(home, "recovery", "[0-9]*.sector"))
		return len(copies) == 1
	})
	require.NoError(t, e.process.Process.Kill())
	<-e.exited

	e = launch(t, home)
	e.press("Return")
	require.Equal(t, work, e.dialogs(0).Hash)

	e.press("ctrl+q")
	e.dialogs(1)
	e.press("Escape")
	e.dialogs(0)

	// Saving on the way out fails, because a file is where a folder must be, and so there is no way out yet.
	require.NoError(t, os.WriteFile(filepath.Join(home, "blocked"), nil, 0o600))
	e.press("ctrl+q")
	e.dialogs(1)
	e.press("Return")
	e.dialogs(1)
	e.enter(filepath.Join(home, "blocked", "yard"))
	require.True(t, e.dialogs(1).Unsaved)
	e.press("Return")
	e.dialogs(1)
	e.input("type", filepath.Join(home, "yard"))
	e.send("key", "Return")
	<-e.exited

	saved, err := levels.Open(filepath.Join(home, "yard.toml"))
	require.NoError(t, err)
	assert.Empty(t, saved.Markers)
	assert.Empty(t, document.Recoveries(profile.Folder(home)))
}
