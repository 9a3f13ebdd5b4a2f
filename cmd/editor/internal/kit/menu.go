package kit

import "github.com/badsector-game/badsector/engine/ui"

// menu is a list of commands that has dropped down from a button.
type menu struct {
	under    ui.Rect
	commands []Command
}

// OpenMenu drops a menu down from a button. A command without a name is a dividing line.
func (k *Kit) OpenMenu(under ui.Rect, commands ...Command) { k.menu = &menu{under, commands} }

// MenuOpen reports whether a menu has the mouse and the keys.
func (k *Kit) MenuOpen() bool { return k.menu != nil }

// Menu shows an entry of a menu bar. While one of them is open, pointing at another opens that.
func (k *Kit) Menu(r ui.Rect, name string, commands func() []Command) {
	c, inBar := k.Control(r, name), k.menu != nil && k.menu.under.Y == r.Y
	open := inBar && k.menu.under == r
	k.Text(name, r, ui.Label.Sized(14).Aligned(ui.Centre).In(k.ground(r, c, ui.Fade(ui.Steel, 0), open)))
	if c.Activated || inBar && !open && r.Contains(k.Pointer()) {
		k.OpenMenu(r, commands()...)
	}
}

// Dropdown shows a button that opens a menu, and reports whether it was pressed.
func (k *Kit) Dropdown(r ui.Rect, shown string) bool {
	c := k.Control(r, "dropdown")
	ink := k.ground(r, c, ui.Steel, false)
	r = r.InsetXY(8, 0)
	arrow := r.CutRight(10).Centre()
	k.Polygon(ui.Cyan, ui.Pt(arrow.X-4, arrow.Y-2), ui.Pt(arrow.X+4, arrow.Y-2), ui.Pt(arrow.X, arrow.Y+3))
	k.Text(shown, r, ui.Label.Sized(13).In(ink))
	return c.Activated
}

func (k *Kit) showMenu() {
	const divider, iconRoom = 9, 30
	m := k.menu
	if m == nil {
		return
	}
	style := Small.Sized(14)
	box := ui.Box(m.under.X, m.under.Bottom()+2, m.under.W, 2*ui.Gap)
	for _, c := range m.commands {
		box.W = max(box.W, min(460, k.Measure(c.Name+c.Key(), style)+iconRoom+60))
		if box.H += divider; c.Name != "" {
			box.H += RowHeight - divider
		}
	}
	box.X, box.H = min(box.X, k.Bounds().W-box.W), min(box.H, k.Bounds().H-box.Y-ui.Gap)
	var chosen func()
	dismissed := k.Popup(box, func(body ui.Rect) {
		k.Scroll(body, "menu", func(box *ui.Rect) {
			for _, c := range m.commands {
				if c.Name == "" {
					line := box.CutTop(divider)
					k.Fill(line.Centred(line.W, 1), ui.Steel)
					continue
				}
				row := box.CutTop(RowHeight)
				k.Disabled = c.Disabled
				control := k.Control(row, c.Name)
				ink := k.ground(row, control, ui.Slate, c.On)
				k.Icon(c.Icon, row.CutLeft(iconRoom).Centred(17, 17), ink)
				k.Text(c.Key(), row.InsetXY(8, 0), ui.Caption.Aligned(ui.Right))
				k.Text(c.Name, row, style.In(ink))
				if k.Disabled = false; control.Activated {
					chosen = c.Run
				}
			}
		})
	})
	if dismissed || chosen != nil {
		k.menu = nil
	}
	if chosen != nil {
		chosen()
	}
}
