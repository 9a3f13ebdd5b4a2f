package screens

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// replaysScreen lists this machine's replays.
type replaysScreen struct {
	rows   []*replayRow
	chosen int
	// Files are read beside the window, one at a time: reading for a row in sight, and opening for the chosen one.
	reading *task.Task[replay.Summary]
	opening *task.Task[*Viewing]
	opened  *replayRow
	// wanted is set once the player has asked to watch, perhaps before the replay has opened.
	wanted, deleting bool
}

type replayRow struct {
	replay.Entry
	about *task.Task[replay.Summary]
}

func (a *app) openReplays() {
	entries, err := a.Replays.List()
	if err != nil {
		a.tell("The replays could not all be listed", err)
	}
	s := &replaysScreen{}
	for _, entry := range entries {
		s.rows = append(s.rows, &replayRow{Entry: entry})
	}
	a.open(s)
}

func (s *replaysScreen) update(a *app) {
	u := a.ui
	body, footer := a.page("Replays", tallPage)
	if len(s.rows) == 0 {
		middle := a.panel(body).Centred(body.W, 70)
		u.Text("NO REPLAYS YET", middle.CutTop(40), ui.Heading.Aligned(ui.Centre))
		u.Text("Every match that you play alone or host is recorded. As a guest, save a copy at the results.", middle, ui.Body.In(ui.Muted).Aligned(ui.Centre))
		a.backButton(&footer)
		return
	}
	left, right := split(body, 0.52)
	u.List(a.panel(left), "replays", len(s.rows), 62, func(i int, r ui.Rect) {
		r.CutBottom(ui.Gap)
		s.showRow(a, i, r)
	})
	s.openChosen(a)
	s.showChosen(a, a.panel(right))
	a.backButton(&footer)
	u.Text("The oldest recordings make way for new ones. Those that you keep stay.", footer, ui.Caption.Sized(14).Aligned(ui.Right))

	switch {
	case s.deleting:
		s.askToDelete(a)
	case s.wanted && s.opened == s.rows[s.chosen] && s.opening.Done():
		if s.wanted = false; s.opening.Err == nil {
			a.watch(s.opening.Value)
			s.opening = nil // so that it is watched from the start next time
		}
	}
}

func (s *replaysScreen) showRow(a *app, i int, r ui.Rect) {
	u, row := a.ui, s.rows[i]
	c := u.Choice(r, path.Base(row.Name), i == s.chosen)
	// The mouse crosses other rows on its way to the buttons, so only its click chooses.
	if c.Activated || c.Focused && u.Device() != ui.Mouse && i != s.chosen {
		s.chosen, s.wanted = i, c.Activated && i == s.chosen
	}
	if row.about == nil && (s.reading == nil || s.reading.Done()) {
		entry := row.Entry
		row.about = task.Start(func() (replay.Summary, error) {
			opened, err := a.Replays.Open(entry)
			if err != nil {
				return replay.Summary{}, err
			}
			return opened.Summary(), nil
		})
		s.reading = row.about
	}

	lower := r.InsetXY(14, 7)
	upper := lower.CutTop(lower.H * 0.55)
	if row.Saved() {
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
	u.Text(about.Level+"  ·  "+modeName(about.Mode), upper, ui.Label.Sized(17))
	u.Text(dayAndTime(about.Began)+"  ·  "+clockText(about.Length), lower.CutLeft(lower.W*0.5), ui.Caption.Sized(14))
	verdict, style := outcomeOf(about)
	u.Text(verdict, lower, style.Sized(14).Aligned(ui.Right))
}

func (s *replaysScreen) openChosen(a *app) {
	if row := s.rows[s.chosen]; s.opening == nil || s.opened != row && s.opening.Done() {
		entry := row.Entry
		s.opened, s.opening = row, task.Start(func() (*Viewing, error) {
			opened, err := a.Replays.Open(entry)
			if err != nil {
				return nil, err
			}
			return NewViewing(opened)
		})
	}
}

func (s *replaysScreen) showChosen(a *app, inside ui.Rect) {
	u, row := a.ui, s.rows[s.chosen]
	buttons := inside.CutBottom(42)
	inside.CutBottom(2 * ui.Gap)
	ready := s.opened == row && s.opening.Done()
	switch {
	case !ready:
		u.Text("Opening…", inside, ui.Body.In(ui.Muted).Aligned(ui.Centre))
	case s.opening.Err != nil:
		u.Text("This replay cannot be played", inside.Row(), ui.Heading.In(ui.Danger))
		u.Clip(inside)
		u.Paragraph(words.Sentence(s.opening.Err.Error()), inside, ui.Body.Sized(14))
		u.Unclip()
	default:
		describeReplay(a, inside, s.opening.Value, row.Size)
	}

	u.Disabled = ready && s.opening.Err != nil
	s.wanted = u.PrimaryButton(buttons.CutLeft(buttons.W*0.44), "WATCH") || u.Take(ui.Confirm) || s.wanted
	buttons.CutLeft(ui.Gap)
	u.Disabled = row.Saved()
	if u.Button(buttons.Column(0, 2, ui.Gap).InsetXY(0, 2), "Keep") {
		if kept, err := a.Replays.Keep(row.Entry); err != nil {
			a.tell("The replay could not be kept", err)
		} else {
			row.Entry = kept
		}
	}
	u.Disabled = false
	s.deleting = u.Button(buttons.Column(1, 2, ui.Gap).InsetXY(0, 2), "Delete") || s.deleting
}

func describeReplay(a *app, r ui.Rect, viewing *Viewing, size int64) {
	u, about := a.ui, &viewing.about
	facts := r.CutBottom(92)
	a.pictures.level(u, r, viewing.level)
	caption := r.CutBottom(70)
	u.Gradient(caption, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.95))
	caption = caption.InsetXY(2*ui.Gap, ui.Gap)
	u.Text(modeName(about.Mode)+"  ·  "+about.Rules+" rules", caption.CutBottom(22), ui.Body.Sized(14).In(ui.Cyan).Outlined())
	u.Text(strings.ToUpper(about.Level), caption.CutBottom(30), ui.Title.Sized(26).Outlined())

	facts.CutTop(ui.Gap)
	verdict, style := outcomeOf(about)
	u.Text(verdict, facts.CutTop(32), ui.Heading.In(style.Colour))
	u.Text(strings.Join(about.Drivers, ", "), facts.CutTop(26), ui.Body.Sized(14))
	figures := []string{dayAndTime(about.Began), clockText(about.Length), count(len(about.Kills), "wreck"), fmt.Sprintf("%.1f MB", max(0.1, float64(size)/1e6))}
	if about.Flaw != nil {
		figures = append(figures, "cut short")
	}
	u.Text(strings.Join(figures, "  ·  "), facts, ui.Caption.Sized(14))
}

func (s *replaysScreen) askToDelete(a *app) {
	answer := a.ui.Ask("Delete this replay?", "It cannot be brought back.", "Delete", "Cancel")
	if s.deleting = answer < 0; answer != 0 {
		return
	}
	if err := a.Replays.Delete(s.rows[s.chosen].Entry); err != nil {
		a.tell("The replay could not be deleted", err)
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
