package hud

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

type survival struct {
	baseMode
	// shrinking is set once this round's zone has been announced.
	shrinking bool
}

func init() { modes[levels.Survival] = func(base baseMode) mode { return &survival{baseMode: base} } }

func (*survival) call() string                     { return "Be the last car standing" }
func (h *survival) figures(id sim.CarID) [3]figure { return h.usualFigures(id, "WINS") }

func (h *survival) status() string {
	match, alive := &h.m.Current.Match, 0
	if match.Phase == sim.WarmUp {
		return h.modeTitle()
	}
	for _, id := range h.m.Standings {
		if h.m.Cars[id].Alive() {
			alive++
		}
	}
	return fmt.Sprintf("ROUND %d  ·  %d LEFT", match.Round, alive)
}

func (h *survival) warning(_ *Pane, car *moment.Car) string {
	if centre, radius, active := h.m.Zone(); active && car.At.Sub(centre).Len() > radius {
		return "GET BACK IN THE ZONE"
	}
	return ""
}

func (h *survival) hear(e *sim.Event) {
	if e.Kind != sim.PhaseBegan {
		return
	}
	if h.shrinking = false; sim.Phase(e.Index) != sim.RoundOver {
		return
	}
	if winner := h.m.Current.Match.Winner; h.m.Car(winner) != nil {
		h.announce("ROUND OVER", h.name(winner)+" survives", h.ink(winner))
	} else {
		h.announce("ROUND OVER", "Nobody survives", ui.Paper)
	}
	h.Sound.Play(sound.Lap)
}

func (h *survival) watch() {
	if _, _, active := h.m.Zone(); active && !h.shrinking && h.since(h.m.Current.Match.Since+h.m.World.Rules.Survival.Grace) > 0 {
		h.shrinking = true
		h.announce("THE ZONE IS CLOSING", "Stay inside the ring", ui.Danger)
		h.Sound.Play(sound.ZoneWarning)
	}
}

func (h *survival) waiting(car *moment.Car) (string, float64) {
	if h.m.Current.Match.Phase < sim.Playing {
		return h.baseMode.waiting(car)
	}
	return "Back next round", 0
}
