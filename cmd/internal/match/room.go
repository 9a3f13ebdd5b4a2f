package match

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
	"github.com/badsector-game/badsector/net/web"
)

// Room is a server that runs on its own goroutine. Any goroutine may use it.
type Room struct {
	// Address is where it listens, or the zero value if it has no socket.
	Address netip.AddrPort
	// Browsers takes their sockets, once something serves it over HTTP. It is nil if the room has no Address.
	Browsers *web.Hub
	// Reach is nil then too.
	Reach *Reach

	server    *server.Server
	traffic   meter
	stop      context.CancelFunc
	finished  chan struct{}
	recordErr error
}

// Open starts a server that nobody plays at. It ends by Close, or once the plan's matches are played.
func (m Machine) Open(plan Plan, hosting Hosting) (*Room, error) {
	config, err := m.serverConfig(plan, hosting)
	if err != nil {
		return nil, err
	}
	socket, err := transport.ListenUDP(hosting.Listen)
	if err != nil {
		return nil, err
	}
	room, err := m.openRoom(plan, config, socket)
	if err == nil {
		room.Reach.Forward(hosting.Internet)
	}
	return room, err
}

// openRoom starts a server on a socket, if that is not nil, and on other links. It closes them all when it ends or fails.
func (m Machine) openRoom(plan Plan, config server.Config, socket *transport.UDP, links ...transport.Link) (*Room, error) {
	r, beacon := &Room{finished: make(chan struct{})}, discovery.NewBeacon()
	if socket != nil {
		r.Address, r.traffic.Link, r.Browsers = socket.Addr(), socket, web.NewHub()
		links = append(links, &r.traffic, r.Browsers)
		if config.Transport.Identity == (transport.PrivateKey{}) {
			rand.Read(config.Transport.Identity[:]) // never fails
		}
		r.Reach = newReach(config.Transport.Identity, r.Address)
	}
	release := func() {
		beacon.Close()
		for _, link := range links {
			link.Close()
		}
		r.Reach.close()
	}
	config.OnCup = m.OnCup
	config.Other = func(_ netip.AddrPort, packet []byte) []byte { return beacon.Answer(packet, r.describe) }
	var err error
	if config.Recorder, err = m.recorder(plan); err == nil {
		r.server, err = server.New(config, links...)
	}
	if err != nil {
		release()
		return nil, cmp.Or(err, config.Recorder.Close())
	}
	if socket != nil {
		r.announce(beacon, socket, cmp.Or(config.Log, slog.New(slog.DiscardHandler)))
	}

	var ctx context.Context
	ctx, r.stop = context.WithCancel(context.Background())
	go func() {
		defer close(r.finished)
		defer release()
		r.server.Run(ctx)
		r.Do(func(*server.Server) { r.recordErr = config.Recorder.Close() })
	}()
	return r, nil
}

func (r *Room) announce(beacon *discovery.Beacon, socket *transport.UDP, log *slog.Logger) {
	err := beacon.Listen(socket, func() (info discovery.Info) {
		r.Do(func(*server.Server) { info = r.describe() })
		return info
	})
	if err != nil {
		log.Warn("players may have to type the address: the port for searches did not open", "port", discovery.Port, "error", err)
	}
}

// describe is for whoever has been lent the server.
func (r *Room) describe() discovery.Info {
	s := r.server.Summary()
	return discovery.Info{
		Name: s.Name, Level: s.Level, Mode: s.Mode.String(),
		Players: s.People, Seats: s.Seats, Bots: s.Bots, Locked: s.Password, Protocol: protocol.Version,
	}
}

// Do lends the server to an operation, also after it has ended. The match waits, so keep it short.
func (r *Room) Do(operation func(*server.Server)) { r.server.Do(operation) }

// Traffic returns the bytes that have passed the socket, on the wire.
func (r *Room) Traffic() (sent, received int64) {
	return r.traffic.sent.Load(), r.traffic.received.Load()
}

// Finished is closed once the server has ended.
func (r *Room) Finished() <-chan struct{} { return r.finished }

// Close says goodbye to the players, and waits for the server to end.
func (r *Room) Close() {
	r.stop()
	<-r.finished
}

// meter counts the bytes of a link.
type meter struct {
	transport.Link
	sent, received atomic.Int64
}

func (m *meter) Send(to netip.AddrPort, packet []byte) { m.SendFrom(netip.Addr{}, to, packet) }

// SendFrom implements transport.Multihomed.
func (m *meter) SendFrom(local netip.Addr, to netip.AddrPort, packet []byte) {
	m.sent.Add(int64(len(packet) + transport.WireOverhead))
	transport.SendFrom(m.Link, local, to, packet)
}

// LocalAddr implements transport.Multihomed.
func (m *meter) LocalAddr() netip.Addr { return transport.LocalAddr(m.Link) }

// Waited implements transport.Stopwatch.
func (m *meter) Waited() time.Duration { return transport.Waited(m.Link) }

func (m *meter) Receive(buf []byte) (int, netip.AddrPort, bool) {
	n, from, ok := m.Link.Receive(buf)
	if ok {
		m.received.Add(int64(n + transport.WireOverhead))
	}
	return n, from, ok
}
