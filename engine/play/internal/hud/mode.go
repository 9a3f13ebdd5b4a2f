package hud

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// mode is what the HUD shows of one way to play. Each is in a file of its own,
// embeds baseMode, and overrides the hooks in which it differs.
type mode interface {
	// call is the goal, as the countdown gives it.
	call() string
	// status is the line under the clock.
	status() string
	// progress is a car's score as the mode counts it, and what that is out of. lead is the same for the list of leaders.
	progress(id sim.CarID) (value, outOf string)
	lead(id sim.CarID) string
	// verdict says how the match has ended, and summary adds a line to the results.
	verdict() (string, color.NRGBA)
	summary() string
	// pleased reports whether it has ended well for a car.
	pleased(id sim.CarID) bool
	// waiting says when a car that is off the field will be back, and gives the share of a bar to fill.
	waiting(car *moment.Car) (text string, share float64)
	// figures are the headings and values of a car's line on the scoreboard, the one that decides last.
	figures(id sim.CarID) [3]figure
	// warning is what a driver must be told at once, or "".
	warning(pane *Pane, car *moment.Car) string

	// hear is told of every event, and watch is called once a frame.
	hear(e *sim.Event)
	watch()

	// drawMap and drawPointers show the objectives on the minimap and in a pane. drawTeam adds to a side's score.
	drawMap(show func(render.Vec) ui.Point, viewer sim.CarID)
	drawPointers(pane *Pane, area ui.Rect, car *moment.Car)
	drawTeam(team levels.Team, box ui.Rect)
	// drawStanding fills the boxes beside the clock, in a mode without teams.
	drawStanding(left, right ui.Rect, id sim.CarID)
	// drawPane adds to the pane of a car, in which the row over the gauges is free. drawShared adds to the whole screen.
	drawPane(pane *Pane, area, row ui.Rect, car *moment.Car)
	drawShared(whole ui.Rect, f *Frame)
}

// modes makes each mode's part of a HUD. Each mode's file fills in its own row.
var modes [levels.ModeCount]func(baseMode) mode

// figure is one number on the scoreboard.
type figure struct{ heading, value string }

type baseMode struct{ *HUD }

func (h baseMode) status() string {
	if world := h.m.World; world.ScoreLimit > 0 && world.HasTeams() {
		return fmt.Sprintf("%s  ·  FIRST TO %d", h.modeTitle(), world.ScoreLimit)
	}
	return h.modeTitle()
}

func (h baseMode) progress(id sim.CarID) (value, outOf string) { return h.lead(id), h.outOf() }

func (h baseMode) lead(id sim.CarID) string       { return fmt.Sprint(h.m.Current.Scores[id].Points) }
func (h baseMode) figures(id sim.CarID) [3]figure { return h.usualFigures(id, "SCORE") }

func (baseMode) warning(*Pane, *moment.Car) string            { return "" }
func (baseMode) hear(*sim.Event)                              {}
func (baseMode) watch()                                       {}
func (baseMode) drawMap(func(render.Vec) ui.Point, sim.CarID) {}
func (baseMode) drawPointers(*Pane, ui.Rect, *moment.Car)     {}
func (baseMode) drawTeam(levels.Team, ui.Rect)                {}

func (baseMode) summary() string                               { return "" }
func (baseMode) drawPane(*Pane, ui.Rect, ui.Rect, *moment.Car) {}
func (baseMode) drawShared(ui.Rect, *Frame)                    {}

func (h baseMode) pleased(id sim.CarID) bool {
	match := &h.m.Current.Match
	return id == match.Winner || match.WinningTeam != levels.NoTeam && h.m.Cars[id].Team == match.WinningTeam
}

func (h baseMode) verdict() (string, color.NRGBA) {
	switch match := &h.m.Current.Match; {
	case match.WinningTeam != levels.NoTeam:
		return strings.ToUpper(match.WinningTeam.String()) + " WINS", teamColour(match.WinningTeam)
	case h.m.Car(match.Winner) == nil:
		return "DRAW", ui.Paper
	case len(h.m.Seats) == 1 && h.m.Local(match.Winner):
		return "YOU WIN", ui.Amber
	default:
		return h.name(match.Winner) + " WINS", h.ink(match.Winner)
	}
}

func (h baseMode) waiting(car *moment.Car) (text string, share float64) {
	if car.Life == sim.Wrecked {
		text = fmt.Sprint("Back in ", max(1, math.Ceil(sim.Tick(car.Respawn).Seconds())))
	}
	return text, float64(car.Respawn) / float64(h.m.World.Rules.Match.Respawn)
}

func (h baseMode) drawStanding(left, right ui.Rect, id sim.CarID) {
	h.drawFigure(left, ordinal(h.rank(id)), fmt.Sprint("/ ", len(h.m.Standings)))
	value, outOf := h.mode.progress(id)
	h.drawFigure(right, value, outOf)
}

func (h *HUD) modeTitle() string { return strings.ToUpper(h.m.World.Mode.Info().Title) }

// usualFigures returns a car's deaths, kills and points, the last under a heading.
func (h *HUD) usualFigures(id sim.CarID, points string) [3]figure {
	score := &h.m.Current.Scores[id]
	return [3]figure{{"LOST", fmt.Sprint(score.Deaths)}, {"KILLS", fmt.Sprint(score.Kills)}, {points, fmt.Sprint(score.Points)}}
}
