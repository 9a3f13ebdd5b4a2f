package hud

import (
	"cmp"
	"fmt"
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// bannerWidth is the most that an announcement may take.
const bannerWidth = 480

// drawBanner shows what concerns everyone: the countdown, or the latest announcement.
func (h *HUD) drawBanner(whole ui.Rect) {
	at, match := ui.Pt(whole.Centre().X, whole.Y+max(132, whole.H*0.2)), &h.m.Current.Match
	if left := h.m.Until(match.Until); match.Phase == sim.Countdown && left > 0 {
		beat := left - math.Floor(left)
		h.room.take(ui.Box(at.X-48, at.Y-48, 96, 96))
		h.canvas.Circle(at, 46, plate)
		h.canvas.Arc(at, 46, -math.Pi/2, 2*math.Pi*beat, 5, ui.Amber)
		h.canvas.TextAt(fmt.Sprint(math.Ceil(left)), ui.Pt(at.X-2, at.Y), big(62+10*math.Floor(beat*beat*beat*2.9)).Aligned(ui.Centre))
		h.proclaim(h.mode.call(), ui.Pt(at.X, at.Y+70), bannerWidth, big(22))
		return
	}
	if h.banner.text == startCall {
		h.drawMessage(h.banner, at, bannerWidth, 72, 1)
	} else {
		h.drawMessage(h.banner, at, bannerWidth, 34, bannerLasts)
	}
}

// proclaim draws a centred line, no wider than most, straight over the match.
func (h *HUD) proclaim(text string, at ui.Point, most float64, style ui.Style) {
	width := h.canvas.TextAt(h.canvas.Shorten(text, most, style), at, style.Aligned(ui.Centre).Outlined())
	h.room.take(ui.Box(at.X-width/2, at.Y-style.Size/2, width, style.Size))
}

// back draws a plate for a line that must be read over any scenery.
func (h *HUD) back(text string, at ui.Point, most float64, style ui.Style) {
	width := min(most, h.canvas.Measure(text, style)) + 28
	h.canvas.Slant(ui.Box(at.X-width/2, at.Y-style.Size*0.7, width, style.Size*1.4), plate)
}

// drawMessage shows a message that slides in, and later fades.
func (h *HUD) drawMessage(m message, at ui.Point, most, size, lasts float64) {
	age := h.m.Now - m.when
	if m.text == "" || age > lasts {
		return
	}
	slide := math.Pow(max(0, 1-age*7), 2) * size * 1.5
	h.canvas.Opacity = fadeOut(age, lasts)
	h.proclaim(m.text, ui.Pt(at.X+slide, at.Y), most, big(size).In(m.colour))
	h.proclaim(m.detail, ui.Pt(at.X-slide, at.Y+size/2+13), most, ui.Label)
	h.canvas.Opacity = 1
}

// drawNotices shows the one thing that a pane's player most needs to know.
func (h *HUD) drawNotices(pane *Pane, area ui.Rect) {
	const lowest = margin + minimapWidth/2 + 68 // clear of the tallest read-out below
	at, most := ui.Pt(area.Centre().X, min(area.Y+area.H*0.76, area.Bottom()-lowest)), min(bannerWidth, area.W-2*margin)
	own, focus := h.m.Car(pane.Own), h.m.Car(pane.Focus)
	switch {
	case h.m.Current.Match.Phase == sim.Results: // the winner is being named, and nobody is coming back
	case own != nil && !own.Alive():
		h.drawWaiting(own, pane, at, most)
	case focus == nil || own != nil && own.Undecided():
	case own == nil:
		text, low := "Watching "+h.name(focus.ID), ui.Pt(at.X, area.Bottom()-gaugesHeight-3*margin)
		h.back(text, low, most, big(18))
		h.proclaim(text, low, most, big(18).In(h.ink(focus.ID)))
	default:
		if warning := h.warning(pane, own); warning != "" {
			h.back(warning, at, most, big(24))
			h.proclaim(warning, at, most, big(24).In(ui.Mix(ui.Danger, ui.White, h.pulse(3)*0.7)))
			at.Y += 32
		}
		h.drawMessage(h.cars[own.ID].notice, at, most, 24, noticeLasts)
	}
}

func (h *HUD) warning(pane *Pane, car *moment.Car) string {
	if h.m.Current.Match.Phase != sim.Playing && h.m.Current.Match.Phase != sim.WarmUp {
		return ""
	}
	danger, _ := h.danger(car)
	return cmp.Or(h.plight(car), h.mode.warning(pane, car), danger)
}

// danger tells of a missile that is after a car, or is about to be, and how urgent that is from 0 to 1.
func (h *HUD) danger(car *moment.Car) (string, float64) {
	for shot := range h.m.Shots {
		if shot.Chases(car.ID) {
			return "MISSILE INCOMING", 1
		}
	}
	for other := range h.m.Shown {
		if other.Target == car.ID && h.m.World.Locked(other.Car) {
			return "ENEMY LOCK", 0.3
		}
	}
	return "", 0
}

// drawWaiting tells a player who has no car why, and for how long.
func (h *HUD) drawWaiting(own *moment.Car, pane *Pane, at ui.Point, most float64) {
	const sides = 70
	title := "GET READY"
	detail, left := h.mode.waiting(own)
	if own.Life == sim.Wrecked {
		title = "WRECKED"
		if h.m.Car(own.Attacker) != nil && own.Attacker != own.ID {
			title += " BY " + h.name(own.Attacker)
		}
	}
	if h.m.Players[own.ID].Idle {
		title, detail, left = "YOU WERE AWAY", "Drive or fire to play again", 0
	}
	if own.Respawn == 0 && pane.Focus != own.ID && pane.Focus != sim.NoCar && detail != "" {
		detail += "  ·  watching " + h.name(pane.Focus)
	}
	title, detail = h.canvas.Shorten(title, most-sides, big(24)), h.canvas.Shorten(detail, most-sides, ui.Label)
	width := max(h.canvas.Measure(title, big(24)), h.canvas.Measure(detail, ui.Label)) + sides
	box := h.room.take(ui.Box(at.X-width/2, at.Y-12, width, 72))
	at.Y += 12
	h.canvas.Slant(box, plate)
	h.canvas.TextAt(title, at, big(24).In(ui.Danger).Aligned(ui.Centre))
	h.canvas.TextAt(detail, ui.Pt(at.X, at.Y+28), ui.Label.Aligned(ui.Centre))
	h.canvas.Fill(ui.Box(box.X, box.Bottom()-3, (box.W-16)*min(1, left), 3), ui.Amber)
}
