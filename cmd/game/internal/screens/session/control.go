package session

import (
	"cmp"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// InCharge reports whether this machine has the host's controls.
func (s *Session) InCharge() bool { return s.Self().InCharge }

// Control works one of them.
func (s *Session) Control(control protocol.Control) {
	s.Match.Do(func(c *client.Client) { c.Control(control) })
}

// Act works one that needs no details.
func (s *Session) Act(action protocol.Action) { s.Control(protocol.Control{Action: action}) }

// Switch works one that is on or off.
func (s *Session) Switch(action protocol.Action, on bool) {
	control := protocol.Control{Action: action}
	if on {
		control.Value = 1
	}
	s.Control(control)
}

// Busy keeps the clock from starting a match upon whoever is in charge. Call it on every tick in which they are changing something.
func (s *Session) Busy() {
	if s.InCharge() && (s.busyAt == 0 || s.room.Now-s.busyAt > protocol.BusyFor/4) {
		s.busyAt = s.room.Now
		s.Act(protocol.Busy)
	}
}

// Choices returns those in force, as a message that would change none of them.
func (s *Session) Choices() protocol.SetUp {
	l := &s.room.Lobby
	return protocol.SetUp{Bots: l.Bots, Fill: l.Fill, Skill: l.Skill, Netcode: s.room.Match.Netcode, Hold: l.Hold}
}

// SetUp is server.Server.SetUp. A server at another machine is only told the names of the plan, and answers in the chat.
func (s *Session) SetUp(choices protocol.SetUp, planned *server.Cup) (err error) {
	if room := s.Match.Room(); room != nil {
		room.Do(func(running *server.Server) { err = running.SetUp(&choices, planned) })
		return err
	}
	choices.Cup, choices.Rounds = planned.Name, planned.Message().Rounds
	s.Match.Do(func(c *client.Client) { c.SetUp(choices) })
	return nil
}

// Paused reports whether the match has been stopped for everybody.
func (s *Session) Paused() bool { return s.room.Lobby.PausedBy != protocol.Nobody }

// PauseNews says who has stopped it, or when it goes on.
func (s *Session) PauseNews() string {
	switch by := s.room.Member(s.room.Lobby.PausedBy); {
	case s.room.Lobby.StartsIn > 0:
		return "Play goes on in " + gui.Countdown(s.room.StartsAt-s.room.Now)
	case by.ID == s.room.Self:
		return "You have stopped the match for everybody"
	default:
		return cmp.Or(by.Name, "The host") + " has stopped the match"
	}
}

// Noun returns what is being played: a round of a cup, or a match.
func (s *Session) Noun() string {
	if len(s.room.Cup.Rounds) > 0 {
		return "round"
	}
	return "match"
}

// Restart plays the round or match again, after asking.
func (s *Session) Restart(u *gui.Context) {
	s.confirm(u, protocol.Restart, "Restart", "It starts again from nothing, for everybody.")
}

// Skip goes on to the next, after asking.
func (s *Session) Skip(u *gui.Context) {
	s.confirm(u, protocol.Skip, "Skip", "What has been played of it counts for nobody.")
}

func (s *Session) confirm(u *gui.Context, action protocol.Action, verb, effect string) {
	u.Confirm(verb+" this "+s.Noun()+"?", effect, verb, func() {
		s.Act(action)
		u.Unwind()
	})
}
