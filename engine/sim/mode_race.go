package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// race scores laps through the checkpoints.
type race struct {
	baseMode
	gates []levels.Gate
}

func init() {
	modes[levels.Race] = func(arena *levels.Arena) mode {
		if len(arena.Checkpoints) == 0 {
			return baseMode{}
		}
		return &race{gates: arena.Gates()}
	}
}

func (*race) respawnTime(w *World) Tick      { return w.Rules.Race.Respawn }
func (*race) damageShare(w *World) fixed.Num { return w.Rules.Race.Damage }

// NextGate returns the index of the checkpoint that a car must pass next.
func (w *World) NextGate(s *State, id CarID) int {
	return (int(s.Scores[id].Gates) + 1) % max(1, len(w.Arena.Checkpoints))
}

// spawnPlace is a racer's last checkpoint, or at first a place on the grid.
func (r *race) spawnPlace(t *step, id CarID) levels.Marker {
	if gates := int(t.Scores[id].Gates); gates > 0 {
		return r.restart(gates)
	}
	spawns, first := t.Arena.Spawns, 0
	if t.Rules.Race.DrawGrid && t.Match.Phase == Countdown {
		first = t.gridPlace(id)
	}
	for i := range spawns {
		if spawn := spawns[(first+i)%len(spawns)]; !t.carNear(spawn.At, fixed.One) {
			return spawn
		}
	}
	return spawns[int(id)%len(spawns)]
}

// restart returns where a car goes on from that has passed so many gates.
func (r *race) restart(gates int) levels.Marker {
	last := &r.gates[gates%len(r.gates)]
	return levels.Marker{At: last.Restart, Facing: last.Facing}
}

// gridPlace draws a car's place on the grid, from 0.
func (s *State) gridPlace(id CarID) (place int) {
	lot := func(id CarID) int { return s.roll(forGrid, 0, id, 1<<24)*MaxCars + int(id) }
	for other := range s.seated {
		if lot(other) < lot(id) {
			place++
		}
	}
	return place
}

// reseated draws the grid again for whoever joins early in the countdown. Bots are seated first, so people would always start last.
func (*race) reseated(t *step, id CarID, was Car, _ Score) {
	const settled = 3 * rules.TickRate / 2
	joined := was.Life == Absent && t.Cars[id].Life != Absent
	if joined && t.Rules.Race.DrawGrid && t.Match.Phase == Countdown && t.Match.Until-t.Tick > settled {
		for other, c := range t.living {
			t.seat(Order{Car: other, Model: c.Model})
		}
	}
}

// touch puts a car that asks for it back at its last checkpoint. The wait there sees that this is never a gain.
func (r *race) touch(t *step, id CarID) {
	c, gates := &t.Cars[id], int(t.Scores[id].Gates)
	if !c.Input.Recover || c.Health == 0 || c.Stalled > 0 || t.Match.Phase != Playing {
		return
	}
	place, wait := r.restart(gates), t.Rules.Race.RecoverTime
	if gate := &r.gates[gates%len(r.gates)]; (gates == 0 || gate.Holds(c.Pos)) && c.Pos.Sub(place.At).Dot(place.Facing.Vec()) < 0 {
		wait += ticksIn(c.Pos.Dist(place.At).Div(t.Figures(c).TopSpeed))
	}
	t.recover(id, place)
	c.Stalled = uint8(min(wait, math.MaxUint8))
}

func (t *step) recover(id CarID, place levels.Marker) {
	c := &t.Cars[id]
	from := c.Pos
	place.At = t.freeGround(place.At, t.Figures(c).Radius)
	c.Put(place)
	c.Wheel, c.Drifting, c.MoveTime = 0, false, 0
	if !from.Within(c.Pos, fixed.One) { // the button may be held
		t.emit(Event{Kind: Recovered, Car: id, At: c.Pos})
	}
}

// play goes on after the winner is home, until all are or their time is up.
func (r *race) play(t *step) {
	seated, home := 0, 0
	for id, c := range t.seated {
		score, next := &t.Scores[id], t.NextGate(t.State, id)
		if c.Alive() && score.FinishedAt == 0 && r.passes(c, next) {
			if r.pass(t, id, next); next == 0 {
				t.finishLap(id)
				t.flagHome(id)
			}
		}
		seated++
		if score.FinishedAt != 0 {
			home++
		}
	}
	if home > 0 && home == seated {
		t.finish()
	}
}

func (r *race) pass(t *step, id CarID, gate int) {
	score := &t.Scores[id]
	score.Gates, score.GateAt = min(maxGates, score.Gates+1), t.Tick
	t.emit(Event{Kind: GatePassed, Car: id, Index: int16(gate), At: r.gates[gate].At})
}

// passes reports whether a car has got to its next gate. Where gates overlap, it must drive for that.
func (r *race) passes(c *Car, next int) bool {
	gate, last := &r.gates[next], &r.gates[(next+len(r.gates)-1)%len(r.gates)]
	switch {
	case !gate.Holds(c.Pos):
		return false
	case !last.Holds(c.Pos):
		return true
	case c.Vel == fixed.Vec{}:
		return false
	case slices.ContainsFunc(r.gates, func(g levels.Gate) bool { return !g.Holds(c.Pos) }):
		return true
	}
	// Every gate holds the car, so a lap could be made on the spot.
	if gate.At.Within(last.At, fixed.One) {
		return !gate.Holds(c.Pos.Sub(c.Vel.Over(rules.TickRate)))
	}
	return 3*c.Pos.Dist(gate.At) < c.Pos.Dist(last.At)
}

func (t *step) finishLap(id CarID) {
	score := &t.Scores[id]
	lap := max(1, t.Tick-max(score.LapBegan, t.Match.Since))
	score.LapBegan, score.BestLap = t.Tick, min(lap, cmp.Or(score.BestLap, lap))
	t.award(id, 1)
	t.emit(Event{Kind: LapDone, Car: id, Index: score.Points, Amount: int32(lap), At: t.Cars[id].Pos})
}

// flagHome ends the race of a car that has done its laps, and gives the others only so long.
func (t *step) flagHome(id CarID) {
	if score := &t.Scores[id]; t.ScoreLimit > 0 && int(score.Points) >= t.ScoreLimit {
		score.FinishedAt = t.Tick
		t.Match.Until = min(cmp.Or(t.Match.Until, MaxTick), t.Tick+t.Rules.Race.FinishTime)
	}
}

func (*race) compare(w *World, s *State, a, b CarID) int {
	x, y := &s.Scores[a], &s.Scores[b]
	if order := cmp.Or(cmp.Compare(y.Gates, x.Gates), cmp.Compare(x.FinishedAt, y.FinishedAt)); order != 0 {
		return order
	}
	gate := w.Arena.Checkpoints[w.NextGate(s, a)].At
	return cmp.Compare(s.Cars[a].Pos.Dist(gate), s.Cars[b].Pos.Dist(gate))
}
