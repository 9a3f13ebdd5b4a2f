package palette

import (
	"fmt"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Gameplay returns the groups of what is not a tile: the markers, and the surfaces that can be painted over any picture.
// The pits of some tilesets are listed here too, beside the ramp that leads over them.
func Gameplay(sets ...*levels.Tileset) []Group {
	marker := func(m levels.Marker) Entry {
		return Entry{MarkerName(m), edit.Brush{Medium: edit.Markers, Marker: m}}
	}
	match := Group{Name: "Match", Entries: []Entry{
		marker(levels.Marker{Kind: levels.Spawn}),
		marker(levels.Marker{Kind: levels.Flag, Team: levels.Orange}),
		marker(levels.Marker{Kind: levels.Flag, Team: levels.Blue}),
		marker(levels.Marker{Kind: levels.Checkpoint, Radius: fixed.Int(3)}),
		marker(levels.Marker{Kind: levels.Goal, Team: levels.Orange}),
		marker(levels.Marker{Kind: levels.Goal, Team: levels.Blue, Facing: fixed.HalfTurn}),
		marker(levels.Marker{Kind: levels.KickOff}),
	}}
	props, pickups, surfaces := Group{Name: "Things that break"}, Group{Name: "Pickups"}, Group{Name: "Unseen surfaces"}
	for _, kind := range []levels.MarkerKind{levels.Barrel, levels.Crate, levels.Fence} {
		props.Entries = append(props.Entries, marker(levels.Marker{Kind: kind}))
	}
	jumps, hazards, triggers := Group{Name: "Ramps and pits"}, Group{Name: "Hazards"}, Group{Name: "Triggers"}
	jumps.Entries = append(jumps.Entries, marker(levels.Marker{Kind: levels.Ramp}))
	for _, set := range sets {
		for _, group := range Of(set, false) {
			for _, entry := range group.Entries {
				if entry.Brush.Medium == edit.Tiles && IsPit(entry.Brush.Tile) {
					jumps.Entries = append(jumps.Entries, entry)
				}
			}
		}
	}
	for kind := range levels.HazardKind(levels.HazardKindCount) {
		hazards.Entries = append(hazards.Entries, marker(levels.Marker{Kind: levels.Hazard, Hazard: kind}))
	}
	for kind := range levels.MarkerKind(levels.MarkerKindCount) {
		if kind.IsTrigger() {
			triggers.Entries = append(triggers.Entries, marker(levels.Marker{Kind: kind}))
		}
	}
	for item := levels.NoItem + 1; item < levels.ItemCount; item++ {
		pickups.Entries = append(pickups.Entries, marker(levels.Marker{Kind: levels.Pickup, Item: item}))
	}
	for surface := range levels.Surface(levels.SurfaceCount) {
		surfaces.Entries = append(surfaces.Entries, Entry{surfaceName(surface), edit.Brush{Medium: edit.Surfaces, Surface: &surface}})
	}
	surfaces.Entries = append(surfaces.Entries, Entry{"Drives as it looks", edit.Brush{Medium: edit.Surfaces}})
	walls := Of(edit.UnseenWalls(), false)[0]
	walls.Set = nil
	return []Group{match, jumps, hazards, triggers, pickups, props, walls, surfaces}
}

func surfaceName(surface levels.Surface) string {
	if surface == levels.Pit {
		return "Unseen pit"
	}
	return "Drives as " + surface.String()
}

// MarkerName returns what a marker is called.
func MarkerName(m levels.Marker) string {
	switch {
	case m.Kind == levels.Pickup && m.Item != levels.NoItem:
		return words.Capital(m.Item.String())
	case m.Kind == levels.Hazard:
		return m.Hazard.Info().Title
	case m.Kind == levels.KickOff:
		return "Kick-off"
	case m.Kind == levels.Fence:
		return "Wooden fence"
	case m.Team != levels.NoTeam:
		return words.Capital(m.Team.String() + " " + m.Kind.String())
	}
	return words.Capital(m.Kind.String())
}

// NameOf returns what a brush is called.
func NameOf(b edit.Brush) string {
	switch {
	case b.Medium == edit.Markers:
		return MarkerName(b.Marker)
	case b.Medium == edit.Surfaces && b.Surface != nil:
		return surfaceName(*b.Surface)
	case b.Medium == edit.Surfaces:
		return "Drives as it looks"
	case b.Medium == edit.Paths:
		return words.Capital(b.Style.Name)
	case b.Medium == edit.Nothing:
		return "Nothing"
	case b.Mixed():
		return fmt.Sprintf("A mix of %d", len(b.Parts()))
	case b.Exact:
		return words.Capital(b.Tile.Name)
	}
	return words.Capital(entryName(b.Tile))
}
