//go:build !windows

package datafile

import (
	"io/fs"
	"os"
)

// OpenFile is os.OpenFile for a file that others may replace, rename or remove while it is open.
func OpenFile(path string, flags int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(path, flags, mode)
}

func rename(from, to string) error { return os.Rename(from, to) }
