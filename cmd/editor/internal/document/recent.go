package document

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/profile"
)

const (
	recentFile    = "editor.toml"
	recentVersion = 1
	maxRecent     = 8
)

// Recent returns the levels that were last opened or saved and are still there, the latest first.
func Recent(home profile.Folder) ([]string, error) {
	var file struct{ Recent []string }
	if _, err := datafile.Load(home.Path(recentFile), recentVersion, &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	paths := slices.DeleteFunc(file.Recent, func(path string) bool { return modified(path).IsZero() })
	return paths[:min(len(paths), maxRecent)], nil
}

// Remember puts a level at the top of Recent. A list that cannot be read is left as it is.
func Remember(home profile.Folder, path string) error {
	paths, err := Recent(home)
	if err != nil {
		return err
	}
	paths = slices.Insert(slices.DeleteFunc(paths, func(old string) bool { return old == path }), 0, path)
	text := fmt.Appendf(nil, "version = %d\nrecent = [\n", recentVersion)
	for _, path := range paths[:min(len(paths), maxRecent)] {
		text = fmt.Appendf(text, "  %s,\n", datafile.Quote(path))
	}
	return datafile.Save(home.Path(recentFile), append(text, "]\n"...))
}
