package gui

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
)

// SchemeNames are what the kinds of device are called on screen.
var SchemeNames = [input.SchemeCount]string{
	input.Keyboard: "Keyboard and mouse", input.SecondKeys: "Second player's keys", input.Gamepad: "Gamepad",
}

// Keys tells which of the player's bound actions are pressed, and what their controls are called.
type Keys struct {
	*input.Watcher
	Bindings *input.Bindings
	labels   map[input.Control]string
}

// NewKeys follows the bindings as they change.
func NewKeys(bindings *input.Bindings) *Keys {
	return &Keys{input.NewWatcher(bindings), bindings, map[input.Control]string{}}
}

// JustPressed reports whether an action began in this tick, on any device.
func (k *Keys) JustPressed(action input.Action) bool { return len(k.Pressed(action)) > 0 }

// Label returns what an action's first control is called, or "" if it has none.
func (k *Keys) Label(scheme input.Scheme, action input.Action) string {
	return k.ControlLabel(cmp.Or(k.Bindings[scheme][action][:]...))
}

// SlotLabel returns what one of an action's controls is called, or a dash if that slot is empty.
func (k *Keys) SlotLabel(scheme input.Scheme, action input.Action, slot int) string {
	return cmp.Or(k.ControlLabel(k.Bindings[scheme][action][slot]), "–")
}

// Forget drops the labels, which are kept because asking for one is slow. The keyboard's layout may have changed.
func (k *Keys) Forget() { clear(k.labels) }

// ControlLabel returns what a control is called.
func (k *Keys) ControlLabel(control input.Control) string {
	if _, known := k.labels[control]; !known {
		k.labels[control] = control.Label()
	}
	return k.labels[control]
}

// PadPressed reports whether a button went down in this tick on any gamepad, whatever the bindings.
func PadPressed(button ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool {
		return inpututil.IsStandardGamepadButtonJustPressed(id, button)
	})
}

// AnnounceOddGamepads tells of each that has just been plugged in, and whose buttons the system does not know.
func (u *Context) AnnounceOddGamepads() {
	for _, pad := range inpututil.AppendJustConnectedGamepadIDs(nil) {
		if !ebiten.IsStandardGamepadLayoutAvailable(pad) {
			u.Toast(ui.Amber, "UNKNOWN GAMEPAD", "Set its buttons under Settings, Controls")
		}
	}
}
