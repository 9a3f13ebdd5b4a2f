package lockstep

import (
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// lead decides which tick the players' inputs of this moment are for: the first
// that they can reach the host in time for. Each tick gives one command. To get
// further ahead a tick gives two, and to fall back it gives none.
type lead struct {
	// given is the tick of the newest command, and received that of the newest that the host has.
	given, received sim.Tick
	// receivedAt is the host's tick when that last moved.
	receivedAt sim.Tick
	// owed is how many commands are still to be added, or left out if it is below zero.
	owed sim.Tick
	// changedAt is the command at which the lead last changed. What the host says of earlier ones is out of date.
	changedAt sim.Tick
	// least is the least slack in the reports counted so far, and late is how many had less than none.
	least         sim.Tick
	reports, late int
}

const (
	// trial is how many reports must all show slack before it is given up.
	trial = 2 * rules.TickRate
	// maxLate of them may be late. The host then repeats a command, which nobody feels.
	maxLate = 2
	// maxGap is the longest run of lost commands that is worth leading for.
	maxGap = 3
	// maxAhead is how far past the newest frame commands go on. The host takes them up to snapshot.MaxLead past its own tick.
	maxAhead = snapshot.MaxLead - 4
)

// hear takes in the host's word that it had the commands up to received when it played a tick.
func (l *lead) hear(tick, received sim.Tick) {
	if received > l.received && received <= l.given {
		l.received, l.receivedAt = received, tick
	}
	if l.owed != 0 || l.received <= l.changedAt || tick-l.receivedAt > maxGap {
		return
	}
	slack := l.received - tick
	if l.reports++; l.reports == 1 || slack < l.least {
		l.least = slack
	}
	if slack < 0 {
		l.late++
	}
	switch {
	case l.late > maxLate:
		l.owed, l.reports, l.late = -slack, 0, 0
	case l.reports == trial:
		l.owed, l.reports, l.late = -max(0, l.least), 0, 0
	}
}

// advance moves given on for one tick of the clock, and returns how many commands that calls for. newest is the host's tick, as last heard.
func (l *lead) advance(newest sim.Tick, roundTrip time.Duration) sim.Tick {
	count := sim.Tick(1)
	switch {
	case l.given < newest:
		// This is the start, or the machine has slept.
		l.given = newest + min(maxAhead, rules.TicksIn(roundTrip*9/8)+1)
		*l = lead{given: l.given, received: l.given - 1, changedAt: l.given}
		return 1
	case l.given-newest >= maxAhead:
		return 0
	case l.owed > 0:
		count, l.owed, l.changedAt = 2, l.owed-1, l.given+1
	case l.owed < 0:
		count, l.owed, l.changedAt = 0, l.owed+1, l.given
	}
	l.given += count
	return count
}
