// Command bake makes all of the game's art and sound from code, and writes it under assets/.
//
//	go run ./tools/bake                                     everything
//	go run ./tools/bake sprites --only car/van --preview /tmp/look   one thing, to look at
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/tools/bake/internal/city"
	"github.com/badsector-game/badsector/tools/bake/internal/foundry"
	"github.com/badsector-game/badsector/tools/bake/internal/harbour"
	"github.com/badsector-game/badsector/tools/bake/internal/scrapyard"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/sprites"
	"github.com/badsector-game/badsector/tools/bake/internal/synth"
)

var targets = map[string]func(sheet.Job) error{
	"sprites":    sprites.Bake,
	"city":       city.Bake,
	"sound":      synth.Bake,
	"scrapyard":  scrapyard.Bake,
	"harbour":    harbour.Bake,
	"foundry":    foundry.Bake,
	"thumbnails": bakeThumbnails,
}

type command struct {
	Targets []string       `arg:"" optional:"" name:"target" help:"What to bake: ${targets}. The default is all."`
	Root    string         `default:"." placeholder:"DIR" help:"The checkout to write into."`
	Only    *regexp.Regexp `placeholder:"REGEXP" help:"Bake only the names that match, and write only previews."`
	Preview string         `placeholder:"DIR" help:"Write contact sheets into this folder."`
}

func main() {
	var c command
	parser := kong.Must(&c, kong.Name("bake"), kong.Description("Make the game's art and sound."),
		kong.Vars{"targets": strings.Join(targetNames(), ", ")})
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(2)
	}
	if err := c.run(); err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func targetNames() []string { return slices.Sorted(maps.Keys(targets)) }

// Validate is called by kong once the command line is read.
func (c *command) Validate() error {
	for _, name := range c.Targets {
		if targets[name] == nil {
			return fmt.Errorf("no target %q: choose from %s", name, strings.Join(targetNames(), ", "))
		}
	}
	if c.Only != nil && c.Preview == "" {
		return errors.New("--only writes nothing but previews: add --preview DIR")
	}
	if _, err := os.Stat(filepath.Join(c.Root, "go.mod")); err != nil {
		return fmt.Errorf("%q is not the top of a checkout: run from there, or give --root", c.Root)
	}
	return nil
}

func (c *command) run() error {
	if len(c.Targets) == 0 {
		c.Targets = targetNames()
	}
	for _, name := range c.Targets {
		start := time.Now()
		if err := targets[name](sheet.Job{Root: c.Root, Only: c.Only, PreviewDir: c.Preview}); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Printf("%s: %.1f s\n", name, time.Since(start).Seconds())
	}
	return nil
}
