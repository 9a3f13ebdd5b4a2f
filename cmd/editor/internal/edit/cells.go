// Package edit holds the changes that the editor can make to a level: painting,
// erasing, copying, mirroring and resizing. It knows no mouse and no history.
package edit

import (
	"cmp"
	"image"
	"iter"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Cells yields the cells of an area, row by row.
func Cells(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Rim yields the cells along the inside of an area's edge.
func Rim(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for at := range Cells(area) {
			if !at.In(area.Inset(1)) && !yield(at) {
				return
			}
		}
	}
}

// Line yields the cells from one to another. Each shares a side with the last, so that walls join.
func Line(from, to image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		way := to.Sub(from)
		step := image.Pt(cmp.Compare(way.X, 0), cmp.Compare(way.Y, 0))
		across, down := way.X*step.X, way.Y*step.Y
		for x, y := 0, 0; yield(from.Add(image.Pt(x*step.X, y*step.Y))) && x+y < across+down; {
			if (1+2*x)*down < (1+2*y)*across {
				x++
			} else {
				y++
			}
		}
	}
}

// Span returns the least area that holds two cells.
func Span(a, b image.Point) image.Rectangle { return Square(a, 1).Union(Square(b, 1)) }

// Square returns the area with a side that has a cell in its middle.
func Square(middle image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(middle).Sub(image.Pt(side-1, side-1).Div(2))
}

// Region yields the cells within bounds that can be reached from one, over the
// same kind of ground and without crossing a wall. From a wall it follows that wall.
func Region(level *levels.Level, start image.Point, bounds image.Rectangle) iter.Seq[image.Point] {
	bounds = bounds.Intersect(level.Bounds())
	return func(yield func(image.Point) bool) {
		if !start.In(bounds) {
			return
		}
		wanted, seen := terrainAt(level, start), make([]bool, bounds.Dx()*bounds.Dy())
		walled := pathWalls(level)
		// A cell that a path's wall runs through is covered, so that the ground reaches under the wall, but leads no further.
		for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			i := (at.Y-bounds.Min.Y)*bounds.Dx() + at.X - bounds.Min.X
			if !at.In(bounds) || seen[i] || terrainAt(level, at) != wanted {
				continue
			}
			if seen[i] = true; !yield(at) {
				return
			}
			if !walled(at) {
				queue = append(queue, at.Add(image.Pt(1, 0)), at.Add(image.Pt(0, 1)), at.Sub(image.Pt(1, 0)), at.Sub(image.Pt(0, 1)))
			}
		}
	}
}

// pathWalls returns a test of whether something that a level's paths lay stops cars in a cell.
func pathWalls(level *levels.Level) func(image.Point) bool {
	bare, err := levels.Empty("", level.Width(), level.Height(), level.Tilesets()...)
	if err != nil || len(level.Paths()) == 0 || bare.SetPaths(level.Paths()) != nil {
		return func(image.Point) bool { return false }
	}
	grid := bare.Arena().Grid
	return func(at image.Point) bool {
		return grid.Overlaps(collision.Car, fixed.CellCentre(at.X, at.Y), fixed.One*7/16)
	}
}

// terrain is what a cell looks like, apart from its variant and its decoration.
type terrain struct {
	set  *levels.Tileset
	kind string
}

func terrainAt(level *levels.Level, at image.Point) (top terrain) {
	for _, layer := range [...]levels.Layer{levels.Road, levels.Object} {
		for i, p := range level.Stack(layer, at.X, at.Y) {
			if p.Tile.Join != "" || layer == levels.Road && i == 0 {
				top = terrain{p.Tile.Tileset(), cmp.Or(p.Tile.Join, p.Tile.Family, p.Tile.Name)}
			}
		}
	}
	return top
}
