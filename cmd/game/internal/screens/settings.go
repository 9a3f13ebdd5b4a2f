package screens

import (
	"fmt"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
)

// settingsScreen changes the settings. They apply at once, and are saved on leaving it.
type settingsScreen struct {
	tab      int
	controls controlsTab
}

var interfaceSizes = []float64{profile.MinInterfaceSize, 0.85, 1, 1.15, profile.MaxInterfaceSize}

func (s *settingsScreen) update(a *app) {
	u := a.ui
	s.controls.capture(a)
	body, footer := a.page("Settings", tallPage)
	u.Tabs(body.CutTop(ui.RowHeight), &s.tab, "GENERAL", "CONTROLS")
	body.CutTop(2 * ui.Gap)
	if s.tab == 0 {
		left, right := split(body, 0.55)
		form := a.panel(left)
		u.Scroll(form, "general", func(rows *ui.Rect) { generalRows(a, rows) })
		showDriver(a, a.panel(right))
		u.Text(match.FullVersion(), footer.CutRight(footer.W/2), ui.Caption.Aligned(ui.Right).Outlined())
	} else {
		s.controls.update(a, a.panel(body), &footer)
	}
	a.backButton(&footer)
	s.controls.prompt(a)
}

func generalRows(a *app, rows *ui.Rect) {
	u, settings := a.ui, &a.Settings
	u.TextField(rows.Row(), "Name", &settings.Name, ui.Field{Limit: profile.MaxName})
	ui.Select(u, rows.Row(), "Paint", &settings.Colour, upTo(scene.Colours), func(i int) string { return words.Capital(render.PaintOf(uint8(i)).Name) })
	u.Prefer()
	ui.Select(u, rows.Row(), "Car", &settings.Car, models, named)
	rows.CutTop(ui.Gap)

	volume := func(label string, value *float64) { u.Slider(rows.Row(), label, value, 0, 1, 0.05, percent(*value)) }
	volume("Volume", &settings.Volume.Master)
	volume("Effects", &settings.Volume.Effects)
	volume("Music", &settings.Volume.Music)
	rows.CutTop(ui.Gap)

	if u.Toggle(rows.Row(), "Full screen (F11)", &settings.FullScreen) {
		a.setFullScreen(settings.FullScreen)
	}
	ui.Select(u, rows.Row(), "Quality", &settings.Quality, []profile.Quality{profile.Low, profile.High}, named)
	u.Tooltip("Low draws a match at half the resolution and with fewer effects, for slow machines.")
	ui.Select(u, rows.Row(), "Interface size", &settings.InterfaceSize, interfaceSizes, percent)
	u.Toggle(rows.Row(), "Screen shake", &settings.Shake)
}

func showDriver(a *app, r ui.Rect) {
	seat := a.party.seats(&a.Settings)[0]
	a.ui.Text(seat.Name, r.CutTop(44), ui.Title.Sized(28).Aligned(ui.Centre))
	if a.session != nil {
		a.ui.Text("Name, paint and car apply when you next start or join.", r.CutBottom(24), ui.Caption.Aligned(ui.Centre))
	}
	a.showCar(r.InsetXY(0, ui.Gap), 0, seat)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
