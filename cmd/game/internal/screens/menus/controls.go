package menus

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
)

// controlsTab rebinds the actions.
type controlsTab struct {
	scheme input.Scheme
	opened bool
	// waiting is the slot for which a control is being asked, if any.
	waiting *binding
}

type binding struct {
	action input.Action
	slot   int
	// until is when the question is dropped, for a gamepad has no button to spare for that.
	until float64
}

// listedActions holds every action, with the move beside the others that work the car.
var listedActions = slices.Insert(slices.DeleteFunc(gui.UpTo(input.ActionCount), func(a input.Action) bool { return a >= input.Move }), int(input.Boost)+1, input.Move, input.Recover)

func (t *controlsTab) update(u *gui.Context, keys *gui.Keys, pointToDrive *bool, body ui.Rect, footer *ui.Rect) {
	if !t.opened && u.Device() == ui.Gamepad {
		t.scheme = input.Gamepad
	}
	t.opened = true
	ui.Select(u.UI, body.Row(), "Device", &t.scheme, gui.UpTo(input.SchemeCount), func(s input.Scheme) string { return gui.SchemeNames[s] })
	if t.scheme == input.Gamepad {
		u.Toggle(body.Row(), "Point the left stick where to go, instead of steering with it", pointToDrive)
	}
	body.CutTop(ui.Gap)
	u.Scroll(body, "bindings", func(rows *ui.Rect) {
		perColumn := (len(listedActions) + 1) / 2
		for line := range perColumn {
			row := rows.Row()
			for column := range 2 {
				if i := column*perColumn + line; i < len(listedActions) {
					t.actionRow(u, keys, row.Column(column, 2, 2*ui.Pad), listedActions[i])
				}
			}
		}
	})
	if u.Button(footer.CutRight(220).InsetXY(0, 3), "Reset this device") {
		keys.Bindings[t.scheme] = input.DefaultBindings()[t.scheme]
	}
}

func (t *controlsTab) actionRow(u *gui.Context, keys *gui.Keys, row ui.Rect, action input.Action) {
	const timeout = 5 // seconds
	u.Text(gui.Named(action), row.CutLeft(row.W*0.28).Moved(2*ui.Gap, 0), ui.Label.In(ui.Muted))
	for slot := range input.Slots {
		cell := row.Column(slot, input.Slots, ui.Gap)
		if u.Choice(cell, fmt.Sprint(action, slot), false).Activated {
			t.waiting = &binding{action, slot, u.Seconds() + timeout}
		}
		u.Text(keys.SlotLabel(t.scheme, action, slot), cell, ui.Label.Sized(15).Aligned(ui.Centre))
	}
}

// capture takes the next control that is pressed for the slot that waits, before any widget can see it.
func (t *controlsTab) capture(u *gui.Context, bindings *input.Bindings) {
	if t.waiting == nil {
		return
	}
	u.Swallow()
	control, pressed := input.Capture(t.scheme)
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape) || u.Seconds() > t.waiting.until:
	case inpututil.IsKeyJustPressed(ebiten.KeyDelete):
		bindings.Bind(t.scheme, t.waiting.action, t.waiting.slot, input.Control{})
	case pressed:
		bindings.Bind(t.scheme, t.waiting.action, t.waiting.slot, control)
		u.Sound(ui.CueAccept)
	default:
		return
	}
	t.waiting = nil
}

// prompt asks for the control that capture waits for.
func (t *controlsTab) prompt(u *gui.Context) {
	if t.waiting == nil {
		return
	}
	what := "Press a key or a mouse button."
	if t.scheme == input.Gamepad {
		what = "Press a button, or push a stick."
	}
	u.Modal(gui.Named(t.waiting.action), 440, 168, func(body ui.Rect) {
		u.Text(what, body.Row(), ui.Label.Sized(18))
		cancel := fmt.Sprintf("Cancel (%.0f)", math.Ceil(t.waiting.until-u.Seconds()))
		u.Prompts(ui.Pt(body.X, body.CutBottom(28).Centre().Y), gui.Prompt{"Delete", "Clear"}, gui.Prompt{"Esc", cancel})
	})
}
