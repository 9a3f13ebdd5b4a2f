package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/levels"
)

// Library is a machine's replays: the automatic recordings, of which the oldest
// make way for new ones, and the saved, which stay. Any goroutine may use one.
type Library struct {
	Store Store
	// Budget is how many bytes the automatic recordings may take in all.
	Budget int64
}

const automaticFolder, savedFolder = "automatic", "saved"

// Entry is a file of a library.
type Entry struct {
	Name    string
	Size    int64
	Changed time.Time
}

// Saved reports whether the replay is safe from pruning.
func (e Entry) Saved() bool { return path.Dir(e.Name) == savedFolder }

// List returns all the replays, the newest first.
func (l *Library) List() ([]Entry, error) { return l.list(automaticFolder, savedFolder) }

func (l *Library) list(folders ...string) (all []Entry, err error) {
	for _, folder := range folders {
		entries, listErr := l.Store.List(folder)
		all, err = append(all, entries...), cmp.Or(err, listErr)
	}
	all = slices.DeleteFunc(all, func(e Entry) bool { return path.Ext(e.Name) != Extension })
	slices.SortFunc(all, func(a, b Entry) int { return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(b.Name, a.Name)) })
	return all, err
}

// Open reads a replay.
func (l *Library) Open(e Entry) (*Replay, error) {
	data, err := l.Store.Read(e.Name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path.Base(e.Name), err)
	}
	return Parse(path.Base(e.Name), data)
}

// Keep makes an automatic recording a saved one, and returns it as that.
func (l *Library) Keep(e Entry) (kept Entry, err error) {
	kept = e
	kept.Name, err = withFreeName(savedFolder, strings.TrimSuffix(path.Base(e.Name), Extension), func(name string) error {
		return l.Store.Rename(e.Name, name)
	})
	return kept, err
}

// Delete removes a replay for good.
func (l *Library) Delete(e Entry) error { return l.Store.Remove(e.Name) }

// Save adds a replay, which may have come from anybody, to the saved ones.
func (l *Library) Save(data []byte) error {
	r, err := Parse("the replay", data)
	if err != nil {
		return err
	}
	about := r.Summary()
	name, file, err := l.create(savedFolder, about.Began, about.Level, about.Mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, l.Store.Remove(name))
	}
	return nil
}

// read returns an automatic recording, even if it has been kept since.
func (l *Library) read(name string) ([]byte, error) {
	data, err := l.Store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return l.Store.Read(path.Join(savedFolder, path.Base(name)))
	}
	return data, err
}

// A level's name is a stranger's text, so only its plainest letters reach a file's name.
var unsafeInNames = regexp.MustCompile(`[^a-z0-9]+`)

func (l *Library) create(folder string, began time.Time, level string, mode levels.Mode) (name string, file io.WriteCloser, err error) {
	stem := unsafeInNames.ReplaceAllString(strings.ToLower(fmt.Sprint(began.Local().Format("2006-01-02 150405 "), level, " ", mode)), "-")
	name, err = withFreeName(folder, stem, func(name string) (err error) {
		file, err = l.Store.Create(name)
		return err
	})
	return name, file, err
}

// withFreeName calls use with a name, and then with numbered ones for as long as they are taken.
func withFreeName(folder, stem string, use func(name string) error) (name string, err error) {
	const mostAlike = 1000
	name = path.Join(folder, stem+Extension)
	for n := 2; ; n++ {
		if err = use(name); !errors.Is(err, fs.ErrExist) || n > mostAlike {
			return name, err
		}
		name = path.Join(folder, fmt.Sprint(stem, "-", n, Extension))
	}
}

// prune removes the automatic recordings that lie beyond the budget, but never the newest.
func (l *Library) prune() error {
	entries, err := l.list(automaticFolder)
	var total int64
	for i, e := range entries {
		if total += e.Size; i == 0 || total <= l.Budget {
			continue
		}
		// Another server on this machine may have got there first.
		if removeErr := l.Delete(e); !errors.Is(removeErr, fs.ErrNotExist) {
			err = cmp.Or(err, removeErr)
		}
	}
	return err
}
