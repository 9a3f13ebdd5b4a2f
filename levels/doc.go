// Package levels holds the level and tileset formats, and all that can be done
// to a level without a window: paint, check, draw, save and pack it.
//
// A Level is a grid of cells, each with a stack of tiles on three layers, and a
// list of markers. Its tiles come from tilesets, which are either shipped or the
// level's own art. The simulation sees none of that, only the level's Arena.
//
// Positions on the ground are in tiles. Positions in the picture are in logical
// pixels, in which a cell's diamond is 64×32 and the level's top corner is (0, 0).
package levels
