package assets

import (
	"image"
	"image/color"
	"image/draw"
)

// Pixels returns a copy of a picture, with its corner at the origin.
func Pixels(picture image.Image) *image.RGBA {
	bounds := picture.Bounds()
	pixels := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	indexed, ok := picture.(*image.Paletted)
	if !ok {
		draw.Draw(pixels, pixels.Rect, picture, bounds.Min, draw.Src)
		return pixels
	}
	// All the shipped art has a palette, for which package draw is several times slower than a table.
	var table [256][4]uint8
	for i, entry := range indexed.Palette[:min(len(table), len(indexed.Palette))] {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		table[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for y := range bounds.Dy() {
		row := pixels.Pix[y*pixels.Stride:]
		for x, index := range indexed.Pix[y*indexed.Stride:][:bounds.Dx()] {
			*(*[4]uint8)(row[4*x:]) = table[index]
		}
	}
	return pixels
}
