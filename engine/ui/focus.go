package ui

import (
	"math"
	"slices"
)

// Control is what the user is doing to a widget.
type Control struct {
	// Activated is true for the one tick of a click, Enter or A.
	Activated bool
	// Focused is true while keys and gamepads go to the widget.
	Focused bool
	Hovered bool
	// Held is true from a click until the button is let go, wherever the mouse goes.
	Held bool
	// Glow eases from 0 to 1 while the widget is pointed at or focused.
	Glow float64

	id          id
	rect        Rect
	widgetState *widgetState
}

// widget is a place where the focus can go.
type widget struct {
	id   id
	rect Rect
	// area is the scrolling area that holds it, if any.
	area *widgetState
}

// focus is the focused widget of one layer. Its rectangle is kept when it goes, so that the focus can pass to a neighbour.
type focus struct {
	id   id
	rect Rect
}

// Control makes r a widget and draws nothing, for widgets with a look of their own.
func (u *UI) Control(r Rect, label string) Control {
	key, m := u.identify(label)
	c := Control{id: key, rect: r, widgetState: m}
	u.Cover(r)
	if !u.Disabled {
		u.widgets = append(u.widgets, widget{key, r, u.scrolling})
		if u.layer == u.top {
			u.interact(&c)
		}
	}
	ease(&m.glow, oneIf(c.Focused || c.Held || c.Hovered && u.device == Mouse))
	c.Glow, u.last = m.glow, c
	return c
}

func (u *UI) interact(c *Control) {
	current := &u.focus[u.layer]
	c.Hovered = u.pointsAt(c.rect)
	switch {
	case c.Hovered && u.in.click:
		u.in.click, u.held, c.Activated = false, c.id, true
		current.id = c.id
	case c.Hovered && u.moved && u.navigable() && !u.wasTyping && u.held == id{} && current.id != c.id:
		current.id = c.id
		u.cue(CueMove)
	}
	c.Held = u.held == c.id
	c.Focused = current.id == c.id && u.navigable()
	if c.Focused && u.Take(Accept) {
		c.Activated = true
	}
}

// navigable reports whether keys and gamepads move between the widgets.
func (u *UI) navigable() bool { return !u.PointerOnly || u.top > 0 }

// Last returns what the user is doing to the widget before this call.
func (u *UI) Last() Control { return u.last }

// FocusLabel returns the label of the widget that has the focus.
func (u *UI) FocusLabel() string { return u.focus[u.top].id.label }

// Focus gives the focus to the widget before this call.
func (u *UI) Focus() { u.focus[u.last.id.layer] = focus{u.last.id, u.last.rect} }

// Prefer gives the focus to the widget before this call if none has it yet. Otherwise the first would get it.
func (u *UI) Prefer() {
	if u.focus[u.last.id.layer] == (focus{}) && !u.wasReset {
		u.Focus()
	}
}

// updateFocus keeps the focus on a widget of the top layer, and moves it by a command that no widget took.
func (u *UI) updateFocus() {
	u.top, u.focus = u.layer, u.focus[:u.layer+1]
	current := &u.focus[u.top]
	if u.in.click && !u.navigable() {
		*current = focus{}
	}
	u.widgets = slices.DeleteFunc(u.widgets, func(w widget) bool { return w.id.layer != u.top })
	// After a Reset, the widgets of this tick are those of the screen that is going.
	if len(u.widgets) == 0 || u.wasReset || !u.navigable() && !u.typing {
		return
	}
	at := slices.IndexFunc(u.widgets, func(w widget) bool { return w.id == current.id })
	if at < 0 {
		at = u.nearest(current.rect)
	}
	if next := u.step(at); next != at {
		at = next
		u.widgets[at].area.scrollTo(u.widgets[at].rect)
		u.cue(CueMove)
	} else if u.restored {
		u.widgets[at].area.scrollTo(u.widgets[at].rect)
	}
	u.restored = false
	*current = focus{u.widgets[at].id, u.widgets[at].rect}
}

// nearest returns the widget that takes over from one that was at r, or the first if there was none.
func (u *UI) nearest(r Rect) int {
	if r == (Rect{}) {
		return 0
	}
	away := func(i int) float64 { return math.Hypot(u.widgets[i].rect.X-r.X, u.widgets[i].rect.Y-r.Y) }
	best := 0
	for i := range u.widgets {
		if away(i) < away(best) {
			best = i
		}
	}
	return best
}

// step returns the widget to which the tick's command leads from widget at.
func (u *UI) step(at int) int {
	n, from := len(u.widgets), u.widgets[at].rect
	switch u.command {
	case GoNext:
		return (at + 1) % n
	case GoPrevious:
		return (at + n - 1) % n
	case GoUp, GoDown, GoLeft, GoRight:
		// Rows that are scrolled out of sight come before whatever lies over them.
		if area := u.widgets[at].area; area != nil {
			if next := u.towards(at, from, func(w widget) bool { return w.area == area }); next != at {
				return next
			}
		}
		visible := func(w widget) bool { return w.area == nil || w.area.view.Intersect(w.rect).H > 0 }
		next := u.towards(at, from, visible)
		if next == at && u.command <= GoDown {
			// Past the last row, come in again from the other end.
			from.Y = (u.bounds.H+2*from.H)*oneIf(u.command == GoUp) - from.H
			next = u.towards(at, from, visible)
		}
		return next
	}
	return at
}

// towards returns the allowed widget that lies best in the command's direction, or else fallback.
func (u *UI) towards(fallback int, from Rect, allowed func(widget) bool) int {
	best, least := fallback, math.Inf(1)
	for i, w := range u.widgets {
		if cost := distance(facingDown(from, u.command), facingDown(w.rect, u.command)); cost < least && allowed(w) {
			best, least = i, cost
		}
	}
	return best
}

// facingDown turns r so that the direction way becomes downwards.
func facingDown(r Rect, way Command) Rect {
	if way == GoLeft || way == GoRight {
		r = Rect{r.Y, r.X, r.H, r.W}
	}
	if way == GoUp || way == GoLeft {
		r.Y = -r.Bottom()
	}
	return r
}

// distance is the cost of moving down from one box to another. A sideways offset costs most.
func distance(from, to Rect) float64 {
	ahead := to.Y - from.Bottom()
	if ahead < -min(from.H, to.H)/2 {
		return math.Inf(1)
	}
	aside := max(0, to.X-from.Right()+1, from.X-to.Right()+1)
	return ahead + 100*oneIf(aside > 0) + 2*aside + math.Abs(to.X-from.X)/100
}
