//go:build linux

package screens

import (
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

func searchTargets() (targets []netip.AddrPort) {
	for _, address := range strings.Fields(os.Getenv(searchVariable)) {
		targets = append(targets, netip.MustParseAddrPort(address))
	}
	return targets
}

func TestQuickJoinPassesOverAPasswordAndThenStopsAsking(t *testing.T) {
	serve := func(password string) *match.Room {
		room, err := match.Machine{}.Open(match.Plan{Level: "crossfire"}, match.Hosting{Listen: "127.0.0.1:0", Password: password})
		require.NoError(t, err)
		t.Cleanup(room.Close)
		return room
	}
	locked, open := serve("sesame"), serve("")
	bystander, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	defer bystander.Close()
	asked := func() (questions int) {
		for {
			if _, _, ok := bystander.Receive(make([]byte, 1)); !ok {
				return questions
			}
			questions++
		}
	}

	g := startGuest(t, "", searchVariable+"="+strings.Join([]string{locked.Address.String(), open.Address.String(), bystander.Addr().String()}, " "))
	assert.Zero(t, asked(), "in the menu")
	g.tap(0, padDown, padDown, padDown, padA)
	g.await("both matches", func(s *sighting) bool { return s.Found == 2 })
	g.tap(0, padA)
	g.await("a seat", func(s *sighting) bool { return len(s.Cars) == 1 })
	open.Do(func(s *server.Server) { assert.Equal(t, 1, s.Summary().People) })

	assert.Positive(t, asked(), "in the list")
	time.Sleep(1200 * time.Millisecond)
	assert.Zero(t, asked(), "in the match")
}
