// Package practice is the yard in which a new player learns to drive: its level, its lessons, and the dummy. It has no window.
package practice

import (
	"embed"
	"slices"
	"sync"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

//go:embed yard.toml rules.toml
var files embed.FS

// The cars in the yard.
const (
	Dummy sim.CarID = iota
	Learner
)

// Progress is how far a course has come.
type Progress struct {
	// Lesson is an index into Lessons, or past them at the end. Done is the share of it that has been done.
	Lesson int
	Done   float64
	// Mark is where the lesson wants the learner, or zero.
	Mark fixed.Vec
	// Strayed is set while the dummy is not at its Post.
	Strayed bool
	Post    levels.Marker
}

// Course follows one learner through the lessons. Any goroutine may use it.
type Course struct {
	mu       sync.Mutex
	arena    *levels.Arena
	progress Progress
	// restUntil lets a lesson that is done be seen to be so.
	restUntil sim.Tick
}

// Plan returns the match in the yard, which the course then watches.
func (c *Course) Plan() (match.Plan, error) {
	level, err := levels.OpenFS(files, "yard.toml")
	if err != nil {
		return match.Plan{}, err
	}
	text, _ := files.ReadFile("rules.toml") // it is embedded
	figures, err := rules.Parse("rules.toml", text)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.arena = level.Arena()
	return match.Plan{
		Unsaved: level, OwnRules: figures, Mode: new(levels.Deathmatch), TimeLimit: new(time.Duration(0)), ScoreLimit: new(0), Watch: c.watch,
		Rivals: []server.Rival{{Seat: protocol.Seat{Name: "Dummy", Model: rules.Buggy, Colour: 2}, Dummy: true}},
	}, err
}

// Progress returns how far it has come.
func (c *Course) Progress() Progress {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.progress
}

// Skip goes on to the next lesson.
func (c *Course) Skip() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = Progress{Lesson: min(c.progress.Lesson+1, len(Lessons))}
}

func (c *Course) watch(_ *sim.Frame, state *sim.State, events []sim.Event) {
	const rest = 5 * rules.TickRate / 4
	c.mu.Lock()
	defer c.mu.Unlock()
	p := &c.progress
	if p.Done == 1 && state.Tick >= c.restUntil {
		*p = Progress{Lesson: p.Lesson + 1}
	}
	if p.Lesson == len(Lessons) || p.Done == 1 {
		return
	}
	lesson, dummy := &Lessons[p.Lesson], &state.Cars[Dummy]
	now := moment{c.arena, &state.Cars[Learner], dummy, events, p.Done}
	p.Mark, p.Post = lesson.mark(now), lesson.post
	// A dummy that is still rolling may yet fall.
	p.Strayed = dummy.Alive() && dummy.Falling == 0 && dummy.Vel.Len() < fixed.One && !dummy.Pos.Within(p.Post.At, 3*fixed.One) && !now.car.Pos.Within(p.Post.At, 2*fixed.One)
	if p.Done = min(1, p.Done+lesson.gain(now)); p.Done == 1 {
		c.restUntil, p.Mark, p.Strayed = state.Tick+rest, fixed.Vec{}, false
	}
}

// moment is what a lesson looks at.
type moment struct {
	arena      *levels.Arena
	car, dummy *sim.Car
	events     []sim.Event
	done       float64
}

// share returns so much if something has happened in this tick, and otherwise nothing.
func (m moment) share(much float64, happened func(sim.Event) bool) float64 {
	return when(slices.ContainsFunc(m.events, happened), much)
}

func when(holds bool, share float64) float64 {
	if holds {
		return share
	}
	return 0
}
