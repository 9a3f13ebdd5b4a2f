package screens

import (
	"strings"

	"github.com/badsector-game/badsector/engine/ui"
)

// arrival runs from 0 to 1 in a screen's first moments, slowing as it ends.
func (a *app) arrival() float64 {
	left := 1 - min(1, (a.ui.Seconds()-a.shownAt)/0.18)
	return 1 - left*left
}

// dim darkens the match behind a screen.
func (a *app) dim() {
	a.ui.Gradient(a.ui.Bounds(), ui.Fade(ui.Ink, 0.78), ui.Fade(ui.Ink, 0.68))
}

// tallPage is the height of a page that is full.
const tallPage = 620

// page lays out what most screens share, at no more than a height: a title, the room for content, and a row for buttons.
func (a *app) page(title string, height float64) (body, footer ui.Rect) {
	u := a.ui
	a.dim()
	u.Opacity = a.arrival()
	body = u.Bounds().InsetXY(24, 12).Centred(1120, height).Moved(24*(1-a.arrival()), 0)
	head := body.CutTop(56)
	u.Slant(ui.Box(head.X, head.Y+9, 16, 30), ui.Amber)
	u.TextAt(strings.ToUpper(title), ui.Pt(head.X+26, head.Y+24), ui.Title.Sized(34))
	footer = body.CutBottom(46)
	body.CutBottom(2 * ui.Gap)
	return body, footer
}

// backButton goes at the left of a page's footer. Add it last, so that it does not start with the focus.
func (a *app) backButton(footer *ui.Rect) {
	if a.ui.Button(footer.CutLeft(130).InsetXY(0, 3), "Back") || a.ui.Take(ui.Back) {
		a.back()
	}
}

// panel paints a panel, and returns its inside.
func (a *app) panel(r ui.Rect) ui.Rect {
	a.ui.Panel(r)
	return r.Inset(ui.Pad - 4)
}

// split returns two boxes side by side, the first with a share of the width.
func split(r ui.Rect, share float64) (left, right ui.Rect) {
	left = r.CutLeft(r.W * share)
	r.CutLeft(2 * ui.Gap)
	return left, r
}

// prompt is a key and what it does.
type prompt struct{ key, does string }

// prompts draws a row of them, from a point rightwards.
func (a *app) prompts(at ui.Point, prompts ...prompt) {
	for _, p := range prompts {
		at.X += a.ui.KeyCap(p.key, at) + 8
		at.X += a.ui.TextAt(p.does, at, ui.Caption.Sized(14).In(ui.Paper).Outlined()) + 20
	}
}
