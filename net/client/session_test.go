package client_test

import (
	"context"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

func TestPlayingByTheWallClock(t *testing.T) {
	t.Run("in memory", func(t *testing.T) {
		t.Parallel()
		a, b := transport.Pipe()
		playBriefly(t, a, b, netip.AddrPort{})
	})
	t.Run("over loopback", func(t *testing.T) {
		t.Parallel()
		listening, err := transport.ListenUDP("127.0.0.1:0")
		require.NoError(t, err)
		dialling, err := transport.OpenUDP(listening.Addr())
		require.NoError(t, err)
		playBriefly(t, listening, dialling, listening.Addr())
	})
}

func playBriefly(t *testing.T, serverLink, clientLink transport.Link, address netip.AddrPort) {
	defer serverLink.Close()
	defer clientLink.Close()
	level, err := testbed.Yard(40, 40)
	require.NoError(t, err)
	figures, err := rules.Parse("test", []byte("version = 1\n[match]\ncountdown = 0"))
	require.NoError(t, err)
	srv, err := server.New(server.Config{Rotation: []server.Stage{{Level: level}}, Rules: figures, Bots: 2}, serverLink)
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		srv.Run(ctx)
	}()

	session, err := client.Start(clientLink, address, client.Config{Seats: []protocol.Seat{{Name: "Ada"}}})
	require.NoError(t, err)
	defer session.Close()
	var shown scene.Scene
	require.Eventually(t, func() bool {
		session.Drive(0, sim.Input{Throttle: sim.MaxThrottle})
		session.Observe(&shown)
		return session.Report().TilesDriven > 2
	}, time.Minute, 10*time.Millisecond)
	assert.Equal(t, client.Playing, session.Status().Stage)
	assert.Equal(t, "Ada", shown.Players[shown.Seats[0]].Name)

	stop()
	<-stopped
	<-session.Done()
	assert.ErrorIs(t, session.Status().Err, transport.HostQuit)
	report := srv.Report()
	assert.Len(t, report.Cars, 3)
	assert.Positive(t, report.TickP99)
}
