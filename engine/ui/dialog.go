package ui

// Modal shows a dialog of the given size over all that came before it, which
// stops answering. Call it after the rest of the screen, for as long as the dialog
// is open. It reports whether the user backed out with Esc or B.
func (u *UI) Modal(title string, width, height float64, content func(body Rect)) (dismissed bool) {
	u.layer++
	if len(u.focus) <= u.layer {
		u.focus = append(u.focus, focus{})
	}
	u.Disabled = false
	_, m := u.identify(title)
	ease(&m.glow, 1)
	u.Fill(u.bounds, Fade(Ink, 0.7*m.glow))

	box := u.bounds.Inset(Gap).Centred(width, height).Moved(0, 14*(1-m.glow))
	u.Chamfer(box, 14, Slate)
	u.Panel(box)
	body := box.Inset(Pad)
	u.Text(title, body.CutTop(dialogTitleHeight-textInset), Heading)
	body.CutTop(textInset)
	content(body)
	return u.Take(Back)
}

const dialogTitleHeight = 42

// Ask shows a Modal with a message and a row of buttons. It returns the index of
// the one chosen, or -1 while there is no answer. Backing out chooses the last.
func (u *UI) Ask(title, message string, buttons ...string) int {
	width := max(520, 170*float64(len(buttons)))
	height := 3*Pad + dialogTitleHeight + u.ParagraphHeight(message, width-2*Pad, Body) + RowHeight
	answer := -1
	dismissed := u.Modal(title, width, height, func(body Rect) {
		row := body.CutBottom(RowHeight)
		u.Clip(body)
		u.Paragraph(message, body, Body)
		u.Unclip()
		row = row.CutRight(min(row.W, 170*float64(len(buttons))))
		for i, label := range buttons {
			if u.Button(row.Column(i, len(buttons), Gap), label) {
				answer = i
			}
		}
	})
	if dismissed {
		return len(buttons) - 1
	}
	return answer
}

// tooltip is the hint of the widget that is hovered or focused.
type tooltip struct {
	owner           id
	text            string
	beside          Rect
	since, lastTick int
}

// Tooltip gives the widget before this call a hint, which shows once it has been pointed at or focused for a moment.
func (u *UI) Tooltip(text string) {
	c := u.last
	hovering := c.Focused
	if u.device == Mouse {
		hovering = u.pointsAt(c.rect) && !u.in.buttonDown && !u.touching
	}
	if !hovering {
		return
	}
	if u.tip.owner != c.id || u.tip.lastTick != u.tick-1 {
		u.tip.owner, u.tip.since = c.id, u.tick
	}
	u.tip.text, u.tip.beside, u.tip.lastTick = text, c.rect, u.tick
}

func (u *UI) showTooltip() {
	const delay, inset = 30, 9
	if u.tip.lastTick != u.tick || u.tick-u.tip.since < delay || u.tip.text == "" {
		return
	}
	style := Caption.In(Paper)
	width := min(320, u.Measure(u.tip.text, style)+1)
	box := Rect{u.tip.beside.X, u.tip.beside.Bottom() + Gap, width + 2*inset, u.ParagraphHeight(u.tip.text, width, style) + 2*inset}
	box.X = clamp(box.X, Gap, u.bounds.W-box.W-Gap)
	if box.Bottom() > u.bounds.H {
		box.Y = u.tip.beside.Y - box.H - Gap
	}
	u.Chamfer(box, 5, Ink)
	u.ChamferFrame(box, 5, 1, Cyan)
	u.Paragraph(u.tip.text, box.Inset(inset), style)
}
