package replay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/badsector-game/badsector/assets/datafile"
)

// Store keeps a library's files, by names of the form "folder/file". Any goroutine may use one.
type Store interface {
	// Create makes a new file. Its error is fs.ErrExist if the name is taken.
	Create(name string) (io.WriteCloser, error)
	Read(name string) ([]byte, error)
	// List returns a folder's files, with Name, Size and Changed set. A missing folder has none.
	List(folder string) ([]Entry, error)
	// Rename never replaces a file: its error is then fs.ErrExist.
	Rename(from, to string) error
	Remove(name string) error
}

// Folder is a Store on disk. It is made when the first file is written.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Create implements Store.
func (f Folder) Create(name string) (io.WriteCloser, error) {
	file, err := createFile(f.path(name), os.O_EXCL)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Read implements Store.
func (f Folder) Read(name string) ([]byte, error) { return readFile(f.path(name)) }

// List implements Store.
func (f Folder) List(folder string) ([]Entry, error) {
	files, err := os.ReadDir(f.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var entries []Entry
	for _, file := range files {
		// A file that has gone since is simply not listed.
		if info, err := file.Info(); err == nil && info.Mode().IsRegular() {
			entries = append(entries, Entry{Name: path.Join(folder, file.Name()), Size: info.Size(), Changed: info.ModTime()})
		}
	}
	return entries, err
}

// Rename implements Store.
func (f Folder) Rename(from, to string) error {
	if _, err := os.Lstat(f.path(to)); err == nil {
		return fs.ErrExist
	}
	if err := os.MkdirAll(filepath.Dir(f.path(to)), 0o755); err != nil {
		return err
	}
	return os.Rename(f.path(from), f.path(to))
}

// Remove implements Store.
func (f Folder) Remove(name string) error { return os.Remove(f.path(name)) }

func createFile(path string, flags int) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	return datafile.OpenFile(path, os.O_WRONLY|os.O_CREATE|flags, 0o644)
}

func readFile(path string) ([]byte, error) {
	file, err := datafile.OpenFile(path, os.O_RDONLY, 0)
	if err != nil {
		return nil, plain(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, errFull
	}
	// A pipe or a device has no size to check beforehand.
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	return data, plain(err)
}

// plain strips the system call and its path from an error of package os.
func plain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// namedFile keeps what it held until the first write has succeeded, so that neither
// a server that fails to start nor a full disk destroys an earlier recording.
type namedFile struct {
	*os.File
	written bool
}

func openNamed(path string) (io.WriteCloser, error) {
	file, err := createFile(path, 0)
	if err != nil {
		return nil, fmt.Errorf("cannot record to %s: %w", path, plain(err))
	}
	info, err := file.Stat()
	// A pipe has nothing to keep.
	return &namedFile{File: file, written: err == nil && !info.Mode().IsRegular()}, nil
}

func (f *namedFile) Write(data []byte) (int, error) {
	if f.written {
		return f.File.Write(data)
	}
	f.Close() // Windows does not replace an open file
	if err := datafile.Save(f.Name(), data); err != nil {
		return 0, err
	}
	file, err := createFile(f.Name(), os.O_APPEND)
	if err != nil {
		return 0, err
	}
	f.File, f.written = file, true
	return len(data), nil
}
