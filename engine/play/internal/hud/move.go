package hud

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

const (
	moveWidth = 76
	// shoutLasts is how long a word stays beside a car, in seconds.
	shoutLasts = 0.8
	boostShout = "+BOOST"
)

func moveColour(car *moment.Car) color.NRGBA {
	return colour(render.Hex(looks.Moves[car.Model.Move()].Colour))
}

// recharged returns how far a car's move has recharged, from 0 to 1.
func (h *HUD) recharged(car *moment.Car) float64 {
	return max(0, 1-float64(car.MoveWait)/float64(h.m.World.Recharge(car.Car)))
}

// watchMove chimes when a local player's move is ready again.
func (h *HUD) watchMove(car *moment.Car) {
	n := &h.cars[car.ID]
	if n.recharging && car.MoveWait == 0 && h.m.Now-n.readied > 0.4 { // a correction may end the wait twice
		n.readied = h.m.Now
		h.Sound.Play(sound.MoveReady)
	}
	n.recharging = car.MoveWait > 0
}

// drawMove shows a car's move: its icon in a full ring when it is ready, and until then the seconds to wait.
func (h *HUD) drawMove(car *moment.Car, box ui.Rect) {
	const radius = 20
	row, tint, at := &looks.Moves[car.Model.Move()], moveColour(car), ui.Pt(box.Centre().X, box.Y+44)
	name, title, style := strings.ToUpper(row.Title), ui.Pt(at.X, box.Y+12), ui.Label.Sized(11).Aligned(ui.Centre)
	for style.Size > 7 && h.canvas.Measure(name, style) > box.W-7 {
		style.Size--
	}
	h.canvas.Chamfer(box, 12, plate)
	h.canvas.Ring(at, radius, 3.5, ui.Steel)
	switch {
	case car.MoveTime > 0:
		left := float64(car.MoveTime) / float64(max(1, h.m.World.Rules.Move(car.Model.Move()).Time))
		h.canvas.TextAt(name, title, style.In(ui.White))
		h.canvas.Circle(at, radius-2, ui.Fade(tint, 0.45))
		h.canvas.Arc(at, radius, -math.Pi/2, 2*math.Pi*min(1, left), 3.5, ui.White)
		h.icon(row.Icon, at, 28, render.White)
	case car.MoveWait > 0:
		h.canvas.TextAt(name, title, style.In(ui.Muted))
		h.canvas.Arc(at, radius, -math.Pi/2, 2*math.Pi*h.recharged(car), 3.5, ui.Fade(tint, 0.75))
		h.canvas.TextAt(fmt.Sprint(math.Ceil(sim.Tick(car.MoveWait).Seconds())), ui.Pt(at.X-1, at.Y), big(20).In(ui.Muted).Aligned(ui.Centre))
	case !h.m.World.MoveReady(car.Car): // stalled, or in the air for a hop
		h.canvas.TextAt(name, title, style.In(ui.Muted))
		h.icon(row.Icon, at, 28, render.White.Fade(0.3))
	default:
		fresh := max(0, 1-(h.m.Now-h.cars[car.ID].readied)/0.4)
		h.canvas.Chamfer(box, 12, ui.Fade(tint, 0.6*fresh))
		h.canvas.ChamferFrame(box, 12, 1.5, ui.Fade(tint, 0.8))
		h.canvas.TextAt(name, title, style.In(tint))
		h.canvas.Ring(at, radius, 3.5, tint)
		h.icon(row.Icon, at, 28, render.White)
	}
}

// drawRecharge puts a thin bar under the own car's tag while its move recharges, so that the eye need not leave the car.
func (h *HUD) drawRecharge(car *moment.Car, at ui.Point) {
	const width = 38
	if car.MoveWait > 0 {
		h.canvas.Fill(ui.Box(at.X-width/2-1, at.Y+3, width+2, 3), plate)
		h.canvas.Fill(ui.Box(at.X-width/2, at.Y+3, width*h.recharged(car), 2), ui.Mix(moveColour(car), ui.White, 0.4))
	}
}

func (h *HUD) drawShout(car *moment.Car, at ui.Point) {
	shout := h.cars[car.ID].shout
	if age := h.m.Now - shout.when; shout.text != "" && age < shoutLasts {
		h.canvas.Opacity = fadeOut(age+0.1, shoutLasts+0.1)
		h.canvas.TextAt(shout.text, ui.Pt(at.X, at.Y-20*age), big(19).In(shout.colour).Aligned(ui.Centre).Outlined())
		h.canvas.Opacity = 1
	}
}

// harpoonMark returns the car that a press would hook, or nil.
func (h *HUD) harpoonMark(car *moment.Car) *moment.Car {
	if car.Model.Move() != rules.Harpoon || !h.m.World.MoveReady(car.Car) {
		return nil
	}
	if target := h.m.Car(h.m.World.HarpoonTarget(&h.m.Current, car.ID)); target != nil && target.Shown {
		return target
	}
	return nil
}

// drawHarpoonMark rings the car that a press would hook.
func (h *HUD) drawHarpoonMark(pane *Pane, area ui.Rect, car *moment.Car) {
	target := h.harpoonMark(car)
	if target == nil {
		return
	}
	at, radius := h.place(pane, target.At, target.Altitude+0.3), 38*pane.Camera.Scale/h.canvas.Scale()
	if !area.Inset(radius).Contains(at) {
		return
	}
	for i := range 3 {
		from := 2*math.Pi*float64(i)/3 + 2*h.m.Now
		h.canvas.Arc(at, radius, from-0.03, 1.26, 5.5, ui.Fade(ui.Ink, 0.7))
		h.canvas.Arc(at, radius, from, 1.2, 3, moveColour(car))
	}
	h.icon(looks.Moves[rules.Harpoon].Icon, ui.Pt(at.X-radius-12, at.Y), 24, render.White)
}

// plight tells a driver why their car does not answer.
func (h *HUD) plight(car *moment.Car) string {
	switch {
	case car.Sinking():
		return ""
	case car.Falling > 0:
		return "ON THE EDGE"
	case car.Stalled > 0 && h.m.World.Mode.Info().Goals:
		return "STUNNED"
	case car.Stalled > 0 && !h.cars[car.ID].recovering:
		return "STALLED"
	}
	for other := range h.m.Shown {
		if other.Hooked() == car.ID {
			return "HOOKED"
		}
	}
	return ""
}
