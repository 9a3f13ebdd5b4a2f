package sheet

import (
	"image"
	"image/color"
)

// Outlined returns s with a border of one pixel in c, which lifts it off any ground.
func (s Sprite) Outlined(c color.NRGBA) Sprite {
	border := image.NewNRGBA(s.Rect.Inset(-1))
	for y := border.Rect.Min.Y; y < border.Rect.Max.Y; y++ {
		for x := border.Rect.Min.X; x < border.Rect.Max.X; x++ {
			// Only what is nearly solid gets a border: a halo does not.
			near := max(s.NRGBAAt(x-1, y).A, s.NRGBAAt(x+1, y).A, s.NRGBAAt(x, y-1).A, s.NRGBAAt(x, y+1).A)
			if cover := (int(near) - 95) * int(c.A) / 160; cover > 0 {
				border.SetNRGBA(x, y, color.NRGBA{c.R, c.G, c.B, uint8(cover)})
			}
		}
	}
	return Trim(Stack(Sprite{border}, s).NRGBA)
}

// Tinted returns s multiplied by c, as the game draws a tinted layer.
func (s Sprite) Tinted(c color.NRGBA) Sprite {
	tinted := Trim(s.NRGBA)
	factors := [4]uint8{c.R, c.G, c.B, c.A}
	for i, v := range tinted.Pix {
		tinted.Pix[i] = uint8(int(v) * int(factors[i%4]) / 255)
	}
	return tinted
}

// Centred returns s anchored at its middle.
func (s Sprite) Centred() Sprite {
	middle := s.Rect.Min.Add(s.Rect.Max).Div(2)
	return s.Shift(-middle.X, -middle.Y)
}
