package replay

import (
	"cmp"
	"errors"
	"log/slog"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Recorder records the matches of one server. Its methods only copy: packing
// and writing are left to a writer on another goroutine, and if that falls far
// behind, the recording is given up and the match goes on.
//
// It is for one goroutine at a time. A nil or closed Recorder records nothing.
type Recorder struct {
	writer *writer
	jobs   chan func()
	done   chan struct{}
	spare  chan *chunk

	// open is the chunk being filled, or nil if the match is not being recorded. latest is the state that it has got to.
	open   *chunk
	latest sim.State
	// begun counts the matches. handed is set once the writer has had a chunk of this one.
	begun  int
	handed bool
	// mark is the kind of event that the timeline shows of this match.
	mark    sim.EventKind
	players [sim.MaxCars]scene.Player
	gaveUp  error
	closed  bool
	// copies holds those of this match and the last, by the lowest bit of their numbers.
	copies [2]*Copy
}

const (
	// backlog is how many chunks may wait for a slow disk.
	backlog = 16
	// patience is how long Close waits for one that does not answer.
	patience = 10 * time.Second
)

var errSlowDisk = errors.New("the disk is too slow to record the match")

// NewRecorder returns a recorder that puts each match in a library, if that is not
// nil, and all of them in the file at a path, if that is not empty. It must be closed.
func NewRecorder(library *Library, path string, log *slog.Logger) (*Recorder, error) {
	r := &Recorder{
		writer: &writer{library: library, log: cmp.Or(log, slog.New(slog.DiscardHandler))},
		jobs:   make(chan func(), backlog), done: make(chan struct{}), spare: make(chan *chunk, 1),
	}
	if path != "" {
		file, err := openNamed(path)
		if err != nil {
			return nil, err
		}
		r.writer.named = &outFile{name: path, file: file}
	}
	go func() {
		defer close(r.done)
		for job := range r.jobs {
			job()
		}
		r.writer.close()
	}()
	return r, nil
}

// Begin starts on a match, from any state of it. Nobody may change the level or the world afterwards.
func (r *Recorder) Begin(level *levels.Level, world *sim.World, state *sim.State) {
	if r == nil || r.closed {
		return
	}
	r.flush()
	r.begun++
	r.latest, r.handed, r.open, r.copies[r.begun&1] = *state, false, nil, nil
	if r.mark = sim.Destroyed; world.Mode.Info().Goals {
		r.mark = sim.Scored
	}
	if number, began := r.begun, time.Now(); !r.enqueue(func() { r.writer.begin(number, level, world, began) }) {
		return
	}
	r.openChunk()
	for car, player := range r.players {
		if player.Name != "" {
			r.open.Drivers = append(r.open.Drivers, arrival{r.open.Tick, sim.CarID(car), player})
		}
	}
}

// Introduce says who drives a car from now on, in this match and the next. Saying it again costs nothing.
func (r *Recorder) Introduce(car sim.CarID, player scene.Player) {
	if player.Ping = 0; r == nil || r.players[car] == player {
		return
	}
	if r.players[car] = player; r.open != nil {
		r.open.Drivers = append(r.open.Drivers, arrival{int32(r.latest.Tick), car, player})
	}
}

// Step records one step: what went into it, and what came out.
func (r *Recorder) Step(frame *sim.Frame, state *sim.State, events []sim.Event) {
	if r == nil || r.open == nil {
		return
	}
	c := r.open
	c.add(&r.latest, frame, events)
	if r.latest = *state; c.Steps%sampleTicks == 0 {
		c.samples = append(c.samples, r.latest)
	}
	for _, e := range events {
		switch {
		case e.Kind == r.mark:
			if e.Kind == sim.Scored {
				e.By = e.Car
			}
			c.Kills = append(c.Kills, kill{int32(e.Tick), e.Car, e.By})
		case e.Kind == sim.PhaseBegan && sim.Phase(e.Index) == sim.Results:
			if c.Result = (&Result{Team: state.Match.WinningTeam}); state.Match.Winner != sim.NoCar {
				c.Result.Winner = r.players[state.Match.Winner].Name
			}
		}
	}
	if c.full() {
		r.flush()
	}
}

// Copy starts to make a replay of the present match so far, or of the one before
// it. All who ask for one match share one copy, so asking often costs nothing.
func (r *Recorder) Copy(previous bool) *Copy {
	if r == nil || r.closed {
		return &Copy{}
	}
	number := r.begun
	if previous {
		number--
	}
	slot := &r.copies[number&1]
	if *slot == nil {
		c := &Copy{making: make(chan struct{})}
		if r.flush(); !r.enqueue(func() { c.data = r.writer.copyOf(number); close(c.making) }) {
			return &Copy{}
		}
		*slot = c
	}
	return *slot
}

// Copy is a replay that is being made for a player.
type Copy struct {
	making chan struct{}
	data   []byte
}

// Ready returns the replay once it has been made. It is empty if the match was not recorded.
func (c *Copy) Ready() (data []byte, ready bool) {
	if c.making != nil {
		select {
		case <-c.making:
		default:
			return nil, false
		}
	}
	return c.data, true
}

// Close writes what is left. It returns what went wrong with the named file;
// trouble with the library is only logged.
func (r *Recorder) Close() error {
	if r == nil || r.closed {
		return nil
	}
	r.flush()
	r.open, r.closed = nil, true
	close(r.jobs)
	named, late := r.writer.named, false
	select {
	case <-r.done:
	case <-time.After(patience):
		late = true
	}
	switch {
	case named == nil:
		return nil
	case late:
		return errSlowDisk
	}
	return cmp.Or(named.err, r.gaveUp)
}

func (r *Recorder) openChunk() {
	select {
	case r.open = <-r.spare:
		r.open.empty()
	default:
		r.open = &chunk{samples: make([]sim.State, 0, chunkTicks/sampleTicks+1)}
	}
	r.open.Tick, r.open.Seed, r.open.samples = int32(r.latest.Tick), r.latest.Seed, append(r.open.samples, r.latest)
}

// flush hands the open chunk to the writer. Even a match of no steps gets one, for its state.
func (r *Recorder) flush() {
	c := r.open
	if c == nil || c.Steps == 0 && r.handed {
		return
	}
	if c.Steps%sampleTicks != 0 {
		c.samples = append(c.samples, r.latest)
	}
	c.WarmUp = r.latest.Match.Phase == sim.WarmUp
	r.open, r.handed = nil, r.enqueue(func() {
		r.writer.write(c)
		select {
		case r.spare <- c:
		default:
		}
	})
	if r.handed {
		r.openChunk()
	}
}

// enqueue gives the writer a job, unless that would mean waiting.
func (r *Recorder) enqueue(job func()) bool {
	select {
	case r.jobs <- job:
		return true
	default:
		r.gaveUp = errSlowDisk
		r.writer.log.Warn("the rest of this match is not recorded", "why", errSlowDisk)
		return false
	}
}
