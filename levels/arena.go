package levels

import (
	"image"
	"iter"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels/internal/raster"
)

// Limits on what a level holds.
const (
	MaxSize        = 512
	MaxPickups     = 128
	MaxProps       = 256
	MaxCheckpoints = 32
	MaxRamps       = 128
	MaxHazards     = 32
	MaxTriggers    = 64
)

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
	Ramps, Hazards, Triggers                   []Marker
	Goals, KickOffs                            []Marker

	// memo and revision are its level's, if it has one.
	memo     *memo
	revision uint64
}

// SurfaceAt returns the ground at p.
func (a *Arena) SurfaceAt(p fixed.Vec) Surface {
	x, y := p.X.Floor(), p.Y.Floor()
	if x < 0 || y < 0 || x >= a.Width || y >= a.Height {
		return Asphalt
	}
	return a.Surfaces[y*a.Width+x]
}

// Touches reports whether no wall keeps a car at p from what lies at another place.
// A thing that stands in a wall, or on a plinth, can be touched from any side.
func (a *Arena) Touches(p, thing fixed.Vec) bool {
	_, hit := a.Grid.Sweep(collision.Car, p, thing.Sub(p), 0)
	return !hit || a.Grid.Blocked(collision.Car, thing)
}

// Arena works out the level's walls and ground. Markers past the limits are left out.
func (l *Level) Arena() *Arena {
	a := recall(&l.memo.terrain, l.revision, nil, l.terrain)
	a.memo, a.revision = l.memo, l.revision
	for _, marker := range l.Markers {
		kind := markerKinds[marker.Kind].list
		if list := kind.in(&a); len(*list) < kind.most {
			*list = append(*list, marker)
		}
	}
	return &a
}

// terrain returns the arena without its markers.
func (l *Level) terrain() Arena {
	a := Arena{Width: l.width, Height: l.height, Grid: collision.NewGrid(l.width, l.height), Surfaces: l.surfaces()}
	for at, cell := range l.cells() {
		for channel := range collision.Channel(collision.Channels) {
			for obstacle, origin := range cell.Obstacles(channel, at.X, at.Y) {
				a.Grid.Add(channel, origin, obstacle)
			}
		}
	}
	for chunk := range l.laid {
		for channel := range collision.Channel(collision.Channels) {
			for obstacle, origin := range chunk.solid().obstacles(channel) {
				a.Grid.Add(channel, origin, obstacle)
			}
		}
	}
	return a
}

// Obstacles yields what the cell, if it is at (x, y), puts in the way on a
// channel, each with the origin that its shapes are measured from.
func (c *Cell) Obstacles(channel collision.Channel, x, y int) iter.Seq2[collision.Obstacle, fixed.Vec] {
	return func(yield func(collision.Obstacle, fixed.Vec) bool) {
		if override := c.Collision[channel]; override != nil {
			yield(*override, fixed.Cell(x, y))
			return
		}
		for _, stack := range &c.Stacks {
			for _, p := range stack {
				if !p.Tile.Collision[channel].Empty() && !yield(p.Obstacle(channel, x, y)) {
					return
				}
			}
		}
	}
}

// surfaces gives each cell the surface of the topmost tile on it that has one.
func (l *Level) surfaces() []Surface {
	const ranksPerLayer = 4*maxTier + 2
	surfaces := make([]Surface, l.width*l.height)
	ranks := make([]int16, len(surfaces))
	cover := func(area image.Rectangle, surface Surface, rank int) {
		for at := range raster.Points(area.Intersect(l.Bounds())) {
			if i := at.Y*l.width + at.X; rank >= int(ranks[i]) {
				surfaces[i], ranks[i] = surface, int16(rank)
			}
		}
	}
	place := func(layer Layer, p Placed, at image.Point) {
		if p.Tile.Surface != nil {
			cover(p.Footprint(at.X, at.Y), *p.Tile.Surface, int(layer)*ranksPerLayer+2*maxTier+p.Tier())
		}
	}
	for chunk := range l.laid {
		for _, g := range chunk.solid().ground {
			place(Road, g.Placed, image.Pt(g.X, g.Y))
		}
		for _, p := range chunk.solid().pieces {
			place(p.Tile.Layer, p.Placed, image.Pt(p.X, p.Y))
		}
	}
	for at, cell := range l.cells() {
		for layer, stack := range &cell.Stacks {
			for _, p := range stack {
				place(Layer(layer), p, at)
			}
		}
		if cell.Surface != nil {
			cover(image.Rect(at.X, at.Y, at.X+1, at.Y+1), *cell.Surface, LayerCount*ranksPerLayer)
		}
	}
	return surfaces
}
