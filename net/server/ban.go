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
}

// MaxBans bounds the list. The oldest make room.
const MaxBans = 256

var errNobody = errors.New("that player has left")

// Find returns the member who has a name, in any case, or a number as Status gives it.
func (s *Server) Find(nameOrNumber string) (protocol.MemberID, error) {
	var found []protocol.MemberID
	for _, p := range s.peers {
		if strings.TrimPrefix(nameOrNumber, "#") == strconv.Itoa(int(p.id)) {
			return p.id, nil
		}
		if strings.EqualFold(p.name(), nameOrNumber) {
			found = append(found, p.id)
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

func (s *Server) peerWith(id protocol.MemberID) *peer {
	if i := slices.IndexFunc(s.peers, func(p *peer) bool { return p.id == id }); i >= 0 {
		return s.peers[i]
	}
	return nil
}

// Kick sends a member away. They may come back.
func (s *Server) Kick(id protocol.MemberID) error {
	p := s.peerWith(id)
	if p == nil {
		return errNobody
	}
	p.conn.Close(transport.Kicked, "")
	s.dismissTheGone()
	return nil
}

// Ban sends a member away for as long as the server runs.
func (s *Server) Ban(id protocol.MemberID) error {
	p := s.peerWith(id)
	if p == nil {
		return errNobody
	}
	ban := Ban{Name: p.name(), Key: p.conn.PeerKey()}
	if address := p.conn.Addr().Addr(); !address.IsLoopback() {
		ban.Address = address
	}
	bans := s.register.Bans
	s.register.Bans = append(slices.Delete(bans, 0, max(0, len(bans)+1-MaxBans)), ban)
	p.conn.Close(transport.Banned, "")
	s.dismissTheGone()
	return nil
}

// Unban lifts the bans on a name or an address.
func (s *Server) Unban(nameOrAddress string) error {
	before := len(s.register.Bans)
	s.register.Bans = slices.DeleteFunc(s.register.Bans, func(b Ban) bool {
		return strings.EqualFold(b.Name, nameOrAddress) || b.Address.String() == nameOrAddress
	})
	if len(s.register.Bans) == before {
		return fmt.Errorf("%q is not banned", nameOrAddress)
	}
	return nil
}

// SetBans replaces the bans. Those who are connected stay.
func (s *Server) SetBans(bans []Ban) { s.register.Bans = slices.Clone(bans) }

func (s *Server) isBanned(conn *transport.Conn) bool {
	return slices.ContainsFunc(s.register.Bans, func(b Ban) bool {
		return b.Key == conn.PeerKey() || b.Address.IsValid() && b.Address == conn.Addr().Addr()
	})
}
