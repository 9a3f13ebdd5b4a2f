package fixed

// Vec is a point or a displacement on the ground, in tiles.
type Vec struct{ X, Y Num }

// Cell returns the corner of the cell (x, y) that has the lowest coordinates.
func Cell(x, y int) Vec { return Vec{Int(x), Int(y)} }

// CellCentre returns the middle of the cell (x, y).
func CellCentre(x, y int) Vec { return Vec{Int(x) + Half, Int(y) + Half} }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Neg returns v reversed.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Scale returns v×s.
func (v Vec) Scale(s Num) Vec { return Vec{v.X.Mul(s), v.Y.Mul(s)} }

// Over returns v divided by the whole number n.
func (v Vec) Over(n int) Vec { return Vec{v.X / Num(n), v.Y / Num(n)} }

// Dot returns the dot product of v and w, or ±Max if that is out of range.
func (v Vec) Dot(w Vec) Num {
	return saturate((int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y)) / int64(One))
}

// Cross returns v.Perp().Dot(w), which is positive when w points to the right of v.
func (v Vec) Cross(w Vec) Num { return v.Perp().Dot(w) }

// Perp returns v turned by a quarter, from +X towards +Y: to its right on screen.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Len returns the length of v.
func (v Vec) Len() Num { return saturate(Root(v.lenSquared())) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) Num { return v.Sub(w).Len() }

// Within reports whether w is no farther than r from v. It takes no square root.
func (v Vec) Within(w Vec, r Num) bool { return v.Sub(w).lenSquared() <= int64(r)*int64(r) }

// Unit returns v with length one, or the zero vector unchanged.
func (v Vec) Unit() Vec {
	// Short vectors are magnified first, or rounding their length would stretch the result.
	if v.Within(Vec{}, One) {
		v = Vec{v.X << 12, v.Y << 12}
	}
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X.Div(length), v.Y.Div(length)}
}

// Limit returns v, shortened to the given length if it is longer.
func (v Vec) Limit(length Num) Vec {
	if v.Within(Vec{}, length) {
		return v
	}
	return v.Unit().Scale(length)
}

// Lerp returns the point at the fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t Num) Vec { return Vec{v.X.Lerp(w.X, t), v.Y.Lerp(w.Y, t)} }

// Snap returns v with each coordinate on the nearest multiple of step.
func (v Vec) Snap(step Num) Vec { return Vec{v.X.Snap(step), v.Y.Snap(step)} }

func (v Vec) lenSquared() int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }
