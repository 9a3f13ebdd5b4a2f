package datafile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Save writes data to path, making its folder if need be. Whatever stops it,
// a kill or a full disk included, path holds either the old bytes or the new.
func Save(path string, data []byte) error { return save(path, data, 0o644) }

// SavePrivate is Save for a file that other users must not read.
func SavePrivate(path string, data []byte) error { return save(path, data, 0o600) }

func save(path string, data []byte, mode fs.FileMode) error {
	if err := replace(path, data, mode); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, data []byte, mode fs.FileMode) error {
	// Renaming over a link or a device would replace it, not what it leads to.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return os.WriteFile(path, data, mode)
		}
		// A rename would replace a read-only file without complaint.
		if old.Mode().Perm()&0o200 == 0 {
			return errors.New("the file is read-only")
		}
		mode &= old.Mode().Perm()
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(folder, ".saving-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = rename(file.Name(), path)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return err
}
