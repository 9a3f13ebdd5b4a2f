package ui

// Popup shows a menu in r, over all that came before it, which stops answering.
// It reports whether the user backed out, or clicked beside it.
func (u *UI) Popup(r Rect, content func(body Rect)) (dismissed bool) {
	u.layer++
	if len(u.focus) <= u.layer {
		u.focus = append(u.focus, focus{})
	}
	u.Disabled = false
	u.Chamfer(r.Moved(3, 4), widgetCut, Fade(Ink, 0.5))
	u.Chamfer(r, widgetCut, Slate)
	u.ChamferFrame(r, widgetCut, 1, Edge)
	content(r.Inset(Gap))
	return u.Take(Back) || u.in.click && u.layer == u.top && !r.Contains(u.pointer)
}
