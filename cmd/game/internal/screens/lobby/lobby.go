// Package lobby is the screen on which players gather: the roster, their seats, the chat and the choice of match.
package lobby

import (
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// Screen shows who is there, what they say and what is played. It comes up
// by itself while the match waits for its players, and from the menu at any other time.
type Screen struct {
	Config
	roster rosterPanel
	seats  seatsPanel
	match  matchPanel
	// typed is the line of chat that is being written.
	typed string
}

// Config is what the lobby needs, and the ways out of it.
type Config struct {
	Session    *session.Session
	Invitation *session.Invitation
	Party      *party.Party
	Keys       *gui.Keys
	Pictures   *preview.Pictures
	// Home has the host's own levels and rules, and LastMatch keeps the host's choices for next time.
	Home      profile.Folder
	LastMatch *profile.Match

	Settings, Garage, Leave func()
	// Cups opens the choice of one, among the shipped and those of a profile.
	Cups func(home profile.Folder, pick func(*server.Cup))
}

// New returns a lobby's screen.
func New(c Config) *Screen {
	return &Screen{
		Config: c, roster: rosterPanel{session: c.Session}, seats: seatsPanel{session: c.Session, party: c.Party},
		match: matchPanel{Config: c},
	}
}

// Update implements gui.Screen.
func (s *Screen) Update(u *gui.Context) {
	body, footer := u.Page("Lobby", gui.TallPage)
	// The main button comes first, so that it starts with the focus.
	s.mainButton(u, footer.CutRight(210))
	footer.CutRight(2 * ui.Gap)
	s.secondButton(u, &footer)
	leave := u.Button(footer.CutLeft(110).InsetXY(0, 3), "Leave")
	footer.CutLeft(2 * ui.Gap)
	if u.Button(footer.CutLeft(110).InsetXY(0, 3), "Settings") {
		s.Settings()
	}
	footer.CutLeft(2 * ui.Gap)
	if u.Button(footer.CutLeft(110).InsetXY(0, 3), "Garage") {
		s.Garage()
	}
	colour, handover, text := s.Session.Handover(u)
	if handover == "" {
		text, colour = s.Session.LobbyStatus()
	}
	u.Text(text, footer.InsetXY(ui.Pad, 0), ui.Label.Sized(17).In(colour).Aligned(ui.Right))

	left, rest := gui.Split(body, 0.37)
	middle, right := gui.Split(rest, 0.46)
	if head := ui.Box(body.X+160, body.Y-60, body.W-160, 54); s.Session.Hosts() {
		if s.Invitation.HasQR() {
			const side = 116
			s.Invitation.ShowQR(u, ui.Box(head.Right()-side, head.Y, side, side))
			head.CutRight(side + ui.Gap)
			strip := right.CutTop(side - 60 + ui.Gap)
			strip.CutRight(side + ui.Pad)
			u.Text("Scan to play on a phone", strip, ui.Label.In(ui.Cyan).Aligned(ui.Right).Outlined())
		}
		s.Invitation.Show(u, head)
	}
	own := middle.CutTop(min(middle.H*0.52, s.seats.height()))
	middle.CutTop(2 * ui.Gap)
	s.roster.list(u, u.InPanel(left))
	s.seats.update(u, u.InPanel(own))
	s.chatPanel(u, u.InPanel(middle))
	s.match.update(u, u.InPanel(right))
	s.Session.KickPoll(u, ui.Box(middle.X, middle.Y, middle.W, session.PollHeight))

	switch {
	case s.roster.picked != nil:
		s.Session.Busy()
		s.roster.dialog(u)
	case s.seats.claiming:
		s.seats.claimDialog(u)
	case leave:
		s.Session.GuardExit(u, s.Leave)
	case !u.Blocked() && u.Take(ui.Back):
		u.Back()
	}
}

func (s *Screen) mainButton(u *gui.Context, r ui.Rect) {
	room, self := s.Session.Room(), s.Session.Self()
	switch {
	case room.Lobby.Open && self.InCharge:
		u.Disabled = s.match.pending()
		if u.PrimaryButton(r, "START") || !u.Disabled && u.Take(ui.Confirm) {
			s.Session.Act(protocol.Proceed)
		}
		u.Disabled = false
	case room.Lobby.Open && len(self.Seats) > 0:
		label := "READY"
		if self.Ready {
			label = "NOT READY"
		}
		if u.PrimaryButton(r, label) || u.Take(ui.Confirm) {
			s.Session.Match.Do(func(c *client.Client) { c.Mark(!self.Ready) })
		}
	case u.PrimaryButton(r, "TO THE MATCH") || u.Take(ui.Confirm):
		u.Back()
	}
}

func (s *Screen) secondButton(u *gui.Context, footer *ui.Rect) {
	room, self := s.Session.Room(), s.Session.Self()
	switch {
	case room.Lobby.Open && len(self.Seats) > 0:
		if u.Button(footer.CutRight(150).InsetXY(0, 3), "Warm up") {
			u.Back()
		}
		u.Tooltip("Drive and shoot while you wait. Nothing is scored.")
	case !room.Lobby.Open && self.InCharge:
		if u.Button(footer.CutRight(190).InsetXY(0, 3), "Change the match…") {
			reopen := func() { s.Session.Act(protocol.OpenLobby) }
			u.Confirm("Stop this "+s.Session.Noun()+"?", "Everybody comes back to the lobby, where you can start it again or choose another.", "Stop it", reopen)
		}
	}
}

func (s *Screen) chatPanel(u *gui.Context, panel ui.Rect) {
	hint := ""
	if key := s.Keys.Label(input.Keyboard, input.Chat); key != "" {
		hint = "In play: " + key
	}
	u.Heading(&panel, "CHAT", hint)
	const height = 24
	buttons := panel.CutBottom(2*height + 3)
	panel.CutBottom(3)
	s.Session.ChatField(u, panel.CutBottom(formRow), &s.typed)
	for i, phrase := range session.Phrases {
		if u.Button(ui.Box(buttons.X, buttons.Y+float64(i/2)*(height+3), buttons.W, height).Column(i%2, 2, 3), phrase.Text) {
			s.Session.Say(phrase.Text)
		}
	}
	panel.CutBottom(ui.Gap)
	s.Session.ShowChat(u, panel, false)
}
