package server

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// Config says what a server plays. Only the Rotation or the Cup must be given.
type Config struct {
	// Name is what those who look for a match see.
	Name string
	// Rotation is played in order, over and over.
	Rotation []Stage
	// Cup, if not nil, is played in the place of the rotation, from as far as it has come. Then it starts afresh, unless OneCup stops the server.
	Cup    *Cup
	OneCup bool
	// OnCup, if not nil, is given a copy of the cup after each round. It is called within Update, and must not wait.
	OnCup func(*Cup)
	// Rules are the standard ones if nil.
	Rules *rules.Rules
	// TimeLimit and ScoreLimit, if not nil, replace those of the rules. Zero means none.
	TimeLimit  *time.Duration
	ScoreLimit *int
	// WarmUp is how long each match runs, unscored, before its countdown.
	WarmUp time.Duration
	// Lobby makes the first warm-up last until Start, or until the guests are ready or have
	// had their time. With Hold, only Start ends it, or the results of any match.
	Lobby, Hold bool
	// Stakes lets the players bet sectors on each match.
	Stakes bool
	// OfferShipped adds shipped levels to the rotation's, in the vote for the next match.
	OfferShipped bool
	// Matches is how many to play before stopping, or 0 for no end.
	Matches int
	Seed    int32

	// Bots is how many bots play while there is room. They give up their seats to people.
	Bots  int
	Skill bot.Skill
	// Fill, unless 0, replaces Bots with as many as bring the match to so many cars.
	Fill int
	// Rivals, if there are any, replace Bots, and take the first cars in order. Programs are what every person's car runs. Neither survives a change of host.
	Rivals   []Rival
	Programs sim.Programs
	// IdleAfter, unless 0, is how long a player may leave the controls alone before they only watch.
	IdleAfter time.Duration
	// MaxCars is 16 if 0.
	MaxCars int

	// HostTicket, unless zero, marks the member who joins with it as the host, whom nobody can send away.
	HostTicket protocol.Ticket
	// OwnerPassword, unless empty, gives a host's controls to whoever knows it.
	OwnerPassword string
	// OnBans, if not nil, is called within Update when those controls have changed the bans.
	OnBans func()
	// Attended says that a person sits at the host. A cup's podium then waits for them, and so do all results if the server is Pausable.
	Attended bool
	// Register, if not nil, is taken over from another server. Its choices replace those above.
	Register *Register

	// Bequeath turns on host migration: the guests carry on the match if this server goes.
	Bequeath bool
	// resumed is set by Inherit.
	resumed resumed

	// Pausable lets a player who is alone on the server stop the match.
	Pausable bool
	// RunEmpty lets the bots play on while nobody is connected. Otherwise an empty server sleeps.
	RunEmpty bool

	// Netcode is how the match travels. The next two are for snapshots only.
	Netcode protocol.Netcode
	// SnapshotRate is how many snapshots a client gets in a second: 30 if 0.
	SnapshotRate int
	// Without switches techniques off.
	Without snapshot.Technique
	// Transport's Protocol is filled in by the server.
	Transport transport.Config
	// Other answers the port's other traffic, as in transport.ServerConfig. It is called within Update.
	Other func(from netip.AddrPort, packet []byte) (reply []byte)
	// Log may be nil.
	Log *slog.Logger
	// Recorder, if not nil, records every match. It stays the caller's to close.
	Recorder *replay.Recorder
	// Watch, if not nil, is shown each step: what went into it, and what came out. It must keep none of them.
	Watch func(frame *sim.Frame, state *sim.State, events []sim.Event)
}

// Rival is a bot that is somebody in particular.
type Rival = roster.Rival

// Stage is one entry of a rotation. Nobody may change the level while the server has it.
type Stage struct {
	Level *levels.Level
	Mode  levels.Mode
}

const (
	defaultMaxCars      = 16
	defaultSnapshotRate = 30
	// Below minSnapshotRate, a baseline would be forgotten before its acknowledgement came.
	minSnapshotRate = 5
	maxScoreLimit   = 9999
)

