package levels

import "github.com/badsector-game/badsector/assets/datafile"

// The words that files and command lines use.
var (
	surfaceNames = datafile.NewEnum[Surface]("surface", "asphalt", "dirt", "oil", "ice", "water", "boost", "pit")
	teamNames    = datafile.NewEnum[Team]("team", "none", "orange", "blue")
	layerNames   = datafile.NewEnum[Layer]("layer", "road", "shadow", "object")
	weatherNames = datafile.NewEnum[Weather]("weather", "clear", "snow", "dust", "rain", "embers")
)

func (s Surface) String() string { return surfaceNames.Name(s) }

// MarshalText returns the surface's name.
func (s Surface) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the surface's name, in any letter case.
func (s *Surface) UnmarshalText(text []byte) error { return surfaceNames.Unmarshal(text, s) }

func (t Team) String() string { return teamNames.Name(t) }

// MarshalText returns the team's name.
func (t Team) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the team's name, in any letter case.
func (t *Team) UnmarshalText(text []byte) error { return teamNames.Unmarshal(text, t) }

func (l Layer) String() string { return layerNames.Name(l) }

// UnmarshalText reads the layer's name, in any letter case.
func (l *Layer) UnmarshalText(text []byte) error { return layerNames.Unmarshal(text, l) }

func (w Weather) String() string { return weatherNames.Name(w) }

// UnmarshalText reads the weather's name, in any letter case.
func (w *Weather) UnmarshalText(text []byte) error { return weatherNames.Unmarshal(text, w) }
