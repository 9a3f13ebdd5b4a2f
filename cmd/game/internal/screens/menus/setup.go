package menus

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// SetUpScreen chooses the match that Play and Host start.
type SetUpScreen struct {
	Settings  *profile.Settings
	Catalogue *setup.Catalogue
	Party     *party.Party
	Pictures  *preview.Pictures
	Launcher  *Launcher
	CanHost   bool
	Practise  func()

	// revealed is the choice that the gallery last scrolled to. confirmed is set when a key or button has chosen it again.
	revealed  string
	confirmed bool

	// The host's dialog.
	hosting, internet bool
	port, password    string
	netcode           protocol.Netcode
}

// Update implements gui.Screen.
func (s *SetUpScreen) Update(u *gui.Context) {
	setUp := &s.Settings.Match
	body, footer := u.Page("Match set-up", u.Bounds().H)
	s.Catalogue.Survey()
	s.Catalogue.Settle(setUp)
	s.modeTabs(u, body.CutTop(36))
	body.CutTop(2 * ui.Gap)
	right := body.CutRight(max(290, body.W*0.3))
	body.CutRight(2 * ui.Gap)
	s.confirmed = false
	s.gallery(u, u.InPanel(body))

	const formHeight, leastForCar = 8 * (formRow + 3), 110
	form := u.InPanel(right)
	if form.H > formHeight+leastForCar {
		s.Party.Show(u, form.CutBottom(min(form.H-formHeight, form.W/1.7)))
	}
	u.Scroll(form, "form", func(rows *ui.Rect) { s.form(u, rows) })

	chosen := s.Catalogue.Level(setUp.Level)
	u.Disabled = !chosen.Done() || chosen.Err != nil
	if u.PrimaryButton(footer.CutRight(220), "START") || !u.Disabled && (s.confirmed || u.Take(ui.Confirm)) {
		s.Launcher.Alone(u, nil)
	}
	footer.CutRight(2 * ui.Gap)
	if s.CanHost && u.Button(footer.CutRight(190).InsetXY(0, 3), "Host for friends…") {
		s.hosting, s.port = true, cmp.Or(s.port, usualPort)
	}
	u.Disabled = false
	u.BackButton(&footer)
	if u.Button(footer.CutLeft(160).InsetXY(ui.Gap, 3), "Practice yard") {
		s.Practise()
	}
	if s.Settings.Stake > 0 {
		u.Text(party.MakeBelieve, footer.InsetXY(ui.Pad, 0), ui.Caption.In(ui.Cyan).Outlined())
	}
	if s.hosting {
		s.hostDialog(u)
	}
}

const formRow = 34

func (s *SetUpScreen) form(u *gui.Context, rows *ui.Rect) {
	row := gui.Rows(rows, formRow)
	s.Catalogue.RulesRows(u, row, &s.Settings.Match, nil)
	setup.BotRows(u, row, &s.Settings.Match)
	s.Party.Rows(u, row)
}

func (s *SetUpScreen) hostDialog(u *gui.Context) {
	start := false
	cancelled := u.Modal("Host for friends", 480, 232+3*(ui.RowHeight+ui.Gap), func(body ui.Rect) {
		start = u.TextField(body.Row(), "Password", &s.password, ui.Field{Hint: "none", Limit: 64}).Entered
		start = u.TextField(body.Row(), "Port", &s.port, ui.Field{Limit: 5}).Entered || start
		setup.NetcodeRow(u, body.Row(), &s.netcode)
		u.Toggle(body.Row(), "Browsers can join", &s.Settings.Browsers)
		u.Toggle(body.Row(), session.InternetLabel, &s.internet)
		u.Tooltip("Asks your router to forward the port. Set a password too.")
		row := body.CutBottom(42)
		start = u.PrimaryButton(row.CutRight(170), "HOST") || start
		u.Prefer()
		s.hosting = !u.Button(row.CutLeft(120).InsetXY(0, 3), "Cancel")
	})
	s.hosting = s.hosting && !cancelled && !start
	if start {
		s.Launcher.Host(u, match.Hosting{Listen: ":" + cmp.Or(strings.TrimSpace(s.port), usualPort), Password: s.password, Netcode: s.netcode, Internet: s.internet}, nil)
	}
}

var usualPort = strconv.Itoa(transport.DefaultPort)
