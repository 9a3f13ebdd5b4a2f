// Package assets embeds the sprites that every level shares: cars, shots, pickups,
// props, effects and the logo. tools/bake makes them, and its README lists their names.
package assets

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
)

//go:embed sprites
var files embed.FS

// An Atlas says where each sprite's pictures are.
type Atlas struct {
	Pages   []string          `json:"pages"` // names for DecodePage
	Sprites map[string]Sprite `json:"sprites"`
}

// A Sprite is the frames of one thing: the steps of an animation, variants, or headings.
// Of n headings, frame i faces i/n of a turn from +X towards +Y.
type Sprite struct {
	Page   int     `json:"page"`           // an index into Atlas.Pages
	Scale  float64 `json:"scale"`          // pixels of the page to a logical pixel
	Mount  Mount   `json:"mount,omitzero"` // set on a car's body
	Frames []Frame `json:"frames"`
}

// Mount is where a car's turret stands, in tiles from the ground under the car's centre.
type Mount struct {
	Along  float64 `json:"along"` // towards the nose
	Height float64 `json:"height"`
}

// A Frame is one picture.
type Frame struct {
	Rect   image.Rectangle // on the page, with a clear pixel all round
	Anchor image.Point     // from Rect.Min to the point that stands at the thing's position
}

// MarshalJSON writes the frame as [x, y, width, height, anchor x, anchor y].
func (f Frame) MarshalJSON() ([]byte, error) {
	return json.Marshal([6]int{f.Rect.Min.X, f.Rect.Min.Y, f.Rect.Dx(), f.Rect.Dy(), f.Anchor.X, f.Anchor.Y})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (f *Frame) UnmarshalJSON(data []byte) error {
	var n [6]int
	err := json.Unmarshal(data, &n)
	*f = Frame{image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3]), image.Pt(n[4], n[5])}
	return err
}

// Sprites returns the index of the embedded sprites.
func Sprites() (*Atlas, error) {
	var atlas Atlas
	data, err := files.ReadFile("sprites/index.json")
	if err == nil {
		err = json.Unmarshal(data, &atlas)
	}
	if err != nil {
		return nil, fmt.Errorf("sprite index: %w", err)
	}
	return &atlas, nil
}

// DecodePage returns the picture of one of an Atlas's pages. Several may be decoded at once.
func DecodePage(name string) (image.Image, error) {
	data, err := files.ReadFile("sprites/" + name)
	if err != nil {
		return nil, fmt.Errorf("sprite page: %w", err)
	}
	page, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("sprite page %s: %w", name, err)
	}
	return page, nil
}
