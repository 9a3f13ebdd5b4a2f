//go:build !js

package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/badsector-game/badsector/net/transport"
)

const (
	maxSockets        = 256
	maxSocketsPerHost = 32
	// backlog is how many packets may wait for a socket. A file's bursts fit; more are dropped.
	backlog = 256
	// maxSilence is far longer than the transport's own time-out. It only frees the socket.
	maxSilence = 30 * time.Second
	// lastWords is how long Close waits for the goodbyes to leave.
	lastWords = 500 * time.Millisecond
)

// Hub is a server's transport.Link to all its browsers, and the http.Handler
// that they connect to. A packet comes from the address of its TCP connection,
// so that bans and limits by address hold as they do on UDP.
type Hub struct {
	*transport.Mailbox

	mu      sync.Mutex
	outbox  map[netip.AddrPort]chan []byte
	closed  bool
	serving sync.WaitGroup
	// cut ends every socket at once.
	cut     context.Context
	cutThem context.CancelFunc
}

// NewHub returns a hub with no sockets. Until it is served, it costs nothing.
func NewHub() *Hub {
	h := &Hub{Mailbox: transport.NewMailbox(), outbox: map[netip.AddrPort]chan []byte{}}
	h.cut, h.cutThem = context.WithCancel(context.Background())
	return h
}

// ServeHTTP carries one browser's packets, until either side closes or the
// request's context ends. It refuses a page of any origin but the request's own host.
func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		http.Error(w, "the connection has no IP address", http.StatusBadRequest)
		return
	}
	from = netip.AddrPortFrom(from.Addr().Unmap(), from.Port())
	outgoing, err := h.enter(from)
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	defer h.leave(from)
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has said why
	}
	defer func() { _ = socket.CloseNow() }()
	socket.SetReadLimit(transport.MaxPacket)

	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	defer context.AfterFunc(h.cut, hangUp)()
	go func() {
		h.read(ctx, socket, from, hangUp)
		hangUp()
	}()
	write(ctx, socket, outgoing)
}

func (h *Hub) read(ctx context.Context, socket *websocket.Conn, from netip.AddrPort, hangUp func()) {
	silence := time.AfterFunc(maxSilence, hangUp)
	defer silence.Stop()
	for {
		kind, packet, err := socket.Read(ctx)
		if err != nil || kind != websocket.MessageBinary {
			return
		}
		silence.Reset(maxSilence)
		h.Put(from, packet)
	}
}

func write(ctx context.Context, socket *websocket.Conn, outgoing <-chan []byte) {
	for {
		select {
		case <-ctx.Done():
			return
		case packet, open := <-outgoing:
			if !open {
				// Waiting for the browser's answer keeps a reset from overtaking the last packets.
				_ = socket.Close(websocket.StatusGoingAway, "")
				return
			}
			if socket.Write(ctx, websocket.MessageBinary, packet) != nil {
				return
			}
		}
	}
}

// enter makes a place for a socket, if there is room.
func (h *Hub) enter(from netip.AddrPort) (<-chan []byte, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	ofHost := 0
	for other := range h.outbox {
		if other.Addr() == from.Addr() {
			ofHost++
		}
	}
	switch {
	case h.closed:
		return nil, errors.New("the match has ended")
	case len(h.outbox) >= maxSockets:
		return nil, fmt.Errorf("a match takes at most %d sockets", maxSockets)
	case ofHost >= maxSocketsPerHost:
		return nil, fmt.Errorf("a match takes at most %d sockets from one address", maxSocketsPerHost)
	case h.outbox[from] != nil: // through another of this machine's addresses
		return nil, fmt.Errorf("%s has a socket already", from)
	}
	h.outbox[from] = make(chan []byte, backlog)
	h.serving.Add(1)
	return h.outbox[from], nil
}

func (h *Hub) leave(from netip.AddrPort) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.outbox, from)
	h.serving.Done()
}

// Send implements transport.Link. It never waits for a browser.
func (h *Hub) Send(to netip.AddrPort, packet []byte) {
	h.mu.Lock()
	defer h.mu.Unlock()
	select {
	case h.outbox[to] <- slices.Clone(packet):
	default:
	}
}

// Close implements transport.Link. What has been sent gets a moment to leave.
func (h *Hub) Close() error {
	h.mu.Lock()
	for _, outgoing := range h.outbox {
		close(outgoing)
	}
	clear(h.outbox)
	h.closed = true
	h.mu.Unlock()

	defer time.AfterFunc(lastWords, h.cutThem).Stop()
	h.serving.Wait()
	h.cutThem()
	return h.Mailbox.Close()
}
