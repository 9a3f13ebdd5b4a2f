package ladder

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

// debriefScreen plays out an event that is already settled and saved.
type debriefScreen struct {
	hub     *HubScreen
	outcome *ladder.Outcome
	// heard counts the lines of the account that have come up.
	heard int
}

func (s *debriefScreen) Update(u *gui.Context) {
	o, now := s.outcome, s.hub.Career
	body, footer := u.Page(o.Name, 560)
	left, right := gui.Split(body, 0.58)
	s.account(u, u.InPanel(left))
	s.standings(u, u.InPanel(right))
	if u.PrimaryButton(footer.CutRight(220), "CONTINUE") || u.Take(ui.Confirm) || u.Take(ui.Back) {
		if u.Back(); now.Finished() && !o.Before.Finished() {
			s.hub.Sound.Play(sound.Win)
			u.Open(&endingScreen{s.hub})
		}
	}
}

func (s *debriefScreen) account(u *gui.Context, r ui.Rect) {
	o := s.outcome
	verdict, ink := strings.ToUpper(ordinal(o.Place))+" PLACE", ui.Paper
	switch sides := o.Mode.Info().Teams || o.Duel; {
	case o.GaveUp:
		verdict, ink = "YOU DID NOT FINISH", ui.Danger
	case o.Won() && o.Duel:
		verdict, ink = "THE CHAMPION IS BEATEN", ui.Amber
	case o.Won():
		verdict, ink = "YOU WIN", ui.Amber
	case sides && o.Place > len(o.Offer.Rivals):
		verdict = "YOU LOSE"
	case sides:
		verdict = "A DRAW"
	}
	u.Text(verdict, r.CutTop(54), ui.Title.In(ink))
	speaker, line := o.Offer.Rivals[0], o.Offer.Rivals[0].Lost
	if o.Report.Rivals[0] < o.Place {
		line = speaker.Won
	}
	s.hub.quote(u, r.CutBottom(64), speaker, line)

	lines := 0
	entry := func(name, value string, ink color.NRGBA) {
		row := r.CutTop(36)
		if lines++; u.Age() < 0.3*float64(lines) {
			return
		}
		if lines > s.heard {
			s.heard = lines
			s.hub.Sound.Play(sound.Checkpoint)
		}
		u.Fill(ui.Box(row.X, row.Y, row.W, 1), ui.Steel)
		u.Text(value, row.CutRight(130), ui.Title.Sized(20).In(ink).Aligned(ui.Right))
		u.Text(name, row, ui.Body)
	}
	entry("Prize", fmt.Sprint("+", o.Earned), ui.Success)
	if o.Bonus > 0 {
		entry("Contract: "+o.Contract.Text(), fmt.Sprint("+", o.Bonus), ui.Success)
	} else if o.Contract != nil {
		entry("Contract: "+o.Contract.Text(), "Not met", ui.Muted)
	}
	if o.Winnings > 0 {
		entry("Your stake is safe", fmt.Sprint("+", o.Winnings), ui.Success)
	} else if len(o.Staked) > 0 {
		entry("Stake lost, in "+programsIn(o.Staked), fmt.Sprint(len(o.Staked), " bad"), ui.Danger)
		for i, row := 0, r.CutTop(26); i < len(o.Staked) && s.heard >= lines; i++ {
			u.BadSector(row.CutLeft(24).Inset(2), o.Staked[i])
		}
	}
	entry("Credits now", fmt.Sprint(s.hub.Credits), ui.Amber)
}

// standings moves the division's rows from where they were.
func (s *debriefScreen) standings(u *gui.Context, r ui.Rect) {
	now, before := s.hub.Career, s.outcome.Before
	note := "Points"
	if now.Division() != before.Division() {
		note = "You are promoted"
	}
	u.Heading(&r, strings.ToUpper(ladder.Content().Division[now.Division()].Name), note)
	lines, first := division(now)
	old, _ := division(before)
	height, moved := min(52, r.H/float64(len(lines))), max(0, min(1, u.Age()-1))
	for i, line := range lines {
		from := slices.IndexFunc(old, func(l ladder.Line) bool { return l.Rival == line.Rival })
		if from < 0 || now.Division() != before.Division() {
			from = i
		} else {
			line.Points = old[from].Points + int(math.Round(moved*float64(line.Points-old[from].Points)))
		}
		place := float64(from) + float64(i-from)*moved*moved*(3-2*moved)
		s.hub.showLine(u, ui.Box(r.X, r.Y+place*height, r.W, height-2), now, line, first+int(math.Round(place)))
	}
}

// endingScreen follows the last duel.
type endingScreen struct{ hub *HubScreen }

func (s *endingScreen) Update(u *gui.Context) {
	c, content := s.hub.Career, ladder.Content()
	body, footer := u.Page("The top of the Ladder", gui.TallPage)
	body = u.InPanel(body)
	// Everybody who was passed drives by.
	parade := body.CutBottom(84)
	u.Clip(parade)
	for i := range content.Rival {
		const spacing = 130
		x := math.Mod(float64(i)*spacing+1e6-70*u.Age(), float64(len(content.Rival))*spacing)
		place := ui.Box(parade.X+x-spacing, parade.Y, spacing, parade.H)
		u.Text(content.Rival[i].Name, place.CutBottom(18), ui.Caption.Aligned(ui.Centre))
		s.hub.showRival(u, place, &content.Rival[i])
	}
	u.Unclip()
	car, text := gui.Split(body, 0.45)
	seat := s.hub.Party.OwnSeat()
	_, look := s.hub.Party.Book.Means()
	seat.Model = c.Car
	s.hub.Party.Pictures.Car(u, car.Inset(ui.Pad), 0, seat, look)
	text = text.Centred(text.W-ui.Pad, 230)
	u.Text(seat.Name, text.CutTop(60), ui.Title.Sized(48).In(ui.Amber))
	story := fmt.Sprintf("You came from last place to first in %s, and won %d of them. For the first time in years, the drive checks out with no errors.", gui.Count(c.Day, "event"), c.Wins)
	u.Paragraph(story, text.CutTop(96), ui.Body.Sized(18))
	last := content.Champion(c.Division())
	s.hub.quote(u, text, last, last.Lost)
	u.Text("The events go on for as long as you like.", footer, ui.Body.In(ui.Cyan).Outlined())
	if u.PrimaryButton(footer.CutRight(220), "CONTINUE") || u.Take(ui.Confirm) {
		u.Back()
	}
}
