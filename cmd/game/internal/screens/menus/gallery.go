package menus

import (
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// modeTabs offers every mode, whatever the level.
func (s *SetUpScreen) modeTabs(u *gui.Context, r ui.Rect) {
	var names []string
	for mode := range levels.Mode(levels.ModeCount) {
		names = append(names, gui.Named(mode))
	}
	if chosen := int(s.Settings.Match.Mode); u.Tabs(r, &chosen, names...) {
		s.Catalogue.ChooseMode(&s.Settings.Match, levels.Mode(chosen), s.Party.Size())
	}
}

// gallery shows the levels that suit the mode, then the others, and under them what the chosen one is about.
func (s *SetUpScreen) gallery(u *gui.Context, r ui.Rect) {
	const narrowest, nameHeight = 160, 24
	setUp := &s.Settings.Match
	mode := setUp.Mode
	u.Heading(&r, strings.ToUpper(mode.Info().Title), mode.Info().Goal)
	s.describe(u, r.CutBottom(52))
	r.CutBottom(ui.Gap)
	garage, _ := s.Party.Book.Garage()
	entries := s.Catalogue.Entries(mode)
	suiting := len(slices.DeleteFunc(slices.Clone(entries), func(e *setup.Entry) bool { return !e.Suits(mode) }))
	u.Scroll(r, "levels for "+mode.String(), func(rows *ui.Rect) {
		columns := max(1, int(rows.W/narrowest))
		height := rows.Column(0, columns, ui.Gap).W*float64(thumbnails.Size.Y)/float64(thumbnails.Size.X) + nameHeight
		for group, entries := range [...][]*setup.Entry{entries[:suiting], entries[suiting:]} {
			if group > 0 {
				u.Text("FOR OTHER MODES", rows.CutTop(28).InsetXY(2, 0), ui.Heading.Sized(14).In(ui.Muted))
			}
			for line := range slices.Chunk(entries, columns) {
				row := rows.CutTop(height)
				rows.CutTop(ui.Gap)
				for i, e := range line {
					if s.card(u, row.Column(i, columns, ui.Gap), e, bestOn(&garage, e, mode), nameHeight) {
						s.Catalogue.ChooseLevel(setUp, e.ID, s.Party.Size())
					}
				}
			}
		}
	})
}

// card shows one level, and reports whether it has been chosen.
func (s *SetUpScreen) card(u *gui.Context, r ui.Rect, e *setup.Entry, best string, nameHeight float64) bool {
	setUp := &s.Settings.Match
	chosen := e.ID == setUp.Level
	control := u.Choice(r, e.ID, chosen)
	if chosen {
		u.Prefer()
		if shown := e.ID + setUp.Mode.String(); shown != s.revealed {
			u.Reveal()
			s.revealed = shown
		}
		s.confirmed = control.Activated && u.Device() != ui.Mouse
	}
	tint, name := ui.White, ui.Label.Sized(14)
	if !e.Suits(setUp.Mode) {
		tint, name = ui.Mix(ui.Mix(ui.White, ui.Ink, 0.6), ui.White, control.Glow), name.In(ui.Muted)
	}
	picture := r
	caption := picture.CutBottom(nameHeight).InsetXY(ui.Gap, 0)
	s.Pictures.Thumbnail(u, picture.Inset(2), e.ID, e.Picture, tint)
	if e.Cars > 0 {
		cars := gui.Count(e.Cars, "car")
		u.Text(cars, caption.CutRight(u.Measure(cars, ui.Caption.Sized(12))+2), ui.Caption.Sized(12).Aligned(ui.Right))
	}
	u.Text(e.Title, caption, name)
	if best != "" {
		badge := ui.Box(picture.X+2, picture.Y+2, u.Measure(best, ui.Label.Sized(12))+14, 20)
		u.Fill(badge, ui.Fade(ui.Ink, 0.85))
		u.Text(best, badge, ui.Label.Sized(12).In(ui.Amber).Aligned(ui.Centre))
	}
	if chosen {
		u.Frame(r, 3, ui.Amber)
	}
	return control.Activated
}

// bestOn returns the best that has been done on a level under the standard rules, in a mode that keeps that.
func bestOn(garage *wager.Garage, e *setup.Entry, mode levels.Mode) string {
	course := wager.CourseOf(e.Name, rules.Standard(), mode)
	lap := slices.IndexFunc(garage.Laps, func(lap wager.Lap) bool { return lap.Course == course })
	run := slices.IndexFunc(garage.Runs, func(run wager.Run) bool { return run.Course == course })
	switch info := mode.Info(); {
	case info.Together && run >= 0:
		return gui.Count(garage.Runs[run].Waves, "wave")
	case !info.Checkpoints || lap < 0:
		return ""
	}
	time := rules.Ticks(garage.Laps[lap].Ticks)
	if medal := rules.MedalFor(e.AuthorLap, time); mode.Info().Apart && medal != levels.NoMedal {
		return time.Stopwatch() + "  " + strings.ToUpper(medal.String())
	}
	return time.Stopwatch()
}

func (s *SetUpScreen) describe(u *gui.Context, r ui.Rect) {
	u.Clip(r)
	defer u.Unclip()
	switch chosen := s.Catalogue.Level(s.Settings.Match.Level); {
	case !chosen.Done():
		u.Text("Opening…", r.CutTop(22), ui.Body.In(ui.Muted))
	case chosen.Err != nil:
		u.Paragraph("This level cannot be played: "+chosen.Err.Error(), r, ui.Body.Sized(13).In(ui.Danger))
	default:
		u.Text(strings.ToUpper(chosen.Value.Level.Name), r.CutLeft(min(r.W*0.3, u.Measure(strings.ToUpper(chosen.Value.Level.Name), ui.Title.Sized(24))+ui.Pad)), ui.Title.Sized(24))
		text, style := preview.Blurb(chosen.Value.Level), ui.Body.Sized(14).In(ui.Cyan)
		for style.Size > 10 && u.ParagraphHeight(text, r.W, style) > r.H {
			style.Size--
		}
		u.Paragraph(text, r.Centred(r.W, u.ParagraphHeight(text, r.W, style)), style)
	}
}
