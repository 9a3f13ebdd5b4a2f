package render

import "math"

// Pose puts a sprite somewhere: its anchor goes to At, and one logical pixel of
// it across and down become Right and Down.
type Pose struct{ At, Right, Down Vec }

// Placing returns the pose that is upright, with its anchor at a point and at a scale.
func Placing(at Vec, scale float64) Pose { return Pose{at, Vec{X: scale}, Vec{Y: scale}} }

// Lying returns the pose, in the picture, of a sprite that lies on the ground
// with one logical pixel of it stretched to each of two distances in tiles.
func Lying(at, along, across Vec) Pose { return Pose{at.Project(), along.Project(), across.Project()} }

// Disc is Lying for a sprite of radius 1, such as Glow, that is to have a radius in tiles.
func Disc(at Vec, radius float64) Pose {
	r := radius / math.Sqrt2
	return Lying(at, Vec{r, -r}, Vec{r, r})
}

// Turned returns the pose turned clockwise about its anchor, in radians.
func (p Pose) Turned(angle float64) Pose {
	d := Polar(angle, 1)
	turn := func(v Vec) Vec { return d.Scale(v.X).Add(d.Perp().Scale(v.Y)) }
	return Pose{p.At, turn(p.Right), turn(p.Down)}
}

// Stretched returns the pose with the sprite's width and height multiplied.
func (p Pose) Stretched(width, height float64) Pose {
	return Pose{p.At, p.Right.Scale(width), p.Down.Scale(height)}
}

// Moved returns the pose with its anchor moved.
func (p Pose) Moved(by Vec) Pose { return Pose{p.At.Add(by), p.Right, p.Down} }

func (p Pose) apply(offset Vec) Vec {
	return Vec{p.At.X + p.Right.X*offset.X + p.Down.X*offset.Y, p.At.Y + p.Right.Y*offset.X + p.Down.Y*offset.Y}
}

// undo returns the offset in the sprite that lands on a point.
func (p Pose) undo(point Vec) Vec {
	d, area := point.Sub(p.At), p.Right.Perp().Dot(p.Down)
	return Vec{d.Perp().Dot(p.Down) / area, p.Right.Perp().Dot(d) / area}
}

// cover returns the box that part of a sprite covers.
func (p Pose) cover(part Box) Box {
	centre, half := p.apply(part.Centre()), part.Size().Scale(0.5)
	reach := Vec{
		math.Abs(p.Right.X)*half.X + math.Abs(p.Down.X)*half.Y,
		math.Abs(p.Right.Y)*half.X + math.Abs(p.Down.Y)*half.Y,
	}
	return Box{centre.Sub(reach), centre.Add(reach)}
}

// onScreen converts a pose in the picture, given the scale and where the picture's origin shows.
func (p Pose) onScreen(origin Vec, scale float64) Pose {
	return Pose{p.At.Scale(scale).Add(origin), p.Right.Scale(scale), p.Down.Scale(scale)}
}

// Show converts a pose in the picture to one on the screen.
func (c Camera) Show(p Pose) Pose { return p.onScreen(c.Origin(), c.Scale) }

// Standing returns the pose on screen of a sprite at its own size, anchored a height above a point of the ground.
func (c Camera) Standing(at Vec, height float64) Pose {
	return Placing(c.ToScreen(at, height).Round(), c.Scale)
}
