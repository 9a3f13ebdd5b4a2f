// Package screens is the game's window: the menus, and the match behind them.
//
// The window shows the top one of a stack of screens. A screen is a type with an
// update method that describes it with package ui once a tick, and calls
// app.open or app.back to go elsewhere.
package screens

import (
	"context"
	"fmt"
	"image"
	"net/netip"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/game/internal/site"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/profile"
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
	Replay *Viewing
	// ExitAfterMatch closes the window if that match ends by itself, instead of going to the menu.
	ExitAfterMatch bool
	// SearchAt gives the targets that the Join screen asks for matches. If it is nil, nothing is sent.
	SearchAt func() []netip.AddrPort
}

type screen interface {
	update(a *app)
}

// busyScreen is a screen with work that must stop as soon as another is shown.
type busyScreen interface {
	rest()
}

// app is the ebiten.Game, and all that the screens share.
type app struct {
	*match.Player
	options Options
	ctx     context.Context
	ui      *ui.UI
	watcher *input.Watcher
	labels  map[input.Control]string
	sound   *sound.Player
	size    image.Point

	stack   []visit
	notices []notice
	// shownAt is when the top screen came up, in the interface's seconds.
	shownAt float64
	// started is set by the first Update.
	started, quitting bool

	// session is the match being played, and lastMatch the one to report on.
	session    *session
	lastMatch  *match.Match
	backdrop   backdrop
	party      party
	pictures   pictures
	replayCopy replayCopy
	bulletin   bulletin
}

// visit is a screen on the stack, and where its focus was when another was opened over it.
type visit struct {
	screen screen
	focus  ui.Bookmark
}

// notice is a message that waits for the player to dismiss it.
type notice struct{ title, text string }

// Run shows the window until the player quits or ctx ends. It returns the last
// match that was played, if any, which the caller must close.
func Run(ctx context.Context, options Options) (*match.Match, error) {
	a := newApp(ctx, options)
	return a.run(a, nil)
}

func newApp(ctx context.Context, options Options) *app {
	a := &app{Player: options.Player, options: options, ctx: ctx, ui: ui.New(), lastMatch: options.Match}
	a.watcher, a.labels = input.NewWatcher(&a.Bindings), map[input.Control]string{}
	a.ui.Sound = func(cue ui.Cue) {
		a.sound.Play([...]sound.Name{ui.CueMove: sound.UIMove, ui.CueAccept: sound.UIClick, ui.CueChange: sound.UIMove, ui.CueBack: sound.UIBack}[cue])
	}
	a.stack = []visit{{screen: &titleScreen{}}}
	if options.Match != nil {
		a.open(&connectingScreen{match: options.Match})
	}
	if options.Replay != nil {
		a.watch(options.Replay)
	}
	for _, problem := range a.Problems {
		a.tell("Your profile could not be read", fmt.Errorf("%w\n\nThe defaults are in use, and the file is left as it is", problem))
	}
	return a
}

// run opens the window on game, which is the app or something that wraps it.
func (a *app) run(game ebiten.Game, options *ebiten.RunGameOptions) (*match.Match, error) {
	a.pictures.start()
	ebiten.SetFullscreen(a.Settings.FullScreen)
	err := window.Window{Title: "Bad Sector", Least: image.Pt(640, 360), Otherwise: "serve and --headless need none", Options: options}.Run(game)
	a.backdrop.stop()
	a.sound.Close()
	if err != nil {
		return a.lastMatch, err
	}
	return a.lastMatch, a.Save()
}

// Update implements ebiten.Game.
func (a *app) Update() error {
	if a.quitting || a.ctx.Err() != nil {
		return ebiten.Termination
	}
	if !a.started {
		a.started, a.sound = true, sound.Open()
		a.sound.SetMusic(true)
		if a.inBrowser() {
			a.launch(a.options.PageHost) // not before, for the handshake would share its thread with the start-up
		}
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) || inpututil.IsKeyJustPressed(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt) {
		a.setFullScreen(!a.Settings.FullScreen)
	}
	a.sound.SetVolumes(sound.Volumes(a.Settings.Volume))
	a.watcher.Update()
	if a.session != nil {
		a.session.update(a)
	} else if _, watching := a.top().(*viewerScreen); !watching {
		a.backdrop.update(a)
	}

	u := a.ui
	u.Begin(a.size.X, a.size.Y, ui.FitScale(a.size.X, a.size.Y, a.Settings.InterfaceSize))
	u.PointerOnly = false
	a.top().update(a)
	u.Opacity = 1
	a.replayCopy.update(a)
	a.bulletin.update(a)
	if len(a.notices) > 0 && u.Ask(a.notices[0].title, a.notices[0].text, "OK") == 0 {
		a.notices = a.notices[1:]
	}
	u.End()
	return nil
}

// Draw implements ebiten.Game.
func (a *app) Draw(screen *ebiten.Image) {
	if a.session != nil {
		a.session.view.Draw(screen)
	} else if viewer, watching := a.top().(*viewerScreen); watching {
		viewer.draw(screen)
	} else {
		a.backdrop.draw(screen)
	}
	a.pictures.paint()
	a.ui.Draw(screen)
}

// LayoutF implements ebiten.LayoutFer. The picture has the monitor's own pixels,
// or half as many each way while driving at low quality.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	a.size = window.Pixels(width, height)
	least := 720
	if a.party.size() > 1 {
		least = 1080 // any less, and a pane's text could not be read
	}
	if a.Settings.Quality == profile.Low && a.driving() && a.size.Y >= least {
		a.size = a.size.Add(image.Pt(1, 1)).Div(2)
	}
	return float64(a.size.X), float64(a.size.Y)
}

// Layout implements ebiten.Game, which calls LayoutF in its place.
func (a *app) Layout(width, height int) (int, int) { return width, height }

func (a *app) top() screen { return a.stack[len(a.stack)-1].screen }

// driving reports whether the players' controls go to their cars.
func (a *app) driving() bool {
	_, inMatch := a.top().(*matchScreen)
	return inMatch && len(a.notices) == 0
}

// show starts the stack anew with one screen.
func (a *app) show(s screen) { a.setStack([]visit{{screen: s}}) }

// open shows a screen, from which back returns.
func (a *app) open(s screen) {
	a.stack[len(a.stack)-1].focus = a.ui.Bookmark()
	a.setStack(append(a.stack, visit{screen: s}))
}

func (a *app) back() { a.setStack(a.stack[:max(1, len(a.stack)-1)]) }

func (a *app) setStack(stack []visit) {
	if busy, ok := a.top().(busyScreen); ok {
		busy.rest()
	}
	a.stack, a.shownAt = stack, a.ui.Seconds()
	a.ui.Restore(stack[len(stack)-1].focus)
	a.Log.Debug("screen", "name", screenName(a.top()))
	if err := a.Save(); err != nil {
		a.tell("Your settings could not be saved", err)
	}
}

func screenName(s screen) string {
	return strings.TrimSuffix(strings.TrimPrefix(fmt.Sprintf("%T", s), "*screens."), "Screen")
}

// tell shows an error over whatever screen is up.
func (a *app) tell(title string, err error) {
	a.Log.Debug("notice", "title", title, "text", err)
	a.notices = append(a.notices, notice{title, words.Sentence(err.Error())})
}

func (a *app) quit() { a.quitting = true }

func (a *app) setFullScreen(on bool) {
	a.Settings.FullScreen = on
	ebiten.SetFullscreen(on)
}
