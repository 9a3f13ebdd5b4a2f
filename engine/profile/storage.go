package profile

import (
	"io/fs"
	"path/filepath"
)

// Storage keeps a profile's files by name.
type Storage interface {
	// Read returns an error that is fs.ErrNotExist for a file that was never written.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all, and keeps it from other users.
	Write(name string, data []byte) error
	// Path returns what messages call a file.
	Path(name string) string
}

// Folder is a Storage on disk, which is made when the first file is written.
// In a browser it is a prefix of the keys in the page's local storage.
type Folder string

// Path implements Storage.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Levels returns the folder for the player's own levels.
func (f Folder) Levels() string { return f.Path("levels") }

// Memory is a Storage that lasts as long as the program runs. It is for one goroutine at a time.
type Memory map[string][]byte

// Read implements Storage.
func (m Memory) Read(name string) ([]byte, error) {
	if data, written := m[name]; written {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// Write implements Storage.
func (m Memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

// Path implements Storage.
func (Memory) Path(name string) string { return name }
