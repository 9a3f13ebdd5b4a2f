// Package playing is a match in the window: its view and controls, and the screens for driving, results, chat and pause.
package playing

import (
	"cmp"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/display"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// Config is what a game needs, and the ways out of it.
type Config struct {
	Settings   *profile.Settings
	Display    *display.Display
	Keys       *gui.Keys
	Sound      *sound.Player
	Invitation *session.Invitation
	ReplayCopy *ReplayCopy
	Records    play.Records

	// InLobby reports whether the lobby is the top screen, which says for itself when the host is busy.
	InLobby func() bool
	// SaveStandings keeps a file, and returns where if the player must be told. It may wait for the disk.
	SaveStandings func(name string, data []byte) (string, error)
	// Part is nil for a match that stands alone.
	Part *session.Part
	// Quit is nil in a browser.
	OpenLobby, OpenSettings, OpenGhosts, Leave, Quit func()
}

// Game is the match that is being played, with its view and its controls. It goes on under whatever screens are opened over it.
type Game struct {
	*session.Session
	View  *play.View
	Seats *input.Seats

	config  Config
	paused  bool
	results results
	tips    tips
}

// New puts a party in a match that is ready.
func New(m *match.Match, players *party.Party, c Config) *Game {
	seats := input.NewSeats(c.Keys.Bindings, players.Devices()...)
	view := play.New(m, play.Options{Seats: seats, Sound: c.Sound, Records: c.Records, Bare: c.Part != nil && c.Part.Bare})
	return &Game{Session: session.New(m, view.Scene, players, c.Keys), View: view, Seats: seats, config: c}
}

// Start shows the match, or its lobby, in place of the menus.
func (g *Game) Start(u *gui.Context) {
	u.Show(&matchScreen{game: g})
	g.followRoom(u)
}

// Close leaves the match.
func (g *Game) Close(u *gui.Context) {
	window.HideCursor(false, false)
	g.View.Close()
	g.Match.Close()
	g.config.Invitation.AdmitBrowsers(u, false)
}

// Driving reports whether the players' controls go to their cars. With no game, they do not.
func (g *Game) Driving(u *gui.Context) bool {
	top, ok := u.Top().(*matchScreen)
	return ok && top.game == g && !u.Blocked()
}

// Update runs before the screens in every tick. It returns why the match has stopped, if it has.
func (g *Game) Update(u *gui.Context) error {
	if err := g.Match.Status().Err; err != nil {
		return err
	}
	g.followRoom(u)
	settings, options, driving := g.config.Settings, &g.View.Options, g.Driving(u)
	g.Seats.PointToDrive, g.Seats.Voting = settings.PointToDrive, g.Room().Poll.Target != protocol.Nobody
	g.Seats.Racing = g.Scene().World != nil && g.Scene().World.Mode.Info().Checkpoints
	g.Seats.Update()
	options.LowQuality, options.NoShake, options.InterfaceSize = g.config.Display.Sparing(), !settings.Shake, g.config.Display.InterfaceSize()
	switch u.Top().(type) {
	case *matchScreen, *pauseScreen, *chatScreen:
		options.NoHUD = false
	default:
		options.NoHUD = true
	}
	if options.Standings = g.results.follow(u, g); options.NoHUD && (g.Over() || g.Room().Lobby.Open && !g.config.InLobby()) || u.Blocked() {
		g.Busy()
	}
	g.View.Update(!driving)
	window.HideCursor(driving && g.View.Aiming(), !settings.FreePointer)
	if pause := g.Solo() && !driving; pause != g.paused {
		g.paused = pause
		g.Match.Pause(pause)
	}
	return nil
}

// followRoom sounds the horns, and brings up the lobby when the server opens it and the match when that starts.
func (g *Game) followRoom(u *gui.Context) {
	room, now := g.Room(), g.Scene()
	honked, wasOpen := room.Honks, room.Lobby.Open
	if g.Session.Update(u); g.Hosts() {
		g.config.Invitation.Update(u)
	}
	if g.Driving(u) && g.config.Keys.JustPressed(input.Horn) {
		g.Match.Do((*client.Client).Honk)
	}
	for car, honks := range room.Honks {
		if honks != honked[car] && now.Current.Cars[car].Alive() {
			g.config.Sound.PlayAt(party.HornOf(now.Players[car].Look), sound.Point(render.VecOf(now.Current.Cars[car].Pos)), 1)
		}
	}
	if room.Lobby.Open != wasOpen {
		if u.Show(&matchScreen{game: g}); room.Lobby.Open {
			g.config.OpenLobby()
		}
	}
}

// Overlay runs after the screens in every tick.
func (g *Game) Overlay(u *gui.Context) {
	if g.Driving(u) && !g.View.Options.Bare && !g.Over() {
		g.tips.update(u, g)
	}
	if part := g.config.Part; part != nil && part.Follow != nil {
		part.Follow(u, g)
	}
}

// Locate implements session.Game.
func (g *Game) Locate(u *gui.Context, at fixed.Vec) ui.Point {
	return ui.Point(g.View.Locate(render.VecOf(at)).Scale(1 / u.Scale()))
}

// ControlName implements session.Game.
func (g *Game) ControlName(action input.Action) string {
	if g.Seats.Touch().InUse {
		return input.TouchName(action)
	}
	controls := g.Seats.Controls(0, action)
	return g.config.Keys.ControlLabel(cmp.Or(controls[:]...))
}

// Leave implements session.Game.
func (g *Game) Leave() { g.config.Leave() }

// guardExit asks before a way out that costs something.
func (g *Game) guardExit(u *gui.Context, exit func()) {
	if part := g.config.Part; part != nil && part.Cost != "" && !g.Over() {
		u.Confirm("Give up?", part.Cost, "Give up", exit)
	} else {
		g.GuardExit(u, exit)
	}
}
