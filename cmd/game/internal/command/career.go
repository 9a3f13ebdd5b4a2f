//go:build !js

package command

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/internal/cli"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
)

type careerCommand struct {
	JSON     bool      `name:"json" help:"Print a JSON object."`
	Slot     *int      `placeholder:"N" help:"The saved Ladder to show, from 1 to 3 (default: the first that is in use)."`
	Simulate *int      `placeholder:"EVENTS" help:"Let a bot play a fresh Ladder at full speed, for at most so many events. The profile is left alone."`
	Skill    bot.Skill `default:"normal" help:"That bot's skill: easy, normal or hard."`
	Seed     cli.Seed  `default:"1" placeholder:"N" help:"The seed of all chance in its Ladder."`
}

type careerReport struct {
	Rank     int  `json:"rank"`
	Credits  int  `json:"credits"`
	Events   int  `json:"events"`
	Finished bool `json:"finished"`
}

// Validate is called by kong.
func (c *careerCommand) Validate() error {
	return cmp.Or(words.Within("--slot", c.Slot, 1, ladder.Slots), words.Within("--simulate", c.Simulate, 0, 100_000))
}

// Run is called by kong.
func (c *careerCommand) Run(r *run) (err error) {
	var career *ladder.Career
	if c.Simulate == nil {
		career, err = c.saved()
	} else {
		career, err = (&ladder.Simulator{Skill: c.Skill}).Run(r.ctx, int32(c.Seed), *c.Simulate, func(now *ladder.Career, o *ladder.Outcome) {
			r.log.Info("event", "day", now.Day, "name", o.Name, "risk", o.Risk, "place", o.Place, "rank", now.Rank(), "credits", now.Credits)
		})
	}
	if err != nil {
		return err
	}
	report := careerReport{career.Rank(), career.Credits, career.Day, career.Finished()}
	return printResult(r, c.JSON, report, func() error {
		table, content := tabwriter.NewWriter(r.Stdout, 0, 0, 2, ' ', 0), ladder.Content()
		fmt.Fprintf(table, "Rank\t%d of %d, in %s\nCredits\t%d\n", report.Rank, len(content.Rival)+1, content.Division[career.Division()].Name, report.Credits)
		fmt.Fprintf(table, "Events, wins\t%d, %d\nChampions beaten\t%d of %d\n", report.Events, career.Wins, career.Beaten, len(content.Division))
		return table.Flush()
	})
}

// saved returns the career in the slot, or a fresh one if there is none.
func (c *careerCommand) saved() (*ladder.Career, error) {
	home, err := profile.Home()
	for number := 1; number <= ladder.Slots && err == nil; number++ {
		var career *ladder.Career
		if number == *cmp.Or(c.Slot, &number) {
			career, _, err = ladder.Slot{Storage: home, Number: number}.Load(0) // nothing that is shown depends on the programs
		}
		if career != nil {
			return career, nil
		}
	}
	return ladder.New(0, profile.Defaults().Car), err
}
