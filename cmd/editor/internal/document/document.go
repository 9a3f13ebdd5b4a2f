// Package document is a level that is being edited: its history, its file, and
// the copy from which it is recovered after a crash. It needs no window.
//
// Each step of the history is a whole level, which is never changed again. Steps
// share the cells that they have in common, so a step costs only what it
// changed, an undo is the move of an index, and other goroutines may read any
// step without a lock.
package document

import (
	"cmp"
	"slices"
	"time"

	"github.com/badsector-game/badsector/levels"
)

// Document is a level with its history.
type Document struct {
	// Path is the file that Save writes, or "" if there is none yet.
	Path string
	// CopyOf says what the level was opened from, if that is not to be written to.
	CopyOf string
	// Map is the Tiled map that the level was imported from, if it was.
	Map Map
	// SetAside lists the new names of other programs' files that were in the way of the last save.
	SetAside []string
	// Complete, if set, is given each step that is committed, and returns the level to keep in its place.
	Complete func(before, draft *levels.Level) *levels.Level

	steps []step
	at    int
	// draft is the step that is being made, if its level is not nil.
	draft step
	// saved is the step that is safe to close, and written when its file was last changed.
	saved   *levels.Level
	written time.Time
	// art is replaced whenever it changes. replaced maps the history's tilesets to what they have become on the disk.
	art      *artFiles
	replaced map[*levels.Tileset]*levels.Tileset
}

type step struct {
	name  string
	level *levels.Level
}

// New returns a document that starts from a level, which the caller must not change.
func New(level *levels.Level) *Document {
	return &Document{steps: []step{{level: level}}, saved: level, art: &artFiles{}, replaced: map[*levels.Tileset]*levels.Tileset{}}
}

// Level returns the level as it is now, with the step that is being made. It is only to be read.
func (d *Document) Level() *levels.Level { return cmp.Or(d.draft.level, d.Settled()) }

// Settled returns the level after the last finished step. It never changes, so any goroutine may keep it.
func (d *Document) Settled() *levels.Level { return d.steps[d.at].level }

// Edit returns the level to change. All that is done under one name, until Commit, is one step.
func (d *Document) Edit(name string) *levels.Level {
	if d.draft.level == nil || d.draft.name != name {
		d.Commit()
		d.draft = step{name, d.Settled().Clone()}
	}
	return d.draft.level
}

// Replace makes a step of a level that was made elsewhere, and which the caller must not change again.
func (d *Document) Replace(name string, level *levels.Level) {
	d.Commit()
	d.draft = step{name, level}
	d.CommitAsIs()
}

// Abandon takes back the step that is being made.
func (d *Document) Abandon() { d.draft = step{} }

// Commit finishes the step that is being made. One that changed nothing is dropped.
func (d *Document) Commit() {
	if d.drafted() && d.Complete != nil {
		d.draft.level = d.Complete(d.Settled(), d.draft.level)
	}
	d.CommitAsIs()
}

// CommitAsIs is Commit without Complete.
func (d *Document) CommitAsIs() {
	if d.drafted() {
		d.steps = append(slices.Delete(d.steps, d.at+1, len(d.steps)), d.draft)
		d.at++
	}
	d.Abandon()
}

func (d *Document) drafted() bool {
	a, b := d.draft.level, d.Settled()
	return a != nil && (a.Revision() != b.Revision() || a.Name != b.Name || !slices.Equal(a.Modes, b.Modes) ||
		a.Author != b.Author || a.Description != b.Description || a.Atmosphere != b.Atmosphere || a.Cars != b.Cars || a.AuthorLap != b.AuthorLap ||
		!slices.Equal(a.Markers, b.Markers) || !slices.Equal(a.Tilesets(), b.Tilesets()))
}

// Undo goes back a step, if there is one.
func (d *Document) Undo() {
	d.Commit()
	d.at = max(0, d.at-1)
	d.catchUp(d.at)
}

// Redo goes forward a step, if there is one.
func (d *Document) Redo() {
	d.Commit()
	d.at = min(len(d.steps)-1, d.at+1)
	d.catchUp(d.at)
}

// Undoes returns the name of the step that Undo would take back, or "".
func (d *Document) Undoes() string {
	if d.drafted() {
		return d.draft.name
	}
	return d.steps[d.at].name
}

// Redoes returns the name of the step that Redo would make again, or "".
func (d *Document) Redoes() string {
	if d.drafted() || d.at+1 == len(d.steps) {
		return ""
	}
	return d.steps[d.at+1].name
}

// Unsaved reports whether closing the document would lose work.
func (d *Document) Unsaved() bool { return d.drafted() || d.Settled() != d.saved }
