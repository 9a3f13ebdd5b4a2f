package records

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
)

// folder holds ghosts. The zero value holds none, and keeps none.
type folder struct{ profile.Folder }

func (g *Ghost) sameTrack(other *Ghost) bool {
	return g.Course == other.Course && g.Rules == other.Rules
}

// ownFile names a driver's best. The sum tells apart what FileName or a file system would not, such as "Ann!" and "ann".
func ownFile(g *Ghost) string {
	sum := crc32.ChecksumIEEE(fmt.Appendf(nil, "%v %q %q", g.Course, g.Rules, g.Driver))
	return fmt.Sprintf("%.24s-%s-%08x%s", levels.FileName(g.Level), levels.FileName(g.Driver), sum, GhostExtension)
}

// rivalFile names a ghost that was given, so that it replaces none that was driven here.
func rivalFile(g *Ghost) string {
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(ownFile(g), GhostExtension), g.Time(), GhostExtension)
}

func (f folder) read(name string) (*Ghost, error) {
	data, err := f.Read(name)
	if err != nil {
		return nil, err
	}
	return DecodeGhost(f.Path(name), data)
}

// load returns the ghosts of a track: some drivers' own, and then the others, the newest file first. It goes on past a file that it cannot read.
func (f folder) load(track *Ghost, drivers []string) (found []*Entry, problems error) {
	if f.Folder == "" {
		return nil, nil
	}
	var names []string
	for _, driver := range drivers {
		own := *track
		own.Driver = driver
		names = append(names, ownFile(&own))
	}
	for i, name := range slices.Concat(names, f.newestFirst()) {
		switch ghost, err := f.read(name); {
		case errors.Is(err, fs.ErrNotExist), i >= len(names) && slices.Contains(names, name):
		case err != nil:
			problems = errors.Join(problems, err)
		case ghost.sameTrack(track):
			found = append(found, &Entry{Ghost: ghost, File: name, Own: i < len(names)})
		}
	}
	return found, problems
}

func (f folder) newestFirst() (names []string) {
	entries, _ := os.ReadDir(string(f.Folder)) // there is none at first, nor ever in a browser
	changed := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), GhostExtension) {
			names, changed[entry.Name()] = append(names, entry.Name()), info.ModTime()
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return changed[b].Compare(changed[a]) })
	return names
}

// save replaces a file only with a quicker lap, and never one that it cannot read.
func (f folder) save(name string, ghost *Ghost) error {
	if f.Folder == "" {
		return nil
	}
	old, err := f.read(name)
	if errors.Is(err, fs.ErrNotExist) || err == nil && ghost.Time() < old.Time() {
		err = f.Write(name, ghost.Encode())
	}
	if err != nil {
		return fmt.Errorf("a ghost was not saved: %w", err)
	}
	return nil
}
