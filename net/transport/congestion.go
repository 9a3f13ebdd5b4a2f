package transport

import "time"

// congestion decides how many of a file's packets may be in flight. Like TCP's
// window it doubles each round trip at first, then grows by one, and shrinks on
// loss. It also shrinks when the round trip lengthens, for that is a queue
// building on the line, in which the game's own packets would have to wait.
type congestion struct {
	extra    float64 // packets beyond startFlying; as low as -1
	cautious bool    // it has backed off once, so growth is slow
	calmFrom uint64  // trouble with packets before this one has been answered already
	fastest  time.Duration
	timed    bool
	// shortest is the least round trip of the line alone, or 0 before one is known.
	shortest time.Duration
}

const (
	// startFlying is also as low as loss takes the window, since some lines lose
	// packets however little is sent. Only a queue takes it down to one.
	startFlying = 2
	maxFlying   = 160 // fits a wide acknowledgement, and a stock Linux socket buffer
	// tolerableQueue is above the time that a packet may wait for its receiver to wake and answer.
	tolerableQueue = 80 * time.Millisecond
	// noticeableQueue is the same for a round trip from which that wait has been taken.
	noticeableQueue = 20 * time.Millisecond
)

func (c *congestion) packets() int { return int(startFlying + c.extra) }

func (c *congestion) arrived(packet uint64, rtt time.Duration, lastSent uint64) {
	if !c.timed || rtt < c.fastest {
		c.fastest, c.timed = rtt, true
	}
	switch {
	case rtt > c.fastest+c.fastest/4+tolerableQueue:
		if c.packets() == 1 { // one packet builds no queue: the line itself has slowed
			c.fastest += (rtt - c.fastest) / 8
		}
		c.backOff(packet, lastSent, 1)
	case c.cautious:
		c.extra += 1 / float64(max(c.packets(), 4)) // a packet more is a big step on a thin line
	default:
		c.extra++
	}
	c.extra = min(c.extra, maxFlying-startFlying)
}

// sampled takes a round trip of the line alone. These are few, but show a queue while it is still short.
func (c *congestion) sampled(packet uint64, rtt time.Duration, lastSent uint64) {
	if c.shortest == 0 || rtt < c.shortest {
		c.shortest = max(1, rtt)
	}
	if rtt > c.shortest+c.shortest/4+noticeableQueue {
		c.backOff(packet, lastSent, startFlying)
	}
}

func (c *congestion) lost(packet, lastSent uint64) { c.backOff(packet, lastSent, startFlying) }

// backOff shrinks the window, though not past floor, at most once a round trip.
func (c *congestion) backOff(packet, lastSent uint64, floor float64) {
	if packet >= c.calmFrom {
		c.extra = min(c.extra, max(floor, (startFlying+c.extra)*0.7)-startFlying)
		c.cautious, c.calmFrom = true, lastSent+1
	}
}
