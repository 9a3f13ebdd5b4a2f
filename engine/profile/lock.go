//go:build !js

package profile

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// lock keeps other copies of the game from changing the garage until unlock is called. The system
// frees the lock of a copy that is killed. One that hangs, or a disk with no locks, must not stop a match.
func lock(storage Storage) (unlock func()) {
	const patience = 2 * time.Second
	folder, onDisk := storage.(Folder)
	if !onDisk || os.MkdirAll(string(folder), 0o755) != nil {
		return func() {}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file := flock.New(folder.Path("garage.lock"))
	_, _ = file.TryLockContext(ctx, time.Millisecond)
	return func() { _ = file.Close() }
}
