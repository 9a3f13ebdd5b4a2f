package edit

import (
	"cmp"
	"image"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/symmetry"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Symmetrise replaces some layers of the images of an area with the images of what is in it. The area itself stays as it is.
func Symmetrise(level *levels.Level, area image.Rectangle, layers Layers, transforms []symmetry.Transform) error {
	tiles := layers
	tiles[MarkerLayer] = false
	imaged := func(at image.Point) bool {
		return !at.In(area) && slices.ContainsFunc(transforms, func(t symmetry.Transform) bool { return at.In(t.Area(area)) })
	}
	for at := range Cells(level.Bounds()) {
		if imaged(at) {
			empty(level, at, tiles)
		}
	}
	repeated := func(m levels.Marker) bool {
		return layers[MarkerLayer] && m.Kind != levels.Checkpoint && m.Kind != levels.KickOff
	}
	level.Markers = slices.DeleteFunc(level.Markers, func(m levels.Marker) bool { return repeated(m) && imaged(CellOf(m.At)) })

	RemovePaths(level, func(path levels.Path) bool {
		return layers[levels.Road] && !pathIsIn(level, path, area) && slices.ContainsFunc(transforms, func(t symmetry.Transform) bool { return pathIsIn(level, path, t.Area(area)) })
	})

	// The rest is as if all in the area had just been put down.
	bare := level.Clone()
	for at := range Cells(area) {
		empty(bare, at, tiles)
	}
	bare.Markers = slices.DeleteFunc(bare.Markers, func(m levels.Marker) bool { return repeated(m) && CellOf(m.At).In(area) })
	RemovePaths(bare, func(path levels.Path) bool { return layers[levels.Road] && pathIsIn(level, path, area) })
	whole, err := Repeat(bare, level, transforms)
	for at := range changedCells(level.Clone(), whole) {
		level.SetCell(at.X, at.Y, whole.Cell(at.X, at.Y))
	}
	level.Markers = whole.Markers
	return cmp.Or(err, level.SetPaths(whole.Paths()))
}

// empty is Clear for one cell, which leaves no ground.
func empty(level *levels.Level, at image.Point, layers Layers) {
	for _, p := range copyTiles(level, Square(at, 1), layers).Pieces {
		level.Remove(p.Layer, at.X, at.Y, p.Placed)
	}
	if layers[levels.Road] {
		setOverrides(level, at, levels.Cell{})
	}
}

// SymmetryOf returns the symmetry about its middle that takes each flag or goal of a level to the other, every spawn and pickup
// to a twin, and nearly every object to another. A level without those has none, since a new one would have them all.
func SymmetryOf(level *levels.Level) (found symmetry.Symmetry) {
	if len(OfKind(level, levels.Flag)) != 2 && len(OfKind(level, levels.Goal)) != 2 {
		return found
	}
	stoodOn, field := map[image.Point]bool{}, field(level)
	for _, p := range GroupIn(level, level.Bounds().Inset(1), Layers{levels.Object: true}).Pieces {
		for at := range Cells(p.Area()) {
			if field(at) {
				stoodOn[at] = true
			}
		}
	}
	// A few may stand just outside the wall.
	fewest := len(stoodOn)/10 + 4
	for kind := symmetry.HalfTurn; kind > symmetry.None; kind-- {
		s := symmetry.Symmetry{Kind: kind, About: level.Bounds()}
		t, lone := s.Transforms()[0], 0
		for at := range stoodOn {
			if !stoodOn[t.Cell(at)] {
				lone++
			}
		}
		paired := !slices.ContainsFunc(OfKind(level, levels.Flag, levels.Goal, levels.Spawn, levels.Pickup), func(i int) bool {
			out := t.Marker(level.Markers[i])
			return !slices.ContainsFunc(level.Markers, func(m levels.Marker) bool { return samePlace(m, out) && m.Team == out.Team })
		})
		if paired && lone < fewest {
			found, fewest = s, lone
		}
	}
	return found
}

// field returns a test of whether cars drive in or beside a cell. The scenery beyond makes no difference to either side.
func field(level *levels.Level) func(image.Point) bool {
	ground := level.Arena().Ground()
	return func(at image.Point) bool {
		return slices.ContainsFunc(slices.Collect(Cells(Square(at, 3))), func(near image.Point) bool { return ground.Part(fixed.CellCentre(near.X, near.Y)) != 0 })
	}
}
