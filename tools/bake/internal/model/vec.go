package model

import "math"

// Vec is a point or a direction, in tiles. Z is up.
type Vec struct{ X, Y, Z float64 }

// V returns a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v made k times as long.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the cross product.
func (v Vec) Cross(w Vec) Vec {
	return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1, or zero for zero.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 0 {
		return v.Scale(1 / length)
	}
	return v
}

// Lerp returns v at t = 0 and w at t = 1.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Tangents returns two unit vectors at right angles to the unit vector v and to each other.
func (v Vec) Tangents() (a, b Vec) {
	a = Vec{Z: 1}.Cross(v).Unit()
	if math.Abs(v.Z) > 0.999 {
		a = Vec{Y: 1}.Cross(v).Unit()
	}
	return a, v.Cross(a)
}

// A Transform says where the three axes and the origin go.
type Transform struct{ X, Y, Z, Origin Vec }

var identity = Transform{X: Vec{X: 1}, Y: Vec{Y: 1}, Z: Vec{Z: 1}}

// Point returns where p goes.
func (t *Transform) Point(p Vec) Vec { return t.direction(p).Add(t.Origin) }

// Normal returns the unit normal that a surface with normal n has afterwards.
func (t *Transform) Normal(n Vec) Vec {
	yz := t.Y.Cross(t.Z)
	out := yz.Scale(n.X).Add(t.Z.Cross(t.X).Scale(n.Y)).Add(t.X.Cross(t.Y).Scale(n.Z))
	return out.Scale(t.X.Dot(yz)).Unit() // the determinant's sign undoes a mirror's flip
}

func (t *Transform) direction(d Vec) Vec {
	return t.X.Scale(d.X).Add(t.Y.Scale(d.Y)).Add(t.Z.Scale(d.Z))
}

// after returns the transform that does first, then t.
func (t *Transform) after(first Transform) Transform {
	return Transform{t.direction(first.X), t.direction(first.Y), t.direction(first.Z), t.Point(first.Origin)}
}

func sincos(degrees float64) (sin, cos float64) { return math.Sincos(degrees * math.Pi / 180) }
