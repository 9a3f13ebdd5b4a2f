package server

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Ban keeps somebody out, by their profile's key and by their address, since either alone is easily changed.
type Ban struct {
	Name string
	Key  transport.PublicKey
	// Address is the zero value for somebody on the server's own machine.
	Address netip.Addr
	// ByVote is set on a ban that the players voted for. It ends with the match.
	ByVote bool
}

// MaxBans bounds the list. The oldest make room.
const MaxBans = 256

const votedOut = "the other players voted for it, and you can come back for the next match"

// Find returns the member who has a name, in any case, or a number as Status gives it.
func (s *Server) Find(nameOrNumber string) (protocol.MemberID, error) {
	var found []protocol.MemberID
	for _, p := range s.peers {
		if strings.TrimPrefix(nameOrNumber, "#") == strconv.Itoa(int(p.ID)) {
			return p.ID, nil
		}
		if strings.EqualFold(p.Name, nameOrNumber) {
			found = append(found, p.ID)
		}
	}
	switch len(found) {
	case 0:
		return protocol.Nobody, fmt.Errorf("nobody here is called %q", nameOrNumber)
	case 1:
		return found[0], nil
	}
	return protocol.Nobody, fmt.Errorf("%d players are called %q: give one of the numbers %v", len(found), nameOrNumber, found)
}

// memberWith returns a member, present or absent, or nil.
func (s *Server) memberWith(id protocol.MemberID) *peer {
	for _, p := range slices.Concat(s.peers, s.absent) {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (s *Server) guestWith(id protocol.MemberID) (*peer, error) {
	switch p := s.memberWith(id); {
	case p == nil:
		return nil, errors.New("that player has left")
	case p.Host:
		return nil, errors.New("the host cannot be sent away")
	default:
		return p, nil
	}
}

// Kick sends a member away. They may join again, with no score.
func (s *Server) Kick(id protocol.MemberID) error {
	p, err := s.guestWith(id)
	if err == nil {
		s.expel(p, &transport.Error{Reason: transport.Kicked}, "kicked")
	}
	return err
}

// Ban sends a member away for as long as the server runs.
func (s *Server) Ban(id protocol.MemberID) error {
	p, err := s.guestWith(id)
	if err == nil {
		s.expel(p, s.ban(p, false), "banned")
	}
	return err
}

// ban adds a member to the list, and returns what they are told.
func (s *Server) ban(p *peer, byVote bool) *transport.Error {
	ban := Ban{Name: p.Name, Key: p.Key, ByVote: byVote}
	if !p.Address.IsLoopback() {
		ban.Address = p.Address
	}
	s.bans = append(slices.Delete(s.bans, 0, max(0, len(s.bans)+1-MaxBans)), ban)
	return ban.refusal()
}

func (b *Ban) refusal() *transport.Error {
	if b.ByVote {
		return &transport.Error{Reason: transport.Kicked, Detail: votedOut}
	}
	return &transport.Error{Reason: transport.Banned}
}

// expel ends a member's connection, keeps nothing for them, and tells the others what they were.
func (s *Server) expel(p *peer, why *transport.Error, was string) {
	if !p.away() {
		p.conn.Close(why.Reason, why.Detail)
		s.dismiss(p, protocol.Left)
	}
	s.forget(p)
	s.fillWithBots()
	s.Say(p.Name + " was " + was)
}

// Unban lifts the bans on a name or an address.
func (s *Server) Unban(nameOrAddress string) error {
	before := len(s.bans)
	s.bans = slices.DeleteFunc(s.bans, func(b Ban) bool {
		return strings.EqualFold(b.Name, nameOrAddress) || b.Address.String() == nameOrAddress
	})
	if len(s.bans) == before {
		return fmt.Errorf("%q is not banned", nameOrAddress)
	}
	return nil
}

// SetBans replaces the bans. Those who are connected stay.
func (s *Server) SetBans(bans []Ban) { s.bans = slices.Clone(bans) }

// banOn returns the refusal for a connection that is banned, or nil.
func (s *Server) banOn(conn *transport.Conn) *transport.Error {
	for _, b := range s.bans {
		if b.Key == conn.PeerKey() || b.Address.IsValid() && b.Address == conn.Addr().Addr() {
			return b.refusal()
		}
	}
	return nil
}
