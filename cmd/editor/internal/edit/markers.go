package edit

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// maxMarkers is the most markers that a level's file may hold.
const maxMarkers = 1024

// Room says why a level cannot take another marker of a kind, or returns nil.
func Room(level *levels.Level, kind levels.MarkerKind) error {
	most, what := kind.Room()
	count := 0
	for _, m := range level.Markers {
		if _, counted := m.Kind.Room(); counted == what {
			count++
		}
	}
	switch {
	case len(level.Markers) >= maxMarkers:
		return fmt.Errorf("a level holds at most %d markers", maxMarkers)
	case count >= most:
		return fmt.Errorf("a level holds at most %d %s", most, what)
	}
	return nil
}

// OfKind returns the indices of a level's markers of some kinds, in order.
func OfKind(level *levels.Level, kinds ...levels.MarkerKind) (indices []int) {
	for i, m := range level.Markers {
		if slices.Contains(kinds, m.Kind) {
			indices = append(indices, i)
		}
	}
	return indices
}

// AddMarker puts a marker in a level, and returns its index. A team has one flag and one goal, and there is one ball, so a second takes the place of the first.
func AddMarker(level *levels.Level, m levels.Marker) (int, error) {
	if i := slices.IndexFunc(level.Markers, func(old levels.Marker) bool { return old.Kind == m.Kind && old.Team == m.Team }); i >= 0 && (m.Kind.IsBase() || m.Kind == levels.KickOff) {
		level.Markers[i] = m
		return i, nil
	}
	if err := Room(level, m.Kind); err != nil {
		return 0, err
	}
	level.Markers = append(level.Markers, m)
	return len(level.Markers) - 1, nil
}

// Reorder moves a marker one place earlier (-1) or later (1) among those of its kind, and returns its new index.
func Reorder(level *levels.Level, index, by int) int {
	sameKind := OfKind(level, level.Markers[index].Kind)
	other := sameKind[max(0, min(len(sameKind)-1, slices.Index(sameKind, index)+by))]
	level.Markers[index], level.Markers[other] = level.Markers[other], level.Markers[index]
	return other
}

// Faces reports whether it matters which way a marker is turned. A hazard with a path goes by that.
func Faces(m levels.Marker) bool {
	return slices.Contains([]levels.MarkerKind{levels.Spawn, levels.Fence, levels.Checkpoint, levels.Ramp, levels.Goal}, m.Kind) || HasRoute(m) && m.Path == levels.Waypoints{}
}

// HasWidth reports whether a marker has a Size.
func HasWidth(m levels.Marker) bool { return m.Kind.TakesArt() || m.Kind == levels.Goal }

// Sized returns a ramp, hazard, trigger or goal with the radius nearest to one that it can have.
func Sized(m levels.Marker, radius fixed.Num) levels.Marker {
	m.Radius = max(1, radius) // since 0 stands for the usual one
	m.Radius = m.Size()
	return m
}

// SetArt has a marker drawn as a tile, whose tileset the level gets if it lacks it. A nil tile,
// or one that the level's version of its tileset does not have, leaves the game's own picture.
func SetArt(level *levels.Level, m *levels.Marker, tile *levels.Tile) {
	if m.Art = ""; tile == nil {
		return
	}
	if level.Tileset(tile.Tileset().Name) == nil {
		level.SetTileset(tile.Tileset())
	}
	if own := level.Tileset(tile.Tileset().Name).Tile(tile.Name); own != nil {
		m.Art = own.ID()
	}
}
