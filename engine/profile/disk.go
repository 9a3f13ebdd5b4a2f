//go:build !js

package profile

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/badsector-game/badsector/assets/datafile"
)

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
