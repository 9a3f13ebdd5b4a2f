// Package cups is the files of cups: the shipped ones and the player's own, the progress
// of one that is under way (progress.go), and its standings as CSV (csv.go). The server plays them.
package cups

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

const formatVersion = 1

//go:embed shipped/*.toml
var shipped embed.FS

// Shipped names the cups that come with the game, the gentlest first.
var Shipped = []string{"rookie", "grandprix", "wrecking", "allnighter"}

// File is a cup as it is written down.
type File struct {
	Name, Description string
	Round             []Round

	// at is where it was read, for messages.
	at datafile.Place
}

// Round is one match. All but its level may be left out.
type Round struct {
	// Level and Rules are each a name or a path.
	Level, Rules string
	Mode         *levels.Mode
	TimeLimit    *time.Duration
	ScoreLimit   *int
}

// Folder returns where a profile's own cups are.
func Folder(home profile.Folder) string { return home.Path("cups") }

// Own returns the paths of a profile's cups.
func Own(home profile.Folder) []string {
	if home == "" {
		return nil
	}
	return match.FilesIn(Folder(home), ".toml")
}

// Load reads a shipped cup, a file, or one of a profile's own by its name.
func Load(home profile.Folder, name string) (*File, error) {
	key := func(name string) string { return strings.ToLower(strings.ReplaceAll(levels.FileName(name), "-", "")) }
	bare, known := !match.IsPath(name), slices.Clone(Shipped)
	if i := slices.Index(Shipped, key(name)); bare && i >= 0 {
		data, err := shipped.ReadFile("shipped/" + Shipped[i] + ".toml")
		if err != nil {
			return nil, err
		}
		return Parse(Shipped[i]+".toml", data)
	}
	data, err := datafile.Read(name)
	if bare && errors.Is(err, fs.ErrNotExist) {
		for _, path := range Own(home) {
			if known = append(known, words.Stem(path)); key(words.Stem(path)) == key(name) {
				return Load(home, path)
			}
		}
		return nil, datafile.Unknown("cup", name, known)
	}
	if err != nil {
		return nil, err
	}
	return Parse(name, data)
}

// Parse reads a cup's file, whose paths start from its folder.
func Parse(path string, data []byte) (*File, error) {
	var stored struct {
		Name, Description string
		Round             []Round
	}
	at, err := datafile.Decode(path, data, formatVersion, &stored)
	if err != nil {
		return nil, err
	}
	f := &File{stored.Name, stored.Description, stored.Round, at}
	return f, f.settle(path)
}

func (f *File) settle(path string) error {
	f.Name = cmp.Or(levels.CleanName(f.Name), levels.CleanName(words.Capital(words.Stem(path))), "Cup")
	if len(f.Round) == 0 || len(f.Round) > protocol.MaxRounds {
		return f.at.Key("round").Errorf("a cup has 1 to %d rounds, each under [[round]], and this has %d", protocol.MaxRounds, len(f.Round))
	}
	for i := range f.Round {
		r, at := &f.Round[i], f.at.Key("round").Index(i)
		if r.Level = strings.TrimSpace(r.Level); r.Level == "" {
			return at.Errorf("round %d needs a level", i+1)
		}
		if err := words.Within("time_limit", r.TimeLimit, 0, profile.MaxTimeLimit); err != nil {
			return at.Key("time_limit").Errorf("%w", err)
		}
		if err := words.Within("score_limit", r.ScoreLimit, 0, profile.MaxScoreLimit); err != nil {
			return at.Key("score_limit").Errorf("%w", err)
		}
		r.Rules = strings.TrimSpace(r.Rules)
		match.Beside(filepath.Dir(path), &r.Level)
		match.Beside(filepath.Dir(path), &r.Rules)
	}
	return nil
}

// Open opens every level and set of rules, so that whatever is wrong with a round is known before the first.
func (f *File) Open() (*server.Cup, error) { return f.openFrom(0) }

