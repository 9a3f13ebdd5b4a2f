package session

import (
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/site"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/discovery"
)

// Invitation is the ways to join a match at this machine: its addresses, and its site for browsers.
type Invitation struct {
	Match *match.Match
	Log   *slog.Logger
	// Browsers is the setting that the host's tick box is kept in.
	Browsers *bool

	addresses []string
	// site is nil unless browsers can join. If it is borrowed, it is that of --http.
	site     *site.Site
	borrowed bool
	// refused is set once the host has been told that the router does not forward the port.
	refused bool
}

// Borrow uses the site of --http, if there is one.
func (i *Invitation) Borrow(s *site.Site) { i.site, i.borrowed = s, true }

// AdmitBrowsers opens or closes the site. It has the match's own port number, on TCP.
func (i *Invitation) AdmitBrowsers(u *gui.Context, on bool) {
	if i.site != nil {
		i.site.Close()
	}
	if i.site, i.borrowed = nil, false; !on {
		return
	}
	var err error
	if i.site, err = site.Open(i.Match.Room().Address.String(), []*match.Room{i.Match.Room()}, i.Log); err != nil {
		u.Alert("Browsers cannot join", err)
	}
}

// Update is for a host's every tick. It closes a site that has turned out to have no game, and says why.
func (i *Invitation) Update(u *gui.Context) {
	if i.addresses == nil {
		i.addresses = discovery.Addresses(i.Match.Room().Address)
	}
	if status, _ := i.Match.Room().Reach.Forwarding(); (status.Err != nil) != i.refused {
		if _, shown := u.Top().(*inviteScreen); status.Err != nil && !shown {
			u.Alert("Friends elsewhere cannot join", status.Err)
		}
		i.refused = status.Err != nil
	}
	if i.site == nil {
		return
	}
	if err := i.site.Status().Err; err != nil {
		u.Alert("Browsers cannot join", err)
		if !i.borrowed { // that has other pages
			i.site.Close()
		}
		i.site, *i.Browsers = nil, false
	}
}

// browsersToggle opens and closes the site.
func (i *Invitation) browsersToggle(u *gui.Context, r ui.Rect) {
	if on := i.site != nil; u.Toggle(r, "Browsers can join", &on) {
		*i.Browsers = on
		i.AdmitBrowsers(u, on)
	}
	u.Tooltip("Friends open a link on a phone or a computer, and install nothing.")
}

// HasQR reports whether there is a link for a phone to scan.
func (i *Invitation) HasQR() bool { return i.site != nil && i.site.QR != nil && i.site.Status().Ready }

// ShowQR draws that in the middle of r, with whole pixels to a module.
func (i *Invitation) ShowQR(u *gui.Context, r ui.Rect) {
	if !i.HasQR() {
		return
	}
	modules := float64(len(i.site.QR))
	side := max(1, math.Floor(min(r.W, r.H)*u.Scale()/modules)) / u.Scale()
	r = r.Centred(side*modules, side*modules)
	r.X, r.Y = math.Round(r.X*u.Scale())/u.Scale(), math.Round(r.Y*u.Scale())/u.Scale()
	u.Fill(r, ui.White)
	for y, row := range i.site.QR {
		for x, dark := range row {
			if dark {
				u.Fill(ui.Box(r.X+float64(x)*side, r.Y+float64(y)*side, side, side), ui.Ink)
			}
		}
	}
}

// Show heads a host's lobby with the ways to join, and the tick box for browsers.
func (i *Invitation) Show(u *gui.Context, r ui.Rect) {
	if u.Button(r.CutRight(90).Centred(90, ui.RowHeight), "Invite…") {
		i.Open(u)
	}
	u.Tooltip("The invite code, and friends outside your network.")
	r.CutRight(ui.Gap)
	i.browsersToggle(u, r.CutRight(220).Centred(220, ui.RowHeight))
	r.CutRight(ui.Pad)
	if i.site != nil {
		line := r.CutBottom(r.H / 2)
		if status := i.site.Status(); status.Ready {
			showAddresses(u, line, "or open", i.site.Links)
		} else {
			u.Bar(line.CutRight(160).Centred(160, 10), status.Progress, ui.Cyan)
			line.CutRight(2 * ui.Gap)
			u.Text(fmt.Sprintf("Building the game for browsers: %.0f%%", 100*status.Progress), line, ui.Body.In(ui.Muted).Aligned(ui.Right))
		}
	}
	how := "Friends choose Join, or type"
	if r.W < 340 {
		how = "Join, or type"
	}
	showAddresses(u, r, how, i.addresses)
}

// showAddresses shows as many as fit whole, after the words for what to do with them.
func showAddresses(u *gui.Context, r ui.Rect, how string, addresses []string) {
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

// Text returns all that friends can type to join.
func (i *Invitation) Text() string {
	ways := i.addresses
	if i.site != nil && i.site.Status().Ready {
		ways = append(slices.Clip(ways), i.site.Links[0])
	}
	return strings.Join(ways, or)
}
