// Package replays is the list of this machine's replays, and the viewer that plays one.
package replays

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Screen lists this machine's replays.
type Screen struct {
	library  *replay.Library
	pictures *preview.Pictures
	watch    func(*Playback)
	// download is set in a browser, where nothing can be kept.
	download func(name string, data []byte)

	rows   []*replayRow
	chosen int
	// Files are read beside the window, one at a time: reading for a row in sight, and opening for the chosen one.
	reading *task.Task[replay.Summary]
	opening *task.Task[*Playback]
	opened  *replayRow
	// wanted is set once the player has asked to watch, perhaps before the replay has opened.
	wanted bool
}

type replayRow struct {
	replay.Entry
	about *task.Task[replay.Summary]
}

// New lists a library, and calls watch with the replay that the player picks.
func New(u *gui.Context, library *replay.Library, pictures *preview.Pictures, download func(string, []byte), watch func(*Playback)) *Screen {
	entries, err := library.List()
	if err != nil {
		u.Alert("The replays could not all be listed", err)
	}
	s := &Screen{library: library, pictures: pictures, watch: watch, download: download}
	for _, entry := range entries {
		s.rows = append(s.rows, &replayRow{Entry: entry})
	}
	return s
}

// Update implements gui.Screen.
func (s *Screen) Update(u *gui.Context) {
	body, footer := u.Page("Replays", gui.TallPage)
	if len(s.rows) == 0 {
		middle := u.InPanel(body).Centred(body.W, 70)
		u.Text("NO REPLAYS YET", middle.CutTop(40), ui.Heading.Aligned(ui.Centre))
		u.Text("Every match that you play alone or host is recorded. As a guest, save a copy at the results.", middle, ui.Body.In(ui.Muted).Aligned(ui.Centre))
		u.BackButton(&footer)
		return
	}
	left, right := gui.Split(body, 0.52)
	u.List(u.InPanel(left), "replays", len(s.rows), 62, func(i int, r ui.Rect) {
		r.CutBottom(ui.Gap)
		s.showRow(u, i, r)
	})
	s.openChosen()
	s.showChosen(u, u.InPanel(right))
	u.BackButton(&footer)
	note := "The oldest recordings make way for new ones. Those that you keep stay."
	if s.download != nil {
		note = "These last until the page is closed. Download one to keep it."
	}
	u.Text(note, footer, ui.Caption.Sized(14).Aligned(ui.Right))

	if s.wanted && s.opened == s.rows[s.chosen] && s.opening.Done() && !u.Blocked() {
		if s.wanted = false; s.opening.Err == nil {
			s.watch(s.opening.Value)
			s.opening = nil // so that it is watched from the start next time
		}
	}
}

func (s *Screen) showRow(u *gui.Context, i int, r ui.Rect) {
	row := s.rows[i]
	c := u.Choice(r, path.Base(row.Name), i == s.chosen)
	// The mouse crosses other rows on its way to the buttons, so only its click chooses.
	if c.Activated || c.Focused && u.Device() != ui.Mouse && i != s.chosen {
		s.chosen, s.wanted = i, c.Activated && i == s.chosen
	}
	if row.about == nil && (s.reading == nil || s.reading.Done()) {
		entry := row.Entry
		row.about = task.Start(func() (replay.Summary, error) {
			opened, err := s.library.Open(entry)
			if err != nil {
				return replay.Summary{}, err
			}
			return opened.Summary(), nil
		})
		s.reading = row.about
	}

	lower := r.InsetXY(14, 7)
	upper := lower.CutTop(lower.H * 0.55)
	if row.Saved() && s.download == nil {
		tag := upper.CutRight(58).InsetXY(0, 2)
		u.Slant(tag, ui.Success)
		u.Text("KEPT", tag, ui.Heading.Sized(12).In(ui.Ink).Aligned(ui.Centre))
	}
	if row.about == nil || !row.about.Done() || row.about.Err != nil {
		u.Text(levels.CleanName(path.Base(row.Name)), upper, ui.Label.In(ui.Muted))
		if row.about != nil && row.about.Done() {
			u.Text("Cannot be played", lower, ui.Caption.In(ui.Danger))
		}
		return
	}
	about := &row.about.Value
	u.Text(about.Level+"  ·  "+about.Mode.Info().Title, upper, ui.Label.Sized(17))
	u.Text(dayAndTime(about.Began)+"  ·  "+clockText(about.Length), lower.CutLeft(lower.W*0.5), ui.Caption.Sized(14))
	verdict, style := outcomeOf(about)
	u.Text(verdict, lower, style.Sized(14).Aligned(ui.Right))
}

