package hud

import (
	"image/color"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

const (
	// ResultsDelay lets the end of the match be seen before anything covers it, in seconds.
	ResultsDelay = 1.2
	// buttonRoom is left free at the foot of a page, for the game's own buttons.
	buttonRoom = 104
	// A podium takes from lowestPodium to tallestPodium. If the table does not fit under it, it makes way after podiumLasts seconds.
	lowestPodium, tallestPodium, podiumLasts = 132, 210, 5
	// leastRow is the lowest that can be read.
	leastRow = 19
)

// page dims the match, and returns the room that there is on it.
func (h *HUD) page(whole ui.Rect, opacity float64) ui.Rect {
	h.canvas.Opacity = opacity
	h.canvas.Fill(whole, ui.Fade(ui.Ink, 0.76))
	whole.CutBottom(buttonRoom)
	whole.CutTop(ui.Gap)
	return whole
}

// headline takes a page's two top lines.
func (h *HUD) headline(area *ui.Rect, text string, ink color.NRGBA, detail string) {
	h.canvas.Text(text, area.CutTop(48).InsetXY(margin, 0), big(40).In(ink).Aligned(ui.Centre))
	h.canvas.Text(detail, area.CutTop(22).InsetXY(margin, 0), ui.Label.Sized(15).In(ui.Muted).Aligned(ui.Centre))
	area.CutTop(ui.Gap)
}

// cutPodium takes the room for one off the top of a page that has been up for some seconds, and whose table has so many rows.
// It also returns how many of those there is room for then.
func cutPodium(area *ui.Rect, age float64, rows int) (podium ui.Rect, fitting int) {
	spare := area.H - (float64(rows)+1.3)*leastRow
	if spare < lowestPodium && age > podiumLasts {
		return ui.Rect{}, rows
	}
	podium = area.CutTop(max(lowestPodium, min(tallestPodium, spare*0.75)))
	podium.H -= ui.Gap
	return podium, max(1, min(rows, int(area.H/leastRow-1.3+0.01)))
}

func (h *HUD) drawResults(whole ui.Rect) {
	age := h.m.Now - max(h.resultsAt, h.m.Current.Match.Since.Seconds()+ResultsDelay)
	area := h.page(whole, min(1, age*4))
	verdict, ink := h.mode.verdict()
	detail := h.modeTitle() + "  ·  " + h.m.Level.Name
	if summary := h.mode.summary(); summary != "" {
		detail += "  ·  " + summary
	}
	h.headline(&area, verdict, ink, detail)

	sides := h.sides()
	tables, longest := mostTables/len(sides), max(len(sides[0]), len(sides[len(sides)-1]))
	band, fitting := cutPodium(&area, age, (longest+tables-1)/tables)
	if band.H > 0 {
		band = band.Centred(min(band.W-2*margin, 1120), band.H)
		stand := band.Centred(band.W*0.42, band.H)
		h.drawAwards(band, stand, age)
		h.drawPodium(stand, h.winners(), age)
	}
	for i, side := range sides {
		sides[i] = side[:min(len(side), fitting*tables)]
	}
	h.drawScoreboard(area, sides)
	h.canvas.Opacity = 1
}

// winners returns the first three, of the winning side if there is one.
func (h *HUD) winners() (steps []step) {
	team := h.m.Current.Match.WinningTeam
	for _, id := range h.m.Standings {
		if car := &h.m.Cars[id]; len(steps) < 3 && (!h.m.World.HasTeams() || team == levels.NoTeam || car.Team == team) {
			place := len(steps) + 1
			if last := len(steps) - 1; last >= 0 && h.m.World.Tied(&h.m.Current, steps[last].id, id) {
				place = steps[last].place
			}
			steps = append(steps, step{id, place, h.name(id), render.Car{Model: car.Model, Paint: h.m.Paint(id), Look: h.m.Players[id].Look}})
		}
	}
	return steps
}

// drawClipFrame says that what shows is no longer live.
func (h *HUD) drawClipFrame(whole ui.Rect, e *sim.Event) {
	const bar = 54
	top, bottom := whole.CutTop(bar), whole.CutBottom(bar)
	h.canvas.Fill(top, ui.Ink)
	h.canvas.Fill(bottom, ui.Ink)
	title, caption := "THE LAST WRECK", h.name(e.Car)+" came to grief"
	switch {
	case e.Kind == sim.Scored && e.Car == sim.NoCar:
		title, caption = "THE LAST GOAL", "An own goal"
	case e.Kind == sim.Scored:
		title, caption = "THE LAST GOAL", "by "+h.name(e.Car)
	case e.By != sim.NoCar && e.By != e.Car:
		caption = h.name(e.By) + " wrecks " + h.name(e.Car)
	}
	h.canvas.Text(title, top, big(26).In(ui.Amber).Aligned(ui.Centre))
	h.canvas.Text(caption, bottom.InsetXY(150, 0), big(22).Aligned(ui.Centre))
}
