package match

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

// DefaultRate is a player's budget on a network, in bytes a second.
const DefaultRate = 8000

// Party is who plays at this machine, and over what line.
type Party struct {
	// Seats is empty for a spectator.
	Seats []protocol.Seat
	// Name is a spectator's.
	Name     string
	Password string
	// OwnerPassword, unless empty, asks a dedicated server for its controls.
	OwnerPassword string
	// Rate is in bytes a second. Zero means DefaultRate for each seat on a network, and no limit within the process.
	Rate int
	// Line adds its delay and loss to the real one.
	Line simnet.Line
	// Headless has bots drive the seats.
	Headless bool
	// Book, if not nil, is the first seat's garage, of which it stakes so many sectors on each match that has stakes.
	Book  *profile.Book
	Stake int

	// ticket is set for the party at the server.
	ticket protocol.Ticket
	// serverKey is that of an invite code.
	serverKey transport.Fingerprint
	// migration is set for a guest who could take the host's place.
	migration *client.Heir
}

// matchName returns what a match is called while this party hosts it.
func (p Party) matchName() string {
	if len(p.Seats) == 0 {
		return protocol.CleanName(p.Name) + "'s match"
	}
	return p.Seats[0].Name + "'s match"
}

// Role is this machine's part in a match.
type Role uint8

// The roles.
const (
	Solo Role = iota
	Host
	Guest
)

// Match is a client, and the server too if that is in this process.
type Match struct {
	*client.Session
	// Role is the one that it began with. A Guest who takes over as host has a Room from then on.
	Role Role
	// Address is what a guest joined by.
	Address string
	// Stake is the party's, until SetStake.
	Stake int

	room    atomic.Pointer[Room]
	closers []func()
	left    bool
	// lapses let go of each seat's controls.
	lapses [scene.MaxSeats]*time.Timer
	// What the client is started with.
	link   transport.Link
	server netip.AddrPort
	config client.Config
}

// Room returns the server if that is in this process, and otherwise nil.
func (m *Match) Room() *Room { return m.room.Load() }

// Close leaves the match, and stops its server if that is here. The report stays readable.
func (m *Match) Close() {
	for _, closer := range slices.Backward(m.closers) {
		closer()
	}
	m.closers, m.left = nil, true
}

func (m *Match) closeRoom() {
	if room := m.Room(); room != nil {
		room.Close()
	}
}

// Outcome returns what has gone wrong. It is nil while the match runs, after
// Close, and when the server has played all its matches.
func (m *Match) Outcome() error {
	if err := m.Status().Err; !m.left && !errors.Is(err, client.ErrFinished) {
		return err
	}
	return nil
}

func (m *Match) own(link transport.Link) transport.Link {
	m.closers = append(m.closers, func() { link.Close() })
	return link
}

// Alone starts a match that opens no socket.
func (m Machine) Alone(plan Plan, party Party) (*Match, error) {
	// A spectator here is the menu's backdrop, or a viewer whose camera may go anywhere.
	return m.local(&Match{Role: Solo}, plan, Hosting{NoRelevance: len(party.Seats) == 0}, party)
}

// Host starts a match that others can join.
func (m Machine) Host(plan Plan, hosting Hosting, party Party) (*Match, error) {
	return m.local(&Match{Role: Host}, plan, hosting, party)
}

func (m Machine) local(match *Match, plan Plan, hosting Hosting, party Party) (*Match, error) {
	config, err := m.serverConfig(plan, hosting)
	if err != nil {
		return nil, err
	}
	config.Pausable, config.OfferShipped = match.Role == Solo, plan.Unsaved == nil && len(plan.Rotation) < 2
	party.ticket = protocol.NewTicket()
	config.HostTicket, config.Bequeath = party.ticket, match.Role == Host
	config.Name = cmp.Or(config.Name, party.matchName())
	var socket *transport.UDP
	if match.Role == Host {
		if socket, err = transport.ListenUDP(hosting.Listen); err != nil {
			return nil, err
		}
	}
	serverEnd, clientEnd := transport.Pipe()
	room, err := m.openRoom(plan, config, socket, serverEnd)
	if err != nil {
		return nil, err
	}
	if match.room.Store(room); socket != nil {
		room.Reach.Forward(hosting.Internet)
	}
	party.Password = hosting.Password
	return m.connect(match, clientEnd, netip.AddrPort{}, party, config.Rotation[0].Level)
}

// Join starts to join the server at an address or an invite code, as a player typed it. The match's Status tells how that goes.
func (m Machine) Join(ctx context.Context, address string, party Party) (*Match, error) {
	at, err := locate(ctx, address, &party.serverKey)
	if err != nil {
		return nil, err
	}
	socket, err := transport.OpenUDP(at)
	if err != nil {
		return nil, err
	}
	match := &Match{Role: Guest, Address: strings.TrimSpace(address)}
	party.migration = m.migration(match, socket, party)
	return m.connect(match, socket, at, party)
}

// JoinOver is Join over a link that leads to one server, as a browser's does. Such a guest never takes over as host.
func (m Machine) JoinOver(link transport.Link, party Party) (*Match, error) {
	return m.connect(&Match{Role: Guest}, link, netip.AddrPort{}, party)
}

func (m Machine) connect(match *Match, link transport.Link, at netip.AddrPort, party Party, known ...*levels.Level) (*Match, error) {
	if match.Role == Guest && party.Rate == 0 {
		party.Rate = DefaultRate * max(1, len(party.Seats))
	}
	if party.Line != (simnet.Line{}) {
		link = simnet.Degrade(link, party.Line, rand.Uint64())
	}
	match.link, match.server, match.config = match.own(link), at, client.Config{
		Seats: party.Seats, Name: party.Name, Ticket: party.ticket, Levels: known, Log: m.Log, Persistence: protocol.HeldFor, Heir: party.migration,
		Transport: transport.Config{Version: Version(), Identity: m.Identity, Password: party.Password, Rate: party.Rate, ServerKey: party.serverKey}, Desyncs: m.Desyncs,
		Book: party.book(), Stake: party.Stake, OwnerKey: protocol.NewOwnerKey(party.OwnerPassword),
	}
	match.Stake = party.Stake
	// The server stops after the client, and before the link, on which it may have taken over.
	match.closers = append(match.closers, match.closeRoom)
	if match.Role == Guest {
		match.config.Cache = m.Downloads
	}
	if party.Headless {
		match.config.Pilot = client.Bots(bot.Normal, rand.Int32())
	}
	if err := match.dial(); err != nil {
		match.Close()
		return nil, err
	}
	return match, nil
}
