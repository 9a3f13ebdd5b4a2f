package transport

import "time"

const (
	// budgetSpan is a second, and a margin for the time between the caller's
	// reading of its clock and the packet's leaving.
	budgetSpan = time.Second + 10*time.Millisecond
	// farewellReserve is kept back so that a goodbye always fits the budget.
	farewellReserve = 100
	// maxRate is as good as no limit, and keeps the arithmetic within 32 bits.
	maxRate = 1 << 28
)

// budget keeps the wire bytes of every one-second window within a rate.
//
// A log of the last second's packets is the guarantee. Used alone it would let
// a sender spend everything at once and then starve for a second, so a packet
// must also leave three quarters of the rate for the rest of each window that
// it falls in, and a token bucket evens out what remains.
type budget struct {
	rate   int // bytes per second; 0 for no limit
	log    fifo[expense]
	logged int           // the sum of the log
	paidAt time.Duration // when the bucket is full again
}

type expense struct {
	at    time.Duration
	bytes int
}

// lowerRate returns the stricter of two rates, where 0 is no limit.
func lowerRate(a, b int) int {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// left returns the most that may be sent now without breaking the guarantee.
func (b *budget) left(now time.Duration) int {
	if b.rate == 0 {
		return maxRate
	}
	b.forget(now)
	return b.rate - b.logged
}

// room returns the most that ordinary traffic may send now. It can be negative.
func (b *budget) room(now time.Duration) int {
	if b.rate == 0 {
		return maxRate
	}
	b.forget(now)
	limit, floor := b.rate-farewellReserve, b.rate/4*3
	tokens := max(b.rate/8, 250) - bytesIn(max(0, b.paidAt-now), b.refill())
	room, since := min(tokens, limit-floor), b.logged
	for _, e := range b.log.items() {
		room = min(room, limit-since-bytesIn(e.at+budgetSpan-now, floor))
		since -= e.bytes
	}
	return room
}

// spend charges a packet of ordinary traffic.
func (b *budget) spend(now time.Duration, bytes int) {
	b.note(now, bytes)
	if b.rate != 0 {
		b.paidAt = max(b.paidAt, now) + time.Duration(bytes)*time.Second/time.Duration(b.refill())
	}
}

// note charges a packet to the guarantee alone.
func (b *budget) note(now time.Duration, bytes int) {
	b.forget(now)
	b.log.push(expense{now, bytes})
	b.logged += bytes
}

// refill is a little under the rate, so that a steady sender never meets the log's limit.
func (b *budget) refill() int { return (b.rate - farewellReserve) / 31 * 30 }

func (b *budget) forget(now time.Duration) {
	for b.log.len() > 0 && now-b.log.items()[0].at > budgetSpan {
		b.logged -= b.log.pop().bytes
	}
}

func bytesIn(d time.Duration, rate int) int { return int(int64(d) * int64(rate) / int64(time.Second)) }
