package hud

import (
	"fmt"
	"math"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// step is one driver on a podium.
type step struct {
	id    sim.CarID
	place int
	name  string
	car   render.Car
}

// exhibit is a car that stands at a point of the canvas, so many times its usual size.
type exhibit struct {
	car           render.Car
	at            ui.Point
	size, opacity float64
}

func (e *exhibit) draw(batch *render.Batch, scale float64) {
	pose, tint := render.Placing(render.Vec(e.at).Scale(scale).Round(), e.size*scale), render.White.Fade(e.opacity)
	batch.Draw(e.car.Shadow(), pose, tint)
	e.car.Layers(pose, tint, batch.Draw)
}

// drawPodium shows up to three cars, the first in the middle. They drop on to their steps one by one, the winner last.
func (h *HUD) drawPodium(area ui.Rect, steps []step, age float64) {
	size := min(2, area.H/92, area.W/3/84)
	for i, s := range steps {
		block, metal := area.Column([...]int{1, 0, 2}[i], 3, 4), medalColour(levels.Gold-levels.Medal(s.place-1))
		block = block.CutBottom(26 + (area.H-26-58*size)*float64(3-s.place)/2)
		top := ui.Box(block.X, block.Y-20*size, block.W, 20*size)
		h.canvas.Polygon(ui.Mix(ui.Steel, metal, 0.3), ui.Pt(top.X+8, top.Y), ui.Pt(top.Right()-8, top.Y), ui.Pt(top.Right(), top.Bottom()), ui.Pt(top.X, top.Bottom()))
		h.canvas.Gradient(block, ui.Steel, ui.Slate)
		h.canvas.Fill(block.CutTop(2), metal)
		label := block.CutTop(24).InsetXY(6, 0)
		h.canvas.Text(fmt.Sprint(s.place), label.CutLeft(16), big(19).In(metal))
		h.canvas.Text(s.name, label, ui.Label.Sized(15).Aligned(ui.Centre))

		landed := max(0, min(1, 3*(age-0.3*float64(len(steps)-i))))
		s.car.Now, s.car.Heading = h.m.Now, math.Pi/4+[...]float64{0.8 * age, -0.6, 0.6}[i]
		s.car.Aim = s.car.Heading
		h.exhibits = append(h.exhibits, exhibit{s.car, ui.Pt(top.Centre().X, top.Centre().Y-3*size-50*(1-landed*landed)), size, landed * h.canvas.Opacity})
	}
}

// drawConfetti lets it fall over an area, for a celebration that has lasted some seconds.
func (h *HUD) drawConfetti(area ui.Rect, age float64) {
	const flakes = 90
	for i := range flakes {
		// The golden ratio spreads them evenly, with no order to see.
		_, across := math.Modf(float64(i) * math.Phi)
		_, late := math.Modf(float64(i) * math.SqrtE)
		if turns, fallen := math.Modf(age*(0.2+0.1*late) - late); turns >= 0 && fallen > 0 {
			at, spin := ui.Pt(area.X+area.W*across+14*math.Sin(3*age+float64(i)), area.Y+area.H*fallen), 5*age+float64(i)
			h.canvas.Line(at.Towards(spin, 4), at.Towards(spin, -4), 3, ui.Fade(colour(render.PaintOf(uint8(i%scene.Colours)).Body), 1-fallen*fallen))
		}
	}
}
