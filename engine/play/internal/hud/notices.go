package hud

import (
	"fmt"
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// hintsLast is for how many seconds of driving the controls are shown.
const hintsLast = 9

var goals = [levels.ModeCount]string{
	levels.Deathmatch: "Wreck everyone", levels.Teams: "Wreck the other team",
	levels.CaptureTheFlag: "Bring their flag to your base", levels.Survival: "Be the last car standing",
	levels.Race: "Be first round the course",
}

// drawBanner shows what concerns everyone: the countdown, or the latest announcement.
func (h *HUD) drawBanner(whole ui.Rect) {
	at, match := ui.Pt(whole.Centre().X, whole.Y+max(132, whole.H*0.21)), &h.m.Current.Match
	if left := h.m.Until(match.Until); match.Phase == sim.Countdown && left > 0 {
		beat := left - math.Floor(left)
		h.canvas.Circle(at, 46, plate)
		h.canvas.Arc(at, 46, -math.Pi/2, 2*math.Pi*beat, 5, ui.Amber)
		h.canvas.TextAt(fmt.Sprint(math.Ceil(left)), ui.Pt(at.X-2, at.Y), big(62+10*math.Floor(beat*beat*beat*2.9)).Aligned(ui.Centre))
		h.proclaim(goals[h.m.World.Mode], ui.Pt(at.X, at.Y+70), big(22))
		return
	}
	if h.banner.text == startCall {
		h.drawMessage(h.banner, at, 72, 1)
	} else {
		h.drawMessage(h.banner, at, 34, bannerLasts)
	}
}

// proclaim draws a centred line straight over the match, and keeps name tags off it.
func (h *HUD) proclaim(text string, at ui.Point, style ui.Style) {
	width := h.canvas.TextAt(text, at, style.Aligned(ui.Centre).Outlined())
	h.messages = append(h.messages, ui.Box(at.X-width/2, at.Y-style.Size/2, width, style.Size))
}

// drawMessage shows a message that slides in, and later fades.
func (h *HUD) drawMessage(m message, at ui.Point, size, lasts float64) {
	age := h.m.Now - m.when
	if m.text == "" || age > lasts {
		return
	}
	slide := math.Pow(max(0, 1-age*7), 2) * size * 1.5
	h.canvas.Opacity = fadeOut(age, lasts)
	h.proclaim(m.text, ui.Pt(at.X+slide, at.Y), big(size).In(m.colour))
	h.proclaim(m.detail, ui.Pt(at.X-slide, at.Y+size/2+13), ui.Label)
	h.canvas.Opacity = 1
}

// drawNotices shows the one thing that a pane's player most needs to know.
func (h *HUD) drawNotices(pane *Pane, area ui.Rect) {
	at := ui.Pt(area.Centre().X, min(area.Y+area.H*0.76, area.Bottom()-gaugesHeight-margin-64))
	own, focus := h.m.Car(pane.Own), h.m.Car(pane.Focus)
	switch {
	case own != nil && !own.Alive():
		h.drawWaiting(own, pane, at)
	case focus == nil:
	case own == nil:
		h.proclaim("Watching "+h.name(focus.ID), ui.Pt(at.X, area.Bottom()-2*margin), big(18).In(h.ink(focus.ID)))
	default:
		if warning := h.warning(own); warning != "" {
			h.proclaim(warning, at, big(24).In(ui.Mix(ui.Danger, ui.White, h.pulse(3)*0.7)))
			at.Y += 32
		}
		h.drawMessage(h.cars[own.ID].notice, at, 24, noticeLasts)
	}
}

func (h *HUD) warning(car *moment.Car) string {
	if h.m.Current.Match.Phase != sim.Playing && h.m.Current.Match.Phase != sim.WarmUp {
		return ""
	}
	if centre, radius, active := h.m.Zone(); active && car.At.Sub(centre).Len() > radius {
		return "GET BACK IN THE ZONE"
	}
	if text, danger := h.danger(car); danger > 0 {
		return text
	}
	if h.m.World.Mode == levels.CaptureTheFlag && h.m.Current.FlagOf(sim.Rival(car.Team)).CarriedBy(car.ID) &&
		h.m.Current.FlagOf(car.Team).Place != sim.AtBase && car.At.Sub(render.VecOf(h.m.World.FlagBase(car.Team))).Len() < 5 {
		return "YOUR OWN FLAG MUST BE HOME"
	}
	return ""
}

// danger tells of a missile that is after a car, or is about to be, and how urgent that is from 0 to 1.
func (h *HUD) danger(car *moment.Car) (string, float64) {
	for shot := range h.m.Shots {
		if shot.Weapon == levels.Missile && shot.Target == car.ID {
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
func (h *HUD) drawWaiting(own *moment.Car, pane *Pane, at ui.Point) {
	title, detail, left := "GET READY", "", float64(own.Respawn)/float64(h.m.World.Rules.Match.Respawn)
	if own.Life == sim.Wrecked {
		title = "WRECKED"
		if h.m.Car(own.Attacker) != nil && own.Attacker != own.ID {
			title += " BY " + h.name(own.Attacker)
		}
		detail = fmt.Sprint("Back in ", max(1, math.Ceil(sim.Tick(own.Respawn).Seconds())))
	}
	if h.m.World.Mode == levels.Survival && h.m.Current.Match.Phase >= sim.Playing {
		detail, left = "Back next round", 0
		if pane.Focus != own.ID && pane.Focus != sim.NoCar {
			detail += "  ·  watching " + h.name(pane.Focus)
		}
	}
	width := max(h.canvas.Measure(title, big(24)), h.canvas.Measure(detail, ui.Label)) + 70
	box := ui.Box(at.X-width/2, at.Y-24, width, 72)
	h.messages = append(h.messages, box)
	h.canvas.Slant(box, plate)
	h.canvas.TextAt(title, at, big(24).In(ui.Danger).Aligned(ui.Centre))
	h.canvas.TextAt(detail, ui.Pt(at.X, at.Y+28), ui.Label.Aligned(ui.Centre))
	h.canvas.Fill(ui.Box(box.X, box.Bottom()-3, (box.W-16)*min(1, left), 3), ui.Amber)
}

// drawHints lists the controls at the side of a pane, until its player has driven for a while.
func (h *HUD) drawHints(pane *Pane, area ui.Rect, driven float64) {
	const row, pad = 26, 9
	if driven > hintsLast+1 || len(pane.Hints) == 0 {
		return
	}
	var keys, words float64
	for _, hint := range pane.Hints {
		width := 0.0
		for _, key := range hint.Keys {
			width += max(22, h.canvas.Measure(key, ui.Label.Sized(12))+14) + 3
		}
		keys, words = max(keys, width), max(words, h.canvas.Measure(hint.Does, ui.Label.Sized(14)))
	}
	box := corner(area, gaugesHeight+placeHeight+2*ui.Gap, keys+words+3*pad, float64(len(pane.Hints))*row+2*pad)
	h.canvas.Opacity = min(1, hintsLast+1-driven)
	h.canvas.Chamfer(box, 10, plate)
	for i, hint := range pane.Hints {
		at := ui.Pt(box.X+pad, box.Y+pad+(float64(i)+0.5)*row)
		h.canvas.TextAt(hint.Does, ui.Pt(at.X+keys+pad, at.Y), ui.Label.Sized(14))
		for _, key := range hint.Keys {
			at.X += h.canvas.KeyCap(key, at) + 3
		}
	}
	h.canvas.Opacity = 1
}

// drawFeed lists the latest kills in the top right corner.
func (h *HUD) drawFeed(whole ui.Rect, short bool) {
	const height, iconRoom, longestName = 25, 42, 125
	style, y, feed := ui.Label.Sized(14), whole.Y+margin, h.feed
	if short {
		feed = feed[max(0, len(feed)-3):]
	}
	for _, k := range feed {
		age := h.m.Now - k.when
		killer, victim := min(longestName, h.canvas.Measure(k.killer.name, style)), min(longestName, h.canvas.Measure(k.victim.name, style))
		box := ui.Box(0, y, killer+iconRoom+victim+28, height)
		box.X = whole.Right() - margin - box.W + 60*math.Pow(max(0, 1-age*6), 2)
		h.canvas.Opacity = fadeOut(age, feedLasts)
		h.strip(box, k.local)
		box.CutLeft(14)
		h.canvas.Text(k.killer.name, box.CutLeft(killer), style.In(k.killer.ink))
		h.icon(causeIcon(k.cause), box.CutLeft(iconRoom).Centre(), 24, render.White)
		h.canvas.Text(k.victim.name, box.CutLeft(victim), style.In(k.victim.ink))
		y += height + 3
	}
	h.canvas.Opacity = 1
}
