package setup

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

var (
	skills       = []bot.Skill{bot.Easy, bot.Normal, bot.Hard}
	botCounts    = append(gui.UpTo(16), 23, 31, 47, 63)
	minuteLimits = []int{profile.ByMode, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 0}
	scoreLimits  = []int{profile.ByMode, 1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 0}
)

// ArenaRows chooses the mode and the level, where there is no room for a gallery.
func (c *Catalogue) ArenaRows(u *gui.Context, row func() ui.Rect, setUp *profile.Match, players int) {
	c.Settle(setUp)
	level, mode := setUp.Level, setUp.Mode
	var ids []string
	for _, e := range c.entries {
		if e.Suits(mode) || len(e.Modes) == 0 || e.ID == level {
			ids = append(ids, e.ID)
		}
	}
	if ui.Select(u.UI, row(), "Level", &level, ids, func(id string) string { return c.entry(id).Title }) {
		c.ChooseLevel(setUp, level, players)
	}
	if ui.Select(u.UI, row(), "Mode", &mode, gui.UpTo[levels.Mode](levels.ModeCount), func(mode levels.Mode) string { return mode.Info().Title }) {
		c.ChooseMode(setUp, mode, players)
	}
}

// RulesRows chooses the rules and the limits.
func (c *Catalogue) RulesRows(u *gui.Context, row func() ui.Rect, setUp *profile.Match, limitInForce *time.Duration) {
	ui.Select(u.UI, row(), "Rules", &setUp.Rules, c.rules, func(name string) string { return words.Capital(words.Stem(cmp.Or(name, "standard"))) })
	usual := c.rulesNamed(setUp.Rules).Limits(setUp.Mode)
	ui.Scale(u.UI, row(), "Time limit", &setUp.Minutes, minuteLimits, limitRank(WholeMinutes(usual.TimeLimit.Duration())), func(n int) string {
		switch {
		case n == profile.ByMode:
			return TimeLimitName(usual.TimeLimit.Duration()) + " (usual)"
		case limitInForce != nil && n == WholeMinutes(*limitInForce):
			return TimeLimitName(*limitInForce)
		}
		return LimitName(n, 0, "minute")
	})
	ui.Scale(u.UI, row(), "Score limit", &setUp.Score, scoreLimits, limitRank(usual.ScoreLimit), func(n int) string { return LimitName(n, usual.ScoreLimit, setUp.Mode.Info().Point) })
}

// limitRank orders limits from the shortest to none. The usual one comes before the number that it stands for, and so takes its place.
func limitRank(usual int) func(int) int {
	return func(limit int) int {
		if limit == profile.ByMode {
			limit = usual
		}
		return cmp.Or(limit, math.MaxInt32)
	}
}

// BotRows chooses the opponents.
func BotRows(u *gui.Context, row func() ui.Rect, setUp *profile.Match) {
	label := "Bots"
	if setUp.Mode.Info().Together {
		label = "Allied bots"
	}
	u.Number(row(), label, &setUp.Bots, botCounts, strconv.Itoa)
	u.Disabled = setUp.Bots == 0
	ui.Select(u.UI, row(), "Skill", &setUp.Skill, skills, gui.Named)
	u.Disabled = false
}

// Crew is a host's choice of bots.
type Crew struct {
	// Fill, unless 0, replaces Bots with as many as bring the match to so many cars.
	Bots, Fill int
	Skill      bot.Skill
}

var fillCounts = []int{2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 24, 32, 48, 64}

// Rows chooses it, for a match of so many people.
func (c *Crew) Rows(u *gui.Context, row func() ui.Rect, people int) {
	fills := c.Fill > 0
	if u.Toggle(row(), "Bots make way", &fills) && fills {
		c.Fill = max(2, min(sim.MaxCars, people+c.Bots))
	} else if !fills && c.Fill > 0 {
		c.Bots, c.Fill = max(0, c.Fill-people), 0
	}
	if u.Tooltip("Bots only fill the match up to a number of cars, so one leaves for each person who comes."); fills {
		u.Number(row(), "Fill to", &c.Fill, fillCounts, func(n int) string { return gui.Count(n, "car") })
	} else {
		u.Number(row(), "Bots", &c.Bots, botCounts, strconv.Itoa)
	}
	ui.Select(u.UI, row(), "Skill", &c.Skill, skills, gui.Named)
}

// NetcodeNames are what the netcodes are called on screen.
var NetcodeNames = [...]string{protocol.Snapshot: "Snapshots", protocol.Lockstep: "Lockstep"}

// NetcodeRow chooses between snapshots and lockstep.
func NetcodeRow(u *gui.Context, row ui.Rect, netcode *protocol.Netcode) {
	ui.Select(u.UI, row, "Netcode", netcode, gui.UpTo(protocol.Netcode(len(NetcodeNames))), func(n protocol.Netcode) string { return NetcodeNames[n] })
	u.Tooltip("Snapshots suit any line. In lockstep everybody sees exactly the same, but keys act a round trip late: it is for a LAN.")
}

// LimitName names a limit, given the mode's usual one.
func LimitName(limit, usual int, unit string) string {
	switch limit {
	case profile.ByMode:
		return LimitName(usual, 0, unit) + " (usual)"
	case 0:
		return "None"
	}
	return gui.Count(limit, unit)
}

// TimeLimitName also names a limit from the command line or a rules file, which need not be in whole minutes.
func TimeLimitName(limit time.Duration) string {
	if limit%time.Minute != 0 {
		return gui.Count(int(math.Ceil(limit.Seconds())), "second")
	}
	return LimitName(WholeMinutes(limit), 0, "minute")
}

// WholeMinutes rounds up.
func WholeMinutes(d time.Duration) int { return int(math.Ceil(d.Minutes())) }

// Limits returns a set-up's limits as a server takes them.
func Limits(setUp profile.Match) (timeLimit *time.Duration, scoreLimit *int) {
	if setUp.Minutes != profile.ByMode {
		timeLimit = new(time.Duration(setUp.Minutes) * time.Minute)
	}
	if setUp.Score != profile.ByMode {
		scoreLimit = &setUp.Score
	}
	return timeLimit, scoreLimit
}

// WithLimits is the reverse of Limits.
func WithLimits(setUp profile.Match, timeLimit *time.Duration, scoreLimit *int) profile.Match {
	if setUp.Minutes, setUp.Score = profile.ByMode, *cmp.Or(scoreLimit, new(profile.ByMode)); timeLimit != nil {
		setUp.Minutes = WholeMinutes(*timeLimit)
	}
	return setUp
}
