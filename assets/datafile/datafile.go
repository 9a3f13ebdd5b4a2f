// Package datafile reads and saves the TOML files that people edit by hand:
// levels, tilesets, rules, settings and the like.
//
// Reading forgives what editors and typists do to a file (a byte-order mark,
// CRLF, stray spaces, another letter case, 3 for 3.0) and refuses the rest with
// one message of the form "file:line: cause".
package datafile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"reflect"
)

// maxBytes is the size of the largest file that is read.
const maxBytes = 64 << 20

// Decode reads a TOML document into the struct that into points at. What the
// document does not mention keeps its value, so defaults go in first; a list is
// replaced whole. name is what messages call the file.
//
// A field is named by its toml tag or else by its own name, in any letter case
// and with or without underscores. It may be a bool, number, string,
// time.Duration, encoding.TextUnmarshaler, or a struct, map, slice, array or
// pointer of those.
//
// The top-level key "version" needs no field and may be left out; a value above
// newestVersion is refused. After an error, into may be partly filled,
// and the place is the file's if that could be parsed.
func Decode[T any](name string, data []byte, newestVersion int, into *T) (Place, error) {
	root, err := parse(name, data)
	if err != nil {
		return Place{}, err
	}
	if err := checkVersion(root, newestVersion); err != nil {
		return Place{}, err
	}
	return root, decode(root, reflect.ValueOf(into).Elem())
}

// Load is Decode for the file at path. A missing file gives an error that is fs.ErrNotExist.
func Load[T any](path string, newestVersion int, into *T) (Place, error) {
	data, err := Read(path)
	if err != nil {
		return Place{}, err
	}
	return Decode(path, data, newestVersion, into)
}

// Read returns the bytes of a file of at most maxBytes, or an error in plain words.
func Read(path string) ([]byte, error) {
	file, err := OpenFile(path, os.O_RDONLY, 0)
	if err != nil {
		return nil, &Error{File: path, Cause: cause(err)}
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, &Error{File: path, Cause: errTooLarge}
	}
	// A pipe or a device has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err == nil && len(data) > maxBytes {
		err = errTooLarge
	}
	if err != nil {
		return nil, &Error{File: path, Cause: cause(err)}
	}
	return data, nil
}

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", maxBytes>>20)

// cause strips the system call and its path from an error of package os.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

const versionKey = "version"

// checkVersion runs before all else, because a newer file's unknown keys are not misspellings.
func checkVersion(root Place, newest int) error {
	at := root.Key(versionKey)
	if !at.Exists() {
		return nil
	}
	var version int
	if err := decode(at, reflect.ValueOf(&version).Elem()); err != nil {
		return err
	}
	switch {
	case version > newest:
		return at.Errorf("this file is from a newer version of Bad Sector (format %d; this one reads up to %d): update to open it", version, newest)
	case version < 1:
		return at.Errorf("version must be 1 or more, not %d", version)
	}
	return nil
}
