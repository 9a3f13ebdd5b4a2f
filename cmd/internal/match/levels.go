package match

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// OwnLevel is a file in the player's folder of levels.
type OwnLevel struct {
	// Name is what OpenLevel takes: the file's without its ending, or else its path if a shipped level has that name.
	Name, Path string
}

// OwnLevels lists a profile's levels. Of a level and its packed copy it lists the first, which is the one that is edited.
func OwnLevels(home profile.Folder) (own []OwnLevel) {
	if home == "" {
		return nil
	}
	entries, _ := os.ReadDir(home.Levels()) // most players have no such folder
	for _, ending := range [...]string{".toml", levels.BundleExtension} {
		for _, entry := range entries {
			level := OwnLevel{words.Stem(entry.Name()), filepath.Join(home.Levels(), entry.Name())}
			listed := slices.ContainsFunc(own, func(o OwnLevel) bool { return strings.EqualFold(words.Stem(o.Path), level.Name) })
			if entry.IsDir() || !strings.EqualFold(filepath.Ext(entry.Name()), ending) || listed {
				continue
			}
			if levels.IsShipped(level.Name) {
				level.Name = level.Path
			}
			own = append(own, level)
		}
	}
	slices.SortFunc(own, func(a, b OwnLevel) int { return strings.Compare(a.Path, b.Path) })
	return own
}

// FindLevel returns what levels.Open takes for the name of a shipped level, a path, or else the name of one of the player's own.
func FindLevel(name string) (string, error) {
	if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) || levels.IsShipped(name) || filepath.Base(name) != name {
		return name, nil
	}
	home, _ := profile.Home() // without one there are no own levels
	var known []string
	shipped, err := levels.Shipped()
	if err != nil {
		return "", err
	}
	for _, level := range shipped {
		known = append(known, level.ID)
	}
	for _, level := range OwnLevels(home) {
		// FileName makes "Ann's yard" and "ann-s-yard" the same.
		if strings.EqualFold(levels.FileName(name), levels.FileName(words.Stem(level.Path))) || strings.EqualFold(name, filepath.Base(level.Path)) {
			return level.Path, nil
		}
		known = append(known, words.Stem(level.Path))
	}
	if filepath.Ext(name) != "" {
		return name, nil // opening it says that there is no such file
	}
	return "", datafile.Unknown("level", name, known)
}

// OpenLevel opens what FindLevel finds.
func OpenLevel(name string) (*levels.Level, error) {
	found, err := FindLevel(name)
	if err != nil {
		return nil, err
	}
	return levels.Open(found)
}

// UsualLevel returns the shipped level to play a mode on, if nobody has chosen one.
func UsualLevel(mode levels.Mode) string {
	switch info := mode.Info(); {
	case info.Checkpoints:
		return "speedway"
	case info.Goals:
		return "stadium"
	}
	return profile.Defaults().Match.Level
}

// UsualCars returns how many make a good match of a mode, on a level that is made for so many, or says 0.
func UsualCars(madeFor int, mode levels.Mode) int {
	return min(mode.Info().Cars, cmp.Or(madeFor, sim.MaxCars))
}

// Beside makes a relative path start from a folder.
func Beside(folder string, path *string) {
	if path != nil && IsPath(*path) && !filepath.IsAbs(*path) {
		*path = filepath.Join(folder, *path)
	}
}

// IsPath reports whether a level, a cup or a set of rules is given by its path. A bare word is a name.
func IsPath(name string) bool {
	return name != "" && (filepath.Ext(name) != "" || filepath.Base(name) != name)
}

// FilesIn returns the paths of the files in a folder that have an ending.
func FilesIn(folder, ending string) (paths []string) {
	entries, _ := os.ReadDir(folder) // most players have no such folder
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), ending) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// LevelID returns the name by which a shipped level is asked for. Any other level has only its own.
func LevelID(name string) string {
	shipped, _ := levels.Shipped() // they are part of the program
	for _, level := range shipped {
		if level.Name == name {
			return level.ID
		}
	}
	return name
}
