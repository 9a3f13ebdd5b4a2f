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

// Problems is the list of what is wrong with the level.
type Problems struct {
	// clicks picks the next of the places that have one problem.
	clicks int
}

// alike returns the problems in groups that have the same words, in their order.
func alike(problems []levels.Problem) (groups [][]levels.Problem) {
	index := map[string]int{}
	for _, p := range problems {
		if _, known := index[p.Message]; !known {
			index[p.Message], groups = len(groups), append(groups, nil)
		}
		groups[index[p.Message]] = append(groups[index[p.Message]], p)
	}
	return groups
}

// Show describes the list, and returns the place of a problem that is clicked.
func (l *Problems) Show(k *kit.Kit, box ui.Rect, survey trial.Survey) (clicked *fixed.Vec) {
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
					clicked, l.clicks = at, l.clicks+1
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
		for _, group := range alike(survey.Problems) {
			p, icon := group[l.clicks%len(group)], kit.IconWarning
			text := words.Sentence(p.Message)
			if len(group) > 1 {
				text += fmt.Sprintf(" (%d places: click for the next)", len(group))
			}
			if p.Severity == levels.Note {
				icon = kit.IconNote
			}
			line(icon, kit.SeverityColours[p.Severity], text, p.At)
		}
	})
	return clicked
}
