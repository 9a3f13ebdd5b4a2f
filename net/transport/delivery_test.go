package transport_test

import (
	"bytes"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

func sorted(messages [][]byte) [][]byte {
	return slices.SortedFunc(slices.Values(messages), bytes.Compare)
}

// checkLatest checks the promises about the latest-only payloads that from sent.
func checkLatest(t *testing.T, from, to *side) {
	t.Helper()
	arrived, newest := map[uint64]bool{}, uint64(0)
	for _, e := range to.got[transport.Latest] {
		require.Greater(t, e.Packet, newest, "a stale payload was delivered")
		require.Equal(t, from.sent[e.Packet], e.Data)
		arrived[e.Packet], newest = true, e.Packet
	}
	for _, e := range from.got[transport.Acked] {
		require.True(t, arrived[e.Packet], "packet %d was acknowledged twice, or never delivered", e.Packet)
		delete(arrived, e.Packet)
	}
	assert.NotZero(t, newest)
	assert.Less(t, len(arrived), 20+len(from.sent)/100, "deliveries that the sender never heard of")
}

func TestDeliveriesKeepTheirPromisesOnAnAwfulLine(t *testing.T) {
	for seed := range uint64(6) {
		r := newRig(t, seed, transport.ServerConfig{})
		g, host := r.join(awful, transport.Config{Rate: 30000 * int(seed%2)})
		host.latest, g.side.latest = r.upTo(60), r.upTo(20)
		ordered := [][]byte{r.send(host, transport.Ordered, transport.MaxOrdered)}
		unordered := [][]byte{r.send(g.side, transport.Unordered, transport.MaxUnordered)}
		for range 600 {
			ordered = append(ordered, r.send(host, transport.Ordered, 1+r.random.IntN(200)))
			unordered = append(unordered, r.send(g.side, transport.Unordered, 1+r.random.IntN(200)))
			r.step()
		}
		r.until(time.Minute, func() bool { return !host.Stats().Unacked && !g.side.Stats().Unacked })
		r.run(time.Second)
		require.Equal(t, ordered, g.side.data(transport.Ordered))
		require.Equal(t, sorted(unordered), sorted(host.data(transport.Unordered)))
		require.NotEqual(t, unordered, host.data(transport.Unordered), "no message overtook a lost one")
		checkLatest(t, host, g.side)
		checkLatest(t, g.side, host)
	}
}

func TestNumbersWrap(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(awful, transport.Config{})
	host.latest, g.side.latest = r.upTo(4), r.upTo(4)
	var ordered, unordered [][]byte
	for range 70000 { // twice round the packet numbers, four times round the fragment ids
		ordered = append(ordered, r.send(host, transport.Ordered, 4))
		unordered = append(unordered, r.send(g.side, transport.Unordered, 4))
		r.step()
	}
	r.run(5 * time.Second)
	require.True(t, slices.EqualFunc(ordered, g.side.data(transport.Ordered), bytes.Equal))
	require.True(t, slices.EqualFunc(sorted(unordered), sorted(host.data(transport.Unordered)), bytes.Equal))
	checkLatest(t, host, g.side)
}

func TestAnOutageHeals(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.Worst, transport.Config{Rate: 8000})
	host.latest, g.side.latest = r.upTo(60), r.upTo(20)
	r.run(time.Second)
	g.link.Outage(3 * time.Second)
	message := r.send(host, transport.Ordered, 300)
	r.run(3 * time.Second)
	assert.Greater(t, host.Stats().Silence, 2500*time.Millisecond)
	assert.Empty(t, g.side.got[transport.Ordered])

	r.until(300*time.Millisecond, func() bool { return g.side.Stats().Silence < tick })
	r.run(1500 * time.Millisecond)
	assert.Equal(t, [][]byte{message}, g.side.data(transport.Ordered))
	assert.NoError(t, host.Err())
	assert.NoError(t, g.Err())
	checkLatest(t, host, g.side)
}

func TestSilenceTimesOutButIdlenessDoesNot(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.Worst, transport.Config{})
	r.run(time.Minute)
	require.NoError(t, host.Err())
	g.link.Outage(time.Hour)
	took := r.until(9*time.Second, func() bool { return host.Err() != nil && g.Err() != nil })
	assert.Greater(t, took, 7*time.Second)
	assert.ErrorIs(t, host.Err(), transport.TimedOut)
	assert.EqualError(t, g.Err(), "the connection was lost")
}

func TestFarewellIsRepeatedToAPeerThatMissedIt(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.LAN, transport.Config{Rate: 8000})
	other, _ := r.join(simnet.LAN, transport.Config{})
	g.link.Outage(time.Second)
	host.Close(transport.Kicked, "by vote")
	r.until(2*time.Second, func() bool { return g.Err() != nil })
	assert.EqualError(t, g.Err(), "you were kicked from the match: by vote")
	assert.ErrorIs(t, host.Send(transport.Ordered, []byte("late")), transport.Kicked)

	r.server.Close(transport.HostQuit, "")
	r.step()
	assert.ErrorIs(t, other.Err(), transport.HostQuit)
}

