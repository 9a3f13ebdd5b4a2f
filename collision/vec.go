package collision

import (
	"math/bits"

	"github.com/badsector-game/badsector/collision/fixed"
)

// tile is the length of a cell's side. Lengths in this package are in the units
// of fixed.Num, held in 64 bits so that their products do not overflow.
const tile = int64(fixed.One)

// A direction has the length unit. It is far finer than a fixed.Vec, so that a
// ray across the largest level strays by less than one unit of length.
const (
	unitBits = 30
	unit     = int64(1) << unitBits
)

// vec is a point, a displacement or a direction.
type vec struct{ x, y int64 }

func widen(v fixed.Vec) vec { return vec{int64(v.X), int64(v.Y)} }

func (v vec) narrow() fixed.Vec { return fixed.Vec{X: fixed.Num(v.x), Y: fixed.Num(v.y)} }

// narrowDirection returns the direction v as a fixed.Vec of length one.
func (v vec) narrowDirection() fixed.Vec { return v.times(tile).narrow() }

func (v vec) add(w vec) vec     { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec     { return vec{v.x - w.x, v.y - w.y} }
func (v vec) neg() vec          { return vec{-v.x, -v.y} }
func (v vec) perp() vec         { return vec{-v.y, v.x} }
func (v vec) dot(w vec) int64   { return v.x*w.x + v.y*w.y }
func (v vec) cross(w vec) int64 { return v.x*w.y - v.y*w.x }
func (v vec) length() int64     { return fixed.Root(v.dot(v)) }

// along returns how far v reaches in the given direction. For two directions
// that is the cosine of the angle between them, in parts of unit.
func (v vec) along(direction vec) int64 { return rescale(v.dot(direction)) }

// times returns the displacement of the given length in the direction v.
func (v vec) times(length int64) vec { return vec{rescale(v.x * length), rescale(v.y * length)} }

// clamp returns the point of the box from lo to hi that is nearest to v.
func (v vec) clamp(lo, hi vec) vec { return vec{max(lo.x, min(hi.x, v.x)), max(lo.y, min(hi.y, v.y))} }

// split returns the direction and the length of v. The zero vector has neither.
func (v vec) split() (direction vec, length int64) {
	if v == (vec{}) {
		return vec{}, 0
	}
	// Magnified first, so that the direction of a short vector is as exact as any.
	shift := max(0, unitBits-bits.Len64(uint64(abs(v.x)|abs(v.y))))
	v = vec{v.x << shift, v.y << shift}
	length = v.length()
	return vec{v.x << unitBits / length, v.y << unitBits / length}, length >> shift
}

func (v vec) direction() vec {
	direction, _ := v.split()
	return direction
}

// rescale divides a product by unit, to the nearest.
func rescale(product int64) int64 { return (product + unit/2) >> unitBits }

func abs(n int64) int64 { return max(n, -n) }

// cellOf returns the column or row of cells in which a coordinate lies.
func cellOf(coordinate int64) int64 { return coordinate >> fixed.FractionBits }
