package hud

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// statusWidth is the room that drawStatus may fill.
const statusWidth = 404

// drawStatus shows the clock at the top, with the score on both sides of it.
func (h *HUD) drawStatus(whole ui.Rect, f *Frame) {
	const height, clockWidth, sideWidth, tuck = 40, 112, 118, 5
	middle := ui.Box(whole.Centre().X-clockWidth/2, whole.Y+margin, clockWidth, height)
	left := ui.Box(middle.X-sideWidth+tuck, middle.Y, sideWidth, height)
	right := ui.Box(middle.Right()-tuck, middle.Y, sideWidth, height)
	h.room.take(ui.Box(whole.Centre().X-statusWidth/2, middle.Y, statusWidth, height+20))
	h.canvas.Slant(middle, plate)
	h.drawClock(middle, f)
	aim, style := h.aim(), ui.Label.Sized(12).Aligned(ui.Centre)
	line := ui.Box(whole.X, middle.Bottom()+2, whole.W, 18).Centred(h.canvas.Measure(aim, style)+24, 18)
	h.canvas.Slant(line, plate)
	h.canvas.Text(aim, line, style)
	if h.m.World.HasTeams() {
		h.drawTeam(levels.Orange, left)
		h.drawTeam(levels.Blue, right)
	}
	if !f.Scores {
		h.drawPot(ui.Pt(middle.Centre().X, middle.Bottom()+24))
	}
	if f.Scores || len(f.Panes) > 1 {
		return
	}
	focus := f.Panes[0].viewer()
	if !h.m.World.HasTeams() && h.rank(focus) > 0 {
		h.mode.drawStanding(left, right, focus)
	}
	if len(h.m.Standings) > 1 {
		h.drawLeaders(ui.Box(whole.X+margin, whole.Y+margin, 186, 21), focus)
	}
}

func (h *HUD) drawClock(box ui.Rect, f *Frame) {
	match, style := &h.m.Current.Match, big(26).Aligned(ui.Centre)
	var text string
	switch {
	case match.Phase == sim.WarmUp:
		text, style = "WARM-UP", style.Sized(18)
	case match.Phase == sim.Results:
		text = "END"
	case h.m.World.Mode.Info().Apart && len(f.Panes) == 1 && f.Panes[0].viewer() != sim.NoCar:
		h.drawDigits(h.lapTime(f.Panes[0].viewer()), box.Centre(), big(23))
		return
	case match.Phase == sim.Playing && match.Until != 0:
		if text = clock(h.m.Until(match.Until)); h.m.Until(match.Until) < 30 {
			style = style.In(ui.Mix(ui.Danger, ui.White, 0.5*h.pulse(1)))
		}
	case match.Phase == sim.Playing:
		text = clock(h.since(match.Since))
	case match.Deadline != 0:
		text = clock(h.m.Until(match.Deadline))
	default:
		text = clock(h.m.World.TimeLimit.Seconds())
	}
	h.canvas.Text(text, box, style)
}

// aim says what is being played, and to what end.
func (h *HUD) aim() string {
	if match := &h.m.Current.Match; match.Phase == sim.WarmUp && match.Until != 0 {
		return h.modeTitle() + " IN " + clock(h.m.Until(match.Until))
	}
	if h.m.Current.Match.SuddenDeath && h.m.Current.Match.Phase != sim.Results {
		return "SUDDEN DEATH"
	}
	return h.mode.status()
}

// outOf says what a car's score must reach, if anything.
func (h *HUD) outOf() string {
	if limit := h.m.World.ScoreLimit; limit > 0 && !h.m.World.HasTeams() {
		return fmt.Sprint("/ ", limit)
	}
	return ""
}

func (h *HUD) drawFigure(box ui.Rect, value, outOf string) {
	large, small := big(22).In(ui.Amber), ui.Label.Sized(13).In(ui.Muted)
	h.canvas.Slant(box, plate)
	at := box.Centre()
	at.X -= (h.canvas.Measure(value, large) + 6 + h.canvas.Measure(outOf, small)) / 2
	at.X += h.canvas.TextAt(value, at, large) + 6
	h.canvas.TextAt(outOf, ui.Pt(at.X, at.Y+3), small)
}

func (h *HUD) drawTeam(team levels.Team, box ui.Rect) {
	h.canvas.Slant(box, ui.Mix(teamColour(team), ui.Ink, 0.3))
	at := box.Centre()
	h.badge(team, ui.Pt(at.X-30, at.Y), 8, ui.White)
	h.canvas.TextAt(fmt.Sprint(h.m.Current.Match.TeamPoints[slices.Index(moment.Teams[:], team)]), ui.Pt(at.X+10, at.Y), big(26).Aligned(ui.Centre))
	h.mode.drawTeam(team, box)
}

const placeHeight = 26

// drawPlace is a split-screen player's own place, name and score, above their gauges.
func (h *HUD) drawPlace(pane *Pane, box ui.Rect) {
	if h.rank(pane.Own) == 0 {
		return
	}
	h.room.take(box)
	value, outOf := h.mode.progress(pane.Own)
	h.canvas.Slant(box, plate)
	box = box.InsetXY(14, 0)
	if !h.m.World.Mode.Info().Together {
		h.canvas.Text(ordinal(h.rank(pane.Own)), box.CutLeft(48), big(18).In(ui.Amber))
	}
	h.canvas.Text(value+" "+outOf, box.CutRight(h.canvas.Measure(value+" "+outOf, ui.Label)+ui.Gap), ui.Label.Aligned(ui.Right))
	h.canvas.Text(h.name(pane.Own), box, ui.Label.Sized(14).In(h.ink(pane.Own)))
}

// drawLeaders lists the first few cars, and the viewer's if it is farther down.
func (h *HUD) drawLeaders(row ui.Rect, focus sim.CarID) {
	const shown = 4
	style := ui.Label.Sized(13)
	for i, id := range h.m.Standings {
		if i >= shown-1 && id != focus && (i >= shown || h.rank(focus) > shown) {
			continue
		}
		h.strip(h.room.take(row), id == focus)
		box := row.InsetXY(10, 0)
		h.canvas.Text(fmt.Sprint(i+1), box.CutLeft(20), style.In(ui.Muted))
		lead := h.mode.lead(id)
		h.canvas.Text(lead, box.CutRight(h.canvas.Measure(lead, style)+ui.Gap), style.Aligned(ui.Right))
		h.canvas.Text(h.name(id), box, style.In(h.ink(id)))
		row.Y += row.H + 2
	}
}
