package hud

import (
	"image"
	"slices"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
)

// layouts holds, by the number of panes, how much smaller the HUD is drawn, and the least size of a pane, in units, that its parts fit in.
var layouts = [...]struct {
	crowding float64
	least    render.Vec
}{
	1: {1, render.Vec{X: 960, Y: 540}},
	2: {0.85, render.Vec{X: 600, Y: 620}},
	3: {0.75, render.Vec{X: 700, Y: 430}},
	4: {0.75, render.Vec{X: 700, Y: 430}},
}

// scaleOf returns the pixels to the unit: what the player asked for, as far as all still fits.
func scaleOf(screen image.Point, f *Frame) float64 {
	layout, pane := layouts[len(f.Panes)], render.PointOf(f.Panes[0].Camera.Viewport.Size())
	const readable = 0.7
	wanted := max(ui.FitScale(screen.X, screen.Y, f.Size)*layout.crowding, readable)
	return max(0.1, min(wanted, pane.X/layout.least.X, pane.Y/layout.least.Y))
}

// room keeps text off other text.
type room struct {
	// taken holds where the read-outs are in this frame.
	taken []ui.Rect
	// tagged holds where name tags are. They are drawn first, so it starts from what was taken in the last frame.
	tagged []ui.Rect
}

func (r *room) begin() { r.tagged, r.taken = r.taken, r.tagged[:0] }

// take notes the place of a read-out, and returns it.
func (r *room) take(box ui.Rect) ui.Rect {
	r.taken = append(r.taken, box)
	return box
}

func clearOf(others []ui.Rect, box ui.Rect) bool {
	return !slices.ContainsFunc(others, func(other ui.Rect) bool {
		shared := box.Intersect(other)
		return shared.W > 0 && shared.H > 0
	})
}

// corner returns a box at the bottom of a pane, so far up, on the side away from the shared minimap.
func corner(area ui.Rect, up, width, height float64) ui.Rect {
	box := ui.Box(area.X+margin, area.Bottom()-margin-up-height, width, height)
	if area.X > 0 {
		box.X = area.Right() - margin - width
	}
	return box
}
