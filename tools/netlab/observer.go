package main

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/testbed"
)

// span is more ticks than a client is ever ahead of the server, or behind it.
const span = 256

// observer holds what one client showed against what the server had.
type observer struct {
	player *testbed.Player
	result *result
	began  sim.Tick

	// frames holds the cars as they were drawn, until the server has played the same tick.
	frames [span]struct {
		tick sim.Tick
		seen sim.CarSet
		cars [sim.MaxCars]sim.Car
		ball sim.Ball
	}
	// onScreenSince holds, for each of the server's ticks, when each car came on screen, or 0.
	onScreenSince [span][sim.MaxCars]sim.Tick
	updated       [sim.MaxCars]sim.Tick
	scores        [sim.MaxCars]sim.Score
	// unshownDeaths counts each car's deaths on the server, less those that the client has shown.
	unshownDeaths [sim.MaxCars]int
	// kickedAt is the server's tick of the own car's last kick, or 0 if another car has kicked since.
	kickedAt sim.Tick
}

func newObserver(p *testbed.Player, r *result, now sim.Tick) *observer {
	o := &observer{player: p, result: r, began: now}
	p.OnFrame = o.note
	p.Observe(&p.Scene)
	return o
}

// note takes in a frame of the client's.
func (o *observer) note() {
	shown := &o.player.Scene
	frame := &o.frames[shown.Current.Tick%span]
	frame.tick, frame.seen, frame.cars, frame.ball = shown.Current.Tick, shown.Seen, shown.Current.Cars, shown.Current.Ball

	o.result.inputDelay = append(o.result.inputDelay, float32(shown.Line.InputDelay))
	o.result.verdictDelay = append(o.result.verdictDelay, float32(shown.Line.InputDelay+shown.Line.Lead))

	heard := shown.Current.Tick - shown.Line.Lead
	for id, since := range o.onScreenSince[heard%span] {
		if since != 0 {
			o.result.longestGap = max(o.result.longestGap, (heard - max(since, o.updated[id])).Duration())
		}
	}
	o.updated = shown.Updated

	for id, score := range shown.Current.Scores {
		if score.Kills < o.scores[id].Kills || score.Deaths < o.scores[id].Deaths {
			o.result.takenBack++
		}
	}
	o.scores = shown.Current.Scores
	for _, e := range shown.Events {
		if e.Kind == sim.Destroyed && e.Tick > o.began {
			if o.unshownDeaths[e.Car]--; o.unshownDeaths[e.Car] < 0 {
				o.result.takenBack++
			}
		}
	}
}

// compare takes in a step of the server's.
func (o *observer) compare(truth *sim.State, events []sim.Event) {
	for _, e := range events {
		if e.Kind == sim.Destroyed {
			o.unshownDeaths[e.Car]++
		}
	}
	if len(o.player.Scene.Seats) == 0 {
		return
	}
	own := o.player.Scene.Seats[0]
	o.compareBall(truth, events, own)
	before, since := &o.onScreenSince[(truth.Tick-1)%span], &o.onScreenSince[truth.Tick%span]
	for i := range truth.Cars {
		id, car := sim.CarID(i), &truth.Cars[i]
		if !car.Alive() || !sim.InView(truth.Cars[own].Pos, car.Pos, 0) {
			since[id] = 0
			continue
		}
		if since[id] = before[id]; since[id] == 0 {
			since[id] = truth.Tick
		}
		shown := o.drawn(id, truth.Tick)
		if shown == nil {
			continue
		}
		errors := &o.result.otherError
		if id == own {
			errors = &o.result.ownError
		}
		*errors = append(*errors, float32(shown.Pos.Dist(car.Pos).Float()))
		if last, earlier := o.drawn(id, truth.Tick-1), o.drawn(id, truth.Tick-2); id != own && last != nil && earlier != nil {
			heading := last.Pos.Add(last.Pos.Sub(earlier.Pos))
			o.result.jerk = append(o.result.jerk, float32(heading.Dist(shown.Pos).Float()))
		}
	}
}

// drawn returns a car as the client drew it on a tick, or nil if it did not.
func (o *observer) drawn(id sim.CarID, tick sim.Tick) *sim.Car {
	if frame := &o.frames[tick%span]; frame.tick == tick && frame.seen.Has(id) && frame.cars[id].Alive() {
		return &frame.cars[id]
	}
	return nil
}

func (o *observer) compareBall(truth *sim.State, events []sim.Event, own sim.CarID) {
	// A touch is followed for afterTouch. Kicks closer together than that are one.
	const afterTouch = rules.TickRate / 2
	for _, e := range events {
		switch {
		case e.Kind != sim.Kicked:
		case e.Car != own:
			o.kickedAt = 0
		case o.kickedAt == 0 || e.Tick-o.kickedAt > afterTouch:
			o.kickedAt = e.Tick
			o.result.touches++
		}
	}
	if frame := &o.frames[truth.Tick%span]; frame.tick == truth.Tick && frame.ball.Live && truth.Ball.Live {
		off := float32(frame.ball.Pos.Dist(truth.Ball.Pos).Float())
		if o.result.ballError = append(o.result.ballError, off); o.kickedAt != 0 && truth.Tick-o.kickedAt <= afterTouch {
			o.result.touchError = append(o.result.touchError, off)
		}
	}
}
