package screens

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// catalogue is the levels and rules that there are to choose from: the shipped ones, then the player's own.
type catalogue struct {
	levels, rules []string
	shippedNames  map[string]string
	// opening is the level that was asked for last, by the name in opened.
	opening *task.Task[openLevel]
	opened  string
	read    map[string]*rules.Rules
}

type openLevel struct {
	level *levels.Level
	modes []levels.Mode
}

func readCatalogue(home profile.Folder) catalogue {
	c := catalogue{shippedNames: map[string]string{}, read: map[string]*rules.Rules{}, rules: append([]string{""}, rules.Shipped()[1:]...)}
	shipped, _ := levels.Shipped() // one that is broken says so when it is opened
	for _, level := range shipped {
		c.levels, c.shippedNames[level.ID] = append(c.levels, level.ID), level.Name
	}
	if home != "" {
		c.levels = append(c.levels, filesIn(home.Levels(), ".toml", ".sector")...)
		c.rules = append(c.rules, filesIn(home.Path("rules"), ".toml")...)
	}
	return c
}

// filesIn returns the paths of the files in a folder that have any of the endings.
func filesIn(folder string, endings ...string) (paths []string) {
	entries, _ := os.ReadDir(folder) // most players have no such folder
	for _, entry := range entries {
		if !entry.IsDir() && slices.Contains(endings, strings.ToLower(filepath.Ext(entry.Name()))) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

func (c *catalogue) levelName(id string) string {
	if name, shipped := c.shippedNames[id]; shipped {
		return name
	}
	return words.Capital(stem(id)) + " (yours)"
}

// figures returns a set of rules. For one that is broken, as starting the match will say, it returns the standard ones.
func (c *catalogue) figures(name string) *rules.Rules {
	if c.read[name] == nil {
		c.read[name] = standardRules
		if opened, err := rules.Open(name); err == nil {
			c.read[name] = opened
		}
	}
	return c.read[name]
}

// level returns a level that is open, or is being opened beside the window.
func (c *catalogue) level(id string) *task.Task[openLevel] {
	if c.opening == nil || c.opened != id {
		c.opened, c.opening = id, task.Start(func() (openLevel, error) {
			level, err := levels.Open(id)
			if err != nil {
				return openLevel{}, err
			}
			render.Preload(level)
			modes, err := match.Modes(level)
			return openLevel{level, modes}, err
		})
	}
	return c.opening
}
