package dedicated

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// inEach lends each of the order's rooms to an operation.
func (o *invocation) inEach(operation func(*match.Room, *server.Server)) {
	for _, i := range o.rooms {
		o.Rooms[i].Do(func(s *server.Server) { operation(o.Rooms[i], s) })
	}
}

var phaseNames = [...]string{
	sim.WarmUp: "warm-up", sim.Countdown: "countdown", sim.Playing: "playing", sim.RoundOver: "between rounds", sim.Results: "results",
}

func (o *invocation) status() error {
	var status server.Status
	o.inEach(func(room *match.Room, s *server.Server) {
		status = s.Status()
		phase := phaseNames[status.Phase]
		if status.Left > 0 {
			phase += fmt.Sprintf(", %v left", status.Left.Round(time.Second))
		}
		if len(status.Connected) == 0 {
			phase = "empty"
		}
		fmt.Fprintf(o.out, "%s on %s: %s (%s), %s; players %d of %d, bots %d\n",
			status.Name, room.Address, status.Level, status.Mode, phase, status.People, status.Seats, status.Bots)
		for _, c := range status.Connected {
			part := fmt.Sprint("score ", c.Score)
			if c.Seats == 0 {
				part = "watching"
			}
			fmt.Fprintf(o.out, "  #%d\t%s\t%s\t%d ms\t%s\n", c.ID, c.Name, part, c.Ping.Milliseconds(), c.Address)
		}
	})
	for _, ban := range status.Bans {
		address, _ := ban.Address.MarshalText() // empty for none
		fmt.Fprintf(o.out, "banned: %s\t%s\n", ban.Name, address)
	}
	return nil
}

func (o *invocation) say() error {
	if length := utf8.RuneCountInString(o.argument); length > protocol.MaxChatLength {
		return fmt.Errorf("a line of chat holds at most %d characters, not %d", protocol.MaxChatLength, length)
	}
	o.inEach(func(_ *match.Room, s *server.Server) { s.Say(o.argument) })
	fmt.Fprintln(o.out, "said:", protocol.CleanChat(o.argument))
	return nil
}

// find returns the one player whom the argument names.
func (o *invocation) find() (in *match.Room, id protocol.MemberID, err error) {
	found := 0
	var ambiguous error
	o.inEach(func(room *match.Room, s *server.Server) {
		member, problem := s.Find(o.argument)
		if err = cmp.Or(err, problem); problem == nil {
			in, id = room, member
			found++
		} else if errors.Is(problem, server.ErrAmbiguous) {
			ambiguous = fmt.Errorf("in room %d, %w", slices.Index(o.Rooms, room)+1, problem)
		}
	})
	if ambiguous != nil {
		return nil, id, ambiguous
	}
	switch found {
	case 0:
		return nil, id, err
	case 1:
		return in, id, nil
	}
	return nil, id, fmt.Errorf("%d rooms have a player %q: put the room's number before the command", found, o.argument)
}

func (o *invocation) kick() error {
	room, id, err := o.find()
	if err == nil {
		room.Do(func(s *server.Server) { err = s.Kick(id) })
	}
	return o.confirm("kicked", err)
}

func (o *invocation) ban() error {
	room, id, err := o.find()
	if err == nil {
		err = o.changeBans(room, func(s *server.Server) error { return s.Ban(id) })
	}
	return o.confirm("banned", err)
}

func (o *invocation) unban() error {
	_ = o.shareBans(o.Rooms[0]) // the ban may be another server's; any trouble is told after the change
	return o.confirm("unbanned", o.changeBans(o.Rooms[0], func(s *server.Server) error { return s.Unban(o.argument) }))
}

func (o *invocation) level() error {
	plan := match.Plan{Level: o.argument}
	// A path may have spaces, so the last word is the mode only if it is one.
	var mode levels.Mode
	if last := strings.LastIndexByte(o.argument, ' '); last >= 0 && mode.UnmarshalText([]byte(o.argument[last+1:])) == nil {
		plan.Level, plan.Mode = strings.TrimSpace(o.argument[:last]), &mode
	}
	stage, err := plan.Stage()
	if err == nil {
		o.inEach(func(_ *match.Room, s *server.Server) { err = cmp.Or(err, s.Play(stage)) })
	}
	return o.confirm("playing", err)
}

func (o *invocation) skip() error {
	o.inEach(func(_ *match.Room, s *server.Server) {
		s.Skip()
		fmt.Fprintln(o.out, "skipped")
	})
	return nil
}

func (o *invocation) standings() error {
	o.inEach(func(_ *match.Room, s *server.Server) {
		c := s.Cup().Message()
		if len(c.Rounds) == 0 {
			fmt.Fprintln(o.out, "no cup is being played")
			return
		}
		fmt.Fprintf(o.out, "%s, after %d of %d rounds\n", c.Name, c.Played, len(c.Rounds))
		for i, line := range c.Standings {
			fmt.Fprintf(o.out, "  %d\t%s\t%d\n", scene.Place(c.Standings, i), line.Name, line.Total())
		}
	})
	return nil
}

// confirm says what was done to the argument, unless it failed.
func (o *invocation) confirm(done string, err error) error {
	if err == nil {
		fmt.Fprintln(o.out, done, o.argument)
	}
	return err
}
