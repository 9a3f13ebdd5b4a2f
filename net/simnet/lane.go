package simnet

import (
	"math/rand/v2"
	"time"

	"github.com/badsector-game/badsector/net/transport"
)

const (
	maxQueue = 500 * time.Millisecond
	maxHold  = 100 * time.Millisecond
)

// Traffic counts what was offered to one direction of a line, lost or not.
// Bytes are on the wire: the payload plus 28.
type Traffic struct {
	Packets, Bytes int64
	// Lost counts the packets that chance, an outage or a full queue took.
	Lost int64
	// WorstSecond is the most bytes in any window of one second.
	WorstSecond int
}

// lane is one direction of a line. It decides when each packet arrives, if at all.
type lane struct {
	line        Line
	random      *rand.Rand
	downUntil   time.Duration
	busyUntil   time.Duration // when the queue for the bandwidth is empty
	lastArrival time.Duration

	traffic Traffic
	recent  []passage // from oldest on, the last second's packets
	oldest  int
	inRange int // their bytes
}

type passage struct {
	at    time.Duration
	bytes int
}

func newLane(line Line, seed, stream uint64) *lane {
	return &lane{line: line, random: rand.New(rand.NewPCG(seed, stream))}
}

// carry takes a packet at now, and returns when each of its copies arrives.
func (l *lane) carry(now time.Duration, size int) (arrivals [2]time.Duration, copies int) {
	size += transport.WireOverhead
	l.count(now, size)
	left, queued := l.queue(now, size)
	if !queued || now < l.downUntil || l.chance(l.line.Loss) {
		l.traffic.Lost++
		return arrivals, 0
	}
	delay := l.line.Delay + l.within(time.Duration(2*l.line.Jitter*float64(l.line.Delay))) -
		time.Duration(l.line.Jitter*float64(l.line.Delay))
	l.lastArrival = max(l.lastArrival, left+delay)
	arrivals[0] = l.lastArrival
	if l.chance(l.line.Reorder) {
		arrivals[0] += l.within(maxHold)
	}
	if l.chance(l.line.Duplicate) {
		arrivals[1] = arrivals[0] + l.within(maxHold)
		return arrivals, 2
	}
	return arrivals, 1
}

// queue returns when a packet's last byte has left, or false if there is no room for it to wait.
func (l *lane) queue(now time.Duration, size int) (time.Duration, bool) {
	if l.line.Bandwidth <= 0 {
		return now, true
	}
	if l.busyUntil-now > maxQueue {
		return 0, false
	}
	l.busyUntil = max(l.busyUntil, now) + time.Duration(size)*time.Second/time.Duration(l.line.Bandwidth)
	return l.busyUntil, true
}

func (l *lane) chance(p float64) bool { return p > 0 && l.random.Float64() < p }

func (l *lane) within(d time.Duration) time.Duration {
	if d <= 0 {
		return 0
	}
	return time.Duration(l.random.Int64N(int64(d)))
}

func (l *lane) count(now time.Duration, size int) {
	for ; l.oldest < len(l.recent) && now-l.recent[l.oldest].at >= time.Second; l.oldest++ {
		l.inRange -= l.recent[l.oldest].bytes
	}
	if l.oldest > len(l.recent)/2 {
		l.recent, l.oldest = append(l.recent[:0], l.recent[l.oldest:]...), 0
	}
	l.recent = append(l.recent, passage{now, size})
	l.inRange += size
	l.traffic.Packets++
	l.traffic.Bytes += int64(size)
	l.traffic.WorstSecond = max(l.traffic.WorstSecond, l.inRange)
}

func (l *lane) resetTraffic() {
	l.traffic, l.recent, l.oldest, l.inRange = Traffic{}, l.recent[:0], 0, 0
}
