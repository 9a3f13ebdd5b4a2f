package screens

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// matchScreen is up while the players drive. It adds to the view only what is not about the fight.
type matchScreen struct {
	hadFocus, wasUnplugged bool
}

// resultsGuard is how long the results show before their buttons do, so that a last shot or handbrake cannot press one.
const resultsGuard = 3 * rules.TickRate / 2

func (s *matchScreen) update(a *app) {
	state := &a.session.view.Scene().Current
	seat, unplugged := a.session.seats.Unplugged()
	distracted := unplugged && !s.wasUnplugged || s.hadFocus && !ebiten.IsFocused()
	s.hadFocus, s.wasUnplugged = ebiten.IsFocused(), unplugged

	switch {
	case unplugged:
		a.unpluggedBanner(seat)
	case a.session.Role == match.Host && state.Match.Phase == sim.WarmUp:
		a.addressBanner()
	case state.Match.Phase == sim.Results && state.Tick-state.Match.Since > resultsGuard:
		s.results(a)
	}
	if a.driving() && (a.menuPressed() || distracted && a.session.Role == match.Solo) {
		a.open(&pauseScreen{})
	}
}

// menuPressed reports whether a player has asked for the menu. Esc always does, whatever the bindings.
func (a *app) menuPressed() bool {
	return len(a.watcher.Pressed(input.Menu)) > 0 || a.ui.Device() == ui.Keyboard && a.ui.Take(ui.Back)
}

func (s *matchScreen) results(a *app) {
	u := a.ui
	screen := u.Bounds()
	row := screen.CutBottom(70).Centred(440, 46)
	if a.session.Role == match.Guest {
		u.Text("The next match starts soon", row.CutLeft(270), ui.Label.Aligned(ui.Centre).Outlined())
		u.PointerOnly = true // or a held handbrake would leave
	} else if u.PrimaryButton(row.CutLeft(270), "REMATCH") {
		a.session.Rematch()
	}
	if u.Button(row.CutRight(150).InsetXY(0, 3), "Leave") {
		pause := &pauseScreen{}
		a.open(pause)
		pause.guard(a, a.leave)()
	}
}

// banner shows one line over the match, clear of the HUD.
func (a *app) banner(accent color.NRGBA, title, text string) {
	u := a.ui
	titleStyle, textStyle := ui.Heading.Sized(16).In(ui.Ink), ui.Label
	titleWidth := u.Measure(title, titleStyle) + 2*ui.Pad
	box := u.Bounds().Centred(titleWidth+u.Measure(text, textStyle)+2*ui.Pad, 34)
	box.Y = u.Bounds().H * 0.17
	u.Slant(box, ui.Fade(ui.Ink, 0.88))
	head := box.CutLeft(titleWidth)
	u.Slant(head, accent)
	u.Text(title, head, titleStyle.Aligned(ui.Centre))
	u.Text(text, box.InsetXY(ui.Gap, 0), textStyle.Aligned(ui.Centre))
}

// pauseScreen is the menu within a match. Only a match played alone stands still under it.
type pauseScreen struct {
	// confirming is what a host has asked for, which would end the match for the others too.
	confirming func()
}

func (s *pauseScreen) update(a *app) {
	u := a.ui
	title := "PAUSED"
	if a.session.Role != match.Solo {
		title = "PLAY GOES ON"
	}
	entries := []menuEntry{
		{"RESUME", "Back to the fight.", a.back},
		{"SETTINGS", "Picture, sound and controls.", func() { a.open(&settingsScreen{}) }},
		{"LEAVE MATCH", "Back to the main menu.", s.guard(a, a.leave)},
		{"QUIT", "Back to the desktop.", s.guard(a, a.quit)},
	}

	a.dim()
	if seat, unplugged := a.session.seats.Unplugged(); unplugged {
		a.unpluggedBanner(seat)
	} else if a.session.Role == match.Host {
		a.addressBanner()
	}
	column := u.Bounds().Centred(340, 330).Moved(0, 30)
	u.Text(title, column.CutTop(60).Moved(ui.Pad, 0), ui.Title.Outlined())
	a.menu(&column, entries)
	switch {
	case s.confirming != nil:
		switch u.Ask("End the match?", "You are the host, so it ends for everyone.", "End it", "Stay") {
		case 0:
			s.confirming()
		case 1:
			s.confirming = nil
		}
	case a.top() == screen(s) && len(a.notices) == 0 && (u.Take(ui.Back) || len(a.watcher.Pressed(input.Menu)) > 0):
		a.back()
	}
}

// guard returns a way out of the match that asks first if others depend on this machine.
func (s *pauseScreen) guard(a *app, exit func()) func() {
	if a.session.Role != match.Host || !a.session.hasGuests() {
		return exit
	}
	return func() { s.confirming = exit }
}

func (a *app) unpluggedBanner(seat int) {
	a.banner(ui.Danger, "GAMEPAD UNPLUGGED", fmt.Sprintf("Player %d: plug it in again, or pick up another", seat+1))
}

func (a *app) addressBanner() {
	a.banner(ui.Cyan, "FRIENDS CAN JOIN AT", strings.Join(a.session.addresses, "  or  "))
}
