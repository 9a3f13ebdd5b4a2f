package levels

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

// Limits on what a level holds.
const (
	MaxSize        = 512
	MaxPickups     = 128
	MaxProps       = 256
	MaxCheckpoints = 32
)

// Marker is something that a level places freely, off the grid of cells.
type Marker struct {
	Kind MarkerKind
	At   fixed.Vec
	// Facing is where a spawned car points, the way through a checkpoint, and the line of a fence.
	Facing fixed.Angle
	// Item is what a pickup holds.
	Item Item
	// Team owns a flag, or has first call on a spawn.
	Team Team
	// Radius is how near a car must pass to a checkpoint.
	Radius fixed.Num
}

// Arena is a level as the simulation needs it: walls, ground and markers, and
// no art. It is never changed, so any number of matches may share one.
type Arena struct {
	Width, Height int
	Grid          *collision.Grid
	// Surfaces holds one entry for each cell, row by row.
	Surfaces []Surface

	// The markers by kind, in the level's order. A race starts from the spawns
	// in that order, and the first checkpoint is its start and finish line.
	Spawns, Pickups, Props, Flags, Checkpoints []Marker
}

// SurfaceAt returns the ground at p.
func (a *Arena) SurfaceAt(p fixed.Vec) Surface {
	x, y := p.X.Floor(), p.Y.Floor()
	if x < 0 || y < 0 || x >= a.Width || y >= a.Height {
		return Asphalt
	}
	return a.Surfaces[y*a.Width+x]
}
