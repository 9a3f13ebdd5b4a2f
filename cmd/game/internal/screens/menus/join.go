package menus

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/internal/invite"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/protocol"
)

// JoinScreen lists the matches on the LAN, and takes the address of any other.
type JoinScreen struct {
	Settings *profile.Settings
	Party    *party.Party
	Launcher *Launcher
	// SearchAt gives the targets to ask for matches. If it is nil, nothing is sent.
	SearchAt func() []netip.AddrPort
	// Found are the matches that have answered.
	Found []discovery.Match

	// search is nil while another screen is shown.
	search   *discovery.Search
	spectate bool
	// quick says that Quick join was asked for, and waits for the servers to answer.
	quick bool

	// refused is the last text that was neither an address nor an invite code.
	refused string
	// typing opens the dialog for an address, and locked the one for a listed match's password.
	typing   bool
	locked   *discovery.Match
	password string
}

// Suspend stops the search.
func (s *JoinScreen) Suspend() {
	if s.search != nil {
		s.search.Close()
	}
	s.search, s.quick, s.typing, s.locked = nil, false, false, nil
}

// Update implements gui.Screen.
func (s *JoinScreen) Update(u *gui.Context) {
	var searchErr error
	if s.search == nil && s.SearchAt != nil {
		s.search = discovery.Start(s.SearchAt)
	}
	if s.search != nil {
		s.Found, searchErr = s.search.Matches()
	}
	settled := u.Age() > discovery.Patience.Seconds()

	body, footer := u.Page("Join a match", gui.TallPage)
	s.quick = u.PrimaryButton(footer.CutRight(230), "QUICK JOIN") || s.quick
	u.Tooltip("Join the best match that has a free seat")
	footer.CutRight(2 * ui.Gap)
	s.typing = u.Button(footer.CutRight(210).InsetXY(0, 3), "Invite code or address…") || s.typing

	left, right := gui.Split(body, 0.66)
	list := u.InPanel(left)
	s.remembered(u, &list)
	listHeading(u, list.CutTop(34), len(s.Found))
	switch {
	case len(s.Found) > 0:
		if picked, ok := matchList(u, list, s.Found, s.seats()); ok {
			s.pick(u, picked)
		}
	case settled:
		noMatches(u, list, searchErr)
	}
	s.form(u, u.InPanel(right))
	u.BackButton(&footer)

	switch {
	case s.typing:
		s.addressDialog(u)
	case s.locked != nil:
		if join, open := passwordDialog(u, "This match has a password", &s.password); join {
			s.Launcher.join(u, s.locked.Address.String(), s.password, s.spectate)
		} else if !open {
			s.locked = nil
		}
	case settled && s.quick:
		s.quickJoin(u)
	default:
		s.quick = u.Take(ui.Confirm) || s.quick
	}
}

// remembered offers the servers that were joined before, at the foot of the list.
func (s *JoinScreen) remembered(u *gui.Context, list *ui.Rect) {
	if len(s.Settings.Servers) == 0 {
		return
	}
	row := list.CutBottom(48)
	u.Text("JOINED BEFORE", list.CutBottom(28).InsetXY(2, 0), ui.Heading.Sized(16))
	for i, server := range s.Settings.Servers[:min(len(s.Settings.Servers), profile.MaxServers)] {
		card, how := row.Column(i, profile.MaxServers, ui.Gap), server.Address
		if u.Choice(card, fmt.Sprint("server ", i), false).Activated {
			s.Launcher.join(u, server.Address, "", s.spectate)
		}
		if invite.Is(how) {
			how = "By invite code"
		}
		card = card.InsetXY(10, 5)
		u.Text(how, card.CutBottom(16), ui.Caption.Sized(12))
		u.Text(server.Name, card, ui.Label.Sized(15))
	}
}

func (s *JoinScreen) seats() int {
	if s.spectate {
		return 0
	}
	return s.Party.Size()
}

func (s *JoinScreen) form(u *gui.Context, form ui.Rect) {
	u.Text("YOU", form.CutTop(34).InsetXY(2, 0), ui.Heading.Sized(16))
	u.TextField(form.Row(), "Name", &s.Settings.Name, ui.Field{Limit: profile.MaxName})
	u.Toggle(form.Row(), "Only watch", &s.spectate)
	u.Disabled = s.spectate
	s.Party.Rows(u, form.Row)
	u.Disabled = false
	s.Party.Show(u, form.InsetXY(ui.Gap, 0))
}

// pick joins a match of the list. One that is full or of another version is tried too, since its server says best why not.
func (s *JoinScreen) pick(u *gui.Context, m discovery.Match) {
	if m.Locked && m.Protocol == protocol.Version {
		s.locked = &m
		return
	}
	s.Launcher.join(u, m.Address.String(), "", s.spectate)
}

func (s *JoinScreen) quickJoin(u *gui.Context) {
	s.quick = false
	best, ok := discovery.Best(s.Found, protocol.Version, s.seats())
	switch {
	case ok:
		s.pick(u, best)
	case len(s.Found) == 0:
		u.Alert("No match to join", errors.New("none was found on this network. Host one, and your friends will see it here"))
	default:
		u.Alert("No match to join", errors.New("each is full, has a password or runs another version. Pick one from the list, or host your own"))
	}
}

func (s *JoinScreen) addressDialog(u *gui.Context) {
	join, open := joinDialog(u, "Join by invite code or address", 3, strings.TrimSpace(s.Settings.Address) != "", func(rows *ui.Rect) bool {
		entered := u.TextField(rows.Row(), "Code or address", &s.Settings.Address, ui.Field{Hint: "BS1-… or 192.168.1.20", Limit: 260}).Entered
		entered = u.TextField(rows.Row(), "Password", &s.password, ui.Field{Hint: "if the host set one", Secret: true}).Entered || entered
		if err := match.CheckAddress(s.refused); err != nil && s.refused != "" && s.refused == strings.TrimSpace(s.Settings.Address) {
			u.Paragraph(words.Sentence(err.Error()), rows.Row(), ui.Body.Sized(14).In(ui.Danger))
		}
		return entered
	})
	switch address := strings.TrimSpace(s.Settings.Address); {
	case !join:
		s.typing = open
	case match.CheckAddress(address) != nil:
		s.refused = address // the dialog stays, so that one letter can be mended
	default:
		s.Launcher.join(u, address, s.password, s.spectate)
	}
}

// joinDialog shows some rows of fields over a Join button, which works once they are filled in.
func joinDialog(u *gui.Context, title string, rows int, filled bool, fields func(*ui.Rect) (entered bool)) (join, open bool) {
	cancelled := false
	dismissed := u.Modal(title, 680, 148+float64(rows)*(ui.RowHeight+ui.Gap), func(body ui.Rect) {
		join = fields(&body)
		buttons := body.CutBottom(42)
		u.Disabled = !filled
		join = u.PrimaryButton(buttons.CutRight(170), "JOIN") || u.Take(ui.Confirm) || join
		u.Disabled = false
		cancelled = u.Button(buttons.CutLeft(120).InsetXY(0, 3), "Cancel")
	})
	return join && filled, !cancelled && !dismissed
}

// passwordDialog is a joinDialog that asks for a match's password.
func passwordDialog(u *gui.Context, title string, password *string) (join, open bool) {
	return joinDialog(u, title, 1, *password != "", func(rows *ui.Rect) bool {
		return u.TextField(rows.Row(), "Password", password, ui.Field{Hint: "ask the host", Secret: true}).Entered
	})
}
