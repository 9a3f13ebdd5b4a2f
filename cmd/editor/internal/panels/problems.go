package panels

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/trial"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// maxProblems is how many are listed. An import can have thousands.
const maxProblems = 60

// Problems lists what is wrong with the level, and returns the place of one that is clicked.
func Problems(k *kit.Kit, box ui.Rect, survey trial.Survey) (clicked *fixed.Vec) {
	grave := len(slices.DeleteFunc(slices.Clone(survey.Problems), func(p levels.Problem) bool { return p.Severity == levels.Note }))
	if grave > 0 {
		k.Section(&box, fmt.Sprintf("Problems (%d)", grave))
	} else {
		k.Section(&box, "Problems")
	}
	style := kit.Small.Sized(12)
	k.Scroll(box, "problems", func(box *ui.Rect) {
		line := func(icon kit.Icon, colour color.NRGBA, text string, at *fixed.Vec) {
			const iconRoom = 24
			r := box.CutTop(k.ParagraphHeight(text, box.W-iconRoom, style) + 6)
			ink := ui.Muted
			if at != nil {
				c := k.Control(r, text)
				if k.Tooltip("Go there"); c.Activated {
					clicked = at
				}
				k.Fill(r, ui.Fade(ui.Steel, c.Glow))
				ink = ui.Paper
			}
			k.Icon(icon, ui.Box(r.X+2, r.Y+3, 16, 16), colour)
			r.CutLeft(iconRoom)
			k.Paragraph(text, r.InsetXY(0, 3), style.In(ink))
		}
		if grave == 0 && survey.Level != nil {
			line(kit.IconTick, ui.Success, "Ready to play.", nil)
		}
		for _, p := range survey.Problems[:min(maxProblems, len(survey.Problems))] {
			icon := kit.IconWarning
			if p.Severity == levels.Note {
				icon = kit.IconNote
			}
			line(icon, kit.SeverityColours[p.Severity], words.Sentence(p.Message), p.At)
		}
	})
	return clicked
}
