package assets

import (
	"image"
	"image/draw"
)

// Picture returns one of the game's sprites as an image of its own.
func Picture(name string) (image.Image, error) {
	atlas, err := Sprites()
	if err != nil {
		return nil, err
	}
	sprite := atlas.Sprites[name]
	page, err := DecodePage(atlas.Pages[sprite.Page])
	if err != nil {
		return nil, err
	}
	part := sprite.Frames[0].Rect
	pixels := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(pixels, pixels.Rect, page, part.Min, draw.Src)
	return pixels, nil
}
