package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

// DefaultRate is a player's budget on a network, in bytes a second.
const DefaultRate = 8000

// Party is who plays at this machine, and over what line.
type Party struct {
	// Seats is empty for a spectator.
	Seats    []protocol.Seat
	Password string
	// Rate is in bytes a second. Zero means DefaultRate for each seat on a network, and no limit within the process.
	Rate int
	// Line adds its delay and loss to the real one.
	Line simnet.Line
	// Headless has bots drive the seats.
	Headless bool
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
	Role Role
	// Address is where a Host listens.
	Address netip.AddrPort

	closers []func()
	left    bool
}

// Close leaves the match, and stops its server if that is here. The report stays readable.
func (m *Match) Close() {
	for _, closer := range slices.Backward(m.closers) {
		closer()
	}
	m.closers, m.left = nil, true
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
	config.Pausable = match.Role == Solo
	var links []transport.Link
	if match.Role == Host {
		socket, err := transport.ListenUDP(hosting.Listen)
		if err != nil {
			return nil, err
		}
		match.Address, links = socket.Addr(), append(links, match.own(socket))
	}
	serverEnd, clientEnd := transport.Pipe()
	running, err := server.New(config, append(links, match.own(serverEnd))...)
	if err != nil {
		match.Close()
		return nil, err
	}

	ctx, stop := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { running.Run(ctx) })
	match.closers = append(match.closers, serving.Wait, stop)
	party.Password = hosting.Password
	return m.connect(match, clientEnd, netip.AddrPort{}, party, config.Rotation[0].Level)
}

// Join starts to join the server at an address as a player typed it. The match's Status tells how that goes.
func (m Machine) Join(ctx context.Context, address string, party Party) (*Match, error) {
	at, err := transport.Resolve(ctx, address)
	if err != nil {
		return nil, err
	}
	socket, err := transport.OpenUDP(at)
	if err != nil {
		return nil, err
	}
	if party.Rate == 0 {
		party.Rate = DefaultRate * max(1, len(party.Seats))
	}
	return m.connect(&Match{Role: Guest}, socket, at, party)
}

func (m Machine) connect(match *Match, link transport.Link, at netip.AddrPort, party Party, known ...*levels.Level) (*Match, error) {
	if party.Line != (simnet.Line{}) {
		link = simnet.Degrade(link, party.Line, rand.Uint64())
	}
	config := client.Config{
		Seats: party.Seats, Levels: known, Log: m.Log,
		Transport: transport.Config{Version: Version(), Identity: m.Identity, Password: party.Password, Rate: party.Rate},
	}
	if party.Headless {
		config.Pilot = client.Bots(bot.Normal, rand.Int32())
	}
	session, err := client.Start(match.own(link), at, config)
	if err != nil {
		match.Close()
		return nil, err
	}
	match.Session, match.closers = session, append(match.closers, session.Close)
	return match, nil
}

// Serve runs a dedicated server until ctx ends or the plan's matches are played. It calls ready once players can join.
func (m Machine) Serve(ctx context.Context, plan Plan, hosting Hosting, ready func(netip.AddrPort, server.Stage)) (server.Report, error) {
	config, err := m.serverConfig(plan, hosting)
	if err != nil {
		return server.Report{}, err
	}
	socket, err := transport.ListenUDP(hosting.Listen)
	if err != nil {
		return server.Report{}, err
	}
	defer socket.Close()
	running, err := server.New(config, socket)
	if err != nil {
		return server.Report{}, err
	}
	ready(socket.Addr(), config.Rotation[0])
	running.Run(ctx)
	return running.Report(), nil
}
