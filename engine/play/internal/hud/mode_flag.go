package hud

import (
	"strings"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

type captureTheFlag struct{ baseMode }

func init() { modes[levels.CaptureTheFlag] = func(base baseMode) mode { return captureTheFlag{base} } }

func (captureTheFlag) call() string                     { return "Bring their flag to your base" }
func (h captureTheFlag) figures(id sim.CarID) [3]figure { return h.usualFigures(id, "FLAGS") }

func (h captureTheFlag) away(team levels.Team) bool {
	return h.m.Current.FlagOf(team).Place != sim.AtBase
}

func (h captureTheFlag) warning(_ *Pane, car *moment.Car) string {
	if h.carrying(car) && h.away(car.Team) && car.At.Sub(render.VecOf(h.m.World.FlagBase(car.Team))).Len() < 5 {
		return "YOUR OWN FLAG MUST BE HOME"
	}
	return ""
}

func (h captureTheFlag) hear(e *sim.Event) {
	by := func() string {
		if e.Car == sim.NoCar {
			return ""
		}
		return "by " + h.name(e.Car)
	}
	announce := func(what string, jingle sound.Name) {
		h.announce(strings.ToUpper(e.Team.String())+" FLAG "+what, by(), teamColour(e.Team))
		h.Sound.Play(jingle)
	}
	switch e.Kind {
	case sim.FlagTaken:
		announce("TAKEN", sound.FlagTaken)
		h.tell(e.Car, "YOU HAVE THE FLAG", "Bring it to your base", teamColour(e.Team))
	case sim.FlagDropped:
		announce("DROPPED", sound.FlagDropped)
	case sim.FlagReturned:
		announce("RETURNED", sound.Checkpoint)
	case sim.FlagCaptured:
		scorer := sim.Rival(e.Team)
		h.announce(strings.ToUpper(scorer.String())+" SCORES", "captured "+by(), teamColour(scorer))
		h.Sound.Play(sound.FlagCaptured)
	}
}

func (h captureTheFlag) drawMap(show func(render.Vec) ui.Point, _ sim.CarID) {
	for _, team := range moment.Teams {
		at, _ := h.m.FlagAt(team)
		h.canvas.Ring(show(render.VecOf(h.m.World.FlagBase(team))), 5, 1.5, teamColour(team))
		h.flag(ui.Pt(show(at).X+4, show(at).Y-7), 7, teamColour(team))
	}
}

func (h captureTheFlag) drawPointers(pane *Pane, area ui.Rect, car *moment.Car) {
	for _, team := range moment.Teams {
		if at, carrier := h.m.FlagAt(team); carrier != car && (team != car.Team || h.carrying(car) || h.away(team)) {
			h.point(pane, area, at, 13, teamColour(team), func(at ui.Point) { h.flag(at, 9, teamColour(team)) })
		}
	}
}

func (h captureTheFlag) drawTeam(team levels.Team, box ui.Rect) {
	if !h.away(team) {
		return
	}
	at := ui.Pt(box.X-16, box.Centre().Y)
	if team == levels.Blue {
		at.X = box.Right() + 16
	}
	h.canvas.Circle(at, 15, plate)
	h.flag(at, 9, ui.Mix(teamColour(team), ui.White, 0.7*h.pulse(2)))
}
