package hud

import (
	"fmt"
	"image/color"
	"math"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// tagHeight is how far above the ground a car's health bar floats, in tiles, and flagRoom how much higher over a flag.
const tagHeight, flagRoom = 1.3, 1.2

func (h *HUD) carrying(car *moment.Car) bool {
	return h.m.Current.FlagOf(sim.Rival(car.Team)).CarriedBy(car.ID)
}

// inSight reports whether a viewer can see a car's tag: a friend's always, an enemy's by line of sight.
func (h *HUD) inSight(pane *Pane, car *moment.Car) bool {
	eye := h.m.Car(pane.Focus)
	if pane.Own == sim.NoCar || eye == nil || h.m.Friends(pane.Own, car.ID) {
		return true
	}
	_, blocked := h.m.World.Arena.Grid.Sweep(collision.Sight, eye.Pos, car.Pos.Sub(eye.Pos), 0)
	return !blocked
}

func (h *HUD) drawTags(pane *Pane, area ui.Rect) {
	for car := range h.m.Shown {
		height := car.Altitude + tagHeight*max(1, looks.Ranks[car.Rank].Size) + min(0.25, (car.Altitude-car.Floor)/2) // it is drawn larger in the air
		if h.carrying(car) {
			height += flagRoom
		}
		at := h.place(pane, car.At, height)
		if !area.Inset(24).Contains(at) || car.Sinking() {
			continue
		}
		if car.ID == pane.Own {
			h.drawTagBar(car, at, h.healthColour(car))
			h.arrow(ui.Pt(at.X, at.Y-12), math.Pi/2, 6.5, ui.White)
			h.drawRecharge(car, at)
			h.drawShout(car, ui.Pt(at.X, at.Y-32))
			h.room.tagged = append(h.room.tagged, ui.Box(at.X-20, at.Y-18, 40, 20))
		} else if h.inSight(pane, car) {
			h.drawTagBar(car, at, h.ink(car.ID))
			if car.Rank == rules.NoRank || car.Rank == rules.Boss {
				h.drawName(h.name(car.ID), ui.Pt(at.X, at.Y-11), area)
			}
		}
	}
	for id := range h.cars {
		n, at := &h.cars[id], h.place(pane, h.m.Cars[id].At, h.m.Cars[id].Altitude+0.45)
		if age := h.m.Now - n.tallied; n.tally > 0 && n.talliedBy == pane.Own && age < tallyLasts && area.Inset(60).Contains(at) {
			style := big(17 + 4*math.Floor(min(2, float64(n.tally)/25))).In(ui.Mix(ui.White, ui.Amber, min(1, age*8))).Outlined()
			h.canvas.Opacity = min(1, (tallyLasts-age)*4)
			h.canvas.TextAt(fmt.Sprint(n.tally), ui.Pt(at.X+38, at.Y-16*age), style)
			h.canvas.Opacity = 1
		}
	}
}

func (h *HUD) drawTagBar(car *moment.Car, at ui.Point, fill color.NRGBA) {
	const width, height = 38, 4
	box := ui.Box(at.X-width/2, at.Y-height/2, width, height)
	h.canvas.Fill(box.Inset(-1), plate)
	h.canvas.Fill(ui.Box(box.X, box.Y, width*h.cars[car.ID].trail, height), ui.White)
	h.canvas.Fill(ui.Box(box.X, box.Y, width*car.Soundness, height), fill)
	if car.Stalled > 0 {
		h.icon(looks.Moves[rules.Pulse].Icon, ui.Pt(box.Right()+13, at.Y), 20, render.White)
	}
	if h.m.World.HasTeams() {
		h.badge(car.Team, ui.Pt(box.X-8, at.Y), 5.2, ui.Ink)
		h.badge(car.Team, ui.Pt(box.X-8, at.Y), 3.8, teamColour(car.Team))
	}
}

// drawName leaves a name out if it would run into other text.
func (h *HUD) drawName(name string, at ui.Point, area ui.Rect) {
	const longest = 120
	style := ui.Label.Sized(12).Aligned(ui.Centre).Outlined()
	width := min(longest, h.canvas.Measure(name, style))
	box := ui.Box(max(area.X, min(area.Right()-width, at.X-width/2)), at.Y-7, width, 14)
	if clearOf(h.room.tagged, box) {
		h.room.tagged = append(h.room.tagged, box)
		h.canvas.Text(name, box, style)
	}
}

// drawSights shows where the pane's car aims, what it has locked on to, and whence it was hit.
func (h *HUD) drawSights(pane *Pane, area ui.Rect) {
	car := h.m.Car(pane.Own)
	if car == nil || h.m.World.Mode.Info().Apart {
		return
	}
	at := h.place(pane, car.At.Add(render.Polar(car.Aim, 4.5)), moment.ShotHeight)
	if pane.MouseAims {
		at = ui.Point(pane.Cursor.Scale(1 / h.canvas.Scale()))
	}
	if pane.MouseAims || car.Shown && area.Contains(at) {
		h.drawCrosshair(car, at)
	}
	if !car.Shown {
		return
	}
	if target := h.m.Car(car.Target); sim.WeaponOf(car.Special).Homes && target != nil && target.Shown {
		if at := h.place(pane, target.At, target.Altitude+0.35); area.Contains(at) {
			h.drawLock(car, at, pane.Camera.Scale/h.canvas.Scale())
		}
	}
	h.drawHarpoonMark(pane, area, car)
	n := &h.cars[car.ID]
	if by, age := h.m.Car(n.hurtBy), h.m.Now-n.hurt; by != nil && by != car && n.hurt > 0 && age < 0.7 {
		angle := by.At.Sub(car.At).Project().Angle()
		h.canvas.Arc(h.place(pane, car.At, car.Altitude+0.35), 62*pane.Camera.Scale/h.canvas.Scale(), angle-0.32, 0.64, 4, ui.Fade(ui.Danger, 1-age/0.7))
	}
}

// drawCrosshair also shows the gun's heat, and ticks for a hit.
func (h *HUD) drawCrosshair(car *moment.Car, at ui.Point) {
	n, gap := &h.cars[car.ID], 5+0.5*float64(min(6, car.GunWait))
	arms := func(turn, from, to, width float64, stroke color.NRGBA) {
		for i := range 4 {
			angle := turn + float64(i)*math.Pi/2
			h.canvas.Line(at.Towards(angle, from-1), at.Towards(angle, to+1), width+2, ui.Fade(ui.Ink, 0.6*float64(stroke.A)/255))
			h.canvas.Line(at.Towards(angle, from), at.Towards(angle, to), width, stroke)
		}
	}
	arms(0, gap, gap+6, 2, ui.White)
	if heat := float64(car.Heat) / sim.FullGauge; car.Shown && heat > 0.05 {
		h.canvas.Arc(at, 19, math.Pi/2-heat*math.Pi, 2*heat*math.Pi, 2.5, ui.Fade(h.heatColour(car), 0.4+0.6*heat))
	}
	if age := h.m.Now - n.killed; n.killed > 0 && age < 0.45 {
		arms(math.Pi/4, 9+20*age, 22+20*age, 3.5, ui.Fade(ui.Danger, 1-age*age*4))
	} else if age := h.m.Now - n.hit; n.hit > 0 && age < 0.16 {
		arms(math.Pi/4, 8+20*age, 15+20*age, 2.5, ui.Amber)
	}
}

// drawLock closes four brackets on a missile's target, which turn red once it can be fired.
func (h *HUD) drawLock(car *moment.Car, at ui.Point, zoom float64) {
	loose := max(0, 1-float64(car.Charge)/float64(h.m.World.Rules.Missile.LockTime))
	stroke, radius := ui.Fade(ui.White, 1-loose/2), (44+40*loose)*zoom
	if h.m.World.Locked(car.Car) {
		stroke = ui.Mix(ui.Danger, ui.White, 0.2*h.pulse(6))
		h.canvas.TextAt("LOCKED", ui.Pt(at.X, at.Y+radius*0.7+12), big(13).In(stroke).Aligned(ui.Centre).Outlined())
	}
	for i := range 4 {
		angle := (float64(i)+0.5)*math.Pi/2 + 1.6*loose
		corner := at.Towards(angle, radius)
		h.canvas.Polyline(3, stroke, corner.Towards(angle+0.75*math.Pi, 13), corner, corner.Towards(angle-0.75*math.Pi, 13))
	}
}
