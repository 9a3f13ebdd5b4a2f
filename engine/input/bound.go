package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// HasKey reports whether a key does some action, and so is not free for a shortcut.
func (b *Bindings) HasKey(k ebiten.Key) bool { return b.has(key(k)) }

// HasButton is HasKey for a gamepad's button.
func (b *Bindings) HasButton(pressed ebiten.StandardGamepadButton) bool {
	return b.has(button(pressed))
}

func (b *Bindings) has(control Control) bool {
	for scheme := range b {
		for _, slots := range b[scheme] {
			if slices.Contains(slots[:], control) {
				return true
			}
		}
	}
	return false
}
