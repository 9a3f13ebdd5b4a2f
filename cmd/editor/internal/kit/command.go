package kit

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/engine/ui"
)

// Command is something that the user can ask for, by a button, a menu or a key.
// Commands are described anew in each tick, as widgets are.
type Command struct {
	Name, About string
	Icon        Icon
	// Keys are chords such as "Ctrl+Shift+S". The first is the one that is shown.
	Keys []string
	// Repeats makes it run again while its key is held.
	Disabled, On, Repeats bool
	Run                   func()
}

// The chords that the window and its dialogs share.
var (
	UndoKeys   = []string{"Ctrl+Z"}
	RedoKeys   = []string{"Ctrl+Y", "Ctrl+Shift+Z"}
	DeleteKeys = []string{"Delete", "Backspace"}
)

// Key returns the chord to show, or "".
func (c Command) Key() string {
	if len(c.Keys) == 0 {
		return ""
	}
	if runtime.GOOS == "darwin" {
		return strings.Replace(c.Keys[0], "Ctrl", "Cmd", 1)
	}
	return c.Keys[0]
}

// Tip returns the command's tooltip.
func (c Command) Tip() string {
	tip := c.Name
	if c.Key() != "" {
		tip += "  (" + c.Key() + ")"
	}
	return strings.TrimSpace(tip + "\n" + c.About)
}

// Command shows a command as an icon.
func (k *Kit) Command(r ui.Rect, c Command) {
	k.Disabled = c.Disabled
	pressed := k.IconButton(r, c.Icon, c.Tip(), c.On)
	if k.Disabled = false; pressed {
		c.Run()
	}
}

// Labelled shows a command as a button with its name.
func (k *Kit) Labelled(r ui.Rect, c Command) {
	k.Disabled = c.Disabled
	pressed := k.Action(r, c.Icon, c.Name, c.On)
	k.Tooltip(c.Tip())
	if k.Disabled = false; pressed {
		c.Run()
	}
}

// Obey runs the commands whose keys are pressed.
func Obey(commands ...Command) {
	keys := inpututil.AppendPressedKeys(inpututil.AppendJustPressedKeys(nil))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		if !ui.KeyRepeats(key) {
			continue
		}
		chord := chordOf(key)
		if !ebiten.IsKeyPressed(ebiten.KeyShift) && !slices.ContainsFunc(commands, func(c Command) bool { return slices.Contains(c.Keys, chord) }) {
			chord = strings.Replace(chord, "Shift+", "", 1) // it was let go before the key went down
		}
		for _, c := range commands {
			if slices.Contains(c.Keys, chord) && !c.Disabled && (c.Repeats || inpututil.IsKeyJustPressed(key)) {
				c.Run()
			}
		}
	}
}

var keyNames = map[ebiten.Key]string{
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeySlash: "/", ebiten.KeyEscape: "Esc",
	ebiten.KeyEqual: "+", ebiten.KeyNumpadAdd: "+", ebiten.KeyMinus: "-", ebiten.KeyNumpadSubtract: "-",
}

// chordOf names a key with the modifiers that are held. A letter is named as the keyboard's layout has it, where that is known.
func chordOf(key ebiten.Key) string {
	name := strings.ToUpper(ebiten.KeyName(key))
	if len(name) != 1 || name < "A" || name > "Z" {
		name = cmp.Or(keyNames[key], strings.TrimPrefix(key.String(), "Digit"))
	}
	if Shift() {
		name = "Shift+" + name
	}
	if Ctrl() {
		name = "Ctrl+" + name
	}
	return name
}

// Shift reports whether that key is held.
func Shift() bool { return held(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) }

// Alt reports whether that key is held.
func Alt() bool { return held(ebiten.KeyAltLeft, ebiten.KeyAltRight) }

// Ctrl reports whether that key, or Cmd, is held.
func Ctrl() bool {
	return held(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

// held also counts a key that was let go within this tick, as it is in a chord that one slow frame swallows whole.
func held(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) })
}
