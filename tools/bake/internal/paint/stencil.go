package paint

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Stencil gives the coverage, from 0 to 1, of a figure that fills the unit square.
// u runs to the right and v down.
type Stencil func(u, v float64) float64

// Text returns a line of bold lettering, stretched to fill the unit square.
func Text(line string) Stencil {
	face := boldFace()
	defer face.Close()
	bounds, _ := font.BoundString(face, line)
	ink := image.NewAlpha(image.Rect(0, 0, (bounds.Max.X - bounds.Min.X).Ceil(), (bounds.Max.Y - bounds.Min.Y).Ceil()))
	pen := font.Drawer{Dst: ink, Src: image.Opaque, Face: face, Dot: fixed.Point26_6{}.Sub(bounds.Min)}
	pen.DrawString(line)
	width, height := float64(ink.Rect.Dx()), float64(ink.Rect.Dy())
	return func(u, v float64) float64 {
		if u < 0 || v < 0 || u >= 1 || v >= 1 {
			return 0
		}
		return float64(ink.AlphaAt(int(u*width), int(v*height)).A) / 255
	}
}

func boldFace() font.Face {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 128, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}
