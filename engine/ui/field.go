package ui

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"
)

// Field says how a text field behaves.
type Field struct {
	// Hint shows while the field is empty.
	Hint string
	// Limit is the most characters that it takes; 0 means 1,024.
	Limit int
	// Secret shows dots for the characters.
	Secret bool
	// Brief makes a click select all of the text, so that typing replaces a number.
	Brief bool
}

// Edit is what happened in a text field in one tick.
type Edit struct {
	Changed bool
	// Entered is true when the user pressed Enter, or Done on the on-screen keyboard.
	Entered bool
	// Focused is true while typing goes to the field.
	Focused bool
}

// selection is some text, of which the part between anchor and caret is selected.
type selection struct {
	chars         []rune
	anchor, caret int
}

// fieldState is the caret and selection of the one field that has the focus.
type fieldState struct {
	owner    id
	lastTick int
	selection
	// label, secret and caretAt, which is in pixels, are for the system's input method. tapped is set once a finger has asked for its keyboard.
	label          string
	secret, tapped bool
	caretAt        image.Rectangle
	limit          int
	scroll         float64
	// changedAt is the tick of the last change, from which the caret blinks.
	changedAt int
}

// TextField shows one line of text to edit. A gamepad gets an on-screen keyboard.
func (u *UI) TextField(r Rect, label string, text *string, field Field) Edit {
	c := u.Control(r, label)
	c.Focused = !u.Disabled && u.focus[u.layer].id == c.id && (u.layer == u.top || u.screenKeyboard.owner == c.id)
	c.Glow = max(c.Glow, oneIf(c.Focused))
	room := u.labelled(r, label, c)
	u.Fill(room.InsetXY(-Gap, 5), Fade(Ink, 0.7))
	style := Body.Sized(rowStyle(r).Size).In(u.foreground(Paper))
	if *text == "" {
		u.Text(field.Hint, room.Moved(2, 0), style.In(Fade(Muted, 0.6)))
	}
	if !c.Focused {
		u.Text(field.show([]rune(*text)), room, style)
		return Edit{}
	}

	u.typing = true
	u.field.attach(c.id, *text, field, u.tick)
	edit := Edit{Focused: true, Entered: u.editField(c, room, field, style)}
	if typed := string(u.field.chars); typed != *text {
		*text, edit.Changed = typed, true
	}
	u.drawField(room, field, style)
	return edit
}

func (f Field) show(chars []rune) string {
	if f.Secret {
		return strings.Repeat("•", len(chars))
	}
	return string(chars)
}

// editField applies the tick's input to the focused field, and reports whether its text was entered.
func (u *UI) editField(c Control, room Rect, field Field, style Style) (entered bool) {
	f := &u.field
	switch {
	case c.Activated && u.in.touched:
		f.tapped = true
	case c.Held && field.Brief:
		f.apply(selectAll, false)
	case c.Held:
		x := u.pointer.X - room.X + f.scroll + style.Size/4
		shown := field.show(f.chars)
		f.caret, f.changedAt = len([]rune(shown[:u.fit(shown, x, style)])), u.tick
		if c.Activated {
			f.anchor = f.caret
		}
	}
	if text := u.in.text; text != nil {
		f.selection, u.in.text = selection{}, nil
		f.insert(text.chars...)
		f.anchor, f.caret = min(text.anchor, f.caret), min(text.caret, f.caret)
	}
	for _, e := range u.in.edits {
		f.apply(e, u.in.shift)
	}
	f.insert(u.in.typed...)
	u.in.edits, u.in.typed = u.in.edits[:0], u.in.typed[:0]
	if u.device == Keyboard {
		u.horizontalStep(c) // the arrows have moved the caret, and must not move the focus too
	}

	switch {
	case u.screenKeyboard.owner == c.id:
		return u.screenKeyboard.applyTo(f)
	case c.Activated && u.device == Gamepad:
		u.screenKeyboard = screenKeyboard{owner: c.id, field: field}
		f.apply(caretEnd, false)
		u.cue(CueAccept)
	case !u.navigable() && u.Take(Back):
		u.focus[u.layer] = focus{}
	case !u.navigable() && u.Take(Accept):
		u.focus[u.layer] = focus{}
		return true
	}
	return c.Activated && u.device == Keyboard
}

