package screens

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/cup"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/garage"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/ghosts"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/lobby"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/menus"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/playing"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/practice"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/replays"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

// start opens whatever the options put in place of the menu. It waits for the first tick,
// before which a browser's handshake would share its thread with the start-up.
func (a *App) start() {
	switch o := &a.options; {
	case o.Match != nil:
		a.UI.Open(&menus.ConnectingScreen{Match: o.Match, Scripted: o.ExitAfterMatch, Enter: a.enter, Quit: a.quit})
	case o.Replay != nil:
		a.watch(o.Replay, a.quit)
	case o.PageHost != nil:
		a.launcher.Launch(a.UI, o.PageHost)
	case o.Welcome && a.player.Settings.NewPlayer:
		a.UI.Open(&practice.WelcomeScreen{Party: a.party, Practise: a.practise})
	}
}

func (a *App) title() gui.Screen {
	p, hosting := a.player, match.Hosting{Listen: cmp.Or(a.options.Listen, fmt.Sprint(":", transport.DefaultPort))}
	title := &menus.TitleScreen{
		Profile: &p.Settings, Pictures: a.pictures, Garage: a.openGarage, Settings: a.openSettings, Quit: a.quit,
		Play: func() { a.launcher.Alone(a.UI, nil) },
		Host: func() { a.launcher.Host(a.UI, hosting, nil) },
		Cups: func() { a.openCups(hosting) }, Ladder: a.openLadder,
		SetUp: func() {
			a.UI.Open(&menus.SetUpScreen{
				Settings: &p.Settings, Catalogue: setup.Read(p.Home), Party: a.party, Pictures: a.pictures, Launcher: a.launcher, CanHost: a.options.PageHost == nil,
				Practise: a.practise,
			})
		},
		Join: func() {
			a.UI.Open(&menus.JoinScreen{Settings: &p.Settings, Party: a.party, Launcher: a.launcher, SearchAt: a.options.SearchAt})
		},
		Replays: func() {
			a.UI.Open(replays.New(a.UI, p.Replays, a.pictures, a.options.Download, func(chosen *replays.Playback) { a.watch(chosen, a.UI.Back) }))
		},
	}
	if a.options.PageHost != nil {
		title.Rejoin = func() { a.launcher.Launch(a.UI, a.options.PageHost) }
	}
	return title
}

func (a *App) practise() {
	a.party.Disband()
	a.Yard = &practice.Yard{Sound: a.sound, Fight: func() { a.launcher.Alone(a.UI, nil) }}
	a.launcher.LaunchPart(a.UI, a.Yard.Part(), a.Yard.Start)
}

func (a *App) openLadder() {
	a.UI.Open(ladder.New(ladder.Config{
		Storage: a.player.Storage, Party: a.party, Sound: a.sound,
		Launch: func(part *session.Part, start func(match.Machine, match.Party) (*match.Match, error)) {
			a.launcher.LaunchPart(a.UI, part, start)
		},
	}))
}

func (a *App) openCups(hosting match.Hosting) {
	c := cup.Config{
		Home: a.player.Home, Pictures: a.pictures, Party: a.party, Bots: &a.player.Settings.Match,
		Start: func(chosen *server.Cup) { a.launcher.Alone(a.UI, chosen) },
	}
	if a.options.PageHost == nil {
		c.Host = func(chosen *server.Cup) { a.launcher.Host(a.UI, hosting, chosen) }
	}
	a.UI.Open(cup.New(c))
}

// saveStandings keeps a cup's CSV file.
func (a *App) saveStandings(name string, data []byte) (string, error) {
	if a.options.Download != nil {
		a.options.Download(name, data)
		return "", nil
	}
	if a.player.Home == "" {
		return "", errors.New("the game has no folder of its own")
	}
	path := filepath.Join(a.player.Home.Path("standings"), name)
	return path, datafile.Save(path, data)
}

// setUpTrial makes a time trial on a level the match that Play starts, and reports whether it has: not while one is being played.
func (a *App) setUpTrial(level string) bool {
	if a.Game == nil {
		a.player.Settings.Match = profile.Match{Level: level, Mode: levels.Trial, Skill: a.player.Settings.Match.Skill, Minutes: profile.ByMode, Score: profile.ByMode}
	}
	return a.Game == nil
}

func (a *App) openSettings() {
	a.UI.Open(&menus.SettingsScreen{Settings: &a.player.Settings, Keys: a.keys, Party: a.party, InMatch: a.Game != nil})
}

func (a *App) openGarage() { a.UI.Open(garage.New(a.garageConfig())) }

func (a *App) garageConfig() garage.Config {
	c := garage.Config{Book: a.player.Book, Pictures: a.pictures, Sound: a.sound, Shake: a.player.Settings.Shake, Owner: a.party}
	if a.Game != nil {
		c.Owner, c.Match = a.Game.Session, a.Game.Session
	}
	return c
}

func (a *App) watch(playback *replays.Playback, closed func()) {
	a.backdrop.stop()
	a.UI.Open(replays.NewViewer(playback, &a.player.Settings, a.sound, closed))
}

// enter puts the players in a match that is ready.
func (a *App) enter(m *match.Match, part *session.Part) {
	a.backdrop.stop()
	p := a.player
	invitation := &session.Invitation{Match: m, Log: p.Log, Browsers: &p.Settings.Browsers}
	if m == a.options.Match {
		invitation.Borrow(a.options.Site)
	} else if m.Role == match.Host {
		invitation.AdmitBrowsers(a.UI, p.Settings.Browsers)
	}
	if m.Address != "" {
		p.Settings.Remember(profile.Server{Name: m.HostName(), Address: m.Address})
	}
	config := playing.Config{
		Settings: &p.Settings, Display: a.display, Keys: a.keys, Sound: a.sound, Invitation: invitation, ReplayCopy: &a.replayCopy, OpenSettings: a.openSettings, Leave: a.leave, Part: part,
		SaveStandings: a.saveStandings, InLobby: func() bool { _, on := a.UI.Top().(*lobby.Screen); return on },
		Records: a.records, OpenGhosts: func() { a.UI.Open(&ghosts.Screen{Keeper: a.records, Download: a.options.Download}) },
		OpenLobby: func() {
			a.UI.Open(lobby.New(lobby.Config{
				Session: a.Game.Session, Invitation: invitation, Party: a.party, Keys: a.keys, Pictures: a.pictures,
				Home: p.Home, LastMatch: &p.Settings.Match, Settings: a.openSettings, Garage: a.openGarage, Leave: a.leave,
				Cups: func(home profile.Folder, pick func(*server.Cup)) {
					a.UI.Open(cup.New(cup.Config{Home: home, Pictures: a.pictures, Start: pick}))
				},
			}))
		},
	}
	if a.options.PageHost == nil {
		config.Quit = a.quit
	}
	a.Game, a.lastMatch, a.part = playing.New(m, a.party, config), m, part
	a.Game.Start(a.UI)
}

// leave ends the game, and goes to the main menu.
func (a *App) leave() {
	a.Game.Close(a.UI)
	a.Game = nil
	if a.UI.Show(a.title()); a.part != nil && a.part.Closed != nil {
		a.part.Closed(a.UI)
	}
}

// ended deals with a match that stopped by itself.
func (a *App) ended(err error) {
	m := a.Game.Match
	ownLimit := errors.Is(err, client.ErrFinished) && m.Role != match.Guest // --matches
	if m == a.options.Match && (a.options.ExitAfterMatch || ownLimit) {
		a.quit()
		return
	}
	a.leave()
	a.UI.Alert(menus.ErrorTitle(err), err)
}

func (a *App) quit() { a.quitting = true }
