package cup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// roundsPanel lists a cup's rounds, and changes one in a dialog.
type roundsPanel struct {
	catalogue *setup.Catalogue
	pictures  *preview.Pictures
	// editing is nil unless the dialog is open. It is the round at index, or a new one if that is past the end.
	editing *profile.Match
	index   int
}

func (p *roundsPanel) asSetUp(r cups.Round) profile.Match {
	e, mode := p.catalogue.Entry(r.Level), levels.Deathmatch
	if len(e.Modes) > 0 {
		mode = e.Modes[0]
	}
	return setup.WithLimits(profile.Match{Level: e.ID, Rules: r.Rules, Mode: *cmp.Or(r.Mode, &mode)}, r.TimeLimit, r.ScoreLimit)
}

func (p *roundsPanel) add(file *cups.File) {
	p.editing, p.index = new(profile.Defaults().Match), len(file.Round)
}

// list shows the rounds, of which so many have been played.
func (p *roundsPanel) list(u *gui.Context, panel ui.Rect, file *cups.File, played int, editable bool) {
	const height = 50
	u.Scroll(panel, "rounds of "+fmt.Sprintf("%p", file), func(rows *ui.Rect) {
		for i, round := range file.Round {
			row, setUp := gui.Rows(rows, height)(), p.asSetUp(round)
			if u.Choice(row, fmt.Sprint("round ", i), !editable && i == played).Activated && editable {
				p.editing, p.index = &setUp, i
			}
			e, tint, name := p.catalogue.Entry(setUp.Level), ui.White, ui.Label
			if i < played {
				tint, name = ui.Muted, name.In(ui.Muted)
			}
			row = row.Inset(3)
			u.Text(fmt.Sprint(i+1), row.CutLeft(28), ui.Title.Sized(20).In(ui.Muted).Aligned(ui.Centre))
			p.pictures.Thumbnail(u, row.CutLeft(row.H*16/9), e.ID, e.Picture, tint)
			row = row.InsetXY(10, 2)
			u.Text(e.Title, row.CutTop(22), name)
			u.Text(about(setUp, round.TimeLimit), row, ui.Caption.Sized(13))
		}
		if editable && len(file.Round) < protocol.MaxRounds && u.Button(rows.CutTop(34), "Add a round") {
			p.add(file)
		}
	})
}

// about names a round's mode, and whatever else is not as usual.
func about(setUp profile.Match, limit *time.Duration) string {
	parts := []string{setUp.Mode.Info().Title}
	if setUp.Rules != "" {
		parts = append(parts, words.Capital(words.Stem(setUp.Rules)))
	}
	if limit != nil && *limit%time.Minute != 0 {
		parts = append(parts, limit.String())
	} else if setUp.Minutes > 0 {
		parts = append(parts, gui.Count(setUp.Minutes, "minute"))
	}
	if setUp.Score > 0 {
		parts = append(parts, gui.Count(setUp.Score, setUp.Mode.Info().Point))
	}
	return strings.Join(parts, "  ·  ")
}

// dialog reports whether it has changed the cup.
func (p *roundsPanel) dialog(u *gui.Context, file *cups.File) (changed bool) {
	setUp, exists, open := p.editing, p.index < len(file.Round), true
	var old cups.Round
	if exists {
		old = file.Round[p.index]
	}
	dismissed := u.Modal("A round", 720, 380, func(body ui.Rect) {
		buttons := body.CutBottom(42)
		picture, form := gui.Split(body, 0.4)
		row, e := gui.Rows(&form, 38), p.catalogue.Entry(setUp.Level)
		p.pictures.Thumbnail(u, picture.CutTop(picture.W*9/16), e.ID, e.Picture, ui.White)
		u.Paragraph(e.Description, picture.InsetXY(2, ui.Gap), ui.Body.Sized(13).In(ui.Cyan))
		u.Text(fmt.Sprintf("%d of %d", p.index+1, max(p.index+1, len(file.Round))), ui.Box(body.X, body.Y-42, body.W, 30), ui.Label.In(ui.Muted).Aligned(ui.Right))
		p.catalogue.ArenaRows(u, row, setUp, 1)
		p.catalogue.RulesRows(u, row, setUp, old.TimeLimit)

		if u.PrimaryButton(buttons.CutRight(150), "DONE") || u.Take(ui.Confirm) {
			round := cups.Round{Level: setUp.Level, Rules: setUp.Rules, Mode: &setUp.Mode}
			if round.TimeLimit, round.ScoreLimit = setup.Limits(*setUp); old.TimeLimit != nil && setUp.Minutes == setup.WholeMinutes(*old.TimeLimit) {
				round.TimeLimit = old.TimeLimit // which need not be in whole minutes
			}
			file.Round = slices.Replace(file.Round, p.index, min(len(file.Round), p.index+1), round)
			changed, open = true, false
		}
		button := func(label string, usable bool) bool {
			defer func() { u.Disabled = false }()
			u.Disabled = !usable
			return u.Button(buttons.CutLeft(118).Inset(3), label)
		}
		open = !button("Cancel", true) && open
		if button("Remove", exists) {
			file.Round, changed, open = slices.Delete(file.Round, p.index, p.index+1), true, false
		}
		for i, label := range [...]string{"Earlier", "Later"} {
			if to := p.index + 2*i - 1; button(label, exists && open && to >= 0 && to < len(file.Round)) {
				file.Round[p.index], file.Round[to] = file.Round[to], file.Round[p.index]
				p.index, changed = to, true
			}
		}
	})
	if dismissed || !open {
		p.editing = nil
	}
	return changed
}
