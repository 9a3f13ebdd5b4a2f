// Package thumbnails holds a small picture of each shipped level, so that a gallery of
// them need open no level and no theme. The command "go run ./tools/bake thumbnails" makes them.
package thumbnails

import (
	"image"
	"image/jpeg"
)

// Size is that of every picture, in pixels.
var Size = image.Pt(352, 198)

// Load decodes the picture of a shipped level.
func Load(level string) (image.Image, error) {
	file, err := Files.Open(level + ".jpg")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return jpeg.Decode(file)
}
