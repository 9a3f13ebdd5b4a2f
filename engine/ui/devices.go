package ui

import (
	"slices"
	"strings"

	"github.com/badsector-game/badsector/engine/internal/gamepad"
	"github.com/badsector-game/badsector/engine/internal/pointer"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Command is what a key or a gamepad's button means in a menu.
type Command uint8

// The commands.
const (
	noCommand Command = iota
	GoUp
	GoDown
	GoLeft
	GoRight
	// GoNext and GoPrevious are Tab and Shift+Tab.
	GoNext
	GoPrevious
	// NextTab and PreviousTab are the bumpers, and Page Down and Page Up.
	NextTab
	PreviousTab
	Accept
	// Confirm is a gamepad's Start, which finishes what is being entered.
	Confirm
	Back
	commandCount
)

// Device is a kind of thing that works the interface.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Keyboard
	Gamepad
)

// edit is a key that changes text or moves the caret.
type edit uint8

const (
	selectAll edit = iota
	caretLeft
	caretRight
	caretHome
	caretEnd
	eraseBack
	eraseForward
	copyText
	cutText
	pasteText
)

// commandEvent is a command and the kind of device that gave it.
type commandEvent struct {
	command Command
	device  Device
}

// inputState is all that the devices did in one tick.
type inputState struct {
	// pointer is in pixels.
	pointer           Point
	click, buttonDown bool
	// wheel and sideways are in notches, and drag is how far a finger has moved down, in pixels.
	wheel, sideways, drag float64
	// touched is set while a finger is on the screen.
	touched               bool
	commands              []commandEvent
	space, shift, control bool
	typed                 []rune
	edits                 []edit
	// text, if not nil, replaces the focused field's. composing is what an input method has yet to commit.
	text      *selection
	composing string

	// The interface sets these before it polls: the screen's height in pixels, and the field that is being typed in, if any.
	height float64
	field  *fieldState
}

var commandKeys = [commandCount][]ebiten.Key{
	GoUp: {ebiten.KeyArrowUp}, GoDown: {ebiten.KeyArrowDown}, GoLeft: {ebiten.KeyArrowLeft}, GoRight: {ebiten.KeyArrowRight},
	GoNext: {ebiten.KeyTab}, NextTab: {ebiten.KeyPageDown}, PreviousTab: {ebiten.KeyPageUp},
	Accept: {ebiten.KeyEnter, ebiten.KeyNumpadEnter}, Back: {ebiten.KeyEscape},
}

var editKeys = [...]ebiten.Key{
	caretLeft: ebiten.KeyArrowLeft, caretRight: ebiten.KeyArrowRight, caretHome: ebiten.KeyHome, caretEnd: ebiten.KeyEnd,
	eraseBack: ebiten.KeyBackspace, eraseForward: ebiten.KeyDelete,
}

// repeats reports whether something held for so many ticks acts now.
func repeats(ticks int) bool { return ticks == 1 || ticks > 24 && ticks%4 == 0 }

// KeyRepeats reports whether a key was just pressed, or has been held long enough to act again.
func KeyRepeats(key ebiten.Key) bool {
	// A press and its release may fall within one slow frame, and then have no duration.
	return inpututil.IsKeyJustPressed(key) || repeats(inpututil.KeyPressDuration(key))
}

// devices reads the real keyboard, mouse and gamepads.
type devices struct {
	pads  []ebiten.GamepadID
	keys  []ebiten.Key
	mouse Point
	taps  taps
	text  textInput
	// heldTicks counts the ticks for which some gamepad has pointed each way.
	heldTicks [GoRight + 1]int
}

func (d *devices) poll(s *inputState) {
	// A mouse that was never moved lies in the corner, which shifts a little with the screen's size.
	if mouse := Pt(ebiten.CursorPositionF()); mouse != d.mouse && max(mouse.X, mouse.Y) > 2 {
		s.pointer, d.mouse = mouse, mouse
	}
	s.click = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	s.buttonDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	s.sideways, s.wheel = pointer.Wheel()
	fingers, _ := pointer.Fingers()
	d.taps.follow(s, fingers)
	s.commands, s.edits = s.commands[:0], s.edits[:0]
	d.pollKeyboard(s)
	d.text.poll(s)
	d.pollGamepads(s)
}

