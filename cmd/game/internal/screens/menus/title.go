// Package menus is the screens that lead to a match (title, set-up, join and connecting), and the settings.
package menus

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
)

// TitleScreen is the main menu. Each of its functions is an entry.
type TitleScreen struct {
	Profile  *profile.Settings
	Pictures *preview.Pictures

	Play, Ladder, SetUp, Cups, Host, Join, Replays, Garage, Settings, Quit func()
	// Rejoin is set in a browser, which can neither host, search nor quit.
	Rejoin func()
}

// Update implements gui.Screen.
func (s *TitleScreen) Update(u *gui.Context) {
	setUp := s.Profile.Match
	fight := fmt.Sprintf("%s on %s, with %s.", setUp.Mode.Info().Title, words.Capital(words.Stem(setUp.Level)), gui.Count(setUp.Bots, "bot"))
	if s.Profile.Stake > 0 {
		fight += " Stake: " + gui.Count(s.Profile.Stake, "sector") + "."
	}
	items := []gui.Item{
		{Label: "PLAY", About: fight, Choose: s.Play},
		{Label: "THE LADDER", About: "A career, from last of twenty-one to the top.", Choose: s.Ladder},
		{Label: "MATCH SET-UP", About: "Level, mode, car and bots. Split screen, and the practice yard.", Choose: s.SetUp},
		{Label: "CUPS", About: "Several matches, with points and a winner.", Choose: s.Cups},
		{Label: "HOST", About: "Play, and let friends on your network join.", Choose: s.Host},
		{Label: "JOIN", About: "Join a friend's match.", Choose: s.Join},
		{Label: "REPLAYS", About: "Watch past matches again.", Choose: s.Replays},
		{Label: "GARAGE", About: "Your drive, paint jobs, trophies and best laps.", Choose: s.Garage},
		{Label: "SETTINGS", About: "Name, paint, picture, sound and controls.", Choose: s.Settings},
		{Label: "QUIT", About: "Back to the desktop.", Choose: s.Quit},
	}
	if s.Rejoin != nil {
		items = slices.DeleteFunc(items, func(i gui.Item) bool { return i.Label == "HOST" || i.Label == "JOIN" || i.Label == "QUIT" })
		items = slices.Insert(items, 0, gui.Item{Label: "JOIN", About: "Back to the host's match.", Choose: s.Rejoin})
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
	s.Pictures.Logo(u, logo.InsetXY(0, ui.Pad).Moved(-ui.Gap, ui.Pad))
	u.Menu(&column, items)

	accept, move := "Enter", "↑ ↓"
	if u.Device() == ui.Gamepad {
		accept, move = "A", "D-pad"
	}
	if !u.Touching() {
		u.Prompts(ui.Pt(footer.X, footer.Centre().Y), gui.Prompt{move, "Choose"}, gui.Prompt{accept, "Go"})
	}
}
