package levels

import (
	"fmt"
	"image"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels/internal/raster"
)

// Paint is the brush. It places the variant of tile that belongs in the cell,
// on the tile's own layer, and fits a tile of a join set to its neighbours and them to it.
func (l *Level) Paint(x, y int, tile *Tile) {
	if tile = l.own(tile); tile == nil || !l.Contains(x, y) {
		return
	}
	at := image.Pt(x, y)
	if l.findJoined(tile.Layer, at, tile) < 0 {
		l.Place(tile.Layer, x, y, Placed{Tile: tile.Variant(x, y)})
	}
	if tile.Join != "" {
		l.rejoinAround(tile.Layer, at, tile)
	}
}

// Fill paints every cell of an area.
func (l *Level) Fill(area image.Rectangle, tile *Tile) {
	for at := range raster.Points(area.Intersect(l.Bounds())) {
		l.Paint(at.X, at.Y, tile)
	}
}

// Outline paints the cells along the inside of an area's edge.
func (l *Level) Outline(area image.Rectangle, tile *Tile) {
	for at := range raster.Points(area.Intersect(l.Bounds())) {
		if !at.In(area.Inset(1)) {
			l.Paint(at.X, at.Y, tile)
		}
	}
}

// Place puts exactly p in a cell, with its shadow, in the place of the tiles of
// the same tier there. A flat object does not replace an upright one, nor the other way round.
func (l *Level) Place(layer Layer, x, y int, p Placed) {
	if p.Tile = l.own(p.Tile); p.Tile == nil {
		return
	}
	l.remove(layer, image.Pt(x, y), func(old Placed) bool {
		return old.Tier() == p.Tier() && old.Tile.Flat == p.Tile.Flat
	})
	l.Add(layer, x, y, p)
}

// Add is Place that replaces nothing, for a second decal or prop in one cell.
func (l *Level) Add(layer Layer, x, y int, p Placed) {
	if p.Tile = l.own(p.Tile); p.Tile == nil {
		return
	}
	stack := l.Stack(layer, x, y)
	i := len(stack)
	for i > 0 && stack[i-1].Tier() > p.Tier() {
		i--
	}
	l.SetStack(layer, x, y, slices.Insert(slices.Clone(stack), i, p)...)
	if layer != Shadow {
		l.addShadow(image.Pt(x, y), p)
	}
}

// Erase takes the top tile off one layer of a cell, with its shadow, and fits what it joined.
func (l *Level) Erase(layer Layer, x, y int) {
	if stack := l.Stack(layer, x, y); len(stack) > 0 {
		l.remove(layer, image.Pt(x, y), func(p Placed) bool { return p == stack[len(stack)-1] })
	}
}

func (l *Level) remove(layer Layer, at image.Point, doomed func(Placed) bool) {
	stack := l.Stack(layer, at.X, at.Y)
	l.SetStack(layer, at.X, at.Y, slices.DeleteFunc(slices.Clone(stack), doomed)...)
	for _, p := range stack {
		if !doomed(p) {
			continue
		}
		l.removeShadow(at, p)
		if p.Tile.Join != "" {
			l.rejoinAround(layer, at, p.Tile)
		}
	}
}

// Shadow returns the tile's shadow as painting places it. Its Tile is nil if there is none.
func (p Placed) Shadow() Placed {
	return Placed{Tile: p.Tile.set.Tile(p.Tile.Shadow), Flip: p.Flip, Offset: p.Offset}
}

func (l *Level) addShadow(at image.Point, p Placed) {
	if shadow := p.Shadow(); shadow.Tile != nil {
		l.Add(Shadow, at.X, at.Y, shadow)
	}
}

// removeShadow reports whether the cell still had p's shadow.
func (l *Level) removeShadow(at image.Point, p Placed) bool {
	stack := l.Stack(Shadow, at.X, at.Y)
	i := slices.Index(stack, p.Shadow())
	if i >= 0 {
		l.SetStack(Shadow, at.X, at.Y, slices.Delete(slices.Clone(stack), i, i+1)...)
	}
	return i >= 0
}

// MinNewSize is the side of the smallest level that New can make playable.
const MinNewSize = 12

// New returns a playable level: the theme's ground, its fence all round, and a ring of spawns.
func New(name string, width, height int, theme *Tileset) (*Level, error) {
	l, err := Empty(name, width, height, theme)
	if err != nil {
		return nil, err
	}
	if min(width, height) < MinNewSize {
		return nil, fmt.Errorf("a new level must be at least %d×%d tiles", MinNewSize, MinNewSize)
	}
	l.Fill(l.Bounds(), theme.Tile(theme.Theme.Ground))
	l.Outline(l.Bounds(), theme.Joining(theme.Theme.Fence))

	const spawns, margin = 8, 3 * fixed.One
	centre := fixed.Cell(width, height).Over(2)
	for i := range spawns {
		bearing := fixed.Angle(i) * (fixed.HalfTurn / (spawns / 2))
		out := fixed.Vec{X: bearing.Cos().Mul(centre.X - margin), Y: bearing.Sin().Mul(centre.Y - margin)}
		l.Markers = append(l.Markers, Marker{Kind: Spawn, At: centre.Add(out).Snap(fixed.Half), Facing: bearing + fixed.HalfTurn})
	}
	return l, nil
}
