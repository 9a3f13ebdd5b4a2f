package gui

import (
	"strings"

	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
)

// Dim darkens the match behind a screen.
func (u *Context) Dim() {
	u.Gradient(u.Bounds(), ui.Fade(ui.Ink, 0.78), ui.Fade(ui.Ink, 0.68))
}

// TallPage is the height of a page that is full.
const TallPage = 620

// Page lays out what most screens share, at no more than a height: a title, the room for content, and a row for buttons.
func (u *Context) Page(title string, height float64) (body, footer ui.Rect) {
	u.Dim()
	u.Opacity = u.Transition()
	body = u.Bounds().InsetXY(24, 12).Centred(1120, height).Moved(24*(1-u.Transition()), 0)
	head := body.CutTop(56)
	u.Slant(ui.Box(head.X, head.Y+9, 16, 30), ui.Amber)
	u.TextAt(strings.ToUpper(title), ui.Pt(head.X+26, head.Y+24), ui.Title.Sized(34))
	footer = body.CutBottom(46)
	body.CutBottom(2 * ui.Gap)
	return body, footer
}

// BackButton goes at the left of a page's footer. Add it last, so that it does not start with the focus.
func (u *Context) BackButton(footer *ui.Rect) {
	if u.Button(footer.CutLeft(130).InsetXY(0, 3), "Back") || u.Take(ui.Back) {
		u.Back()
	}
}

// InPanel paints a panel, and returns its inside.
func (u *Context) InPanel(r ui.Rect) ui.Rect {
	u.Panel(r)
	return r.Inset(ui.Pad - 4)
}

// Split returns two boxes side by side, the first with a share of the width.
func Split(r ui.Rect, share float64) (left, right ui.Rect) {
	left = r.CutLeft(r.W * share)
	r.CutLeft(2 * ui.Gap)
	return left, r
}

// Prompt is a key and what it does.
type Prompt [2]string

// Prompts draws a row of them, from a point rightwards.
func (u *Context) Prompts(at ui.Point, prompts ...Prompt) {
	for _, p := range prompts {
		at.X += u.KeyCap(p[0], at) + 8
		at.X += u.TextAt(p[1], at, ui.Caption.Sized(14).In(ui.Paper).Outlined()) + 20
	}
}

// Heading takes a panel's title off its top, with a note at the right.
func (u *Context) Heading(panel *ui.Rect, title, note string) {
	row := panel.CutTop(28).InsetXY(2, 0).Moved(0, -4)
	style := ui.Heading.Sized(16)
	u.Text(title, row.CutLeft(u.Measure(title, style)+2*ui.Gap), style)
	u.Text(note, row, ui.Caption.Aligned(ui.Right))
}

// Opened reports whether a file is ready to be shown in r. If not, it says that it is being opened, or why it failed.
func Opened[T any](u *Context, r ui.Rect, file *task.Task[T], failure string) bool {
	switch {
	case !file.Done():
		u.Text("Opening…", r, ui.Body.In(ui.Muted).Aligned(ui.Centre))
	case file.Err != nil:
		u.Text(failure, r.Row(), ui.Heading.In(ui.Danger))
		u.Clip(r)
		u.Paragraph(words.Sentence(file.Err.Error()), r, ui.Body.Sized(14))
		u.Unclip()
	}
	return file.Done() && file.Err == nil
}

// Item is an entry of a menu.
type Item struct {
	Label, About string
	Choose       func()
}

// Menu lays out large entries from the top of a column, the first largest, and below them what the focused one is about.
func (u *Context) Menu(column *ui.Rect, entries []Item) {
	// Where rows would be too low to read or to tap, those after the first go two abreast.
	const lowest = 27
	heightFor := func(rows int) float64 { return min(46, (column.H-40)/(float64(rows)+0.35)-ui.Gap) }
	height, abreast := heightFor(len(entries)), 1
	if height < lowest {
		height, abreast = heightFor(1+len(entries)/2), 2
		column.W *= 1.5
	}
	chosen, about := -1, ""
	var line ui.Rect
	for i, entry := range entries {
		if i == 0 {
			line = column.CutTop(height * 1.35)
			column.CutTop(ui.Gap)
		} else if (i-1)%abreast == 0 {
			line = column.CutTop(height)
			column.CutTop(ui.Gap)
		}
		row := line.Moved(-float64(20+12*i)*(1-u.Transition()), 0)
		if i > 0 {
			row = row.Column((i-1)%abreast, abreast, 2*ui.Gap)
		}
		u.Opacity = u.Transition()
		if u.MenuButton(row, entry.Label) {
			chosen = i
		}
		if u.Last().Focused {
			about = entry.About
		}
	}
	u.TextAt(about, ui.Pt(column.X, column.Y+16), ui.Body.Sized(15).In(ui.Cyan).Outlined())
	if chosen >= 0 {
		entries[chosen].Choose()
	}
}

// Tag is the style of a word at the right of a row.
var Tag = ui.Heading.Sized(13).Aligned(ui.Right)

// Number chooses among some numbers, and stops at the least and the greatest.
func (u *Context) Number(r ui.Rect, label string, value *int, options []int, name func(int) string) bool {
	return ui.Scale(u.UI, r, label, value, options, func(n int) int { return n }, name)
}

// Rows returns a function that cuts rows of a height off the top of a form.
func Rows(form *ui.Rect, height float64) func() ui.Rect {
	return func() ui.Rect {
		defer form.CutTop(3)
		return form.CutTop(height)
	}
}
