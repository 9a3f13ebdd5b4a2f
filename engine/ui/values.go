package ui

import "math"

// horizontalStep returns -1 or 1 if the focused widget was given Left or Right, and otherwise 0.
func (u *UI) horizontalStep(c Control) int {
	switch {
	case c.Focused && u.Take(GoLeft):
		return -1
	case c.Focused && u.Take(GoRight):
		return 1
	}
	return 0
}

// Toggle shows a switch, and reports whether *on changed.
func (u *UI) Toggle(r Rect, label string, on *bool) bool {
	c := u.Control(r, label)
	if c.Activated {
		*on = !*on
	}
	ease(&c.widgetState.knob, oneIf(*on))
	u.background(r, c)
	r = r.InsetXY(textInset, 0)
	track := r.CutRight(44).Centred(44, 18)
	u.Text(label, r, rowStyle(r).In(u.foreground(Mix(Muted, Paper, c.Glow))))
	u.Slant(track, Mix(Ink, Fade(Cyan, 0.35), c.widgetState.knob))
	u.Slant(Rect{track.X + 20*c.widgetState.knob, track.Y, 24, track.H}, u.foreground(Mix(Edge, Cyan, c.widgetState.knob)))
	return u.changed(c.Activated)
}

// Slider shows a value from low to high, in steps, with the text shown beside
// it. It reports whether *value changed.
func (u *UI) Slider(r Rect, label string, value *float64, low, high, step float64, shown string) bool {
	c := u.Control(r, label)
	room := u.labelled(r, label, c)
	u.Text(shown, room.CutRight(54), rowStyle(r).Aligned(Right).In(u.foreground(Paper)))
	track := room.Centred(room.W-Gap, 8)

	before := *value
	wanted := before + float64(u.horizontalStep(c))*step
	if c.Held && c.Activated && u.pointer.X < track.X-textInset {
		u.held = id{} // a click on the label is no drag
	} else if c.Held {
		wanted = low + (high-low)*(u.pointer.X-track.X)/track.W
	}
	if wanted != before {
		// Dividing by the steps per unit gives 0.3, where multiplying by 0.1 would not.
		*value = clamp(math.Round(wanted/step)/(1/step), low, high)
	}

	fraction := clamp((*value-low)/(high-low), 0, 1)
	u.Bar(track, fraction, u.foreground(Cyan))
	u.Slant(Rect{track.X + track.W*fraction - 6, track.Y - 5, 12, 18}, u.foreground(Mix(Paper, Amber, c.Glow)))
	return u.changed(*value != before)
}

// Stepper shows a value between two arrows, and returns -1 or 1 when the user asks for the one before or after.
func (u *UI) Stepper(r Rect, label, shown string) int {
	c := u.Control(r, label)
	room := u.labelled(r, label, c)
	step := u.horizontalStep(c)
	if c.Activated {
		step = 1
		if c.Held && u.pointer.X < room.X+room.W/3 && u.pointer.X > room.X-textInset {
			step = -1
		}
	}
	arrows := u.foreground(Mix(Cyan, Amber, c.Glow))
	left, right := room.CutLeft(14).Centre(), room.CutRight(14).Centre()
	u.Polygon(arrows, Point{left.X - 4, left.Y}, Point{left.X + 4, left.Y - 6}, Point{left.X + 4, left.Y + 6})
	u.Polygon(arrows, Point{right.X + 4, right.Y}, Point{right.X - 4, right.Y + 6}, Point{right.X - 4, right.Y - 6})
	u.Text(shown, room, rowStyle(r).Aligned(Centre).In(u.foreground(Paper)))
	u.changed(step != 0)
	return step
}

// Scale is a Stepper along options that rise by their rank. It stops at both ends, and reports whether *value changed.
func Scale[T comparable](u *UI, r Rect, label string, value *T, options []T, rank func(T) int, name func(T) string) bool {
	step, before := u.Stepper(r, label, name(*value)), *value
	// The value need not be on the list.
	for _, option := range options {
		if gap := step * (rank(option) - rank(before)); gap > 0 && (*value == before || gap < step*(rank(*value)-rank(before))) {
			*value = option
		}
	}
	return *value != before
}

// Select is a Stepper that goes round a list of options. It reports whether *value changed.
func Select[T comparable](u *UI, r Rect, label string, value *T, options []T, name func(T) string) bool {
	step := u.Stepper(r, label, name(*value))
	if step == 0 || len(options) == 0 {
		return false
	}
	// From a value that is not on the list, the way leads to one of its ends.
	before, next := *value, min(step, 0)
	for i, option := range options {
		if option == before {
			next = i + step
		}
	}
	*value = options[(next+len(options))%len(options)]
	return *value != before
}
