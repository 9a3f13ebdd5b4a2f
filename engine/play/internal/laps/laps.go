// Package laps times the cars round a course, from the states that a view is shown. It keeps their
// splits and the gaps between them, notices a car that goes the wrong way, and in a time trial makes ghosts.
package laps

import (
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Timer follows one match at a time.
type Timer struct {
	// Given are ghosts from outside the match.
	Given []*scene.Ghost
	// OnBest, if not nil, is told of each lap by a local car that beats its driver's ghost.
	OnBest func(*scene.Ghost)

	m      *moment.Moment
	cars   [sim.MaxCars]Car
	course course
}

// Car is what is known of one car's laps.
type Car struct {
	// Last is its latest whole lap, or 0.
	Last sim.Tick
	// Split is its latest checkpoint in a time trial.
	Split Split
	// WrongWay is only worked out for local cars.
	WrongWay bool

	score sim.Score
	// passed holds when it passed its latest checkpoints, each at its count in Score.Gates.
	passed [4 * levels.MaxCheckpoints]passage
	trace  trace
	best   *scene.Ghost
	course bearing
}

type passage struct {
	gates int32
	at    sim.Tick
}

// Split is a car's time to a checkpoint, beside that of the quickest ghost.
type Split struct {
	// When is by the moment's clock. Against is 0 without a ghost.
	When          float64
	Time, Against sim.Tick
}

// New returns a timer that follows a moment.
func New(m *moment.Moment) *Timer { return &Timer{m: m} }

// Car returns what is known of a car.
func (t *Timer) Car(id sim.CarID) *Car { return &t.cars[id] }

// Advance takes in the moment.
func (t *Timer) Advance() {
	m := t.m
	if m.Restarted {
		*t = Timer{Given: t.Given, OnBest: t.OnBest, m: m}
	}
	if !m.Racing() {
		return
	}
	for id := range sim.CarID(sim.MaxCars) {
		c, score := &t.cars[id], m.Current.Scores[id]
		if m.Cars[id].Life == sim.Absent {
			if c.score != (sim.Score{}) {
				*c = Car{}
			}
			continue
		}
		c.passed[int(score.Gates)%len(c.passed)] = passage{score.Gates, score.GateAt}
		if score.Points == c.score.Points+1 {
			c.Last = score.LapBegan - max(c.score.LapBegan, m.Current.Match.Since)
		}
		if m.World.Mode.Info().Apart {
			t.trace(id, score)
		}
		if c.score = score; m.Local(id) {
			c.WrongWay = t.course.wrongWay(m, id, &c.course)
		}
	}
}

// Running returns the time of a car's lap so far, in seconds, if it is on one.
func (t *Timer) Running(id sim.CarID) (float64, bool) {
	match, score := &t.m.Current.Match, &t.m.Current.Scores[id]
	if match.Phase != sim.Playing || score.FinishedAt != 0 || score.LapBegan == 0 && t.m.World.Mode.Info().Apart {
		return 0, false
	}
	return max(0, -t.m.Until(max(score.LapBegan, match.Since))), true
}

// Gap returns how far a racer is behind another, as of its last checkpoint. It grows at once when the next is overdue.
func (t *Timer) Gap(behind, ahead sim.CarID) (sim.Tick, bool) {
	own, passed := &t.cars[behind].score, &t.cars[ahead].passed
	last, next := passed[int(own.Gates)%len(passed)], passed[int(own.Gates+1)%len(passed)]
	if own.Gates == 0 || last.gates != own.Gates {
		return 0, false
	}
	gap := max(0, own.GateAt-last.at)
	if next.gates == own.Gates+1 && own.FinishedAt == 0 {
		gap = max(gap, t.m.Current.Tick-t.m.Line.Lead-next.at)
	}
	return gap, true
}
