package screens

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// phrases can be said with one press, while driving.
var phrases = [...]struct {
	text   string
	key    ebiten.Key
	button ebiten.StandardGamepadButton
}{
	{"Nice one!", ebiten.KeyDigit1, ebiten.StandardGamepadButtonLeftTop},
	{"Help!", ebiten.KeyDigit2, ebiten.StandardGamepadButtonLeftLeft},
	{"Let's go!", ebiten.KeyDigit3, ebiten.StandardGamepadButtonLeftRight},
	{"Sorry!", ebiten.KeyDigit4, ebiten.StandardGamepadButtonLeftBottom},
}

func (a *app) say(text string) { a.session.Do(func(c *client.Client) { c.Say(text) }) }

// pressedSpare reports whether a key or a gamepad's button was just pressed that the player has not bound to an action.
func (a *app) pressedSpare(key ebiten.Key, button ebiten.StandardGamepadButton) bool {
	return inpututil.IsKeyJustPressed(key) && !a.Bindings.HasKey(key) ||
		!a.Bindings.HasButton(button) && slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(pad ebiten.GamepadID) bool {
			return inpututil.IsStandardGamepadButtonJustPressed(pad, button)
		})
}

// readChatKeys lets those who drive say a phrase, or start a line.
func (a *app) readChatKeys() {
	for _, phrase := range phrases {
		if a.pressedSpare(phrase.key, phrase.button) {
			a.say(phrase.text)
		}
	}
	if len(a.watcher.Pressed(input.Chat)) > 0 && !ebiten.IsKeyPressed(ebiten.KeyAlt) { // Alt+Enter is for the full screen
		a.open(&chatScreen{})
	}
}

// chatEntry is a line that is being typed.
type chatEntry struct {
	text string
	// hint names the key for chat. It is kept, for asking for a key's label is slow.
	hint string
	key  input.Control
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
	if key := a.Bindings[input.Keyboard][input.Chat][0]; e.hint == "" || key != e.key {
		e.key, e.hint = key, "In play: "+strings.TrimPrefix(key.Label()+", or 1 to 4", ", or ")
	}
	heading(u, &panel, "CHAT", e.hint)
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
	for i, phrase := range phrases {
		at.X += u.KeyCap(strconv.Itoa(i+1), at) + 5
		at.X += u.TextAt(phrase.text, at, ui.Caption) + 10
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
