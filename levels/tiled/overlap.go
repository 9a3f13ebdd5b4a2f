package tiled

import (
	"cmp"
	"image"
	"iter"
	"maps"

	"github.com/badsector-game/badsector/levels/internal/raster"
)

// compareCells orders cells as both Tiled and the game draw them: row by row down the screen, from the left.
func compareCells(a, b image.Point) int {
	return cmp.Or(cmp.Compare(a.X+a.Y, b.X+b.Y), cmp.Compare(a.X, b.X))
}

// cellAfter returns the cell that is drawn next in a level of a size.
func cellAfter(cell, size image.Point) image.Point {
	if cell.X+1 < size.X && cell.Y > 0 {
		return cell.Add(image.Pt(1, -1))
	}
	depth := cell.X + cell.Y + 1
	y := min(depth, size.Y-1)
	return image.Pt(depth-y, y)
}

// atlas finds the things whose rectangles on screen meet a given one.
type atlas[T any] struct {
	// side is that of the squares under which things are filed.
	side    int
	squares map[image.Point][]filed[T]
	// large holds what would be filed under too many squares.
	large []filed[T]
}

type filed[T any] struct {
	bounds image.Rectangle
	thing  T
}

func newAtlas[T any](side int) *atlas[T] {
	return &atlas[T]{side: side, squares: map[image.Point][]filed[T]{}}
}

// squaresOf returns the squares under a rectangle, and whether they are few.
func (a *atlas[T]) squaresOf(bounds image.Rectangle) (squares image.Rectangle, few bool) {
	squares = image.Rectangle{bounds.Min.Div(a.side), bounds.Max.Div(a.side).Add(image.Pt(1, 1))}
	return squares, max(squares.Dx(), squares.Dy()) <= 32
}

func (a *atlas[T]) add(bounds image.Rectangle, thing T) {
	squares, few := a.squaresOf(bounds)
	if !few {
		a.large = append(a.large, filed[T]{bounds, thing})
		return
	}
	for square := range raster.Points(squares) {
		a.squares[square] = append(a.squares[square], filed[T]{bounds, thing})
	}
}

// meeting yields, once each, the things whose rectangles overlap bounds.
func (a *atlas[T]) meeting(bounds image.Rectangle) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, f := range a.large {
			if f.bounds.Overlaps(bounds) && !yield(f.thing) {
				return
			}
		}
		squares, few := a.squaresOf(bounds)
		candidates := raster.Points(squares)
		if !few {
			candidates = maps.Keys(a.squares)
		}
		for square := range candidates {
			for _, f := range a.squares[square] {
				if both := f.bounds.Intersect(bounds); !both.Empty() && both.Min.Div(a.side) == square && !yield(f.thing) {
					return
				}
			}
		}
	}
}
