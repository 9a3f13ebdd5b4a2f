package hud

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

const minimapWidth = 236

// minimapPlace returns a corner for one player, and a place that all share for more.
func minimapPlace(whole, spare ui.Rect, panes int) ui.Rect {
	box := ui.Box(whole.Right()-margin-minimapWidth, whole.Bottom()-margin-minimapWidth/2, minimapWidth, minimapWidth/2)
	switch {
	case spare.W > 0:
		width := min(spare.W, 2*spare.H) * 0.92
		return spare.Centred(width, width/2)
	case panes == 2:
		box.X = whole.Centre().X - box.W/2
	case panes > 2:
		return whole.Centred(box.W, box.H)
	}
	return box
}

func (h *HUD) drawMinimap(box ui.Rect, f *Frame) {
	if h.chart.arena != h.m.World.Arena {
		h.chart = newChart(h.m.World.Arena, h.m.World.Ground)
	}
	if !f.Spare.Empty() {
		h.batch.Fill(render.BoxOf(f.Spare), render.TintOf(ui.Ink))
	}
	h.room.take(box)
	ground := h.chart.ground.Grow(h.chart.ground.Size().Len() / 40)
	scale := box.W / (ground.Size().X + ground.Size().Y) / (iso.TileWidth / 2)
	show := func(at render.Vec) ui.Point {
		return ui.Point(at.Sub(ground.Centre()).Project().Scale(scale).Add(render.Vec(box.Centre())))
	}
	corners := [4]ui.Point{
		show(ground.Min), show(render.Vec{X: ground.Max.X, Y: ground.Min.Y}),
		show(ground.Max), show(render.Vec{X: ground.Min.X, Y: ground.Max.Y}),
	}
	// The batch is drawn before the canvas, so the backing goes there too.
	pixels := func(p ui.Point) render.Vec { return render.Vec(p).Scale(h.canvas.Scale()) }
	backing := render.TintOf(ui.Fade(ui.Ink, 0.92))
	h.batch.Quad([4]render.Vec{pixels(corners[0]), pixels(corners[1]), pixels(corners[2]), pixels(corners[3])}, [4]render.Tint{backing, backing, backing, backing})
	tile := scale * h.canvas.Scale()
	h.batch.Draw(h.chart.picture, render.Lying(render.Vec{}, render.Vec{X: tile}, render.Vec{Y: tile}).Moved(pixels(show(render.Vec{}))), render.White)
	h.canvas.Outline(3, ui.Ink, corners[:]...)
	h.canvas.Outline(1, ui.Edge, corners[:]...)

	dot := 3 * math.Sqrt(box.W/minimapWidth)
	h.drawMapMachinery(show, ground, dot)
	h.drawMapZone(show, ground)
	h.mode.drawMap(show, f.Panes[0].viewer())
	for id := range sim.CarID(sim.MaxCars) {
		if car := &h.m.Cars[id]; car.Alive() && !h.followed(f, id) {
			size := dot * looks.Ranks[car.Rank].Size
			h.badge(car.Team, show(car.At), size+1.1, ui.Ink)
			h.badge(car.Team, show(car.At), size, h.ink(id))
		}
	}
	for i := range f.Panes {
		if car := h.m.Car(f.Panes[i].viewer()); car != nil && car.Alive() {
			h.arrow(show(car.At), render.Polar(car.Facing, 1).Project().Angle(), 2.2*dot, ui.Mix(h.ink(car.ID), ui.White, 1/float64(len(f.Panes))))
		}
	}
	h.drawPing(box)
}

func (h *HUD) followed(f *Frame, id sim.CarID) bool {
	return slices.ContainsFunc(f.Panes, func(p Pane) bool { return p.viewer() == id })
}

func (h *HUD) drawMapZone(show func(render.Vec) ui.Point, level render.Box) {
	if centre, radius, active := h.m.Zone(); active {
		const sides = 48
		for i := range sides {
			a := centre.Add(render.Polar(2*math.Pi*float64(i)/sides, radius))
			b := centre.Add(render.Polar(2*math.Pi*float64(i+1)/sides, radius))
			if level.Contains(a) && level.Contains(b) {
				h.canvas.Line(show(a), show(b), 2, ui.Danger)
			}
		}
	}
}

// drawPing shows the delay to the server in the minimap's free corner, unless there is none to speak of.
func (h *HUD) drawPing(box ui.Rect) {
	if len(h.m.Seats) == 0 || h.m.Car(h.m.Seats[0]) == nil {
		return
	}
	if ping := h.m.Players[h.m.Seats[0]].Ping; ping >= time.Millisecond {
		style := ui.Label.Sized(12).In(pingColour(ping)).Aligned(ui.Right).Outlined()
		h.canvas.TextAt(fmt.Sprint(ping.Milliseconds(), " ms"), ui.Pt(box.Right(), box.Bottom()-5), style)
	}
}

func pingColour(ping time.Duration) color.NRGBA {
	switch {
	case ping > 250*time.Millisecond:
		return ui.Danger
	case ping > 120*time.Millisecond:
		return ui.Amber
	}
	return ui.Muted
}
