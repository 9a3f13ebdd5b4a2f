// Package ghosts is the screen that lists a track's ghosts, and the way that a friend's gets in: by a drop on the window.
package ghosts

import (
	"fmt"

	"github.com/badsector-game/badsector/cmd/game/internal/records"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/ui"
)

// Screen chooses which ghosts to race, and says how to pass one on.
type Screen struct {
	Keeper *records.Keeper
	// Download is set in a browser.
	Download func(name string, data []byte)
}

// Update implements gui.Screen.
func (s *Screen) Update(u *gui.Context) {
	body, footer := u.Page("Ghosts", 520)
	left, right := gui.Split(body, 0.6)
	list, entries := u.InPanel(left), s.Keeper.Entries()
	u.Heading(&list, "ON THIS TRACK", "Switch on those to race against")
	if len(entries) == 0 {
		u.Text("Finish a lap, and it becomes your ghost.", list, ui.Body.In(ui.Muted).Aligned(ui.Centre))
	}
	u.Scroll(list, "ghosts", func(rows *ui.Rect) {
		for _, e := range entries {
			row := rows.Row()
			if s.Download != nil && e.Own && u.Button(row.CutRight(130).InsetXY(3, 0), "Download") {
				s.Download(e.File, e.Encode())
			}
			u.Toggle(row, fmt.Sprintf("%s   %s, %v", e.Time().Stopwatch(), e.Driver, e.Car), &e.Raced)
		}
	})
	s.explain(u, u.InPanel(right), entries)
	u.BackButton(&footer)
}

func (s *Screen) explain(u *gui.Context, r ui.Rect, entries []*records.Entry) {
	say := func(text string, style ui.Style) { r.CutTop(u.Paragraph(text, r, style) + ui.Gap) }
	plain, path := ui.Body.Sized(15), ui.Body.Sized(14).In(ui.Cyan)
	u.Clip(r)
	defer u.Unclip()
	u.Heading(&r, "RACE A FRIEND'S", "")
	say("Drop their file on this window.", plain)
	r.CutTop(ui.Pad)
	u.Heading(&r, "SEND YOURS", "")
	say("If you made the track, your friend needs its file too.", plain)
	if s.Download != nil {
		say("Download your best lap, and send the file as you would any other.", plain)
		return
	}
	say("Your best lap is saved as soon as you drive it. Send the file as you would any other. It is in", plain)
	say(s.Keeper.Folder(), path)
	for _, e := range entries {
		if e.Own {
			say(e.File, path)
		}
	}
}
