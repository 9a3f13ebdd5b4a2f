package track

import (
	"errors"
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// The styles that are painted over a track. The grid's picture has two slots in each gridPitch, gridSide to the left and the right.
const (
	lineStyle, gridStyle = "start-line", "starting-grid"

	gridPitch, gridSide = 3 * fixed.One, 3 * fixed.One / 2
	gridRows            = 8
	gridGap             = 2 * fixed.One

	leastWidth, leastLength = 9 * fixed.One / 2, 48 * fixed.One
	markerStep              = fixed.One / 16
)

// MakeRace gives a level a start line, a grid, checkpoints and pickups along one of its paths, in the place of those that it has.
// After an error the level may be half changed.
func MakeRace(level *levels.Level, path levels.Path) error {
	l := lapOf(path)
	if err := l.check(level); err != nil {
		return err
	}
	l = l.withShortCuts(level.Paths())
	return l.makeRace(level, l.straightest(0, l.length, gridRows*gridPitch+gridGap, 6*fixed.One))
}

// makeRace puts the start line at a distance along the lap.
func (l lap) makeRace(level *levels.Level, start fixed.Num) error {
	line, grid := l.marks(level, start)
	paths := slices.DeleteFunc(level.Paths(), func(p levels.Path) bool {
		return !p.Equal(l.path) && (p.Points[0].Style.Name == lineStyle || p.Points[0].Style.Name == gridStyle)
	})
	if err := level.SetPaths(append(paths, line, grid)); err != nil {
		return err
	}
	level.Markers = slices.DeleteFunc(level.Markers, func(m levels.Marker) bool {
		return m.Kind == levels.Spawn || m.Kind == levels.Checkpoint || m.Kind == levels.Pickup
	})
	arena := level.Arena()
	blocked := func(m levels.Marker) bool {
		return arena.Grid.Overlaps(collision.Car, m.At, edit.CarRadius) || arena.SurfaceAt(m.At) == levels.Pit
	}
	spawns, gates := slices.DeleteFunc(spawnsOn(grid), blocked), l.checkpoints(start)
	switch {
	case len(spawns) < 2:
		return errors.New("things stand in the way of a starting grid: clear the track's longest straight")
	case len(gates) < 3:
		return errors.New("the loop is too tight for checkpoints: make it larger or narrower")
	}
	level.Modes = []levels.Mode{levels.Race, levels.Trial}
	for _, m := range slices.Concat(gates, spawns, slices.DeleteFunc(l.pickups(start), blocked)) {
		if _, err := edit.AddMarker(level, m); err != nil {
			return err
		}
	}
	return nil
}

func (l lap) check(level *levels.Level) error {
	switch {
	case !l.path.Closed:
		return errors.New("a race needs a loop: close the path first")
	case l.length < leastLength:
		return fmt.Errorf("a lap must be at least %v tiles long, and this one is %d", leastLength, l.length.Round())
	}
	for _, s := range l.stations {
		at := edit.CellOf(s.At)
		switch {
		case !at.In(level.Bounds().Inset(s.Width.Round() / 2)):
			return fmt.Errorf("the track leaves the level at %d, %d: move it, or make the level larger", at.X, at.Y)
		case !l.path.Points[s.Point].Style.Paved():
			return fmt.Errorf("the style %q has no road to race on: choose another, such as track", l.path.Points[s.Point].Style.Name)
		}
	}
	if !slices.ContainsFunc(l.stations, func(s levels.Station) bool { return s.Width >= leastWidth }) {
		return fmt.Errorf("a starting grid needs a track that is %v tiles wide", leastWidth)
	}
	return nil
}

// marks returns the paths that paint the start line and the grid.
func (l lap) marks(level *levels.Level, start fixed.Num) (line, grid levels.Path) {
	point := func(name string, at fixed.Vec) levels.PathPoint {
		style := markStyle(name, l.path.Points[0].Style.Tileset(), level.ThemeTileset())
		return levels.PathPoint{At: at.Snap(markerStep), Width: style.Width, Style: style}
	}
	s := l.at(start)
	half := s.Width/2 - fixed.Half
	line.Points = []levels.PathPoint{point(lineStyle, beside(s, -half)), point(lineStyle, beside(s, half))}
	back, rowsApart := start-gridGap-gridRows*gridPitch, 2
	if l.turning(back, start) < fixed.One/64 {
		rowsApart = gridRows
	}
	for row := 0; row <= gridRows; row += rowsApart {
		grid.Points = append(grid.Points, point(gridStyle, l.at(back+fixed.Num(row)*gridPitch).At))
	}
	return line, grid
}

// markStyle returns the first of some tilesets' styles of a name, or else the city's.
func markStyle(name string, sets ...*levels.Tileset) *levels.Style {
	for _, set := range sets {
		if style := set.Style(name); style != nil {
			return style
		}
	}
	city, _ := levels.OpenTileset("city") // it is part of the program
	return city.Style(name)
}

// spawnsOn returns a spawn for each slot of a grid, the foremost first.
func spawnsOn(grid levels.Path) (spawns []levels.Marker) {
	const slots = 2 * gridRows
	l := lapOf(grid)
	for i := range slots {
		s := l.at(l.length / (2 * slots) * fixed.Num(2*(slots-i)-1))
		spawns = append(spawns, levels.Marker{Kind: levels.Spawn, At: beside(s, fixed.Num(1-i%2*2)*gridSide).Snap(markerStep), Facing: facing(s)})
	}
	return spawns
}

func facing(s levels.Station) fixed.Angle {
	return fixed.Degrees(s.Way.Angle().Degrees().Snap(fixed.One))
}

// checkpoints returns one at the start, and then one after each long stretch or good part of a bend.
func (l lap) checkpoints(start fixed.Num) (gates []levels.Marker) {
	most, _ := levels.Checkpoint.Room()
	least := l.length / fixed.Num(most-1)
	last := start
	for along := start; along < start+l.length-least; along += fixed.One {
		s := l.at(along)
		gate := levels.Marker{Kind: levels.Checkpoint, At: s.At.Snap(markerStep), Facing: facing(s), Radius: (s.Width/2 + 3*fixed.Half).Snap(fixed.One / 4)}
		due := along-last >= least && (along-last >= min(24*fixed.One, l.length/4) || l.turning(last, along) >= fixed.One*3/4)
		overlaps := func(other levels.Marker) bool { return other.At.Within(gate.At, other.Radius+gate.Radius) }
		if along == start || due && !slices.ContainsFunc(gates, overlaps) && !l.crosses(s, gate.Radius) && !l.isBypassed(along) {
			gates, last = append(gates, gate), along
		}
	}
	return gates
}

// crosses reports whether another part of the lap comes within a radius of a place, so that a gate there could be passed out of turn.
func (l lap) crosses(s levels.Station, radius fixed.Num) bool {
	return slices.ContainsFunc(l.stations, func(other levels.Station) bool {
		apart := (other.Along - s.Along).Abs()
		return min(apart, l.length-apart) > 4*radius && other.At.Within(s.At, radius+other.Width/2-fixed.One)
	})
}

var pickupRows = [...][3]levels.Item{
	{levels.Rockets, levels.Mystery, levels.Mines},
	{levels.Missile, levels.Repair, levels.Ricochet},
	{levels.Boost, levels.Shield, levels.Mystery},
	{levels.Mystery, levels.Repair, levels.Boost},
}

// pickups returns rows across the track, spread over the part of the lap that the grid leaves.
func (l lap) pickups(start fixed.Num) (pickups []levels.Marker) {
	const apart, mostRows = 70 * fixed.One, 12
	from, room := start+6*fixed.One, l.length-gridRows*gridPitch-12*fixed.One
	rows := max(1, min(mostRows, l.length.Div(apart).Round()))
	share := room / fixed.Num(rows)
	for row := range rows {
		middle := from + share*fixed.Num(row) + share/2
		s := l.at(l.straightest(middle-share/4, middle+share/4, 4*fixed.One, 4*fixed.One))
		for i, item := range pickupRows[row%len(pickupRows)] {
			pickups = append(pickups, levels.Marker{Kind: levels.Pickup, Item: item, At: beside(s, fixed.Num(i-1)*s.Width/4).Snap(markerStep)})
		}
	}
	return pickups
}
