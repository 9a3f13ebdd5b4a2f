package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Replay is one match, or several in a row. It keeps its chunks packed, and is for one goroutine at a time.
type Replay struct {
	name    string
	matches []*segment
	chunks  []place
	kills   []Kill
	length  sim.Tick
	flaw    error
}

// place is a packed chunk, and where it lies in the replay.
type place struct {
	frame        frame
	match        *segment
	start, steps sim.Tick
	warmUp       bool
}

// segment is one match of a replay.
type segment struct {
	header
	level   *storedLevel
	start   sim.Tick
	drivers []arrival
	result  *Result
}

// storedLevel is a level that one or more matches share.
type storedLevel struct{ bundle frame }

// Kill is a car's end, at a time from the start of the replay. By is sim.NoCar if it was nobody's doing.
// In a mode with goals it is a goal instead, and both cars are the scorer, or sim.NoCar.
type Kill struct {
	At      time.Duration
	Car, By sim.CarID
}

// Summary describes a replay by its first match.
type Summary struct {
	Level, Rules string
	Mode         levels.Mode
	Began        time.Time
	// Drivers holds the names of all who took part, people first.
	Drivers []string
	// Result is nil if the match was not played to its end.
	Result *Result

	// The rest is about the whole replay. Starts holds the time at which each match begins.
	Length time.Duration
	Starts []time.Duration
	Kills  []Kill
	// Flaw says why the replay ends before its recording did, or is nil.
	Flaw error
}

// Summary describes the replay. It unpacks nothing.
func (r *Replay) Summary() Summary {
	m := r.matches[0]
	s := Summary{Level: m.Level, Rules: m.Rules, Mode: m.Mode, Began: m.Began, Result: m.result, Length: r.length.Duration(), Kills: r.kills, Flaw: r.flaw}
	const mostNamed = 4 * sim.MaxCars
	for _, bots := range []bool{false, true} {
		for _, a := range m.drivers {
			if a.Player.Bot == bots && len(s.Drivers) < mostNamed && !slices.Contains(s.Drivers, a.Player.Name) {
				s.Drivers = append(s.Drivers, a.Player.Name)
			}
		}
	}
	for _, m := range r.matches {
		s.Starts = append(s.Starts, m.start.Duration())
	}
	return s
}

func (r *Replay) levelOf(m *segment) (*levels.Level, error) {
	_, bundle, err := m.level.bundle.unpack()
	if err != nil {
		return nil, err
	}
	level, err := levels.Unpack(r.name, bundle)
	if err != nil && m.Simulation != sim.Version && levels.IsShipped(m.Level) {
		// A bundle leaves out the shipped art, of which this release may lack a tile. Its own level of that name is near enough.
		return levels.Open(m.Level)
	}
	return level, err
}

// stage is what a match is played on. Only one is held at a time, since a level may be large.
type stage struct {
	match *segment
	level *levels.Level
	world *sim.World
}

// set makes the stage that of a match.
func (s *stage) set(r *Replay, m *segment) error {
	if s.match == m {
		return nil
	}
	var arena *levels.Arena
	level := s.level
	if s.match != nil && s.match.level == m.level {
		arena = s.world.Arena
	} else {
		var err error
		if level, err = r.levelOf(m); err != nil {
			return err
		}
		arena = level.Arena()
	}
	if err := level.Supports(m.Mode); err != nil {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	limits := rules.Limits{TimeLimit: sim.Tick(max(0, m.TimeLimit)), ScoreLimit: int(max(0, m.ScoreLimit))}
	settings := sim.Settings{Mode: m.Mode, Limits: limits, WarmUp: sim.Tick(m.WarmUp)}
	figures := rules.FromFigures(m.Rules, m.Figures)
	*s = stage{m, level, sim.NewWorld(arena, figures, settings)}
	s.world.Rules = figures // they were recorded as the mode had tuned them, and must not be tuned again
	return nil
}

// load unpacks a chunk, and sets the stage for it.
func (r *Replay) load(p *place, into *chunk, on *stage) error {
	if err := into.unpack(p.frame, p.match.Tables); err != nil {
		return fmt.Errorf("%s: it is damaged after %d ticks (%w)", r.name, p.start, err)
	}
	return on.set(r, p.match)
}

// playersAt fills in who drives each car at a tick.
func (m *segment) playersAt(tick sim.Tick, into *[sim.MaxCars]scene.Player) {
	clear(into[:])
	for _, a := range m.drivers {
		if sim.Tick(a.Tick) <= tick {
			into[a.Car] = a.Player
		}
	}
}
