package input

import (
	"time"

	"github.com/badsector-game/badsector/engine/internal/gamepad"
	"github.com/badsector-game/badsector/engine/internal/pointer"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// hardware is the devices as they are in this tick. Only a gamepad's controls look at pad.
type hardware interface {
	// pressure runs from 0 to 1. A press that began and ended since the last tick counts.
	pressure(c Control, pad ebiten.GamepadID) float64
	justPressed(c Control, pad ebiten.GamepadID) bool
	appendPads(to []ebiten.GamepadID) []ebiten.GamepadID
	cursor() (x, y float64)
	fingers() (fingers []pointer.Finger, width float64)
	rumble(pad ebiten.GamepadID, strength float64)
}

type realHardware struct{}

func (realHardware) pressure(c Control, pad ebiten.GamepadID) float64 {
	switch {
	case c.kind == buttonKind:
		return gamepad.Button(pad, ebiten.StandardGamepadButton(c.code))
	case c.kind == stickKind:
		return max(0, gamepad.Axis(pad, ebiten.StandardGamepadAxis(c.code/2))*float64(c.code%2*2-1))
	case c.kind == keyKind && ebiten.IsKeyPressed(ebiten.Key(c.code)),
		c.kind == mouseKind && ebiten.IsMouseButtonPressed(ebiten.MouseButton(c.code)):
		return 1
	}
	return 0
}

func (realHardware) justPressed(c Control, pad ebiten.GamepadID) bool {
	switch c.kind {
	case keyKind:
		return inpututil.IsKeyJustPressed(ebiten.Key(c.code))
	case mouseKind:
		return inpututil.IsMouseButtonJustPressed(ebiten.MouseButton(c.code))
	case buttonKind:
		return gamepad.JustPressed(pad, ebiten.StandardGamepadButton(c.code))
	}
	return false
}

func (realHardware) appendPads(to []ebiten.GamepadID) []ebiten.GamepadID {
	return ebiten.AppendGamepadIDs(to)
}

func (realHardware) cursor() (x, y float64) { return ebiten.CursorPositionF() }

func (realHardware) fingers() ([]pointer.Finger, float64) { return pointer.Fingers() }

func (realHardware) rumble(pad ebiten.GamepadID, strength float64) {
	ebiten.VibrateGamepad(pad, &ebiten.VibrateGamepadOptions{
		Duration:        time.Duration((60 + 240*strength) * float64(time.Millisecond)),
		StrongMagnitude: strength, WeakMagnitude: min(1, 2*strength),
	})
}

// Capture returns a control of the scheme that has just been pressed, or a stick that is pushed far, for rebinding.
func Capture(scheme Scheme) (Control, bool) {
	var hw realHardware
	pads := []ebiten.GamepadID{0}
	if scheme == Gamepad {
		pads = hw.appendPads(nil)
	}
	for _, pad := range pads {
		for _, c := range scheme.controls() {
			if hw.justPressed(c, pad) || c.kind == stickKind && hw.pressure(c, pad) > 0.75 {
				return c, true
			}
		}
	}
	return Control{}, false
}
