package screens

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
)

// matchScreen is up while the players drive. It adds to the view only what is not about the fight.
type matchScreen struct {
	hadFocus, wasUnplugged bool
}

// resultsGuard is how long the results show before their buttons do, so that a last shot or handbrake cannot press one.
const resultsGuard = 3 * rules.TickRate / 2

func (s *matchScreen) update(a *app) {
	state := &a.session.view.Scene().Current
	seat, unplugged := a.session.seats.Unplugged()
	distracted := unplugged && !s.wasUnplugged || s.hadFocus && !ebiten.IsFocused()
	s.hadFocus, s.wasUnplugged = ebiten.IsFocused(), unplugged

	accent, handover, detail := a.handoverNews()
	switch status := a.session.status; {
	case handover != "":
		a.banner(accent, handover, detail)
	case status.Stage == client.Reconnecting:
		a.banner(ui.Danger, "CONNECTION LOST", "Trying to get your seat back for "+seconds(status.Left))
	case status.Stage == client.Downloading:
		box := a.banner(ui.Cyan, "DOWNLOADING", a.session.room.Match.LevelName)
		a.ui.Bar(ui.Box(box.X, box.Bottom()+ui.Gap, box.W, 10), status.Progress, ui.Cyan)
	case unplugged:
		a.unpluggedBanner(seat)
	case a.session.room.Lobby.Open:
		text, _ := outlook(&a.session.room)
		a.banner(ui.Cyan, "WARM-UP", text+".  "+a.menuKey()+" for the lobby")
	}
	over := state.Match.Phase == sim.Results
	if over && state.Tick-state.Match.Since > resultsGuard && a.session.status.Stage == client.Playing {
		s.results(a)
	}
	if a.driving() && a.session.Role != match.Solo {
		s.socialise(a, over)
	}
	switch {
	case !a.driving():
	case a.session.room.Lobby.Open && a.menuPressed():
		a.open(&lobbyScreen{})
	case a.menuPressed() || distracted && a.session.Role == match.Solo:
		a.open(&pauseScreen{})
	}
}

// socialise shows the chat and any vote. Over the results, the keys for chat are the ballot's.
func (s *matchScreen) socialise(a *app, over bool) {
	area := chatArea(a.ui)
	switch world := a.session.view.Scene().World; {
	case !over:
		a.readChatKeys()
	case world != nil && world.HasTeams(): // their two tables are as wide as the screen
		area.Y, area.H = a.ui.Bounds().H-160, 84
	default:
		area.W = a.ui.Bounds().W/2 - 380
	}
	if area.W > 150 && !a.showsScores() {
		showChat(a, area, lineLife)
	}
	a.kickPoll(pollArea(a.ui))
}

func (a *app) showsScores() bool { return a.driving() && a.session.seats.Held(input.Scores) }

// padMenu returns the gamepad's control for the menu, or the zero value if it has none.
func (a *app) padMenu() input.Control { return cmp.Or(a.Bindings[input.Gamepad][input.Menu][:]...) }

func (a *app) menuKey() string {
	if a.ui.Device() == ui.Gamepad {
		return cmp.Or(a.padMenu().Label(), "Start")
	}
	return "Esc"
}

// menuPressed reports whether a player has asked for the menu. Esc always does, whatever
// the bindings, and so does Start if a gamepad would otherwise have no way out of a match.
func (a *app) menuPressed() bool {
	return a.pressed(input.Menu) || a.ui.Device() == ui.Keyboard && a.ui.Take(ui.Back) ||
		a.padMenu() == (input.Control{}) && a.ui.Take(ui.Confirm)
}

func (s *matchScreen) results(a *app) {
	u := a.ui
	screen := u.Bounds()
	saveWidth := 0.0
	if a.session.Room() == nil { // a host has the recording already
		saveWidth = 176
	}
	row := screen.CutBottom(70).Centred(min(screen.W-32, 270+saveWidth+190*float64(len(a.session.room.Ballot))), 50)
	others := row.CutRight(250+saveWidth).InsetXY(0, 5)
	row.CutRight(ui.Pad)
	if len(a.session.room.Ballot) == 0 {
		return // or the focus would start on Leave
	}
	a.ballot(row)
	if save := others.CutLeft(saveWidth); saveWidth > 0 {
		a.saveReplayButton(save.CutLeft(saveWidth - ui.Gap))
	}
	if a.session.Role != match.Solo && u.Button(others.Column(0, 2, ui.Gap), "Lobby") {
		a.open(&lobbyScreen{})
	}
	if u.Button(others.Column(1, 2, ui.Gap), "Leave") {
		pause := &pauseScreen{}
		a.open(pause)
		pause.guard(a, a.leave)()
	}
}

