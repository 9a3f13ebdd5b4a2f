package collision

import (
	"encoding/binary"

	"github.com/badsector-game/badsector/collision/fixed"
)

// Grid holds a level's obstacles, filed by cell, so that a query costs the same
// in a level of any size. Queries change nothing and allocate nothing: once the
// last Add is done, any number of goroutines may share the grid.
type Grid struct {
	layers [Channels]layer

	// A level repeats few tiles many times, so equal shapes and masks are kept once.
	shapes map[string]*convex
	masks  map[Mask]uint32
}

// layer is the obstacles of one channel.
type layer struct {
	width, height int64
	walled        bool // the level's edge is solid

	// cells holds, row by row, the index in entries of each cell's first entry. Zero ends a list.
	cells   []uint32
	entries []entry
	// cellMasks holds each cell's index in masks, whose first is empty. It is nil until a mask is added.
	cellMasks []uint32
	masks     *[]Mask
}

// entry says that a shape reaches into a cell.
type entry struct {
	shape  *convex
	origin fixed.Vec
	next   uint32
}

// NewGrid returns an empty level of the given size in cells. Its edge stops cars and bullets, and not sight.
func NewGrid(width, height int) *Grid {
	g := &Grid{shapes: map[string]*convex{}, masks: map[Mask]uint32{{}: 0}}
	width, height = max(0, width), max(0, height)
	masks := []Mask{{}}
	for ch := range g.layers {
		g.layers[ch] = layer{
			width: int64(width), height: int64(height), walled: Channel(ch) != Sight,
			cells: make([]uint32, width*height), entries: make([]entry, 1), masks: &masks,
		}
	}
	return g
}

// Add puts an obstacle on a channel. The origin is the lowest corner of the
// tile's cell plus any offset, by which a mask moves to the nearest whole pixel.
// What falls outside the level is dropped, and o is not kept.
func (g *Grid) Add(ch Channel, origin fixed.Vec, o Obstacle) {
	l := &g.layers[ch]
	for _, s := range o.Shapes {
		if len(s.Points) > 0 {
			l.addShape(g.internShape(s), origin)
		}
	}
	if o.Mask != nil {
		g.addMask(l, o.Mask, widen(origin))
	}
}

func (g *Grid) internShape(s Shape) *convex {
	key := binary.LittleEndian.AppendUint32(make([]byte, 0, 64), uint32(s.Radius))
	for _, p := range s.Points {
		key = binary.LittleEndian.AppendUint32(key, uint32(p.X))
		key = binary.LittleEndian.AppendUint32(key, uint32(p.Y))
	}
	c, known := g.shapes[string(key)]
	if !known {
		c = newConvex(s)
		g.shapes[string(key)] = c
	}
	return c
}

func (l *layer) addShape(c *convex, origin fixed.Vec) {
	const halfDiagonal = tile * 71 / 100
	// A shape that ends on a cell's border is not filed beyond it: every query looks a little way round itself.
	lo, hi := c.lo.add(widen(origin)), c.hi.add(widen(origin)).sub(vec{1, 1})
	first, last := l.cellsOf(lo, vec{max(lo.x, hi.x), max(lo.y, hi.y)})
	for y := first.y; y <= last.y; y++ {
		for x := first.x; x <= last.x; x++ {
			centre := vec{x*tile + tile/2, y*tile + tile/2}
			if _, near := c.nearest(centre.sub(widen(origin)), halfDiagonal); near {
				head := &l.cells[y*l.width+x]
				l.entries = append(l.entries, entry{shape: c, origin: origin, next: *head})
				*head = uint32(len(l.entries) - 1)
			}
		}
	}
}

// addMask paints m into the masks of the cells that it covers.
func (g *Grid) addMask(l *layer, m *Mask, origin vec) {
	if l.cellMasks == nil {
		l.cellMasks = make([]uint32, len(l.cells))
	}
	s := toScreen(origin).add(vec{pixelWidth / 2, pixelHeight / 2})
	corner := vec{s.x>>pixelWidthBits - MaskWidth/2, s.y >> pixelHeightBits}
	first, last := l.cellsOf(origin.sub(vec{lip, lip}), origin.add(vec{tile + lip, tile + lip}))
	for y := first.y; y <= last.y; y++ {
		for x := first.x; x <= last.x; x++ {
			index := &l.cellMasks[y*l.width+x]
			if painted := (*l.masks)[*index]; painted.paint(m, corner.sub(firstPixel(vec{x, y}))) {
				*index = g.internMask(l.masks, painted)
			}
		}
	}
}

func (g *Grid) internMask(masks *[]Mask, m Mask) uint32 {
	index, known := g.masks[m]
	if !known {
		index = uint32(len(*masks))
		*masks = append(*masks, m)
		g.masks[m] = index
	}
	return index
}

// cellsOf returns the first and the last of the level's cells under a box.
func (l *layer) cellsOf(lo, hi vec) (first, last vec) {
	return vec{max(0, cellOf(lo.x)), max(0, cellOf(lo.y))},
		vec{min(l.width-1, cellOf(hi.x)), min(l.height-1, cellOf(hi.y))}
}

// mask returns the mask of a cell of the level, or nil.
func (l *layer) mask(cell vec) *Mask {
	if l.cellMasks == nil {
		return nil
	}
	if index := l.cellMasks[cell.y*l.width+cell.x]; index != 0 {
		return &(*l.masks)[index]
	}
	return nil
}

// painted reports whether a pixel, counted over the whole level, is set in its cell's mask.
func (l *layer) painted(pixel vec) bool {
	centre := pixelCentre(pixel)
	cell := vec{cellOf(centre.x), cellOf(centre.y)}
	if cell.x < 0 || cell.y < 0 || cell.x >= l.width || cell.y >= l.height {
		return false
	}
	m, within := l.mask(cell), pixel.sub(firstPixel(cell))
	return m != nil && m[within.y]>>uint(within.x)&1 != 0
}
