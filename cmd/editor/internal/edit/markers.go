package edit

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/levels"
)

// maxMarkers is the most markers that a level's file may hold.
const maxMarkers = 1024

// Room says why a level cannot take another marker of a kind, or returns nil.
func Room(level *levels.Level, kind levels.MarkerKind) error {
	what, most, kinds := "", maxMarkers, []levels.MarkerKind{kind}
	switch kind {
	case levels.Pickup:
		what, most = "pickups", levels.MaxPickups
	case levels.Checkpoint:
		what, most = "checkpoints", levels.MaxCheckpoints
	case levels.Barrel, levels.Crate, levels.Fence:
		what, most, kinds = "barrels, crates and fences", levels.MaxProps, []levels.MarkerKind{levels.Barrel, levels.Crate, levels.Fence}
	}
	switch {
	case len(level.Markers) >= maxMarkers:
		return fmt.Errorf("a level holds at most %d markers", maxMarkers)
	case len(OfKind(level, kinds...)) >= most:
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

// AddMarker puts a marker in a level, and returns its index. A team has one flag, so a second takes the place of the first.
func AddMarker(level *levels.Level, m levels.Marker) (int, error) {
	if i := slices.IndexFunc(level.Markers, func(old levels.Marker) bool { return old.Kind == levels.Flag && old.Team == m.Team }); i >= 0 && m.Kind == levels.Flag {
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
	kin := OfKind(level, level.Markers[index].Kind)
	other := kin[max(0, min(len(kin)-1, slices.Index(kin, index)+by))]
	level.Markers[index], level.Markers[other] = level.Markers[other], level.Markers[index]
	return other
}

// Faces reports whether it matters which way a kind of marker is turned.
func Faces(kind levels.MarkerKind) bool {
	return kind == levels.Spawn || kind == levels.Fence || kind == levels.Checkpoint
}
