package ui

import (
	"slices"

	"github.com/badsector-game/badsector/engine/internal/pointer"
)

// Cue is a moment that deserves a sound.
type Cue uint8

// The cues.
const (
	CueMove Cue = iota
	CueAccept
	CueChange
	CueBack
)

// UI is a canvas with widgets. It counts time in ticks, so run it once per Update.
type UI struct {
	*Canvas
	// Sound, if set, is called for each cue.
	Sound func(Cue)
	// PointerOnly leaves the keys and gamepads to the program, except in text fields and dialogs.
	PointerOnly bool
	// Disabled greys out the widgets that follow, until it is cleared.
	Disabled bool

	poll     func(*inputState)
	in       inputState
	tick     int
	device   Device
	pointer  Point
	moved    bool
	touching bool
	gestures gestures
	// Commands are queued and handled one a tick, so that two in one slow frame both count.
	queue   []commandEvent
	command Command

	// layer is how many dialogs have been opened so far in this tick, and top how many were in the last.
	layer, top         int
	focus              []focus
	wasReset, restored bool
	widgets            []widget
	uses               map[id]int
	states             map[id]*widgetState
	// held is the widget on which the mouse button went down.
	held                id
	covered, wasCovered bool
	typing, wasTyping   bool
	last                Control
	tip                 tooltip
	field               fieldState
	screenKeyboard      screenKeyboard
	scrolling           *widgetState
}

// id tells a widget from all others.
type id struct {
	label    string
	layer, n int
}

// widgetState is what a widget keeps from tick to tick, for as long as it is shown.
type widgetState struct {
	lastTick   int
	glow, knob float64
	// A scrolling area shows its content from offset, which eases towards target.
	offset, target, content float64
	view                    Rect
}

// New returns an interface that reads the real devices.
func New() *UI {
	return &UI{
		Canvas: NewCanvas(), poll: new(devices).poll, touching: pointer.Coarse(),
		focus: make([]focus, 1), uses: map[id]int{}, states: map[id]*widgetState{},
	}
}

// Begin reads the devices and starts the description of the screen. Its arguments are those of [Canvas.Begin].
func (u *UI) Begin(width, height int, scale float64) {
	u.Canvas.Begin(width, height, scale)
	u.tick++
	before := u.in.pointer
	if u.in.height, u.in.field = float64(height), nil; u.typing && (u.field.tapped || !u.touching) {
		u.in.field = &u.field
	}
	u.poll(&u.in)
	u.gestures.update(u.tick, u.in.sideways, u.in.wheel, u.in.control)
	u.pointer = Point{u.in.pointer.X / scale, u.in.pointer.Y / scale}
	u.moved = u.tick > 1 && u.in.pointer != before
	if u.moved || u.in.click {
		u.device, u.touching = Mouse, u.in.touched
	}
	if !u.in.buttonDown {
		u.held = id{}
	}
	u.wasCovered, u.covered = u.covered, false
	u.wasTyping, u.typing = u.typing, false
	u.nextCommand()
	u.layer, u.Disabled, u.wasReset, u.widgets = 0, false, false, u.widgets[:0]
	clear(u.uses)
}

func (u *UI) nextCommand() {
	u.queue = append(u.queue, u.in.commands...)
	if u.in.space && !u.wasTyping {
		u.queue = append(u.queue, commandEvent{Accept, Keyboard})
	}
	u.command = noCommand
	// In a screen's first tick nothing has the focus yet, and a command would be lost.
	if len(u.queue) > 0 && !u.wasReset {
		u.command, u.device = u.queue[0].command, u.queue[0].device
		u.queue = slices.Delete(u.queue, 0, 1)
	}
}

// End finishes the screen: it moves the focus, and adds the tooltip and the on-screen keyboard.
func (u *UI) End() {
	u.Disabled, u.Opacity = false, 1
	u.showScreenKeyboard()
	u.showTooltip()
	u.updateFocus()
	for key, m := range u.states {
		if m.lastTick != u.tick {
			delete(u.states, key)
		}
	}
}

// Reset forgets the focus and all that is pending. Call it when another screen is shown.
func (u *UI) Reset() {
	u.Swallow()
	clear(u.focus)
	clear(u.states)
	u.held, u.screenKeyboard, u.wasReset = id{}, screenKeyboard{}, true
}

// Bookmark is where the focus was on a screen.
type Bookmark struct{ focus focus }

// Bookmark returns where the focus is, below any dialog.
func (u *UI) Bookmark() Bookmark { return Bookmark{u.focus[0]} }

// Restore is Reset for coming back to a screen.
func (u *UI) Restore(mark Bookmark) {
	u.Reset()
	u.focus[0], u.restored = mark.focus, true
}

// Swallow hides this tick's keys, buttons and click from the widgets that follow.
func (u *UI) Swallow() {
	u.command, u.queue = noCommand, u.queue[:0]
	u.in.click, u.in.typed, u.in.edits = false, u.in.typed[:0], u.in.edits[:0]
}

// Take reports whether a command was given and is still unused, and uses it up.
// While a dialog is open, only what is inside it can take commands.
func (u *UI) Take(command Command) bool {
	if u.command != command || u.layer != u.top {
		return false
	}
	u.command = noCommand
	if command == Back {
		u.cue(CueBack)
	}
	return true
}

// Device returns the kind of device that was used last.
func (u *UI) Device() Device { return u.device }

// Touching reports whether the pointer is a finger. Its Device is then the Mouse.
func (u *UI) Touching() bool { return u.touching }

// Pointer returns where the mouse is.
func (u *UI) Pointer() Point { return u.pointer }

// Seconds returns how long the interface has run, for animation.
func (u *UI) Seconds() float64 { return float64(u.tick) / 60 }

// WantsPointer reports whether the mouse is over a panel or widget, drags one, or is shut out by a dialog.
func (u *UI) WantsPointer() bool { return u.covered || u.wasCovered || u.held != id{} || u.top > 0 }

// WantsKeys reports whether keys are going to a text field or a dialog.
func (u *UI) WantsKeys() bool { return u.typing || u.wasTyping || u.top > 0 }

// Cover marks r as a part of the interface, for WantsPointer.
func (u *UI) Cover(r Rect) { u.covered = u.covered || r.Intersect(u.clip()).Contains(u.pointer) }

// Panel paints a panel, and covers it.
func (u *UI) Panel(r Rect) {
	u.Canvas.Panel(r)
	u.Cover(r)
}

func (u *UI) cue(cue Cue) {
	if u.Sound != nil {
		u.Sound(cue)
	}
}

// identify returns the id and the state of the next widget with a label.
func (u *UI) identify(label string) (id, *widgetState) {
	key := id{label: label, layer: u.layer}
	u.uses[key]++
	key.n = u.uses[key]
	m := u.states[key]
	if m == nil {
		m = &widgetState{}
		u.states[key] = m
	}
	m.lastTick = u.tick
	return key, m
}

// pointsAt reports whether the mouse is over the visible part of r, with no dialog in between.
func (u *UI) pointsAt(r Rect) bool {
	return u.layer == u.top && r.Intersect(u.clip()).Contains(u.pointer)
}

// ease moves an animated value a step towards its target.
func ease(value *float64, target float64) {
	*value += (target - *value) * 0.3
	if d := target - *value; d > -0.01 && d < 0.01 {
		*value = target
	}
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
