package levels

import (
	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
)

// Marker is something that a level places freely, off the grid of cells.
type Marker struct {
	Kind MarkerKind
	At   fixed.Vec
	// Facing is where a spawned car points, the way through a checkpoint, up a ramp or out of a goal, and the line of a fence.
	Facing fixed.Angle
	// Item is what a pickup holds.
	Item Item
	// Team owns a flag or a goal, or has first call on a spawn.
	Team Team
	// Radius is how near a car must pass to a checkpoint. For a ramp, hazard, trigger or goal, see Size.
	Radius fixed.Num

	// Hazard says which a hazard is, and Path where it goes; see Route.
	Hazard HazardKind
	Path   Waypoints
	// Period is the seconds from one of a hazard's runs to the next, or 0 for its kind's usual. Delay puts them all later.
	Period, Delay fixed.Num
	// Name is what a hazard is called, or the name of the hazards that a trigger starts. Those then wait for it.
	Name string
	// Art is the ID of a tile that a ramp, hazard or trigger is drawn as, or "" for the game's own picture.
	Art string
}

// MarkerKind says what a marker puts in the level.
type MarkerKind uint8

// The kinds of marker. Barrel, Crate and Fence are the props, which break.
// Plate and Target are the triggers: one is driven over, and the other shot.
const (
	Spawn MarkerKind = iota
	Pickup
	Barrel
	Crate
	Fence
	Flag
	Checkpoint
	Ramp
	Hazard
	Plate
	Target
	// Goal is one that its team defends, and KickOff is where the ball starts.
	Goal
	KickOff
	// MarkerKindCount is how many there are.
	MarkerKindCount = iota
)

// markerList is one of an arena's lists of markers.
type markerList struct {
	what string
	most int
	in   func(*Arena) *[]Marker
}

var (
	propList    = &markerList{"barrels, crates and fences", MaxProps, func(a *Arena) *[]Marker { return &a.Props }}
	triggerList = &markerList{"plates and targets", MaxTriggers, func(a *Arena) *[]Marker { return &a.Triggers }}
)

type markerRow struct {
	name string
	// version is the first of the level format that had it.
	version int
	list    *markerList
}

var markerKinds = [MarkerKindCount]markerRow{
	Spawn:      {"spawn", 1, &markerList{"spawns", maxMarkers, func(a *Arena) *[]Marker { return &a.Spawns }}},
	Pickup:     {"pickup", 1, &markerList{"pickups", MaxPickups, func(a *Arena) *[]Marker { return &a.Pickups }}},
	Barrel:     {"barrel", 1, propList},
	Crate:      {"crate", 1, propList},
	Fence:      {"fence", 1, propList},
	Flag:       {"flag", 1, &markerList{"flags", maxMarkers, func(a *Arena) *[]Marker { return &a.Flags }}},
	Checkpoint: {"checkpoint", 1, &markerList{"checkpoints", MaxCheckpoints, func(a *Arena) *[]Marker { return &a.Checkpoints }}},
	Ramp:       {"ramp", 2, &markerList{"ramps", MaxRamps, func(a *Arena) *[]Marker { return &a.Ramps }}},
	Hazard:     {"hazard", 2, &markerList{"hazards", MaxHazards, func(a *Arena) *[]Marker { return &a.Hazards }}},
	Plate:      {"plate", 2, triggerList},
	Target:     {"target", 2, triggerList},
	Goal:       {"goal", 2, &markerList{"goals", maxMarkers, func(a *Arena) *[]Marker { return &a.Goals }}},
	KickOff:    {"kickoff", 2, &markerList{"kick-off spots", maxMarkers, func(a *Arena) *[]Marker { return &a.KickOffs }}},
}

// Room returns how many markers a level may have of the kind and of those that are counted with it, and what those are called.
func (k MarkerKind) Room() (most int, what string) {
	return markerKinds[k].list.most, markerKinds[k].list.what
}

// IsBase reports whether each team has exactly one of the kind.
func (k MarkerKind) IsBase() bool { return k == Flag || k == Goal }

// IsTrigger reports whether the kind starts hazards.
func (k MarkerKind) IsTrigger() bool { return markerKinds[k].list == triggerList }

// TakesArt reports whether a marker of the kind can be drawn as a tile.
func (k MarkerKind) TakesArt() bool { return k == Ramp || k == Hazard || k.IsTrigger() }

var markerNames = datafile.NewEnum[MarkerKind]("kind of marker", each(markerKinds[:], func(k markerRow) string { return k.name })...)

func (k MarkerKind) String() string { return markerNames.Name(k) }

// MarshalText returns the kind's name.
func (k MarkerKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the kind's name, in any letter case.
func (k *MarkerKind) UnmarshalText(text []byte) error { return markerNames.Unmarshal(text, k) }
