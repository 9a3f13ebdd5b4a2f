package menus

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

// Launcher starts matches beside the window, with the players as they are at that moment.
type Launcher struct {
	Context context.Context
	Player  *match.Player
	Party   *party.Party
	// Enter is given each match once it is ready.
	Enter func(*match.Match, *session.Part)
}

// Launch shows the connecting screen for the match that start returns.
func (l *Launcher) Launch(u *gui.Context, start func(match.Machine, match.Party) (*match.Match, error)) {
	l.LaunchPart(u, nil, start)
}

// LaunchPart is Launch for a match that may be a part of something larger.
func (l *Launcher) LaunchPart(u *gui.Context, part *session.Part, start func(match.Machine, match.Party) (*match.Match, error)) {
	machine, settings := l.Player.Machine, &l.Player.Settings
	players := match.Party{Name: settings.Name, Seats: l.Party.Seats(), Book: l.Player.Book, Stake: settings.Stake}
	u.Open(&ConnectingScreen{Enter: l.Enter, part: part, starting: task.Start(func() (*match.Match, error) { return start(machine, players) })})
}

// plan returns the match that was set up last, or a cup with its bots.
func (l *Launcher) plan(cup *server.Cup) match.Plan {
	setUp := l.Player.Settings.Match
	plan := match.Plan{
		Level: setUp.Level, Rules: setUp.Rules, Mode: &setUp.Mode, Bots: setUp.Bots, Skill: setUp.Skill,
		MaxCars: match.RoomFor(setUp.Bots + l.Party.Size()), Stakes: l.Player.Settings.Stake > 0, Cup: cup, Attended: true,
		FewerBots: cup != nil, // which for a cup only brings its own bots back
	}
	plan.TimeLimit, plan.ScoreLimit = setup.Limits(setUp)
	return plan
}

// Alone plays a cup, or if that is nil the match that was set up last.
func (l *Launcher) Alone(u *gui.Context, cup *server.Cup) {
	plan := l.plan(cup)
	l.Launch(u, func(machine match.Machine, players match.Party) (*match.Match, error) {
		return machine.Alone(plan, players)
	})
}

// Host opens a lobby for the same. Its bots make way for those who come.
func (l *Launcher) Host(u *gui.Context, hosting match.Hosting, cup *server.Cup) {
	plan := l.plan(cup)
	if plan.Lobby = true; plan.Bots > 0 {
		plan.Fill = min(plan.MaxCars, plan.Bots+l.Party.Size())
	}
	l.Launch(u, func(machine match.Machine, players match.Party) (*match.Match, error) {
		return machine.Host(plan, hosting, players)
	})
}

func (l *Launcher) join(u *gui.Context, address, password string, spectate bool) {
	l.Launch(u, func(machine match.Machine, players match.Party) (*match.Match, error) {
		if players.Password = password; spectate {
			players.Seats = nil
		}
		return machine.Join(l.Context, address, players)
	})
}

// ConnectingScreen waits for a match to be ready. If it fails, the screen before comes back with the reason.
type ConnectingScreen struct {
	Enter func(*match.Match, *session.Part)
	// Match and Quit are set for a match from the command line, whose command reports a failure.
	// If it is Scripted, nobody is there to type a password.
	Match    *match.Match
	Quit     func()
	Scripted bool

	part *session.Part
	// starting gives any other match.
	starting *task.Task[*match.Match]
	// password is what is being typed for a server that wants one.
	password string
}

// Update implements gui.Screen.
func (s *ConnectingScreen) Update(u *gui.Context) {
	status := s.status()
	switch {
	case errors.Is(status.Err, transport.WrongPassword) && !s.Scripted:
		s.askPassword(u)
	case status.Err != nil && s.Quit != nil:
		s.Quit()
	case status.Err != nil:
		s.cancel(u)
		u.Alert(ErrorTitle(status.Err), withAdvice(status.Err))
	case status.Stage == client.Playing:
		s.enter(u)
	default:
		s.describe(u, status)
	}
}

func (s *ConnectingScreen) enter(u *gui.Context) {
	if s.part != nil && s.part.Begin != nil {
		if err := s.part.Begin(); err != nil {
			s.cancel(u)
			u.Alert(ErrorTitle(err), err)
			return
		}
	}
	s.Enter(s.Match, s.part)
}

