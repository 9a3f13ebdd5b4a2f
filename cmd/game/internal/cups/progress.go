package cups

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

const progressVersion = 1

// Progress is a cup that was cut off.
type Progress struct {
	File
	// Path is that of the file which holds it.
	Path     string
	Played   int
	Entrants []server.Entrant
}

type progressFile struct {
	Name   string
	Played int
	Round  []Round
	Driver []struct {
		Name, Key    string
		Car          rules.Model
		Colour, Seat int
		Points       []int
	}
}

func progressFolder(home profile.Folder) string { return filepath.Join(Folder(home), "unfinished") }

// ProgressPath returns where a cup's progress is kept. A dedicated server has a file for each room, which count from 0.
func ProgressPath(home profile.Folder, name string, room int) string {
	if name = levels.FileName(name); room > 0 {
		name += fmt.Sprint(".room", room+1)
	}
	return filepath.Join(progressFolder(home), name+".toml")
}

// Unfinished returns the paths of a profile's unfinished cups, the latest first.
func Unfinished(home profile.Folder) []string {
	if home == "" {
		return nil
	}
	paths := match.FilesIn(progressFolder(home), ".toml")
	changed := func(path string) (at time.Time) {
		if info, err := os.Stat(path); err == nil {
			at = info.ModTime()
		}
		return at
	}
	slices.SortStableFunc(paths, func(a, b string) int { return changed(b).Compare(changed(a)) })
	return paths
}

// LoadProgress reads an unfinished cup.
func LoadProgress(path string) (*Progress, error) {
	data, err := datafile.Read(path)
	if err != nil {
		return nil, err
	}
	return parseProgress(path, data)
}

func parseProgress(path string, data []byte) (*Progress, error) {
	var stored progressFile
	at, err := datafile.Decode(path, data, progressVersion, &stored)
	if err != nil {
		return nil, err
	}
	p := &Progress{File: File{Name: stored.Name, Round: stored.Round, at: at}, Path: path, Played: stored.Played}
	if err := p.settle(path); err != nil {
		return nil, err
	}
	if p.Played < 0 || p.Played >= len(p.Round) {
		return nil, at.Key("played").Errorf("played must be from 0 to %d, not %d", len(p.Round)-1, p.Played)
	}
	for i, d := range stored.Driver {
		e := server.Entrant{Seat: d.Seat, Standing: scene.Standing{
			Name: protocol.CleanName(d.Name), Model: d.Car, Colour: uint8(d.Colour) % scene.Colours, Bot: d.Key == "", Car: sim.NoCar, Points: d.Points,
		}}
		key, err := hex.DecodeString(d.Key)
		if copy(e.Key[:], key); err != nil || !e.Bot && len(key) != len(e.Key) {
			return nil, at.Key("driver").Index(i).Key("key").Errorf("key must be %d hexadecimal digits", 2*len(e.Key))
		}
		p.Entrants = append(p.Entrants, e)
		if err := (&server.Cup{Rounds: make([]server.Round, len(p.Round)), Played: p.Played, Entrants: p.Entrants}).Check(); err != nil {
			return nil, at.Key("driver").Index(i).Errorf("%w", err)
		}
	}
	slices.SortStableFunc(p.Entrants, func(a, b server.Entrant) int { return a.Compare(b.Standing) })
	return p, nil
}

// Open opens the rounds that are left.
func (p *Progress) Open() (*server.Cup, error) {
	c, err := p.openFrom(p.Played)
	if err == nil {
		c.Entrants = p.Entrants
	}
	return c, err
}

func encodeProgress(c *server.Cup, folder string) []byte {
	var f File
	for _, r := range c.Rounds {
		round := Round{Level: cmp.Or(r.LevelFile, match.LevelID(r.Level)), Rules: cmp.Or(r.RulesFile, rulesID(r.Rules)), Mode: &r.Mode}
		if r.TimeLimit != protocol.Usual {
			round.TimeLimit = new(r.TimeLimit.Duration())
		}
		if r.ScoreLimit != protocol.Usual {
			round.ScoreLimit = &r.ScoreLimit
		}
		f.Round = append(f.Round, round)
	}
	out := fmt.Appendf(nil, "# A cup that is under way. The game removes this file when it ends.\nversion = %d\nname = %s\nplayed = %d\n", progressVersion, datafile.Quote(c.Name), c.Played)
	out = f.appendRounds(out, folder)
	for _, e := range c.Entrants {
		out = fmt.Appendf(out, "\n[[driver]]\nname = %s\ncar = \"%v\"\ncolour = %d\n", datafile.Quote(e.Name), e.Model, e.Colour)
		if !e.Bot {
			out = fmt.Appendf(out, "key = \"%x\"\nseat = %d\n", e.Key[:], e.Seat)
		}
		out = fmt.Appendf(out, "points = %s\n", strings.ReplaceAll(fmt.Sprint(e.Points), " ", ", "))
	}
	return out
}

// rulesID returns the name by which shipped rules are asked for. Any others have only their own.
func rulesID(name string) string {
	for _, id := range rules.Shipped() {
		if figures, err := rules.Open(id); err == nil && figures.Name == name {
			return id
		}
	}
	return name
}
