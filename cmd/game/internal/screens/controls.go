package screens

import (
	"cmp"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
)

// controlsTab rebinds the actions.
type controlsTab struct {
	scheme input.Scheme
	labels *controlLabels
	// waiting is the slot for which a control is being asked, if any.
	waiting *binding
}

type binding struct {
	action input.Action
	slot   int
	// until is when the question is dropped, for a gamepad has no button to spare for that.
	until float64
}

// controlLabels holds what each bound control is called on this keyboard.
type controlLabels [input.SchemeCount][input.ActionCount][input.Slots]string

func labelsOf(bindings *input.Bindings) *controlLabels {
	var labels controlLabels
	for scheme := range bindings {
		for action := range bindings[scheme] {
			for slot, control := range bindings[scheme][action] {
				labels[scheme][action][slot] = cmp.Or(control.Label(), "–")
			}
		}
	}
	return &labels
}

func (t *controlsTab) update(a *app, body ui.Rect, footer *ui.Rect) {
	u := a.ui
	if t.labels == nil {
		t.labels = labelsOf(&a.Bindings)
		if u.Device() == ui.Gamepad {
			t.scheme = input.Gamepad
		}
	}
	ui.Select(u, body.Row(), "Device", &t.scheme, upTo(input.SchemeCount), func(s input.Scheme) string { return schemeNames[s] })
	if t.scheme == input.Gamepad {
		u.Toggle(body.Row(), "Point the left stick where to go, instead of steering with it", &a.Settings.PointToDrive)
	}
	body.CutTop(ui.Gap)
	u.Scroll(body, "bindings", func(rows *ui.Rect) {
		const perColumn = (input.ActionCount + 1) / 2
		for line := range perColumn {
			row := rows.Row()
			for column := range input.Action(2) {
				if action := column*perColumn + line; action < input.ActionCount {
					t.actionRow(a, row.Column(int(column), 2, 2*ui.Pad), action)
				}
			}
		}
	})
	if u.Button(footer.CutRight(220).InsetXY(0, 3), "Reset this device") {
		a.Bindings[t.scheme] = input.DefaultBindings()[t.scheme]
		t.labels = labelsOf(&a.Bindings)
	}
}

func (t *controlsTab) actionRow(a *app, row ui.Rect, action input.Action) {
	const patience = 5 // seconds
	u := a.ui
	u.Text(named(action), row.CutLeft(row.W*0.28).Moved(2*ui.Gap, 0), ui.Label.In(ui.Muted))
	for slot, label := range t.labels[t.scheme][action] {
		cell := row.Column(slot, input.Slots, ui.Gap)
		if u.Choice(cell, fmt.Sprint(action, slot), false).Activated {
			t.waiting = &binding{action, slot, u.Seconds() + patience}
		}
		u.Text(label, cell, ui.Label.Sized(15).Aligned(ui.Centre))
	}
}

// capture takes the next control that is pressed for the slot that waits, before any widget can see it.
func (t *controlsTab) capture(a *app) {
	if t.waiting == nil {
		return
	}
	a.ui.Swallow()
	control, pressed := input.Capture(t.scheme)
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyEscape) || a.ui.Seconds() > t.waiting.until:
	case inpututil.IsKeyJustPressed(ebiten.KeyDelete):
		a.Bindings.Bind(t.scheme, t.waiting.action, t.waiting.slot, input.Control{})
	case pressed:
		a.Bindings.Bind(t.scheme, t.waiting.action, t.waiting.slot, control)
		a.ui.Sound(ui.CueAccept)
	default:
		return
	}
	t.waiting, t.labels = nil, labelsOf(&a.Bindings)
}

// prompt asks for the control that capture waits for.
func (t *controlsTab) prompt(a *app) {
	if t.waiting == nil {
		return
	}
	u := a.ui
	what := "Press a key or a mouse button."
	if t.scheme == input.Gamepad {
		what = "Press a button, or push a stick."
	}
	u.Modal(named(t.waiting.action), 440, 168, func(body ui.Rect) {
		u.Text(what, body.Row(), ui.Label.Sized(18))
		cancel := fmt.Sprintf("Cancel (%.0f)", math.Ceil(t.waiting.until-u.Seconds()))
		a.prompts(ui.Pt(body.X, body.CutBottom(28).Centre().Y), prompt{"Delete", "Clear"}, prompt{"Esc", cancel})
	})
}
