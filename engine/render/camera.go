// Package render draws a level, and things that move in it, for the game and the editor.
//
// A frame of a Stage is: Begin, any Add and Flat calls, then End. The ground
// comes from a cache of chunks; objects and added sprites are sorted by depth
// and go out through one Batch, from one atlas, in a handful of draw calls.
//
// There are three spaces. The ground is in tiles. The picture is the ground
// projected by package iso, in logical pixels. The screen is in device pixels.
package render

import (
	"image"

	"github.com/badsector-game/badsector/engine/iso"
)

// Camera says which part of the ground shows where on the screen.
type Camera struct {
	// Viewport is the part of the screen that it fills.
	Viewport image.Rectangle
	// Centre is the point of the ground in the middle of the viewport.
	Centre Vec
	// Scale is device pixels to the logical pixel: the zoom times the monitor's scale.
	Scale float64
}

// Origin returns where the picture's origin is on the screen. It is a whole
// pixel, so that nothing that stands still shimmers while the camera moves.
func (c Camera) Origin() Vec {
	return BoxOf(c.Viewport).Centre().Round().Sub(c.Centre.Project().Scale(c.Scale).Round())
}

// ToScreen returns where a point shows that is the given height, in tiles, above the ground.
func (c Camera) ToScreen(ground Vec, height float64) Vec {
	p := ground.Project()
	p.Y -= height * iso.PixelsPerHeight
	return p.Scale(c.Scale).Add(c.Origin())
}

// ToGround returns the point of the ground that shows at a point of the screen.
func (c Camera) ToGround(screen Vec) Vec {
	return screen.Sub(c.Origin()).Scale(1 / c.Scale).Unproject()
}

// Pan moves the picture by a distance on the screen.
func (c *Camera) Pan(by Vec) { c.Centre = c.Centre.Sub(by.Scale(1 / c.Scale).Unproject()) }

// ZoomAt sets the scale, keeping what shows at a point of the screen in its place.
func (c *Camera) ZoomAt(screen Vec, scale float64) {
	offset := screen.Sub(BoxOf(c.Viewport).Centre()).Unproject()
	c.Centre = c.Centre.Add(offset.Scale(1/c.Scale - 1/scale))
	c.Scale = scale
}

// Fit shows the whole of a level of the given size in tiles.
func (c *Camera) Fit(width, height int) {
	span := float64(width + height)
	c.Centre = Vec{float64(width) / 2, float64(height) / 2}
	c.Scale = min(float64(c.Viewport.Dx())/(span*iso.TileWidth/2), float64(c.Viewport.Dy())/(span*iso.TileHeight/2))
}

// picture returns the part of the picture that shows.
func (c Camera) picture() Box {
	return BoxOf(c.Viewport).Add(c.Origin().Scale(-1)).Scale(1 / c.Scale)
}
