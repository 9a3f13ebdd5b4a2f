package desk

import (
	"fmt"
	"math/rand/v2"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/track"
	"github.com/badsector-game/badsector/levels"
)

func (d *desk) finishCommand() kit.Command {
	return kit.Command{Name: "Finish the path", Icon: kit.IconTick, Keys: keys("Enter", "NumpadEnter"), Disabled: !d.bench.Drawing(), Run: d.bench.FinishPath}
}

// RaceCommand implements panels.Editors.
func (d *desk) RaceCommand() kit.Command {
	b := d.bench
	_, found := b.Track()
	return kit.Command{
		Name: "Make this a race", Icon: kit.IconFlag, Keys: keys("Ctrl+R"), Disabled: !found,
		About: "Gives a loop checkpoints, a start line, a grid and pickups, in the place of the level's. Every layer must be shown and unlocked.",
		Run: func() {
			before := d.document().Settled()
			if b.MakeRace(); d.document().Settled() != before {
				d.say("It is a race: F5 drives it, and Ctrl+D dresses it. Do this again if you change the track.")
			}
		},
	}
}

func (d *desk) dressCommand() kit.Command {
	return kit.Command{
		Name: "Dress it", Icon: kit.IconScatter, Keys: keys("Ctrl+D"), Disabled: d.RaceCommand().Disabled, Run: d.bench.Dress,
		About: "Fills the free land round a track, or outside an arena's wall, with scenery. It clears such things off a track's road.",
	}
}

func (d *desk) surpriseCommand() kit.Command {
	return kit.Command{Name: "Surprise me", Icon: kit.IconWand, About: "Starts a new level: a whole race track in this theme.", Run: func() {
		theme := d.bench.Level().ThemeTileset()
		if theme.Shipped() {
			d.surprise(theme.Name)
		} else {
			d.surprise(defaultBlank.theme)
		}
	}}
}

func (d *desk) surprise(theme string) {
	const seeds = 100_000
	seed := rand.Int32N(seeds)
	d.guard(func() {
		d.create(func() (*levels.Level, error) { return track.Generate(theme, seed) },
			fmt.Sprintf("This is track %d. F5 drives it, and its points can be dragged with the path tool (T).", seed))
	})
}
