// Package profile keeps what belongs to the person at this machine: their
// settings, their garage, and the key by which servers know them. It needs no window.
//
// A file that cannot be read is reported, and is never overwritten.
package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

const (
	settingsFile = "settings.toml"
	// Version 2 added two cars, three modes, two actions, the friends, the servers, a free pointer and what has been explained.
	settingsVersion = 2
)

// The limits of settings.
const (
	// MaxName is the most characters in a player's name.
	MaxName          = 24
	MinInterfaceSize = 0.7
	MaxInterfaceSize = 1.3
	MaxTimeLimit     = 8 * time.Hour
	MaxScoreLimit    = 9999
)

// ByMode is the limit that leaves the choice to the mode's rules.
const ByMode = -1

// Settings are the player's choices.
type Settings struct {
	Name string `toml:"name"`
	// Colour is below scene.Colours.
	Colour int         `toml:"colour"`
	Car    rules.Model `toml:"car"`
	// Stake is how many sectors the player puts up for each match that has stakes.
	Stake int `toml:"stake"`

	FullScreen    bool    `toml:"full_screen"`
	Quality       Quality `toml:"quality"`
	InterfaceSize float64 `toml:"interface_size"`
	Shake         bool    `toml:"shake"`
	PointToDrive  bool    `toml:"point_to_drive"`
	// FreePointer lets the mouse leave the window while it aims.
	FreePointer bool `toml:"free_pointer,omitempty"`
	// Address is the server that was joined last.
	Address string `toml:"address"`
	// Browsers lets them join the matches that are hosted from the menu.
	Browsers bool `toml:"browsers"`

	// NewPlayer is set until the menu has welcomed them. Explained names the things whose tips have been shown.
	NewPlayer bool     `toml:"new_player,omitempty"`
	Explained []string `toml:"explained,omitempty"`

	Volume   Volume   `toml:"volume"`
	Match    Match    `toml:"match"`
	Bindings Bindings `toml:"bindings,omitempty"`
	// Friends are the second and later players of a split screen, as they last were.
	Friends []Friend `toml:"friends,omitempty"`
	// Servers are those that were joined last, the latest first.
	Servers []Server `toml:"servers,omitempty"`
}

// Server is one that has been joined, by an address or an invite code.
type Server struct {
	Name    string `toml:"name"`
	Address string `toml:"address"`
}

// MaxServers is how many are remembered.
const MaxServers = 4

// Remember puts a server first among the Servers.
func (s *Settings) Remember(joined Server) {
	others := slices.DeleteFunc(slices.Clone(s.Servers), func(old Server) bool { return old.Address == joined.Address || old.Name == joined.Name })
	s.Servers = append([]Server{joined}, others[:min(len(others), MaxServers-1)]...)
}

// Friend is somebody else who plays at this machine.
type Friend struct {
	Name   string      `toml:"name"`
	Colour int         `toml:"colour"`
	Car    rules.Model `toml:"car"`
}

// Volume holds loudnesses from 0 to 1.
type Volume struct {
	Master  float64 `toml:"master"`
	Effects float64 `toml:"effects"`
	Music   float64 `toml:"music"`
}

// Match is the match that was set up last.
type Match struct {
	// Level and Rules are each a shipped name or a path. Rules is empty for the standard ones.
	Level string      `toml:"level"`
	Rules string      `toml:"rules"`
	Mode  levels.Mode `toml:"mode"`
	Bots  int         `toml:"bots"`
	Skill bot.Skill   `toml:"skill"`
	// Minutes and Score are the limits: 0 for none, or ByMode.
	Minutes int `toml:"minutes"`
	Score   int `toml:"score"`
}

// Bindings holds the names of controls, by device and action, where they differ from the defaults.
type Bindings map[string]map[string][]string

// Quality trades looks for frame rate.
type Quality uint8

// The qualities.
const (
	Low Quality = iota
	High
)

var qualities = datafile.NewEnum[Quality]("quality", "low", "high")

// String returns the quality's name.
func (q Quality) String() string { return qualities.Name(q) }

