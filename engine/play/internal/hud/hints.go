package hud

import (
	"github.com/badsector-game/badsector/engine/ui"
)

// hintsLast is for how many seconds of driving the controls are shown.
const hintsLast = 9

// drawHints lists the controls at the side of a pane, until its player has driven for a while.
// It returns the part of the pane in which other text can be centred clear of the list.
func (h *HUD) drawHints(pane *Pane, area ui.Rect, driven float64) ui.Rect {
	const row, pad = 23, 8
	if driven > hintsLast+1 || len(pane.Hints) == 0 || h.m.Current.Wave.ClearedAt != 0 {
		return area
	}
	var keys, words float64
	for _, hint := range pane.Hints {
		width := 0.0
		for _, key := range hint.Keys {
			width += h.keyWidth(key) + 3
		}
		keys, words = max(keys, width), max(words, h.canvas.Measure(hint.Does, ui.Label.Sized(14)))
	}
	box := h.room.take(corner(area, gaugesHeight+placeHeight+2*ui.Gap, keys+words+3*pad, float64(len(pane.Hints))*row+pad))
	h.canvas.Opacity = min(1, hintsLast+1-driven)
	h.canvas.Chamfer(box, 10, plate)
	for i, hint := range pane.Hints {
		at := ui.Pt(box.X+pad, box.Y+pad/2+(float64(i)+0.5)*row)
		h.canvas.TextAt(hint.Does, ui.Pt(at.X+keys+pad, at.Y), ui.Label.Sized(14))
		for _, key := range hint.Keys {
			at.X += h.canvas.KeyCap(key, at) + 3
		}
	}
	h.canvas.Opacity = 1
	switch side := box.W + margin; {
	case area.W-2*side >= bannerWidth:
	case box.X < area.Centre().X:
		area.CutLeft(side)
	default:
		area.CutRight(side)
	}
	return area
}

// keyWidth returns that of a key's cap.
func (h *HUD) keyWidth(key string) float64 {
	return max(22, h.canvas.Measure(key, ui.Label.Sized(12))+14)
}
