//go:build !js

// Package command is the game's command line. A command is a field of
// commandLine whose type has its flags and a Run method.
package command

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"time"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/game/internal/records"
	"github.com/badsector-game/badsector/cmd/game/internal/site"
	"github.com/badsector-game/badsector/cmd/internal/cli"
)

type commandLine struct {
	Menu   menuCommand   `cmd:"" default:"1" help:"Open the menu (the default)."`
	Play   playCommand   `cmd:"" help:"Go straight into a match against bots. Opens no socket."`
	Host   hostCommand   `cmd:"" help:"Play, and let the LAN join."`
	Serve  serveCommand  `cmd:"" help:"Run a dedicated server, with no display."`
	Join   joinCommand   `cmd:"" help:"Join a match."`
	Replay replayCommand `cmd:"" help:"Watch a replay, or verify it."`
	List   listCommand   `cmd:"" help:"List the matches on the LAN."`
	Levels levelsCommand `cmd:"" help:"List the shipped levels and your own."`
	Garage garageCommand `cmd:"" help:"Show the drive, the credits and the career."`
	Career careerCommand `cmd:"" help:"Show how you stand on the Ladder, or let a bot play it."`

	Duration time.Duration    `placeholder:"D" help:"Exit after this long, such as 30s or 5m."`
	Report   string           `placeholder:"FILE" help:"Write figures to this file at exit, as JSON."`
	Verbose  bool             `help:"Log what happens to standard error."`
	Version  kong.VersionFlag `help:"Print the version and the protocol."`
}

// Validate is called by kong.
func (c *commandLine) Validate(line *kong.Context) error {
	if c.Duration < 0 {
		return errors.New("--duration cannot be negative")
	}
	return checkOverwrites(line)
}

// run is what every command is given.
type run struct {
	cli.Program
	ctx        context.Context
	log        *slog.Logger
	reportFile string
	// scripted says that nobody is expected to sit at the program.
	scripted bool
	// site is that of a playing host with --http.
	site *site.Site
	// ghost is that of --ghost.
	ghost *records.Ghost
	// cups saves those that a player hosts. What it cannot save is told, and waits in problems for a window to show.
	cups     cups.Keeper
	problems chan error
}

// spoolStdout is for a command whose output is news of a match, and not a result that must arrive. Call flush at its end.
func (r *run) spoolStdout() (flush func()) {
	spool := cli.NewSpool(r.Stdout)
	r.Stdout = spool
	return spool.Close
}

// warn tells of a problem that ends nothing, from any goroutine.
func (r *run) warn(problem error) {
	r.Tell(problem)
	select {
	case r.problems <- problem:
	default:
	}
}

// Run carries out a command line until it is done or ctx ends, and returns the exit status.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var line commandLine
	messages := cli.NewSpool(stderr)
	defer messages.Close()
	program := cli.Program{Name: "game", Description: "Bad Sector: isometric car combat.", Stdout: stdout, Stderr: messages}
	return program.Run(&line, args, func(chosen *kong.Context) error {
		if err := checkWritable(line.Report); err != nil {
			return err
		}
		if line.Duration > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeoutCause(ctx, line.Duration, errors.New("the --duration is over"))
			defer cancel()
		}
		r := &run{
			Program: program, ctx: ctx, log: program.Log(line.Verbose),
			reportFile: line.Report, scripted: line.Duration > 0 || line.Report != "", problems: make(chan error, 1),
		}
		r.cups.Report = r.warn
		defer r.cups.Close()
		return chosen.Run(r)
	})
}
