package collision

import (
	"math/bits"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
)

// Flipped returns the obstacle of a tile that is drawn mirrored about the middle
// of its cell: left to right on screen, top to bottom, or both. It leaves o as it is.
func (o Obstacle) Flipped(horizontal, vertical bool) Obstacle {
	var flipped Obstacle
	for _, s := range o.Shapes {
		flipped.Shapes = append(flipped.Shapes, s.flipped(horizontal, vertical))
	}
	if o.Mask != nil {
		flipped.Mask = o.Mask.flipped(horizontal, vertical)
	}
	return flipped
}

func (s Shape) flipped(horizontal, vertical bool) Shape {
	s.Points = slices.Clone(s.Points)
	for i, p := range s.Points {
		if horizontal {
			p = fixed.Vec{X: p.Y, Y: p.X}
		}
		if vertical {
			p = fixed.Vec{X: fixed.One - p.Y, Y: fixed.One - p.X}
		}
		s.Points[i] = p
	}
	return s
}

func (m *Mask) flipped(horizontal, vertical bool) *Mask {
	flipped := *m
	if horizontal {
		for y, row := range flipped {
			flipped[y] = bits.Reverse64(row)
		}
	}
	if vertical {
		slices.Reverse(flipped[:])
	}
	return &flipped
}