func (d *devices) pollKeyboard(s *inputState) {
	s.shift, s.space = ebiten.IsKeyPressed(ebiten.KeyShift), inpututil.IsKeyJustPressed(ebiten.KeySpace)
	s.typed = ebiten.AppendInputChars(s.typed[:0])
	for command := range commandCount {
		acts := KeyRepeats
		if command >= Accept {
			acts = inpututil.IsKeyJustPressed
		}
		if !slices.ContainsFunc(commandKeys[command], acts) || ebiten.IsKeyPressed(ebiten.KeyAlt) {
			continue
		}
		if command == GoNext && s.shift {
			command = GoPrevious
		}
		s.commands = append(s.commands, commandEvent{command, Keyboard})
	}
	// With Alt, Ctrl is the AltGr of Windows, which types.
	if s.control = (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt); s.control {
		d.keys, s.typed = inpututil.AppendJustPressedKeys(d.keys[:0]), s.typed[:0]
		for _, key := range d.keys {
			if e, known := shortcuts[letterOf(key)]; known {
				s.edits = append(s.edits, e)
			}
		}
	}
	for e := caretLeft; e <= eraseForward; e++ {
		if KeyRepeats(editKeys[e]) {
			s.edits = append(s.edits, e)
		}
	}
}

var shortcuts = map[string]edit{"A": selectAll, "C": copyText, "X": cutText, "V": pasteText}

// letterOf returns what a key is on this keyboard's layout, if that is known and Latin, and otherwise on a US one.
func letterOf(key ebiten.Key) string {
	if name := ebiten.KeyName(key); len(name) == 1 {
		return strings.ToUpper(name)
	}
	return key.String()
}

func (d *devices) pollGamepads(s *inputState) {
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for way := GoUp; way <= GoRight; way++ {
		if !slices.ContainsFunc(d.pads, func(id ebiten.GamepadID) bool { return padPoints(id, way, d.heldTicks[way] > 0) }) {
			d.heldTicks[way] = 0
		} else if d.heldTicks[way]++; repeats(d.heldTicks[way]) {
			s.commands = append(s.commands, commandEvent{way, Gamepad})
		}
	}
	for command := NextTab; command <= Back; command++ {
		for _, id := range d.pads {
			if gamepad.JustPressed(id, commandButtons[command]) {
				s.commands = append(s.commands, commandEvent{command, Gamepad})
			}
		}
	}
}

var commandButtons = [commandCount]ebiten.StandardGamepadButton{
	GoUp: ebiten.StandardGamepadButtonLeftTop, GoDown: ebiten.StandardGamepadButtonLeftBottom,
	GoLeft: ebiten.StandardGamepadButtonLeftLeft, GoRight: ebiten.StandardGamepadButtonLeftRight,
	NextTab: ebiten.StandardGamepadButtonFrontTopRight, PreviousTab: ebiten.StandardGamepadButtonFrontTopLeft,
	Confirm: ebiten.StandardGamepadButtonCenterRight,
	Accept:  ebiten.StandardGamepadButtonRightBottom, Back: ebiten.StandardGamepadButtonRightRight,
}

// padPoints reports whether a gamepad's d-pad or left stick points one way. The
// stick has hysteresis, so that it does not jitter at the threshold.
func padPoints(id ebiten.GamepadID, way Command, already bool) bool {
	x := gamepad.Axis(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := gamepad.Axis(id, ebiten.StandardGamepadAxisLeftStickVertical)
	push := [...]float64{GoUp: -y, GoDown: y, GoLeft: -x, GoRight: x}[way]
	return gamepad.Button(id, commandButtons[way]) > 0.5 || push > 0.72 || already && push > 0.4
}
