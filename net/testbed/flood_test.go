package testbed_test

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

// loopback is real sockets on this machine, under a clock that the test keeps. Each
// waits for what has been sent to it, so a run is the same however busy the machine is.
type loopback struct {
	t    *testing.T
	owed map[netip.AddrPort]int
}

type socket struct {
	transport.Link
	*loopback
	addr netip.AddrPort
	// mute is the first byte of the packets that it holds back.
	mute byte
	// kinds counts the packets received, by their first byte, and last is the latest sent.
	kinds [256]int
	last  []byte
}

func (l *loopback) open() *socket {
	udp, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(l.t, err)
	l.t.Cleanup(func() { udp.Close() })
	return &socket{Link: udp, loopback: l, addr: udp.Addr()}
}

func (s *socket) Send(to netip.AddrPort, packet []byte) {
	if s.mute == 0 || packet[0] != s.mute {
		s.owed[to]++
		s.last = append(s.last[:0], packet...)
		s.Link.Send(to, packet)
	}
}

func (s *socket) Receive(buf []byte) (int, netip.AddrPort, bool) {
	for s.owed[s.addr] > 0 {
		if n, from, ok := s.Link.Receive(buf); ok {
			s.owed[s.addr]--
			s.kinds[buf[0]]++
			return n, from, true
		}
		patience, cancel := context.WithTimeout(s.t.Context(), 30*time.Second)
		s.Wait(patience)
		require.NoError(s.t, patience.Err(), "loopback lost a packet")
		cancel()
	}
	return 0, netip.AddrPort{}, false
}

// The first bytes of the handshake's later packets.
const answerPacket, proofPacket = 0x04, 0x05

// flood is junk, copies of a player's packets, and handshakes that stop short of their proofs.
type flood struct {
	at      netip.AddrPort
	random  *rand.Rand
	sockets []*socket
	callers []*transport.Client
	junk    int64
}

// junkPerTick makes 3,000 packets a second, in bursts that any system's socket buffer holds.
const junkPerTick = 50

func (f *flood) wake(t *testing.T, now time.Duration, overheard []byte) {
	var noise [transport.MaxPacket + 100]byte
	for i := range noise {
		noise[i] = byte(f.random.Uint32())
	}
	for i := range junkPerTick {
		packet := noise[i:][:1+f.random.IntN(len(noise)-junkPerTick)]
		if i%10 == 0 && len(overheard) > 0 {
			packet = overheard
		}
		f.sockets[0].Send(f.at, packet)
		f.junk++
	}
	// Two start afresh on each tick, and the rest carry on.
	for range 2 {
		i := f.random.IntN(len(f.callers))
		var err error
		f.callers[i], err = transport.Dial(now, f.sockets[1+i], f.at, transport.Config{Protocol: protocol.Version}, nil)
		require.NoError(t, err)
	}
	for _, caller := range f.callers {
		if caller != nil {
			caller.Poll(now)
		}
	}
}

func TestAFloodOfItsPortChangesNothingInAMatch(t *testing.T) {
	length := 8 * time.Second
	if testing.Short() {
		length /= 4
	}
	play := func(flooded bool) (server.Report, client.Report) {
		machine := &loopback{t, map[netip.AddrPort]int{}}
		port, own, level := machine.open(), machine.open(), yard(t, 24)
		s, err := server.New(server.Config{Rotation: []server.Stage{{Level: level}}, Rules: rulesWith(t, ""), Bots: 5}, port)
		require.NoError(t, err)
		join := func(now time.Duration, link *socket) *client.Client {
			c, err := client.Dial(now, link, port.addr, client.Config{
				Seats: seats("Ada"), Levels: []*levels.Level{level}, Pilot: client.Bots(bot.Normal, 1),
				Transport: transport.Config{Random: rand.NewChaCha8([32]byte{byte(now / time.Second)})},
			})
			require.NoError(t, err)
			return c
		}
		f := flood{at: port.addr, random: rand.New(rand.NewPCG(1, 1)), sockets: []*socket{machine.open()}, callers: make([]*transport.Client, 32)}
		for range f.callers {
			f.sockets = append(f.sockets, machine.open())
			f.sockets[len(f.sockets)-1].mute = proofPacket
		}

		players, now := []*client.Client{join(0, own)}, time.Duration(0)
		var wakes []time.Duration
		run := func(d time.Duration, flooded bool) {
			for end := now + d; now < end; now += time.Second / 60 {
				if flooded {
					f.wake(t, now, own.last)
				}
				began := time.Now()
				s.Update(now)
				wakes = append(wakes, time.Since(began))
				for _, p := range players {
					p.Update(now)
				}
			}
		}
		run(time.Second, false)
		run(length, flooded)
		served, played := s.Report(), players[0].Report()
		slices.Sort(wakes)
		t.Logf("flooded: %v; the median wake took %v", flooded, wakes[len(wakes)/2])

		if flooded {
			answers := 0
			for _, caller := range f.sockets {
				answers += caller.kinds[answerPacket]
			}
			assert.Greater(t, answers, 16, "handshakes left half-finished")
			assert.GreaterOrEqual(t, served.DroppedPackets, f.junk)
			assert.Zero(t, machine.owed[f.sockets[0].addr], "junk was answered")
			players = append(players, join(now, machine.open()))
			run(3*time.Second, false)
			assert.Equal(t, client.Playing, players[1].Status().Stage, "a newcomer from the same address, afterwards")
		}
		served.DroppedPackets = 0
		return served, played
	}

	calmServer, calmPlayer := play(false)
	require.Greater(t, calmPlayer.TilesDriven, 5.0)
	floodedServer, floodedPlayer := play(true)
	assert.Equal(t, calmServer, floodedServer)
	assert.Equal(t, calmPlayer, floodedPlayer)
}
