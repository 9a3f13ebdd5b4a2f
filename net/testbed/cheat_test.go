package testbed_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// firstMatch is the number of a server's first match.
const firstMatch = 1

// gains is what a changed client got out of its inputs.
type gains struct {
	tiles          float64
	shots, refused int
	// bystander is the car of a player who touches nothing.
	bystander sim.Car
}

// cheat joins a fresh match with a bare connection, and for three seconds sends on each
// tick whatever forge returns, given the server's tick and how many have passed.
func cheat(t *testing.T, forge func(now, passed sim.Tick) [][]byte) (got gains) {
	g := start(t, server.Config{Rotation: []server.Stage{{Level: yard(t, 160)}}})
	bystander := g.join(simnet.LAN, client.Config{Seats: seats("Ada")}).Scene.Seats[0]
	line, err := transport.Dial(g.Network.Now(), g.Network.Host(simnet.LAN), g.Host.Addr(),
		transport.Config{Protocol: protocol.Version, Random: g.Network.Random()}, protocol.Marshal(&protocol.Hello{Seats: seats("Eve")}))
	require.NoError(t, err)
	g.await("the handshake", 5*time.Second, func() bool {
		line.Poll(g.Network.Now())
		return line.Conn() != nil
	})
	conn, car := line.Conn(), &g.Truth.Cars[bystander+1]
	protocol.Pack(&protocol.Ready{Match: firstMatch}).SendTo(conn)
	conn.Flush(g.Network.Now(), nil)
	g.await("the car", 5*time.Second, car.Alive)

	was := car.Pos
	g.OnStep = func(_ *sim.Frame, events []sim.Event) {
		got.tiles, was = got.tiles+was.Dist(car.Pos).Float(), car.Pos
		got.shots += count(events, sim.Fired)
	}
	for passed := range sim.Tick(180) {
		line.Poll(g.Network.Now())
		for _, packet := range forge(g.Truth.Tick, passed) {
			_, sent := conn.Flush(g.Network.Now(), packet)
			require.True(t, sent)
		}
		g.Run(sim.Tick(1).Duration())
	}
	got.refused, got.bystander = g.Server.Report().RefusedInputs, g.Truth.Cars[bystander]
	return got
}

// flatOut returns a packet in which so many seats drive and fire, for ten ticks from the given one.
func flatOut(from sim.Tick, seats int) []byte {
	inputs := snapshot.Inputs{Match: firstMatch, Commands: make([]snapshot.Command, 10)}
	for i := range inputs.Commands {
		inputs.Commands[i].Tick = from
		for seat := range seats {
			inputs.Commands[i].Seats[seat] = sim.Input{Throttle: sim.MaxThrottle, Gun: true}
		}
	}
	s := bitpack.Writer(nil)
	inputs.Code(&s, seats, from)
	return s.Bytes()
}

func TestAChangedClientGainsNothing(t *testing.T) {
	long(t)
	honest := cheat(t, func(now, _ sim.Tick) [][]byte { return [][]byte{flatOut(now+1, 1)} })
	require.Greater(t, honest.tiles, 10.0)
	require.Greater(t, honest.shots, 10)
	require.Zero(t, honest.refused)

	t.Run("by sending each input many times", func(t *testing.T) {
		assert.Equal(t, honest, cheat(t, func(now, _ sim.Tick) [][]byte {
			return [][]byte{flatOut(now+1, 1), flatOut(now+1, 1), flatOut(now+11, 1), flatOut(now+21, 1)}
		}))
	})
	t.Run("by running its clock fast", func(t *testing.T) {
		got := cheat(t, func(now, passed sim.Tick) [][]byte { return [][]byte{flatOut(now+1+3*passed, 1)} })
		assert.Positive(t, got.refused)
		assert.Positive(t, got.tiles)
		assert.LessOrEqual(t, got.tiles, honest.tiles)
		assert.LessOrEqual(t, got.shots, honest.shots)
	})
	t.Run("by a throttle out of range", func(t *testing.T) {
		withThrottle := func(throttle uint64) gains {
			return cheat(t, func(now, _ sim.Tick) [][]byte {
				s := bitpack.Writer(nil)
				s.Bits(firstMatch, 2)
				s.Bits(1, 4)              // one command
				s.Bits(uint64(now+4), 12) // its tick
				s.Bits(uint64(now), 12)   // what was shown
				s.Bits(0b1_1001, 5)       // still that; new controls, with only the throttle changed
				s.Bits(sim.MaxThrottle+throttle, 3)
				s.Bits(0b100000_1000_0, 11) // the gun; the same aim; not shoved
				return [][]byte{s.Bytes()}
			})
		}
		require.Positive(t, withThrottle(sim.MaxThrottle).tiles, "the packet is sound otherwise")
		got := withThrottle(sim.MaxThrottle + 1)
		assert.Greater(t, got.refused, 170)
		assert.Zero(t, got.tiles)
		assert.Zero(t, got.shots)
	})
	t.Run("by sending inputs for seats that it lacks", func(t *testing.T) {
		got := cheat(t, func(now, _ sim.Tick) [][]byte { return [][]byte{flatOut(now+1, 4), flatOut(now+2, 2)} })
		assert.Equal(t, honest.bystander, got.bystander)
		assert.Zero(t, got.bystander.Input)
		assert.LessOrEqual(t, got.shots, honest.shots)
	})
}