// drawField draws the focused field's text, selection and caret, scrolled so that the caret is in sight.
func (u *UI) drawField(room Rect, field Field, style Style) {
	f := &u.field
	caret, anchor := u.Measure(field.show(f.chars[:f.caret]), style), u.Measure(field.show(f.chars[:f.anchor]), style)
	overflow := max(0, u.Measure(field.show(f.chars), style)-room.W+2)
	f.scroll = clamp(min(f.scroll, overflow), caret-room.W+2, caret)
	line := room.Centred(room.W, style.LineHeight()).Moved(-f.scroll, 0)

	u.Clip(room)
	u.Fill(Rect{line.X + min(caret, anchor), line.Y, max(caret, anchor) - min(caret, anchor), line.H}, Fade(Cyan, 0.35))
	u.TextAt(field.show(f.chars), Point{line.X, line.Centre().Y}, style)
	f.caretAt = u.Pixels(Rect{line.X + caret, line.Y, 2, line.H})
	if composing := u.in.composing; composing != "" {
		box := Rect{line.X + caret, line.Y, u.Measure(composing, style), line.H}
		u.Fill(box, Ink)
		u.TextAt(composing, Point{box.X, box.Centre().Y}, style)
		u.Fill(box.CutBottom(2), Amber)
	} else if (u.tick-f.changedAt)%60 < 36 {
		u.Fill(Rect{line.X + caret, line.Y, 2, line.H}, Amber)
	}
	u.Unclip()
}

// attach makes the state follow a field. One that has just got the focus is all selected, so that typing replaces it.
func (f *fieldState) attach(owner id, text string, field Field, tick int) {
	if fresh := f.owner != owner || f.lastTick != tick-1; fresh || string(f.chars) != text {
		chars := []rune(text)
		*f = fieldState{owner: owner, selection: selection{chars, len(chars), len(chars)}, changedAt: tick}
		if fresh {
			f.anchor = 0
		}
	}
	f.lastTick, f.limit, f.secret, f.label = tick, field.Limit, field.Secret, cmp.Or(owner.label, field.Hint)
	if f.limit == 0 {
		f.limit = 1024
	}
}

func (f *fieldState) apply(e edit, extend bool) {
	f.changedAt = f.lastTick
	low, high := min(f.anchor, f.caret), max(f.anchor, f.caret)
	if extend || low == high {
		low, high = max(0, f.caret-1), min(len(f.chars), f.caret+1)
	}
	switch e {
	case selectAll:
		f.anchor, f.caret = 0, len(f.chars)
	case copyText, cutText:
		selected := f.chars[min(f.anchor, f.caret):max(f.anchor, f.caret)]
		if len(selected) > 0 && !f.secret && Copy(string(selected)) == nil && e == cutText {
			f.eraseSelection()
		}
	case pasteText:
		f.insert([]rune(strings.Join(strings.Fields(paste()), " "))...)
	case eraseBack, eraseForward:
		if f.anchor == f.caret {
			f.anchor = [...]int{eraseBack: low, eraseForward: high}[e]
		}
		f.eraseSelection()
	default:
		f.caret = [...]int{caretLeft: low, caretRight: high, caretHome: 0, caretEnd: len(f.chars)}[e]
		if !extend {
			f.anchor = f.caret
		}
	}
}

func (f *fieldState) eraseSelection() {
	low := min(f.anchor, f.caret)
	f.chars = slices.Delete(f.chars, low, max(f.anchor, f.caret))
	f.anchor, f.caret = low, low
}

func (f *fieldState) insert(chars ...rune) {
	for _, char := range chars {
		if unicode.IsControl(char) {
			continue
		}
		f.eraseSelection()
		if len(f.chars) < f.limit {
			f.chars = slices.Insert(f.chars, f.caret, char)
			f.caret++
		}
		f.anchor, f.changedAt = f.caret, f.lastTick
	}
}