// banner shows one line over the match, clear of the HUD, and returns where.
func (a *app) banner(accent color.NRGBA, title, text string) ui.Rect {
	top := min(a.ui.Bounds().H*0.17, chatArea(a.ui).Y-36)
	if a.showsScores() {
		top = a.ui.Bounds().H - 64
	} else if a.driving() && a.session.view.Scene().Current.Match.Phase == sim.Results {
		top = a.ui.Bounds().H - 112 // between the scores and the ballot
	}
	return a.bannerAt(top, accent, title, text)
}

func (a *app) bannerAt(top float64, accent color.NRGBA, title, text string) (whole ui.Rect) {
	u := a.ui
	titleStyle, textStyle := ui.Heading.Sized(16).In(ui.Ink), ui.Label
	titleWidth := u.Measure(title, titleStyle) + 2*ui.Pad
	box := u.Bounds().Centred(titleWidth+u.Measure(text, textStyle)+2*ui.Pad, 34)
	box.Y = top
	u.Slant(box, ui.Fade(ui.Ink, 0.88))
	whole = box
	head := box.CutLeft(titleWidth)
	u.Slant(head, accent)
	u.Text(title, head, titleStyle.Aligned(ui.Centre))
	u.Text(text, box.InsetXY(ui.Gap, 0), textStyle.Aligned(ui.Centre))
	return whole
}

// pauseScreen is the menu within a match. Only a match played alone stands still under it.
type pauseScreen struct {
	// confirming is asked before a way out of the match.
	confirming *question
}

func (s *pauseScreen) update(a *app) {
	u := a.ui
	title := "PAUSED"
	if a.session.Role != match.Solo {
		title = "PLAY GOES ON"
	}
	entries := a.possible([]menuEntry{
		{"RESUME", "Back to the fight.", a.back},
		{"SETTINGS", "Picture, sound and controls.", func() { a.open(&settingsScreen{}) }},
		{"LEAVE MATCH", "Back to the main menu.", s.guard(a, a.leave)},
		{"QUIT", "Back to the desktop.", s.guard(a, a.quit)},
	})
	if a.session.Role != match.Solo {
		entries = slices.Insert(entries, 1, a.lobbyEntries()...)
	}

	a.dim()
	if seat, unplugged := a.session.seats.Unplugged(); unplugged {
		a.unpluggedBanner(seat)
	} else if a.session.hosts() {
		a.addressBanner()
	}
	column := u.Bounds().Centred(340, 122+52*float64(len(entries))).Moved(0, 30)
	u.Text(title, column.CutTop(60).Moved(ui.Pad, 0), ui.Title.Outlined())
	a.menu(&column, entries)
	switch {
	case s.confirming != nil:
		ask(u, &s.confirming)
	case a.top() == screen(s) && len(a.notices) == 0 && (u.Take(ui.Back) || a.pressed(input.Menu)):
		a.back()
	}
}

// lobbyEntries are those that the menu has only among other people.
func (a *app) lobbyEntries() []menuEntry {
	entries := []menuEntry{{"LOBBY", "Players, chat, your car and team, and votes.", func() { a.back(); a.open(&lobbyScreen{}) }}}
	if room := &a.session.room; len(room.Member(room.Self).Seats) == 0 {
		entries = append(entries, menuEntry{"TAKE A SEAT", "Stop watching, and play.", func() { a.swapSeats(); a.back() }})
	}
	return entries
}

// guard returns a way out of the match that asks first if it costs anybody anything.
func (s *pauseScreen) guard(a *app, exit func()) func() {
	return func() { s.confirming = a.guardExit(exit) }
}

func (a *app) unpluggedBanner(seat int) {
	a.banner(ui.Danger, "GAMEPAD UNPLUGGED", fmt.Sprintf("Player %d: plug it in again, or pick up another", seat+1))
}

func (a *app) addressBanner() {
	a.banner(ui.Cyan, "FRIENDS CAN JOIN AT", a.session.invitation())
}