func (s *ConnectingScreen) status() client.Status {
	if s.Match == nil && s.starting.Done() {
		if s.starting.Err != nil {
			return client.Status{Err: s.starting.Err}
		}
		s.Match = s.starting.Value
	}
	if s.Match == nil {
		return client.Status{Stage: client.Waiting}
	}
	return s.Match.Status()
}

func (s *ConnectingScreen) askPassword(u *gui.Context) {
	title := "This match has a password"
	if s.Match.GavePassword() {
		title = "Wrong password"
	}
	u.Dim()
	join, open := passwordDialog(u, title, &s.password)
	if !open {
		s.cancel(u)
	} else if join {
		if err := s.Match.TryPassword(s.password); err != nil {
			s.cancel(u)
			u.Alert(ErrorTitle(err), err)
		}
		s.password = ""
	}
}

func (s *ConnectingScreen) cancel(u *gui.Context) {
	if s.Match != nil {
		s.Match.Close()
	} else {
		s.starting.Abandon((*match.Match).Close)
	}
	u.Back()
}

func (s *ConnectingScreen) describe(u *gui.Context, status client.Status) {
	u.Dim()
	box := u.Bounds().Centred(460, 196)
	u.Panel(box)
	box = box.Inset(ui.Pad + ui.Gap)

	title, detail := "GETTING READY", "Setting up the match."
	switch {
	case status.Stage == client.Downloading:
		title, detail = "DOWNLOADING", fmt.Sprintf("%.0f%% of %s, from the host", 100*status.Progress, s.Match.Session.Room().Match.LevelName)
	case status.Stage == client.Reconnecting:
		title, detail = "CONNECTION LOST", "Trying again for "+gui.Countdown(status.Left)+"."
	case status.Stage == client.Connecting && s.Match.Role == match.Guest:
		title, detail = "CONNECTING", "Waiting for the host to answer."
	case status.Paused:
		title, detail = "PAUSED", "You join when the host lets play go on."
	case s.Match != nil && s.Match.Role == match.Guest:
		detail = "Waiting for the host to send the match."
	}
	head := box.CutTop(60)
	spinner := head.CutLeft(60).Centre()
	u.Ring(spinner, 20, 4, ui.Steel)
	u.Arc(spinner, 20, u.Seconds()*6, math.Pi*0.6, 4, ui.Amber)
	head.CutLeft(ui.Pad)
	u.Text(title, head.CutTop(36), ui.Title.Sized(28))
	u.Text(detail, head, ui.Body.In(ui.Muted))
	if status.Stage == client.Downloading {
		u.Bar(ui.Box(box.X, box.Y+ui.Pad, box.W, 12), status.Progress, ui.Cyan)
	}
	row := box.CutBottom(ui.RowHeight)
	label := "Cancel (Esc)"
	if u.Touching() {
		label = "Cancel"
	} else if u.Device() == ui.Gamepad {
		label = "Cancel (B)"
	}
	// Whoever presses Join twice must not be cancelling, so the button never has the focus.
	u.PointerOnly = true
	if u.Button(row.CutRight(160), label) || u.Take(ui.Back) {
		s.cancel(u)
	}
	u.PointerOnly = false
}

func withAdvice(err error) error {
	if errors.Is(err, transport.Full) {
		return fmt.Errorf("%w. Choose Join to try again, or to pick another match if there is one", err)
	}
	return err
}

// ErrorTitle returns the title of the alert for a match that could not start or go on.
func ErrorTitle(err error) string {
	for _, known := range []struct {
		cause error
		title string
	}{
		{transport.ErrPortInUse, "The port is in use"},
		{transport.NoAnswer, "No answer"},
		{transport.Full, "The match is full"},
		{transport.OtherVersion, "Another version"},
		{transport.OtherServer, "Not the server that invited you"},
		{transport.WrongPassword, "Wrong password"},
		{transport.Banned, "You are banned"},
		{transport.Kicked, "You were kicked"},
		{transport.Replaced, "You joined from elsewhere"},
		{client.ErrDownload, "The download failed"},
		{client.ErrHostLost, "The host has gone"},
		{transport.TimedOut, "Connection lost"},
		{transport.Stalled, "The connection has stalled"},
		{transport.HostQuit, "The host has left"},
		{client.ErrFinished, "That was the last match"},
	} {
		if errors.Is(err, known.cause) {
			return known.title
		}
	}
	return "The match cannot be played"
}
