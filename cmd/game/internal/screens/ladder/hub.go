package ladder

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/engine/ui"
)

// HubScreen is a career between two events.
type HubScreen struct {
	Config
	*save
	slots *SlotsScreen

	tab       int
	today     todayTab
	standings standingsTab
}

// Update implements gui.Screen.
func (s *HubScreen) Update(u *gui.Context) {
	body, footer := u.Page(fmt.Sprint("Day ", s.Day+1), gui.TallPage+40)
	head := ui.Box(body.X+170, body.Y-52, body.W-170, 40)
	figure := func(value, unit string) {
		u.Text(unit, head.CutRight(u.Measure(unit, unitStyle)+1).Moved(0, 3), unitStyle)
		u.Text(value, head.CutRight(u.Measure(value, ui.Title.Sized(28))+10), ui.Title.Sized(28).In(ui.Amber))
		head.CutRight(30)
	}
	figure(fmt.Sprint(s.Credits), "CREDITS")
	figure(ordinal(s.Rank()), "ON THE LADDER")
	tabs := body.CutTop(ui.RowHeight)
	body.CutTop(2 * ui.Gap)
	switch s.tab {
	case 0:
		s.today.update(u, s, body, &footer)
	case 1:
		s.workshop(u, body)
	default:
		s.standings.update(u, s, body)
	}
	u.Tabs(tabs, &s.tab, "TODAY", "WORKSHOP", "RIVALS")
	u.BackButton(&footer)
	if s.Stake > 0 || s.tab == 1 {
		u.Text(party.MakeBelieve, footer.InsetXY(ui.Pad, 0), ui.Caption.In(ui.Cyan).Outlined())
	}
}

var unitStyle = ui.Heading.Sized(14).In(ui.Muted)

// showPlayer shows the player's car, painted as the garage has it.
func (c *Config) showPlayer(u *gui.Context, r ui.Rect, career *ladder.Career) {
	seat := c.Party.OwnSeat()
	_, look := c.Party.Book.Means()
	seat.Model = career.Car
	c.Party.Pictures.Portrait(u, r, seat, look.Job)
}

func (c *Config) showRival(u *gui.Context, r ui.Rect, rival *ladder.Rival) {
	c.Party.Pictures.Portrait(u, r, rival.Seat(), rival.PaintJob)
}

// showLine is one row of the standings.
func (c *Config) showLine(u *gui.Context, r ui.Rect, career *ladder.Career, line ladder.Line, rank int) {
	name, style := c.Party.OwnSeat().Name, ui.Label.Sized(15)
	if line.Rival == nil {
		u.Chamfer(r, 6, ui.Mix(ui.Slate, ui.Amber, 0.28))
	} else {
		name = line.Rival.Name
	}
	r = r.InsetXY(ui.Gap, 0)
	u.Text(fmt.Sprint(rank), r.CutLeft(22), style.In(ui.Muted).Aligned(ui.Right))
	if picture := r.CutLeft(r.H*1.45 + ui.Gap); line.Rival == nil {
		c.showPlayer(u, picture, career)
	} else {
		c.showRival(u, picture, line.Rival)
	}
	if line.Champion {
		u.Text("CHAMPION", r.CutRight(66), gui.Tag.Sized(11).In(ui.Amber))
	} else {
		u.Text(fmt.Sprint(line.Points), r.CutRight(36), style.In(ui.Cyan).Aligned(ui.Right))
	}
	u.Text(name, r, style)
}

// division returns the lines of the player's, and the rank of the first.
func division(career *ladder.Career) (lines []ladder.Line, first int) {
	all := career.Standings()
	first = slices.IndexFunc(all, func(l ladder.Line) bool { return l.Division == career.Division() })
	return all[first : first+ladder.DivisionSize+1], first + 1
}

func ordinal(n int) string {
	if ending := n % 10; ending >= 1 && ending <= 3 && n/10 != 1 {
		return fmt.Sprint(n, [...]string{"st", "nd", "rd"}[ending-1])
	}
	return fmt.Sprint(n, "th")
}

// quote shows what a rival says, beside their car.
func (c *Config) quote(u *gui.Context, r ui.Rect, rival *ladder.Rival, line string) {
	c.showRival(u, r.CutLeft(r.H*1.5), rival)
	r.CutLeft(ui.Gap)
	r = r.Centred(r.W, 42)
	u.Text(rival.Name, r.CutTop(20), ui.Heading.Sized(15))
	u.Text("“"+line+"”", r, ui.Body.Sized(15))
}
