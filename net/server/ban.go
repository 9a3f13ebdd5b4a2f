package server

import (
	"encoding/hex"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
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

// ErrAmbiguous is wrapped by the error for a text that could mean more than one player.
var ErrAmbiguous = errors.New("could mean more than one player")

// Find returns the member who has a player of a name, in any case, or a number as Status
// gives it. That includes one who has dropped. After "#" a number is never taken for a name.
func (s *Server) Find(nameOrNumber string) (protocol.MemberID, error) {
	found := s.roster.Find(nameOrNumber)
	switch len(found) {
	case 0:
		return protocol.Nobody, fmt.Errorf("nobody here is called %q", nameOrNumber)
	case 1:
		return found[0].ID, nil
	}
	var ways []string
	for _, m := range found {
		ways = append(ways, fmt.Sprintf("#%d for %q", m.ID, m.Name))
	}
	return protocol.Nobody, fmt.Errorf("%q %w: give %s", nameOrNumber, ErrAmbiguous, strings.Join(ways, ", or "))
}

func expellable(m *roster.Member) error {
	switch {
	case m == nil:
		return errors.New("that player has left")
	case m.Host || m.Owner:
		return errors.New("the host cannot be sent away")
	}
	return nil
}

// Kick sends a member away. They may join again, with no score.
func (s *Server) Kick(id protocol.MemberID) error {
	m := s.roster.Member(id)
	err := expellable(m)
	if err == nil {
		s.expel(m, &transport.Error{Reason: transport.Kicked}, "kicked")
	}
	return err
}

// Ban sends a member away for as long as the server runs.
func (s *Server) Ban(id protocol.MemberID) error {
	m := s.roster.Member(id)
	err := expellable(m)
	if err == nil {
		s.expel(m, s.bans.add(m, false), "banned")
	}
	return err
}

// banList is oldest first.
type banList []Ban

// add bans a member, and returns what they are told.
func (l *banList) add(m *roster.Member, byVote bool) *transport.Error {
	ban := Ban{Name: m.Name, Key: m.Key, ByVote: byVote}
	if !m.Address.IsLoopback() {
		ban.Address = m.Address
	}
	*l = append(slices.Delete(*l, 0, max(0, len(*l)+1-MaxBans)), ban)
	return ban.refusal()
}

func (b *Ban) refusal() *transport.Error {
	if b.ByVote {
		return &transport.Error{Reason: transport.Kicked, Detail: votedOut}
	}
	return &transport.Error{Reason: transport.Banned}
}

// Unban lifts the bans on a name, an address, or the start of a key as its refusal of a shared name gives it.
func (s *Server) Unban(nameOrAddress string) error {
	onAddress := func(b Ban) bool { return b.Address.IsValid() && b.Address.String() == nameOrAddress }
	meant := func(b Ban) bool {
		return roster.Fold(b.Name) == roster.Fold(nameOrAddress) || onAddress(b) || b.shortKey() == nameOrAddress
	}
	found := slices.DeleteFunc(slices.Clone(s.bans), func(b Ban) bool { return !meant(b) })
	if len(found) == 0 {
		return fmt.Errorf("%q is not banned", nameOrAddress)
	}
	// An address means all who are banned at it, since any one of those bans keeps them all out.
	if slices.ContainsFunc(found, func(b Ban) bool { return b.handle() != found[0].handle() }) &&
		slices.ContainsFunc(found, func(b Ban) bool { return !onAddress(b) }) {
		var ways []string
		for _, b := range found {
			ways = append(ways, b.choice())
		}
		return fmt.Errorf("%q %w: give %s", nameOrAddress, ErrAmbiguous, strings.Join(ways, ", or "))
	}
	s.bans = slices.DeleteFunc(s.bans, meant)
	return nil
}

func (b *Ban) shortKey() string { return hex.EncodeToString(b.Key[:4]) }

// handle returns what picks this ban and no other player's. One that was written by hand may have no key.
func (b *Ban) handle() string {
	if b.Key == (transport.PublicKey{}) {
		return b.Address.String()
	}
	return b.shortKey()
}

func (b *Ban) choice() string {
	if b.Address.IsValid() {
		return fmt.Sprintf("%s for %q at %v", b.handle(), b.Name, b.Address)
	}
	return fmt.Sprintf("%s for %q", b.handle(), b.Name)
}

// SetBans replaces the bans. Those who are connected stay.
func (s *Server) SetBans(bans []Ban) {
	s.bans = slices.Clone(bans)
	s.shareBans()
}

// refusal returns the one for a connection that is banned, or nil.
func (l *banList) refusal(conn *transport.Conn) *transport.Error {
	for _, b := range *l {
		if b.Key == conn.PeerKey() || b.Address.IsValid() && b.Address == conn.Addr().Addr() {
			return b.refusal()
		}
	}
	return nil
}
