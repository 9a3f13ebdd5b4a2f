package tools

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/track"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// This file changes paths that are there.

// SelectedPath returns a copy of it, to change and hand to SetPath.
func (b *Bench) SelectedPath() (path levels.Path, selected bool) {
	if b.Selection.Kind != Path || !b.Selection.in(b.Level()) {
		return path, false
	}
	return b.Level().Paths()[b.Selection.Path], true
}

// SetPath changes the selected path. Like typing, it is one step until the document is told to Commit.
func (b *Bench) SetPath(path levels.Path) {
	if old, selected := b.SelectedPath(); selected && !old.Equal(path) {
		b.setPath("Change path", path)
	}
}

// setPath also adds one, if the selection is just past the last. It reports whether the level could take it.
func (b *Bench) setPath(step string, path levels.Path) bool {
	level := b.Document.Edit(step)
	paths, i := level.Paths(), b.Selection.Path
	err := level.SetPaths(slices.Replace(paths, i, min(i+1, len(paths)), path))
	if err != nil {
		b.Refused(err)
	}
	return err == nil
}

// ReversePath makes the selected path run the other way.
func (b *Bench) ReversePath() {
	if path, selected := b.SelectedPath(); selected {
		b.FinishPath()
		b.Selection.Point = -1
		b.SetPath(edit.ReversePath(path))
	}
}

// MakeRace makes a race of the Track. A lap has one start, so no symmetry repeats it.
func (b *Bench) MakeRace() { b.buildRound("Make a race", track.MakeRace) }

// Dress gives the Track stands and a countryside.
func (b *Bench) Dress() {
	b.buildRound("Dress the track", func(level *levels.Level, path levels.Path) error { return track.Dress(level, path, b.random.Int32()) })
}

func (b *Bench) buildRound(step string, build func(*levels.Level, levels.Path) error) {
	b.Document.Commit()
	path, found := b.Track()
	if !found {
		return
	}
	level := b.Level().Clone()
	if err := build(level, path); err != nil {
		b.Refused(err)
		return
	}
	b.Document.Replace(step, level)
	b.Selection = Selection{Kind: Path, Path: slices.IndexFunc(level.Paths(), path.Equal), Point: -1}
}

// Track returns the path that MakeRace and Dress work on: the selected one, or else the first loop that has a road, or else the first loop.
func (b *Bench) Track() (path levels.Path, found bool) {
	if path, found = b.SelectedPath(); !found {
		paths := b.Level().Paths()
		if i := slices.IndexFunc(paths, func(p levels.Path) bool { return p.Closed && p.Points[0].Style.Paved() }); i >= 0 {
			path, found = paths[i], true
		} else if i = slices.IndexFunc(paths, func(p levels.Path) bool { return p.Closed }); i >= 0 {
			path, found = paths[i], true
		}
	}
	return path, found && b.Open() == edit.AllLayers()
}

func (p Pointer) reaches(at fixed.Vec) bool { return p.distance(render.VecOf(at)) <= p.Reach }

// near reports, cheaply, whether the pointer could be on a path.
func near(path levels.Path, p Pointer) bool {
	area := edit.PathArea(path)
	return p.Cell().In(area.Inset(-max(area.Dx(), area.Dy())/2 - levels.MaxPathWidth.Round()))
}

// pathAt returns the index of the path under the pointer, or -1. Where several are, it is the narrowest.
func (b *Bench) pathAt(p Pointer, layers edit.Layers) (index int, station levels.Station) {
	index = -1
	for i, path := range b.Level().Paths() {
		if !layers[levels.Road] || !near(path, p) {
			continue
		}
		s := edit.NearestStation(path, p.At.Fixed())
		on := p.reaches(s.At) || s.At.Within(p.At.Fixed(), max(fixed.Half, s.Width/2+path.Points[s.Point].Style.Reach()))
		if on && (index < 0 || s.Width <= station.Width) {
			index, station = i, s
		}
	}
	return index, station
}

// PathHandles returns the selected path's, and with the pen in hand the points of all the others.
func (b *Bench) PathHandles() (handles []Handle) {
	for i, path := range b.Level().Paths() {
		selected := b.Selection.Kind == Path && b.Selection.Path == i
		if !b.Open()[levels.Road] || !selected && b.Tool != Pen {
			continue
		}
		for j, point := range path.Points {
			handles = append(handles, Handle{At: render.VecOf(point.At), Kind: PointHandle, point: j, path: i, Selected: selected && j == b.Selection.Point})
		}
		if selected && !b.Drawing() {
			handles = append(handles, stretchHandles(path, i, b.Selection.Point)...)
		}
	}
	return handles
}

