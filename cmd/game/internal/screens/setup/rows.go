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
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

var (
	skills       = []bot.Skill{bot.Easy, bot.Normal, bot.Hard}
	botCounts    = append(gui.UpTo(16), 23, 31, 47, 63)
	minuteLimits = []int{profile.ByMode, 2, 3, 5, 8, 10, 15, 20, 30, 0}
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
	ui.Select(u.UI, row(), "Time limit", &setUp.Minutes, minuteLimits, func(n int) string {
		switch {
		case n == profile.ByMode:
			return TimeLimitName(usual.TimeLimit.Duration()) + " (usual)"
		case limitInForce != nil && n == WholeMinutes(*limitInForce):
			return TimeLimitName(*limitInForce)
		}
		return LimitName(n, 0, "minute")
	})
	ui.Select(u.UI, row(), "Score limit", &setUp.Score, scoreLimits, func(n int) string { return LimitName(n, usual.ScoreLimit, setUp.Mode.Info().Point) })
}

// BotRows chooses the opponents.
func BotRows(u *gui.Context, row func() ui.Rect, setUp *profile.Match) {
	ui.Select(u.UI, row(), "Bots", &setUp.Bots, botCounts, strconv.Itoa)
	u.Disabled = setUp.Bots == 0
	ui.Select(u.UI, row(), "Skill", &setUp.Skill, skills, gui.Named)
	u.Disabled = false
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
