package studio

import (
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/engine/ui"
)

// history is the undo and redo within a dialog. All that a dialog does is then one step of the document's.
type history[T any] struct {
	steps []T
	at    int
	// asking is set while the user is asked whether to drop the changes.
	asking bool
}

// show records the state once a drag is over, and offers undo and redo at the
// bottom left of a dialog. It returns the state to go back or forward to, if any.
func (h *history[T]) show(k *kit.Kit, body ui.Rect, state T) (wanted T, moved bool) {
	if len(h.steps) == 0 {
		h.steps = []T{state}
	} else if !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && !reflect.DeepEqual(state, h.steps[h.at]) {
		h.steps, h.at = append(h.steps[:h.at+1], state), h.at+1
	}
	before, row := h.at, body.CutBottom(ui.RowHeight)
	for _, c := range []kit.Command{
		{Name: "Undo", Icon: kit.IconUndo, Keys: kit.UndoKeys, Disabled: h.at == 0, Run: func() { h.at = max(0, h.at-1) }},
		{Name: "Redo", Icon: kit.IconRedo, Keys: kit.RedoKeys, Disabled: h.at+1 == len(h.steps), Run: func() { h.at = min(len(h.steps)-1, h.at+1) }},
	} {
		k.Command(row.CutLeft(row.H), c)
		kit.Obey(c)
	}
	return h.steps[h.at], h.at != before
}

// leaves reports whether the dialog is to close without effect. Esc asks first if that would lose anything.
func (h *history[T]) leaves(k *kit.Kit, cancelled, dismissed bool) bool {
	if h.asking = h.asking || dismissed && h.at > 0; !h.asking {
		return cancelled || dismissed
	}
	answer := k.Ask("Drop the changes?", "They have not been applied to the level.", "Drop them", "Go on editing")
	h.asking = answer < 0
	return answer == 0
}
