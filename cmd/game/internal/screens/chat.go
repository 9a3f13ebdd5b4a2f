package screens

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// phrases can be said with one press, while driving.
var phrases = [...]struct {
	text   string
	action input.Action
}{
	{"Nice one!", input.SayNice},
	{"Help!", input.SayHelp},
	{"Let's go!", input.SayGo},
	{"Sorry!", input.SaySorry},
}

func (a *app) say(text string) { a.session.Do(func(c *client.Client) { c.Say(text) }) }

// pressed reports whether an action began in this tick, on any device.
func (a *app) pressed(action input.Action) bool { return len(a.watcher.Pressed(action)) > 0 }

// labelOf returns what an action's first control is called, or "" if it has none.
// Labels are kept, for asking for one is slow.
func (a *app) labelOf(scheme input.Scheme, action input.Action) string {
	control := cmp.Or(a.Bindings[scheme][action][:]...)
	label, known := a.labels[control]
	if !known {
		label = control.Label()
		a.labels[control] = label
	}
	return label
}

// readChatKeys lets those who drive say a phrase, or start a line.
func (a *app) readChatKeys() {
	for _, phrase := range phrases {
		if a.pressed(phrase.action) {
			a.say(phrase.text)
		}
	}
	if a.pressed(input.Chat) && !ebiten.IsKeyPressed(ebiten.KeyAlt) { // Alt+Enter is for the full screen
		a.open(&chatScreen{})
	}
}

// chatEntry is a line that is being typed.
type chatEntry struct {
	text string
}

// field shows the line, and reports whether it was entered.
func (e *chatEntry) field(a *app, r ui.Rect) bool {
	entered := a.ui.TextField(r, "", &e.text, ui.Field{Hint: "Say something", Limit: protocol.MaxChatLength}).Entered
	if entered && protocol.CleanChat(e.text) != "" {
		a.say(e.text)
		e.text = ""
	}
	return entered
}

// panel is the lobby's chat.
func (e *chatEntry) panel(a *app, panel ui.Rect) {
	u := a.ui
	hint := ""
	if key := a.labelOf(input.Keyboard, input.Chat); key != "" {
		hint = "In play: " + key
	}
	heading(u, &panel, "CHAT", hint)
	buttons := panel.CutBottom(2*30 + ui.Gap)
	panel.CutBottom(ui.Gap)
	e.field(a, panel.CutBottom(ui.RowHeight))
	for i, phrase := range phrases {
		if u.Button(ui.Box(buttons.X, buttons.Y+float64(i/2)*(30+ui.Gap), buttons.W, 30).Column(i%2, 2, ui.Gap), phrase.text) {
			a.say(phrase.text)
		}
	}
	panel.CutBottom(ui.Gap)
	showChat(a, panel, forever)
}

// chatScreen is a line being typed over the match, which goes on.
type chatScreen struct{ entry chatEntry }

func (s *chatScreen) update(a *app) {
	u := a.ui
	area := chatArea(u)
	below := ui.Box(area.X, area.Bottom()+ui.Gap, area.W, ui.RowHeight)
	u.Chamfer(ui.Box(area.X, area.Y, area.W, area.H+ui.RowHeight+38).Inset(-ui.Gap), 10, ui.Fade(ui.Ink, 0.96))
	showChat(a, area, forever)
	at := ui.Pt(below.X, below.Bottom()+18)
	for _, phrase := range phrases {
		if key := a.labelOf(input.Keyboard, phrase.action); key != "" {
			at.X += u.KeyCap(key, at) + 5
			at.X += u.TextAt(phrase.text, at, ui.Caption) + 10
		}
	}
	entered := s.entry.field(a, below)
	if u.Focus(); entered || u.Take(ui.Back) {
		a.back()
	}
}

// pollTop is below the HUD's leaders.
const pollTop = 108

// chatArea is at the left, below the HUD's leaders and above its hints. It leaves room for a poll if it can.
func chatArea(u *ui.UI) ui.Rect {
	bottom := u.Bounds().H - 352
	top := min(pollTop+pollHeight+2*ui.Gap, bottom-76)
	return ui.Box(16, top, 380, bottom-top)
}

// pollArea is above the chat, or at the right of a screen that is too low for both.
func pollArea(u *ui.UI) ui.Rect {
	area := ui.Box(16, pollTop, 320, pollHeight)
	if area.Bottom() > chatArea(u).Y {
		area = area.Moved(u.Bounds().W-area.W-2*area.X, 70)
	}
	return area
}

const (
	// lineLife is how long a line shows over the match.
	lineLife = 9 * time.Second
	forever  = time.Duration(1<<63 - 1)
)

// showChat shows as many lines as fit and are younger than life, the newest at the bottom.
func showChat(a *app, area ui.Rect, life time.Duration) {
	u, room := a.ui, &a.session.room
	opacity := u.Opacity
	defer func() { u.Opacity = opacity }()
	for _, line := range slices.Backward(room.Chat) {
		style, left := ui.Body.Sized(15), life-(room.Now-line.At)
		nameStyle, indent := ui.Label.Sized(15).In(ui.Amber), 0.0
		if line.From == protocol.Nobody {
			style = style.In(ui.Cyan)
		} else {
			indent = min(area.W*0.4, u.Measure(line.Name, nameStyle)+1) + 8
		}
		height := u.ParagraphHeight(line.Text, area.W-indent, style)
		if left <= 0 || area.H < style.LineHeight() {
			return
		}
		u.Opacity = opacity * min(1, left.Seconds())
		u.Clip(area.InsetXY(-ui.Gap, 0))
		row := ui.Box(area.X, area.Bottom()-height, area.W, height)
		if life != forever { // it has no panel behind it
			u.Fill(ui.Box(row.X, row.Y, min(row.W, indent+u.Measure(line.Text, style)), height).InsetXY(-ui.Gap, 0), ui.Fade(ui.Ink, 0.75))
		}
		if name := row.CutLeft(indent); indent > 0 {
			u.Text(line.Name, ui.Box(name.X, name.Y, name.W-7, style.LineHeight()), nameStyle)
		}
		u.Paragraph(line.Text, row, style)
		u.Unclip()
		area.H -= height + 2
	}
}
