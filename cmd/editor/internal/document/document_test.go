package document

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
	"github.com/badsector-game/badsector/levels/tiled"
)

// yard returns a document that has been saved, and then changed.
func yard(t *testing.T) *Document {
	t.Helper()
	d := New(levelstest.Level(t, 16, 16))
	require.NoError(t, d.SaveAs(filepath.Join(t.TempDir(), "yard.toml")))
	plant(d, 5)
	return d
}

func plant(d *Document, x int) {
	level := d.Edit("Plant")
	level.Paint(x, 5, level.ThemeTileset().Tile("post"))
	d.Commit()
}

func TestUnsavedFollowsTheHistory(t *testing.T) {
	d := yard(t)
	assert.True(t, d.Unsaved())
	d.Undo()
	assert.False(t, d.Unsaved())
	assert.Equal(t, "Plant", d.Redoes())

	d.Edit("Nothing")
	d.Commit()
	assert.Equal(t, "Plant", d.Redoes(), "a step that changes nothing costs no redo")
	plant(d, 6)
	assert.Empty(t, d.Redoes())
}

func TestAFailedSaveLeavesTheOldFileAndTheWork(t *testing.T) {
	d := yard(t)
	path, work := d.Path, d.Level().Hash()
	old, err := levels.Open(path)
	require.NoError(t, err)

	require.Error(t, d.SaveAs(filepath.Join(path, "below-a-file.toml")))
	d.Edit("Overfill").Markers = make([]levels.Marker, 5000)
	require.Error(t, d.SaveAs(path))
	d.Undo()

	assert.Equal(t, path, d.Path)
	assert.True(t, d.Unsaved())
	assert.Equal(t, work, d.Level().Hash())
	still, err := levels.Open(path)
	require.NoError(t, err)
	assert.Equal(t, old.Hash(), still.Hash())
}

func TestAFileThatWasWrittenElsewhereIsNoticed(t *testing.T) {
	d := yard(t)
	assert.False(t, d.ChangedElsewhere())
	require.NoError(t, os.Chtimes(d.Path, time.Time{}, time.Now().Add(time.Hour)))
	assert.True(t, d.ChangedElsewhere())
}

func TestWhatIsNotALevelsOwnFileOpensAsACopy(t *testing.T) {
	level, folder := levelstest.Level(t, 16, 16), t.TempDir()
	bundle, exported := filepath.Join(folder, "a.sector"), filepath.Join(folder, "a.tmx")
	require.NoError(t, level.Save(bundle))
	require.NoError(t, tiled.Export(level, exported))
	sources := map[string]string{bundle: "packed", exported: "Tiled"}
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	for _, summary := range shipped {
		sources[summary.ID] = "shipped"
	}
	for source, says := range sources {
		d, _, err := Open(source)
		require.NoError(t, err)
		assert.Contains(t, d.CopyOf, says)
		assert.Empty(t, d.Path)
	}
}

func TestAutosavedWorkIsRecovered(t *testing.T) {
	d, home, start := yard(t), profile.Folder(t.TempDir()), time.Now()
	saver := NewAutosaver(home, d, start)
	after := func(elapsed time.Duration) []Recovery {
		require.NoError(t, saver.Tick(start.Add(elapsed)))
		require.NoError(t, saver.wait())
		return Recoveries(home)
	}
	assert.Empty(t, after(29*time.Second))
	require.Len(t, after(30*time.Second), 1)
	plant(d, 7)
	left := after(60 * time.Second)
	require.Len(t, left, 1)

	recovered, err := left[0].Open()
	require.NoError(t, err)
	assert.Equal(t, d.Level().Hash(), recovered.Level().Hash())
	assert.Equal(t, d.Path, recovered.Path)
	assert.True(t, recovered.Unsaved())

	require.NoError(t, d.SaveAs(d.Path))
	assert.Empty(t, after(61*time.Second))
}

func TestTheWorkOfARunningEditorIsNotOffered(t *testing.T) {
	home := profile.Folder(t.TempDir())
	saver := NewAutosaver(home, yard(t), time.Now())
	require.NoError(t, saver.Flush())
	require.NoError(t, os.WriteFile(saver.copy.label(), fmt.Appendf(nil, "version = 1\nprocess = %d", os.Getppid()), 0o600))
	assert.Empty(t, Recoveries(home))

	require.NoError(t, os.WriteFile(saver.copy.label(), []byte("\x00damaged"), 0o600))
	assert.Len(t, Recoveries(home), 1)
}

func TestVersion1IsStillRead(t *testing.T) {
	recent, err := Recent("testdata/v1")
	require.NoError(t, err)
	assert.Equal(t, []string{"testdata/v1/recovery/7-0badf00d.sector"}, recent)

	left := Recoveries("testdata/v1")
	require.Len(t, left, 1)
	assert.Equal(t, "Yard", left[0].Name)
	d, err := left[0].Open()
	require.NoError(t, err)
	assert.Equal(t, "yard.toml", d.Path)
}

func FuzzRecent(f *testing.F) {
	f.Add([]byte("version = 1\nrecent = ['testdata']"))
	f.Fuzz(func(t *testing.T, file []byte) {
		home := profile.Folder(t.TempDir())
		require.NoError(t, home.Write(recentFile, file))
		if Remember(home, "file.go") != nil {
			kept, err := home.Read(recentFile)
			require.NoError(t, err)
			require.Equal(t, string(file), string(kept))
			return
		}
		recent, err := Recent(home)
		require.NoError(t, err)
		require.Equal(t, "file.go", recent[0])
	})
}