// MarshalText implements encoding.TextMarshaler.
func (q Quality) MarshalText() ([]byte, error) { return []byte(q.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (q *Quality) UnmarshalText(text []byte) error { return qualities.Unmarshal(text, q) }

// Defaults returns the settings of a new player.
func Defaults() Settings {
	return Settings{
		Name: "Driver", Car: rules.Muscle, Quality: High, InterfaceSize: 1, Shake: true,
		Volume: Volume{Master: 0.8, Effects: 1, Music: 0.6},
		Match:  Match{Level: "crossfire", Bots: 7, Skill: bot.Normal, Minutes: ByMode, Score: ByMode},
	}
}

// BindingsCheck finds the faults in bindings, which only the package that knows
// the devices can do. It reports them below the place that it is given.
type BindingsCheck func(Bindings, datafile.Place) error

// HasSettings reports whether any have been stored, readable or not.
func HasSettings(from Storage) bool {
	_, err := from.Read(settingsFile)
	return !errors.Is(err, fs.ErrNotExist)
}

// LoadSettings returns the stored settings. If there are none, or with an error, it returns the defaults.
func LoadSettings(from Storage, check BindingsCheck) (Settings, error) {
	data, err := from.Read(settingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	}
	if err != nil {
		return Defaults(), err
	}
	s := Defaults()
	file, err := datafile.Decode(from.Path(settingsFile), data, settingsVersion, &s)
	if err == nil {
		err = s.check(file)
	}
	if err == nil {
		err = check(s.Bindings, file.Key("bindings"))
	}
	if err != nil {
		return Defaults(), err
	}
	return s, nil
}

// SaveSettings stores the settings, unless the stored ones are broken: those are the player's to mend.
func SaveSettings(to Storage, s Settings, check BindingsCheck) error {
	if _, err := LoadSettings(to, check); err != nil {
		return err
	}
	body, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	return to.Write(settingsFile, fmt.Appendf(nil, "version = %d\n\n%s", settingsVersion, body))
}

func (s *Settings) check(file datafile.Place) error {
	var err error
	if s.Name, err = CleanName(s.Name); err != nil {
		return file.Key("name").Errorf("%w", err)
	}
	for i := range s.Friends {
		friend, at := &s.Friends[i], file.Key("friends").Index(i)
		if friend.Name, err = CleanName(friend.Name); err != nil {
			return at.Key("name").Errorf("%w", err)
		}
		if friend.Colour < 0 || friend.Colour >= scene.Colours {
			return at.Key("colour").Errorf("colour must be from 0 to %d, not %d", scene.Colours-1, friend.Colour)
		}
	}
	for _, number := range []struct {
		key              string
		value, low, high float64
	}{
		{"colour", float64(s.Colour), 0, scene.Colours - 1},
		{"stake", float64(s.Stake), 0, wager.MaxStake},
		{"interface_size", s.InterfaceSize, MinInterfaceSize, MaxInterfaceSize},
		{"volume.master", s.Volume.Master, 0, 1},
		{"volume.effects", s.Volume.Effects, 0, 1},
		{"volume.music", s.Volume.Music, 0, 1},
		{"match.bots", float64(s.Match.Bots), 0, sim.MaxCars - 1},
		{"match.minutes", float64(s.Match.Minutes), ByMode, MaxTimeLimit.Minutes()},
		{"match.score", float64(s.Match.Score), ByMode, MaxScoreLimit},
	} {
		if inRange := number.value >= number.low && number.value <= number.high; !inRange {
			return file.Key(number.key).Errorf("%s must be from %v to %v, not %v", number.key, number.low, number.high, number.value)
		}
	}
	return nil
}

// CleanName returns a name without its control characters and outer spaces,
// and the default for an empty one. It refuses one that is too long.
func CleanName(name string) (string, error) {
	name = strings.TrimSpace(strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return char
	}, name))
	if length := len([]rune(name)); length > MaxName {
		return "", fmt.Errorf("a name can have at most %d characters, and this has %d", MaxName, length)
	}
	if name == "" {
		return Defaults().Name, nil
	}
	return name, nil
}
