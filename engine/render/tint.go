package render

import "image/color"

// Tint multiplies a sprite's colours. It is premultiplied, so a tint with colour
// and no alpha adds light, in the same draw call as everything else.
type Tint struct{ R, G, B, A float32 }

// White leaves a sprite as it is.
var White = Tint{1, 1, 1, 1}

// Hex returns the opaque tint 0xRRGGBB.
func Hex(rgb uint32) Tint {
	return Tint{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// TintOf converts a colour.
func TintOf(c color.Color) Tint {
	r, g, b, a := c.RGBA()
	return Tint{float32(r) / 0xffff, float32(g) / 0xffff, float32(b) / 0xffff, float32(a) / 0xffff}
}

// Colour converts the tint to a colour.
func (t Tint) Colour() color.RGBA {
	channel := func(v float32) uint8 { return uint8(max(0, min(1, v))*255 + 0.5) }
	return color.RGBA{channel(t.R), channel(t.G), channel(t.B), channel(t.A)}
}

// Fade returns the tint at a share of its strength.
func (t Tint) Fade(share float64) Tint {
	s := float32(share)
	return Tint{t.R * s, t.G * s, t.B * s, t.A * s}
}

// Glow returns the tint that adds this one's colour, at a strength, and hides nothing.
func (t Tint) Glow(strength float64) Tint {
	t.A = 0
	return t.Fade(strength)
}

// Mul returns the tint that does what both do.
func (t Tint) Mul(o Tint) Tint { return Tint{t.R * o.R, t.G * o.G, t.B * o.B, t.A * o.A} }

// Lerp returns the tint a share of the way to another.
func (t Tint) Lerp(to Tint, share float64) Tint {
	a, b := t.Fade(1-share), to.Fade(share)
	return Tint{a.R + b.R, a.G + b.G, a.B + b.B, a.A + b.A}
}
