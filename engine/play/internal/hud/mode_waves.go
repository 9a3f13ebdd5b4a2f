package hud

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

type waves struct {
	baseMode
	// toBeat is the best run as it was before the results, which may then replace it.
	toBeat wager.Run
}

func init() { modes[levels.Waves] = func(base baseMode) mode { return &waves{baseMode: base} } }

func (*waves) call() string                     { return "Hold out together" }
func (h *waves) figures(id sim.CarID) [3]figure { return h.usualFigures(id, "SCORE") }
func (h *waves) run() wager.Run                 { return wager.RunOf(wager.Course{}, h.m.World, &h.m.Current) }

func (h *waves) progress(id sim.CarID) (value, outOf string) { return h.lead(id), "" }

func (h *waves) watch() {
	if h.m.Current.Match.Phase != sim.Results {
		h.toBeat = h.BestRun
	}
}

func (h *waves) status() string {
	state := &h.m.Current
	parts := []string{fmt.Sprint(h.m.World.EnemiesLeft(state), " LEFT")}
	if len(h.m.Seats) > 1 { // a split screen has no boxes beside the clock
		parts = []string{fmt.Sprint("WAVE ", state.Wave.Number), parts[0], fmt.Sprint(state.Match.TeamPoints[sim.Defenders-levels.Orange], " POINTS")}
	}
	switch {
	case state.Wave.Number == 0 || state.Match.Phase != sim.Playing:
		return h.modeTitle()
	case state.Wave.ClearedAt != 0:
		parts = []string{fmt.Sprintf("WAVE %d IN %s", state.Wave.Number+1, clock(h.m.Until(state.Wave.NextAt)))}
	}
	if chances := h.m.World.SecondChances(state); chances > 0 {
		parts = append(parts, fmt.Sprint("SPARE LIVES: ", chances))
	}
	if h.toBeat.Waves > 0 {
		parts = append(parts, fmt.Sprint("BEST ", h.toBeat.Waves))
	}
	return strings.Join(parts, "  ·  ")
}

func (h *waves) drawStanding(left, right ui.Rect, _ sim.CarID) {
	h.drawFigure(left, fmt.Sprint("WAVE ", max(1, h.m.Current.Wave.Number)), h.outOf())
	h.drawFigure(right, fmt.Sprint(h.m.Current.Match.TeamPoints[sim.Defenders-levels.Orange]), "points")
}

func (h *waves) pleased(id sim.CarID) bool {
	return h.baseMode.pleased(id) || h.toBeat.Waves > 0 && h.run().Beats(h.toBeat)
}

func (h *waves) verdict() (string, color.NRGBA) {
	if h.m.Current.Match.WinningTeam == sim.Defenders {
		return "YOU HELD OUT", ui.Amber
	}
	return fmt.Sprint("OVERRUN IN WAVE ", h.m.Current.Wave.Number), ui.Danger
}

func (h *waves) summary() string {
	describe := func(run wager.Run) string { return fmt.Sprintf("%d cleared, %d points", run.Waves, run.Score) }
	switch run := h.run(); {
	case h.toBeat == wager.Run{}:
		return describe(run)
	case run.Beats(h.toBeat):
		return "NEW BEST: " + describe(run)
	default:
		return describe(run) + "  ·  best: " + describe(h.toBeat)
	}
}

func (h *waves) waiting(car *moment.Car) (string, float64) {
	state := &h.m.Current
	helpers := slices.ContainsFunc(h.m.Standings, func(id sim.CarID) bool { return h.m.Cars[id].Alive() })
	switch {
	case state.Scores[car.ID].FinishedAt == 0:
		return h.baseMode.waiting(car)
	case !helpers && h.m.World.SecondChances(state) > 0:
		return "You use a spare life", 0
	case car.Life != sim.Wrecked:
		return "Back after this wave", 0
	}
	return "A team-mate can revive you", float64(car.Revival) / float64(h.m.World.Rules.Waves.ReviveTime)
}

func (h *waves) hear(e *sim.Event) {
	switch title := fmt.Sprint("WAVE ", e.Index); {
	case e.Kind == sim.WaveBegan && h.m.World.BossWave(int(e.Index)):
		h.announce(title, "A boss is coming", ui.Danger)
		h.Sound.Play(sound.Boss)
	case e.Kind == sim.WaveBegan && e.Index > 1:
		h.announce(title, "", ui.Paper)
		h.Sound.Play(sound.Wave)
	case e.Kind == sim.WaveCleared:
		h.announce(title+" CLEARED", "", ui.Success)
		h.Sound.Play(sound.FlagCaptured)
	case e.Kind == sim.Destroyed && h.m.Cars[e.Car].Rank == rules.NoRank && h.m.Current.Match.Phase == sim.Playing && len(h.m.Standings) > 1:
		h.announce(h.name(e.Car)+" IS DOWN", "Stay in the wreck's ring to revive it", h.ink(e.Car))
		h.Sound.Play(sound.FlagDropped)
	case e.Kind == sim.Revived && h.m.Car(e.By) != nil:
		h.tell(e.By, "REVIVED", h.name(e.Car), ui.Success)
		h.tell(e.Car, "REVIVED", "by "+h.name(e.By), ui.Success)
		h.Sound.Play(sound.Revive)
	case e.Kind == sim.BoonTaken:
		if h.tell(e.Car, looks.Boons[e.Index].Title, h.about(rules.Boon(e.Index)), ui.Amber); h.m.Local(e.Car) {
			h.Sound.Play(sound.Boon)
		}
	}
}

// fallen yields the wrecks that wait for a team-mate.
func (h *waves) fallen(yield func(*moment.Car) bool) {
	for _, id := range h.m.Standings {
		if h.m.World.Revivable(&h.m.Current, id) && !yield(&h.m.Cars[id]) {
			return
		}
	}
}

func (h *waves) drawMap(show func(render.Vec) ui.Point, _ sim.CarID) {
	for wreck := range h.fallen {
		h.icon("icon/repair", show(wreck.At), 13+4*h.pulse(1.5), render.White)
	}
}

func (h *waves) drawPointers(pane *Pane, area ui.Rect, _ *moment.Car) {
	for wreck := range h.fallen {
		h.point(pane, area, wreck.At, 13, ui.Success, func(at ui.Point) { h.icon("icon/repair", at, 22, render.White) })
	}
}

// drawShared shows the boss's armour under the clock.
func (h *waves) drawShared(whole ui.Rect, _ *Frame) {
	for car := range h.m.Shown {
		if car.Rank == rules.Boss {
			box := h.room.take(ui.Box(whole.Centre().X-170, whole.Y+margin+64, 340, 22))
			h.canvas.Slant(box, plate)
			box = box.InsetXY(12, 6)
			h.canvas.Text(strings.ToUpper(h.name(car.ID)), box.CutLeft(104), ui.Label.Sized(12))
			h.healthBar(car, box, ui.Danger)
		}
	}
}

func (h *waves) drawPane(pane *Pane, area, row ui.Rect, car *moment.Car) {
	h.drawBoons(row, h.m.Current.Scores[car.ID].Boons)
	if car.ID == pane.Own && car.Undecided() && h.m.Current.Match.Phase == sim.Playing {
		h.drawOffer(pane, area, car)
	}
}