func TestNoSecondExceedsTheBudget(t *testing.T) {
	for _, rate := range []int{transport.MinRate, 3000, 7000, 8000, 30000} {
		r := newRig(t, uint64(rate), transport.ServerConfig{})
		line := simnet.Worst
		line.Bandwidth = 0
		g := r.dialFrom(&tap{Host: r.net.Host(line)}, transport.Config{Rate: rate}, r.bytes(transport.MaxHello))
		require.NoError(t, r.outcome(g))
		host := r.admitted[0]
		host.latest = r.upTo(transport.MaxPacket)
		g.side.latest = func(room int) []byte { // bursts after idle spells
			return r.bytes(room * int(r.net.Now()/(700*time.Millisecond)%2))
		}
		const seconds = 30
		for range seconds {
			r.send(host, transport.Ordered, 1+r.random.IntN(rate/8))
			r.send(g.side, transport.Unordered, 1+r.random.IntN(200))
			r.run(time.Second)
		}
		host.Close(transport.Kicked, string(bytes.Repeat([]byte("x"), 200)))
		r.until(time.Second, func() bool { return g.Err() != nil })
		assert.LessOrEqual(t, g.link.Down().WorstSecond, rate)
		assert.LessOrEqual(t, g.link.Up().WorstSecond, rate)
		assert.Greater(t, int(host.Stats().BytesSent)/seconds, rate*85/100, "the budget of %d went unused", rate)
		assert.Greater(t, len(g.side.got[transport.Ordered]), seconds-4, "messages starved at %d", rate)
	}
}

func TestAGreedySenderNeverStarves(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.Modem, transport.Config{Rate: 7000})
	host.latest, g.side.latest = r.upTo(transport.MaxPacket), r.upTo(20)
	r.run(3 * time.Second)
	g.link.ResetTraffic()
	least := transport.MaxPacket
	host.latest = func(room int) []byte {
		least = min(least, room)
		return r.bytes(room)
	}
	r.run(20 * time.Second)
	t.Logf("least room %d, %d B/s, round trip %v", least, g.link.Down().Bytes/20, host.Stats().RTT)
	assert.Greater(t, least, 120)
	assert.Greater(t, g.link.Down().Bytes/20, int64(6600))
}

func TestSteadyOverhead(t *testing.T) {
	for _, line := range simnet.Lines() {
		r := newRig(t, 1, transport.ServerConfig{})
		g, host := r.join(line, transport.Config{Rate: 7000})
		host.latest, g.side.latest = r.upTo(50), r.upTo(50)
		r.run(2 * time.Second)
		g.link.ResetTraffic()
		r.run(time.Minute)
		down := g.link.Down()
		overhead := float64(down.Bytes)/float64(down.Packets) - 50 - transport.WireOverhead
		t.Logf("%s: %.1f bytes", line.Name, overhead)
		assert.EqualValues(t, 60*30, down.Packets)
		assert.Less(t, overhead, 19.0)
	}
}

func TestEstimatesFollowTheLine(t *testing.T) {
	for _, line := range simnet.Lines() {
		r := newRig(t, 1, transport.ServerConfig{})
		g, host := r.join(line, transport.Config{})
		host.latest = r.upTo(10) // the idle guest holds its acknowledgements
		var loss float64
		for range 100 {
			r.run(time.Second)
			loss += host.Stats().Loss / 100
		}
		stats := g.side.Stats()
		assert.InDelta(t, line.Loss, loss, line.Loss/2, line.Name)
		// A narrow line takes a while over each packet, too.
		assert.InDelta(t, 2*line.Delay, stats.RTT, float64(line.Delay/4+time.Millisecond), line.Name)
		assert.LessOrEqual(t, stats.Jitter, line.Delay/5+time.Millisecond, line.Name)
		assert.InEpsilon(t, g.link.Down().Bytes, host.Stats().BytesSent, 0.01, line.Name)
	}
}

func TestRoundTripLeavesOutTheTimeThatEitherSideSleeps(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.Line{Delay: 3 * time.Millisecond}, transport.Config{})
	for range 100 {
		host.Flush(r.net.Now(), []byte{1})
		g.Poll(r.net.Advance(10 * time.Millisecond))
		g.Conn().Flush(r.net.Advance(90*time.Millisecond), []byte{1})
		r.server.Poll(r.net.Advance(10 * time.Millisecond))
	}
	assert.InDelta(t, 0.006, host.Stats().RTT.Seconds(), 0.001)
}

func TestMessageLimits(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.LAN, transport.Config{})
	assert.EqualError(t, host.Send(transport.Unordered, make([]byte, 1025)),
		"cannot send a message of 1025 bytes: this kind takes from 1 to 1024")
	assert.Error(t, host.Send(transport.Ordered, nil))
	assert.Error(t, host.Send(transport.Latest, []byte{1}))
	_, ok := host.Flush(r.net.Now(), make([]byte, host.Room(r.net.Now())+1))
	assert.False(t, ok)

	for range 8 {
		r.send(host, transport.Ordered, transport.MaxOrdered)
	}
	assert.ErrorIs(t, host.Send(transport.Ordered, []byte{1}), transport.Backlogged)
	r.step()
	assert.ErrorIs(t, g.Err(), transport.Backlogged)
}

