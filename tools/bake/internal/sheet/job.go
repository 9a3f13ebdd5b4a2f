package sheet

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"sync/atomic"
)

// A Job is what the command line asks of one target.
type Job struct {
	Root       string         // the checkout that files are written into
	Only       *regexp.Regexp // if set, bake only the names that match, and leave the checkout alone
	PreviewDir string         // if set, where contact sheets go
}

// Wants reports whether the picture of this name is to be baked.
func (j Job) Wants(name string) bool { return j.Only == nil || j.Only.MatchString(name) }

// Write saves a file at a slash-separated path under Root. It does nothing when Only is set, as the result is then partial.
func (j Job) Write(path string, data []byte) error {
	if j.Only != nil {
		return nil
	}
	return save(filepath.Join(j.Root, filepath.FromSlash(path)), data)
}

// WritePNG is Write for an image, which it reduces to a palette of at most colors colours.
func (j Job) WritePNG(path string, img *image.NRGBA, colors int) error {
	if j.Only != nil {
		return nil
	}
	data, err := encode(Quantise(img, colors), png.BestCompression)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return j.Write(path, data)
}

// Preview saves a contact sheet of the sprites as name.png, if previews were asked for. background is 0xRRGGBB.
func (j Job) Preview(name string, sprites []Sprite, background uint32) error {
	if j.PreviewDir == "" || len(sprites) == 0 {
		return nil
	}
	data, err := encode(Contact(sprites, 1600, background), png.BestSpeed)
	if err != nil {
		return fmt.Errorf("preview %s: %w", name, err)
	}
	return save(filepath.Join(j.PreviewDir, name+".png"), data)
}

// Frames returns what bake gives for 0 to n−1, in order, using every core.
func Frames[T any](n int, bake func(i int) T) []T {
	frames := make([]T, n)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				frames[i] = bake(i)
			}
		})
	}
	workers.Wait()
	return frames
}

func encode(img image.Image, level png.CompressionLevel) ([]byte, error) {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: level}).Encode(&file, img)
	return file.Bytes(), err
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".tmp", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path)
}
