package setup

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
)

// Entry is a level to choose. Until an own one has been surveyed, only its ID and Title are known.
type Entry struct {
	levels.Summary
	Title string
	Own   bool
	// Picture is nil until it has been surveyed, and for a shipped level, whose picture is in package thumbnails.
	Picture image.Image

	surveyed bool
}

// Suits reports whether the level is known to be made for a mode.
func (e *Entry) Suits(mode levels.Mode) bool { return slices.Contains(e.Modes, mode) }

// Entries returns the levels, with those first that suit a mode.
func (c *Catalogue) Entries(mode levels.Mode) []*Entry {
	others := slices.DeleteFunc(slices.Clone(c.entries), func(e *Entry) bool { return e.Suits(mode) })
	return append(slices.DeleteFunc(slices.Clone(c.entries), func(e *Entry) bool { return !e.Suits(mode) }), others...)
}

// Entry returns a level's by any name that it goes by, or a bare one.
func (c *Catalogue) Entry(name string) *Entry {
	i := slices.IndexFunc(c.entries, func(e *Entry) bool {
		return strings.EqualFold(e.ID, name) || e.Own && strings.EqualFold(words.Stem(e.ID), name)
	})
	if i < 0 {
		return c.entry(name)
	}
	return c.entries[i]
}

// entry returns a level's, or a bare one for a file that is not in the player's folder.
func (c *Catalogue) entry(id string) *Entry {
	if i := slices.IndexFunc(c.entries, func(e *Entry) bool { return e.ID == id }); i >= 0 {
		return c.entries[i]
	}
	return &Entry{Summary: levels.Summary{ID: id}, Title: words.Capital(words.Stem(id))}
}

// Survey opens the player's own levels beside the window, one at a time. Call it on every tick while they are shown.
func (c *Catalogue) Survey() {
	if c.surveying.Done() {
		*c.entry(c.surveying.Value.ID), c.surveying = c.surveying.Value, nil
	}
	if i := slices.IndexFunc(c.entries, func(e *Entry) bool { return !e.surveyed }); i >= 0 && c.surveying == nil {
		entry := *c.entries[i]
		c.surveying = task.Start(func() (Entry, error) { return survey(entry), nil })
	}
}

// survey leaves out what it cannot find. Choosing the level says why.
func survey(e Entry) Entry {
	e.surveyed = true
	level, err := levels.Open(e.ID)
	if err != nil {
		return e
	}
	e.Name, e.Cars, e.AuthorLap = level.Name, level.Cars, level.AuthorLap
	e.Modes, _ = match.Modes(level)
	if picture, err := level.Thumbnail(thumbnails.Size); err == nil {
		e.Picture = picture
	}
	return e
}

// ChooseMode changes a set-up's mode, and its level too unless that suits it.
func (c *Catalogue) ChooseMode(setUp *profile.Match, mode levels.Mode, players int) {
	level := setUp.Level
	if chosen := c.Level(level); !c.entry(level).Suits(mode) && (!chosen.Done() || !slices.Contains(chosen.Value.modes, mode)) {
		level = cmp.Or(c.lastFor[mode], match.UsualLevel(mode))
	}
	c.choose(setUp, level, mode, players)
}

// ChooseLevel changes a set-up's level, and its mode too unless that suits it.
func (c *Catalogue) ChooseLevel(setUp *profile.Match, level string, players int) {
	mode := setUp.Mode
	if e := c.entry(level); len(e.Modes) > 0 && !e.Suits(mode) {
		mode = e.Modes[0]
	}
	c.choose(setUp, level, mode, players)
}

// choose also brings along the bots, unless their number was the player's own choice, and drops a limit that counted something else.
func (c *Catalogue) choose(setUp *profile.Match, level string, mode levels.Mode, players int) {
	usualBots := func(level string, mode levels.Mode) int {
		return max(0, match.UsualCars(c.entry(level).Cars, mode)-players)
	}
	if was := usualBots(setUp.Level, setUp.Mode); setUp.Bots == was || setUp.Bots == was+players-1 || mode.Info().Cars != setUp.Mode.Info().Cars {
		setUp.Bots = usualBots(level, mode)
	}
	if mode.Info().Point != setUp.Mode.Info().Point || mode.Info().Apart != setUp.Mode.Info().Apart {
		setUp.Score = profile.ByMode
	}
	c.lastFor[setUp.Mode] = setUp.Level
	setUp.Level, setUp.Mode = level, mode
}

// Settle keeps a set-up's mode to one that its level has, once that is open.
func (c *Catalogue) Settle(setUp *profile.Match) {
	if chosen := c.Level(setUp.Level); chosen.Done() && chosen.Err == nil && !slices.Contains(chosen.Value.modes, setUp.Mode) {
		setUp.Mode = chosen.Value.modes[0]
	}
}
