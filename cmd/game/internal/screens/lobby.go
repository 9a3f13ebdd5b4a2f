package screens

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// lobbyScreen shows who is there, what they say and what is played. It comes up
// by itself while the match waits for its players, and from the menu at any other time.
type lobbyScreen struct {
	roster rosterPanel
	seats  seatsPanel
	chat   chatEntry
	match  matchPanel
	// confirming is what the host has asked for that would end the match for the others.
	confirming *question
}

// question is something that is done only after a yes.
type question struct {
	title, text, yes string
	then             func()
}

// ask shows a question, if there is one, until it is answered.
func ask(u *ui.UI, q **question) {
	if asked := *q; asked != nil {
		answer := u.Ask(asked.title, asked.text, asked.yes, "Cancel")
		if answer >= 0 {
			*q = nil
		}
		if answer == 0 {
			asked.then()
		}
	}
}

func (s *lobbyScreen) update(a *app) {
	u, room := a.ui, &a.session.room
	body, footer := a.page("Lobby", tallPage)
	// The main button comes first, so that it starts with the focus.
	s.mainButton(a, footer.CutRight(210))
	footer.CutRight(2 * ui.Gap)
	s.secondButton(a, &footer)
	leave := u.Button(footer.CutLeft(110).InsetXY(0, 3), "Leave")
	footer.CutLeft(2 * ui.Gap)
	if u.Button(footer.CutLeft(110).InsetXY(0, 3), "Settings") {
		a.open(&settingsScreen{})
	}
	footer.CutLeft(2 * ui.Gap)
	if u.Button(footer.CutLeft(110).InsetXY(0, 3), "Garage") {
		a.openGarage()
	}
	colour, handover, text := a.handoverNews()
	if handover == "" {
		text, colour = outlook(room)
	}
	u.Text(text, footer.InsetXY(ui.Pad, 0), ui.Label.Sized(17).In(colour).Aligned(ui.Right))

	if a.session.hosts() {
		a.invite(ui.Box(body.X+170, body.Y-60, body.W-170, 54))
	}
	left, rest := split(body, 0.34)
	middle, right := split(rest, 0.46)
	own := left.CutBottom(min(left.H*0.6, s.seats.height(a)))
	left.CutBottom(2 * ui.Gap)
	s.roster.list(a, a.panel(left))
	s.seats.update(a, a.panel(own))
	s.chat.panel(a, a.panel(middle))
	s.match.update(a, a.panel(right))
	a.kickPoll(ui.Box(middle.X, middle.Y, middle.W, pollHeight))

	switch {
	case s.roster.picked != nil:
		s.roster.dialog(a)
	case s.confirming != nil:
		ask(u, &s.confirming)
	case s.seats.confirming != nil:
		ask(u, &s.seats.confirming)
	case leave:
		s.confirming = a.guardExit(a.leave)
	case len(a.notices) == 0 && u.Take(ui.Back):
		a.back()
	}
}

func (s *lobbyScreen) mainButton(a *app, r ui.Rect) {
	u, room := a.ui, &a.session.room
	self := room.Member(room.Self)
	switch {
	case room.Lobby.Open && self.Host:
		u.Disabled = s.match.pending()
		if u.PrimaryButton(r, "START") || !u.Disabled && u.Take(ui.Confirm) {
			a.session.Room().Do((*server.Server).Start)
		}
		u.Disabled = false
	case room.Lobby.Open && len(self.Seats) > 0:
		label := "READY"
		if self.Ready {
			label = "NOT READY"
		}
		if u.PrimaryButton(r, label) || u.Take(ui.Confirm) {
			a.session.Do(func(c *client.Client) { c.Mark(!self.Ready) })
		}
	case u.PrimaryButton(r, "TO THE MATCH") || u.Take(ui.Confirm):
		a.back()
	}
}

func (s *lobbyScreen) secondButton(a *app, footer *ui.Rect) {
	u, room := a.ui, &a.session.room
	self := room.Member(room.Self)
	switch {
	case room.Lobby.Open && len(self.Seats) > 0:
		if u.Button(footer.CutRight(150).InsetXY(0, 3), "Warm up") {
			a.back()
		}
		u.Tooltip("Drive and shoot while you wait. Nothing is scored.")
	case !room.Lobby.Open && self.Host:
		if u.Button(footer.CutRight(190).InsetXY(0, 3), "Change the match…") {
			reopen := func() { a.session.Room().Do((*server.Server).OpenLobby) }
			s.confirming = &question{"Stop this match?", "Everybody comes back to the lobby, and you can choose another.", "Stop it", reopen}
		}
	}
}

// outlook says what the lobby is waiting for.
func outlook(room *client.Room) (string, color.NRGBA) {
	hasGuests := slices.ContainsFunc(room.Members, func(m protocol.Member) bool { return !m.Host && m.Presence < protocol.Dropped })
	switch {
	case !room.Lobby.Open:
		return "Play goes on", ui.Muted
	case room.Lobby.StartsIn > 0:
		return "Starts in " + seconds(room.StartsAt-room.Now), ui.Amber
	case !hasGuests:
		return "Waiting for friends", ui.Muted
	case room.Member(room.Self).Host:
		return "Waiting for you", ui.Muted
	}
	return "Waiting for the host", ui.Muted
}

// seconds returns what a countdown shows.
func seconds(left time.Duration) string { return fmt.Sprint(max(0, math.Ceil(left.Seconds())), " s") }

// heading takes a panel's title off its top, with a note at the right.
func heading(u *ui.UI, panel *ui.Rect, title, note string) {
	row := panel.CutTop(28).InsetXY(2, 0).Moved(0, -4)
	style := ui.Heading.Sized(16)
	u.Text(title, row.CutLeft(u.Measure(title, style)+2*ui.Gap), style)
	u.Text(note, row, ui.Caption.Aligned(ui.Right))
}
