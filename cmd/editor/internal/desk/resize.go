package desk

import (
	"image"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Resize implements panels.Editors.
func (d *desk) Resize() {
	d.document().Commit()
	level := d.document().Settled()
	// fixedPoint is the part of the level that stays where it is, in halves of its sides.
	size, fixedPoint, refence := level.Bounds().Size(), image.Pt(1, 1), true
	d.open(func(k *kit.Kit) bool {
		var accepted, cancelled bool
		growth := size.Sub(level.Bounds().Size())
		area := image.Rectangle{Max: size}.Sub(image.Pt(growth.X*fixedPoint.X/2, growth.Y*fixedPoint.Y/2))
		dismissed := k.Modal("Resize the level", 560, 500, func(body ui.Rect) {
			accepted, cancelled = k.Buttons(&body, "RESIZE", true)
			accepted = sizeFields(k, kit.Row(&body), &size) || accepted
			k.Toggle(kit.Row(&body), "Move the fence to the new edge", &refence)
			note := "Click the dot that is to stay where it is."
			if !level.Bounds().In(area) {
				note = "What lies outside the yellow line is cut off. Undo brings it back."
			}
			k.Text(note, body.CutBottom(kit.RowHeight), ui.Caption.Aligned(ui.Centre))
			showAreas(k, body, level.Bounds(), area, &fixedPoint)
		})
		if accepted && area != level.Bounds() {
			await(d, "Resizing", func() (*levels.Level, error) {
				resized := level.Clone()
				return resized, edit.Resize(resized, area, refence)
			}, d.resized)
		}
		return accepted || cancelled || dismissed
	})
}

func (d *desk) resized(level *levels.Level, err error) {
	if err != nil {
		d.tell("The level could not be resized", err)
		return
	}
	d.document().Replace("Resize", level)
	d.bench.Selection = tools.Selection{}
	d.view.Fit()
}

// showAreas draws the level as it is and as it will be, with a dot for each point that can be kept in place.
func showAreas(k *kit.Kit, box ui.Rect, before, after image.Rectangle, fixedPoint *image.Point) {
	k.Fill(box, ui.Ink)
	camera := render.Camera{Viewport: image.Rect(0, 0, int(box.W)-40, int(box.H)-30)}
	both := before.Union(after)
	camera.Fit(both.Dx(), both.Dy())
	place := func(area image.Rectangle, across, down float64) ui.Point {
		ground := render.PointOf(area.Min).Add(render.Vec{X: across * float64(area.Dx()), Y: down * float64(area.Dy())})
		return ui.Point(ground.Sub(render.BoxOf(both).Centre()).Project().Scale(camera.Scale).Add(render.Vec(box.Centre())))
	}
	corners := func(area image.Rectangle) []ui.Point {
		return []ui.Point{place(area, 0, 0), place(area, 1, 0), place(area, 1, 1), place(area, 0, 1)}
	}
	k.Polygon(ui.Steel, corners(before)...)
	k.Outline(2, ui.Amber, corners(after)...)
	for halves := range edit.Cells(image.Rect(0, 0, 3, 3)) {
		at := place(before, float64(halves.X)/2, float64(halves.Y)/2)
		c := k.Control(ui.Box(at.X-12, at.Y-12, 24, 24), "fixed point")
		if c.Activated {
			*fixedPoint = halves
		}
		if k.Ring(at, 7, 2, ui.Mix(ui.Cyan, ui.White, c.Glow)); halves == *fixedPoint {
			k.Circle(at, 7, ui.Cyan)
		}
	}
}
