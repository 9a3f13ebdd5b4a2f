// Netlab measures the netcode. It plays the real server and clients over simulated
// lines, in simulated time, prints its findings as Markdown tables and draws plots.
// It fails if a figure misses its goal. With --page it renews docs/netcode.md.
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/levels"
)

type options struct {
	Studies []string      `arg:"" optional:"" enum:"lines,jittery,techniques,bits,plots,ball,hour,lockstep" help:"What to measure: ${enum}. Without any, the first six; with --page, the hour too."`
	Length  time.Duration `default:"2m" help:"Simulated time for each case. Those with a client for each car take a quarter of it."`
	Seed    int32         `default:"1" help:"Seed of the matches and the lines."`
	Small   string        `default:"crossfire" placeholder:"LEVEL" help:"Level for 16 cars."`
	Large   string        `default:"sprawl" placeholder:"LEVEL" help:"Level for 64 cars."`
	Out     string        `default:"docs/images" type:"path" placeholder:"FOLDER" help:"Where the plots go."`
	Page    string        `type:"existingfile" placeholder:"FILE" help:"Also write the tables into this page, such as docs/netcode.md."`
}

// lab runs the studies.
type lab struct {
	options
	small, large *levels.Level
	out          io.Writer
	// printed holds the tables of the study under way.
	printed strings.Builder
	// results spares running a trial again for another table.
	results map[trial]*result
	missed  []string
}

var studies = map[string]func(*lab) error{
	"lines": (*lab).lines, "jittery": (*lab).jittery, "techniques": (*lab).techniques,
	"bits": (*lab).bits, "plots": (*lab).plots, "ball": (*lab).ball, "hour": (*lab).hour, "lockstep": (*lab).lockstep,
}

func main() {
	l := lab{out: os.Stdout}
	kong.Parse(&l.options, kong.Name("netlab"), kong.Description("Measure the netcode over simulated lines."),
		kong.Exit(func(status int) { os.Exit(min(status, 2)) }))
	if err := l.run(); err != nil {
		fmt.Fprintln(os.Stderr, "netlab:", err)
		os.Exit(1)
	}
}

func (l *lab) run() (err error) {
	if l.Length < 4*time.Second {
		return fmt.Errorf("--length must be at least 4s, not %v", l.Length)
	}
	if l.small, err = levels.Open(l.Small); err != nil {
		return err
	}
	if l.large, err = levels.Open(l.Large); err != nil {
		return err
	}
	if len(l.Studies) == 0 {
		if l.Studies = []string{"lines", "jittery", "techniques", "bits", "plots", "ball"}; l.Page != "" {
			l.Studies = append(l.Studies, "hour")
		}
	}
	l.results = map[trial]*result{}
	for _, name := range slices.Compact(l.Studies) {
		if err := l.study(name); err != nil {
			return err
		}
	}
	if len(l.missed) > 0 {
		return fmt.Errorf("short of the goal: %s", strings.Join(l.missed, "; "))
	}
	return nil
}

func (l *lab) study(name string) error {
	l.printed.Reset()
	if err := studies[name](l); err != nil || l.Page == "" || l.printed.Len() == 0 {
		return err
	}
	return rewrite(l.Page, name, l.printed.String())
}

func (l *lab) measure(t trial) (_ *result, err error) {
	name := t.name
	if t.name = ""; l.results[t] == nil {
		if l.results[t], err = t.run(); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return l.results[t], nil
}
