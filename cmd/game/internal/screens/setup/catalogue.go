// Package setup is the form that chooses a match, which the set-up screen and the host's lobby both show.
package setup

import (
	"bytes"
	"slices"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// Catalogue is the levels and rules that there are to choose from: the shipped ones, then the player's own.
type Catalogue struct {
	entries []*Entry
	rules   []string
	// lastFor holds the level that each mode was last chosen with.
	lastFor [levels.ModeCount]string
	// surveying is the own level that is being opened for the gallery.
	surveying *task.Task[Entry]
	// opening is the level that was asked for last, by the name in opened.
	opening *task.Task[Level]
	opened  string
	read    map[string]*rules.Rules
	// given is the level of a match under way, by the name in givenID.
	given   *task.Task[Level]
	givenID string
}

// Level is an opened level, with the modes that it can be played in.
type Level struct {
	Level *levels.Level
	modes []levels.Mode
}

// AsGiven stands for a level or rules that came from the command line, or from another host.
const AsGiven = "as given"

// Read lists what is shipped, and what is in a profile.
func Read(home profile.Folder) *Catalogue {
	c := &Catalogue{read: map[string]*rules.Rules{}, rules: append([]string{""}, rules.Shipped()[1:]...)}
	shipped, _ := levels.Shipped() // one that is broken says so when it is opened
	for _, level := range shipped {
		c.entries = append(c.entries, &Entry{Summary: level, Title: level.Name, surveyed: true})
	}
	for _, level := range match.OwnLevels(home) {
		c.entries = append(c.entries, &Entry{Summary: levels.Summary{ID: level.Path}, Title: words.Capital(words.Stem(level.Path)) + " (yours)", Own: true})
	}
	if home != "" {
		c.rules = append(c.rules, match.FilesIn(home.Path("rules"), ".toml")...)
	}
	return c
}

// Include adds the level and rules of a match under way, unless they are listed, and returns their names.
func (c *Catalogue) Include(level *levels.Level, mode levels.Mode, inForce *rules.Rules) (levelName, rulesName string) {
	c.givenID, c.given = AsGiven, task.Start(func() (Level, error) {
		modes, _ := match.Modes(level) // the one being played will do
		if !slices.Contains(modes, mode) {
			modes = append(modes, mode)
		}
		return Level{level, modes}, nil
	})
	if i := slices.IndexFunc(c.entries, func(e *Entry) bool { return e.Name == level.Name && !e.Own }); i >= 0 {
		c.givenID = c.entries[i].ID
	} else if c.opening.Done() && c.opening.Err == nil && c.opening.Value.Level.Hash() == level.Hash() {
		c.givenID = c.opened
	} else {
		c.entries = slices.DeleteFunc(c.entries, func(e *Entry) bool { return e.ID == AsGiven })
		c.entries = append(c.entries, &Entry{Summary: levels.Summary{ID: AsGiven, Cars: level.Cars}, Title: level.Name, surveyed: true})
	}
	if i := slices.IndexFunc(c.rules, func(id string) bool { return bytes.Equal(c.rulesNamed(id).Source(), inForce.Source()) }); i >= 0 {
		return c.givenID, c.rules[i]
	}
	c.rules, c.read[AsGiven] = append(c.rules, AsGiven), inForce
	return c.givenID, AsGiven
}

// rulesNamed returns a set of rules. For one that is broken, as starting the match will say, it returns the standard ones.
func (c *Catalogue) rulesNamed(name string) *rules.Rules {
	if c.read[name] == nil {
		c.read[name] = rules.Standard()
		if opened, err := rules.Open(name); err == nil {
			c.read[name] = opened
		}
	}
	return c.read[name]
}

// Level returns a level that is open, or is being opened beside the window.
func (c *Catalogue) Level(id string) *task.Task[Level] {
	if c.given != nil && id == c.givenID {
		return c.given
	}
	if c.opening == nil || c.opened != id {
		c.opened, c.opening = id, task.Start(func() (Level, error) {
			level, err := levels.Open(id)
			if err != nil {
				return Level{}, err
			}
			render.Preload(level)
			modes, err := match.Modes(level)
			return Level{level, modes}, err
		})
	}
	return c.opening
}
