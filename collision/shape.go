package collision

import (
	"errors"
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
)

// Limits on a Shape.
const (
	// MaxPoints is the most points that a shape may have.
	MaxPoints = 32
	// MaxReach is how many tiles a shape may reach past its cell.
	MaxReach = 16
)

// Validate says why s cannot be an obstacle, and returns nil if it can.
func (s Shape) Validate() error {
	switch {
	case len(s.Points) == 0:
		return errors.New("a shape needs at least one point")
	case len(s.Points) > MaxPoints:
		return fmt.Errorf("a shape has at most %d points, not %d", MaxPoints, len(s.Points))
	case s.Radius < 0:
		return fmt.Errorf("the radius %v is negative", s.Radius)
	case s.Radius == 0 && len(s.Points) == 1:
		return errors.New("a circle needs a radius")
	}
	for i, p := range s.Points {
		fromCentre := widen(p).sub(vec{tile / 2, tile / 2})
		if max(abs(fromCentre.x), abs(fromCentre.y))+int64(s.Radius) > MaxReach*tile+tile/2 {
			return fmt.Errorf("at point %d the shape reaches more than %d tiles past its cell", i+1, MaxReach)
		}
		if first := slices.Index(s.Points, p); first < i {
			return fmt.Errorf("point %d repeats point %d", i+1, first+1)
		}
	}
	if len(s.Points) < 3 {
		return nil
	}
	return checkConvex(s.Points)
}

// checkConvex asks that all the points lie on one side of every edge, which a star fails as well as a dent.
func checkConvex(points []fixed.Vec) error {
	if len(hull(points)) < 3 {
		return errors.New("the polygon's points lie on one line; a segment has two points")
	}
	for i, start := range points {
		next := (i + 1) % len(points)
		across := widen(points[next].Sub(start)).direction().perp()
		var least, most int64
		for _, p := range points {
			side := widen(p.Sub(start)).along(across)
			least, most = min(least, side), max(most, side)
		}
		// The allowance is for points that were in line before they were rounded.
		if least < -skin && most > skin {
			return fmt.Errorf("the polygon is not convex at the edge from point %d to point %d; split it in two", i+1, next+1)
		}
	}
	return nil
}
