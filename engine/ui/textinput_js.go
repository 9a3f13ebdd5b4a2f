package ui

import (
	"errors"
	"fmt"
	"slices"
	"syscall/js"
	"unicode/utf16"
)

// textInput gives the focused field to an input element of the page. The browser then does all the editing: its input
// method, its clipboard, and a phone's keyboard. Ebitengine's own textinput needs eval, which the page's policy forbids.
type textInput struct {
	element js.Value
	open    bool
	owner   id
	// agreed is what both the element and the field last held.
	agreed selection
	// commands are the keys that mean something to the interface, and not to the text.
	commands []commandEvent
}

var document = js.Global().Get("document")

var elementKeys = map[string]Command{"Enter": Accept, "Escape": Back, "Tab": GoNext, "ArrowUp": GoUp, "ArrowDown": GoDown, "PageUp": PreviousTab, "PageDown": NextTab}

func (t *textInput) create() {
	t.element = document.Call("createElement", "input")
	t.element.Set("id", "typing")
	for name, value := range map[string]string{"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "enterkeyhint": "done"} {
		t.element.Call("setAttribute", name, value)
	}
	t.element.Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		if command, known := elementKeys[event.Get("key").String()]; known && !event.Get("isComposing").Truthy() {
			event.Call("preventDefault")
			if command == GoNext && event.Get("shiftKey").Truthy() {
				command = GoPrevious
			}
			if command < Accept || !event.Get("repeat").Truthy() {
				t.commands = append(t.commands, commandEvent{command, Keyboard})
			}
		}
		return nil
	}))
	document.Get("body").Call("append", t.element)
}

func (t *textInput) poll(s *inputState) {
	f := s.field
	s.commands, s.text, t.commands = append(s.commands, t.commands...), nil, nil
	if f != nil && t.open && f.tapped && (s.touched || slices.Contains(s.commands, commandEvent{Accept, Keyboard})) {
		s.text, f.tapped, f = t.changed(), false, nil // which puts a phone's keyboard away
	}
	if f == nil {
		if t.open {
			t.open = false
			t.element.Set("hidden", true)
			document.Call("querySelector", "canvas").Call("focus")
		}
		return
	}
	if t.element.IsUndefined() {
		t.create()
	}
	if !t.open || t.owner != f.owner {
		t.show(f)
	} else if !f.equal(t.agreed) {
		t.write(f.selection)
	} else {
		s.text = t.changed()
	}
	// Taking the focus from the canvas would let go of a button that is held on it.
	if !s.buttonDown && !document.Get("activeElement").Equal(t.element) {
		t.element.Call("focus", map[string]any{"preventScroll": true})
	}
}

// show hides the element at the caret, where an input method puts its list. For a finger it is a bar at the top, clear of the keyboard.
func (t *textInput) show(f *fieldState) {
	t.open, t.owner = true, f.owner
	t.element.Set("hidden", false)
	t.element.Set("placeholder", f.label)
	t.element.Set("type", map[bool]string{false: "text", true: "password"}[f.secret])
	style := "position: fixed; left: 4%; top: 4px; width: 92%; padding: 8px; font-size: 18px"
	if !f.tapped {
		ratio := js.Global().Get("devicePixelRatio").Float()
		style = fmt.Sprintf("position: fixed; left: %.0fpx; top: %.0fpx; opacity: 0; pointer-events: none", float64(f.caretAt.Min.X)/ratio, float64(f.caretAt.Min.Y)/ratio)
	}
	t.element.Get("style").Set("cssText", style)
	t.write(f.selection)
}

func (s selection) equal(other selection) bool {
	return s.anchor == other.anchor && s.caret == other.caret && slices.Equal(s.chars, other.chars)
}

func (t *textInput) write(text selection) {
	t.agreed = selection{slices.Clone(text.chars), text.anchor, text.caret}
	anchor, caret, direction := len(utf16.Encode(text.chars[:text.anchor])), len(utf16.Encode(text.chars[:text.caret])), "forward"
	if caret < anchor {
		direction = "backward"
	}
	t.element.Set("value", string(text.chars))
	t.element.Call("setSelectionRange", min(anchor, caret), max(anchor, caret), direction)
}

// changed returns what the element holds, unless the field has that already.
func (t *textInput) changed() *selection {
	now := selection{chars: []rune(t.element.Get("value").String())}
	units := utf16.Encode(now.chars)
	at := func(property string) int {
		return len(utf16.Decode(units[:min(len(units), t.element.Get(property).Int())]))
	}
	if now.anchor, now.caret = at("selectionStart"), at("selectionEnd"); t.element.Get("selectionDirection").String() == "backward" {
		now.anchor, now.caret = now.caret, now.anchor
	}
	if now.equal(t.agreed) {
		return nil
	}
	t.agreed = now
	return &now
}

// Copy puts text on the system's clipboard. Over plain http a page can do that only by copying a selection.
func Copy(text string) error {
	area, focused := document.Call("createElement", "textarea"), document.Get("activeElement")
	area.Set("value", text)
	document.Get("body").Call("append", area)
	defer focused.Call("focus")
	defer area.Call("remove")
	if area.Call("select"); !document.Call("execCommand", "copy").Truthy() {
		return errors.New("this browser does not let the page copy")
	}
	return nil
}

// paste has nothing to give: the input element pastes by itself.
func paste() string { return "" }
