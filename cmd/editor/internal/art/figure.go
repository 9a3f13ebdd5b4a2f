package art

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// Figure is a tile with its scale and the pixels of its first frame, from which much else can be derived.
type Figure struct {
	Tile    *levels.Tile
	Diamond image.Point
	Pixels  *image.RGBA
}

// middle is that of the tile's own cell.
var middle = render.Vec{X: 0.5, Y: 0.5}

// Ground returns the point of the ground, from the corner of the tile's cell, that lies under a point of the frame.
func (f Figure) Ground(pixel render.Vec) render.Vec {
	way := pixel.Sub(render.PointOf(f.Tile.Anchor))
	return render.Vec{X: way.X * iso.TileWidth / float64(f.Diamond.X), Y: way.Y * iso.TileHeight / float64(f.Diamond.Y)}.Unproject().Add(middle)
}

// Pixel is the inverse of Ground.
func (f Figure) Pixel(ground render.Vec) render.Vec {
	way := ground.Sub(middle).Project()
	return render.Vec{X: way.X * float64(f.Diamond.X) / iso.TileWidth, Y: way.Y * float64(f.Diamond.Y) / iso.TileHeight}.Add(render.PointOf(f.Tile.Anchor))
}

// foot returns the middle of the footprint, on the ground.
func (f Figure) foot() render.Vec { return render.PointOf(f.Tile.Footprint).Scale(0.5) }

// Stand sets the tile's anchor, and an object's footprint, so that the picture stands in the middle of its cells.
func (f Figure) Stand() {
	frame := render.BoxOf(f.Pixels.Rect)
	centre := frame.Centre()
	switch UseOf(f.Tile) {
	case Object:
		base := f.base()
		side := max(1, min(collision.MaxReach, int(float64(base.Dx())/float64(f.Diamond.X)+0.7)))
		f.Tile.Footprint, centre = image.Pt(side, side), render.Vec{X: render.BoxOf(base).Centre().X, Y: float64(base.Min.Y)}
	case Ground:
		// Ground may be drawn as a slab, or with grass that sticks up. Its surface is where it first gets to its full width.
		body := solidPart(f.Pixels, solid)
		for y := body.Max.Y - 1; y >= body.Min.Y && f.Pixels.Rect.Dy() != f.Diamond.Y; y-- {
			if solidRun(f.Pixels, y, solid).Dx() == body.Dx() {
				centre.Y = float64(y + 1)
			}
		}
	}
	move := centre.Sub(frame.Min).Sub(f.Pixel(f.foot())).Round()
	f.Tile.Anchor = f.Tile.Anchor.Add(image.Pt(int(move.X), int(move.Y)))
}

// base returns the pixels round the front half of what an object stands on. From
// the camera's height that half is four times as wide as it is high.
func (f Figure) base() (base image.Rectangle) {
	body := solidPart(f.Pixels, solid)
	if body.Empty() {
		return f.Pixels.Rect
	}
	// Looking a little further up keeps a sharp corner from being taken for all of it.
	ahead := 2 + body.Dx()/25
	for y := body.Max.Y - 1; y >= body.Min.Y; y-- {
		if base = base.Union(solidRun(f.Pixels, y, solid)); 4*(base.Dy()-ahead) >= base.Dx() {
			break
		}
	}
	base.Min.Y = max(body.Min.Y, base.Max.Y-base.Dx()/4)
	return base
}

// Outline returns one shape round the solid pixels: all of them for what lies
// flat, and for an object its foot, whose hidden half is taken to be like the front.
func (f Figure) Outline() collision.Obstacle {
	const mostPoints = 10
	upright, top := UseOf(f.Tile) == Object, f.Pixels.Rect.Min.Y
	if upright {
		top += max(0, int(f.Pixel(f.foot()).Y)-1)
	}
	var points []fixed.Vec
	for y := top; y < f.Pixels.Rect.Max.Y; y++ {
		run := solidRun(f.Pixels, y, solid).Sub(f.Pixels.Rect.Min)
		if run.Empty() {
			continue
		}
		for _, x := range [...]int{run.Min.X, run.Max.X} {
			p := f.Ground(render.Vec{X: float64(x), Y: float64(run.Min.Y) + 0.5})
			if points = append(points, Within(p)); upright {
				points = append(points, Within(f.foot().Scale(2).Sub(p)))
			}
		}
	}
	shape := collision.Shape{Points: simplified(Hull(points), mostPoints)}
	if shape.Validate() != nil { // there is nothing there, or a mere speck
		return collision.Obstacle{}
	}
	return collision.Obstacle{Shapes: []collision.Shape{shape}}
}

// Mask returns the solid pixels that lie over the tile's own cell.
func (f Figure) Mask() collision.Obstacle {
	var mask collision.Mask
	for at := range edit.Cells(image.Rect(0, 0, collision.MaskWidth, collision.MaskHeight)) {
		p := f.Pixel(render.Vec{X: float64(at.X-collision.MaskWidth/2) + 0.5, Y: float64(at.Y) + 0.5}.Unproject()).Add(render.PointOf(f.Pixels.Rect.Min))
		mask.Set(at.X, at.Y, f.Pixels.RGBAAt(int(math.Floor(p.X)), int(math.Floor(p.Y))).A >= solid)
	}
	if mask == (collision.Mask{}) {
		return collision.Obstacle{}
	}
	return collision.Obstacle{Mask: &mask}
}
