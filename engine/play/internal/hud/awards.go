package hud

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// awards holds the title of each, and how its figure is told.
var awards = [scene.AwardKindCount]struct{ title, figure string }{
	scene.Nemesis:       {"NEMESIS", "wrecked %[2]s %[1]s times"},
	scene.BestRammer:    {"BEST RAMMER", "%s armour rammed off"},
	scene.LongestJump:   {"LONGEST JUMP", "%s tiles"},
	scene.FastestLap:    {"FASTEST LAP", "%s"},
	scene.LongestStreak: {"LONGEST STREAK", "%s wrecks in one life"},
	scene.Playmaker:     {"PLAYMAKER", "%s touches of the ball"},
	scene.Medic:         {"MEDIC", "revivals: %s"},
	scene.Trapper:       {"TRAPPER", "%s wrecks by pits and hazards"},
	scene.Gunner:        {"TOP GUN", "%s armour shot off"},
	scene.CrashDummy:    {"CRASH DUMMY", "lost %s cars"},
}

func (h *HUD) describe(a scene.Award) string {
	value := fmt.Sprint(a.Value)
	switch a.Kind {
	case scene.Nemesis:
		return fmt.Sprintf(awards[a.Kind].figure, value, h.name(a.Other))
	case scene.LongestJump:
		value = fmt.Sprintf("%.1f", float64(a.Value)/10)
	case scene.FastestLap:
		value = sim.Tick(a.Value).Stopwatch()
	}
	return fmt.Sprintf(awards[a.Kind].figure, value)
}

// drawAwards puts them on both sides of the podium, one after another.
func (h *HUD) drawAwards(band, podium ui.Rect, age float64) {
	if h.m.Recap == nil {
		return
	}
	const height = 60
	opacity, width := h.canvas.Opacity, podium.X-band.X-ui.Pad
	for i, a := range h.m.Recap.Awards {
		card := ui.Box(band.X, band.Bottom()-float64(2-i/2)*(height+4)+4, width, height)
		if i%2 == 1 {
			card.X = band.Right() - width
		}
		shown := max(0, min(1, 4*(age-1.2-0.35*float64(i))))
		h.canvas.Opacity, card = opacity*shown, card.Moved(0, 12*(1-shown))
		h.canvas.Chamfer(card, 8, ui.Fade(ui.Slate, 0.92))
		h.canvas.Fill(card.CutLeft(4).InsetXY(0, 8), h.ink(a.Car))
		card = card.InsetXY(10, 4)
		h.canvas.Text(awards[a.Kind].title, card.CutTop(16), big(13).In(ui.Amber))
		h.canvas.Text(h.name(a.Car), card.CutTop(20), ui.Label.Sized(17))
		h.canvas.Text(h.describe(a), card, ui.Caption.Sized(13))
	}
	h.canvas.Opacity = opacity
}
