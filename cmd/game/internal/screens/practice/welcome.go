package practice

import (
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
)

// WelcomeScreen asks a new player for a name and a car, and offers the yard.
type WelcomeScreen struct {
	Party    *party.Party
	Practise func()
}

// Update implements gui.Screen.
func (s *WelcomeScreen) Update(u *gui.Context) {
	settings := s.Party.Settings
	body, footer := u.Page("Welcome", 560)
	left, right := gui.Split(body, 0.56)
	form := u.InPanel(left)
	entered := u.TextField(form.Row(), "Your name", &settings.Name, ui.Field{Limit: profile.MaxName}).Entered
	form.CutTop(ui.Gap)
	u.Heading(&form, "YOUR CAR", "You can change both later")
	s.Party.ChooseCar(u, form, &settings.Car)
	s.Party.ShowCar(u, u.InPanel(right), 0, s.Party.OwnSeat())

	practise := u.PrimaryButton(footer.CutRight(300), "LEARN TO DRIVE") || u.Take(ui.Confirm)
	if entered {
		u.Focus()
	}
	u.Text("It takes about two minutes.", footer.CutRight(260).InsetXY(ui.Pad, 0), ui.Body.In(ui.Cyan).Aligned(ui.Right).Outlined())
	if skip := u.Button(footer.CutLeft(170).InsetXY(0, 3), "Skip practice") || u.Take(ui.Back); skip || practise {
		const firstBots = 5
		settings.NewPlayer, settings.Match.Skill, settings.Match.Bots = false, bot.Easy, firstBots
		if u.Back(); practise {
			s.Practise()
		}
	}
}
