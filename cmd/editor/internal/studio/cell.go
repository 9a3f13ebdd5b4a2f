package studio

import (
	"cmp"
	"fmt"
	"image"
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Cell is the dialog in which one cell gets collision of its own, in the place of its tiles'.
type Cell struct {
	level *levels.Level
	at    image.Point
	apply func(levels.Cell)

	obstacles obstacles
	easel     easel
	shaper    shaper
	history   history[obstacles]
	stage     render.Stage
	// picture is the level as the camera shows it.
	picture *ebiten.Image
	camera  render.Camera
}

// NewCell opens the dialog on a cell of a level that does not change.
func NewCell(level *levels.Level, at image.Point, apply func(levels.Cell)) *Cell {
	c := &Cell{level: level, at: at, apply: apply}
	for channel := range allChannels {
		c.obstacles[channel] = merged(level.Cell(at.X, at.Y), channel)
	}
	c.shaper = newShaper(c.obstacles)
	return c
}

// merged returns all that a cell puts in the way on a channel, as one obstacle.
func merged(cell levels.Cell, channel collision.Channel) (all collision.Obstacle) {
	for obstacle, origin := range cell.Obstacles(channel, 0, 0) {
		for _, shape := range obstacle.Shapes {
			moved := collision.Shape{Radius: shape.Radius}
			for _, p := range shape.Points {
				moved.Points = append(moved.Points, p.Add(origin))
			}
			if moved.Validate() == nil { // one that was shifted out of the cell's reach cannot be kept
				all.Shapes = append(all.Shapes, moved)
			}
		}
		if obstacle.Mask == nil {
			continue
		}
		all.Mask = cmp.Or(all.Mask, new(collision.Mask))
		shift := render.VecOf(origin).Project().Round()
		for p := range edit.Cells(image.Rect(0, 0, collision.MaskWidth, collision.MaskHeight)) {
			if obstacle.Mask.At(p.X, p.Y) {
				all.Mask.Set(p.X+int(shift.X), p.Y+int(shift.Y), true)
			}
		}
	}
	return all
}

// Show describes the dialog for one tick, and reports whether it has closed.
func (c *Cell) Show(k *kit.Kit) (closed bool) {
	var accepted, cancelled bool
	dismissed := k.Modal(fmt.Sprintf("Collision of cell %d, %d", c.at.X, c.at.Y), dialogWidth, dialogHeight, func(body ui.Rect) {
		if wanted, moved := c.history.show(k, body, c.obstacles); moved {
			c.obstacles = wanted
		}
		accepted, cancelled = footer(k, &body, "APPLY", nil)
		column := body.CutRight(columnWidth)
		body.CutRight(2 * ui.Gap)
		control := c.easel.begin(k, body, footExtent(image.Pt(3, 3)).Add(render.Vec{Y: -iso.TileHeight}))
		c.showLevel(k)
		c.easel.showGrid(k)
		k.Outline(1.5, ui.Cyan, c.easel.corners(image.Rect(0, 0, 1, 1))...)
		c.shaper.showCanvas(k, &c.easel, control, &c.obstacles)
		k.Unclip()
		c.shaper.showSettings(k, &column, &c.obstacles)
	})
	if accepted && c.history.at > 0 {
		cell := c.level.Cell(c.at.X, c.at.Y)
		for channel, obstacle := range c.obstacles {
			if !reflect.DeepEqual(obstacle, c.history.steps[0][channel]) {
				cell.Collision[channel] = &obstacle
			}
		}
		c.apply(cell)
	}
	if closed = accepted || c.history.leaves(k, cancelled, dismissed); closed {
		c.stage.Release()
	}
	return closed
}

func (c *Cell) showLevel(k *kit.Kit) {
	box := c.easel.box
	size := k.Pixels(ui.Box(0, 0, max(1, box.W), max(1, box.H)))
	camera := render.Camera{Viewport: size, Centre: c.easel.centre.Unproject().Add(render.PointOf(c.at)), Scale: c.easel.zoom * k.Scale()}
	if size != c.camera.Viewport {
		c.picture = ebiten.NewImage(size.Dx(), size.Dy())
	}
	if camera != c.camera {
		c.camera, c.stage.NoBackdrop = camera, true
		c.stage.Begin(c.picture, c.level, camera, 0)
		c.stage.End()
	}
	k.Image(c.picture, box, ui.White)
}
