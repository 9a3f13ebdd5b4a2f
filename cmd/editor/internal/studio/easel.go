// Package studio holds the dialogs in which a picture becomes tiles, and in
// which the art and the collision of a tile, or of one cell, are changed.
package studio

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

const (
	// The size of a dialog, and the width of its column of settings.
	dialogWidth, dialogHeight = 1040, 660
	columnWidth               = 300
)

// easel is a close view of the ground round one cell, whose corner is its origin.
type easel struct {
	decoded  art.Decoded
	textures map[*levels.Image]*ebiten.Image

	box ui.Rect
	// centre is the logical pixel in the middle of the box. zoom is units to the logical pixel, or 0 to fit anew.
	centre render.Vec
	zoom   float64
	// pointer is where the mouse was in the last tick.
	pointer render.Vec
}

func newEasel(decoded art.Decoded) easel {
	return easel{decoded: decoded, textures: map[*levels.Image]*ebiten.Image{}}
}

func (e *easel) release() {
	for _, texture := range e.textures {
		texture.Deallocate()
	}
}

// begin takes a part of the dialog, in which the wheel zooms and the right button pans. It clips until Unclip.
func (e *easel) begin(k *kit.Kit, box ui.Rect, extent render.Box) ui.Control {
	const margin, leastZoom, mostZoom = 14, 0.05, 12
	if e.box = box; e.zoom == 0 {
		extent = extent.Grow(margin)
		e.centre, e.zoom = extent.Centre(), min(box.W/extent.Size().X, box.H/extent.Size().Y, mostZoom)
	}
	c, pointer := k.Control(box, "easel"), render.Vec(k.Pointer())
	if swipe, wheel := k.PanAndZoom(); c.Hovered {
		e.centre = e.centre.Sub(render.Vec(swipe).Scale(1 / e.zoom))
		before := e.ground(k.Pointer())
		e.zoom = max(leastZoom, min(mostZoom, e.zoom*math.Pow(1.2, max(-2, min(2, wheel)))))
		e.centre = e.centre.Add(before.Sub(e.ground(k.Pointer())).Project())
	}
	dragging := max(inpututil.MouseButtonPressDuration(ebiten.MouseButtonRight), inpututil.MouseButtonPressDuration(ebiten.MouseButtonMiddle)) > 1
	if c.Hovered && dragging {
		e.centre = e.centre.Sub(pointer.Sub(e.pointer).Scale(1 / e.zoom))
	}
	e.pointer = pointer
	k.Fill(box, ui.Mix(ui.Steel, ui.Edge, 0.7))
	k.Clip(box)
	return c
}

// place returns where a point of the ground shows.
func (e *easel) place(ground render.Vec) ui.Point {
	return ui.Point(ground.Project().Sub(e.centre).Scale(e.zoom).Add(render.Vec(e.box.Centre())))
}

// ground is the inverse of place.
func (e *easel) ground(at ui.Point) render.Vec {
	return render.Vec(at).Sub(render.Vec(e.box.Centre())).Scale(1 / e.zoom).Add(e.centre).Unproject()
}

func (e *easel) corners(cells image.Rectangle) []ui.Point {
	b := render.BoxOf(cells)
	return []ui.Point{e.place(b.Min), e.place(render.Vec{X: b.Max.X, Y: b.Min.Y}), e.place(b.Max), e.place(render.Vec{X: b.Min.X, Y: b.Max.Y})}
}

func (e *easel) showGrid(k *kit.Kit) {
	const reach = 32.0
	for i := -reach; i <= reach; i++ {
		k.Line(e.place(render.Vec{X: i, Y: -reach}), e.place(render.Vec{X: i, Y: reach}), 1, ui.Fade(ui.White, 0.1))
		k.Line(e.place(render.Vec{X: -reach, Y: i}), e.place(render.Vec{X: reach, Y: i}), 1, ui.Fade(ui.White, 0.1))
	}
}

// texture returns a frame for the graphics card.
func (e *easel) texture(frame levels.Frame) *ebiten.Image {
	if e.textures[frame.Image] == nil {
		e.textures[frame.Image] = ebiten.NewImageFromImage(e.decoded.Frame(levels.Frame{Image: frame.Image, Rect: frame.Image.Bounds()}))
	}
	return e.textures[frame.Image].SubImage(frame.Rect).(*ebiten.Image)
}

