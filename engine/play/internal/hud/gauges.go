package hud

import (
	"fmt"
	"image/color"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

const gaugesWidth, gaugesHeight, specialWidth = 262, 72, 112

// drawGauges shows the health, boost, heat, special and move of the car that a pane follows.
func (h *HUD) drawGauges(pane *Pane, area ui.Rect) {
	car := h.m.Car(pane.Focus)
	if car == nil || !car.Shown || pane.Own != sim.NoCar && pane.Own != pane.Focus {
		return
	}
	moves, width := h.m.World.Rules.Moves.Enabled, gaugesWidth
	armed := !h.m.World.Mode.Info().Apart
	if armed {
		width += ui.Gap + specialWidth
	}
	if moves {
		width += ui.Gap + moveWidth
	}
	box := h.room.take(corner(area, 0, float64(width), gaugesHeight))
	if moves {
		h.drawMove(car, box.CutRight(moveWidth))
		box.CutRight(ui.Gap)
	}
	if armed {
		h.drawSpecial(car, box.CutRight(specialWidth))
		box.CutRight(ui.Gap)
	}
	h.canvas.Chamfer(box, 12, plate)
	h.canvas.Fill(ui.Box(box.X+12, box.Y, 56, 2), h.ink(car.ID))

	box = box.InsetXY(12, 10)
	health := h.healthColour(car)
	number := box.CutLeft(68)
	h.canvas.TextAt("ARMOUR", ui.Pt(number.X+30, number.Bottom()-5), ui.Caption.Sized(10).Aligned(ui.Centre))
	h.canvas.TextAt(fmt.Sprint(car.Health), ui.Pt(number.X+28, number.Y+19), big(34).In(ui.Mix(health, ui.White, 0.6)).Aligned(ui.Centre))
	h.healthBar(car, box.CutTop(18), health)
	box.CutTop(6)
	boost := ui.Cyan
	if car.Boosting {
		boost = ui.Mix(boost, ui.White, 0.4+0.4*h.pulse(8))
	}
	if n := &h.cars[car.ID]; n.shout.text == boostShout {
		boost = ui.Mix(boost, ui.White, max(0, 1-(h.m.Now-n.shout.when)/shoutLasts))
	}
	h.gauge("BOOST", box.CutTop(12), float64(car.Boost)/sim.FullGauge, boost)
	box.CutTop(4)
	if armed {
		h.gauge("HEAT", box.CutTop(12), float64(car.Heat)/sim.FullGauge, h.heatColour(car))
	}
}

func (h *HUD) healthColour(car *moment.Car) color.NRGBA {
	switch {
	case car.Shield > 0:
		return colour(render.ItemTint(levels.Shield))
	case car.Soundness < 0.25:
		return ui.Mix(ui.Danger, ui.White, 0.35*h.pulse(2.5))
	case car.Soundness < 0.55:
		return ui.Amber
	}
	return ui.Success
}

func (h *HUD) heatColour(car *moment.Car) color.NRGBA {
	if car.Overheated {
		return ui.Mix(ui.Danger, ui.White, 0.6*h.pulse(5))
	}
	return ui.Mix(ui.Amber, ui.Danger, float64(car.Heat)/sim.FullGauge)
}

// healthBar shows health, and in white what has just been lost.
func (h *HUD) healthBar(car *moment.Car, box ui.Rect, fill color.NRGBA) {
	h.meter(box, 1, ui.Fade(ui.Steel, 0.9))
	h.meter(box, h.cars[car.ID].trail, ui.White)
	h.meter(box, car.Soundness, fill)
}

func (h *HUD) gauge(label string, box ui.Rect, share float64, fill color.NRGBA) {
	h.canvas.Text(label, box.CutLeft(42), ui.Caption.Sized(10))
	box = box.InsetXY(0, 2)
	h.meter(box, 1, ui.Fade(ui.Steel, 0.9))
	h.meter(box, share, fill)
}

func (h *HUD) meter(box ui.Rect, share float64, fill color.NRGBA) {
	if share > 0 {
		box.W = max(box.H/2, box.W*min(1, share))
		h.canvas.Slant(box, fill)
	}
}

func (h *HUD) drawSpecial(car *moment.Car, box ui.Rect) {
	const mostPips = 8
	tint := colour(render.ItemTint(car.Special))
	h.canvas.Chamfer(box, 12, plate)
	label := ui.Label.Sized(11).In(tint).Aligned(ui.Centre)
	if car.Special == levels.NoItem {
		h.canvas.Text(looks.Items[car.Special].Title, box, label)
		return
	}
	figures := h.m.World.Rules.Special(car.Special)
	figures.Ammo = h.m.World.FullAmmo(car.Car, car.Special)
	h.canvas.ChamferFrame(box, 12, 1.5, ui.Fade(tint, 0.8))
	h.canvas.Text(looks.Items[car.Special].Title, ui.Box(box.X, box.Y+4, box.W, 16), label)
	h.icon(looks.Special(car.Special).Icon, ui.Pt(box.X+36, box.Y+38), 34, render.White.Fade(1-0.7*float64(car.SpecialWait)/float64(figures.Reload)))
	ammo := fmt.Sprint(car.Ammo)
	if h.m.World.Rules.Start.EndlessAmmo {
		ammo = "∞"
	}
	h.canvas.TextAt(ammo, ui.Pt(box.X+80, box.Y+38), big(26).Aligned(ui.Centre))
	pips := ui.Box(box.X+12, box.Bottom()-12, box.W-26, 5)
	if figures.Ammo > mostPips {
		h.meter(pips, 1, ui.Steel)
		h.meter(pips, float64(car.Ammo)/float64(figures.Ammo), tint)
		return
	}
	for i := range figures.Ammo {
		if i == int(car.Ammo) {
			tint = ui.Steel
		}
		h.canvas.Slant(pips.Column(i, figures.Ammo, 2), tint)
	}
}

// drawHurt reddens the edges of a pane when its car is hit, or is nearly done for.
func (h *HUD) drawHurt(area ui.Rect, car *moment.Car) {
	strength := 0.0
	if n := &h.cars[car.ID]; n.hurt > 0 {
		strength = max(0, 1-(h.m.Now-n.hurt)*3) * min(0.5, 0.08+1.2*(n.trail-car.Soundness))
	}
	if car.Soundness < 0.25 {
		strength = max(strength, 0.14+0.12*h.pulse(1.2))
	}
	if strength == 0 {
		return
	}
	red, none, depth := ui.Fade(color.NRGBA{0xe0, 0x10, 0x10, 0xff}, strength), color.NRGBA{0xe0, 0x10, 0x10, 0}, area.H/11
	h.canvas.Gradient(ui.Box(area.X, area.Y, area.W, depth), red, none)
	h.canvas.Gradient(ui.Box(area.X, area.Bottom()-depth, area.W, depth), none, red)
	h.canvas.GradientAcross(ui.Box(area.X, area.Y, depth, area.H), red, none)
	h.canvas.GradientAcross(ui.Box(area.Right()-depth, area.Y, depth, area.H), none, red)
}
