package datafile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

// OpenFile is os.OpenFile for a file that others may replace, rename or remove while it is open.
// On Windows only an os.Root opens a file so, and it takes neither links nor devices.
func OpenFile(path string, flags int, mode fs.FileMode) (*os.File, error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return os.OpenFile(path, flags, mode)
	}
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	return folder.OpenFile(filepath.Base(path), flags, mode)
}

// rename replaces a file by another in its folder. It waits a moment for a reader that does not share it, such as a virus scanner.
func rename(from, to string) error {
	folder, err := os.OpenRoot(filepath.Dir(to))
	if err != nil {
		return err
	}
	defer folder.Close()
	for wait := time.Millisecond; ; wait *= 2 {
		err := folder.Rename(filepath.Base(from), filepath.Base(to))
		if wait > time.Second || !errors.Is(err, windows.ERROR_SHARING_VIOLATION) && !errors.Is(err, windows.ERROR_ACCESS_DENIED) {
			return err
		}
		time.Sleep(wait)
	}
}
