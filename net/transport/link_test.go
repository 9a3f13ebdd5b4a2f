package transport_test

import (
	"bytes"
	"context"
	"fmt"
	"net/netip"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/transport"
)

// linkPair opens a server's link and a client's, and gives the server's address.
type linkPair func(testing.TB) (server, client transport.Link, addr netip.AddrPort)

func overPipe(testing.TB) (server, client transport.Link, addr netip.AddrPort) {
	server, client = transport.Pipe()
	return server, client, addr
}

func overUDP(listen func(string) (*transport.UDP, error), address string) linkPair {
	return func(t testing.TB) (transport.Link, transport.Link, netip.AddrPort) {
		server, err := listen(address)
		if err != nil && address[0] == '[' {
			t.Skip("no IPv6 loopback:", err)
		}
		require.NoError(t, err)
		client, err := transport.OpenUDP(server.Addr())
		require.NoError(t, err)
		t.Cleanup(func() { _, _ = server.Close(), client.Close() })
		return server, client, server.Addr()
	}
}

var linkPairs = map[string]linkPair{
	"pipe":          overPipe,
	"IPv4":          overUDP(transport.ListenUDP, "127.0.0.1:0"),
	"IPv6":          overUDP(transport.ListenUDP, "[::1]:0"),
	"portable IPv4": overUDP(transport.ListenPortable, "127.0.0.1:0"),
	"portable IPv6": overUDP(transport.ListenPortable, "[::1]:0"),
}

// nap waits for a packet, but not for longer than a tick.
func nap(ctx context.Context, links ...transport.Link) {
	ctx, cancel := context.WithTimeout(ctx, tick)
	defer cancel()
	transport.Wait(ctx, links...)
}

// serveFile gives a file to the first client, and returns how its connection ended.
func serveFile(ctx context.Context, link transport.Link, file []byte) error {
	var guest *transport.Conn
	idle, _ := transport.Pipe()
	server, err := transport.NewServer(transport.ServerConfig{
		Config: transport.Config{Timeout: time.Minute},
		Admit: func(conn *transport.Conn, _ []byte) ([]byte, error) {
			guest = conn
			return nil, conn.SendFile(0, file)
		},
	}, idle, link)
	if err != nil {
		return err
	}
	for start := time.Now(); ctx.Err() == nil; nap(ctx, idle, link) {
		if server.Poll(time.Since(start)); guest != nil {
			if guest.Flush(time.Since(start), nil); guest.Err() != nil {
				return guest.Err()
			}
		}
	}
	return ctx.Err()
}

func TestRealLinksCarryAConnection(t *testing.T) {
	file := bytes.Repeat([]byte("bad sector "), 50000)
	for name, open := range linkPairs {
		t.Run(name, func(t *testing.T) {
			serverLink, link, addr := open(t)
			ended := make(chan error, 1)
			go func() { ended <- serveFile(t.Context(), serverLink, file) }()

			client, err := transport.Dial(0, link, addr, transport.Config{FileLimit: len(file), Timeout: time.Minute}, nil)
			require.NoError(t, err)
			var got []byte
			for start := time.Now(); got == nil; nap(t.Context(), link) {
				client.Poll(time.Since(start))
				require.NoError(t, client.Err())
				if conn := client.Conn(); conn != nil {
					for e := range conn.Events() {
						got = e.Data
					}
					conn.Flush(time.Since(start), nil)
				}
			}
			assert.True(t, bytes.Equal(file, got))
			client.Conn().Close(transport.Left, "")
			assert.ErrorIs(t, <-ended, transport.Left)
		})
	}
}

func TestRealLinksKnowHowLongAPacketWaited(t *testing.T) {
	const asleep = 30 * time.Millisecond
	for name, open := range linkPairs {
		t.Run(name, func(t *testing.T) {
			server, client, addr := open(t)
			buf := make([]byte, 8)
			// Linux turns its stamps on a moment after it is asked to, so the first packets may lack them.
			require.Eventually(t, func() bool {
				sent := time.Now()
				client.Send(addr, []byte{1})
				server.Wait(t.Context())
				time.Sleep(asleep)
				_, _, ok := server.Receive(buf)
				waited := server.(transport.Stopwatch).Waited()
				return ok && waited >= asleep && waited <= time.Since(sent)+time.Millisecond
			}, 20*time.Second, time.Millisecond)
		})
	}
}

