// Package session is what the lobby and the screens over a match share: its state, its chat, its votes and the ways to join it.
package session

import (
	"image/color"
	"slices"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// Session is a match as the screens see it: a copy of what its client knows, taken once a tick, and the ways to act on it.
type Session struct {
	Match *match.Match

	scene  func() *scene.Scene
	party  *party.Party
	keys   *gui.Keys
	status client.Status
	room   client.Room
	// newHostUntil is by the clock of the interface.
	newHostUntil float64
	// busyAt is when the server was last told so, by the room's clock.
	busyAt time.Duration
}

// New follows a match, of which shown returns the moment on screen.
func New(m *match.Match, shown func() *scene.Scene, players *party.Party, keys *gui.Keys) *Session {
	return &Session{Match: m, scene: shown, party: players, keys: keys}
}

// Update takes this tick's copy, and announces what is new in it.
func (s *Session) Update(u *gui.Context) {
	const newHostShownFor = 4 // seconds
	was, last, inCharge, known := s.status, s.room.Now, s.InCharge(), s.Self().ID != protocol.Nobody
	s.status, s.room = s.Match.Status(), s.Match.Session.Room()
	if s.status.PasswordUnused && !was.PasswordUnused {
		u.Toast(ui.Amber, "NO PASSWORD", "This match has none, so anybody can join")
	}
	if self := s.Self(); self.InCharge && !inCharge && (known || !self.Host) && s.status.Handover == client.NoHandover {
		u.Toast(ui.Amber, "YOU HAVE THE CONTROLS", "They are in the menu and the lobby")
	}
	if s.status.Handover == client.HostChanging {
		s.newHostUntil = u.Seconds() + newHostShownFor
	}
	if lines := s.room.Chat; !s.Solo() && len(lines) > 0 && lines[len(lines)-1].At > last {
		u.Sound(ui.CueChange)
	}
}

// Status returns the connection's state.
func (s *Session) Status() client.Status { return s.status }

// Room returns the members, the lobby, the chat and the votes.
func (s *Session) Room() *client.Room { return &s.room }

// Scene returns the moment on screen.
func (s *Session) Scene() *scene.Scene { return s.scene() }

// Self returns this machine's member.
func (s *Session) Self() protocol.Member { return s.room.Member(s.room.Self) }

// Solo reports whether the match is played alone, and so stands still under a menu.
func (s *Session) Solo() bool { return s.Match.Role == match.Solo }

// Hosts reports whether others join at this machine, which may have begun as a guest.
func (s *Session) Hosts() bool { return !s.Solo() && s.Match.Room() != nil }

// InPlay reports whether the players have cars in a match that is under way, or counting down.
func (s *Session) InPlay() bool {
	phase := s.Scene().Current.Match.Phase
	return len(s.room.Match.Cars) > 0 && phase != sim.WarmUp && phase != sim.Results
}

// Handover says how a change of host or a pause is going. The title is empty if there is nothing to say.
func (s *Session) Handover(u *gui.Context) (accent color.NRGBA, title, text string) {
	host := slices.IndexFunc(s.room.Members, func(m protocol.Member) bool { return m.Host })
	switch {
	case s.Paused() && s.status.Stage != client.Reconnecting && s.status.Handover != client.HostSilent:
		return ui.Amber, "PAUSED", s.PauseNews()
	case s.status.Handover == client.HostChanging:
		return ui.Amber, "THE HOST HAS GONE", "Another player is taking over"
	case s.status.Handover == client.HostSilent && s.status.Stage != client.Reconnecting:
		return ui.Amber, "CONNECTION INTERRUPTED", "Waiting for the host"
	case u.Seconds() >= s.newHostUntil || host < 0:
		return accent, "", ""
	case s.Hosts():
		return ui.Cyan, "NEW HOST", "You are the host now"
	}
	return ui.Cyan, "NEW HOST", s.room.Members[host].Name + " is the host now"
}

// LobbyStatus says what the lobby is waiting for.
func (s *Session) LobbyStatus() (string, color.NRGBA) {
	room := &s.room
	hasGuests := slices.ContainsFunc(room.Members, func(m protocol.Member) bool { return !m.InCharge && m.Presence < protocol.Dropped })
	switch {
	case !room.Lobby.Open:
		return "Play goes on", ui.Muted
	case room.Lobby.StartsIn > 0:
		return "Starts in " + gui.Countdown(room.StartsAt-room.Now), ui.Amber
	case !hasGuests:
		return "Waiting for friends", ui.Muted
	case s.InCharge():
		return "Waiting for you", ui.Muted
	}
	return "Waiting for the host", ui.Muted
}

// ToggleSpectating makes players into a spectator, or a spectator into players.
func (s *Session) ToggleSpectating() {
	var seats []protocol.Seat
	if self := s.Self(); len(self.Seats) == 0 {
		seats = s.party.Seats()
		seats[0].Name = self.Name
	}
	s.Match.Do(func(c *client.Client) { c.Sit(seats...) })
}

// OwnSeat returns the seat of the profile's owner, as the server has it if it has one.
func (s *Session) OwnSeat() protocol.Seat {
	if seats := s.Self().Seats; len(seats) > 0 {
		return seats[0].Seat
	}
	return s.party.OwnSeat()
}

// StakeRow chooses how many sectors the owner puts up, from the next bet on.
func (s *Session) StakeRow(u *gui.Context, r ui.Rect) {
	if stake := s.Match.Stake; party.ChooseStake(u, r, &stake) {
		s.party.Settings.Stake = stake
		s.Match.SetStake(stake)
	}
}

// forfeit says what leaving the seat would cost, if anything.
func (s *Session) forfeit() string {
	if _, atStake := s.party.Book.Garage(); len(atStake) > 0 && s.status.Stage != client.Reconnecting {
		return "Leaving before the end loses your stake of " + gui.Count(len(atStake), "sector") + "."
	}
	return ""
}

// GuardSeat takes a way out of the seat, but asks first if that costs a stake.
func (s *Session) GuardSeat(u *gui.Context, exit func()) {
	if cost := s.forfeit(); cost != "" {
		u.Confirm("Forfeit your stake?", cost, "Forfeit", exit)
	} else {
		exit()
	}
}

// GuardExit is GuardSeat for a way out of the match, on which people at other machines may depend too.
func (s *Session) GuardExit(u *gui.Context, exit func()) {
	isGuest := func(m protocol.Member) bool { return m.ID != s.room.Self && m.Presence < protocol.Dropped }
	if s.Hosts() && !s.Match.OutlivesHost() && slices.ContainsFunc(s.room.Members, isGuest) {
		u.Confirm("End the match?", "You are the host, so it ends for everyone. "+s.forfeit(), "End it", exit)
	} else {
		s.GuardSeat(u, exit)
	}
}
