// Package ladder is the screens of the career: its slots, the day's events, the workshop, the standings, and what an event has brought.
package ladder

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

// Config is what the screens need.
type Config struct {
	Storage profile.Storage
	Party   *party.Party
	Sound   *sound.Player
	// Launch starts a match that is a part of the Ladder.
	Launch func(*session.Part, func(match.Machine, match.Party) (*match.Match, error))
}

// save is a career and its slot.
type save struct {
	slot ladder.Slot
	// Career is nil if the slot is empty, or has a problem.
	*ladder.Career
	problem error
	// givenUp is an event that was left unfinished.
	givenUp *ladder.Outcome
}

// store writes the career. After a failure it lives on in memory, and the next change tries again.
func (s *save) store(u *gui.Context) {
	if err := s.slot.Save(s.Career); err != nil {
		u.Alert("The Ladder could not be saved", err)
	}
}

// SlotsScreen chooses a career.
type SlotsScreen struct {
	Config
	saves [ladder.Slots]save
}

// New reads the slots.
func New(c Config) *SlotsScreen {
	s := &SlotsScreen{Config: c}
	for i := range s.saves {
		e := &s.saves[i]
		e.slot = ladder.Slot{Storage: c.Storage, Number: i + 1}
		e.Career, e.givenUp, e.problem = e.slot.Load(s.reformats())
	}
	return s
}

func (c *Config) reformats() int {
	garage, _ := c.Party.Book.Garage()
	return garage.Reformats
}

// Update implements gui.Screen.
func (s *SlotsScreen) Update(u *gui.Context) {
	body, footer := u.Page("The Ladder", 540)
	u.Text("Twenty rivals are above you. Win events, buy programs, and beat four champions.", body.CutTop(36).Moved(0, -8), ui.Body.In(ui.Cyan).Outlined())
	for i := range s.saves {
		s.card(u, u.InPanel(body.Column(i, len(s.saves), 2*ui.Gap)), &s.saves[i])
	}
	u.BackButton(&footer)
}

func (s *SlotsScreen) card(u *gui.Context, r ui.Rect, e *save) {
	u.Heading(&r, fmt.Sprint("SLOT ", e.slot.Number), "")
	buttons := r.CutBottom(42)
	main := buttons
	if e.Career != nil || e.problem != nil {
		main = buttons.CutLeft(buttons.W * 0.64)
	}
	switch {
	case e.problem != nil:
		u.Text("This Ladder cannot be read", r.Row(), ui.Label.In(ui.Danger))
		u.Paragraph(e.problem.Error(), r, ui.Body.Sized(14))
	case e.Career == nil:
		u.Text("Empty", r, ui.Title.Sized(26).In(ui.Edge).Aligned(ui.Centre))
		if u.PrimaryButton(main, "NEW LADDER") {
			u.Open(&firstCarScreen{s, e})
		}
		return
	default:
		s.describe(u, r, e)
		if u.PrimaryButton(main, "CONTINUE") {
			s.open(u, e)
		}
	}
	if u.Button(buttons.InsetXY(ui.Gap, 3), "Erase…") {
		u.Confirm(fmt.Sprint("Erase slot ", e.slot.Number, "?"), "Its place on the Ladder, its credits, cars and programs are gone for good.", "Erase it", func() {
			*e = save{slot: e.slot}
			e.store(u)
		})
	}
}

func (s *SlotsScreen) describe(u *gui.Context, r ui.Rect, e *save) {
	r.CutBottom(ui.Gap)
	u.Text(fmt.Sprintf("Day %d  ·  %s  ·  %s", e.Day+1, gui.Count(e.Wins, "win"), gui.Count(e.Credits, "credit")), r.CutBottom(26), ui.Caption.Sized(14).Aligned(ui.Centre))
	u.Text(strings.ToUpper(ladder.Content().Division[e.Division()].Name), r.CutBottom(26), ui.Heading.Sized(18).In(ui.Cyan).Aligned(ui.Centre))
	rank := ordinal(e.Rank())
	if e.Finished() {
		rank = "CHAMPION"
	}
	u.Text(rank, r.CutBottom(48), ui.Title.Aligned(ui.Centre))
	s.showPlayer(u, r.Centred(190, r.H), e.Career)
}

// open shows a career, and first what became of an event that was left.
func (s *SlotsScreen) open(u *gui.Context, e *save) {
	hub := &HubScreen{Config: s.Config, save: e, slots: s}
	if u.Open(hub); e.givenUp != nil {
		e.store(u)
		u.Open(&debriefScreen{hub: hub, outcome: e.givenUp})
		e.givenUp = nil
	}
}

// firstCarScreen starts a career.
type firstCarScreen struct {
	slots *SlotsScreen
	save  *save
}

func (s *firstCarScreen) Update(u *gui.Context) {
	p := s.slots.Party
	body, footer := u.Page("Your first car", 560)
	start := u.PrimaryButton(footer.CutRight(220), "START") || u.Take(ui.Confirm)
	left, right := gui.Split(body, 0.56)
	cars := u.InPanel(left)
	u.Heading(&cars, "THIS ONE IS FREE", "The others cost "+gui.Count(ladder.Content().Shop.Car, "credit")+" each")
	p.ChooseCar(u, cars, &p.Settings.Car)
	p.ShowCar(u, u.InPanel(right), 0, p.OwnSeat())
	if u.BackButton(&footer); start {
		s.save.Career = ladder.New(rand.Int32(), p.Settings.Car)
		s.save.SeeReformats(s.slots.reformats())
		s.save.store(u)
		u.Back()
		s.slots.open(u, s.save)
	}
}
