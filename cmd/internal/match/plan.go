// Package match starts and ends matches, for the commands and the menus alike.
// It puts together a server, a client and the links between them.
package match

import (
	"cmp"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// Plan is what a server is to play.
type Plan struct {
	// Level and Rules are each a name or a path. Rules may be empty, and so may Level, for the usual one of the mode.
	Level, Rules string
	// Unsaved and OwnRules, if set, are played in the place of those files.
	Unsaved  *levels.Level
	OwnRules *rules.Rules
	// Rotation, if not empty, is played in the place of Level and Mode.
	Rotation []server.Stage
	// Cup, if not nil, is played in the place of all that, and of the rules and the limits. OneCup stops the server after it.
	Cup    *server.Cup
	OneCup bool
	// OfferShipped puts shipped levels to the vote on a server that nobody plays at. A player's own does so unless it has a rotation.
	OfferShipped bool
	// Mode is the level's first if nil.
	Mode          *levels.Mode
	Bots, MaxCars int
	Skill         bot.Skill
	// Fill, unless 0, replaces Bots with as many as bring the match to so many cars.
	Fill int
	// Rivals, Programs and Watch are as in server.Config.
	Rivals   []server.Rival
	Programs sim.Programs
	Watch    func(*sim.Frame, *sim.State, []sim.Event)
	// FewerBots takes as many bots off Bots or Fill as the first level and mode are better without.
	FewerBots bool
	// A limit is the rules' own if nil, and none if zero.
	TimeLimit  *time.Duration
	ScoreLimit *int
	// Matches is after how many the server stops, or 0 for never.
	Matches int
	// Seed is drawn at random if nil.
	Seed *int32
	// Lobby makes the first match wait for the host and the guests.
	Lobby bool
	// Attended says that a person sits at the host, for whom some results wait.
	Attended bool
	// Stakes lets the players bet sectors.
	Stakes bool
	// Record, if not empty, is the path of a file for all the matches, besides the machine's own recordings.
	Record string
}

// Hosting is how a server meets the network.
type Hosting struct {
	// Name is what those who look for a match see. A playing host's is made from the player's if it is empty.
	Name             string
	Listen, Password string
	Netcode          protocol.Netcode
	SnapshotRate     int
	NoRelevance      bool
	// Internet asks the router to forward the port.
	Internet bool
	// RunEmpty keeps the bots playing while nobody is connected.
	RunEmpty bool
	// OwnerPassword and OnBans are as in server.Config.
	OwnerPassword string
	OnBans        func()
}

// Machine is what the matches of one run of the program share.
type Machine struct {
	Identity transport.PrivateKey
	Log      *slog.Logger
	// Downloads is the folder for the levels that hosts send, or empty to keep none.
	Downloads string
	// Desyncs is the folder for the states of lockstep's failed sync checks, or empty to keep none.
	Desyncs string
	// Replays, if not nil, gets a recording of each match that is served here.
	Replays *replay.Library
	// OnCup, if not nil, is given each cup that is served here, after every round. It must not wait.
	OnCup func(*server.Cup)
}

// loadingTime is the warm-up of the matches that follow a lobby's, in which slow machines load the level.
const loadingTime = 3 * time.Second

// idleAfter is how long a player may leave the controls alone before they only watch.
const idleAfter = time.Minute

// Version names this build.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}

// FullVersion names this build and its protocol.
func FullVersion() string {
	return fmt.Sprintf("Bad Sector %s, protocol %s", Version(), transport.ProtocolName(protocol.Version))
}

// Modes returns the modes that a level was made for and can be played in. If there are none, it says why.
func Modes(level *levels.Level) ([]levels.Mode, error) {
	modes, first := level.SupportedModes(), levels.Deathmatch
	if len(level.Modes) > 0 {
		first = level.Modes[0]
		modes = slices.DeleteFunc(modes, func(mode levels.Mode) bool {
			// Any race track will do for a time trial, though it was made before there were those.
			return !slices.Contains(level.Modes, mode) && (mode != levels.Trial || !slices.Contains(level.Modes, levels.Race))
		})
	}
	if len(modes) == 0 {
		return nil, level.Supports(first)
	}
	return modes, nil
}

// Stage opens the plan's level, and settles the mode.
func (p Plan) Stage() (stage server.Stage, err error) {
	level := p.Unsaved
	p.Level = cmp.Or(p.Level, UsualLevel(*cmp.Or(p.Mode, new(levels.Deathmatch))))
	if level == nil {
		if level, err = OpenLevel(p.Level); err != nil {
			return stage, err
		}
	}
	var modes []levels.Mode
	if p.Mode != nil {
		modes, err = []levels.Mode{*p.Mode}, level.Supports(*p.Mode)
	} else {
		modes, err = Modes(level)
	}
	if err != nil {
		return server.Stage{}, fmt.Errorf("%s: %w", p.Level, err)
	}
	return server.Stage{Level: level, Mode: modes[0]}, nil
}

// Stages returns the rotation, which is the one level unless the plan has another.
func (p Plan) Stages() ([]server.Stage, error) {
	if c := p.Cup; c != nil {
		next := &c.Rounds[c.Played]
		return []server.Stage{{Level: next.Opened, Mode: next.Mode}}, nil
	}
	if len(p.Rotation) > 0 {
		return p.Rotation, nil
	}
	stage, err := p.Stage()
	return []server.Stage{stage}, err
}

// serverConfig reads the plan's files.
func (m Machine) serverConfig(p Plan, h Hosting) (server.Config, error) {
	rotation, err := p.Stages()
	if err != nil {
		return server.Config{}, err
	}
	config := server.Config{
		Name: h.Name, Rotation: rotation, Rules: p.OwnRules, TimeLimit: p.TimeLimit, ScoreLimit: p.ScoreLimit, Lobby: p.Lobby,
		Bots: p.Bots, Skill: p.Skill, MaxCars: p.MaxCars, Matches: p.Matches, Stakes: p.Stakes, Seed: rand.Int32(),
		Netcode: h.Netcode, SnapshotRate: h.SnapshotRate, RunEmpty: h.RunEmpty, Log: m.Log, OfferShipped: p.OfferShipped,
		Transport: transport.Config{Version: Version(), Identity: m.Identity, Password: h.Password},
		Cup:       p.Cup, OneCup: p.OneCup, Fill: p.Fill, Attended: p.Attended, OwnerPassword: h.OwnerPassword, OnBans: h.OnBans,
		Rivals: p.Rivals, Programs: p.Programs, Watch: p.Watch,
	}
	if p.Unsaved == nil && p.Rivals == nil { // a designer may well stand and look, and nobody waits for a player who is alone with rivals
		config.IdleAfter = idleAfter
	}
	if p.FewerBots && p.Cup == nil {
		usual := UsualCars(rotation[0].Level.Cars, rotation[0].Mode)
		config.Bots, config.Fill = min(p.Bots, usual-1), min(p.Fill, usual)
	}
	if p.Cup != nil && p.Cup.Played > 0 {
		seatEntrants(&config, p.FewerBots)
	}
	if p.Lobby {
		config.WarmUp = loadingTime
	}
	if p.Seed != nil {
		config.Seed = *p.Seed
	}
	if h.NoRelevance {
		config.Without = snapshot.Relevance
	}
	if p.Rules != "" && p.OwnRules == nil {
		config.Rules, err = rules.Open(p.Rules)
	}
	return config, err
}

// seatEntrants makes room for all who were in a cup that is resumed. Its bots come back too, unless a number was asked for.
func seatEntrants(config *server.Config, sameBots bool) {
	bots := 0
	for _, e := range config.Cup.Entrants {
		if e.Bot {
			bots++
		}
	}
	if config.MaxCars = max(config.MaxCars, RoomFor(len(config.Cup.Entrants))); sameBots {
		config.Bots, config.Fill = min(bots, config.MaxCars), 0
	}
}

// RoomFor returns the size of a match that is to hold so many cars: the usual, unless they need more.
func RoomFor(cars int) int { return max(16, min(cars, sim.MaxCars)) }
