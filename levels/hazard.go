package levels

import (
	"cmp"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
)

// HazardKind says what a Hazard marker is. What each does is a row in package sim.
type HazardKind uint8

// The kinds of hazard. A new one goes at the end.
const (
	Train HazardKind = iota
	Crusher
	Conveyor
	SwingingLoad
	FlameJet
	SlidingGate
	Bollards
	// HazardKindCount is how many there are.
	HazardKindCount = iota
)

// HazardInfo is what the editor and the checks know of a kind of hazard.
type HazardInfo struct {
	// Name is the word in files, and Title the one on screen.
	Name, Title string
	// Radius is half its width, and Length that of its path, where its marker gives none. A Length of 0 means that it has no path.
	Radius, Length fixed.Num
	// Constant never stops, so it has no period and no trigger starts it.
	Constant bool
}

var hazardKinds = [HazardKindCount]HazardInfo{
	Train:        {Name: "train", Title: "Train", Radius: fixed.One * 4 / 5, Length: 24 * fixed.One},
	Crusher:      {Name: "crusher", Title: "Crusher", Radius: 2 * fixed.One},
	Conveyor:     {Name: "conveyor", Title: "Conveyor", Radius: fixed.One, Length: 8 * fixed.One, Constant: true},
	SwingingLoad: {Name: "load", Title: "Swinging load", Radius: fixed.One, Length: 8 * fixed.One},
	FlameJet:     {Name: "jet", Title: "Flame jet", Radius: fixed.One * 3 / 5, Length: 5 * fixed.One},
	SlidingGate:  {Name: "gate", Title: "Gate", Radius: fixed.One / 4, Length: 4 * fixed.One},
	Bollards:     {Name: "bollards", Title: "Rising bollards", Radius: fixed.One / 4, Length: 4 * fixed.One},
}

// Info returns the kind's row.
func (k HazardKind) Info() HazardInfo { return hazardKinds[k] }

var hazardNames = datafile.NewEnum[HazardKind]("hazard", each(hazardKinds[:], func(h HazardInfo) string { return h.Name })...)

func (k HazardKind) String() string { return hazardNames.Name(k) }

// MarshalText returns the kind's name.
func (k HazardKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the kind's name, in any letter case.
func (k *HazardKind) UnmarshalText(text []byte) error { return hazardNames.Unmarshal(text, k) }

// The shape of a ramp, in tiles. Its marker is at its middle, and faces up the slope.
const (
	RampLength = 2 * fixed.One
	RampHeight = fixed.One * 5 / 8
	// MaxRampRadius is half the width of the widest.
	MaxRampRadius = fixed.One * 5 / 2
	// JumpReach is how far past a ramp's lip every standard car can fly, with boost. The checks count on that much.
	JumpReach = 8 * fixed.One
	// MaxHazardRadius bounds a hazard's or a trigger's.
	MaxHazardRadius = 8 * fixed.One
)

// Size returns the radius, or half the width, that a ramp, hazard, trigger or goal has in play.
func (m Marker) Size() fixed.Num {
	usual, most := fixed.One, MaxHazardRadius
	switch m.Kind {
	case Ramp:
		usual, most = fixed.One*3/2, MaxRampRadius
	case Hazard:
		usual = m.Hazard.Info().Radius
	case Target:
		usual = fixed.Half
	case Goal:
		usual = 4 * fixed.One
	}
	return cmp.Or(m.Radius, usual).Clamp(fixed.One/8, most)
}

// Starts reports whether the marker is a trigger that starts a hazard.
func (m Marker) Starts(hazard Marker) bool {
	return m.Kind.IsTrigger() && hazard.Kind == Hazard && !hazard.Hazard.Info().Constant &&
		m.Name != "" && strings.EqualFold(m.Name, hazard.Name)
}

// ArtOf returns the tile that a marker is drawn as, or nil for the game's own picture.
func (l *Level) ArtOf(m Marker) *Tile {
	if m.Art == "" {
		return nil
	}
	tile, _ := l.findTile(m.Art) // the checks report one that is missing
	return tile
}
