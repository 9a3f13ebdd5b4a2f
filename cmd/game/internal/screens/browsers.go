package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/site"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/ui"
)

// browsersLabel is that of the host's tick box.
const browsersLabel = "Browsers can join"

// admitBrowsers opens or closes a host's site. It has the match's own port number, on TCP.
func (s *session) admitBrowsers(a *app, on bool) {
	if s.site != nil {
		s.site.Close()
		s.site = nil
	}
	if !on {
		return
	}
	var err error
	if s.site, err = site.Open(s.Room().Address.String(), []*match.Room{s.Room()}, a.Log); err != nil {
		a.tell("Browsers cannot join", err)
	}
}

// openSite gives a new session the site of --http, or the one that its host ticked the box for.
func (s *session) openSite(a *app) {
	if s.Match == a.options.Match {
		s.site = a.options.Site
	} else if s.Role == match.Host {
		s.admitBrowsers(a, a.Settings.Browsers)
	}
}

// watchSite closes a site that has turned out to have no game, and says why. That of --http has other pages, and stays.
func (s *session) watchSite(a *app) {
	if s.site == nil {
		return
	}
	if err := s.site.Status().Err; err != nil {
		a.tell("Browsers cannot join", err)
		if s.site != a.options.Site {
			s.site.Close()
		}
		s.site, a.Settings.Browsers = nil, false
	}
}

// invite heads a host's lobby with the ways to join, and the tick box for browsers.
func (a *app) invite(r ui.Rect) {
	u, s := a.ui, a.session
	if on := s.site != nil; u.Toggle(r.CutRight(230).Centred(230, ui.RowHeight), browsersLabel, &on) {
		a.Settings.Browsers = on
		s.admitBrowsers(a, on)
	}
	u.Tooltip("Friends open a link, and install nothing.")
	r.CutRight(ui.Pad)
	if s.site != nil {
		line := r.CutBottom(r.H / 2)
		if status := s.site.Status(); status.Ready {
			showAddresses(u, line, "or open", s.site.Links)
		} else {
			u.Bar(line.CutRight(160).Centred(160, 10), status.Progress, ui.Cyan)
			line.CutRight(2 * ui.Gap)
			u.Text(fmt.Sprintf("Building the game for browsers: %.0f%%", 100*status.Progress), line, ui.Body.In(ui.Muted).Aligned(ui.Right))
		}
	}
	showAddresses(u, r, "Friends choose Join, or type", s.addresses)
}

// showAddresses shows as many as fit whole, after the words for what to do with them.
func showAddresses(u *ui.UI, r ui.Rect, how string, addresses []string) {
	quiet, loud := ui.Body.In(ui.Muted).Aligned(ui.Right), ui.Label.Sized(20).In(ui.Cyan).Aligned(ui.Right)
	room := r.W - u.Measure(how, quiet) - 3*ui.Gap
	for len(addresses) > 1 && u.Measure(strings.Join(addresses, or), loud) > room {
		addresses = addresses[:len(addresses)-1]
	}
	text := strings.Join(addresses, or)
	u.Text(text, r.CutRight(u.Measure(text, loud)+2), loud)
	r.CutRight(2 * ui.Gap)
	u.Text(how, r, quiet)
}

const or = "  or  "

// invitation returns all that friends can type to join.
func (s *session) invitation() string {
	ways := s.addresses
	if s.site != nil && s.site.Status().Ready {
		ways = append(slices.Clip(ways), s.site.Links[0])
	}
	return strings.Join(ways, or)
}

// inBrowser reports whether the window is a page, which can neither host, search nor quit.
func (a *app) inBrowser() bool { return a.options.PageHost != nil }

// possible leaves out of a menu what a page cannot do.
func (a *app) possible(entries []menuEntry) []menuEntry {
	if !a.inBrowser() {
		return entries
	}
	entries = slices.DeleteFunc(entries, func(e menuEntry) bool { return e.label == "HOST" || e.label == "QUIT" })
	if i := slices.IndexFunc(entries, func(e menuEntry) bool { return e.label == "JOIN" }); i >= 0 {
		join := menuEntry{"JOIN", "Back to the host's match.", func() { a.launch(a.options.PageHost) }}
		entries = slices.Insert(slices.Delete(entries, i, i+1), 0, join)
	}
	return entries
}
