package ui

const (
	scrollBarWidth = 12
	wheelStep      = 48
)

// Scroll shows as much of some content as fits in r. The function lays the
// content out from the top of the box that it is given, by cutting pieces off it.
// The wheel, the bar and the focus all scroll it.
func (u *UI) Scroll(r Rect, label string, content func(box *Rect)) {
	key, area := u.identify(label)
	area.view = r
	u.Cover(r)
	box := r
	if area.content > r.H {
		u.scrollBar(box.CutRight(scrollBarWidth), key, area)
	}
	area.target = clamp(area.target, 0, max(0, area.content-r.H))
	ease(&area.offset, area.target)
	box.Y -= area.offset
	top, outer := box.Y, u.scrolling

	u.scrolling = area
	u.Clip(r)
	content(&box)
	u.Unclip()
	u.scrolling, area.content = outer, box.Y-top
	if area.content <= r.H+Gap {
		area.content = min(area.content, r.H) // the gap after the last row is not worth a bar
	}
	if u.pointsAt(r) {
		area.target -= u.in.wheel*wheelStep + u.in.drag/u.scale
		u.in.wheel, u.in.drag = 0, 0
	}
}

// List is a Scroll of count rows of one height. Only those in sight, or next to it, are asked for.
func (u *UI) List(r Rect, label string, count int, height float64, row func(i int, r Rect)) {
	u.Scroll(r, label, func(box *Rect) {
		all := box.CutTop(float64(count) * height)
		first := max(0, int((r.Y-all.Y)/height)-2)
		for i := first; i < min(count, first+int(r.H/height)+6); i++ {
			row(i, Rect{all.X, all.Y + float64(i)*height, all.W, height})
		}
	})
}

// Reveal scrolls to the widget before this call.
func (u *UI) Reveal() { u.scrolling.scrollTo(u.last.rect) }

func (area *widgetState) scrollTo(r Rect) {
	if area == nil {
		return
	}
	top := r.Y - area.view.Y + area.offset
	margin := clamp((area.view.H-r.H)/2, 0, RowHeight)
	area.target = clamp(area.target, top+r.H+margin-area.view.H, top-margin)
}

func (u *UI) scrollBar(track Rect, key id, area *widgetState) {
	length := max(24, track.H*track.H/area.content)
	travel, hidden := track.H-length, area.content-track.H
	thumb := Rect{track.X + 6, track.Y + travel*clamp(area.offset/hidden, 0, 1), 5, length}
	if u.in.click && u.pointsAt(track) {
		u.in.click, u.held = false, key
		area.knob = u.pointer.Y - thumb.Y // where the thumb is gripped
		if area.knob < 0 || area.knob > length {
			area.knob = length / 2
		}
	}
	if u.held == key && travel > 0 {
		area.target = hidden * (u.pointer.Y - area.knob - track.Y) / travel
	}
	u.Fill(Rect{thumb.X, track.Y, thumb.W, track.H}, Fade(Ink, 0.6))
	u.Fill(thumb, Mix(Edge, Amber, oneIf(u.held == key || u.pointsAt(track))))
}
