package hud

import (
	"image/color"
	"math"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
)

// threatRange is how near, in tiles, an enemy off the screen must be to get an arrow.
const threatRange = 24

// drawPointers puts arrows at the edge of a pane, towards the threats and objectives beyond it.
func (h *HUD) drawPointers(pane *Pane, area ui.Rect) {
	car := h.m.Car(pane.Own)
	if car == nil || !car.Shown {
		return
	}
	nearest, least := render.Vec{}, math.Inf(1)
	for id := range h.m.Cars {
		other := &h.m.Cars[id]
		if !other.Alive() || !h.m.World.Hostile(car.Car, other.Car) {
			continue
		}
		distance := other.At.Sub(car.At).Len()
		if distance < least {
			nearest, least = other.At, distance
		}
		if distance < threatRange {
			h.point(pane, area, other.At, 10, ui.Fade(ui.Danger, min(1, 0.5+(threatRange-distance)/10)), nil)
		}
	}
	if least >= threatRange && !math.IsInf(least, 1) && !h.m.Racing() {
		h.point(pane, area, nearest, 9, ui.Fade(ui.Paper, 0.7), nil) // the way to the fight
	}
	for shot := range h.m.Shots {
		if shot.Chases(car.ID) {
			h.point(pane, area, shot.At, 13, ui.Mix(ui.Danger, ui.White, h.pulse(5)), func(at ui.Point) {
				h.icon(looks.Special(shot.Weapon).Icon, at, 22, render.White)
			})
		}
	}
	if centre, radius, active := h.m.Zone(); active && car.At.Sub(centre).Len() > radius-2 {
		h.orbit(pane, car, centre, ui.Paper)
	}
	h.mode.drawPointers(pane, area, car)
}

// orbit shows the way to a place with an arrow that circles the car.
func (h *HUD) orbit(pane *Pane, car *moment.Car, target render.Vec, fill color.NRGBA) {
	way := target.Sub(car.At).Unit()
	h.arrow(h.place(pane, car.At.Add(way.Scale(2.3)), 0.1), way.Project().Angle(), 11, ui.Fade(fill, 0.9))
}

// point shows an arrow towards a place, if that is out of the pane, with a sign in a disc behind it if one is given.
func (h *HUD) point(pane *Pane, area ui.Rect, target render.Vec, size float64, fill color.NRGBA, sign func(at ui.Point)) {
	to := h.place(pane, target, 0.35)
	if area.Contains(to) {
		return
	}
	// Arrows keep to a track that is clear of the read-outs along the top and the bottom.
	track := ui.Box(area.X+16, area.Y+min(area.H/5, 112), area.W-32, area.H-min(area.H/5, 112)-min(area.H/4, 150))
	from := h.place(pane, h.m.Cars[pane.Own].At, 0.35)
	at := edgeTowards(track, from, to)
	angle := math.Atan2(to.Y-from.Y, to.X-from.X)
	h.arrow(at, angle, size, fill)
	if sign != nil {
		badge := at.Towards(angle, -28)
		h.canvas.Circle(badge, 16, plate)
		h.canvas.Ring(badge, 16, 2, fill)
		sign(badge)
	}
}

// edgeTowards returns where the line from one point to another leaves a box.
func edgeTowards(box ui.Rect, from, to ui.Point) ui.Point {
	from = ui.Pt(max(box.X, min(box.Right(), from.X)), max(box.Y, min(box.Bottom(), from.Y)))
	share := 1.0
	for _, axis := range [2][4]float64{{from.X, to.X, box.X, box.Right()}, {from.Y, to.Y, box.Y, box.Bottom()}} {
		if start, end, limit := axis[0], axis[1], max(axis[2], min(axis[3], axis[1])); limit != end {
			share = min(share, (limit-start)/(end-start))
		}
	}
	return ui.Point(render.Vec(from).Lerp(render.Vec(to), share))
}

func (h *HUD) arrow(at ui.Point, angle, size float64, fill color.NRGBA) {
	dart := func(size float64, fill color.NRGBA) {
		tip, notch := at.Towards(angle, size), at.Towards(angle, -0.3*size)
		h.canvas.Polygon(fill, tip, at.Towards(angle+2.3, size), notch)
		h.canvas.Polygon(fill, tip, notch, at.Towards(angle-2.3, size))
	}
	dart(size+3, ui.Fade(ui.Ink, 0.85*float64(fill.A)/255))
	dart(size, fill)
}
