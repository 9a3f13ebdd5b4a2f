package levels

import (
	"image"
	"slices"
)

// Remove takes a tile out of a cell, with its shadow, and fits what it joined.
func (l *Level) Remove(layer Layer, x, y int, p Placed) {
	l.remove(layer, image.Pt(x, y), func(other Placed) bool { return other == p })
}

// RemoveTileset takes a tileset, and all that was painted with it, out of the level.
func (l *Level) RemoveTileset(name string) {
	if l.Tileset(name) == nil {
		return
	}
	blank := &Tileset{Name: name}
	l.SetTileset(blank)
	l.tilesets = slices.DeleteFunc(l.tilesets, func(set *Tileset) bool { return set == blank })
}

// SetTheme is SetTileset that also makes the set the level's ThemeTileset.
func (l *Level) SetTheme(set *Tileset) {
	if l.Tileset(set.Name) != set {
		l.SetTileset(set)
	}
	others := slices.DeleteFunc(l.tilesets, func(other *Tileset) bool { return other == set })
	l.tilesets = slices.Insert(others, 0, set)
}
