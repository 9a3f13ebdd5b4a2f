// Package pointer reads fingers, the wheel and the mouse in the same way on every system.
package pointer

import (
	"image"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// Point is a place on the screen, in screen heights from the top left corner.
type Point struct{ X, Y float64 }

// To returns the way to another point.
func (p Point) To(q Point) Point { return Point{q.X - p.X, q.Y - p.Y} }

// Len returns the length of a way.
func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

// Finger is one that is on the screen in this tick. A quick tap both begins and ends in one.
type Finger struct {
	ID       int
	At, From Point
	Began    bool
	// Ended is set when it lifts, and Cancelled too if the system has taken it for a gesture of its own.
	Ended, Cancelled bool
}

// Wheel returns this tick's turn in notches. A trackpad gives parts of one.
func Wheel() (x, y float64) {
	x, y = ebiten.Wheel()
	if runtime.GOOS == "js" {
		const pixelsPerNotch = 100
		return x / pixelsPerNotch, y / pixelsPerNotch
	}
	return x, y
}

// Cursor keeps the mouse's place on the screen. A captured mouse has no edges, and would otherwise wander off.
type Cursor struct {
	// overshoot is how far it has been pushed past them.
	overshoot Point
}

// Follow takes the place that the system reports, in pixels.
func (c *Cursor) Follow(x, y float64, screen image.Point, captured bool) (_, _ float64) {
	width, height := float64(screen.X), float64(screen.Y)
	if !captured || height == 0 {
		c.overshoot = Point{}
		return x, y
	}
	keptX, keptY := max(0, min(width-1, x-c.overshoot.X*height)), max(0, min(height-1, y-c.overshoot.Y*height))
	c.overshoot = Point{(x - keptX) / height, (y - keptY) / height}
	return keptX, keptY
}
