//go:build !js

package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// textInput lets the system's input method type into the focused field.
type textInput struct {
	composer textinput.Composer
	// owner is the field that the composer's session is for, and before the text ahead of its caret as that began.
	owner  id
	before string
}

func (t *textInput) poll(s *inputState) {
	f := s.field
	if f == nil || f.secret || f.owner != t.owner || string(f.chars[:min(f.anchor, f.caret)]) != t.before {
		t.composer.Cancel()
	}
	if f == nil || f.secret {
		s.composing = ""
		return
	}
	wasComposing, committed := s.composing != "", []rune(nil)
	t.owner, t.before = f.owner, string(f.chars[:min(f.anchor, f.caret)])
	t.composer.OnNewSession = func() *textinput.SessionOptions {
		return &textinput.SessionOptions{CaretBounds: f.caretAt, TextBeforeCaret: t.before}
	}
	t.composer.OnComposition = func(c *textinput.Composition) { s.composing = c.Text() }
	erased := 0
	t.composer.OnCommit = func(c *textinput.Commit) {
		// macOS puts an accent on a letter by replacing it.
		kept, _ := c.SurroundingText()
		erased += max(0, len([]rune(t.before))-len([]rune(kept)))
		t.before, committed = kept+c.Text(), append(committed, []rune(c.Text())...)
	}
	_, _ = t.composer.Update() // if it fails, plain typing still arrives
	if wasComposing || s.composing != "" {
		s.commands, s.edits, s.typed = s.commands[:0], s.edits[:0], s.typed[:0] // the keys were the input method's
	}
	if committed != nil {
		s.edits, s.typed = append(s.edits, slices.Repeat([]edit{eraseBack}, erased)...), committed
	}
}
