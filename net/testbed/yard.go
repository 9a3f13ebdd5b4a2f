package testbed

import (
	"slices"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// Yard returns simtest.Yard as a level with no art, on which every mode can be played.
func Yard(width, height int) (*levels.Level, error) {
	level, err := levels.Empty("Yard", width, height)
	if err != nil {
		return nil, err
	}
	arena := simtest.Yard(width, height)
	square := collision.Shape{Points: []fixed.Vec{fixed.Cell(0, 0), fixed.Cell(1, 0), fixed.Cell(1, 1), fixed.Cell(0, 1)}}
	wall := &collision.Obstacle{Shapes: []collision.Shape{square}}
	for y := range height {
		for x := range width {
			cell := levels.Cell{Surface: &arena.Surfaces[y*width+x]}
			if arena.Grid.Blocked(collision.Car, fixed.CellCentre(x, y)) {
				cell.Collision = [collision.Channels]*collision.Obstacle{wall, wall, wall}
			}
			level.SetCell(x, y, cell)
		}
	}
	level.Markers = slices.Concat(arena.Spawns, arena.Pickups, arena.Props, arena.Flags, arena.Checkpoints, arena.Goals, arena.KickOffs)
	return level, nil
}
