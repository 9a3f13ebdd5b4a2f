package playing

import (
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

const pauseWidth = 340

// pauseScreen is the menu within a match. Only a match played alone stands still under it.
type pauseScreen struct{ game *Game }

func (s *pauseScreen) Update(u *gui.Context) {
	g, to := s.game, &s.game.config
	title, items := "PAUSED", []gui.Item{{Label: "RESUME", About: "Back to the wheel.", Choose: u.Back}}
	add := func(label, about string, choose func()) {
		items = append(items, gui.Item{Label: label, About: about, Choose: choose})
	}
	if !g.Solo() {
		title = "PLAY GOES ON"
		add("LOBBY", "Players, chat, your car and team, and votes.", func() { u.Back(); to.OpenLobby() })
		if len(g.Self().Seats) == 0 {
			add("TAKE A SEAT", "Stop watching, and play.", func() { g.ToggleSpectating(); u.Back() })
		}
	}
	if g.Hosts() {
		add("INVITE", "The invite code, the link, and friends elsewhere.", func() { to.Invitation.Open(u) })
	}
	if g.InCharge() && to.Part == nil && !g.Over() && !g.Room().Lobby.Open {
		noun, paused := strings.ToUpper(g.Noun()), g.Paused() && g.Room().Lobby.StartsIn == 0
		switch {
		case paused:
			items[0] = gui.Item{Label: "GO ON", About: "Everybody gets three seconds' warning.", Choose: func() { g.Switch(protocol.PauseAll, false); u.Back() }}
		case !g.Solo():
			add("PAUSE FOR ALL", "Stop the match for everybody.", func() { g.Switch(protocol.PauseAll, true) })
		}
		add("RESTART "+noun, "Play it again from the start.", func() { g.Restart(u) })
		if !g.Solo() || g.Scene().Cup != nil {
			add("SKIP "+noun, "Go on to the next, with no points for this one.", func() { g.Skip(u) })
		}
	}
	if g.Paused() {
		title = "PAUSED"
	}
	if world := g.Scene().World; world != nil && world.Mode.Info().Apart {
		add("GHOSTS", "Choose which to race, or send yours to a friend.", to.OpenGhosts)
	}
	if to.Part != nil {
		for _, item := range to.Part.Items {
			add(item.Label, item.About, func() { item.Choose(); u.Back() })
		}
	}
	add("SETTINGS", "Picture, sound and controls.", to.OpenSettings)
	exit, about := "LEAVE MATCH", "Back to the main menu."
	if to.Part != nil {
		exit, about = to.Part.Exit, to.Part.Cost
	}
	add(exit, about, func() { g.guardExit(u, to.Leave) })
	if to.Quit != nil {
		add("QUIT", "Back to the desktop.", func() { g.guardExit(u, to.Quit) })
	}

	u.Dim()
	if seat, unplugged := g.Seats.Unplugged(); unplugged {
		g.unpluggedBanner(u, seat)
	} else if g.Hosts() {
		g.banner(u, ui.Cyan, "FRIENDS CAN JOIN AT", to.Invitation.Text())
	}
	screen := u.Bounds()
	if g.Hosts() {
		screen.CutTop(min(screen.H*0.17, chatArea(u).Y-36) + 30) // the banner
	}
	if side := min(220, (screen.W-pauseWidth)/2-3*ui.Pad); g.Hosts() && to.Invitation.HasQR() {
		box := ui.Box(2*ui.Pad, screen.Centre().Y-side/2, side, side)
		to.Invitation.ShowQR(u, box)
		u.Text("Scan to play on a phone", ui.Box(box.X, box.Bottom(), box.W, 26), ui.Label.Sized(15).Aligned(ui.Centre).Outlined())
	}
	column := screen.Centred(pauseWidth, 122+52*float64(len(items)))
	u.Text(title, column.CutTop(60).Moved(ui.Pad, 0), ui.Title.Outlined())
	u.Menu(&column, items)
	if level := g.Scene().Level; level != nil {
		showLevel(u, level)
	}
	if u.Top() == gui.Screen(s) && !u.Blocked() && (u.Take(ui.Back) || to.Keys.JustPressed(input.Menu)) {
		u.Back()
	}
}

// showLevel says what is being played, for those who came in past the lobby.
func showLevel(u *gui.Context, level *levels.Level) {
	screen, text, style := u.Bounds().Inset(ui.Pad), preview.Blurb(level), ui.Body.Sized(14).Outlined()
	corner := screen.CutRight(max(160, min(360, (screen.W-pauseWidth)/2-ui.Pad)))
	corner = corner.Centred(corner.W, 30+u.ParagraphHeight(text, corner.W, style))
	u.Text(level.Name, corner.CutTop(30), ui.Heading.Sized(20).Outlined())
	u.Paragraph(text, corner, style)
}
