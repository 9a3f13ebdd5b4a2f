//go:build !js

package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
)

// writeReport saves a report, if one was asked for.
func writeReport[Report any](r *run, report Report) error {
	if r.reportFile == "" {
		return nil
	}
	text, err := json.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	return datafile.Save(r.reportFile, append(text, '\n'))
}

// checkWritable finds out before a long run, and not after it, that its report cannot be saved.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	err := tryWriting(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot save %s: %w", path, failed.Err)
	}
	return err
}

// tryWriting makes nothing at path itself, for a script may be waiting for the report to appear.
func tryWriting(path string) error {
	if old, err := os.Stat(path); err == nil {
		if !old.IsDir() && !old.Mode().IsRegular() {
			return nil // to open a pipe would tell its reader that it has ended
		}
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return file.Close()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".saving-")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// checkOverwrites refuses a command line on which a file that is written is also named for something else.
func checkOverwrites(line *kong.Context) error {
	written, read := []string{"report", "record", "standings", "invite"}, []string{"level", "rules", "cup", "config", "bans", "file"}
	named := map[string]*kong.Value{}
	for _, part := range line.Path {
		value := part.Positional
		if part.Flag != nil {
			value = part.Flag.Value
		}
		if value == nil || !slices.Contains(slices.Concat(written, read), value.Name) || value.Target.String() == "" {
			continue
		}
		given := value.Target.String()
		if (value.Name == "level" || value.Name == "rules" || value.Name == "cup") && !match.IsPath(given) {
			continue // the name of something shipped
		}
		path, _ := filepath.Abs(given) // without a working folder, no relative path can be opened either
		if other := named[path]; other != nil && other != value && (slices.Contains(written, value.Name) || slices.Contains(written, other.Name)) {
			return fmt.Errorf("%s and %s both name %s, and one would overwrite the other", other.ShortSummary(), value.ShortSummary(), given)
		}
		named[path] = value
	}
	return nil
}

// printResult prints what a command found, as JSON or else for a person, and writes it to the report.
func printResult[T any](r *run, asJSON bool, result T, printText func() error) (err error) {
	if asJSON {
		encoder := json.NewEncoder(r.Stdout)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(result)
	} else {
		err = printText()
	}
	return cmp.Or(err, writeReport(r, result))
}
