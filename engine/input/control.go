package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/internal/gamepad"
)

// Control is one key, one button, or one direction of a stick. The zero value is none.
type Control struct {
	kind kind
	code int
}

type kind uint8

const (
	noKind kind = iota
	keyKind
	mouseKind
	buttonKind
	// stickKind has two codes to an axis: its negative half, then its positive.
	stickKind
)

func key(k ebiten.Key) Control                      { return Control{keyKind, int(k)} }
func mouse(b ebiten.MouseButton) Control            { return Control{mouseKind, int(b)} }
func button(b ebiten.StandardGamepadButton) Control { return Control{buttonKind, int(b)} }

var (
	leftStickLeft, leftStickRight   = Control{stickKind, 0}, Control{stickKind, 1}
	leftStickUp, leftStickDown      = Control{stickKind, 2}, Control{stickKind, 3}
	rightStickLeft, rightStickRight = Control{stickKind, 4}, Control{stickKind, 5}
	rightStickUp, rightStickDown    = Control{stickKind, 6}, Control{stickKind, 7}
)

// names holds what the settings call the controls other than keys, in the order of Ebitengine's codes.
var names = map[kind][]string{
	mouseKind: {"Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5"},
	buttonKind: withExtra(gamepad.Buttons, func(i int) string { return fmt.Sprint("Button ", i+1) },
		"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "Left stick in", "Right stick in",
		"D-pad up", "D-pad down", "D-pad left", "D-pad right", "Home",
	),
	stickKind: withExtra(2*gamepad.Axes, func(i int) string { return fmt.Sprint("Axis ", i/2+1, [...]string{"-", "+"}[i%2]) },
		"Left stick left", "Left stick right", "Left stick up", "Left stick down",
		"Right stick left", "Right stick right", "Right stick up", "Right stick down",
	),
}

// withExtra adds the names of what only a gamepad with no standard layout has.
func withExtra(count int, extra func(i int) string, standard ...string) []string {
	for len(standard) < count {
		standard = append(standard, extra(len(standard)))
	}
	return standard
}

// keyLabels holds the keys whose names are not what is printed on them.
var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
	ebiten.KeyShiftLeft: "Shift", ebiten.KeyShiftRight: "Right Shift", ebiten.KeyEscape: "Esc", ebiten.KeySpace: "Space",
	ebiten.KeyControlLeft: "Ctrl", ebiten.KeyControlRight: "Right Ctrl", ebiten.KeyAltLeft: "Alt", ebiten.KeyAltRight: "Right Alt",
}

// name returns what the settings call c. A key is named by its place on a US keyboard.
func (c Control) name() string {
	switch c.kind {
	case noKind:
		return ""
	case keyKind:
		return ebiten.Key(c.code).String()
	}
	return names[c.kind][c.code]
}

// Label returns what to call c on screen: for a key, what the keyboard's layout
// prints on it. Asking the system is slow, so keep the result.
func (c Control) Label() string {
	if c.kind != keyKind {
		return c.name()
	}
	if label, ok := keyLabels[ebiten.Key(c.code)]; ok {
		return label
	}
	if number, ok := strings.CutPrefix(c.name(), "Numpad"); ok {
		return "Num " + number
	}
	if printed := strings.TrimSpace(ebiten.KeyName(ebiten.Key(c.code))); printed != "" {
		return strings.ToUpper(printed)
	}
	return strings.TrimPrefix(c.name(), "Digit")
}

var keyboardControls, gamepadControls = func() (keyboard, gamepad []Control) {
	for k := range ebiten.KeyMax + 1 {
		// These four stand for both their left and right keys.
		if !slices.Contains([]ebiten.Key{ebiten.KeyAlt, ebiten.KeyControl, ebiten.KeyShift, ebiten.KeyMeta}, k) {
			keyboard = append(keyboard, key(k))
		}
	}
	all := func(of kind) (controls []Control) {
		for code := range names[of] {
			controls = append(controls, Control{of, code})
		}
		return controls
	}
	return append(keyboard, all(mouseKind)...), append(all(buttonKind), all(stickKind)...)
}()

// controls returns all that can be bound in a scheme.
func (s Scheme) controls() []Control {
	if s == Gamepad {
		return gamepadControls
	}
	return keyboardControls
}

func (s Scheme) parseControl(name string) (Control, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return Control{}, nil
	}
	var known []string
	for _, c := range s.controls() {
		if strings.EqualFold(c.name(), name) {
			return c, nil
		}
		known = append(known, c.name())
	}
	return Control{}, datafile.Unknown(fmt.Sprint(s, " control"), name, known)
}
