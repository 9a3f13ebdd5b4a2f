package screens

import (
	"errors"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/transport"
)

// session is the match that is being played. It goes on under whatever screens are opened over it.
type session struct {
	*match.Match
	view  *play.View
	seats *input.Seats
	// addresses are what friends can type to join.
	addresses []string
	paused    bool
}

// enter puts the players in a match that is ready.
func (a *app) enter(m *match.Match) {
	a.backdrop.stop()
	s := &session{Match: m, seats: input.NewSeats(&a.Bindings, a.party.devices()...)}
	s.view = play.New(m, play.Options{Seats: s.seats, Sound: a.sound})
	if m.Role == match.Host {
		s.addresses = discovery.Addresses(m.Room().Address)
	}
	a.session, a.lastMatch = s, m
	a.show(&matchScreen{})
}

// leave ends the session, and goes to the main menu.
func (a *app) leave() {
	window.HideCursor(false)
	a.session.view.Close()
	a.session.Close()
	a.session = nil
	a.show(&titleScreen{})
}

func (s *session) update(a *app) {
	if err := s.Status().Err; err != nil {
		s.ended(a, err)
		return
	}
	s.seats.PointToDrive = a.Settings.PointToDrive
	s.seats.Update()
	options := &s.view.Options
	options.LowQuality, options.NoShake, options.InterfaceSize = a.Settings.Quality == profile.Low, !a.Settings.Shake, a.Settings.InterfaceSize
	s.view.Update(!a.driving())
	window.HideCursor(a.driving() && s.view.Aiming())
	if pause := s.Role == match.Solo && !a.driving(); pause != s.paused {
		s.paused = pause
		s.Pause(pause)
	}
}

// ended deals with a match that stopped by itself.
func (s *session) ended(a *app, err error) {
	ownLimit := errors.Is(err, client.ErrFinished) && s.Role != match.Guest // --matches
	if s.Match == a.options.Match && (a.options.ExitAfterMatch || ownLimit) {
		a.quit()
		return
	}
	a.leave()
	a.tell(headline(err), err)
}

// hasGuests reports whether people at other machines have cars in the match.
func (s *session) hasGuests() bool {
	now, people := s.view.Scene(), 0
	for id := range now.Players {
		if now.Current.Cars[id].Life != sim.Absent && !now.Players[id].Bot {
			people++
		}
	}
	return people > len(now.Seats)
}

// headline returns the title of the notice for a match that could not start or go on.
func headline(err error) string {
	for _, known := range []struct {
		cause error
		title string
	}{
		{transport.ErrPortInUse, "The port is in use"},
		{transport.NoAnswer, "No answer"},
		{transport.Full, "The match is full"},
		{transport.OtherVersion, "Another version"},
		{transport.WrongPassword, "Wrong password"},
		{transport.TimedOut, "Connection lost"},
		{transport.HostQuit, "The host has left"},
		{client.ErrFinished, "That was the last match"},
	} {
		if errors.Is(err, known.cause) {
			return known.title
		}
	}
	return "The match cannot be played"
}
