// Package gamepad reads any gamepad as a standard one. One whose layout is not known has its buttons and axes
// taken in their own order, which is usually near enough for the menus. Those past the standard ones can be bound too.
package gamepad

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// How many can be read.
const (
	Buttons = 32
	Axes    = 8
)

// Button returns how far one is pressed, from 0 to 1.
func Button(pad ebiten.GamepadID, button ebiten.StandardGamepadButton) float64 {
	switch standard := ebiten.IsStandardGamepadLayoutAvailable(pad); {
	case standard && button <= ebiten.StandardGamepadButtonMax:
		return ebiten.StandardGamepadButtonValue(pad, button)
	case !standard && ebiten.IsGamepadButtonPressed(pad, ebiten.GamepadButton(button)):
		return 1
	}
	return 0
}

// JustPressed reports whether a button went down in this tick.
func JustPressed(pad ebiten.GamepadID, button ebiten.StandardGamepadButton) bool {
	if !ebiten.IsStandardGamepadLayoutAvailable(pad) {
		return inpututil.IsGamepadButtonJustPressed(pad, ebiten.GamepadButton(button))
	}
	return button <= ebiten.StandardGamepadButtonMax && inpututil.IsStandardGamepadButtonJustPressed(pad, button)
}

type axisOf struct {
	pad   ebiten.GamepadID
	model string
	axis  ebiten.StandardGamepadAxis
}

// rests holds where each axis was first seen: a trigger or a pedal rests at one end. Only Update's goroutine reads gamepads.
var rests = map[axisOf]float64{}

// Axis returns how far one is pushed from where it rests, from −1 to 1.
func Axis(pad ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64 {
	switch standard := ebiten.IsStandardGamepadLayoutAvailable(pad); {
	case standard && axis <= ebiten.StandardGamepadAxisMax:
		return ebiten.StandardGamepadAxisValue(pad, axis)
	case standard || int(axis) >= ebiten.GamepadAxisCount(pad):
		return 0
	}
	key, value := axisOf{pad, ebiten.GamepadSDLID(pad), axis}, ebiten.GamepadAxisValue(pad, int(axis))
	rest, seen := rests[key]
	if !seen {
		// The first two are a stick, which may be what has woken the gamepad.
		if axis >= 2 && math.Abs(value) > 0.9 {
			rest = value
		}
		rests[key] = rest
	}
	return max(-1, min(1, (value-rest)/(1+math.Abs(rest))))
}
