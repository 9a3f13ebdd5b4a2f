// Release makes the archives that players download: the game, with its version
// for browsers inside, and the editor, for each system. See docs/releases.md.
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/net/web/wasmbuild"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

type options struct {
	Targets []target `arg:"" optional:"" enum:"${targets}" help:"Any of ${enum}. Without any, all."`
	Out     string   `default:"dist" type:"path" placeholder:"FOLDER" help:"Where the archives and SHA256SUMS go."`
}

func main() {
	o := parse(os.Args[1:])
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := release(ctx, o, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// parse exits at --help or a wrong call.
func parse(args []string) (o options) {
	parser := kong.Must(&o, kong.Name("release"), kong.Description("Make the archives of a release."), kong.Vars{"targets": allTargets},
		kong.Exit(func(status int) { os.Exit(min(status, 2)) }))
	_, err := parser.Parse(args)
	parser.FatalIfErrorf(err)
	if len(o.Targets) == 0 {
		for name := range strings.SplitSeq(allTargets, ",") {
			o.Targets = append(o.Targets, target(name))
		}
	}
	return o
}

func release(ctx context.Context, o options, out io.Writer) error {
	checkout, err := wasmbuild.Checkout()
	if err != nil {
		return err
	}
	// Finding out now is better than after the first build.
	if err := os.MkdirAll(o.Out, 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := builder{ctx: ctx, checkout: checkout, scratch: scratch}

	fmt.Fprintln(out, "building for browsers")
	if err := b.prepareBrowserGame(); err != nil {
		return err
	}
	var sums strings.Builder
	for _, t := range o.Targets {
		fmt.Fprintln(out, "building for", t)
		name, archive, err := b.archive(t)
		if err == nil {
			err = datafile.Save(filepath.Join(o.Out, name), archive)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Fprintf(out, "  %s, %.1f MB\n", name, float64(len(archive))/1e6)
	}
	return datafile.Save(filepath.Join(o.Out, "SHA256SUMS"), []byte(sums.String()))
}
