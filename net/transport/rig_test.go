package transport_test

import (
	"bytes"
	"math/rand/v2"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

const tick = time.Second / 30

// awful is far worse than any line that the game is designed for.
var awful = simnet.Line{Delay: 50 * time.Millisecond, Jitter: 0.5, Loss: 0.25, Reorder: 0.2, Duplicate: 0.2}

// tap is a host whose outgoing packets a test can see, change or withhold.
type tap struct {
	*simnet.Host
	onSend func(to netip.AddrPort, packet []byte)
}

func (t *tap) Send(to netip.AddrPort, packet []byte) {
	if t.onSend != nil {
		t.onSend(to, bytes.Clone(packet))
	} else {
		t.Host.Send(to, packet)
	}
}

// side is one end of a connection, with all that it has received.
type side struct {
	*transport.Conn
	got    map[transport.Kind][]transport.Event
	latest func(room int) []byte
	sent   map[uint64][]byte
}

func newSide(conn *transport.Conn) *side {
	return &side{Conn: conn, got: map[transport.Kind][]transport.Event{}, sent: map[uint64][]byte{}}
}

func (s *side) wake(t testing.TB, now time.Duration) {
	for e := range s.Events() {
		e.Data = bytes.Clone(e.Data)
		s.got[e.Kind] = append(s.got[e.Kind], e)
	}
	var latest []byte
	if s.latest != nil {
		latest = s.latest(s.Room(now))
	}
	packet, ok := s.Flush(now, latest)
	if ok {
		s.sent[packet] = latest
	} else if len(latest) > 0 && s.Err() == nil {
		t.Fatalf("%d bytes did not fit, though Room had space for them", len(latest))
	}
}

func (s *side) data(kind transport.Kind) (all [][]byte) {
	for _, e := range s.got[kind] {
		all = append(all, e.Data)
	}
	return all
}

type guest struct {
	*transport.Client
	link *tap
	side *side
}

// rig is a server and its guests on a simulated network, all waking at 30 Hz.
type rig struct {
	t        testing.TB
	net      *simnet.Network
	random   *rand.Rand
	link     *tap
	server   *transport.Server
	admitted []*side
	guests   []*guest
}

func newRig(t testing.TB, seed uint64, cfg transport.ServerConfig) *rig {
	r := &rig{t: t, net: simnet.New(seed), random: rand.New(rand.NewPCG(seed, 0))}
	r.link = &tap{Host: r.net.Host(simnet.Line{})}
	cfg.Random = r.net.Random()
	if cfg.Admit == nil {
		cfg.Admit = func(conn *transport.Conn, hello []byte) ([]byte, error) {
			r.admitted = append(r.admitted, newSide(conn))
			return hello[:min(len(hello), transport.MaxWelcome)], nil
		}
	}
	var err error
	r.server, err = transport.NewServer(cfg, r.link)
	require.NoError(t, err)
	return r
}

func (r *rig) dial(line simnet.Line, cfg transport.Config) *guest {
	return r.dialFrom(&tap{Host: r.net.Host(line)}, cfg, []byte("hello"))
}

func (r *rig) dialFrom(link *tap, cfg transport.Config, hello []byte) *guest {
	cfg.Random = r.net.Random()
	client, err := transport.Dial(r.net.Now(), link, r.link.Addr(), cfg, hello)
	require.NoError(r.t, err)
	g := &guest{Client: client, link: link}
	r.guests = append(r.guests, g)
	return g
}

// outcome waits for a handshake to end, and returns how.
func (r *rig) outcome(g *guest) error {
	r.until(time.Minute, func() bool { return g.Conn() != nil || g.Err() != nil })
	return g.Err()
}

// join returns a connected guest and the server's side of it.
func (r *rig) join(line simnet.Line, cfg transport.Config) (*guest, *side) {
	g := r.dial(line, cfg)
	require.NoError(r.t, r.outcome(g))
	return g, r.admitted[len(r.admitted)-1]
}

func (r *rig) step() {
	now := r.net.Advance(tick / 2)
	r.server.Poll(now)
	for _, s := range r.admitted {
		s.wake(r.t, now)
	}
	now = r.net.Advance(tick - tick/2)
	for _, g := range r.guests {
		if g.Poll(now); g.side == nil && g.Conn() != nil {
			g.side = newSide(g.Conn())
		}
		if g.side != nil {
			g.side.wake(r.t, now)
		}
	}
}

func (r *rig) run(d time.Duration) {
	for range d / tick {
		r.step()
	}
}

// until steps until done, and returns how long that took.
func (r *rig) until(limit time.Duration, done func() bool) time.Duration {
	r.t.Helper()
	start := r.net.Now()
	for !done() {
		if r.net.Now()-start > limit {
			r.t.Fatalf("still waiting after %v", limit)
		}
		r.step()
	}
	return r.net.Now() - start
}

func (r *rig) bytes(n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(r.random.Uint32())
	}
	return b
}

// upTo makes latest-only payloads of n bytes, or as many as there is room for.
func (r *rig) upTo(n int) func(int) []byte {
	return func(room int) []byte { return r.bytes(min(n, room)) }
}

// send queues a random message and returns it.
func (r *rig) send(s *side, kind transport.Kind, size int) []byte {
	message := r.bytes(size)
	require.NoError(r.t, s.Send(kind, message))
	return message
}
