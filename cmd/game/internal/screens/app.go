// Package screens is the game's window: the menus, and the match behind them.
//
// The window shows the top one of a stack of screens (package gui). The screens are in areas that do not import
// each other: menus, practice, ladder, cup, lobby, playing, garage, ghosts and replays. routes.go makes each, and is the one place that knows which
// leads to which. Packages party, setup, session and preview hold the parts that two or more areas show.
package screens

import (
	"context"
	"errors"
	"fmt"
	"image"
	"net/netip"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/game/internal/records"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/display"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/garage"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/ghosts"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/menus"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/playing"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/practice"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/replays"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/game/internal/site"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

// Options say how the window starts.
type Options struct {
	Player *match.Player
	// Match, if set, is shown at once in place of the menu.
	Match *match.Match
	// Site, if set, serves that match to browsers.
	Site *site.Site
	// PageHost is set in a browser. It joins the host that served the page, which is done in place of the menu.
	PageHost func(match.Machine, match.Party) (*match.Match, error)
	// Replay, if set, is shown in place of the menu, and the window closes with it.
	Replay *replays.Playback
	// Ghost, if set, is added to those that are raced.
	Ghost *records.Ghost
	// Download is set in a browser, which has no folder to take a file from.
	Download func(name string, data []byte)
	// Problems brings what goes wrong beside the window, to be shown.
	Problems <-chan error
	// Welcome lets the menu ask a new player for a name and a car.
	Welcome bool
	// ExitAfterMatch closes the window if that match ends by itself, instead of going to the menu.
	ExitAfterMatch bool
	// Listen is where Host on the main menu listens, if not at the usual port.
	Listen string
	// SearchAt gives the targets that the Join screen asks for matches. If it is nil, nothing is sent.
	SearchAt func() []netip.AddrPort
}

// App is the ebiten.Game. No screen sees it: it makes each one, and hands it what that needs.
type App struct {
	UI *gui.Context
	// Game is the match being played, if any.
	Game *playing.Game
	// Yard is the last visit to the practice yard, if any.
	Yard *practice.Yard

	player   *match.Player
	options  Options
	ctx      context.Context
	keys     *gui.Keys
	pictures *preview.Pictures
	party    *party.Party
	launcher *menus.Launcher
	// sound is opened by the first Update.
	sound    *sound.Player
	display  *display.Display
	size     image.Point
	quitting bool

	// part is what the Game belongs to, or nil.
	part *session.Part
	// lastMatch is the one to report on.
	lastMatch  *match.Match
	backdrop   backdrop
	replayCopy playing.ReplayCopy
	announcer  garage.Announcer
	records    *records.Keeper
	drops      ghosts.Drops
}

// Run shows the window until the player quits or ctx ends. It returns the last
// match that was played, if any, which the caller must close.
func Run(ctx context.Context, options Options) (*match.Match, error) {
	a := New(ctx, options)
	return a.Run(a, nil)
}

// New returns the game, with no window yet.
func New(ctx context.Context, options Options) *App {
	p := options.Player
	a := &App{player: p, options: options, ctx: ctx, keys: gui.NewKeys(&p.Bindings), pictures: preview.New(), lastMatch: options.Match}
	a.display = &display.Display{Settings: &p.Settings, Adapts: options.PageHost != nil}
	a.party = &party.Party{Settings: &p.Settings, Book: p.Book, Pictures: a.pictures, Keys: a.keys}
	a.launcher = &menus.Launcher{Context: ctx, Player: p, Party: a.party, Enter: a.enter}
	a.replayCopy.Library, a.replayCopy.Download = p.Replays, options.Download
	a.records = records.NewKeeper(p.Home, p.Book)
	a.drops = ghosts.Drops{Keeper: a.records, Home: p.Home}
	if options.Ghost != nil {
		a.records.Add(options.Ghost)
	}
	a.UI = gui.New(a.title(), a.screenChanged)
	a.UI.Log, a.UI.Sound = p.Log, func(cue ui.Cue) {
		a.sound.Play([...]sound.Name{ui.CueMove: sound.UIMove, ui.CueAccept: sound.UIClick, ui.CueChange: sound.UIMove, ui.CueBack: sound.UIBack}[cue])
	}
	for _, problem := range p.Problems {
		a.UI.Alert("Your profile could not be read", fmt.Errorf("%w\n\nThe defaults are in use, and the file is left as it is", problem))
	}
	return a
}

// Run opens the window on game, which is the app or something that wraps it.
func (a *App) Run(game ebiten.Game, options *ebiten.RunGameOptions) (*match.Match, error) {
	ebiten.SetFullscreen(a.player.Settings.FullScreen && a.options.PageHost == nil) // a page may not, unasked
	err := window.Window{Title: "Bad Sector", Least: image.Pt(640, 360), Otherwise: "serve and --headless need none", Options: options}.Run(game)
	a.backdrop.stop()
	a.sound.Close()
	if err != nil {
		return a.lastMatch, err
	}
	return a.lastMatch, errors.Join(a.player.Save(), a.records.Close())
}

// Update implements ebiten.Game.
func (a *App) Update() error {
	if a.quitting || a.ctx.Err() != nil {
		return ebiten.Termination
	}
	if a.sound == nil {
		a.sound = sound.Open()
		a.sound.SetMusic(true)
		a.start()
	}
	u, settings := a.UI, &a.player.Settings
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) || inpututil.IsKeyJustPressed(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt) {
		settings.FullScreen = !settings.FullScreen
		ebiten.SetFullscreen(settings.FullScreen)
	} else if ebiten.Tick()%30 == 29 {
		settings.FullScreen = ebiten.IsFullscreen() // the system has its own ways in and out
	}
	if a.Game.Driving(u) && ebiten.IsFocused() {
		a.display.Watch(ebiten.ActualFPS())
	}
	a.sound.SetVolumes(sound.Volumes(settings.Volume))
	a.keys.Update()
	u.AnnounceOddGamepads()
	if a.Game != nil {
		if err := a.Game.Update(u); err != nil {
			a.ended(err)
		}
	} else if _, watching := u.Top().(*replays.ViewerScreen); !watching {
		_, connecting := u.Top().(*menus.ConnectingScreen)
		a.backdrop.update(!connecting && u.Transition() == 1, settings.Quality)
	}

	u.Begin(a.size.X, a.size.Y, ui.FitScale(a.size.X, a.size.Y, a.display.InterfaceSize()))
	a.backdrop.fadeIn(u)
	if u.Update(); a.Game != nil {
		a.Game.Overlay(u)
	}
	select {
	case problem := <-a.options.Problems:
		u.Toast(ui.Danger, "PROBLEM", words.Sentence(problem.Error()))
	default:
	}
	a.replayCopy.Update(u)
	a.drops.Update(u, a.setUpTrial)
	a.announcer.Update(u, a.garageConfig())
	toastTop := 20.0 // beside a page's title
	if a.Game.Driving(u) {
		toastTop = u.Bounds().H - 150
	}
	u.ShowMessages(toastTop)
	u.End()
	return nil
}

// Draw implements ebiten.Game.
func (a *App) Draw(screen *ebiten.Image) {
	if a.Game != nil {
		a.Game.View.Draw(screen)
	} else if viewer, watching := a.UI.Top().(*replays.ViewerScreen); watching {
		viewer.Draw(screen)
	} else {
		a.backdrop.draw(screen)
	}
	a.pictures.Paint()
	a.UI.Draw(screen)
}

// LayoutF implements ebiten.LayoutFer.
func (a *App) LayoutF(width, height float64) (float64, float64) {
	a.size = a.display.Size(width, height, a.Game.Driving(a.UI) && !a.Game.Over(), a.party.Size())
	return float64(a.size.X), float64(a.size.Y)
}

// Layout implements ebiten.Game, which calls LayoutF in its place.
func (a *App) Layout(width, height int) (int, int) { return width, height }

func (a *App) screenChanged() {
	a.player.Log.Debug("screen", "type", fmt.Sprintf("%T", a.UI.Top()))
	a.keys.Forget()
	if err := a.player.Save(); err != nil {
		a.UI.Alert("Your settings could not be saved", err)
	}
}
