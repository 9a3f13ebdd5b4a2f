// Package iso is the isometric projection: it converts between the ground, in
// tiles, and the picture, in logical pixels.
//
// The camera looks down at 30°. On screen +X runs down and to the right, +Y down
// and to the left, and the corner (0, 0) of the level is the picture's origin.
package iso

import "math"

// A cell's diamond, in logical pixels.
const (
	TileWidth  = 64
	TileHeight = 32
)

// PixelsPerHeight is how far up the screen a point moves when it is lifted by
// one tile's side: 32·√2·cos 30°.
const PixelsPerHeight = 39.19183588453085

// ToScreen returns where the ground point (x, y) is drawn.
func ToScreen(x, y float64) (px, py float64) {
	return (x - y) * TileWidth / 2, (x + y) * TileHeight / 2
}

// ToGround returns the ground point that is drawn at (px, py).
func ToGround(px, py float64) (x, y float64) {
	return py/TileHeight + px/TileWidth, py/TileHeight - px/TileWidth
}

// GroundAngle returns, in radians, the direction on the ground that looks like (dx, dy) on screen.
func GroundAngle(dx, dy float64) float64 {
	x, y := ToGround(dx, dy)
	return math.Atan2(y, x)
}
