package render

import "github.com/badsector-game/badsector/levels"

// Covers reports whether a tile in the cell (x, y) is solid at a point of the picture.
func Covers(placed levels.Placed, x, y int, point Vec) bool {
	if !BoxOf(placed.Bounds(x, y)).Contains(point) || len(placed.Tile.Frames) == 0 {
		return false
	}
	sprite, _ := frameSprite(placed.Tile, 0) // damaged art is picked by the box that stands for it
	return sprite.covers(tilePose(placed, x, y).undo(point))
}
