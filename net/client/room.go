package client

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/protocol"
)

// Room is all that a client knows besides the fight: who is there, what they say, and what they vote on.
// Its slices are replaced and never changed, so a copy stays good on any goroutine.
type Room struct {
	// Now is when the copy was made, by the clock of the other times here.
	Now time.Duration
	// Members are in the order in which they joined.
	Members []protocol.Member
	Self    protocol.MemberID
	// Match is the one announced last, whose level may not have come yet.
	Match protocol.Match
	Lobby protocol.Lobby
	// StartsAt is when the lobby's clock runs out, if Lobby.StartsIn is not 0.
	StartsAt time.Duration
	// Chat holds the latest lines, oldest first.
	Chat []Said

	// Ballot is empty except during the results, and Voted is this client's option or NoVote.
	Ballot []protocol.Option
	Voted  int
	// Poll is the vote to kick, if it has a Target.
	Poll       protocol.KickPoll
	PollEndsAt time.Duration
	// Answered is set once this client has voted in the Poll.
	Answered bool

	// Pot is the bets on the match, and Honks counts how often each car's horn has sounded.
	Pot   wager.Pot
	Honks [sim.MaxCars]uint8
	// Cup has no rounds unless one is being played. Banned is known only to whoever is in charge.
	Cup    protocol.Cup
	Banned []string
}

// NoVote is Room.Voted before a vote.
const NoVote = -1

// Said is a line of chat, and when it came.
type Said struct {
	protocol.Chat
	At time.Duration
}

const chatKept = 100

// Member returns an entry of the roster, or the zero value.
func (r *Room) Member(id protocol.MemberID) protocol.Member {
	if i, found := r.place(id); found {
		return r.Members[i]
	}
	return protocol.Member{}
}

func (r *Room) place(id protocol.MemberID) (int, bool) {
	return slices.BinarySearchFunc(r.Members, id, func(m protocol.Member, id protocol.MemberID) int { return cmp.Compare(m.ID, id) })
}

// handle takes in one of the server's messages about the room.
func (r *Room) handle(now time.Duration, body protocol.Body) error {
	switch m := body.(type) {
	case *protocol.Lobby:
		r.Lobby, r.StartsAt = *m, now+m.StartsIn.Duration()
	case *protocol.Chat:
		r.Chat = slices.Concat(r.Chat[max(0, len(r.Chat)+1-chatKept):], []Said{{*m, now}})
	case *protocol.Horn:
		r.Honks[m.Car]++
	case *protocol.Banned:
		r.Banned = m.Names
	case *protocol.Ballot:
		r.Ballot = m.Options
	case *protocol.KickPoll:
		r.Answered = m.Target != protocol.Nobody && (r.Answered || m.Caller == r.Self)
		r.Poll, r.PollEndsAt = *m, now+m.EndsIn.Duration()
	default:
		return errors.New("a message that only a client may send")
	}
	return nil
}

func (r *Room) update(m *protocol.Member) error {
	i, found := r.place(m.ID)
	if r.Members = slices.Clone(r.Members); found {
		r.Members = slices.Delete(r.Members, i, i+1)
	}
	if m.Presence != protocol.Forgotten {
		r.Members = slices.Insert(r.Members, i, *m)
	}
	if len(r.Members) > protocol.MaxMembers {
		return errors.New("a roster that is over the limit")
	}
	return nil
}

// Room returns the room as it is now.
func (c *Client) Room() Room {
	room := c.room
	room.Now = c.now
	return room
}

// Say sends a line of chat. The server lets only a few through at a time.
func (c *Client) Say(text string) { c.send(&protocol.Chat{Text: text}) }

// Sit asks for other seats: another car or team, a first seat for a spectator, or none to watch.
func (c *Client) Sit(seats ...protocol.Seat) { c.send(&protocol.Sit{Seats: slices.Clone(seats)}) }

// Mark sets or clears the ready mark in the lobby.
func (c *Client) Mark(ready bool) { c.send(&protocol.Mark{Ready: ready}) }

// Vote picks an option of the ballot. The next match starts as soon as most seats agree.
func (c *Client) Vote(option int) {
	if option >= 0 && option < len(c.room.Ballot) {
		c.room.Voted = option
		c.send(&protocol.Vote{Match: c.room.Match.Number, Option: option})
	}
}

// VoteToKick votes on sending a member away. A yes starts a poll, if none is running.
func (c *Client) VoteToKick(target protocol.MemberID, yes bool) {
	c.room.Answered = c.room.Answered || target == c.room.Poll.Target
	c.send(&protocol.KickVote{Target: target, Yes: yes})
}
