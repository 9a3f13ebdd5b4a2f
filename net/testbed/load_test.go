package testbed_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

// BenchmarkServerTick times a server with 64 clients on broadband: decrypting, judging,
// stepping, encoding and encrypting, but no system calls.
//
// The clients would fill the caches, so the match is played once, and what reached the
// server is played back to fresh ones that run alone. Each wake counts at its best of
// those runs, which leaves out the machine's other work. Give it -benchtime 5x.
func BenchmarkServerTick(b *testing.B) {
	const settling, length = 8 * time.Second, 28 * time.Second
	level, err := levels.Open("sprawl")
	require.NoError(b, err)
	recording, hash := recordCrowd(b, level, length)

	var perTick []time.Duration
	for b.Loop() {
		link := &playback{left: recording}
		s := crowdServer(b, level, link)
		for link.now < settling {
			link.now = s.Update(link.now)
		}
		for wake := 0; link.now <= length; wake++ {
			began := time.Now()
			next := s.Update(link.now)
			took := time.Since(began) / time.Duration(rules.TicksIn(next-link.now))
			if link.now = next; wake == len(perTick) {
				perTick = append(perTick, took)
			}
			perTick[wake] = min(perTick[wake], took)
		}
		require.Equal(b, hash, s.Report().StateHash, "the playback must be the same match")
	}
	slices.Sort(perTick)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(perTick[len(perTick)/2].Microseconds()), "µs/median-tick")
	b.ReportMetric(float64(perTick[len(perTick)*99/100].Microseconds()), "µs/p99-tick")
}

func crowdServer(b *testing.B, level *levels.Level, link transport.Link) *server.Server {
	s, err := server.New(server.Config{
		Rotation: []server.Stage{{Level: level}}, MaxCars: sim.MaxCars, ScoreLimit: new(0),
		Transport: transport.Config{Random: rand.NewChaCha8([32]byte{})},
	}, link)
	require.NoError(b, err)
	return s
}

// recordCrowd returns the packets that reach a full server, and the hash of the state that they lead to.
func recordCrowd(b *testing.B, level *levels.Level, length time.Duration) ([]arrival, string) {
	network := simnet.New(1)
	link := &recorder{Host: network.Host(simnet.Line{}), network: network}
	bed := &testbed.Bed{Network: network, Host: link.Host, Server: crowdServer(b, level, link)}
	for i := range sim.MaxCars {
		_, err := bed.Join(simnet.Broadband, client.Config{
			Seats:  []protocol.Seat{{Name: fmt.Sprint("Client ", i), Model: rules.Model(i % rules.ModelCount)}},
			Levels: []*levels.Level{level}, Pilot: client.Bots(bot.Normal, 1), Transport: transport.Config{Rate: 8000},
		})
		require.NoError(b, err)
		bed.Run(7 * time.Millisecond)
	}
	bed.Run(length - network.Now())
	for _, p := range bed.Players {
		require.Equal(b, client.Status{Stage: client.Playing}, p.Status())
	}
	return link.arrivals, bed.Server.Report().StateHash
}

type arrival struct {
	at, waited time.Duration
	from       netip.AddrPort
	data       []byte
}

// recorder is a link that keeps all that it receives.
type recorder struct {
	*simnet.Host
	network  *simnet.Network
	arrivals []arrival
}

func (r *recorder) Receive(buf []byte) (n int, from netip.AddrPort, ok bool) {
	if n, from, ok = r.Host.Receive(buf); ok {
		r.arrivals = append(r.arrivals, arrival{r.network.Now(), r.Waited(), from, bytes.Clone(buf[:n])})
	}
	return n, from, ok
}

// playback is a link that receives a recording, and sends nothing.
type playback struct {
	now  time.Duration
	last arrival
	left []arrival
}

func (p *playback) Receive(buf []byte) (int, netip.AddrPort, bool) {
	if len(p.left) == 0 || p.left[0].at > p.now {
		return 0, netip.AddrPort{}, false
	}
	p.last, p.left = p.left[0], p.left[1:]
	return copy(buf, p.last.data), p.last.from, true
}

func (p *playback) Waited() time.Duration     { return p.last.waited }
func (*playback) Send(netip.AddrPort, []byte) {}
func (*playback) Wait(context.Context)        {}
func (*playback) Close() error                { return nil }
