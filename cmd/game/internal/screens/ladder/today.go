package ladder

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
)

// todayTab offers the day's three events.
type todayTab struct{ chosen int }

func (t *todayTab) update(u *gui.Context, s *HubScreen, body ui.Rect, footer *ui.Rect) {
	offers := s.Offers()
	side := body.CutRight(max(250, body.W*0.25))
	body.CutRight(2 * ui.Gap)
	talk := body.CutBottom(58)
	body.CutBottom(ui.Gap)
	confirmed := false
	for i := range offers {
		card := body.Column(i, len(offers), ui.Gap)
		u.Chamfer(card, 7, ui.Slate)
		if u.Choice(card, fmt.Sprint("event ", i), i == t.chosen).Activated {
			confirmed, t.chosen = t.chosen == i && u.Device() != ui.Mouse, i
		}
		s.showOffer(u, card.Inset(3), &offers[i])
	}
	o := &offers[t.chosen]
	u.Panel(talk)
	s.quote(u, talk.Inset(4), o.Rivals[0], o.Rivals[0].Taunt)
	s.sidePanel(u, u.InPanel(side), o)

	label := "ENTER"
	if u.Disabled = o.Fee > s.Credits; u.Disabled {
		label = "TOO DEAR"
	}
	if u.PrimaryButton(footer.CutRight(220), label) || !u.Disabled && (confirmed || u.Take(ui.Confirm)) {
		(&event{hub: s, index: t.chosen, offer: *o}).launch()
	}
	u.Disabled = false
}

func (s *HubScreen) showOffer(u *gui.Context, r ui.Rect, o *ladder.Offer) {
	const textHeight = 206
	picture := r.CutTop(min(r.W*9/16, r.H-textHeight))
	u.Clip(picture)
	s.Party.Pictures.Thumbnail(u, ui.Box(picture.X, picture.Centre().Y-picture.W*9/32, picture.W, picture.W*9/16), o.Level, nil, ui.White)
	u.Unclip()
	risk, ink := strings.ToUpper(ladder.Content().Risk[o.Risk].Name), [...]color.NRGBA{ui.Success, ui.Amber, ui.Danger}[o.Risk]
	if o.Duel {
		risk = "DUEL"
	}
	badge := ui.Box(picture.X+4, picture.Y+4, 90, 22)
	u.Slant(badge, ink)
	u.Text(risk, badge, ui.Heading.Sized(14).In(ui.Ink).Aligned(ui.Centre))

	r = r.InsetXY(9, 4)
	u.Text(strings.ToUpper(o.Name), r.CutTop(28), ui.Title.Sized(20))
	u.Text(o.Mode.Info().Title+", "+gui.Count(o.ScoreLimit, o.Mode.Info().Point)+", on "+words.Capital(o.Level), r.CutTop(18), ui.Caption.In(ui.Cyan))
	cars := r.CutTop(min(56, r.H-116))
	for i, rival := range o.Rivals {
		s.showRival(u, cars.Column(i, max(4, len(o.Rivals)), 0), rival)
	}
	fact := func(name, value string, ink color.NRGBA) {
		row := r.CutTop(21)
		u.Text(value, row, ui.Label.Sized(15).In(ink).Aligned(ui.Right))
		u.Text(name, row, ui.Caption.Sized(14))
	}
	fact("First prize", fmt.Sprint(o.Prize), ui.Amber)
	if o.Duel {
		reward := "Promotion"
		if s.Beaten == len(ladder.Content().Division)-1 {
			reward = "The Ladder"
		}
		fact("For the winner", reward, ui.Cyan)
	} else {
		fact("Points, at most", fmt.Sprint(o.Points), ui.Cyan)
	}
	switch {
	case o.Fee == 0:
		fact("Entry fee", "Free", ui.Success)
	case o.Fee > s.Credits:
		fact("Entry fee", fmt.Sprint(o.Fee), ui.Danger)
	default:
		fact("Entry fee", fmt.Sprint(o.Fee), ui.Paper)
	}
	if c := o.Contract; c != nil {
		u.Fill(ui.Box(r.X, r.Y+2, r.W, 1), ui.Edge)
		r.CutTop(4)
		fact("Contract", fmt.Sprint("+", c.Bonus), ui.Amber)
		u.Paragraph(c.Text(), r, ui.Body.Sized(13))
	}
}

func (s *HubScreen) sidePanel(u *gui.Context, r ui.Rect, o *ladder.Offer) {
	const rowHeight = 32
	form := r.CutBottom(3*(rowHeight+3) + 34)
	u.Heading(&r, strings.ToUpper(ladder.Content().Division[s.Division()].Name), "Points")
	goal := "Pass the other four to earn a duel."
	if s.MayDuel() {
		goal = "The champion will see you now."
	} else if s.Finished() {
		goal = "The Ladder is yours."
	}
	u.Text(goal, r.CutBottom(24), ui.Caption.Sized(12).In(ui.Cyan))
	lines, first := division(s.Career)
	height := min(38, r.H/float64(len(lines)))
	for i, line := range lines {
		s.showLine(u, r.CutTop(height), s.Career, line, first+i)
	}

	row := gui.Rows(&form, rowHeight)
	changed := ui.Select(u.UI, row(), "Car", &s.Car, s.Cars, gui.Named)
	s.Party.SplitRow(u, row())
	u.Disabled = len(s.Drive.Sound()) == 0 && s.Stake == 0
	changed = u.Number(row(), "Stake", &s.Stake, []int{0, 2, 4, 8, ladder.MaxStake}, party.StakeName) || changed
	u.Disabled = false
	u.Tooltip("Sectors of your programs. Lose the bet, and they go bad until you pay to mend them.")
	u.Paragraph(s.aboutStake(o), form, ui.Caption.Sized(12))
	if changed {
		s.store(u)
	}
}

func (s *HubScreen) aboutStake(o *ladder.Offer) string {
	staked := s.AtStake()
	switch {
	case len(s.Drive.Sound()) == 0 && len(s.Drive.Bad) > 0:
		return "Mend a program in the workshop, and you can stake it again."
	case len(s.Drive.Sound()) == 0:
		return "Buy a program, and you can stake it for a larger prize."
	case len(staked) == 0:
		return "Stake a program for a larger prize."
	}
	place := "Win"
	if o.BetPlace() > 1 {
		place = "Come first or second"
	}
	return fmt.Sprintf("%s for %d more, or lose %s of %s.", place, o.Winnings(len(staked)), gui.Count(len(staked), "sector"), programsIn(staked))
}
