//go:build !js

package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/cmd/game/internal/dedicated"
	"github.com/badsector-game/badsector/cmd/internal/cli"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/net/server"
)

// serverGCPercent keeps the heap small. Nearly all of a server's garbage comes from opening levels, so collecting often costs it little.
const serverGCPercent = 10

type serveCommand struct {
	Match    matchFlags  `embed:"" group:"Match"`
	Server   serverFlags `embed:"" group:"Server"`
	Password string      `group:"Server" help:"Let in only those who give this password."`
	Bans     string      `group:"Server" placeholder:"FILE" help:"Where bans are kept (default: bans.toml beside the settings)."`

	OwnerPassword string `group:"Server" placeholder:"TEXT" help:"Whoever joins with this has a host's controls."`
}

// Validate is called by kong.
func (c *serveCommand) Validate() error { return cmp.Or(c.Match.check(), c.Server.check()) }

// Run is called by kong.
func (c *serveCommand) Run(r *run, line *kong.Context) error {
	if err := configure(line, &c.Match, &c.Server, &c.Password, &c.OwnerPassword, &c.Bans); err != nil {
		return err
	}
	defer r.spoolStdout()()
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(serverGCPercent))
	}
	// A server's log is its output, which leaves standard error for what stops it.
	log := cli.NewLog(r.Stdout, slog.LevelInfo)
	options := dedicated.Options{Plan: c.Match.plan(0), Hosting: c.Server.hosting(c.Password), Rooms: c.Server.Rooms, BansFile: c.Bans, Log: log}
	options.Plan.OfferShipped = !flagsGiven(line)["level"] && len(c.Match.rotation) == 0
	options.Hosting.RunEmpty = r.scripted || c.Match.Matches > 0
	options.Replays = match.OpenReplays()
	machineName, _ := os.Hostname()
	options.Hosting.Name = cmp.Or(options.Hosting.Name, machineName, "Server")
	options.Hosting.OwnerPassword = c.OwnerPassword
	home, err := profile.Home()
	if err == nil {
		options.BansFile = cmp.Or(c.Bans, home.Path("bans.toml"))
	}
	if err := cmp.Or(checkWritable(c.Match.Standings), checkWritable(c.Server.Invite)); err != nil {
		return err
	}
	if home != "" && (c.Server.Internet || c.Server.Invite != "") {
		if options.Identity, err = profile.Identity(home); err != nil {
			r.Tell(fmt.Errorf("the invite code holds only until the server stops: %w", err))
		}
	}
	options.Home, options.Standings = home, c.Match.Standings
	options.Cup = func(room int) (*server.Cup, error) { return c.Match.openCup(r, room) }
	running, err := dedicated.Start(options)
	if err != nil {
		return err
	}

	ctx, quit := context.WithCancelCause(r.ctx)
	defer quit(nil)
	_, closeSite, err := r.openSite(c.Server.HTTP, log, running.Rooms...)
	if err != nil {
		quit(err)
		running.Wait(ctx)
		return err
	}
	defer closeSite()
	for _, room := range running.Rooms {
		var summary server.Summary
		room.Do(func(s *server.Server) { summary = s.Summary() })
		fmt.Fprintf(r.Stdout, "Serving %s (%s) on %s\n", summary.Level, summary.Mode, room.Address)
	}
	defer r.followInvites(&c.Server, running.Rooms...)()
	go running.Console(dedicated.Terminal(), r.Stdout, func() { quit(errors.New("the console said quit")) })
	return cmp.Or(writeReport(r, running.Wait(ctx)), running.Rooms[0].RecordErr())
}
