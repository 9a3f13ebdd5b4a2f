package profile

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/badsector-game/badsector/assets/datafile"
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

// Folder is a Storage on disk. It is made when the first file is written.
type Folder string

// Home returns the folder named by BADSECTOR_HOME, or else the game's folder in
// the system's usual place for the user's settings.
func Home() (Folder, error) {
	if home := os.Getenv("BADSECTOR_HOME"); home != "" {
		return Folder(home), nil
	}
	base, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for settings (%w): set BADSECTOR_HOME to one", err)
	}
	return Folder(filepath.Join(base, "badsector")), nil
}

// Read implements Storage.
func (f Folder) Read(name string) ([]byte, error) { return datafile.Read(f.Path(name)) }

// Write implements Storage.
func (f Folder) Write(name string, data []byte) error {
	return datafile.SavePrivate(f.Path(name), data)
}

// Path implements Storage.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Levels returns the folder for the player's own levels.
func (f Folder) Levels() string { return f.Path("levels") }
