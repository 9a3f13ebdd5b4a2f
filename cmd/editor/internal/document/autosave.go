package document

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
)

// AutosavePeriod is the most work that a crash can cost.
const AutosavePeriod = 30 * time.Second

const (
	recoveryFolder  = "recovery"
	recoveryVersion = 1
)

// Autosaver keeps a copy of a document's unsaved work in the profile's folder:
// a bundle, and beside it a label that says whose it is.
type Autosaver struct {
	document *Document
	copy     Recovery
	due      time.Time
	// kept is the step that the copy holds, or nil if there is no copy.
	kept *levels.Level
	// writing gives the outcome of the write that is under way, if it is not nil.
	writing chan error
}

// NewAutosaver starts to look after a document.
func NewAutosaver(home profile.Folder, d *Document, now time.Time) *Autosaver {
	stem := filepath.Join(home.Path(recoveryFolder), fmt.Sprintf("%d-%08x", os.Getpid(), rand.Uint32()))
	return &Autosaver{document: d, copy: Recovery{stem: stem}, due: now.Add(AutosavePeriod)}
}

// Tick writes the copy, beside the caller, whenever that is due, and removes it
// once the work is saved. It returns the failure of an earlier write.
func (a *Autosaver) Tick(now time.Time) error {
	switch {
	case a.writing != nil && len(a.writing) == 0:
	case a.writing != nil:
		return a.wait()
	case !a.document.Unsaved():
		a.Discard()
	case !now.Before(a.due):
		a.due = now.Add(AutosavePeriod)
		a.start()
	}
	return nil
}

// Flush writes the copy now, if there is unsaved work.
func (a *Autosaver) Flush() error {
	_ = a.wait() // a write that failed is tried again
	if !a.document.Unsaved() {
		a.Discard()
		return nil
	}
	a.start()
	return a.wait()
}

// Discard removes the copy.
func (a *Autosaver) Discard() {
	if a.wait() != nil || a.kept != nil {
		a.copy.Discard()
	}
	a.kept = nil
}

func (a *Autosaver) start() {
	d, level := a.document, a.document.Settled()
	if d.drafted() {
		level = d.Level().Clone()
	}
	label := fmt.Appendf(nil, "version = %d\nname = %s\npath = %s\nprocess = %d\n",
		recoveryVersion, datafile.Quote(level.Name), datafile.Quote(d.Path), os.Getpid())
	fresh, done := level != a.kept, make(chan error, 1)
	a.kept, a.writing = level, done
	go func() {
		// The label is written even when the work is not new, as a sign of life.
		err := datafile.Save(a.copy.label(), label)
		if err == nil && fresh {
			err = level.Save(a.copy.bundle())
		}
		done <- err
	}()
}

func (a *Autosaver) wait() error {
	if a.writing == nil {
		return nil
	}
	err := <-a.writing
	if a.writing = nil; err != nil {
		a.kept = &levels.Level{} // what is there now is no step of the document
	}
	return err
}
