package theme

import (
	"math"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
)

// Stops is a set of collision channels.
type Stops uint8

// What an obstacle stops. They combine with |.
const (
	Cars    Stops = 1 << collision.Car
	Bullets Stops = 1 << collision.Bullet
	Sight   Stops = 1 << collision.Sight
	Solid         = Cars | Bullets | Sight
)

// A Shape is all within Radius of a convex outline, in a model's coordinates.
type Shape struct {
	Points []model.Vec
	Radius float64
}

// Shapes is a parametric obstacle. Join two with append.
type Shapes []Shape

// Disc returns a circle round the origin.
func Disc(radius float64) Shapes { return Outline(radius, 0, 0) }

// Rect returns a rectangle round the origin, with its corners rounded off so that cars glance past them.
func Rect(sizeX, sizeY, rounding float64) Shapes {
	x, y := sizeX/2-rounding, sizeY/2-rounding
	if x <= 0 || y <= 0 {
		return Outline(rounding, -max(x, 0), -max(y, 0), max(x, 0), max(y, 0))
	}
	return Outline(rounding, -x, -y, x, -y, x, y, -x, y)
}

// Outline returns all within radius of a point, a segment or a convex polygon, given as pairs of x and y.
func Outline(radius float64, plan ...float64) Shapes {
	shape := Shape{Radius: radius}
	for i := 0; i+1 < len(plan); i += 2 {
		shape.Points = append(shape.Points, model.V(plan[i], plan[i+1], 0))
	}
	return Shapes{shape}
}

// Move shifts the shapes.
func (s Shapes) Move(x, y float64) Shapes {
	return s.each(func(p model.Vec) model.Vec { return p.Add(model.V(x, y, 0)) })
}

// Turn spins the shapes as model.Model.Turn does a model.
func (s Shapes) Turn(degrees float64) Shapes {
	return s.each(func(p model.Vec) model.Vec { return turned(p, degrees) })
}

func (s Shapes) each(change func(model.Vec) model.Vec) Shapes {
	changed := make(Shapes, len(s))
	for i, shape := range s {
		changed[i].Radius = shape.Radius
		for _, p := range shape.Points {
			changed[i].Points = append(changed[i].Points, change(p))
		}
	}
	return changed
}

func turned(p model.Vec, degrees float64) model.Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return model.V(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos, p.Z)
}

// inCell converts shapes that are measured from the middle of a cell.
func (s Shapes) inCell() (shapes []collision.Shape) {
	for _, shape := range s.Move(0.5, 0.5) {
		converted := collision.Shape{Radius: short(shape.Radius)}
		for _, p := range shape.Points {
			converted.Points = append(converted.Points, fixed.Vec{X: short(p.X), Y: short(p.Y)})
		}
		shapes = append(shapes, converted)
	}
	return shapes
}

// short rounds v to what a file writes in three decimals.
func short(v float64) fixed.Num { return fixed.FromFloat(math.Round(v*1000) / 1000) }

// maskOf returns the mask of the points, measured from the middle of a cell, for which solid is true.
func maskOf(solid func(p model.Vec) bool) *collision.Mask {
	var mask collision.Mask
	for row := range collision.MaskHeight {
		for column := range collision.MaskWidth {
			x, y := iso.ToGround(float64(column-collision.MaskWidth/2)+0.5, float64(row-collision.MaskHeight/2)+0.5)
			mask.Set(column, row, solid(model.V(x, y, 0)))
		}
	}
	return &mask
}

// on puts an obstacle on the channels.
func (s Stops) on(obstacle collision.Obstacle) (channels [collision.Channels]collision.Obstacle) {
	for channel := range channels {
		if s&(1<<channel) != 0 {
			channels[channel] = obstacle
		}
	}
	return channels
}
