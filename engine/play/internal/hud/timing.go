package hud

import (
	"unicode"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// timingWidth is that of the running lap and what goes beside it. A split screen has no more room.
const timingWidth = specialWidth + ui.Gap + moveWidth

// lapTime returns a car's lap so far, or its last while it is on none.
func (h *HUD) lapTime(id sim.CarID) string {
	if seconds, running := h.laps.Running(id); running {
		return sim.Tick(seconds * rules.TickRate).Stopwatch()
	}
	if h.m.Current.Scores[id].FinishedAt != 0 {
		return h.laps.Car(id).Last.Stopwatch()
	}
	return sim.Tick(0).Stopwatch()
}

// drawDigits centres a running time, with each digit in a place of its own so that it does not shake.
func (h *HUD) drawDigits(text string, at ui.Point, style ui.Style) {
	width := func(char rune) float64 {
		if unicode.IsDigit(char) {
			char = '0'
		}
		return h.canvas.Measure(string(char), style)
	}
	for _, char := range text {
		at.X -= width(char) / 2
	}
	for _, char := range text {
		h.canvas.TextAt(string(char), ui.Pt(at.X+width(char)/2, at.Y), style.Aligned(ui.Centre))
		at.X += width(char)
	}
}

// drawTiming shows a car's lap so far in a row, and its last and best if there is room. It returns the part that is left for a gap.
func (h *HUD) drawTiming(row ui.Rect, id sim.CarID, best sim.Tick) ui.Rect {
	h.room.take(row)
	box := row.CutLeft(timingWidth)
	h.canvas.Slant(box, plate)
	box = box.InsetXY(6, 0)
	h.drawDigits(h.lapTime(id), box.CutLeft(80).Centre(), big(17))
	if row.CutLeft(ui.Gap); row.W > timingWidth {
		h.canvas.Slant(row, plate)
		for i, lap := range [...]figure{{"LAST", stopwatch(h.laps.Car(id).Last)}, {"BEST", stopwatch(best)}} {
			column := row.InsetXY(14, 0).Column(i, 2, ui.Gap)
			h.canvas.Text(lap.heading, column.CutLeft(38), ui.Caption.Sized(11))
			h.canvas.Text(lap.value, column, ui.Label.Sized(15))
		}
	}
	return box
}
