package studio

import (
	"cmp"
	"image"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/render"
)

// handleReach is how near, in the interface's units, counts as on a handle.
const handleReach = 10

// handle is a point by which a shape is changed.
type handle struct {
	kind handleKind
	at   render.Vec
	// point is the index of a corner.
	point int
}

type handleKind uint8

const (
	corner handleKind = iota
	side
	rim
)

func handlesOf(shape collision.Shape) (handles []handle) {
	n := len(shape.Points)
	for i, p := range shape.Points {
		handles = append(handles, handle{corner, render.VecOf(p), i})
	}
	for i := 0; n > 2 && n < collision.MaxPoints && i < n; i++ {
		handles = append(handles, handle{kind: side, at: handles[i].at.Lerp(handles[(i+1)%n].at, 0.5)})
	}
	if shape.Radius > 0 {
		outwards := render.Vec{X: 1, Y: -1}
		if n > 1 {
			outwards = handles[1].at.Sub(handles[0].at).Perp()
		}
		handles = append(handles, handle{kind: rim, at: handles[0].at.Add(outwards.Unit().Scale(shape.Radius.Float()))})
	}
	return handles
}

// snapped returns a point on the grid of sixteenths, or nearly as it is while Alt is held.
func snapped(at render.Vec) fixed.Vec {
	if kit.Alt() {
		return art.Within(at)
	}
	return art.Within(at).Snap(fixed.One / 16)
}

// press starts the tool in hand at a point, and returns its drag. reach is in logical pixels.
func (s *shaper) press(o collision.Obstacle, start render.Vec, reach float64) func(render.Vec) collision.Obstacle {
	if s.tool >= paintTool {
		return s.paint(o, start)
	}
	var shapeFor func(at render.Vec) collision.Shape
	if s.tool != moveTool {
		s.selected, shapeFor = len(o.Shapes), newShape(s.tool, snapped(start))
	} else if shapeFor = s.grip(o.Shapes, start, reach); shapeFor == nil {
		return nil
	}
	latest, moved := o, false
	return func(at render.Vec) collision.Obstacle {
		moved = moved || at.Sub(start).Project().Len() > reach/3
		if shape := shapeFor(at); moved && shape.Validate() == nil {
			latest.Shapes = slices.Concat(o.Shapes[:s.selected], []collision.Shape{shape}, o.Shapes[min(len(o.Shapes), s.selected+1):])
		}
		return latest
	}
}

func newShape(tool shapeTool, from fixed.Vec) func(render.Vec) collision.Shape {
	return func(at render.Vec) collision.Shape {
		switch to := snapped(at); tool {
		case boxTool:
			return collision.Shape{Points: art.Hull([]fixed.Vec{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}})}
		case circleTool:
			return collision.Shape{Points: []fixed.Vec{from}, Radius: radiusTo(from, at)}
		default:
			return collision.Shape{Points: art.Hull([]fixed.Vec{from, to}), Radius: fixed.One / 8}
		}
	}
}

func radiusTo(from fixed.Vec, at render.Vec) fixed.Num {
	return max(fixed.One/32, art.Within(at).Dist(from).Snap(fixed.One/32))
}

// grip takes a handle of the selected shape, or else selects the shape at a point and takes all of it.
func (s *shaper) grip(shapes []collision.Shape, start render.Vec, reach float64) func(render.Vec) collision.Shape {
	if s.selected >= 0 && s.selected < len(shapes) {
		shape := shapes[s.selected]
		away := func(h handle) float64 { return h.at.Sub(start).Project().Len() }
		if h := slices.MinFunc(handlesOf(shape), func(a, b handle) int { return cmp.Compare(away(a), away(b)) }); away(h) <= reach {
			return func(at render.Vec) collision.Shape { return reshaped(shape, h, at) }
		}
	}
	for s.selected = len(shapes) - 1; s.selected >= 0; s.selected-- {
		if shape := shapes[s.selected]; holds(shape, start, reach/iso.TileWidth) {
			return func(at render.Vec) collision.Shape {
				moved := collision.Shape{Radius: shape.Radius}
				for _, p := range shape.Points {
					moved.Points = append(moved.Points, p.Add(snapped(at.Sub(start))))
				}
				return moved
			}
		}
	}
	return nil
}

// reshaped returns a shape with a handle moved. It stays convex: a corner that is pushed inside is gone.
func reshaped(shape collision.Shape, h handle, to render.Vec) collision.Shape {
	points := slices.Clone(shape.Points)
	switch h.kind {
	case corner:
		points[h.point] = snapped(to)
	case side:
		points = append(points, snapped(to))
	case rim:
		shape.Radius = radiusTo(points[0], to)
	}
	return collision.Shape{Points: art.Hull(points), Radius: shape.Radius}
}

// holds reports whether a point is within a margin of a shape.
func holds(shape collision.Shape, at render.Vec, margin float64) bool {
	left, n := 0, len(shape.Points)
	for i, p := range shape.Points {
		from, to := render.VecOf(p), render.VecOf(shape.Points[(i+1)%n])
		along, way := to.Sub(from), at.Sub(from)
		nearest := from.Lerp(to, max(0, min(1, way.Dot(along)/max(1e-9, along.Dot(along)))))
		if nearest.Sub(at).Len() <= shape.Radius.Float()+margin {
			return true
		}
		if way.Dot(along.Perp()) > 0 {
			left++
		}
	}
	return n > 2 && left%n == 0
}

// paint starts a stroke on the mask.
func (s *shaper) paint(o collision.Obstacle, start render.Vec) func(render.Vec) collision.Obstacle {
	var mask collision.Mask
	if o.Mask != nil {
		mask = *o.Mask
	}
	pixelOf := func(at render.Vec) image.Point {
		return edit.CellOf(at.Project().Add(render.Vec{X: collision.MaskWidth / 2}).Fixed())
	}
	last := pixelOf(start)
	return func(at render.Vec) collision.Obstacle {
		for centre := range edit.Line(last, pixelOf(at)) {
			for p := range edit.Cells(edit.Square(centre, int(s.brush)|1)) {
				if render.PointOf(p.Sub(centre)).Len() <= s.brush/2 {
					mask.Set(p.X, p.Y, s.tool == paintTool)
				}
			}
		}
		if last, o.Mask = pixelOf(at), nil; mask != (collision.Mask{}) {
			o.Mask = new(mask)
		}
		return o
	}
}
