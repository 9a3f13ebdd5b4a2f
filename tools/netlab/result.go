package main

import (
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/testbed"
)

// result is what a trial measured. Bytes are on the wire, for one client.
type result struct {
	// down and up are the mean bytes a second, and the peaks the most that any client had in any one second.
	down, up         float64
	peakDown, peakUp int

	shown, confirmed, awarded int
	// ownError and otherError hold, for each car on screen in each frame, how many
	// tiles it was drawn from where the server had it on that tick.
	ownError, otherError samples
	// ballError is the same for the ball, and touchError for those frames of it that follow a touch by the client's own car.
	ballError, touchError samples
	// touches counts the client's kicks on the server.
	touches int
	// jerk holds how far each other car was drawn from where its last two frames were heading.
	jerk samples
	// inputDelay holds, for each frame, the ticks until a key shows, and verdictDelay those until the server's word on it does.
	inputDelay, verdictDelay samples
	// stalledPercent is of the client that stood still most.
	stalledPercent float64
	// correctionRate is per client and minute.
	correctionRate float64
	// longestGap is the longest that a car on screen went without an update arriving.
	longestGap time.Duration
	desyncs    int
	// takenBack counts the kills shown that did not happen, and the times that a count of kills or deaths fell.
	takenBack int

	// bits holds what each field took in the first client's snapshots, and snapshots how many there were.
	bits      map[string]int
	snapshots int
}

// watched is how many clients' pictures are compared with the truth.
const watched = 4

// measure runs the bed for a while.
func (r *result) measure(bed *testbed.Bed, length time.Duration) {
	var observers []*observer
	before, stalls := make([]client.Report, len(bed.Players)), make([]sim.Tick, len(bed.Players))
	for i, p := range bed.Players {
		p.Observe(&p.Scene)
		before[i], stalls[i] = p.Report(), p.Scene.Line.Stalls
		p.Host.ResetTraffic()
		if i < watched {
			observers = append(observers, newObserver(p, r, bed.Truth.Tick))
		}
	}
	bed.OnStep = func(_ *sim.Frame, events []sim.Event) {
		for _, o := range observers {
			o.compare(&bed.Truth, events)
		}
	}
	clear(r.bits)

	bed.Run(length)

	clientSeconds := float64(len(bed.Players)) * length.Seconds()
	for i, p := range bed.Players {
		down, up, now, was := p.Host.Down(), p.Host.Up(), p.Report(), before[i]
		r.down, r.up = r.down+float64(down.Bytes)/clientSeconds, r.up+float64(up.Bytes)/clientSeconds
		r.peakDown, r.peakUp = max(r.peakDown, down.WorstSecond), max(r.peakUp, up.WorstSecond)
		// Hits count from the very start, so that none is confirmed that was not counted as shown.
		r.shown, r.confirmed, r.awarded = r.shown+now.HitsShown, r.confirmed+now.HitsConfirmed, r.awarded+now.HitsAwarded
		r.correctionRate += float64(now.Corrections-was.Corrections) * 60 / clientSeconds
		r.desyncs += now.Desyncs
		p.Observe(&p.Scene)
		r.stalledPercent = max(r.stalledPercent, 100*(p.Scene.Line.Stalls-stalls[i]).Seconds()/length.Seconds())
	}
	r.snapshots = bed.Players[0].Report().Snapshots - before[0].Snapshots
}

// confirmedPercent is the share of the hits shown that the server agreed to.
func (r *result) confirmedPercent() float64 { return percent(r.confirmed, r.shown) }

// foreseenPercent is the share of the hits awarded that had been shown beforehand.
func (r *result) foreseenPercent() float64 { return percent(r.confirmed, r.awarded) }

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

type samples []float32

func (s samples) mean() (sum float64) {
	for _, v := range s {
		sum += float64(v)
	}
	return sum / float64(max(1, len(s)))
}

func (s samples) percentile(p int) float64 {
	if len(s) == 0 {
		return 0
	}
	slices.Sort(s)
	return float64(s[(len(s)-1)*p/100])
}

func (s samples) percentWithin(limit float32) float64 {
	within := 0
	for _, v := range s {
		if v <= limit {
			within++
		}
	}
	return percent(within, len(s))
}
