// Package records keeps what the players at this machine have to beat: the ghosts of
// time trials, which are files that can be passed on, and the garage's best runs at waves.
package records

import (
	"cmp"
	"errors"
	"slices"

	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// MaxRivals is how many ghosts are raced at first, besides the players' own.
const MaxRivals = 3

// Keeper implements play.Records. It belongs to the window's goroutine, and does its file work beside that.
type Keeper struct {
	folder folder
	book   *profile.Book

	// world is the match that the rest is for, and track a ghost of it without a lap.
	world   *sim.World
	track   Ghost
	loading *task.Task[[]*Entry]
	entries []*Entry
	raced   []*scene.Ghost
	// added are those that were given to this run of the program, the latest first. A browser cannot list its folder.
	added  []*Entry
	saving []*task.Task[struct{}]
	failed []error
}

// Entry is a ghost of the track that is being driven.
type Entry struct {
	*Ghost
	// File is its name in the folder.
	File string
	// Own is set for a local player's best, and Raced while it is shown.
	Own, Raced bool
}

// NewKeeper returns one that keeps ghosts in a profile, or nowhere if that is "".
func NewKeeper(home profile.Folder, book *profile.Book) *Keeper {
	k := &Keeper{book: book}
	if home != "" {
		k.folder = folder{profile.Folder(home.Path("ghosts"))}
	}
	return k
}

// Folder returns where the ghosts are kept.
func (k *Keeper) Folder() string { return string(k.folder.Folder) }

// Entries returns the ghosts of the present track, the quickest first. Their Raced may be changed.
func (k *Keeper) Entries() []*Entry { return k.entries }

// For implements play.Records.
func (k *Keeper) For(match *scene.Scene) scene.Records {
	switch info := match.World.Mode.Info(); {
	case info.Together:
		garage, _ := k.book.Garage()
		course := wager.CourseOf(match.Level.Name, match.World.Rules, match.World.Mode)
		return scene.Records{Run: garage.BestRun(wager.RunOf(course, match.World, &match.Current))}
	case !info.Apart:
		return scene.Records{}
	}
	var drivers []string
	for _, id := range match.Seats {
		drivers = append(drivers, match.Players[id].Name)
	}
	if match.World != k.world && !slices.Contains(drivers, "") {
		k.begin(match, drivers)
	}
	if k.loading.Done() {
		k.failed = append(k.failed, k.loading.Err)
		k.list(k.loading.Value...)
		k.loading = nil
	}
	k.raced = k.raced[:0]
	for _, e := range k.entries {
		if e.Raced && match.World == k.world {
			k.raced = append(k.raced, &e.Ghost.Ghost)
		}
	}
	return scene.Records{Ghosts: k.raced}
}

func (k *Keeper) begin(match *scene.Scene, drivers []string) {
	k.world, k.entries = match.World, nil
	k.track = Ghost{Level: match.Level.Name, Rules: levels.CleanName(match.World.Rules.Name), Course: match.World.Arena.Course()}
	k.list(k.added...)
	from, track, pending := k.folder, k.track, slices.Clone(k.saving)
	k.loading = task.Start(func() ([]*Entry, error) {
		for _, save := range pending {
			save.Wait()
		}
		return from.load(&track, drivers)
	})
}

// list adds those of some entries that are for the track, unless their files are listed.
func (k *Keeper) list(more ...*Entry) {
	for _, e := range more {
		rivals := 0
		for _, listed := range k.entries {
			if listed.Raced && !listed.Own {
				rivals++
			}
		}
		if e.sameTrack(&k.track) && !slices.ContainsFunc(k.entries, func(listed *Entry) bool { return listed.File == e.File }) {
			e.Raced = e.Raced || e.Own || rivals < MaxRivals
			k.entries = append(k.entries, e)
		}
	}
	slices.SortStableFunc(k.entries, func(a, b *Entry) int { return cmp.Compare(a.Time(), b.Time()) })
}

// Keep implements play.Records.
func (k *Keeper) Keep(match *scene.Scene, lap *scene.Ghost) {
	if match.World != k.world {
		return
	}
	ghost := k.track
	ghost.Ghost = *lap
	entry := &Entry{Ghost: &ghost, File: ownFile(&ghost), Own: true}
	k.entries = slices.DeleteFunc(k.entries, func(e *Entry) bool { return e.File == entry.File && e.Time() > lap.Time() })
	k.list(entry)
	k.save(entry)
}

// Add takes in somebody's ghost, to be raced whenever its track is.
func (k *Keeper) Add(ghost *Ghost) {
	entry := &Entry{Ghost: ghost, File: rivalFile(ghost), Raced: true}
	k.added = slices.Insert(k.added, 0, entry)
	k.list(entry)
	k.save(entry)
}

func (k *Keeper) save(e *Entry) {
	to, name, ghost := k.folder, e.File, e.Ghost
	k.saving = append(k.saving, task.Start(func() (struct{}, error) { return struct{}{}, to.save(name, ghost) }))
}

// TakeProblem returns what could not be read or saved since it was last asked, or nil.
func (k *Keeper) TakeProblem() error {
	for len(k.saving) > 0 && k.saving[0].Done() {
		k.failed, k.saving = append(k.failed, k.saving[0].Err), k.saving[1:]
	}
	problem := errors.Join(k.failed...)
	k.failed = nil
	return problem
}

// Close waits for the ghosts that are being saved.
func (k *Keeper) Close() error {
	for _, save := range k.saving {
		save.Wait()
	}
	return k.TakeProblem()
}
