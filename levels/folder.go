package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// folder is where a level's own art comes from: a directory, a bundle or the
// program itself. It counts what is read from it against the limits.
type folder struct {
	// name is what messages call the folder.
	name string
	// read returns a file, or errTooLarge for one of more than limit bytes.
	read func(path string, limit int) ([]byte, error)
	// embedded, if not nil, holds pictures that need not be copied into memory.
	embedded      fs.FS
	bytes, pixels int
}

// diskFolder reads from a directory. No path leads out of it, not even through a link.
func diskFolder(directory string) *folder {
	return &folder{name: directory, read: func(path string, limit int) ([]byte, error) {
		root, err := os.OpenRoot(directory)
		if err != nil {
			return nil, err
		}
		defer root.Close()
		return readLimited(root.FS(), path, limit)
	}}
}

func embeddedFolder(files fs.FS) *folder {
	return &folder{embedded: files, read: func(path string, limit int) ([]byte, error) { return readLimited(files, path, limit) }}
}

func readLimited(files fs.FS, path string, limit int) ([]byte, error) {
	info, err := fs.Stat(files, path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > int64(limit):
		return nil, errTooLarge
	}
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

func (f *folder) label(path string) string { return filepath.Join(f.name, filepath.FromSlash(path)) }

func (f *folder) readFile(path string) ([]byte, error) {
	data, err := f.read(path, MaxBytes-f.bytes)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", f.label(path), err)
	}
	f.bytes += len(data)
	return data, nil
}

// readImage reads the picture that a tileset in directory calls name.
func (f *folder) readImage(directory, name string) (*Image, error) {
	if err := checkPath(name, ".png"); err != nil {
		return nil, err
	}
	if f.embedded != nil {
		picture := &Image{name: name, files: f.embedded, path: path.Join(directory, name)}
		file, err := f.embedded.Open(picture.path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return picture, picture.readHeader(file)
	}
	data, err := f.readFile(path.Join(directory, name))
	if err != nil {
		return nil, err
	}
	picture, err := NewImage(name, data)
	if err != nil {
		return nil, err
	}
	if f.pixels += picture.size.X * picture.size.Y; f.pixels > MaxPixels {
		return nil, fmt.Errorf("a level's pictures may hold at most %d million pixels in all", MaxPixels/1_000_000)
	}
	return picture, nil
}

// tidyPath accepts the ways in which people type a relative path.
func tidyPath(typed string) string {
	return path.Clean(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/"))
}
