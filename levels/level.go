package levels

import (
	"image"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels/internal/raster"
)

// Level is an arena with its art. Any number of goroutines may read or Clone
// one, as long as none changes it.
type Level struct {
	Name string
	// Author and Description are each one line of plain text, or empty.
	Author, Description string
	Atmosphere          Atmosphere
	// Modes is what the level was made for, in the order of the modes. None means whatever it supports.
	Modes []Mode
	// Cars is how many it suits best, or 0 if it does not say.
	Cars      int
	AuthorLap AuthorLap
	// Markers is in the order that matters to spawns and checkpoints; see Arena.
	Markers []Marker

	width, height int
	tilesets      []*Tileset
	chunks        []*chunk
	paths         pathLayout
	revision      uint64
	memo          *memo
}

// Empty returns a level with nothing in it.
func Empty(name string, width, height int, tilesets ...*Tileset) (*Level, error) {
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	l := &Level{Name: CleanName(name), memo: &memo{}}
	l.clear(width, height)
	for _, set := range tilesets {
		l.SetTileset(set)
	}
	return l, nil
}

func (l *Level) clear(width, height int) {
	l.width, l.height = width, height
	l.chunks = make([]*chunk, chunksAcross(width)*chunksAcross(height))
	l.paths, l.revision = pathLayout{}, revisions.Add(1)
}

// Width returns the number of cells along X.
func (l *Level) Width() int { return l.width }

// Height returns the number of cells along Y.
func (l *Level) Height() int { return l.height }

// Bounds returns the level's cells.
func (l *Level) Bounds() image.Rectangle { return image.Rect(0, 0, l.width, l.height) }

// Contains reports whether the cell (x, y) is on the level.
func (l *Level) Contains(x, y int) bool { return x >= 0 && y >= 0 && x < l.width && y < l.height }

// Clone returns a level that changes independently. It copies no cell, so one
// clone for each step makes a cheap undo history.
func (l *Level) Clone() *Level {
	for _, c := range l.chunks {
		if c != nil {
			c.shared.Store(true)
		}
	}
	clone := *l
	clone.Modes, clone.Markers = slices.Clone(l.Modes), slices.Clone(l.Markers)
	clone.tilesets, clone.chunks = slices.Clone(l.tilesets), slices.Clone(l.chunks)
	return &clone
}

// Resize makes the level cover area, which is given in its present cells and
// may reach past them. Cells, markers and whole paths outside area are dropped.
func (l *Level) Resize(area image.Rectangle) error {
	if err := checkSize(area.Dx(), area.Dy()); err != nil {
		return err
	}
	old := *l
	l.clear(area.Dx(), area.Dy())
	for at := range raster.Points(area.Intersect(old.Bounds())) {
		l.store(at.X-area.Min.X, at.Y-area.Min.Y, old.cell(at.X, at.Y))
	}
	l.relay(old.pathsWithin(area))
	l.Markers = nil
	for _, marker := range old.Markers {
		if marker.At = marker.At.Sub(fixed.Cell(area.Min.X, area.Min.Y)); l.holds(marker.At) {
			l.Markers = append(l.Markers, marker)
		}
	}
	return nil
}

func (l *Level) holds(p fixed.Vec) bool { return l.Contains(p.X.Floor(), p.Y.Floor()) }

// Tilesets returns the tilesets in the level's order.
func (l *Level) Tilesets() []*Tileset { return slices.Clone(l.tilesets) }

// Tileset returns the level's tileset with a name, in any letter case, or nil.
func (l *Level) Tileset(name string) *Tileset {
	for _, set := range l.tilesets {
		if strings.EqualFold(set.Name, name) {
			return set
		}
	}
	return nil
}

// ThemeTileset returns the first tileset, whose Theme is the level's but for its
// Atmosphere. For a level without tilesets it is an empty one.
func (l *Level) ThemeTileset() *Tileset {
	if len(l.tilesets) == 0 {
		return &Tileset{}
	}
	return l.tilesets[0]
}

// SetTileset adds a tileset. If the level has one of that name, set takes its
// place: each placed tile, and each marker's art, becomes the new tile of the same name, or is removed.
// Paths take its styles in the same way.
func (l *Level) SetTileset(set *Tileset) {
	old := l.Tileset(set.Name)
	if old == nil {
		l.tilesets = append(l.tilesets, set)
		return
	}
	for i, m := range l.Markers {
		if tile := l.ArtOf(m); tile != nil && tile.set == old && set.Tile(tile.Name) == nil {
			l.Markers[i].Art = ""
		}
	}
	l.tilesets[slices.Index(l.tilesets, old)] = set
	l.relay(l.paths.list)
	replaced := map[*Cell]*Cell{}
	for at, cell := range l.cells() {
		if !cell.has(func(t *Tile) bool { return t.set == old }) {
			continue
		}
		if fresh := replaced[cell]; fresh != nil {
			l.store(at.X, at.Y, fresh)
			continue
		}
		l.SetCell(at.X, at.Y, *cell)
		replaced[cell] = l.cell(at.X, at.Y)
	}
}

func (c *Cell) has(wanted func(*Tile) bool) bool {
	return slices.ContainsFunc(c.Stacks[:], func(stack []Placed) bool {
		return slices.ContainsFunc(stack, func(p Placed) bool { return wanted(p.Tile) })
	})
}

// adopt returns a copy of a stack whose tiles are all of the level's tilesets.
func (l *Level) adopt(stack []Placed) []Placed {
	var adopted []Placed
	for _, p := range stack {
		if p.Tile = l.own(p.Tile); p.Tile != nil && len(adopted) < MaxStack {
			adopted = append(adopted, p)
		}
	}
	return slices.Clip(adopted)
}

// own returns the level's tile that has the same ID as tile, adding its tileset if that is new.
func (l *Level) own(tile *Tile) *Tile {
	if tile == nil || slices.Contains(l.tilesets, tile.set) {
		return tile
	}
	if set := l.Tileset(tile.set.Name); set != nil {
		return set.Tile(tile.Name)
	}
	l.tilesets = append(l.tilesets, tile.set)
	return tile
}
