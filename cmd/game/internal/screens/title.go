package screens

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/transport"
)

// titleScreen is the main menu.
type titleScreen struct{}

type menuEntry struct {
	label, about string
	choose       func()
}

var usualListen = fmt.Sprintf(":%d", transport.DefaultPort)

func (s *titleScreen) update(a *app) {
	u := a.ui
	setUp := a.Settings.Match
	fight := fmt.Sprintf("%s on %s, with %s.", modeName(setUp.Mode), words.Capital(stem(setUp.Level)), count(setUp.Bots, "bot"))
	if a.Settings.Stake > 0 {
		fight += " Stake: " + count(a.Settings.Stake, "sector") + "."
	}
	entries := []menuEntry{
		{"PLAY", fight, a.playAlone},
		{"MATCH SET-UP", "Level, mode, car and bots. Split screen for up to four.", func() { a.open(newSetUpScreen(a)) }},
		{"HOST", "Play, and let friends on your network join.", func() { a.host(match.Hosting{Listen: usualListen}) }},
		{"JOIN", "Join a friend's match.", func() { a.open(&joinScreen{}) }},
		{"REPLAYS", "Watch past matches again.", a.openReplays},
		{"GARAGE", "Your drive, paint jobs, trophies and best laps.", a.openGarage},
		{"SETTINGS", "Name, paint, picture, sound and controls.", func() { a.open(&settingsScreen{}) }},
		{"QUIT", "Back to the desktop.", a.quit},
	}

	screen := u.Bounds()
	margin := screen.W * 0.055
	shade := screen
	u.Fill(shade.CutLeft(margin+220), ui.Fade(ui.Ink, 0.8))
	u.GradientAcross(shade.CutLeft(screen.W*0.36), ui.Fade(ui.Ink, 0.8), ui.Fade(ui.Ink, 0))

	footer := screen.CutBottom(56).InsetXY(margin, 0)
	column := screen.Centred(screen.W, 640)
	column.X, column.W = margin, 320
	logo := column.CutTop(column.H * 0.36)
	logo.W = screen.W * 0.45
	a.pictures.logo(u, logo.InsetXY(0, ui.Pad).Moved(-ui.Gap, ui.Pad))
	a.menu(&column, a.possible(entries))

	accept, move := "Enter", "↑ ↓"
	if u.Device() == ui.Gamepad {
		accept, move = "A", "D-pad"
	}
	a.prompts(ui.Pt(footer.X, footer.Centre().Y), prompt{move, "Choose"}, prompt{accept, "Go"})
}

// menu lays out large entries from the top of a column, the first largest, and below them what the focused one is about.
func (a *app) menu(column *ui.Rect, entries []menuEntry) {
	u := a.ui
	height := min(46, (column.H-40)/(float64(len(entries))+0.35)-ui.Gap)
	chosen, about := -1, ""
	for i, entry := range entries {
		tall := height
		if i == 0 {
			tall *= 1.35
		}
		row := column.CutTop(tall).Moved(-float64(20+12*i)*(1-a.arrival()), 0)
		column.CutTop(ui.Gap)
		u.Opacity = a.arrival()
		if u.MenuButton(row, entry.label) {
			chosen = i
		}
		if u.Last().Focused {
			about = entry.about
		}
	}
	u.TextAt(about, ui.Pt(column.X, column.Y+16), ui.Body.Sized(15).In(ui.Cyan).Outlined())
	if chosen >= 0 {
		entries[chosen].choose()
	}
}

// stem returns a file's name without its folder and ending.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// count returns a number with its noun, such as "no bots" or "1 bot".
func count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
