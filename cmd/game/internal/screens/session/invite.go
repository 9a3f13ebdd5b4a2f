package session

import (
	"fmt"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
)

// Open shows all the ways to join on a screen of their own.
func (i *Invitation) Open(u *gui.Context) { u.Open(&inviteScreen{i}) }

type inviteScreen struct{ *Invitation }

func (s *inviteScreen) Update(u *gui.Context) {
	body, footer := u.Page("Invite friends", 540)
	left, right := gui.Split(body, 0.6)
	s.showCode(u, u.InPanel(left))
	s.showLink(u, u.InPanel(right))
	u.BackButton(&footer)
}

func (s *inviteScreen) showCode(u *gui.Context, r ui.Rect) {
	reach := s.Match.Room().Reach
	code := reach.Invite().String()
	status, on := reach.Forwarding()
	u.Heading(&r, "WITH THE GAME", "Friends paste this code under Join")
	box := r.CutTop(104)
	u.Fill(box, ui.Ink)
	u.Paragraph(strings.ReplaceAll(code, "-", " "), box.Inset(12), ui.Label.Sized(20).In(ui.Cyan))
	r.CutTop(ui.Gap)
	u.Disabled = on && status.Asking() // the code is about to change
	if u.PrimaryButton(r.CutTop(42), "COPY THE CODE") {
		if err := ui.Copy(code); err != nil {
			u.Alert("The code could not be copied", err)
		} else {
			u.Toast(ui.Success, "COPIED", "Paste it into a message to your friends")
		}
	}
	u.Disabled = false
	r.CutTop(ui.Pad)
	if u.Toggle(r.Row(), InternetLabel, &on) {
		reach.Forward(on)
		return
	}
	news, ink := "The code works on your own network. Turn this on to ask your router to forward the match's port.", ui.Muted
	switch {
	case !on:
	case status.Asking():
		news = "Asking the router…"
	case status.Err != nil:
		news, ink = words.Sentence(status.Err.Error())+" The code has no public IPv4 address in it.", ui.Danger
	default:
		news, ink = fmt.Sprintf("The internet reaches this match at %s, and the code holds that address. Anybody who finds it can join, unless there is a password.", status.Outside), ui.Success
	}
	u.Paragraph(news, r.InsetXY(ui.Gap, 0), ui.Body.Sized(15).In(ink))
}

// InternetLabel is that of the tick box that has the port forwarded.
const InternetLabel = "Friends elsewhere can join"

func (s *inviteScreen) showLink(u *gui.Context, r ui.Rect) {
	u.Heading(&r, "WITH A PHONE OR A BROWSER", "")
	s.browsersToggle(u, r.Row())
	switch centred := ui.Body.In(ui.Muted).Aligned(ui.Centre); {
	case s.site == nil:
		u.Text("This works on your own network only.", r, centred)
	case !s.site.Status().Ready:
		u.Text(fmt.Sprintf("Building the game for browsers: %.0f%%", 100*s.site.Status().Progress), r, centred)
	default:
		u.Text(s.site.Links[0], r.CutBottom(34), ui.Label.Sized(20).In(ui.Cyan).Aligned(ui.Centre))
		s.ShowQR(u, r)
	}
}
