package levels

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"

	"github.com/badsector-game/badsector/assets"
)

// Image is a PNG file of a tileset. Only its header is read until somebody
// asks for the pixels, which a server never does. It is never changed.
type Image struct {
	name string
	size image.Point
	// data is the file; a shipped one stays in the program, at path in files.
	data  []byte
	files fs.FS
	path  string
}

// NewImage wraps a PNG file. name is its path from its tileset's folder.
func NewImage(name string, data []byte) (*Image, error) {
	picture := &Image{name: name, data: data}
	if err := picture.readHeader(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	return picture, nil
}

// EncodeImage is NewImage for pixels in memory.
func EncodeImage(name string, pixels image.Image) (*Image, error) {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, pixels); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return NewImage(name, data.Bytes())
}

func (m *Image) readHeader(file io.Reader) error {
	if err := checkPath(m.name, ".png"); err != nil {
		return err
	}
	header, err := png.DecodeConfig(file)
	if err != nil {
		return fmt.Errorf("%s is not a PNG picture (%w)", m.name, err)
	}
	if max(header.Width, header.Height) > MaxImageSide {
		return fmt.Errorf("%s is %d×%d, and a picture may be at most %d px a side", m.name, header.Width, header.Height, MaxImageSide)
	}
	m.size = image.Pt(header.Width, header.Height)
	return nil
}

// Name returns the file's path from its tileset's folder.
func (m *Image) Name() string { return m.name }

// Bounds returns the whole picture's rectangle.
func (m *Image) Bounds() image.Rectangle { return image.Rectangle{Max: m.size} }

// PNG returns the file, which must not be changed.
func (m *Image) PNG() ([]byte, error) {
	if m.files != nil {
		return fs.ReadFile(m.files, m.path)
	}
	return m.data, nil
}

// Decode returns the pixels. It decodes anew each time, so keep the result.
func (m *Image) Decode() (*image.RGBA, error) {
	data, err := m.PNG()
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w)", m.name, err)
	}
	return assets.Pixels(decoded), nil
}