// stretchHandles returns one in the middle of each stretch, and one at each edge of the selected point.
func stretchHandles(path levels.Path, index, selected int) (handles []Handle) {
	stations := path.Stations()
	for first, end := 0, 0; first < len(stations); first = end {
		for end < len(stations) && stations[end].Point == stations[first].Point {
			end++
		}
		middle := stations[(first+end)/2]
		handles = append(handles, Handle{At: render.VecOf(middle.At), Kind: BendHandle, point: middle.Point + 1, path: index})
	}
	if selected >= 0 {
		point := path.Points[selected]
		out := edit.NearestStation(path, point.At).Way.Perp().Scale(max(point.Width/2, sizeHandleGap))
		for _, at := range [...]fixed.Vec{point.At.Add(out), point.At.Sub(out)} {
			handles = append(handles, Handle{At: render.VecOf(at), Kind: SizeHandle, point: selected, path: index})
		}
	}
	return handles
}

func (b *Bench) pathHandleAt(p Pointer) (nearest Handle, found bool) {
	least := p.Reach
	for _, handle := range b.PathHandles() {
		away := p.distance(handle.At)
		// A branch starts on another path's point, and then the selected one is meant.
		if away < least || away == least && b.Selection.Kind == Path && handle.path == b.Selection.Path {
			nearest, found, least = handle, true, away
		}
	}
	return nearest, found
}

func (b *Bench) dragPathHandle(handle Handle, start Pointer) func(Pointer) {
	b.Selection = Selection{Kind: Path, Path: handle.path, Point: handle.point}
	path, _ := b.SelectedPath()
	switch i := handle.point; handle.Kind {
	case SizeHandle:
		point := path.Points[i]
		return afterDrag(start, func(p Pointer) {
			wider := 2 * (p.At.Fixed().Dist(point.At) - handle.At.Fixed().Dist(point.At))
			width := (point.Width + wider).Snap(fixed.One/4).Clamp(levels.MinPathWidth, levels.MaxPathWidth)
			sized := path.Clone()
			for j := range sized.Points {
				if j == i || p.Shift {
					sized.Points[j].Width = width
				}
			}
			b.Preview.Label = fmt.Sprintf("Width %v. Shift sizes the whole path", width)
			b.setPath("Size path", sized)
		})
	case BendHandle:
		point := path.Points[i-1]
		point.At, point.Width = handle.At.Fixed().Snap(fixed.One/16), (point.Width+path.Points[i%len(path.Points)].Width)/2
		if path.Points = slices.Insert(path.Points, i, point); !b.setPath("Move point", path) {
			b.Selection.Point = -1
			return func(Pointer) {}
		}
		// Pulling a straight aside bends it.
		path.Points[i-1].Straight, path.Points[i].Straight = false, false
	}
	return afterDrag(start, func(p Pointer) {
		path.Points[handle.point].At = b.pathSpot(p)
		b.setPath("Move point", path)
	})
}

// gripPath starts to drag a handle of the selected path, or the whole of it by its centre line. Otherwise it returns nil.
func (b *Bench) gripPath(start Pointer) func(Pointer) {
	if handle, on := b.pathHandleAt(start); on {
		return b.dragPathHandle(handle, start)
	}
	path, selected := b.SelectedPath()
	if !selected || !b.HasSelection() || !start.reaches(edit.NearestStation(path, start.At.Fixed()).At) {
		return nil
	}
	b.Selection.Point = -1
	return afterDrag(start, func(p Pointer) {
		step := fixed.Half
		if p.Alt || b.Free {
			step = fixed.One / 16
		}
		b.setPath("Move path", edit.MovePath(path, p.At.Sub(start.At).Fixed().Snap(step)))
	})
}

// removePoint takes a point out of a path, or the path out of the level if that leaves no curve.
func (b *Bench) removePoint(index, point int) {
	b.Document.Commit()
	b.Selection = Selection{Kind: Path, Path: index, Point: -1}
	path, _ := b.SelectedPath()
	path.Points = slices.Delete(path.Points, point, point+1)
	if path.Closed = path.Closed && len(path.Points) > 2; len(path.Points) < 2 && !b.Drawing() {
		path.Points = nil
	}
	if b.setPath("Remove point", path); len(path.Points) == 0 {
		b.Selection = Selection{}
	}
	b.Document.Commit()
}

// SetStyles replaces those of one of the level's own tilesets. Like typing, it is one step until the document is told to Commit.
func (b *Bench) SetStyles(set *levels.Tileset, styles []levels.Style) {
	styled, err := set.WithStyles(styles)
	if err != nil {
		b.Refused(err)
		return
	}
	b.Document.Edit("Change style").SetTileset(styled)
	b.refreshPen()
}

// MakeStyle gives an own tile's tileset a style that lays the tile, and takes it up. See art.AddStyle.
func (b *Bench) MakeStyle(tile *levels.Tile, name string, like *levels.Style) {
	set, err := art.AddStyle(tile, name, like)
	if err != nil {
		b.Refused(err)
		return
	}
	b.Change("Make a style", func(level *levels.Level) { level.SetTileset(set) })
	b.holdStyle(set.Styles()[len(set.Styles())-1])
}
