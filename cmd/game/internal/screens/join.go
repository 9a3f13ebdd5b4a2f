package screens

import (
	"strings"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
)

// joinScreen asks where the match is.
type joinScreen struct {
	password string
	spectate bool
}

func (s *joinScreen) update(a *app) {
	u := a.ui
	body, footer := a.page("Join a match", 460)
	left, right := split(body, 0.5)
	form := a.panel(left)

	entered := u.TextField(form.Row(), "Address", &a.Settings.Address, ui.Field{Hint: "such as 192.168.1.20", Limit: 260}).Entered
	entered = u.TextField(form.Row(), "Password", &s.password, ui.Field{Hint: "if the host set one", Secret: true}).Entered || entered
	u.TextField(form.Row(), "Your name", &a.Settings.Name, ui.Field{Limit: profile.MaxName})
	u.Toggle(form.Row(), "Only watch", &s.spectate)
	u.Disabled = s.spectate
	a.partyRows(&form)
	u.Disabled = false
	form.CutTop(ui.Gap)
	u.Paragraph("The host's screen shows its address during the warm-up, and in its menu. Both machines must be on the same network.",
		form.InsetXY(ui.Gap, 0), ui.Body.Sized(14).In(ui.Muted))
	a.showParty(a.panel(right))

	address := strings.TrimSpace(a.Settings.Address)
	u.Disabled = address == ""
	if u.PrimaryButton(footer.CutRight(220), "JOIN") || (entered || u.Take(ui.Confirm)) && address != "" {
		a.join(address, s.password, s.spectate)
	}
	u.Disabled = false
	a.backButton(&footer)
}
