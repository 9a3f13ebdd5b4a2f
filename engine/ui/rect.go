package ui

import "math"

// Point is a place in interface units.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Towards returns the point that lies distance from p, at an angle clockwise from the right.
func (p Point) Towards(radians, distance float64) Point {
	sin, cos := math.Sincos(radians)
	return Point{p.X + cos*distance, p.Y + sin*distance}
}

// Rect is a box in interface units. A layout is made by cutting pieces off one.
type Rect struct{ X, Y, W, H float64 }

// Box returns the box with its top left corner at (x, y).
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect returns the part that r and s share, which may have no size.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Inset returns r made smaller by d on every side.
func (r Rect) Inset(d float64) Rect { return r.InsetXY(d, d) }

// InsetXY returns r made smaller by dx at left and right, and by dy at top and bottom.
func (r Rect) InsetXY(dx, dy float64) Rect {
	return Rect{r.X + dx, r.Y + dy, max(0, r.W-2*dx), max(0, r.H-2*dy)}
}

// Moved returns r shifted by (dx, dy).
func (r Rect) Moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Centred returns a box of the given size in the middle of r, made smaller if it would not fit.
func (r Rect) Centred(w, h float64) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// CutTop takes h off the top of r and returns that piece.
func (r *Rect) CutTop(h float64) Rect {
	piece := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h, max(0, r.H-h)
	return piece
}

// CutBottom takes h off the bottom of r and returns that piece.
func (r *Rect) CutBottom(h float64) Rect {
	piece := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H = max(0, r.H-h)
	return piece
}

// CutLeft takes w off the left of r and returns that piece.
func (r *Rect) CutLeft(w float64) Rect {
	piece := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w, max(0, r.W-w)
	return piece
}

// CutRight takes w off the right of r and returns that piece.
func (r *Rect) CutRight(w float64) Rect {
	piece := Rect{r.Right() - w, r.Y, w, r.H}
	r.W = max(0, r.W-w)
	return piece
}

// Row takes the room for one widget, and a gap, off the top of r.
func (r *Rect) Row() Rect {
	row := r.CutTop(RowHeight)
	r.CutTop(Gap)
	return row
}

// Column returns the i-th of n equal columns of r, which have gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Corner takes a row of height h off the bottom of r, and returns the part of width w at its right.
func (r *Rect) Corner(w, h float64) Rect {
	row := r.CutBottom(h)
	return row.CutRight(w)
}
