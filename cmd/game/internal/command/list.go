//go:build !js

package command

import (
	"fmt"
	"io"
	"net/netip"
	"text/tabwriter"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

type listCommand struct {
	JSON bool     `name:"json" help:"Print a JSON array."`
	Ask  []string `placeholder:"ADDRESS" help:"Ask only this server, which need not be on the LAN. May be repeated."`
}

// Run is called by kong.
func (c *listCommand) Run(r *run) error {
	targets := discovery.Everywhere
	if len(c.Ask) > 0 {
		named := make([]netip.AddrPort, len(c.Ask))
		for i, address := range c.Ask {
			var err error
			if named[i], err = transport.Resolve(r.ctx, address); err != nil {
				return err
			}
		}
		targets = func() []netip.AddrPort { return named }
	}
	search := discovery.Start(targets)
	select {
	case <-time.After(discovery.Patience):
	case <-r.ctx.Done():
	}
	search.Close()
	found, err := search.Matches()
	if err != nil {
		return err
	}

	type listed struct {
		discovery.Match
		// Level is what --level takes, as in a player's report.
		Level        string  `json:"level"`
		LevelName    string  `json:"level_name"`
		Milliseconds float64 `json:"ping_ms"`
	}
	rows := make([]listed, len(found))
	for i, m := range found {
		rows[i] = listed{m, match.LevelID(m.Level), m.Level, float64(m.Ping.Microseconds()) / 1000}
	}
	return printResult(r, c.JSON, rows, func() error { return printMatches(r.Stdout, found) })
}

func printMatches(out io.Writer, found []discovery.Match) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if len(found) == 0 {
		fmt.Fprintln(table, "No matches found. What to try:")
		for _, advice := range discovery.Advice() {
			fmt.Fprintln(table, "  -", advice)
		}
		return table.Flush()
	}
	fmt.Fprintln(table, "NAME\tADDRESS\tLEVEL\tMODE\tPLAYERS\tBOTS\tPING")
	for _, m := range found {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d/%d\t%d\t%d ms", m.Name, m.Address, m.Level, m.Mode, m.Players, m.Seats, m.Bots, m.Ping.Milliseconds())
		switch {
		case m.Protocol != protocol.Version:
			fmt.Fprint(table, "\tanother version")
		case m.Locked:
			fmt.Fprint(table, "\tpassword")
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
