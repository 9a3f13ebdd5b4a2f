package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// latecomers are the actions that the first release lacked. Settings that do not name one may use
// its controls for something else. They keep them, and the action takes a spare one.
var latecomers = []Action{Move, Recover}

// spares holds the controls that are handiest for that. After them, any will do.
var spares = [SchemeCount][]Control{
	Keyboard:   {key(ebiten.KeyQ), key(ebiten.KeyF), key(ebiten.KeyC), key(ebiten.KeyX)},
	SecondKeys: {key(ebiten.KeyN), key(ebiten.KeySemicolon), key(ebiten.KeyL)},
}

// contested reports whether anything but one of a scheme's actions has a control, in that scheme or in the other half of its keyboard.
func (b *Bindings) contested(scheme Scheme, action Action, c Control) bool {
	others := *b
	others[scheme][action] = [Slots]Control{}
	if scheme == Gamepad {
		return others.uses(Gamepad, c)
	}
	return others.uses(Keyboard, c) || others.uses(SecondKeys, c)
}

// free returns the default controls of an action that nothing else has, and a spare one in place of the first.
func (b *Bindings) free(scheme Scheme, action Action) [Slots]Control {
	slots := DefaultBindings()[scheme][action]
	if slots[0] == (Control{}) {
		return slots
	}
	free := func(c Control) bool { return c.kind != stickKind && !b.contested(scheme, action, c) }
	for i, c := range slots {
		if !free(c) {
			slots[i] = Control{}
		}
	}
	if slots[0] == (Control{}) {
		offered := slices.Concat(spares[scheme], scheme.controls())
		if i := slices.IndexFunc(offered, func(c Control) bool { return c != slots[1] && free(c) }); i >= 0 {
			slots[0] = offered[i]
		}
	}
	return slots
}
