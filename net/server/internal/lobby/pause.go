package lobby

import (
	"cmp"
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

// Pause is the match standing still for everybody. The zero value is play going on.
type Pause struct {
	// By is who stopped it.
	By protocol.MemberID
	// endsAt is set once it has been lifted.
	endsAt time.Duration
}

// resumeAfter gives everybody time to get back to their keys.
const resumeAfter = 3 * time.Second

// On reports whether the match stands still.
func (p *Pause) On() bool { return p.By != protocol.Nobody }

// Lift starts the countdown to the end of the pause, unless it runs.
func (p *Pause) Lift(now time.Duration) {
	if p.On() {
		p.endsAt = cmp.Or(p.endsAt, now+resumeAfter)
	}
}

// Update ends the pause if that is due, and reports whether it has.
func (p *Pause) Update(now time.Duration) (ended bool) {
	if ended = p.endsAt != 0 && now >= p.endsAt; ended {
		*p = Pause{}
	}
	return ended
}

// EndsIn returns the time left, or 0 while no clock runs.
func (p *Pause) EndsIn(now time.Duration) sim.Tick { return ticksUntil(now, p.endsAt) }
