package render

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/iso"
)

// Vec is a point or a direction, in any of the three spaces.
type Vec struct{ X, Y float64 }

// VecOf converts a point of the simulation.
func VecOf(p fixed.Vec) Vec { return Vec{p.X.Float(), p.Y.Float()} }

// Polar returns the vector with the given direction, in radians, and length.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

// Fixed converts the point for the simulation.
func (v Vec) Fixed() fixed.Vec { return fixed.Vec{X: fixed.FromFloat(v.X), Y: fixed.FromFloat(v.Y)} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v × s.
func (v Vec) Scale(s float64) Vec { return Vec{v.X * s, v.Y * s} }

// Lerp returns the point the fraction t of the way to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Angle returns the direction, in radians.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Perp returns v turned a quarter to its right.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Unit returns v at length 1, or zero if v is zero.
func (v Vec) Unit() Vec {
	if l := v.Len(); l > 0 {
		return v.Scale(1 / l)
	}
	return Vec{}
}

// Round returns the nearest point with whole coordinates.
func (v Vec) Round() Vec { return Vec{math.Floor(v.X + 0.5), math.Floor(v.Y + 0.5)} }

// Project returns where a point of the ground lies in the picture.
func (v Vec) Project() Vec {
	x, y := iso.ToScreen(v.X, v.Y)
	return Vec{x, y}
}

// Unproject returns the point of the ground that lies at a point of the picture.
func (v Vec) Unproject() Vec {
	x, y := iso.ToGround(v.X, v.Y)
	return Vec{x, y}
}

// PointOf converts a pixel's corner.
func PointOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// Box is an upright rectangle, in any of the three spaces.
type Box struct{ Min, Max Vec }

// BoxOf converts a rectangle of pixels or cells.
func BoxOf(r image.Rectangle) Box { return Box{PointOf(r.Min), PointOf(r.Max)} }

// Overlaps reports whether the boxes share any area.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// Contains reports whether p is in the box.
func (b Box) Contains(p Vec) bool {
	return p.X >= b.Min.X && p.X <= b.Max.X && p.Y >= b.Min.Y && p.Y <= b.Max.Y
}

// Union returns the least box that holds both.
func (b Box) Union(o Box) Box {
	return Box{Vec{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)}, Vec{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)}}
}

// Add returns the box moved by v.
func (b Box) Add(v Vec) Box { return Box{b.Min.Add(v), b.Max.Add(v)} }

// Grow returns the box with every side moved out by the margin.
func (b Box) Grow(margin float64) Box {
	return Box{b.Min.Sub(Vec{margin, margin}), b.Max.Add(Vec{margin, margin})}
}

// Scale returns the box with every coordinate multiplied by s.
func (b Box) Scale(s float64) Box { return Box{b.Min.Scale(s), b.Max.Scale(s)} }

// Centre returns the middle of the box.
func (b Box) Centre() Vec { return b.Min.Lerp(b.Max, 0.5) }

// Size returns the box's width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Outer returns the least rectangle of whole numbers that holds the box.
func (b Box) Outer() image.Rectangle {
	return image.Rect(int(math.Floor(b.Min.X)), int(math.Floor(b.Min.Y)), int(math.Ceil(b.Max.X)), int(math.Ceil(b.Max.Y)))
}