func TestNothingIsLostWhileEventsGoUnread(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.LAN, transport.Config{})
	r.admitted = nil
	var sent [][]byte
	for range 6000 {
		sent = append(sent, r.send(g.side, transport.Ordered, 2))
	}
	for range 90 {
		r.step()
		host.Flush(r.net.Now(), nil)
	}
	assert.True(t, g.side.Stats().Unacked, "the inbox took everything")
	r.admitted = []*side{host}
	r.run(2 * time.Second)
	assert.Equal(t, sent, host.data(transport.Ordered))
}

func TestFilesGoAsFastAsTheLineAllowsWithoutHoldingUpPlay(t *testing.T) {
	for _, tc := range []struct {
		line       simnet.Line
		size, rate int
		chat       time.Duration // the median's limit
	}{
		{simnet.LAN, 8 << 20, 1_500_000, 2 * tick},
		{simnet.Broadband, 2 << 20, 80_000, 4 * tick},
		{simnet.Worst, 150_000, 4500, 550 * time.Millisecond},
		{simnet.Modem, 150_000, 4000, 400 * time.Millisecond},
		{awful, 150_000, 4000, 300 * time.Millisecond},
	} {
		r := newRig(t, 1, transport.ServerConfig{})
		g, host := r.join(tc.line, transport.Config{Rate: 7000, FileLimit: tc.size})
		host.latest, g.side.latest = r.upTo(20), r.upTo(20)
		r.link.onSend = func(to netip.AddrPort, packet []byte) {
			require.LessOrEqual(t, len(packet), transport.MaxPacket)
			r.link.Host.Send(to, packet)
		}
		file := r.bytes(tc.size)
		require.NoError(t, host.SendFile(7, file))
		var chat []time.Duration
		var shown transport.Progress
		start := r.net.Now()
		for len(g.side.got[transport.File]) == 0 {
			r.send(host, transport.Ordered, 10)
			chat = append(chat, r.until(10*time.Second, func() bool { return len(g.side.got[transport.Ordered]) > len(chat) }))
			if progress, ok := g.side.Download(); ok {
				require.GreaterOrEqual(t, progress.Done, shown.Done)
				shown = progress
			}
			require.Less(t, r.net.Now(), 5*time.Minute)
		}
		rate := int(float64(tc.size) / (r.net.Now() - start).Seconds())
		slices.Sort(chat)
		t.Logf("%s: %d B/s, messages take %v, %d of %d packets lost", tc.line.Name, rate, chat[len(chat)/2], g.link.Down().Lost, g.link.Down().Packets)
		assert.True(t, bytes.Equal(file, g.side.data(transport.File)[0]))
		assert.Equal(t, transport.Progress{Tag: 7, Done: shown.Done, Total: tc.size}, shown)
		assert.Greater(t, shown.Done, tc.size/2)
		assert.Greater(t, rate, tc.rate, tc.line.Name)
		assert.Less(t, float64(g.link.Down().Lost)/float64(g.link.Down().Packets), tc.line.Loss+0.04, "the file overran the line")
		assert.LessOrEqual(t, chat[len(chat)/2], tc.chat, tc.line.Name)
	}
}

func TestFilesArriveInOrderAndCanBeCancelled(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(awful, transport.Config{FileLimit: 1 << 20})
	require.NoError(t, host.SendFile(0, r.bytes(1<<20)))
	r.run(2 * time.Second)
	host.CancelFiles()
	var files [][]byte
	for _, size := range []int{0, 1, 1119, 1120, 1121, 2240, 30000} {
		files = append(files, r.bytes(size))
		require.NoError(t, host.SendFile(uint8(size), files[len(files)-1]))
	}
	r.until(time.Minute, func() bool { return host.FilesPending() == 0 })
	require.True(t, slices.EqualFunc(files, g.side.data(transport.File), bytes.Equal))
	assert.EqualValues(t, 1, g.side.got[transport.File][1].Tag)
	_, downloading := g.side.Download()
	assert.False(t, downloading)
}

func TestFilesOverTheLimitAreRefused(t *testing.T) {
	r := newRig(t, 1, transport.ServerConfig{})
	g, host := r.join(simnet.LAN, transport.Config{FileLimit: 5000})
	require.NoError(t, host.SendFile(0, make([]byte, 5001)))
	r.run(time.Second)
	assert.ErrorContains(t, g.Err(), "a file of 5001 bytes is over the limit of 5000")
	assert.ErrorIs(t, host.Err(), transport.BadData)

	g, host = r.join(simnet.LAN, transport.Config{})
	require.NoError(t, g.side.SendFile(0, nil))
	r.run(time.Second)
	assert.ErrorIs(t, host.Err(), transport.BadData, "a server takes no files unless told to")
}
