package hud

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/ui"
)

// drawPot shows what the match is played for, centred below a point.
func (h *HUD) drawPot(top ui.Point) {
	if h.m.Pot == 0 {
		return
	}
	const height, blocks = 22, 22
	pot, own := fmt.Sprint("POT ", h.m.Pot), ""
	potStyle, ownStyle := big(15).In(ui.Amber), ui.Label.Sized(12)
	width := 24 + blocks + h.canvas.Measure(pot, potStyle)
	if h.m.Stake > 0 {
		own = fmt.Sprint(h.m.Stake, " yours")
		width += 10 + h.canvas.Measure(own, ownStyle)
	}
	box := h.room.take(ui.Box(top.X-width/2, top.Y, width, height))
	h.canvas.Slant(box, plate)
	at := ui.Pt(box.X+12, box.Centre().Y)
	for i := range 9 {
		fill := ui.Amber
		if i == int(h.m.Now*2)*4%9 {
			fill = ui.Danger
		}
		h.canvas.Fill(ui.Box(at.X+5*float64(i%3), at.Y-7+5*float64(i/3), 4, 4), fill)
	}
	at.X += blocks
	at.X += h.canvas.TextAt(pot, at, potStyle) + 10
	h.canvas.TextAt(own, at, ownStyle)
}
