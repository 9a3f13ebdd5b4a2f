package ghosts

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/game/internal/records"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/ui"
)

// Drops takes in the ghosts that are dropped on the window, and tells of the keeper's troubles.
type Drops struct {
	Keeper *records.Keeper
	Home   profile.Folder

	reading []*task.Task[dropped]
}

type dropped struct {
	ghost *records.Ghost
	// track is its level, unless missing says why there is none.
	track   string
	missing error
}

// Update runs once a tick. setUp is offered each ghost's level, and reports whether Play now starts a time trial there.
func (d *Drops) Update(u *gui.Context, setUp func(level string) bool) {
	if files := ebiten.DroppedFiles(); files != nil {
		d.Take(files)
	}
	if len(d.reading) > 0 && d.reading[0].Done() {
		d.announce(u, d.reading[0], setUp)
		d.reading = d.reading[1:]
	}
	if err := d.Keeper.TakeProblem(); err != nil {
		u.Log.Warn("ghosts", "error", err)
		u.Toast(ui.Danger, "GHOSTS", words.Sentence(strings.SplitN(err.Error(), "\n", 2)[0]))
	}
}

// Take starts to read the files at the top of a folder.
func (d *Drops) Take(files fs.FS) {
	entries, _ := fs.ReadDir(files, ".") // what cannot be listed was not dropped
	for _, entry := range entries {
		d.reading = append(d.reading, task.Start(func() (found dropped, err error) {
			if !strings.Contains(strings.ToLower(entry.Name()), records.GhostExtension) {
				return found, fmt.Errorf("%s is not a ghost, whose name ends in %s", entry.Name(), records.GhostExtension)
			}
			data, err := fs.ReadFile(files, entry.Name())
			if err == nil {
				found.ghost, err = records.DecodeGhost(entry.Name(), data)
			}
			if err == nil {
				found.track, found.missing = found.ghost.FindTrack(d.Home, "")
			}
			return found, err
		}))
	}
}

func (d *Drops) announce(u *gui.Context, read *task.Task[dropped], setUp func(level string) bool) {
	if read.Err != nil {
		u.Alert("That cannot be raced", read.Err)
		return
	}
	ghost := read.Value.ghost
	d.Keeper.Add(ghost)
	about := fmt.Sprintf("%s, %s on %s", ghost.Driver, ghost.Time().Stopwatch(), ghost.Level)
	switch driving := slices.ContainsFunc(d.Keeper.Entries(), func(e *records.Entry) bool { return e.Ghost == ghost }); {
	case read.Value.missing != nil && !driving:
		u.Alert("The ghost is kept for later", read.Value.missing)
	case ghost.Rules != rules.Standard().Name:
		u.Toast(ui.Amber, "GHOST ADDED", about+", for the rules "+ghost.Rules)
	case read.Value.missing == nil && setUp(read.Value.track):
		u.Toast(ui.Success, "GHOST ADDED", about+". Play races it")
	default:
		u.Toast(ui.Success, "GHOST ADDED", about)
	}
}
