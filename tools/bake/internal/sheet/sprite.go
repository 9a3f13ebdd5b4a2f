// Package sheet turns baked pictures into files: atlases, small PNGs and contact sheets.
package sheet

import (
	"image"
	"image/draw"
)

// A Sprite is a picture whose point (0, 0) is its anchor: the ground under the thing shown.
// So its Rect.Min is the offset from the anchor to its top left corner, and is mostly negative.
type Sprite struct{ *image.NRGBA }

// Trim returns img without its clear margins. A wholly clear one becomes a single pixel.
func Trim(img *image.NRGBA) Sprite {
	var used image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] != 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if used.Empty() {
		return Sprite{image.NewNRGBA(image.Rect(0, 0, 1, 1))}
	}
	trimmed := image.NewNRGBA(used)
	copyPixels(trimmed, used.Min, Sprite{img.SubImage(used).(*image.NRGBA)})
	return Sprite{trimmed}
}

// Anchor returns the anchor, counted from the top left corner.
func (s Sprite) Anchor() image.Point { return s.Rect.Min.Mul(-1) }

// Shift returns s moved against its anchor.
func (s Sprite) Shift(x, y int) Sprite {
	moved := *s.NRGBA
	moved.Rect = moved.Rect.Add(image.Pt(x, y))
	return Sprite{&moved}
}

// Crop returns the part of s within rect, with the same anchor.
func (s Sprite) Crop(rect image.Rectangle) Sprite { return Trim(s.SubImage(rect).(*image.NRGBA)) }

// Stack returns the sprites drawn over one another, first lowest, with their anchors together.
func Stack(sprites ...Sprite) Sprite {
	var all image.Rectangle
	for _, s := range sprites {
		all = all.Union(s.Rect)
	}
	img := image.NewNRGBA(all)
	for _, s := range sprites {
		draw.Draw(img, s.Rect, s.NRGBA, s.Rect.Min, draw.Over)
	}
	return Sprite{img}
}

// copyPixels puts s's top left corner at a point of dst. Unlike draw.Draw it keeps faint colours exact.
func copyPixels(dst *image.NRGBA, at image.Point, s Sprite) {
	for y := range s.Rect.Dy() {
		copy(dst.Pix[dst.PixOffset(at.X, at.Y+y):], s.Pix[y*s.Stride:][:4*s.Rect.Dx()])
	}
}
