package panels

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Level shows what belongs to the level as a whole.
func Level(k *kit.Kit, box *ui.Rect, b *tools.Bench, editors Editors) {
	level := b.Level()
	if name := level.Name; k.TextField(kit.Row(box), "Name", &name, ui.Field{Limit: levels.MaxNameLength}).Changed {
		b.Document.Edit("Rename").Name = name
	}
	credits(k, box, b)
	if len(edit.OfKind(level, levels.Checkpoint)) > 0 || level.AuthorLap.Seconds > 0 {
		medals(k, box, b, editors)
		k.Section(box, "Size and look")
	}
	if k.Action(kit.Row(box), kit.IconFit, fmt.Sprintf("Resize (%d × %d)", level.Width(), level.Height()), false) {
		editors.Resize()
	}
	if r := kit.Row(box); k.Dropdown(r, "Theme: "+cmp.Or(words.Capital(level.ThemeTileset().Name), "none")) {
		var choices []kit.Command
		for _, set := range palette.Sets(level) {
			choices = append(choices, kit.Command{Name: words.Capital(set.Name), On: set == level.ThemeTileset(), Run: func() {
				b.Change("Change theme", func(level *levels.Level) { level.SetTheme(set) })
			}})
		}
		k.OpenMenu(r, choices...)
	}
	k.Tooltip("The theme gives the weather, the light and the backdrop, unless you choose them below.")
	atmosphere(k, box, b)
	k.Section(box, "Made for")
	var row ui.Rect
	for mode := range levels.Mode(levels.ModeCount) {
		if mode%2 == 0 {
			row = kit.Row(box)
		}
		if on := slices.Contains(level.Modes, mode); k.Chip(row.Column(int(mode%2), 2, 4), words.Capital(mode.String()), ui.Cyan, &on) {
			modes := slices.DeleteFunc(slices.Clone(level.Modes), func(other levels.Mode) bool { return other == mode })
			if on {
				modes = append(modes, mode)
			}
			slices.Sort(modes)
			b.Document.Edit("Change modes").Modes = modes
		}
	}
	if len(level.Modes) == 0 {
		k.Note(box, "With none chosen, it is offered in every mode that it can be played in.")
	}
	cars := level.Cars
	if k.Count(kit.Row(box), "Cars", &cars, 0, levels.MaxCars); cars != level.Cars {
		b.Document.Edit("Change cars").Cars = cars
	}
	k.Tooltip("How many it suits best. The game then offers no more bots than that. 0 leaves it to the mode.")
}

// medals shows the times that earn each in a time trial.
func medals(k *kit.Kit, box *ui.Rect, b *tools.Bench, editors Editors) {
	k.Section(box, "Medals")
	if k.Action(kit.Row(box), kit.IconPlay, "Drive the author's lap", false) {
		editors.DriveTrial()
	}
	lap := b.Level().AuthorLap
	if lap.Seconds == 0 {
		k.Note(box, "Your best lap sets the times of all four medals.")
		return
	}
	for medal := levels.AuthorMedal; medal > levels.NoMedal; medal-- {
		row := box.CutTop(19)
		k.Text(kit.Named(medal), row, ui.Caption)
		k.Text(rules.MedalTime(lap, medal).Stopwatch(), row, kit.Small.Aligned(ui.Right))
	}
	if k.Action(kit.Row(box), kit.IconClose, "Remove the medals", false) {
		b.Change("Remove the medals", func(level *levels.Level) { level.AuthorLap = levels.AuthorLap{} })
	}
}

// credits shows what the game says of the level. A field holds one short line, so the whole description is set below it.
func credits(k *kit.Kit, box *ui.Rect, b *tools.Bench) {
	level := b.Level()
	if author := level.Author; k.TextField(kit.Row(box), "Author", &author, ui.Field{Limit: levels.MaxNameLength}).Changed {
		b.Document.Edit("Change author").Author = author
	}
	field := ui.Field{Hint: "one line", Limit: levels.MaxDescriptionLength}
	if description := level.Description; k.TextField(kit.Row(box), "About", &description, field).Changed {
		b.Document.Edit("Change description").Description = description
	}
	k.Tooltip("The description that the game shows with the level.")
	if level.Description != "" {
		k.Note(box, level.Description)
	}
}
