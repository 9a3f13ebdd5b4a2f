package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/cmd/editor/internal/heat"
	"github.com/badsector-game/badsector/cmd/editor/internal/trial"
	"github.com/badsector-game/badsector/cmd/internal/cli"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

type playtestCommand struct {
	Level   string       `arg:"" help:"The level to play."`
	Mode    *levels.Mode `placeholder:"MODE" help:"${modes} (default: the level's first)."`
	Bots    int          `default:"8" help:"How many bots, up to 64. Teams get the same number each. In waves they are the defenders."`
	Skill   []bot.Skill  `default:"normal" help:"easy, normal or hard. A list, such as hard,easy, is dealt to the bots in turn, and to both teams alike."`
	Minutes float64      `default:"5" help:"How long they play, in the match's time."`
	Seed    cli.Seed     `default:"1" help:"The seed of all chance."`
	Rules   string       `placeholder:"FILE" help:"A rules file, or ${rules}."`
	Heatmap *string      `placeholder:"OUT.png" help:"Draw traffic, deaths and stuck cars over the level."`
	JSON    bool         `name:"json" help:"Print the result as JSON."`
}

// Validate is called by kong.
func (c *playtestCommand) Validate() error {
	const day = 24 * 60
	return cmp.Or(
		words.Within("--bots", &c.Bots, 1, sim.MaxCars),
		words.Within("--minutes", &c.Minutes, 0.01, day),
		endsIn("--heatmap", c.Heatmap, ".png"),
	)
}

// Run is called by kong.
func (c *playtestCommand) Run(r *run) error {
	stage, err := match.Plan{Level: c.Level, Mode: c.Mode}.Stage()
	if err != nil {
		return err
	}
	figures := rules.Standard()
	if c.Rules != "" {
		if figures, err = rules.Open(c.Rules); err != nil {
			return err
		}
	}
	arena, length := stage.Level.Arena(), time.Duration(c.Minutes*float64(time.Minute))
	result, err := playtest.Run(r.ctx, arena, figures, playtest.Options{Mode: stage.Mode, Bots: c.Bots, Skills: c.Skill, Length: length, Seed: int32(c.Seed), Routes: true})
	if err != nil && r.ctx.Err() == nil {
		return err
	}
	if err != nil {
		fmt.Fprintln(r.Stderr, "Stopped early: the figures are for the play so far.")
	}
	if c.JSON {
		err = json.NewEncoder(r.Stdout).Encode(result)
	} else {
		err = describe(r.Stdout, stage.Mode, arena, result)
	}
	if err != nil || c.Heatmap == nil {
		return err
	}
	picture, err := heat.Picture(stage.Level, result)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Level, err)
	}
	return savePNG(*c.Heatmap, picture, stage.Level)
}

func describe(to io.Writer, mode levels.Mode, arena *levels.Arena, result playtest.Result) error {
	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-16s%s\n", label, fmt.Sprintf(format, args...))
	}
	line("mode", "%v", mode)
	line("kills", "%d", result.Kills)
	line("objectives", "%d", result.Objectives)
	if result.BestLap > 0 {
		line("laps", "best %.2f s, median %.2f s", result.BestLap, result.MedianLap)
	}
	if len(result.WavesCleared) > 0 {
		line("waves cleared", "%s", strings.Trim(fmt.Sprint(result.WavesCleared), "[]"))
	}
	line("stuck", "%.2f%% of living time, past the first 5 s of each life", result.StuckPercent)
	if result.Kills > 0 {
		line("a life", "%.1f s", result.MeanLife)
	}
	line("by driving", "%.0f%% of kills", result.DrivingKillsPercent)
	line("unforced", "%.0f%% of deaths", result.UnforcedDeathsPercent)
	line("jumps", "%d", result.Jumps)
	line("wins by car", "%s", ranked(result.WinsByCar))
	line("wins by skill", "%s", ranked(result.WinsBySkill))
	line("kills by cause", "%s", ranked(result.KillsByCause))
	for i, spawn := range result.Spawns {
		at := arena.Spawns[i].At
		line(fmt.Sprintf("spawn %d", i+1), "at %v, %v: %d lives of %.1f s", at.X, at.Y, spawn.Lives, spawn.Survival().Seconds())
	}
	for i, pickup := range result.Pickups {
		shares := ""
		if mode.Info().Teams {
			shares = fmt.Sprintf(" (orange %d, blue %d)", pickup.TakenByTeam.Orange, pickup.TakenByTeam.Blue)
		}
		line(fmt.Sprintf("pickup %d", i+1), "%v at %v, %v: taken %d%s", pickup.Item, arena.Pickups[i].At.X, arena.Pickups[i].At.Y, pickup.Taken, shares)
	}
	if mode.Info().Teams {
		line("sides", "%d against %[1]d, with the same cars and skill, swapped at half time", result.Bots/2)
		line("", "%8s%8s", "orange", "blue")
		for _, row := range trial.Compare(result, mode) {
			line(row.Label, "%8s%8s", row.Orange, row.Blue)
		}
		line("is it fair?", "%s", result.Verdict())
		for _, advantage := range result.Advantages {
			line("", "%v %s", advantage.Team, advantage.Reason)
		}
	}
	if !mode.Info().Flags && len(arena.Flags) > 1 {
		line("is it fair?", "--mode flag compares the two sides")
	}
	line("state hash", "%s", result.StateHash)
	_, err := io.WriteString(to, text.String())
	return err
}

// ranked lists counts from the greatest, each with its share.
func ranked(counts map[string]int) string {
	total := 0
	for _, count := range counts {
		total += count
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %d (%.0f%%)", name, counts[name], 100*float64(counts[name])/float64(total))
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}
