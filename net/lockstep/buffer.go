package lockstep

import (
	"time"

	"github.com/badsector-game/badsector/engine/rules"
)

// buffer is the clock by which frames are played. It runs a little fast or slow
// to hold a target number of them in hand. The target is found by trial: a stall
// raises it, and calm lowers it, so it follows whatever upsets the flow, be that
// jitter, loss, a tight budget or a busy host.
type buffer struct {
	// next is when the next tick is due, and bend the share by which a tick is longer than it should be.
	next time.Duration
	bend float64
	// level is the smoothed number of frames in hand when a tick is due, that tick's included.
	level, target float64
	// reserve is held on top of the target, for as long as frames may have to wait for their parities.
	reserve float64
	// stalledFor counts the ticks in a row that have had no frame, and roomyFor those that have had one to spare.
	stalledFor, roomyFor int
}

const (
	tickLength = time.Second / rules.TickRate
	// leastTarget settles the clock where the count flickers between 1 and 2: each frame comes just one tick early.
	leastTarget = 1.5
	mostTarget  = 15
	// The target rises by stallRise and ebbs in ten seconds, which comes to one stalled tick in 600.
	stallRise = 0.5
	ebb       = stallRise / (10 * rules.TickRate)
	// longStall is where a stall stops raising the target. No buffer would have bridged an outage.
	longStall = 2

	// maxBend is too little for anyone to see or hear, and gain is the bend for each frame of error.
	maxBend   = 0.05
	gain      = 0.02
	smoothing = 0.1
	// A backlog of more than glut frames over the target is played off at up to maxHurry a tick.
	// One packet may bring that many, after the three before it were lost.
	glut     = 8
	maxHurry = 16
	// maxSleep is the most lost time that the clock makes up for.
	maxSleep = 250 * time.Millisecond
)

// start sets the clock going. Until the line has been tried, a long one is taken to be a rough one.
func (b *buffer) start(now, roundTrip time.Duration) {
	target := leastTarget + min(2, float64(roundTrip/(50*time.Millisecond))/2)
	*b = buffer{next: now, level: target, target: target}
}

func (b *buffer) period() time.Duration { return time.Duration(float64(tickLength) * (1 + b.bend)) }

// due reports whether a tick is due, and if so counts it as taken.
func (b *buffer) due(now time.Duration) bool {
	if now < b.next {
		return false
	}
	b.next = max(b.next, now-maxSleep) + b.period()
	return true
}

// take returns how many of the frames in hand to play in this tick. That is one, unless it must stall or hurry.
func (b *buffer) take(inHand int) int {
	b.retarget(inHand)
	excess := int(float64(inHand) - b.target - b.reserve)
	if excess > glut {
		return min(maxHurry, 2+excess/4)
	}
	b.level += (float64(inHand) - b.level) * smoothing
	b.bend = max(-maxBend, min(maxBend, (b.target+b.reserve-b.level)*gain))
	return min(1, inHand)
}

func (b *buffer) retarget(inHand int) {
	b.reserve = max(0, b.reserve-1.0/rules.TickRate)
	b.stalledFor, b.roomyFor = streak(b.stalledFor, inHand == 0), streak(b.roomyFor, inHand >= 2)
	switch {
	case b.stalledFor > longStall:
	case b.stalledFor > 0:
		b.target = min(mostTarget, b.target+stallRise)
	case b.roomyFor > 5*rules.TickRate:
		// Five seconds have not once needed the last frame, so the line has got better.
		b.target = max(leastTarget, b.target-10*ebb)
	default:
		b.target = max(leastTarget, b.target-ebb)
	}
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}
