package sim

import (
	"cmp"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// trial ranks cars by their best laps, each from line to line. Score.LapBegan is 0 while a car runs up to the line.
type trial struct {
	baseMode
	course race
	// line is the middle of the start line, and the way across it.
	line levels.Marker
}

func init() {
	modes[levels.Trial] = func(arena *levels.Arena) mode {
		if len(arena.Checkpoints) == 0 {
			return baseMode{}
		}
		m := &trial{course: race{gates: arena.Gates()}}
		gates := m.course.gates
		m.line = m.course.restart(0)
		// A race does not mind which way a checkpoint faces, so a level may have it wrong.
		if onwards := gates[1%len(gates)].At.Sub(gates[len(gates)-1].At); onwards.Unit().Dot(m.line.Facing.Vec()) < -fixed.One/8 {
			m.line.Facing = onwards.Angle()
		}
		return m
	}
}

func (*trial) respawnTime(w *World) Tick      { return w.Rules.Trial.Respawn }
func (*trial) damageShare(w *World) fixed.Num { return w.Rules.Race.Damage }

// spawnPlace is as far back from the line as the run-up, or as there is room for.
func (m *trial) spawnPlace(t *step, _ CarID) levels.Marker {
	const stride, room = fixed.Half, fixed.One
	start, back := m.line, m.line.Facing.Vec().Scale(-stride)
	for run := stride; run <= t.Rules.Trial.RunUp; run += stride {
		next := start.At.Add(back)
		if t.Arena.Grid.Overlaps(collision.Car, next, room) || t.inPit(next.Add(back)) {
			break
		}
		start.At = next
	}
	return start
}

// spawned makes a rolling start, so that the lap after a restart can be as quick as a flying one.
func (m *trial) spawned(t *step, id CarID) {
	score, c := &t.Scores[id], &t.Cars[id]
	score.Gates, score.LapBegan, score.GateAt = int32(len(m.course.gates)-1), 0, 0
	if t.refresh(c); t.Match.Phase != Countdown {
		c.push(c.Heading.Vec().Scale(t.Figures(c).TopSpeed))
	}
}

// refresh gives a car what every lap starts with.
func (w *World) refresh(c *Car) {
	c.Health, c.Burning, c.Boost, c.MoveWait = int16(w.Figures(c).Health), 0, FullGauge, 0
}

func (m *trial) touch(t *step, id CarID) {
	if c := &t.Cars[id]; c.Health > 0 && (c.Input.Recover || t.Match.Phase == Playing && t.Tick == t.Match.Since) {
		t.recover(id, m.spawnPlace(t, id))
		m.spawned(t, id)
	}
}

// play goes on until every car has had its laps, or the time is up.
func (m *trial) play(t *step) {
	seated, done := 0, 0
	for id, c := range t.seated {
		score, next := &t.Scores[id], t.NextGate(t.State, id)
		if c.Alive() && m.course.passes(c, next) && (next != 0 || c.Pos.Sub(m.line.At).Dot(m.line.Facing.Vec()) >= 0) {
			if m.course.pass(t, id, next); next == 0 {
				t.crossLine(id)
			}
		}
		if seated++; t.ScoreLimit > 0 && int(score.Points) >= t.ScoreLimit {
			done++
		}
	}
	if done > 0 && done == seated {
		t.finish()
	}
}

func (t *step) crossLine(id CarID) {
	if score := &t.Scores[id]; score.LapBegan == 0 {
		score.LapBegan = t.Tick
	} else {
		t.finishLap(id)
	}
	t.refresh(&t.Cars[id])
}

func (*trial) compare(_ *World, s *State, a, b CarID) int {
	return cmp.Compare(cmp.Or(s.Scores[a].BestLap, MaxTick), cmp.Or(s.Scores[b].BestLap, MaxTick))
}
