package screens

import (
	"image/color"
	"slices"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// newHostShownFor is how many seconds the players are told who has taken over.
const newHostShownFor = 4

// hosts reports whether others join at this machine, which may have begun as a guest.
func (s *session) hosts() bool { return s.Role != match.Solo && s.Room() != nil }

// followHandover keeps the news of a new host up for a while after play has resumed.
func (s *session) followHandover(a *app) {
	if s.status.Handover == client.HostChanging {
		s.newHostUntil = a.ui.Seconds() + newHostShownFor
	}
}

// handoverNews says how a change of host is going. The title is empty if there is nothing to say.
func (a *app) handoverNews() (accent color.NRGBA, title, text string) {
	s := a.session
	host := slices.IndexFunc(s.room.Members, func(m protocol.Member) bool { return m.Host })
	switch {
	case s.status.Handover == client.HostChanging:
		return ui.Amber, "THE HOST HAS GONE", "Another player is taking over"
	case s.status.Handover == client.HostSilent && s.status.Stage != client.Reconnecting:
		return ui.Amber, "CONNECTION INTERRUPTED", "Waiting for the host"
	case a.ui.Seconds() >= s.newHostUntil || host < 0:
		return accent, "", ""
	case s.hosts():
		return ui.Cyan, "NEW HOST", "You are the host now"
	}
	return ui.Cyan, "NEW HOST", s.room.Members[host].Name + " is the host now"
}
