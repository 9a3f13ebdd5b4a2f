package dedicated

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

const (
	// Version 2 added the cup, fill, the owner's password, internet and invite.
	configVersion = 2
	maxRotation   = 256
)

// Config is a server's file. What the file leaves out is nil. Its paths are made relative to the file.
type Config struct {
	Name, Listen, Password, HTTP    *string
	Rooms, SnapshotRate             *int
	Bans, Rules, Cup, OwnerPassword *string
	Resume, Internet                *bool
	Invite                          *string
	Fill                            *int
	Bots, MaxCars, ScoreLimit       *int
	Netcode                         *protocol.Netcode
	Skill                           *bot.Skill
	TimeLimit                       *time.Duration
	Stakes                          *bool
	Rotation                        []Entry
}

// Entry is one stage of a rotation. Without a mode, it is played in the level's first.
type Entry struct {
	Level string
	Mode  *levels.Mode
}

// LoadConfig reads and checks a server's file, and opens the levels of its rotation. A mode, if given, replaces theirs.
func LoadConfig(path string, mode *levels.Mode) (Config, []server.Stage, error) {
	data, err := datafile.Read(path)
	if err != nil {
		return Config{}, nil, err
	}
	c, file, err := parseConfig(path, data)
	if err != nil {
		return Config{}, nil, err
	}
	if c.Rules != nil && *c.Rules != "" {
		if _, err := rules.Open(*c.Rules); err != nil {
			return Config{}, nil, file.Key("rules").Errorf("%w", err)
		}
	}
	stages, opened := make([]server.Stage, len(c.Rotation)), map[string]*levels.Level{}
	for i, entry := range c.Rotation {
		if stages[i], err = (match.Plan{Level: entry.Level, Unsaved: opened[entry.Level], Mode: cmp.Or(mode, entry.Mode)}).Stage(); err != nil {
			return Config{}, nil, file.Key("rotation").Index(i).Key("level").Errorf("%w", err)
		}
		opened[entry.Level] = stages[i].Level
	}
	return c, stages, nil
}

func parseConfig(path string, data []byte) (c Config, file datafile.Place, err error) {
	if file, err = datafile.Decode(path, data, configVersion, &c); err != nil {
		return c, file, err
	}
	if err = cmp.Or(
		within(file, "rooms", c.Rooms, 1, MaxRooms),
		within(file, "snapshot_rate", c.SnapshotRate, 5, rules.TickRate),
		within(file, "max_cars", c.MaxCars, 1, sim.MaxCars),
		within(file, "bots", c.Bots, 0, *cmp.Or(c.MaxCars, new(sim.MaxCars))),
		within(file, "fill", c.Fill, 0, *cmp.Or(c.MaxCars, new(sim.MaxCars))),
		within(file, "time_limit", c.TimeLimit, 0, profile.MaxTimeLimit),
		within(file, "score_limit", c.ScoreLimit, 0, profile.MaxScoreLimit),
	); err != nil {
		return c, file, err
	}
	if c.Bots != nil && c.Fill != nil {
		return c, file, file.Key("fill").Errorf("bots and fill both say how many bots play: give one of them")
	}
	if c.Cup != nil && len(c.Rotation) > 0 {
		return c, file, file.Key("cup").Errorf("a cup is played in the place of a rotation: give one of them")
	}
	if len(c.Rotation) > maxRotation {
		return c, file, file.Key("rotation").Errorf("a rotation holds at most %d levels, not %d", maxRotation, len(c.Rotation))
	}

	folder := filepath.Dir(path)
	for i := range c.Rotation {
		if c.Rotation[i].Level == "" {
			return c, file, file.Key("rotation").Index(i).Errorf("each stage of the rotation needs a level")
		}
		match.Beside(folder, &c.Rotation[i].Level)
	}
	match.Beside(folder, c.Rules)
	match.Beside(folder, c.Bans)
	match.Beside(folder, c.Cup)
	if c.Invite != nil && *c.Invite != "" && !filepath.IsAbs(*c.Invite) {
		*c.Invite = filepath.Join(folder, *c.Invite)
	}
	return c, file, nil
}

func within[T int | time.Duration](file datafile.Place, key string, value *T, low, high T) error {
	if err := words.Within(key, value, low, high); err != nil {
		return file.Key(key).Errorf("%w", err)
	}
	return nil
}
