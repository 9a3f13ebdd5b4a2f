package replay

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
)

func entries(t *testing.T, l *Library) []Entry {
	all, err := l.List()
	require.NoError(t, err)
	return all
}

func TestOldRecordingsArePrunedAndSavedOnesNever(t *testing.T) {
	for name, store := range map[string]Store{"folder": Folder(t.TempDir()), "memory": &Memory{}} {
		t.Run(name, func(t *testing.T) {
			library := &Library{Store: store, Budget: 30_000}
			require.NoError(t, library.Save(shortFight(t).data))
			stranger, err := store.Create("automatic/notes.txt")
			require.NoError(t, err)
			require.NoError(t, stranger.Close())

			f := newFight(t, library, yard(), levels.Deathmatch, 4, 0)
			f.run(5 * second)
			f.begin(levels.Teams, 4, 0)
			f.run(1)
			for _, e := range entries(t, library) {
				if !e.Saved() {
					_, err := library.Keep(e)
					require.NoError(t, err)
				}
			}
			for range 8 {
				f.begin(levels.Survival, 4, 0)
				f.run(5 * second)
			}
			f.begin(levels.Race, 4, 0) // one that has no steps is not worth a file
			f.file(t)

			var saved, automatic int
			var total int64
			for _, e := range entries(t, library) {
				r, err := library.Open(e)
				require.NoError(t, err)
				require.NoError(t, r.Summary().Flaw)
				if e.Saved() {
					saved++
					continue
				}
				automatic, total = automatic+1, total+e.Size
				assert.Equal(t, levels.Survival, r.Summary().Mode)
			}
			assert.Equal(t, 2, saved)
			assert.Contains(t, []int{2, 3, 4, 5, 6, 7}, automatic)
			assert.LessOrEqual(t, total, library.Budget)
			_, err = store.Read("automatic/notes.txt")
			assert.NoError(t, err)
		})
	}
}

func TestASavedCopyStaysInItsFolderWhateverItsLevelIsCalled(t *testing.T) {
	library := &Library{Store: Folder(t.TempDir())}
	data := rewrite(t, shortFight(t).data, func(h *header) { h.Level = `../..\C:/x` })
	require.NoError(t, library.Save(data))
	require.NoError(t, library.Save(data))
	require.Error(t, library.Save([]byte("not a replay")))
	all := entries(t, library)
	require.Len(t, all, 2)
	for _, e := range all {
		assert.Regexp(t, `^saved/[0-9-]+c-x-deathmatch(-2)?\.replay$`, e.Name)
		require.NoError(t, library.Delete(e))
	}
	assert.Empty(t, entries(t, library))
}

// badDisk is a store whose files do something else once they hold so many bytes.
type badDisk struct {
	Memory
	room int
	then func() error
}

type badFile struct {
	io.WriteCloser
	disk *badDisk
}

func (d *badDisk) Create(name string) (io.WriteCloser, error) {
	file, err := d.Memory.Create(name)
	return badFile{file, d}, err
}

func (f badFile) Write(data []byte) (int, error) {
	if f.disk.room -= len(data); f.disk.room < 0 {
		if err := f.disk.then(); err != nil {
			return 0, err
		}
	}
	return f.WriteCloser.Write(data)
}

func TestAFullDiskEndsOnlyItsOwnRecording(t *testing.T) {
	library := &Library{Store: &badDisk{room: 12_000, then: func() error { return errors.New("no space left") }}, Budget: 1 << 20}
	f := newFight(t, library, yard(), levels.Deathmatch, 4, 0)
	f.run(30 * second)
	assert.Equal(t, 30*time.Second, parse(t, f.file(t)).Summary().Length)
	short, err := library.Open(entries(t, library)[0])
	require.NoError(t, err)
	assert.ErrorIs(t, short.Summary().Flaw, errCut)
}

func TestADiskThatHangsNeverHoldsUpATick(t *testing.T) {
	wake := make(chan struct{})
	library := &Library{Store: &badDisk{then: func() error { <-wake; return nil }}, Budget: 1 << 20}
	f := newFight(t, library, yard(), levels.Deathmatch, 2, 0)
	f.race((backlog + 5) * chunkTicks) // it would never return if it waited
	close(wake)
	require.ErrorIs(t, f.Close(), errSlowDisk)
	r, err := Open(f.path)
	require.NoError(t, err)
	_, err = r.Verify(t.Context())
	assert.NoError(t, err)
}

func TestANamedFileIsKeptUntilThereIsSomethingToWrite(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.replay")
	require.NoError(t, os.WriteFile(path, []byte("precious"), 0o644))
	recorder, err := NewRecorder(nil, path, nil)
	require.NoError(t, err)
	require.NoError(t, recorder.Close())
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "precious", string(kept))

	_, err = NewRecorder(nil, filepath.Join(path, "under-a-file.replay"), nil)
	assert.ErrorContains(t, err, "cannot record to")
}
