package gui

import (
	"image/color"

	"github.com/badsector-game/badsector/engine/ui"
)

// The colours of a sector that holds nothing, and of corruption.
var (
	FreeSector = ui.Mix(ui.Slate, ui.Steel, 0.7)
	GlitchPink = color.NRGBA{0xff, 0x30, 0xd0, 0xff}
)

// Sector draws one of the make-believe drive.
func (u *Context) Sector(r ui.Rect, fill color.NRGBA) {
	u.Gradient(r, ui.Mix(fill, ui.White, 0.06), ui.Mix(fill, ui.Ink, 0.16))
	u.Fill(r.CutTop(1), ui.Mix(fill, ui.White, 0.16))
}

// BadSector fills one with restless static.
func (u *Context) BadSector(r ui.Rect, sector int) {
	const grain = 4
	u.Fill(r, ui.Danger)
	frame := int(u.Seconds()*5 + 5*Noise(sector, 1))
	for i := range grain * grain {
		speck := ui.Box(r.X+r.W/grain*float64(i%grain), r.Y+r.H/grain*float64(i/grain), r.W/grain, r.H/grain)
		switch n := Noise(sector*grain*grain+i, frame); {
		case n < 0.3:
			u.Fill(speck, ui.Fade(ui.Ink, 0.75))
		case n < 0.4:
			u.Fill(speck, GlitchPink)
		case n < 0.45:
			u.Fill(speck, ui.Paper)
		}
	}
}

// Noise returns a number from 0 to 1 that looks random, and depends only on its arguments.
func Noise(a, b int) float64 {
	n := uint32(a)*0x9e3779b1 ^ uint32(b+1)*0x85ebca6b
	n = (n ^ n>>15) * 0x2c1b3c6d
	n = (n ^ n>>12) * 0x297a2d39
	return float64(n>>16) / (1 << 16)
}