func TestWaitEndsForAPacketAContextOrAClose(t *testing.T) {
	const pause = 20 * time.Millisecond
	for name, open := range linkPairs {
		t.Run(name, func(t *testing.T) {
			server, client, addr := open(t)
			buf := make([]byte, 4)
			for range 2 { // an ended wait must not end the next
				ctx, cancel := context.WithTimeout(t.Context(), pause)
				server.Wait(ctx)
				assert.Error(t, ctx.Err(), "woke for nothing")
				cancel()
			}
			time.AfterFunc(pause, func() { client.Send(addr, []byte("too long")) })
			server.Wait(t.Context())
			server.Wait(t.Context()) // the packet is still there
			n, _, ok := server.Receive(buf)
			assert.True(t, ok)
			assert.Equal(t, "too ", string(buf[:n]))

			var waiter sync.WaitGroup
			waiter.Go(func() { server.Wait(t.Context()) })
			time.Sleep(pause)
			require.NoError(t, server.Close())
			waiter.Wait()
			_, _, ok = server.Receive(buf)
			assert.False(t, ok)
		})
	}
}

func TestPortInUse(t *testing.T) {
	first, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	_, err = transport.ListenUDP(first.Addr().String())
	assert.ErrorIs(t, err, transport.ErrPortInUse)
	assert.EqualError(t, err, fmt.Sprintf("port %d is already in use: is another server running?", first.Addr().Port()))

	require.NoError(t, first.Close())
	again, err := transport.ListenUDP(first.Addr().String())
	require.NoError(t, err, "closing frees the port")
	assert.NoError(t, again.Close())
}

func TestResolve(t *testing.T) {
	for typed, want := range map[string]string{
		"192.168.1.20":     "192.168.1.20:28064",
		"192.168.1.20:5":   "192.168.1.20:5",
		"::1":              "[::1]:28064",
		"[::1]":            "[::1]:28064",
		"[fe80::1%eth0]:9": "[fe80::1%eth0]:9",
		"::ffff:10.0.0.1":  "10.0.0.1:28064",
		":4000":            "127.0.0.1:4000",
		"0.0.0.0":          "127.0.0.1:28064",
		"[::]:4000":        "[::1]:4000",
	} {
		got, err := transport.Resolve(t.Context(), " "+typed+"\r\n")
		require.NoError(t, err, typed)
		assert.Equal(t, want, got.String())
	}
	for typed, want := range map[string]string{
		" ":                  "no address given",
		"192.168.1":          "is not an address",
		"192.168.1.300":      "is not an address",
		"my host":            "is not an address",
		"[::1":               "is not an address",
		"http://10.0.0.1:80": "is not an address",
		"10.0.0.1:":          "the port must be a number",
		"10.0.0.1:70000":     "the port must be a number",
		"10.0.0.1:0":         "no server can be on port 0",
	} {
		_, err := transport.Resolve(t.Context(), typed)
		assert.ErrorContains(t, err, want, typed)
	}
}

// steadyExchange connects over a pair of links, and returns one tick of play:
// a snapshot with a message one way, an input the other.
func steadyExchange(t testing.TB, open linkPair) func() {
	serverLink, link, addr := open(t)
	var host *transport.Conn
	server, err := transport.NewServer(transport.ServerConfig{Admit: func(conn *transport.Conn, _ []byte) ([]byte, error) {
		host = conn
		return nil, nil
	}}, serverLink)
	require.NoError(t, err)
	client, err := transport.Dial(0, link, addr, transport.Config{Rate: 8000}, nil)
	require.NoError(t, err)
	for client.Conn() == nil {
		serverLink.Wait(t.Context())
		server.Poll(0)
		link.Wait(t.Context())
		client.Poll(0)
	}
	now, payload := time.Second, make([]byte, 54)
	play := func(conn *transport.Conn, size int) {
		for e := range conn.Events() {
			copy(payload, e.Data)
		}
		if _, ok := conn.Flush(now, payload[:min(size, conn.Room(now))]); !ok {
			t.Fatal("nothing was sent:", conn.Err())
		}
	}
	exchange := func() {
		now += tick
		server.Poll(now)
		_ = host.Send(transport.Unordered, payload[:8])
		play(host, 54)
		client.Poll(now)
		play(client.Conn(), 27)
	}
	for range 200 {
		exchange()
	}
	return exchange
}

func TestSteadyPacketsDoNotAllocate(t *testing.T) {
	names := []string{"pipe"}
	if runtime.GOOS == "linux" {
		names = append(names, "IPv4")
	}
	for _, name := range names {
		exchange := steadyExchange(t, linkPairs[name])
		assert.Zero(t, testing.AllocsPerRun(20, func() {
			for range 50 {
				exchange()
			}
		}), name)
	}
}