// showTile draws a draft's tile on its cells, with its shadow.
func (e *easel) showTile(k *kit.Kit, d art.Draft, index int, opacity float64) {
	e.showGrid(k)
	cells := e.corners(image.Rectangle{Max: d.Tiles[index].Footprint})
	k.Polygon(ui.Fade(ui.Cyan, 0.2), cells...)
	for _, i := range [...]int{d.ShadowOf(index), index} {
		if i < 0 || len(d.Tiles[i].Frames) == 0 {
			continue
		}
		f := d.Figure(i, e.decoded)
		frame := f.Tile.Frames[f.Tile.FrameAt(time.Duration(k.Seconds()*float64(time.Second)))]
		from, to := e.place(f.Ground(render.Vec{})), e.place(f.Ground(render.PointOf(frame.Rect.Size())))
		k.Image(e.texture(frame), ui.Box(from.X, from.Y, to.X-from.X, to.Y-from.Y), ui.Fade(ui.White, opacity))
	}
	k.Outline(1, ui.Fade(ui.Cyan, 0.8), cells...)
}

// showCar stands a car beside a tile, to judge its size by.
func (e *easel) showCar(k *kit.Kit, tile *levels.Tile) {
	at, size := e.place(carPlace(tile)), render.Art("car/muscle/body").Pick(0).Bounds().Grow(2).Scale(e.zoom)
	k.Thumbnail(ui.Box(at.X+size.Min.X, at.Y+size.Min.Y, size.Size().X, size.Size().Y), edit.Brush{Medium: edit.Markers})
}

func carPlace(tile *levels.Tile) render.Vec {
	return render.Vec{X: -0.3, Y: float64(tile.Footprint.Y) + 1}
}

// extentOf returns the logical pixels that hold a tile, its cells and its collision, and perhaps the car.
func extentOf(f art.Figure, withCar bool) render.Box {
	size := render.PointOf(f.Tile.Footprint)
	points := []render.Vec{{X: size.X}, {Y: size.Y}, size, f.Ground(render.Vec{}), f.Ground(render.PointOf(f.Pixels.Rect.Size()))}
	if withCar {
		points = append(points, carPlace(f.Tile).Add(render.Vec{X: -0.2, Y: 1}))
	}
	var extent render.Box
	for _, p := range points {
		extent = extent.Union(render.Box{Min: p.Project(), Max: p.Project()})
	}
	return extent
}

// showSheet draws a whole picture as large as fits, with frames round some parts of it. It calls each for every part.
func (e *easel) showSheet(k *kit.Kit, box ui.Rect, sheet *levels.Image, parts []image.Rectangle, each func(part image.Rectangle, r ui.Rect)) {
	k.Fill(box, ui.Ink)
	whole := k.ImageFit(e.texture(levels.Frame{Image: sheet, Rect: sheet.Bounds()}), box.Inset(8), ui.White)
	scale := whole.W / float64(sheet.Bounds().Dx())
	for _, part := range parts {
		r := ui.Box(whole.X+scale*float64(part.Min.X), whole.Y+scale*float64(part.Min.Y), scale*float64(part.Dx()), scale*float64(part.Dy()))
		k.Frame(r, 1, ui.Fade(ui.Cyan, 0.5))
		each(part, r)
	}
}

// advise puts a line of advice along the bottom of the easel.
func advise(k *kit.Kit, box ui.Rect, text string) {
	strip := box.CutBottom(26)
	k.Fill(strip, ui.Fade(ui.Ink, 0.75))
	k.Text(text, strip.InsetXY(8, 0), kit.Small.Aligned(ui.Centre))
}

// footer shows a dialog's buttons, and beside them what is wrong.
func footer(k *kit.Kit, body *ui.Rect, action string, problem error) (accepted, cancelled bool) {
	if problem != nil {
		k.Text(words.Sentence(problem.Error()), ui.Box(body.X+80, body.Bottom()-ui.RowHeight, body.W-390, ui.RowHeight), kit.Small.In(ui.Danger))
	}
	return k.Buttons(body, action, true)
}