func (f *File) openFrom(first int) (*server.Cup, error) {
	c, opened := &server.Cup{Name: f.Name, Played: first}, map[string]*levels.Level{}
	for i, r := range f.Round {
		round, key, err := r.open(opened[r.Level])
		if err != nil && i >= first {
			if at := f.at.Key("round").Index(i); at.Exists() {
				return nil, at.Key(key).Errorf("round %d: %w", i+1, err)
			}
			return nil, fmt.Errorf("round %d: %w", i+1, err)
		}
		c.Rounds, opened[r.Level] = append(c.Rounds, round), round.Opened
	}
	return c, c.Check()
}

// open returns the round, with its names alone if it fails. Then it also returns the key that is at fault.
func (r Round) open(level *levels.Level) (round server.Round, key string, err error) {
	round = server.Round{LevelFile: r.Level, RulesFile: r.Rules}
	round.Level, round.Mode, round.Limits = words.Stem(r.Level), *cmp.Or(r.Mode, new(levels.Deathmatch)), limitsOf(r.TimeLimit, r.ScoreLimit)
	if level == nil {
		if level, err = match.OpenLevel(r.Level); err != nil {
			return round, "level", err
		}
	}
	stage, err := match.Plan{Level: r.Level, Unsaved: level, Mode: r.Mode}.Stage()
	if err != nil && r.Mode == nil {
		return round, "level", err
	} else if err != nil {
		return round, "mode", err
	}
	figures, err := rules.Open(r.Rules)
	if err != nil {
		return round, "rules", err
	}
	round = RoundOf(level, stage.Mode, figures, r.TimeLimit, r.ScoreLimit)
	round.LevelFile, round.RulesFile = r.Level, r.Rules
	return round, "", nil
}

// RoundOf returns a round as a server takes it. A limit that is nil is the usual one.
func RoundOf(level *levels.Level, mode levels.Mode, figures *rules.Rules, timeLimit *time.Duration, scoreLimit *int) server.Round {
	named := protocol.Round{Level: level.Name, Rules: levels.CleanName(figures.Name), Mode: mode, Limits: limitsOf(timeLimit, scoreLimit)}
	return server.Round{Round: named, RulesText: string(figures.Source()), Opened: level}
}

func limitsOf(timeLimit *time.Duration, scoreLimit *int) rules.Limits {
	limits := rules.Limits{TimeLimit: protocol.Usual, ScoreLimit: *cmp.Or(scoreLimit, new(protocol.Usual))}
	if timeLimit != nil {
		limits.TimeLimit = rules.TicksIn(*timeLimit)
	}
	return limits
}

// Encode returns the cup's file, with its paths starting from a folder.
func (f *File) Encode(folder string) []byte {
	out := fmt.Appendf(nil, "version = %d\nname = %s\n", formatVersion, datafile.Quote(f.Name))
	if f.Description != "" {
		out = fmt.Appendf(out, "description = %s\n", datafile.Quote(f.Description))
	}
	return f.appendRounds(out, folder)
}

func (f *File) appendRounds(out []byte, folder string) []byte {
	for _, r := range f.Round {
		out = fmt.Appendf(out, "\n[[round]]\nlevel = %s\n", quotePath(folder, r.Level))
		if r.Mode != nil {
			out = fmt.Appendf(out, "mode = \"%v\"\n", *r.Mode)
		}
		if r.Rules != "" {
			out = fmt.Appendf(out, "rules = %s\n", quotePath(folder, r.Rules))
		}
		if r.TimeLimit != nil {
			out = fmt.Appendf(out, "time_limit = \"%s\"\n", strings.Replace(r.TimeLimit.String(), "m0s", "m", 1))
		}
		if r.ScoreLimit != nil {
			out = fmt.Appendf(out, "score_limit = %d\n", *r.ScoreLimit)
		}
	}
	return out
}

// quotePath leaves a name as it is, and makes a path start from a folder if it can.
func quotePath(folder, name string) string {
	if match.IsPath(name) {
		name, _ = filepath.Abs(name) // without a working folder it could not have been opened
		folder, _ = filepath.Abs(folder)
		if relative, err := filepath.Rel(folder, name); err == nil {
			name = filepath.ToSlash(relative)
		}
	}
	return datafile.Quote(name)
}

// PathIn returns the file that a cup is saved to among a profile's own.
func (f *File) PathIn(home profile.Folder) string {
	return filepath.Join(Folder(home), levels.FileName(f.Name)+".toml")
}
