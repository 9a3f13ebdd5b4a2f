package menus

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
)

// SettingsScreen changes the settings. They apply at once, and are saved on leaving it.
type SettingsScreen struct {
	Settings *profile.Settings
	Keys     *gui.Keys
	Party    *party.Party
	InMatch  bool

	tab      int
	controls controlsTab
}

var interfaceSizes = []float64{profile.MinInterfaceSize, 0.85, 1, 1.15, profile.MaxInterfaceSize}

// Update implements gui.Screen.
func (s *SettingsScreen) Update(u *gui.Context) {
	s.controls.capture(u, s.Keys.Bindings)
	body, footer := u.Page("Settings", gui.TallPage)
	u.Tabs(body.CutTop(ui.RowHeight), &s.tab, "GENERAL", "CONTROLS")
	body.CutTop(2 * ui.Gap)
	if s.tab == 0 {
		left, right := gui.Split(body, 0.55)
		form := u.InPanel(left)
		u.Scroll(form, "general", func(rows *ui.Rect) { s.generalRows(u, rows) })
		s.showDriver(u, u.InPanel(right))
		u.Text(match.FullVersion(), footer.CutRight(footer.W/2), ui.Caption.Aligned(ui.Right).Outlined())
	} else {
		s.controls.update(u, s.Keys, &s.Settings.PointToDrive, u.InPanel(body), &footer)
	}
	u.BackButton(&footer)
	s.controls.prompt(u)
}

func (s *SettingsScreen) generalRows(u *gui.Context, rows *ui.Rect) {
	settings := s.Settings
	u.TextField(rows.Row(), "Name", &settings.Name, ui.Field{Limit: profile.MaxName})
	ui.Select(u.UI, rows.Row(), "Paint", &settings.Colour, gui.UpTo(scene.Colours), func(i int) string { return words.Capital(render.PaintOf(uint8(i)).Name) })
	u.Prefer()
	ui.Select(u.UI, rows.Row(), "Car", &settings.Car, party.Models, gui.Named)
	rows.CutTop(ui.Gap)

	volume := func(label string, value *float64) { u.Slider(rows.Row(), label, value, 0, 1, 0.05, percent(*value)) }
	volume("Volume", &settings.Volume.Master)
	volume("Effects", &settings.Volume.Effects)
	volume("Music", &settings.Volume.Music)
	rows.CutTop(ui.Gap)

	if u.Toggle(rows.Row(), "Full screen (F11)", &settings.FullScreen) {
		ebiten.SetFullscreen(settings.FullScreen)
	}
	ui.Select(u.UI, rows.Row(), "Quality", &settings.Quality, []profile.Quality{profile.Low, profile.High}, gui.Named)
	u.Tooltip("Low draws a match at half the resolution and with fewer effects, for slow machines.")
	ui.Select(u.UI, rows.Row(), "Interface size", &settings.InterfaceSize, interfaceSizes, percent)
	u.Toggle(rows.Row(), "Screen shake", &settings.Shake)
	if window.CanConfine {
		u.Toggle(rows.Row(), "The mouse may leave while it aims", &settings.FreePointer)
		u.Tooltip("Turn this on for a pen, a remote desktop or a virtual machine.")
	}
}

func (s *SettingsScreen) showDriver(u *gui.Context, r ui.Rect) {
	seat := s.Party.OwnSeat()
	u.Text(seat.Name, r.CutTop(44), ui.Title.Sized(28).Aligned(ui.Centre))
	if s.InMatch {
		u.Text("Name, paint and car apply when you next start or join.", r.CutBottom(24), ui.Caption.Aligned(ui.Centre))
	}
	s.Party.ShowCar(u, r.InsetXY(0, ui.Gap), 0, seat)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
