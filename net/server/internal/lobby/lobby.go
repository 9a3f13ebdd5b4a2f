// Package lobby holds what the players decide together: when the match starts,
// which is next (ballot.go), and whether somebody is kicked (kickpoll.go). It also has
// the pause for everybody (pause.go), and the guard on the owner's password (guard.go).
package lobby

import (
	"cmp"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// Lobby is a warm-up with no set end. The match runs under it, so players can
// drive while they wait, and a level is loaded by the time that it is wanted.
type Lobby struct {
	Open bool
	// Held keeps the clock from starting this one.
	Held bool
	// deadline is when the wait for those who are not ready ends, and
	// startsAt when the match will start as things stand. Both are 0 while no clock runs.
	deadline, startsAt time.Duration
	touchedAt          time.Duration
}

const (
	// longestWait counts from the first guest, and has them all shooting within a minute.
	longestWait = 45 * time.Second
	// quietTime is how long a lobby must have been untouched to start by itself.
	quietTime = 10 * time.Second
)

// Touch notes that somebody has arrived, or that the host has changed something.
func (l *Lobby) Touch(now time.Duration) { l.touchedAt = now }

// Update keeps the clock, which runs while there are guests and the host does
// not hold it. It reports whether to start the match, or else whether StartsIn has been set anew.
func (l *Lobby) Update(now time.Duration, guests int, allReady, hold bool) (start, changed bool) {
	var startsAt time.Duration
	if !l.Open || guests == 0 || hold || l.Held {
		l.deadline = 0
	} else if l.deadline, startsAt = cmp.Or(l.deadline, now+longestWait), l.touchedAt+quietTime; !allReady {
		startsAt = max(startsAt, l.deadline)
	}
	changed, l.startsAt = startsAt != l.startsAt, startsAt
	return startsAt != 0 && now >= startsAt, changed
}

// StartsIn returns the time left, or 0 while no clock runs.
func (l *Lobby) StartsIn(now time.Duration) sim.Tick { return ticksUntil(now, l.startsAt) }

func ticksUntil(now, then time.Duration) sim.Tick {
	if then == 0 {
		return 0
	}
	return max(1, rules.TicksIn(then-now))
}
