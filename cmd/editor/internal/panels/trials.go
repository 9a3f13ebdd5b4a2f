package panels

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/mapview"
	"github.com/badsector-game/badsector/cmd/editor/internal/trial"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Trials is the panel from which the level is tried out.
type Trials struct {
	Settings trial.Settings
	// Playtest is the one that is running, or nil.
	Playtest *trial.Playtest

	modeChosen bool
}

// Follow keeps the mode to the one that suits the level, until the user chooses one.
func (t *Trials) Follow(level *levels.Level) {
	if !t.modeChosen {
		t.Settings.Mode = trial.ModeFor(level)
	}
}

// Choose sets the mode, for good.
func (t *Trials) Choose(mode levels.Mode) { t.Settings.Mode, t.modeChosen = mode, true }

// Show describes the panel, with the commands that start a playtest and that host the level.
func (t *Trials) Show(k *kit.Kit, box *ui.Rect, view *mapview.View, start, host kit.Command, setAuthorLap func(levels.AuthorLap)) {
	const maxMinutes = 60
	if t.Playtest != nil {
		row := kit.Row(box)
		if k.IconButton(row.CutRight(row.H), kit.IconClose, "Stop here", false) {
			t.Playtest.Stop()
		}
		k.Bar(row.InsetXY(0, 2), t.Playtest.Progress(), ui.Fade(ui.Cyan, 0.6))
		k.Text(fmt.Sprintf("Bots are playing: %.0f%%", 100*t.Playtest.Progress()), row, ui.Label.Sized(13).Aligned(ui.Centre))
	} else {
		k.Labelled(kit.Row(box), start)
	}
	if found := view.Findings; found != nil && found.Mode.Info().Teams {
		verdict(k, box, found)
	}
	k.Labelled(kit.Row(box), host)
	if r := kit.Row(box); k.Dropdown(r, "Mode: "+t.Settings.Mode.Info().Title) {
		var choices []kit.Command
		for mode := range levels.Mode(levels.ModeCount) {
			choices = append(choices, kit.Command{Name: mode.Info().Title, On: mode == t.Settings.Mode, Run: func() { t.Choose(mode) }})
		}
		k.OpenMenu(r, choices...)
	}
	k.Count(kit.Row(box), "Bots", &t.Settings.Bots, 0, sim.MaxCars-1)
	k.Count(kit.Row(box), "Minutes", &t.Settings.Minutes, 1, maxMinutes)
	k.Tooltip("How long the bots play, in the match's time.")
	found := view.Findings
	if found == nil {
		return
	}
	if found.Mode.Info().Teams {
		sides(k, box, found)
	}
	k.Section(box, "What the bots found")
	figure := func(label, format string, args ...any) {
		row := box.CutTop(19)
		k.Text(label, row, ui.Caption)
		k.Text(fmt.Sprintf(format, args...), row, kit.Small.Aligned(ui.Right))
	}
	figure("Kills", "%d", found.Kills)
	if point := found.Mode.Info().Point; point != "kill" {
		figure(words.Capital(point)+"s", "%d", found.Objectives)
	}
	if found.BestLap > 0 {
		figure("Best lap", "%.2f s", found.BestLap)
		figure("Median lap", "%.2f s", found.MedianLap)
	}
	if found.BestLap > 0 && found.Mode.Info().Apart && k.Action(kit.Row(box), kit.IconBots, "Take it as the author's lap", false) {
		setAuthorLap(found.AuthorLap())
	}
	if len(found.WavesCleared) > 0 {
		figure("Waves in a match", "%d to %d", slices.Min(found.WavesCleared), slices.Max(found.WavesCleared))
	}
	figure("Kills by driving", "%.0f%%", found.DrivingKillsPercent)
	if found.Kills > 0 {
		figure("A life", "%.1f s", found.MeanLife)
	}
	figure("Unforced deaths", "%.0f%%", found.UnforcedDeathsPercent)
	figure("Jumps", "%d", found.Jumps)
	figure("Time spent stuck", "%.1f%%", found.StuckPercent)
	deaths := found.DeathsByCause
	if len(deaths) > 0 {
		k.Section(box, "Deaths by cause")
	}
	for _, cause := range slices.SortedFunc(maps.Keys(deaths), func(a, b string) int { return cmp.Or(deaths[b]-deaths[a], cmp.Compare(a, b)) }) {
		figure(words.Capital(cause), "%d", deaths[cause])
	}
	if len(found.Pickups) > 0 {
		k.Section(box, "Pickups taken")
	}
	for _, pickup := range slices.SortedStableFunc(slices.Values(found.Pickups), func(a, b playtest.PickupRecord) int { return b.Taken - a.Taken }) {
		figure(fmt.Sprintf("%s at %.0f, %.0f", kit.Named(pickup.Item), math.Floor(pickup.At[0]), math.Floor(pickup.At[1])), "%d", pickup.Taken)
	}
	if !found.Mode.Info().Flags && len(edit.OfKind(found.Level, levels.Flag)) > 0 {
		box.CutTop(ui.Gap)
		k.Note(box, "To compare the two sides' routes, let the bots play capture the flag.")
	}
}

// verdict answers whether the level is fair.
func verdict(k *kit.Kit, box *ui.Rect, found *trial.Findings) {
	colour := ui.Success
	if len(found.Advantages) > 0 {
		colour = ui.Amber
	}
	box.CutTop(k.Paragraph(words.Capital(found.Verdict())+".", *box, ui.Label.Sized(13).In(colour)) + 4)
	for _, advantage := range found.Advantages {
		box.CutTop(k.Paragraph(kit.Named(advantage.Team)+" "+advantage.Reason+".", *box, ui.Caption) + 4)
	}
}

// sides sets the teams' figures side by side.
func sides(k *kit.Kit, box *ui.Rect, found *trial.Findings) {
	const column = 54
	k.Section(box, "By team")
	heading := trial.Comparison{Label: fmt.Sprintf("%d against %[1]d", found.Bots/2), Orange: "Orange", Blue: "Blue"}
	for _, figures := range append([]trial.Comparison{heading}, trial.Compare(found.Result, found.Mode)...) {
		row := box.CutTop(19)
		k.Text(figures.Blue, row.CutRight(column), kit.Small.Aligned(ui.Right))
		k.Text(figures.Orange, row.CutRight(column), kit.Small.Aligned(ui.Right))
		k.Text(words.Capital(figures.Label), row, ui.Caption)
	}
}
