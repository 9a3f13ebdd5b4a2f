package transport

import "time"

// congestion decides how many of a file's packets may be in flight. Like TCP's
// window it doubles each round trip at first, then grows by one, and shrinks on
// loss. It also shrinks when the round trip lengthens, for that is a queue
// building on the line, in which the game's own packets would have to wait.
type congestion struct {
	extra    float64 // packets beyond minFlying
	cautious bool    // it has backed off once, so growth is slow
	calmFrom uint64  // trouble with packets before this one has been answered already
	fastest  time.Duration
	timed    bool
}

const (
	minFlying = 2
	maxFlying = 160 // fits a wide acknowledgement, and a stock Linux socket buffer
	// tolerableQueue is above the 33 ms that a packet may wait for each side to wake.
	tolerableQueue = 100 * time.Millisecond
)

func (c *congestion) packets() int { return minFlying + int(c.extra) }

func (c *congestion) arrived(packet uint64, rtt time.Duration, lastSent uint64) {
	if !c.timed || rtt < c.fastest {
		c.fastest, c.timed = rtt, true
	}
	switch {
	case rtt > c.fastest+c.fastest/4+tolerableQueue:
		c.backOff(packet, lastSent)
		if c.extra < 1 { // so small a window builds no queue: the line itself has slowed
			c.fastest += (rtt - c.fastest) / 16
		}
	case c.cautious:
		c.extra += 1 / float64(c.packets())
	default:
		c.extra++
	}
	c.extra = min(c.extra, maxFlying-minFlying)
}

// backOff shrinks the window, at most once a round trip.
func (c *congestion) backOff(packet, lastSent uint64) {
	if packet >= c.calmFrom {
		c.extra = max(0, (minFlying+c.extra)*0.7-minFlying)
		c.cautious, c.calmFrom = true, lastSent+1
	}
}
