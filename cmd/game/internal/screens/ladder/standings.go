package ladder

import (
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
)

// standingsTab shows the whole Ladder, and all about one rival.
type standingsTab struct {
	// rival is nil until one is pointed at.
	rival *ladder.Rival
}

func (t *standingsTab) update(u *gui.Context, s *HubScreen, body ui.Rect) {
	content := ladder.Content()
	left, right := gui.Split(body, 0.64)
	table := u.InPanel(left)
	table.H = (table.H - ui.Gap) / 2
	boxes := make([]ui.Rect, len(content.Division))
	for i, d := range content.Division {
		fromTop := len(boxes) - 1 - i
		boxes[i] = table.Column(fromTop/2, 2, ui.Pad).Moved(0, float64(fromTop%2)*(table.H+ui.Gap))
		u.Text(strings.ToUpper(d.Name), boxes[i].CutTop(22), ui.Heading.Sized(15))
	}
	height := boxes[0].H / (ladder.DivisionSize + 1)
	for i, line := range s.Standings() {
		row := boxes[line.Division].CutTop(height)
		row.H -= 2
		if line.Rival != nil && u.Choice(row, line.Rival.Name, line.Rival == t.rival).Focused {
			t.rival = line.Rival
		}
		s.showLine(u, row, s.Career, line, i+1)
	}
	if t.rival == nil {
		t.rival = content.Champion(s.Division())
	}
	t.describe(u, s, u.InPanel(right))
}

func (t *standingsTab) describe(u *gui.Context, s *HubScreen, r ui.Rect) {
	rival := t.rival
	u.Text(strings.ToUpper(rival.Name), r.CutTop(34), ui.Title.Sized(28).Aligned(ui.Centre))
	u.Text(gui.Named(rival.Car)+"  ·  "+gui.Named(rival.Skill), r.CutTop(20), ui.Caption.Aligned(ui.Centre))
	for program := range rules.Program(rules.ProgramCount) {
		row := r.CutBottom(18)
		program = rules.ProgramCount - 1 - program
		u.Text(fileName(program), row.CutLeft(90), ui.Caption)
		u.Bar(row.Centred(row.W, 8), float64(rival.Strength(program))/ladder.ProgramSectors, programLooks[program].colour)
	}
	u.Paragraph(rival.About, r.CutBottom(48), ui.Body.Sized(15).In(ui.Cyan).Aligned(ui.Centre))
	s.Party.Pictures.Car(u, r.Centred(280, r.H-30).Moved(0, 12), 1, rival.Seat(), wager.Look{Job: rival.PaintJob})
}
