// Package cli is what the command lines of the game and the editor have in
// common: signals, --help and --version, messages and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"
)

// The exit statuses.
const (
	Succeeded = iota
	Failed
	WrongCall
)

// Main calls run with the process's arguments and a context that Ctrl+C, SIGTERM and the closing of the terminal end, and exits with its status.
// The commands in needConsole get one even if they are started from a shortcut.
func Main(run func(ctx context.Context, args []string, stdout, stderr io.Writer) int, needConsole ...string) {
	outliveReaders()
	ctx, stop := signal.NotifyContext(context.Background(), append(hangUp(), os.Interrupt, syscall.SIGTERM)...)
	// A second signal ends the program at once.
	context.AfterFunc(ctx, stop)
	stderr, showFailure := findConsole(slices.ContainsFunc(os.Args[1:], func(arg string) bool { return slices.Contains(needConsole, arg) }))
	status := run(ctx, os.Args[1:], os.Stdout, stderr)
	if status != Succeeded {
		showFailure()
	}
	os.Exit(status)
}

// Program is one of the programs, with where its words go.
type Program struct {
	Name, Description string
	Stdout, Stderr    io.Writer
}

// Run parses args into line, which is a pointer to a kong grammar, calls do
// unless that was all, and returns the exit status.
func (p Program) Run(line any, args []string, do func(chosen *kong.Context) error) int {
	answered := false // by --help or --version
	parser := kong.Must(line, kong.Name(p.Name), kong.Description(p.Description),
		kong.Writers(p.Stdout, p.Stderr), kong.Exit(func(int) { answered = true }), helpVars())
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	chosen, err := parser.Parse(args)
	if answered {
		return Succeeded
	}
	if err != nil {
		p.Tell(fmt.Errorf("%w (see %s --help)", err, p.called(err, args)))
		return WrongCall
	}
	if err := do(chosen); err != nil {
		p.Tell(err)
		return Failed
	}
	return Succeeded
}

// called returns the program's name with the command, if any, that a wrong call had: only its own help lists its flags.
func (p Program) called(wrong error, args []string) string {
	if parsing, ok := errors.AsType[*kong.ParseError](wrong); ok && parsing.Context != nil {
		if command := parsing.Context.Selected(); command != nil && slices.Contains(args, command.Name) {
			return p.Name + " " + command.Name
		}
	}
	return p.Name
}

// Tell puts a message on standard error.
func (p Program) Tell(err error) { fmt.Fprintf(p.Stderr, "%s: %v\n", p.Name, err) }

// Log returns the log on standard error, which has only warnings unless it is verbose.
func (p Program) Log(verbose bool) *slog.Logger {
	if verbose {
		return NewLog(p.Stderr, slog.LevelDebug)
	}
	return NewLog(p.Stderr, slog.LevelWarn)
}

// NewLog returns a log in the programs' format.
func NewLog(to io.Writer, least slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(to, &slog.HandlerOptions{Level: least, ReplaceAttr: tellLevelsApart}))
}

// tellLevelsApart renames a level of the game, for a line with two keys "level" loses one to whatever parses it.
func tellLevelsApart(_ []string, attr slog.Attr) slog.Attr {
	if attr.Key == slog.LevelKey && attr.Value.Kind() == slog.KindString {
		attr.Key = "level_name"
	}
	return attr
}
