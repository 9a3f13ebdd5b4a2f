package hud

import (
	"fmt"
	"strings"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

type race struct{ baseMode }

func init() { modes[levels.Race] = func(base baseMode) mode { return race{base} } }

func (race) call() string { return "Be first round the course" }

func (h race) progress(id sim.CarID) (value, outOf string) {
	laps, limit := int(h.m.Current.Scores[id].Points), h.m.World.ScoreLimit
	if limit == 0 || laps < limit {
		laps++
	}
	return fmt.Sprint("LAP ", laps), h.outOf()
}

func (h race) lead(id sim.CarID) string {
	if leader := h.m.Standings[0]; id != leader {
		return h.gap("+", id, leader)
	}
	return ""
}

// gap returns the seconds by which one racer trails another, after a sign, or "" if that is not known.
func (h race) gap(sign string, behind, ahead sim.CarID) string {
	if gap, known := h.laps.Gap(behind, ahead); known {
		return fmt.Sprintf("%s%.1f", sign, gap.Seconds())
	}
	return ""
}

func (h race) warning(pane *Pane, car *moment.Car) string {
	switch {
	case !h.laps.Car(car.ID).WrongWay:
		return ""
	case pane.RecoverKey == "":
		return "WRONG WAY"
	}
	return "WRONG WAY  ·  " + strings.ToUpper(pane.RecoverKey) + " PUTS YOU BACK"
}

// drawPane shows the lap so far, and the gaps to the cars ahead and behind.
func (h race) drawPane(_ *Pane, _, row ui.Rect, car *moment.Car) {
	place, ahead, behind := h.rank(car.ID)-1, "", ""
	if place > 0 {
		ahead = h.gap("↑ ", car.ID, h.m.Standings[place-1])
	}
	if place+1 < len(h.m.Standings) {
		behind = h.gap("↓ ", h.m.Standings[place+1], car.ID)
	}
	rest, style := h.drawTiming(row, car.ID, h.m.Current.Scores[car.ID].BestLap), ui.Label.Sized(13).Aligned(ui.Centre)
	h.canvas.Text(ahead, rest.Column(0, 2, 0), style)
	h.canvas.Text(behind, rest.Column(1, 2, 0), style.In(ui.Muted))
}

func (h race) figures(id sim.CarID) [3]figure {
	usual := h.usualFigures(id, "LAPS")
	return [3]figure{usual[1], {"BEST", stopwatch(h.m.Current.Scores[id].BestLap)}, usual[2]}
}

func (h race) hear(e *sim.Event) {
	switch {
	case h.m.Car(e.Car) == nil:
	case e.Kind == sim.GatePassed && h.m.Local(e.Car) && e.Index != 0:
		h.Sound.Play(sound.Checkpoint)
	case e.Kind == sim.LapDone:
		h.hearLap(e)
	}
}

func (h race) hearLap(e *sim.Event) {
	laps, took := h.m.World.ScoreLimit, sim.Tick(e.Amount).Stopwatch()
	if e.Index > 1 && sim.Tick(e.Amount) <= h.m.Current.Scores[e.Car].BestLap {
		took += "  best lap"
	}
	switch place := h.rank(e.Car); {
	case int(e.Index) == laps:
		h.tell(e.Car, "FINISHED "+ordinal(place), took, ui.Amber)
		if place == 1 {
			h.announce("CHEQUERED FLAG", fmt.Sprintf("%s is home first, and the rest have %.0f s", h.name(e.Car), h.m.World.Rules.Race.FinishTime.Seconds()), ui.Paper)
		}
	case int(e.Index) == laps-1:
		h.tell(e.Car, "FINAL LAP", took, ui.Amber)
	default:
		h.tell(e.Car, fmt.Sprint("LAP ", e.Index+1), took, ui.Paper)
	}
	if h.m.Local(e.Car) {
		h.Sound.Play(sound.Lap)
	}
}

// nextGate returns where a car must go, if it has a course to follow.
func (h race) nextGate(id sim.CarID) (render.Vec, bool) {
	if id == sim.NoCar || !h.m.Racing() {
		return render.Vec{}, false
	}
	return render.VecOf(h.m.World.Arena.Checkpoints[h.m.World.NextGate(&h.m.Current, id)].At), true
}

func (h race) drawMap(show func(render.Vec) ui.Point, viewer sim.CarID) {
	if gate, ok := h.nextGate(viewer); ok {
		h.canvas.Ring(show(gate), 4+2*h.pulse(1.5), 2, ui.Success)
	}
}

func (h race) drawPointers(pane *Pane, _ ui.Rect, car *moment.Car) {
	if gate, ok := h.nextGate(car.ID); ok && h.m.Current.Scores[car.ID].FinishedAt == 0 {
		h.orbit(pane, car, gate, ui.Success)
	}
}
