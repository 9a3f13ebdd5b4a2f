package playing

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
)

// matchScreen is up while the players drive. It adds to the view only what is not about the fight.
type matchScreen struct {
	game                   *Game
	hadFocus, wasUnplugged bool
}

func (s *matchScreen) Update(u *gui.Context) {
	g := s.game
	seat, unplugged := g.Seats.Unplugged()
	distracted := unplugged && !s.wasUnplugged || s.hadFocus && !ebiten.IsFocused()
	s.hadFocus, s.wasUnplugged = ebiten.IsFocused(), unplugged

	accent, handover, detail := g.Handover(u)
	switch status := g.Status(); {
	case g.Paused() && g.InCharge() && g.Room().Lobby.StartsIn == 0:
		g.banner(u, accent, "PAUSED", g.menuKey(u)+" for the menu, to go on")
	case handover != "":
		g.banner(u, accent, handover, detail)
	case status.Stage == client.Reconnecting:
		g.banner(u, ui.Danger, "CONNECTION LOST", "Trying to get your seat back for "+gui.Countdown(status.Left))
	case status.Stage == client.Downloading:
		box := g.banner(u, ui.Cyan, "DOWNLOADING", g.Room().Match.LevelName)
		u.Bar(ui.Box(box.X, box.Bottom()+ui.Gap, box.W, 10), status.Progress, ui.Cyan)
	case unplugged:
		g.unpluggedBanner(u, seat)
	case g.Room().Lobby.Open:
		text, _ := g.LobbyStatus()
		g.banner(u, ui.Cyan, "WARM-UP", text+".  "+g.menuKey(u)+" for the lobby")
	}
	over := g.Over()
	if over && g.Status().Stage == client.Playing {
		if g.results.update(u, g); u.Top() != gui.Screen(s) {
			return
		}
	}
	if g.Driving(u) && !g.Solo() && !g.View.ShowsClip() {
		g.showChatAndPoll(u, over)
	}
	if !g.Driving(u) {
		return
	}
	if g.Seats.Touch().InUse && !over {
		g.showTouch(u)
	}
	switch menu := g.menuTapped(u) || g.menuPressed(u); {
	case g.Room().Lobby.Open && menu:
		g.config.OpenLobby()
	case menu || distracted && g.Solo():
		u.Open(&pauseScreen{g})
	}
}

// showChatAndPoll shows the chat and any vote. Over the results, the keys for chat are the ballot's.
func (g *Game) showChatAndPoll(u *gui.Context, over bool) {
	area := chatArea(u)
	if over { // the corner beside the headline is all that the results leave
		area = ui.Box(16, 8, min(380, u.Bounds().W/2-250), 66)
	} else {
		g.readChatKeys(u)
	}
	if !g.showsScores(u) {
		g.ShowChat(u, area, true)
	}
	g.KickPoll(u, pollArea(u))
}

func (g *Game) showsScores(u *gui.Context) bool { return g.Driving(u) && g.Seats.Held(input.Scores) }

// padMenu returns the gamepad's control for the menu, or the zero value if it has none.
func (g *Game) padMenu() input.Control {
	return cmp.Or(g.config.Keys.Bindings[input.Gamepad][input.Menu][:]...)
}

func (g *Game) menuKey(u *gui.Context) string {
	if u.Touching() {
		return input.TouchName(input.Menu)
	}
	if u.Device() == ui.Gamepad {
		return cmp.Or(g.padMenu().Label(), "Start")
	}
	return "Esc"
}

// menuPressed reports whether a player has asked for the menu. Esc always does, whatever
// the bindings, and so does Start if a gamepad would otherwise have no way out of a match.
func (g *Game) menuPressed(u *gui.Context) bool {
	return g.config.Keys.JustPressed(input.Menu) || u.Device() == ui.Keyboard && u.Take(ui.Back) ||
		g.padMenu() == (input.Control{}) && u.Take(ui.Confirm)
}

// banner shows one line over the match, clear of the HUD, and returns where.
func (g *Game) banner(u *gui.Context, accent color.NRGBA, title, text string) ui.Rect {
	top := min(u.Bounds().H*0.17, chatArea(u).Y-36)
	if g.showsScores(u) {
		top = u.Bounds().H - 64
	} else if g.Driving(u) && g.Over() {
		top = u.Bounds().H - 140 // between the scores and the ballot
	}
	return u.Banner(top, accent, title, text)
}

func (g *Game) unpluggedBanner(u *gui.Context, seat int) {
	g.banner(u, ui.Danger, "GAMEPAD UNPLUGGED", fmt.Sprintf("Player %d: plug it in again, or pick up another", seat+1))
}
