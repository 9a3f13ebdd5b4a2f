package lobby

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// matchPanel shows what is played. Whoever is in charge can change it.
type matchPanel struct {
	Config
	// form is nil for anybody who is not.
	form *hostForm
}

func (p *matchPanel) pending() bool { return p.form != nil && p.form.unsent }

// home returns where the levels and cups to choose from are. A server at another machine has none of this one's.
func (p *matchPanel) home() profile.Folder {
	if p.Session.Match.Room() == nil {
		return ""
	}
	return p.Home
}

func (p *matchPanel) update(u *gui.Context, panel ui.Rect) {
	room := p.Session.Room()
	if !p.Session.InCharge() || p.Session.Scene().World == nil {
		p.form = nil
	} else if p.form == nil {
		p.form = &hostForm{session: p.Session, catalogue: setup.Read(p.home()), players: p.Party.Size(), saved: p.LastMatch}
	}
	rows := 7.0 * factHeight
	if p.form != nil {
		rows = 11 * (formRow + 3)
	}
	p.showLevel(u, panel.CutTop(max(panel.H-rows-ui.Gap, 56)))
	panel.CutTop(ui.Gap)
	u.Scroll(panel, "choices", func(rows *ui.Rect) {
		if p.form != nil {
			p.buttons(u, gui.Rows(rows, formRow)())
		}
		if len(room.Cup.Rounds) > 0 {
			showCup(u, rows, &room.Cup)
		}
		if p.form != nil {
			p.form.update(u, rows)
		} else {
			p.showFacts(u, rows)
		}
	})
}

// buttons choose a cup while the lobby is open, and otherwise stop the match.
func (p *matchPanel) buttons(u *gui.Context, row ui.Rect) {
	s := p.Session
	choose := func(label string, r ui.Rect) {
		if u.Button(r, label) {
			p.Cups(p.home(), func(chosen *server.Cup) {
				if u.Back(); s.InCharge() {
					report(u, s.SetUp(s.Choices(), chosen))
				}
			})
		}
	}
	switch room := s.Room(); {
	case room.Lobby.Open && len(room.Cup.Rounds) == 0:
		choose("Play a cup…", row)
	case room.Lobby.Open:
		if choose("Another cup…", row.Column(0, 2, 3)); u.Button(row.Column(1, 2, 3), "End the cup") {
			u.Confirm("End "+room.Cup.Name+"?", "Single matches are played again, and the points no longer count.", "End it", func() { p.form.endCup(u) })
		}
	default:
		label, pause := "Pause", !s.Paused() || room.Lobby.StartsIn > 0
		if !pause {
			label = "Go on"
		}
		u.Disabled = s.Scene().Current.Match.Phase == sim.Results
		if u.Button(row.Column(0, 3, 3), label) {
			s.Switch(protocol.PauseAll, pause)
		}
		if u.Button(row.Column(1, 3, 3), "Restart") {
			s.Restart(u)
		}
		if u.Button(row.Column(2, 3, 3), "Skip") {
			s.Skip(u)
		}
		u.Disabled = false
	}
}

func report(u *gui.Context, err error) {
	if err != nil {
		u.Alert("That cannot be played", err)
	}
}

// showCup lists its rounds, with the one that is due marked.
func showCup(u *gui.Context, rows *ui.Rect, cup *protocol.Cup) {
	u.Text(strings.ToUpper(cup.Name), rows.CutTop(24).InsetXY(ui.Gap, 0), ui.Heading.Sized(15))
	for i, round := range cup.Rounds {
		row, style := rows.CutTop(20), ui.Label.Sized(14)
		if i == cup.Played {
			u.Fill(row, ui.Fade(ui.Amber, 0.2))
		} else if i < cup.Played {
			style = style.In(ui.Muted)
		}
		row = row.InsetXY(ui.Gap, 0)
		u.Text(fmt.Sprint(i+1), row.CutLeft(22), style.In(ui.Muted))
		u.Text(gui.Named(round.Mode), row.CutRight(90), ui.Caption.Sized(13).Aligned(ui.Right))
		u.Text(round.Level, row, style)
	}
	rows.CutTop(ui.Gap)
}

// showLevel shows the level, or how its download goes.
func (p *matchPanel) showLevel(u *gui.Context, r ui.Rect) {
	announced, level := &p.Session.Room().Match, p.Session.Scene().Level
	if status := p.Session.Status(); status.Stage == client.Downloading {
		u.Fill(r, ui.Ink)
		u.Bar(r.Centred(r.W*0.7, 12).Moved(0, -22), status.Progress, ui.Cyan)
	} else if level != nil {
		p.Pictures.Level(u, r, level)
		if r.H > 2*captionText {
			preview.Credits(u, ui.Box(r.X, r.Y, r.W, r.H-captionText), level)
		}
	}
	caption := r.CutBottom(min(r.H, 64))
	u.Gradient(caption, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.95))
	caption = caption.InsetXY(8, 4)
	u.Text(announced.Settings.Mode.Info().Goal, caption.CutBottom(20), ui.Body.Sized(13).In(ui.Cyan).Outlined())
	u.Text(strings.ToUpper(announced.LevelName), caption.CutBottom(26), ui.Title.Sized(22).Outlined())
}

// captionText is the height of the level's name and the mode's goal.
const captionText = 48

const factHeight, formRow = 30, 30

func (p *matchPanel) showFacts(u *gui.Context, rows *ui.Rect) {
	room := p.Session.Room()
	set, rulesName := room.Match.Settings, ""
	if world := p.Session.Scene().World; world != nil {
		rulesName = world.Rules.Name
	}
	bots := strconv.Itoa(room.Lobby.Bots)
	if room.Lobby.Fill > 0 {
		bots = "fill to " + gui.Count(room.Lobby.Fill, "car")
	}
	for _, fact := range [][2]string{
		{"Mode", set.Mode.Info().Title},
		{"Rules", rulesName},
		{"Time limit", setup.TimeLimitName(set.TimeLimit.Duration())},
		{"Score limit", setup.LimitName(set.ScoreLimit, 0, set.Mode.Info().Point)},
		{"Bots", bots},
		{"Skill", gui.Named(room.Lobby.Skill)},
		{"Netcode", setup.NetcodeNames[room.Match.Netcode]},
	} {
		row := rows.CutTop(factHeight).InsetXY(ui.Gap, 0)
		u.Fill(ui.Box(row.X, row.Y, row.W, 1), ui.Steel)
		u.Text(fact[0], row.CutLeft(110), ui.Body.Sized(15).In(ui.Muted))
		u.Text(fact[1], row, ui.Label.Sized(15).Aligned(ui.Right))
	}
}
