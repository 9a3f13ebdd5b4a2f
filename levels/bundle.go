package levels

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/badsector-game/badsector/assets/datafile"
)

// BundleExtension ends the name of a bundle: a level and its own art in one
// zstd-compressed tar archive. A bundle is only ever unpacked into memory.
const BundleExtension = ".sector"

const (
	bundleVersion  = 1
	bundleManifest = "bundle.toml"
	bundleLevel    = "level.toml"
	bundleWindow   = 8 << 20
	maxBundleFiles = 1 << 14
)

var zstdMagic = []byte{0x28, 0xB5, 0x2F, 0xFD}

func isBundlePath(path string) bool { return strings.EqualFold(filepath.Ext(path), BundleExtension) }

func bundledPath(set *Tileset) string { return path.Join("art", set.Name, tilesetFileName) }

// file is a file of a level, by its path from the level's folder.
type file struct {
	path string
	data []byte
}

// files returns the tileset's pictures and then its own file, which is to be at filePath.
func (s *Tileset) files(filePath string) ([]file, error) {
	var files []file
	for _, picture := range s.images {
		data, err := picture.PNG()
		if err != nil {
			return nil, err
		}
		files = append(files, file{path.Join(path.Dir(filePath), picture.name), data})
	}
	return append(files, file{filePath, s.Encode()}), nil
}

// files returns the level's own art and then its file. It reads them back
// first, so that nothing is ever written that would not open again.
func (l *Level) files(pathOf func(*Tileset) string) (art []file, level []byte, err error) {
	held := memoryFiles{}
	for _, set := range l.tilesets {
		if set.shipped {
			continue
		}
		files, err := set.files(pathOf(set))
		if err != nil {
			return nil, nil, err
		}
		for _, f := range files {
			art, held[f.path] = append(art, f), f.data
		}
	}
	level = l.encode(pathOf)
	if _, err := held.folder("").readLevel(bundleLevel, level); err != nil {
		if fault, ok := errors.AsType[*datafile.Error](err); ok {
			err = fault.Cause // its line is in a file that nobody can see
		}
		return nil, nil, err
	}
	return art, level, nil
}

// Validate returns the limit that keeps the level from being saved, or nil. It takes as long as saving.
func (l *Level) Validate() error {
	_, _, err := l.files(bundledPath)
	return err
}

// Pack returns the level as a bundle.
func (l *Level) Pack() ([]byte, error) {
	art, level, err := l.files(bundledPath)
	if err != nil {
		return nil, fmt.Errorf("cannot pack the level: %w", err)
	}
	files := append([]file{{bundleManifest, fmt.Appendf(nil, "version = %d\n", bundleVersion)}, {bundleLevel, level}}, art...)
	if len(files) > maxBundleFiles {
		return nil, errTooManyFiles
	}
	var packed bytes.Buffer
	compressor, err := zstd.NewWriter(&packed, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20), zstd.WithLowerEncoderMem(true))
	if err != nil {
		return nil, err
	}
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		if err := archive.WriteHeader(&tar.Header{Name: f.path, Mode: 0o644, Size: int64(len(f.data))}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close()); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

var errTooManyFiles = fmt.Errorf("a bundle may hold at most %d files", maxBundleFiles)

// Unpack reads a bundle, which may come from anybody. name is what messages call it.
func Unpack(name string, bundle []byte) (*Level, error) {
	held, err := unpackFiles(bundle)
	if err != nil {
		return nil, &datafile.Error{File: name, Cause: err}
	}
	f := held.folder(name)
	if _, err := datafile.Decode(f.label(bundleManifest), held[bundleManifest], bundleVersion, &struct{}{}); err != nil {
		return nil, err
	}
	if held[bundleLevel] == nil {
		return nil, &datafile.Error{File: name, Cause: errors.New("this archive holds no level")}
	}
	return f.readLevel(f.label(bundleLevel), held[bundleLevel])
}

func unpackFiles(bundle []byte) (memoryFiles, error) {
	if !bytes.HasPrefix(bundle, zstdMagic) {
		return nil, errors.New("this is not a level bundle")
	}
	decompressor, err := zstd.NewReader(bytes.NewReader(bundle),
		zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(bundleWindow))
	if err != nil {
		return nil, err
	}
	defer decompressor.Close()
	// Headers and padding are bounded too, or a bundle could consist of nothing else.
	stream := &io.LimitedReader{R: decompressor, N: MaxBytes + maxBundleFiles*2048}
	held, err := readArchive(tar.NewReader(stream))
	if err == nil {
		_, err = io.Copy(io.Discard, stream) // the checksum comes last
	}
	switch {
	case stream.N == 0 || errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, errTooLarge
	case err != nil && !errors.Is(err, errTooLarge) && !errors.Is(err, errTooManyFiles):
		return nil, fmt.Errorf("the bundle is damaged or cut short (%w)", err)
	}
	return held, err
}

func readArchive(archive *tar.Reader) (memoryFiles, error) {
	held, room := memoryFiles{}, int64(MaxBytes+len("version = 1\n"))
	for range maxBundleFiles + 1 {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return held, nil
		} else if err != nil {
			return nil, err
		}
		if room -= header.Size; room < 0 || header.Size < 0 {
			return nil, errTooLarge
		}
		data := make([]byte, header.Size)
		if _, err := io.ReadFull(archive, data); err != nil {
			return nil, err
		}
		held[tidyPath(header.Name)] = data
	}
	return nil, errTooManyFiles
}

// memoryFiles is a folder's files by their paths.
type memoryFiles map[string][]byte

func (m memoryFiles) folder(name string) *folder {
	return &folder{name: name, read: func(path string, limit int) ([]byte, error) {
		data, found := m[path]
		switch {
		case !found:
			return nil, fs.ErrNotExist
		case len(data) > limit:
			return nil, errTooLarge
		}
		return data, nil
	}}
}

// Hash identifies a level's content.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// Hash covers the level, the tiles of all its tilesets and the pictures of its
// own art. It is the same wherever the level was read from, and however its file was laid out.
func (l *Level) Hash() Hash {
	whole := sha256.New()
	add := func(part []byte) {
		sum := sha256.Sum256(part)
		whole.Write(sum[:])
	}
	add(l.Encode())
	for _, set := range l.tilesets {
		add(set.Encode())
		for _, picture := range set.images {
			if !set.shipped {
				data, _ := picture.PNG() // only the program's own files are read here, and their headers have been
				add(data)
			}
		}
	}
	return Hash(whole.Sum(nil))
}
