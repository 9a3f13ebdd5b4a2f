package client

import (
	"errors"
	"log/slog"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/optimism"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// Config says who is joining. The zero value is a spectator.
type Config struct {
	// Seats holds up to four players.
	Seats []protocol.Seat
	// Name is what a spectator is called.
	Name string
	// Ticket is given by a host's own client, and is the server's HostTicket.
	Ticket protocol.Ticket
	// OwnerKey, if not nil, is as for Client.Claim.
	OwnerKey protocol.OwnerKey
	// Persistence is how long to keep trying to get back in after the connection is lost.
	Persistence time.Duration
	// Heir, if not nil, turns on host migration: it lets the client follow the match to another host, or become that host.
	Heir *Heir
	// Transport's Protocol and FileLimit are filled in by the client.
	Transport transport.Config
	// Levels are at hand besides the shipped ones. Any other is fetched from the host.
	Levels []*levels.Level
	// Cache is the folder that fetched levels are kept in, or empty for none.
	Cache string
	// Desyncs is the folder that lockstep writes both sides of a failed sync check to, or empty for none.
	Desyncs string
	// Book, if not nil, keeps the first seat's wagers and career. Stake is as for Client.Stake.
	Book  Book
	Stake int
	// Pilot, if not nil, drives every seat in the place of Drive.
	Pilot Pilot
	// Optimism is the confidence above which a guess is shown. The zero value tunes itself.
	Optimism optimism.Threshold
	// Without switches techniques off.
	Without snapshot.Technique
	// Tally, if not nil, collects the bits that each field of the snapshots takes.
	Tally map[string]int
	// Log may be nil.
	Log *slog.Logger
}

// Pilot returns a driver for one car in one match.
type Pilot func(w *sim.World, car sim.CarID) Driver

// Driver is asked for an input on each tick, and sees what a player would be shown.
type Driver interface {
	Drive(shown *sim.State) sim.Input
}

// Bots returns a Pilot whose drivers are bots.
func Bots(skill bot.Skill, seed int32) Pilot {
	return func(w *sim.World, car sim.CarID) Driver { return bot.New(bot.NewChart(w), car, skill, seed) }
}

// Stage is how far a client has come.
type Stage uint8

// The stages. Each new match goes back to Downloading or Waiting.
const (
	Connecting Stage = iota
	// Downloading is fetching the level from the host.
	Downloading
	// Waiting is connected, and has had no snapshot of the match yet.
	Waiting
	Playing
	// Reconnecting has lost the connection, and is trying to get its seats back.
	Reconnecting
)

// Status is how a client is doing.
type Status struct {
	Stage Stage
	// Progress is the share of the level that has arrived, while Downloading.
	Progress float64
	// Left is how much longer it will go on Reconnecting.
	Left     time.Duration
	Paused   bool
	Handover Handover
	// PasswordUnused is set if a password was given, and the server let the client in without asking for one.
	PasswordUnused bool
	// Err is why the client has stopped, in words for the player. It wraps one of
	// this package's errors, or a transport.Reason.
	Err error
}

// The ways in which a client stops, besides the transport's.
var (
	// ErrFinished is no failure: the server has played all the matches that it was to.
	ErrFinished = errors.New(protocol.Finished)
	ErrDownload = errors.New("the level could not be fetched from the host")
	errLevel    = errors.New("the host's level could not be loaded")
	errRules    = errors.New("the host's rules could not be loaded")
	ErrGarbled  = errors.New("the server sent something that makes no sense")
)
