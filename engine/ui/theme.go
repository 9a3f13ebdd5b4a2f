// Package ui draws the interface of the game and the editor in one shared look.
//
// A [Canvas] collects shapes and text in interface units and draws them in a few
// calls. A [UI] adds immediate-mode widgets to one: describe the screen between
// [UI.Begin] and [UI.End] in every Update, then call Draw in Draw.
//
//	u.Begin(width, height, ui.FitScale(width, height, 1))
//	body := u.Bounds().Centred(400, 200)
//	u.Panel(body)
//	body = body.Inset(ui.Pad)
//	if u.Button(body.Row(), "Play") {
//		play()
//	}
//	u.End()
//
// A widget is known by its label, and widgets that share a label by their order.
package ui

import "image/color"

// The palette.
var (
	Ink     = color.NRGBA{0x0b, 0x0f, 0x16, 0xff}
	Slate   = color.NRGBA{0x16, 0x1d, 0x29, 0xff}
	Steel   = color.NRGBA{0x26, 0x31, 0x43, 0xff}
	Edge    = color.NRGBA{0x40, 0x50, 0x68, 0xff}
	Muted   = color.NRGBA{0x93, 0xa2, 0xb8, 0xff}
	Paper   = color.NRGBA{0xee, 0xf2, 0xf8, 0xff}
	White   = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	Amber   = color.NRGBA{0xff, 0xb0, 0x20, 0xff}
	Cyan    = color.NRGBA{0x35, 0xd0, 0xe0, 0xff}
	Danger  = color.NRGBA{0xff, 0x5a, 0x4e, 0xff}
	Success = color.NRGBA{0x6f, 0xdc, 0x7a, 0xff}
)

// The spacing of layouts, in interface units.
const (
	RowHeight = 36
	Gap       = 6
	Pad       = 18
)

// The styles of text.
var (
	Title   = Style{Font: Display, Size: 38, Colour: Paper}
	Heading = Style{Font: Display, Size: 22, Colour: Amber}
	Label   = Style{Font: Bold, Size: 16, Colour: Paper}
	Body    = Style{Font: Regular, Size: 16, Colour: Paper}
	Caption = Style{Font: Regular, Size: 13, Colour: Muted}
)

// Fade returns c with its opacity multiplied by alpha.
func Fade(c color.NRGBA, alpha float64) color.NRGBA {
	c.A = uint8(float64(c.A) * clamp(alpha, 0, 1))
	return c
}

// Mix returns the colour that lies the fraction t of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	t = clamp(t, 0, 1)
	mix := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*t + 0.5) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// FitScale returns the pixels per unit at which an interface grows with its
// window: 1280×720 units at size 1, fewer in a small window so that text stays
// readable, and never fewer than 960×540.
func FitScale(width, height int, size float64) float64 {
	fit := min(float64(width)/1280, float64(height)/720)
	return clamp(max(fit, 1)*size, 0.1, max(0.1, fit*4/3))
}

func clamp(v, low, high float64) float64 { return max(low, min(high, v)) }
