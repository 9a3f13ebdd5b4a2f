package server

import (
	"net/netip"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/migration"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// inherit has an heir take over by a will and play for a while. It returns nil if the will is refused.
func inherit(t *testing.T, level *levels.Level, will []byte) (*Server, *client.Client) {
	estate := &migration.Estate{Checkpoint: migration.Checkpoint{Will: will, State: sim.State{Tick: 100}}, Level: level, Ticket: protocol.Ticket{2}}
	cfg, _, err := Inherit(estate)
	if err != nil {
		return nil, nil
	}
	serverEnd, clientEnd := transport.Pipe()
	s, err := New(cfg, serverEnd)
	if err != nil {
		return nil, nil
	}
	heir, err := client.Dial(0, clientEnd, netip.AddrPort{}, client.Config{Seats: []protocol.Seat{{Name: "Ann"}}, Ticket: estate.Ticket, Levels: []*levels.Level{level}})
	require.NoError(t, err)
	for now := time.Duration(0); now < time.Second/2; now += time.Second / 30 {
		s.Update(now)
		heir.Update(now)
	}
	// The stragglers are given up, and then the absent.
	s.Update(stragglersFor + time.Second)
	return s, heir
}

func sampleWill(t testing.TB) []byte {
	will, err := os.ReadFile("testdata/will.json")
	require.NoError(t, err)
	return will
}

func TestTheSampleWillIsInherited(t *testing.T) {
	s, heir := inherit(t, levelstest.Level(t, 20, 20), sampleWill(t))
	require.NotNil(t, s)
	require.Equal(t, client.Playing, heir.Status().Stage)
	require.Equal(t, protocol.MemberID(2), heir.Room().Self)
	require.Equal(t, Summary{Level: s.Stage().Level.Name, People: 2, Bots: 2, Seats: 8}, s.Summary())
}

// FuzzWill is a hostile host's last word. The heir may refuse it, but must not crash, and must be able to pass it on.
func FuzzWill(f *testing.F) {
	f.Add(sampleWill(f))
	f.Add([]byte(`{"Register": {"Members": [{"ID": 7}, {"ID": 7}], "Bots": [{"Car": 63}], "LastID": 4294967295}}`))
	f.Add([]byte(`{"Register": {"Choices": {"Bots": 64, "MaxCars": 64, "Skill": 9, "TimeLimit": 9223372036854775807}}, "WarmUp": 9223372036854775807}`))
	level := levelstest.Level(f, 20, 20)
	f.Fuzz(func(t *testing.T, will []byte) {
		s, heir := inherit(t, level, will)
		if s == nil {
			return
		}
		require.NotErrorIs(t, heir.Status().Err, client.ErrGarbled, "the heir's own server spoke nonsense")
		require.NotEmpty(t, s.will())
		s.Update(2 * protocol.HeldFor)
		s.OpenLobby()
	})
}
