package command

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"

	"github.com/badsector-game/badsector/cmd/internal/cli"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/server"
)

type serveCommand struct {
	Match    matchFlags  `embed:"" group:"Match"`
	Server   serverFlags `embed:"" group:"Server"`
	Password string      `group:"Server" help:"Let in only those who give this password."`
}

// Validate is called by kong.
func (c *serveCommand) Validate() error { return cmp.Or(c.Match.check(), c.Server.check()) }

// Run is called by kong.
func (c *serveCommand) Run(r *run) error {
	// A server's log is its output, which leaves standard error for what stops it.
	machine := match.Machine{Log: cli.NewLog(r.Stdout, slog.LevelInfo)}
	hosting := c.Server.hosting(c.Password)
	hosting.RunEmpty = r.scripted || c.Match.Matches > 0
	report, err := machine.Serve(r.ctx, c.Match.plan(0), hosting, func(at netip.AddrPort, stage server.Stage) {
		fmt.Fprintf(r.Stdout, "Serving %s (%s) on %s\n", stage.Level.Name, stage.Mode, at)
	})
	if err != nil {
		return err
	}
	return writeReport(r, report)
}
