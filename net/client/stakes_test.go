package client

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

func TestAGreedyHostTakesNoMoreThanWasAgreed(t *testing.T) {
	level, err := levels.Open("crossfire")
	require.NoError(t, err)
	announcement := &protocol.Match{LevelName: level.Name, LevelHash: level.Hash(), Cars: []sim.CarID{0}}
	for name, c := range map[string]struct {
		stake, bad  int
		manyMatches bool
	}{
		"no stake":                   {0, 0, true},
		"a pot a second":             {3, 3, false},
		"a match and a pot a second": {3, 3 * 3, true},
	} {
		network := simnet.New(1)
		hostLink := network.Host(simnet.Line{})
		var conn *transport.Conn
		host, err := transport.NewServer(transport.ServerConfig{
			Config: transport.Config{Protocol: protocol.Version},
			Admit: func(admitted *transport.Conn, _ []byte) ([]byte, error) {
				conn = admitted
				return protocol.Marshal(&protocol.Welcome{Member: 1}), nil
			},
		}, hostLink)
		require.NoError(t, err)
		book, err := profile.OpenBook(profile.Memory{})
		require.NoError(t, err)
		player, err := Dial(0, network.Host(simnet.Line{}), hostLink.Addr(), Config{Seats: []protocol.Seat{{}}, Book: book, Stake: c.stake})
		require.NoError(t, err)
		halfASecond := func(bodies ...protocol.Body) {
			for _, body := range bodies {
				protocol.Pack(body).SendTo(conn)
			}
			for range 10 {
				now := network.Advance(time.Second / 20)
				if host.Poll(now); conn != nil {
					conn.Flush(now, nil)
				}
				player.Update(now)
			}
		}

		halfASecond()
		halfASecond(announcement)
		for id := range uint64(25) {
			pot := &protocol.Pot{ID: id + 1, Bets: []wager.Bet{{Member: 1, Sectors: wager.MaxStake}, {Member: 1, Sectors: wager.MaxStake}}}
			if c.manyMatches {
				protocol.Pack(announcement).SendTo(conn)
			}
			halfASecond(pot)
			pot.Decided = true
			halfASecond(pot, pot)
		}
		require.NoError(t, player.Status().Err)
		g, _ := book.Garage()
		assert.Len(t, g.Bad(), c.bad, name)
	}
}
