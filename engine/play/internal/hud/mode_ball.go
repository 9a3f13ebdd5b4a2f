package hud

import (
	"math"
	"strings"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

type ballGame struct{ baseMode }

func init() { modes[levels.Ball] = func(base baseMode) mode { return ballGame{base} } }

func (ballGame) call() string { return "Knock the ball into their goal" }

func (h ballGame) figures(id sim.CarID) [3]figure {
	return [3]figure{2: {"GOALS", h.lead(id)}}
}

func (h ballGame) hear(e *sim.Event) {
	switch e.Kind {
	case sim.Scored:
		detail := "An own goal"
		if e.Car != sim.NoCar {
			detail = "by " + h.name(e.Car)
		}
		h.announce("GOAL FOR "+strings.ToUpper(e.Team.String()), detail, teamColour(e.Team))
		h.Sound.Play(sound.Goal)
	case sim.BallReturned:
		h.announce("NEW BALL", "It is back on the spot", ui.Paper)
		h.Sound.Play(sound.Checkpoint)
	case sim.Stunned:
		if h.m.Car(e.By) != nil {
			h.tell(e.By, "STUNNED", h.name(e.Car), ui.Amber)
		}
	}
}

func (h ballGame) drawBall(at ui.Point, radius float64) {
	h.canvas.Circle(at, radius+1.5, ui.Ink)
	h.canvas.Circle(at, radius, ui.White)
	var patch [5]ui.Point
	for i := range patch {
		patch[i] = at.Towards(2*math.Pi*float64(i)/5-math.Pi/2, radius/2)
	}
	h.canvas.Polygon(ui.Ink, patch[:]...)
}

func (h ballGame) drawMap(show func(render.Vec) ui.Point, _ sim.CarID) {
	for _, team := range moment.Teams {
		goal := h.m.World.Arena.GoalOf(team)
		at, half := render.VecOf(goal.At), render.Polar(goal.Facing.Radians(), goal.Size().Float()).Perp()
		h.canvas.Line(show(at.Sub(half)), show(at.Add(half)), 4, teamColour(team))
	}
	if at, _, live := h.m.Ball(); live {
		h.drawBall(show(at), 4)
	}
}

// drawPointers shows the way to the ball and to the other side's goal.
func (h ballGame) drawPointers(pane *Pane, area ui.Rect, car *moment.Car) {
	theirs := sim.Rival(car.Team)
	h.point(pane, area, render.VecOf(h.m.World.Arena.GoalOf(theirs).At), 11, teamColour(theirs), func(at ui.Point) {
		h.canvas.Polyline(2.5, teamColour(theirs), ui.Pt(at.X-8, at.Y+6), ui.Pt(at.X-8, at.Y-5), ui.Pt(at.X+8, at.Y-5), ui.Pt(at.X+8, at.Y+6))
	})
	if at, _, live := h.m.Ball(); live {
		h.point(pane, area, at, 13, ui.White, func(at ui.Point) { h.drawBall(at, 9) })
	}
}
