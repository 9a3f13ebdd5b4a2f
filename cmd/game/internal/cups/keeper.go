package cups

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/net/server"
)

// Keeper saves a cup after each round, beside the match, so that a crash costs at most the round under way. Any goroutine may use it.
type Keeper struct {
	// Home is empty to keep no progress. Room is as for ProgressPath.
	Home profile.Folder
	Room int
	// CSV, unless empty, is a file for the standings.
	CSV string
	// Report is told of what could not be saved, on another goroutine.
	Report func(error)

	mu   sync.Mutex
	last *task.Task[struct{}]
}

// Keep starts to save a cup, after any save that is under way.
func (k *Keeper) Keep(c *server.Cup) {
	k.mu.Lock()
	defer k.mu.Unlock()
	before := k.last
	k.last = task.Start(func() (struct{}, error) {
		if before != nil {
			before.Wait()
		}
		if err := k.save(c); err != nil {
			k.Report(fmt.Errorf("the cup could not be saved: %w", err))
		}
		return struct{}{}, nil
	})
}

func (k *Keeper) save(c *server.Cup) (err error) {
	switch path := ProgressPath(k.Home, c.Name, k.Room); {
	case k.Home == "":
	case c.Over():
		err = Forget(path)
	default:
		err = datafile.Save(path, encodeProgress(c, filepath.Dir(path)))
	}
	if k.CSV != "" {
		err = errors.Join(err, datafile.Save(k.CSV, CSV(c.Message())))
	}
	return err
}

// Forget removes an unfinished cup, if there is one.
func Forget(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Close waits for what is being saved.
func (k *Keeper) Close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.last != nil {
		k.last.Wait()
	}
}
