// Package collision answers what a moving point or disc runs into.
//
// An obstacle is described in either of two ways, which mix freely in one Grid:
// parametric shapes, and lookup masks of 64×32 bits. Both give a time of impact
// and a normal. All of it is integer maths, so every machine gets the same answer.
package collision

import "github.com/badsector-game/badsector/collision/fixed"

// Channel says what an obstacle stops. A low barrier stops cars and not bullets;
// a hedge stops sight alone.
type Channel uint8

// The channels.
const (
	Car Channel = iota
	Bullet
	Sight
	// Channels is how many there are.
	Channels = 3
)

// Shape is a parametric obstacle: all that lies within Radius of the convex
// outline through Points. One point makes a circle, two a segment, and more a
// convex polygon, in either winding.
type Shape struct {
	Points []fixed.Vec
	Radius fixed.Num
}

// Obstacle is what one tile puts in the way on one channel. Its shapes are
// measured from the lowest corner of the tile's cell and may reach past the
// cell; its mask covers that cell alone.
type Obstacle struct {
	Shapes []Shape
	Mask   *Mask
}

// Empty reports whether the obstacle has neither shapes nor a mask.
func (o Obstacle) Empty() bool { return len(o.Shapes) == 0 && o.Mask == nil }
