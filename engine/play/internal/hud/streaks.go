package hud

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// streakCalls name a run of kills in one life, by its length. The first is told only to the driver.
var streakCalls = map[int]string{3: "ON A ROLL", 5: "ON A SPREE", 8: "UNSTOPPABLE", 12: "A MENACE", 20: "A LEGEND"}

// publicStreak is the length from which everybody hears of one, and of its end.
const publicStreak = 5

// callKill calls a streak or a revenge, after the usual word of a kill.
func (h *HUD) callKill(killer, victim sim.CarID) {
	if h.m.World.Mode.Info().Together || h.m.Current.Match.Phase == sim.WarmUp {
		return
	}
	by, of := &h.cars[killer], &h.cars[victim]
	by.streak, of.grudge = by.streak+1, sim.CarSet(0).With(killer)
	call, called := streakCalls[by.streak]
	switch inARow := fmt.Sprint(by.streak, " wrecks in one life"); {
	case by.grudge.Has(victim):
		by.grudge = 0
		h.tell(killer, "REVENGE", "on "+h.name(victim), ui.Danger)
	case called:
		h.tell(killer, call, inARow, ui.Cyan)
	}
	if called && by.streak >= publicStreak {
		h.announce(call, fmt.Sprintf("%s: %d wrecks in one life", h.name(killer), by.streak), h.ink(killer))
	} else if of.streak >= publicStreak {
		h.announce("STREAK ENDED", fmt.Sprintf("%s stopped %s at %d", h.name(killer), h.name(victim), of.streak), h.ink(killer))
	}
}
