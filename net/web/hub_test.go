//go:build !js

package web_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
	"github.com/badsector-game/badsector/net/web"
)

func serveHub(t *testing.T) (hub *web.Hub, url string) {
	hub = web.NewHub()
	site := httptest.NewServer(hub)
	t.Cleanup(site.Close)
	t.Cleanup(func() { hub.Close() })
	return hub, site.URL
}

// open connects as a page of some origin would. It returns no socket if that is refused.
func open(t *testing.T, url, origin string) (socket *websocket.Conn, status int) {
	t.Helper()
	socket, response, err := websocket.Dial(t.Context(), url, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
	require.NotNil(t, response, err)
	if err == nil {
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, response.StatusCode
}

// greeted opens a socket, and returns the address that the hub knows it by.
func greeted(t *testing.T, hub *web.Hub, url string) (*websocket.Conn, netip.AddrPort) {
	t.Helper()
	socket, _ := open(t, url, url)
	require.NoError(t, socket.Write(t.Context(), websocket.MessageBinary, []byte("hello")))
	buf := make([]byte, transport.MaxPacket)
	for {
		if n, from, ok := hub.Receive(buf); ok {
			require.Equal(t, "hello", string(buf[:n]))
			return socket, from
		}
		hub.Wait(t.Context())
	}
}

func TestOnlyTheHostsOwnPageMayConnect(t *testing.T) {
	_, url := serveHub(t)
	for origin, want := range map[string]int{
		url: http.StatusSwitchingProtocols, "http://elsewhere.test": http.StatusForbidden,
		"http://127.0.0.1:1": http.StatusForbidden, "null": http.StatusForbidden,
	} {
		_, status := open(t, url, origin)
		assert.Equal(t, want, status, origin)
	}
}

func TestEachBrowserGetsItsOwnPacketsUntilTheHubCloses(t *testing.T) {
	hub, url := serveHub(t)
	ann, annAt := greeted(t, hub, url)
	bob, bobAt := greeted(t, hub, url)
	assert.Equal(t, netip.MustParseAddr("127.0.0.1"), annAt.Addr(), "bans go by this")

	packet := []byte("for Ann")
	hub.Send(annAt, packet)
	copy(packet, "for Bob")
	hub.Send(bobAt, packet)
	hub.Send(netip.AddrPort{}, packet)
	for socket, want := range map[*websocket.Conn]string{ann: "for Ann", bob: "for Bob"} {
		_, got, err := socket.Read(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}

	require.NoError(t, hub.Close())
	hub.Send(annAt, packet)
	_, _, err := ann.Read(t.Context())
	require.Error(t, err)
	_, status := open(t, url, url)
	assert.Equal(t, http.StatusServiceUnavailable, status)
}

func TestWhatIsNoPacketEndsTheSocket(t *testing.T) {
	hub, url := serveHub(t)
	for kind, size := range map[websocket.MessageType]int{websocket.MessageText: 1, websocket.MessageBinary: transport.MaxPacket + 2} {
		socket, _ := open(t, url, url)
		require.NoError(t, socket.Write(t.Context(), kind, make([]byte, size)))
		_, _, err := socket.Read(t.Context())
		require.Error(t, err)
	}
	_, _, ok := hub.Receive(nil)
	assert.False(t, ok)
}

func TestABrowserThatStopsReadingHoldsUpNobody(t *testing.T) {
	hub, url := serveHub(t)
	_, stuckAt := greeted(t, hub, url)
	other, otherAt := greeted(t, hub, url)
	packet := make([]byte, transport.MaxPacket)
	for range 50_000 { // far more than TCP's buffers hold
		hub.Send(stuckAt, packet)
	}
	hub.Send(otherAt, []byte("still here"))
	_, got, err := other.Read(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "still here", string(got))
}

func TestOneAddressHasOnlySoManySockets(t *testing.T) {
	_, url := serveHub(t)
	var last *websocket.Conn
	for range 32 {
		last, _ = open(t, url, url)
		require.NotNil(t, last)
	}
	_, status := open(t, url, url)
	require.Equal(t, http.StatusServiceUnavailable, status)

	require.NoError(t, last.CloseNow())
	require.Eventually(t, func() bool {
		socket, _ := open(t, url, url)
		return socket != nil
	}, time.Minute, 10*time.Millisecond)
}

// nativeLink is a browser's end of the socket, without the browser.
type nativeLink struct {
	*transport.Mailbox
	socket *websocket.Conn
}

func (l nativeLink) Send(_ netip.AddrPort, packet []byte) {
	_ = l.socket.Write(context.Background(), websocket.MessageBinary, packet)
}

// join returns a guest that is playing, or has been turned away.
func join(t *testing.T, url, name, password string) *client.Session {
	t.Helper()
	socket, _ := open(t, url, url)
	link := nativeLink{transport.NewMailbox(), socket}
	go func() {
		for {
			_, packet, err := socket.Read(t.Context())
			if err != nil {
				return
			}
			link.Put(netip.AddrPort{}, packet)
		}
	}()
	session, err := client.Start(link, netip.AddrPort{}, client.Config{
		Seats:     []protocol.Seat{{Name: name}},
		Transport: transport.Config{Password: password, Identity: transport.PrivateKey{1: name[0]}, Timeout: time.Minute},
	})
	require.NoError(t, err)
	t.Cleanup(session.Close)
	require.Eventually(t, func() bool {
		status := session.Status()
		return status.Err != nil || status.Stage == client.Playing
	}, time.Minute, 10*time.Millisecond)
	return session
}

func TestPasswordSeatsAndBansHoldAsOnUDP(t *testing.T) {
	hub, url := serveHub(t)
	yard, err := testbed.Yard(32, 32)
	require.NoError(t, err)
	match, err := server.New(server.Config{
		Rotation: []server.Stage{{Level: yard}}, MaxCars: 1,
		Transport: transport.Config{Password: "sesame", Timeout: time.Minute},
	}, hub)
	require.NoError(t, err)
	go match.Run(t.Context())

	require.ErrorIs(t, join(t, url, "Ann", "open").Status().Err, transport.WrongPassword)
	ann := join(t, url, "Ann", "sesame")
	require.NoError(t, ann.Status().Err, "the level comes over the socket too")
	require.ErrorIs(t, join(t, url, "Bob", "sesame").Status().Err, transport.Full)

	annID := ann.Room().Self
	match.Do(func(s *server.Server) { require.NoError(t, s.Ban(annID)) })
	<-ann.Done()
	require.ErrorIs(t, ann.Status().Err, transport.Banned)
	require.ErrorIs(t, join(t, url, "Ann", "sesame").Status().Err, transport.Banned, "by her key")

	match.Do(func(s *server.Server) { s.SetBans([]server.Ban{{Address: netip.MustParseAddr("127.0.0.1")}}) })
	require.ErrorIs(t, join(t, url, "Cat", "sesame").Status().Err, transport.Banned, "by the address")
}