func (c *Config) fillDefaults() {
	if c.Register != nil {
		c.adopt(c.Register.Choices)
	}
	c.MaxCars = cmp.Or(c.MaxCars, defaultMaxCars)
	c.SnapshotRate = cmp.Or(c.SnapshotRate, defaultSnapshotRate)
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	if len(c.Rotation) == 0 && c.Cup != nil && c.Cup.Check() == nil {
		c.Rotation = firstStage(c.Cup)
	}
	if c.Rules == nil {
		c.Rules = rules.Standard()
	}
	if c.Transport.Random == nil {
		c.Transport.Random = rand.Reader
	}
	c.Transport.Protocol = protocol.Version
}

func (c *Config) check() error {
	switch {
	case c.MaxCars < 1 || c.MaxCars > sim.MaxCars:
		return fmt.Errorf("a match holds 1 to %d cars, not %d", sim.MaxCars, c.MaxCars)
	case c.SnapshotRate < minSnapshotRate || c.SnapshotRate > rules.TickRate:
		return fmt.Errorf("the snapshot rate must be from %d to %d a second, not %d", minSnapshotRate, rules.TickRate, c.SnapshotRate)
	case c.Fill < 0 || c.Fill > c.MaxCars:
		return fmt.Errorf("a match of at most %d cars cannot be filled to %d", c.MaxCars, c.Fill)
	case c.Bots < 0 || c.Matches < 0 || c.WarmUp < 0 || c.TimeLimit != nil && *c.TimeLimit < 0:
		return errors.New("the number of bots or matches, the warm-up and the time limit cannot be negative")
	case c.ScoreLimit != nil && (*c.ScoreLimit < 0 || *c.ScoreLimit > maxScoreLimit):
		return fmt.Errorf("the score limit must be from 0 to %d, not %d", maxScoreLimit, *c.ScoreLimit)
	case len(c.Rules.Source()) > protocol.MaxRules:
		return fmt.Errorf("the rules file is too long to send to players: the limit is %d bytes", protocol.MaxRules)
	}
	return checkRotation(c.Rotation)
}

// playerHosts reports whether this is a listen server, and no dedicated one.
func (c *Config) playerHosts() bool { return c.HostTicket != protocol.Ticket{} }

func (c *Config) limits() roster.Limits {
	return roster.Limits{Bots: c.Bots, MaxCars: c.MaxCars, Skill: c.Skill, Fill: c.Fill, Rivals: c.Rivals, Programs: c.Programs}
}

func checkRotation(rotation []Stage) error {
	if len(rotation) == 0 {
		return errors.New("there is no level to play")
	}
	for _, stage := range rotation {
		if err := stage.Level.Supports(stage.Mode); err != nil {
			return err
		}
	}
	return nil
}

// fixture is one match, as it is to be played.
type fixture struct {
	Stage
	rules    *rules.Rules
	settings sim.Settings
	// round is its place in the cup, or noRound.
	round int
}

const noRound = -1

// fixture returns a stage under the host's own choices.
func (c *Config) fixture(stage Stage) fixture {
	limits := rules.Limits{TimeLimit: protocol.Usual, ScoreLimit: *cmp.Or(c.ScoreLimit, new(protocol.Usual))}
	if c.TimeLimit != nil {
		limits.TimeLimit = rules.TicksIn(*c.TimeLimit)
	}
	return c.fixtureUnder(stage, c.Rules, limits)
}

func (c *Config) fixtureUnder(stage Stage, figures *rules.Rules, limits rules.Limits) fixture {
	set := sim.Settings{Mode: stage.Mode, Limits: figures.Limits(stage.Mode), WarmUp: rules.TicksIn(c.WarmUp)}
	if limits.TimeLimit >= 0 {
		set.TimeLimit = limits.TimeLimit
	}
	if limits.ScoreLimit >= 0 {
		set.ScoreLimit = limits.ScoreLimit
	}
	return fixture{stage, figures, set, noRound}
}

func (f fixture) same(other fixture) bool {
	return f.Stage == other.Stage && f.settings == other.settings && f.round == other.round && slices.Equal(f.rules.Source(), other.rules.Source())
}