func (s *Screen) openChosen() {
	if row := s.rows[s.chosen]; s.opening == nil || s.opened != row && s.opening.Done() {
		entry := row.Entry
		s.opened, s.opening = row, task.Start(func() (*Playback, error) {
			opened, err := s.library.Open(entry)
			if err != nil {
				return nil, err
			}
			return NewPlayback(opened)
		})
	}
}

func (s *Screen) showChosen(u *gui.Context, inside ui.Rect) {
	row := s.rows[s.chosen]
	buttons := inside.CutBottom(42)
	inside.CutBottom(2 * ui.Gap)
	opening := s.opening
	if s.opened != row {
		opening = nil // another row's is still being opened
	}
	if gui.Opened(u, inside, opening, "This replay cannot be played") {
		s.describe(u, inside, opening.Value, row.Size)
	}

	u.Disabled = opening.Done() && opening.Err != nil
	s.wanted = u.PrimaryButton(buttons.CutLeft(buttons.W*0.44), "WATCH") || u.Take(ui.Confirm) || s.wanted
	buttons.CutLeft(ui.Gap)
	u.Disabled = row.Saved() && s.download == nil
	switch keep := buttons.Column(0, 2, ui.Gap).InsetXY(0, 2); {
	case s.download != nil && u.Button(keep, "Download"):
		if data, err := s.library.Store.Read(row.Name); err != nil {
			u.Alert("The replay could not be read", err)
		} else {
			s.download(path.Base(row.Name), data)
		}
	case s.download == nil && u.Button(keep, "Keep"):
		if kept, err := s.library.Keep(row.Entry); err != nil {
			u.Alert("The replay could not be kept", err)
		} else {
			row.Entry = kept
		}
	}
	u.Disabled = false
	if u.Button(buttons.Column(1, 2, ui.Gap).InsetXY(0, 2), "Delete") {
		u.Confirm("Delete this replay?", "It cannot be brought back.", "Delete", func() { s.deleteChosen(u) })
	}
}

func (s *Screen) describe(u *gui.Context, r ui.Rect, playback *Playback, size int64) {
	about := &playback.about
	facts := r.CutBottom(92)
	s.pictures.Level(u, r, playback.level)
	preview.Caption(u, r.CutBottom(70), about.Level, about.Mode.Info().Title+"  ·  "+about.Rules+" rules", "")

	facts.CutTop(ui.Gap)
	verdict, style := outcomeOf(about)
	u.Text(verdict, facts.CutTop(32), ui.Heading.In(style.Colour))
	u.Text(strings.Join(about.Drivers, ", "), facts.CutTop(26), ui.Body.Sized(14))
	figures := []string{dayAndTime(about.Began), clockText(about.Length), gui.Count(len(about.Kills), markNoun(about.Mode, "wreck")), fmt.Sprintf("%.1f MB", max(0.1, float64(size)/1e6))}
	if about.Flaw != nil {
		figures = append(figures, "cut short")
	}
	u.Text(strings.Join(figures, "  ·  "), facts, ui.Caption.Sized(14))
}

func (s *Screen) deleteChosen(u *gui.Context) {
	if err := s.library.Delete(s.rows[s.chosen].Entry); err != nil {
		u.Alert("The replay could not be deleted", err)
		return
	}
	s.rows = slices.Delete(s.rows, s.chosen, s.chosen+1)
	s.chosen = max(0, min(s.chosen, len(s.rows)-1))
}

func outcomeOf(about *replay.Summary) (string, ui.Style) {
	result := about.Result
	switch {
	case result == nil:
		return "Unfinished", ui.Body.In(ui.Muted)
	case result.Team != levels.NoTeam:
		return words.Capital(result.Team.String()) + " team won", ui.Label.In(ui.Amber)
	case result.Winner == "":
		return "A draw", ui.Label
	}
	return result.Winner + " won", ui.Label.In(ui.Amber)
}

func dayAndTime(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") }

// clockText returns a time such as 4:05 or 1:04:05.
func clockText(d time.Duration) string {
	seconds := int(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
