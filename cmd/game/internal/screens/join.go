package screens

import (
	"errors"
	"strings"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/protocol"
)

// joinScreen lists the matches on the LAN, and takes the address of any other.
type joinScreen struct {
	// search is nil while another screen is shown.
	search   *discovery.Search
	found    []discovery.Match
	spectate bool
	// eager says that Quick join was asked for, and waits for the servers to answer.
	eager bool

	// typing opens the dialog for an address, and locked the one for a listed match's password.
	typing   bool
	locked   *discovery.Match
	password string
}

func (s *joinScreen) rest() {
	if s.search != nil {
		s.search.Close()
	}
	s.search, s.eager, s.typing, s.locked = nil, false, false, nil
}

func (s *joinScreen) update(a *app) {
	var trouble error
	if s.search == nil && a.options.SearchAt != nil {
		s.search = discovery.Start(a.options.SearchAt)
	}
	if s.search != nil {
		s.found, trouble = s.search.Matches()
	}
	settled := a.ui.Seconds()-a.shownAt > discovery.Patience.Seconds()

	u := a.ui
	body, footer := a.page("Join a match", tallPage)
	s.eager = u.PrimaryButton(footer.CutRight(230), "QUICK JOIN") || s.eager
	u.Tooltip("Join the best match that has a free seat")
	footer.CutRight(2 * ui.Gap)
	s.typing = u.Button(footer.CutRight(190).InsetXY(0, 3), "Type an address…") || s.typing

	left, right := split(body, 0.66)
	list := a.panel(left)
	listHeading(u, list.CutTop(34), len(s.found))
	switch {
	case len(s.found) > 0:
		if picked, ok := matchList(u, list, s.found, s.seats(a)); ok {
			s.pick(a, picked)
		}
	case settled:
		noMatches(u, list, trouble)
	}
	s.form(a, a.panel(right))
	a.backButton(&footer)

	switch {
	case s.typing:
		s.addressDialog(a)
	case s.locked != nil:
		s.passwordDialog(a)
	case settled && s.eager:
		s.quickJoin(a)
	default:
		s.eager = u.Take(ui.Confirm) || s.eager
	}
}

func (s *joinScreen) seats(a *app) int {
	if s.spectate {
		return 0
	}
	return a.party.size()
}

func (s *joinScreen) form(a *app, form ui.Rect) {
	u := a.ui
	u.Text("YOU", form.CutTop(34).InsetXY(2, 0), ui.Heading.Sized(16))
	u.TextField(form.Row(), "Name", &a.Settings.Name, ui.Field{Limit: profile.MaxName})
	u.Toggle(form.Row(), "Only watch", &s.spectate)
	u.Disabled = s.spectate
	a.partyRows(&form)
	u.Disabled = false
	a.showParty(form.InsetXY(ui.Gap, 0))
}

// pick joins a match of the list. One that is full or of another version is tried too, since its server says best why not.
func (s *joinScreen) pick(a *app, m discovery.Match) {
	if m.Locked && m.Protocol == protocol.Version {
		s.locked = &m
		return
	}
	a.join(m.Address.String(), "", s.spectate)
}

func (s *joinScreen) quickJoin(a *app) {
	s.eager = false
	best, ok := discovery.Best(s.found, protocol.Version, s.seats(a))
	switch {
	case ok:
		s.pick(a, best)
	case len(s.found) == 0:
		a.tell("No match to join", errors.New("none was found on this network. Host one, and your friends will see it here"))
	default:
		a.tell("No match to join", errors.New("each is full, has a password or runs another version. Pick one from the list, or host your own"))
	}
}

func (s *joinScreen) addressDialog(a *app) {
	u := a.ui
	join, open := joinDialog(u, "Join by address", 2, strings.TrimSpace(a.Settings.Address) != "", func(rows *ui.Rect) bool {
		entered := u.TextField(rows.Row(), "Address", &a.Settings.Address, ui.Field{Hint: "such as 192.168.1.20", Limit: 260}).Entered
		return u.TextField(rows.Row(), "Password", &s.password, ui.Field{Hint: "if the host set one", Secret: true}).Entered || entered
	})
	if s.typing = open; join {
		a.join(strings.TrimSpace(a.Settings.Address), s.password, s.spectate)
	}
}

func (s *joinScreen) passwordDialog(a *app) {
	u := a.ui
	join, open := joinDialog(u, "This match has a password", 1, s.password != "", func(rows *ui.Rect) bool {
		return u.TextField(rows.Row(), "Password", &s.password, ui.Field{Hint: "ask the host", Secret: true}).Entered
	})
	if join {
		a.join(s.locked.Address.String(), s.password, s.spectate)
	} else if !open {
		s.locked = nil
	}
}

// joinDialog shows some rows of fields over a Join button, which works once they are filled in.
func joinDialog(u *ui.UI, title string, rows int, filled bool, fields func(*ui.Rect) (entered bool)) (join, open bool) {
	cancelled := false
	dismissed := u.Modal(title, 480, 148+float64(rows)*(ui.RowHeight+ui.Gap), func(body ui.Rect) {
		join = fields(&body)
		buttons := body.CutBottom(42)
		u.Disabled = !filled
		join = u.PrimaryButton(buttons.CutRight(170), "JOIN") || u.Take(ui.Confirm) || join
		u.Disabled = false
		cancelled = u.Button(buttons.CutLeft(120).InsetXY(0, 3), "Cancel")
	})
	return join && filled, !cancelled && !dismissed
}
