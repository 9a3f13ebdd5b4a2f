package simnet_test

import (
	"encoding/binary"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

type arrival struct{ sent, took time.Duration }

// probe sends count packets down a line, one every so often, and returns what arrived.
func probe(seed uint64, line simnet.Line, count, size int, every time.Duration) (arrivals []arrival, traffic simnet.Traffic) {
	network := simnet.New(seed)
	from, to := network.Host(simnet.Line{}), network.Host(line)
	packet := make([]byte, size)
	for end := time.Duration(count) * every; network.Now() < end+2*time.Second; network.Advance(time.Millisecond) {
		now := network.Now()
		if now < end && now%every == 0 {
			binary.BigEndian.PutUint64(packet, uint64(now))
			from.Send(to.Addr(), packet)
		}
		for _, _, ok := to.Receive(packet); ok; _, _, ok = to.Receive(packet) {
			sent := time.Duration(binary.BigEndian.Uint64(packet))
			arrivals = append(arrivals, arrival{sent, now - sent})
		}
	}
	return arrivals, to.Down()
}

func TestLinesHaveTheirFaults(t *testing.T) {
	const count = 20000
	for _, line := range simnet.Lines() {
		arrivals, traffic := probe(1, line, count, 8, 40*time.Millisecond)
		seen, overtaken := map[time.Duration]bool{}, 0
		var took []time.Duration
		for i, a := range arrivals {
			if !seen[a.sent] && i > 0 && a.sent < arrivals[i-1].sent {
				overtaken++
			}
			seen[a.sent] = true
			took = append(took, a.took)
		}
		slices.Sort(took)
		delay := line.Delay.Seconds()
		assert.InDelta(t, delay, took[len(took)/2].Seconds(), delay*0.07, line.Name)
		assert.InDelta(t, delay*line.Jitter, (took[len(took)*3/4] - took[len(took)/4]).Seconds(), 0.002, line.Name)
		assert.InDelta(t, line.Loss, float64(count-len(seen))/count, line.Loss/5, line.Name)
		assert.InDelta(t, line.Duplicate, float64(len(arrivals)-len(seen))/count, line.Duplicate/4, line.Name)
		assert.Equal(t, line.Reorder > 0, overtaken > 0, line.Name)
		assert.Equal(t, simnet.Traffic{Packets: count, Bytes: count * 36, Lost: int64(count - len(seen)), WorstSecond: 25 * 36}, traffic)
	}
}

func TestASeedRepeatsARun(t *testing.T) {
	run := func(seed uint64) []arrival {
		arrivals, _ := probe(seed, simnet.Worst, 500, 8, 30*time.Millisecond)
		return arrivals
	}
	first, again, other := run(1), run(1), run(2)
	assert.Equal(t, first, again)
	assert.NotEqual(t, first, other)
}

func TestBandwidthQueuesAndThenDrops(t *testing.T) {
	arrivals, traffic := probe(1, simnet.Line{Bandwidth: 8000}, 1000, 172, 10*time.Millisecond)
	assert.Equal(t, 20000, traffic.WorstSecond)
	assert.InDelta(t, 8000*10.5, len(arrivals)*200, 400)
	assert.Equal(t, 25*time.Millisecond, arrivals[0].took)
	assert.InDelta(t, 0.52, arrivals[len(arrivals)-1].took.Seconds(), 0.01)
}

func TestWorstSecondIsAnyWindow(t *testing.T) {
	network := simnet.New(1)
	h := network.Host(simnet.LAN)
	for _, wait := range []time.Duration{900, 200, 799, 1000} {
		network.Advance(wait * time.Millisecond)
		h.Send(netip.AddrPort{}, make([]byte, 72))
	}
	assert.Equal(t, 300, h.Up().WorstSecond)
	h.ResetTraffic()
	assert.Zero(t, h.Up())
}

func TestOutageAndClose(t *testing.T) {
	network := simnet.New(1)
	a, b := network.Host(simnet.LAN), network.Host(simnet.LAN)
	passes := func(from, to *simnet.Host) bool {
		from.Send(to.Addr(), []byte{1})
		network.Advance(time.Second)
		_, source, ok := to.Receive(make([]byte, 1))
		return ok && source == from.Addr()
	}
	a.Outage(2 * time.Second)
	assert.Equal(t, []bool{false, false, true, true}, []bool{passes(a, b), passes(b, a), passes(a, b), passes(b, a)})
	a.SetLine(simnet.Line{Loss: 1})
	assert.False(t, passes(b, a))
	a.SetLine(simnet.LAN)
	require.NoError(t, a.Close())
	assert.False(t, passes(a, b) || passes(b, a))
}

func TestLineNamed(t *testing.T) {
	line, err := simnet.LineNamed(" Modem")
	require.NoError(t, err)
	assert.Equal(t, simnet.Modem, line)
	_, err = simnet.LineNamed("wifi")
	assert.EqualError(t, err, `no line is called "wifi": choose from lan, broadband, worst, modem`)
}

func TestDegradeDelaysBothWays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := transport.Pipe()
		slow := simnet.Degrade(near, simnet.Line{Delay: 200 * time.Millisecond}, 1)
		buf, start := make([]byte, 10), time.Now()
		slow.Send(netip.AddrPort{}, []byte("ping"))
		for arrived := false; !arrived; _, _, arrived = slow.Receive(buf) {
			if n, from, ok := far.Receive(buf); ok {
				assert.Equal(t, 200*time.Millisecond, time.Since(start))
				far.Send(from, buf[:n])
			}
			slow.Wait(t.Context())
		}
		assert.Equal(t, 400*time.Millisecond, time.Since(start))

		slow.Send(netip.AddrPort{}, []byte("bye"))
		require.NoError(t, slow.Close())
		n, _, _ := far.Receive(buf)
		assert.Equal(t, "bye", string(buf[:n]))
	})
}
