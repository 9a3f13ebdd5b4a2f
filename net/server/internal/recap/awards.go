package recap

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// tally holds each car's figure for each kind of award.
type tally struct {
	figures [scene.AwardKindCount][sim.MaxCars]int32
	kills   [sim.MaxCars][sim.MaxCars]int16
	streak  [sim.MaxCars]int32
	// takeOff is where each car left a ramp, while it is in the air.
	takeOff [sim.MaxCars]fixed.Vec
}

// least is the figure that is worth each award.
var least = [scene.AwardKindCount]int32{
	scene.Nemesis: 3, scene.BestRammer: 100, scene.LongestJump: 50, scene.FastestLap: 1, scene.LongestStreak: 3,
	scene.Playmaker: 5, scene.Medic: 1, scene.Trapper: 2, scene.Gunner: 100, scene.CrashDummy: 3,
}

var traps = []sim.Cause{sim.ByPit, sim.ByTrain, sim.ByCrusher, sim.ByLoad, sim.ByJet}

func (t *tally) forget(id sim.CarID) {
	for kind := range t.figures {
		t.figures[kind][id] = 0
	}
	for killer := range t.kills {
		t.kills[killer][id] = 0
	}
	t.kills[id], t.streak[id] = [sim.MaxCars]int16{}, 0
}

func (t *tally) hear(e *sim.Event) {
	byAnother := e.By != sim.NoCar && e.By != e.Car
	switch e.Kind {
	case sim.Hit:
		if byAnother && (e.Cause == sim.ByRam || e.Cause == sim.BySlam) {
			t.figures[scene.BestRammer][e.By] += e.Amount
		} else if byAnother && e.Cause.Weapon().Delivery != sim.NotFired {
			t.figures[scene.Gunner][e.By] += e.Amount
		}
	case sim.Destroyed:
		if t.streak[e.Car], t.takeOff[e.Car] = 0, (fixed.Vec{}); byAnother {
			t.kill(e)
		}
	case sim.Jumped:
		t.takeOff[e.Car] = e.At
	case sim.Landed:
		if from := t.takeOff[e.Car]; from != (fixed.Vec{}) {
			t.raise(scene.LongestJump, e.Car, int32((10 * from.Dist(e.At)).Round()))
		}
		t.takeOff[e.Car] = fixed.Vec{}
	case sim.Recovered, sim.Spawned:
		t.takeOff[e.Car] = fixed.Vec{}
	case sim.Kicked:
		t.figures[scene.Playmaker][e.Car]++
	case sim.Revived:
		if byAnother {
			t.figures[scene.Medic][e.By]++
		}
	}
}

func (t *tally) kill(e *sim.Event) {
	t.kills[e.By][e.Car]++
	t.streak[e.By]++
	t.raise(scene.LongestStreak, e.By, t.streak[e.By])
	if slices.Contains(traps, e.Cause) {
		t.figures[scene.Trapper][e.By]++
	}
}

func (t *tally) raise(kind scene.AwardKind, id sim.CarID, figure int32) {
	t.figures[kind][id] = max(t.figures[kind][id], figure)
}

// best returns the award of a kind as it would be given. A tie goes to whoever finished higher.
func (t *tally) best(kind scene.AwardKind, s *sim.State, players []sim.CarID) (best scene.Award) {
	for _, id := range players {
		own := scene.Award{Kind: kind, Car: id, Value: t.figures[kind][id]}
		switch kind {
		case scene.Nemesis:
			own.Other = slices.MaxFunc(players, func(a, b sim.CarID) int { return cmp.Compare(t.kills[id][a], t.kills[id][b]) })
			own.Value = int32(t.kills[id][own.Other])
		case scene.FastestLap:
			own.Value = int32(s.Scores[id].BestLap)
		case scene.CrashDummy:
			own.Value = int32(s.Scores[id].Deaths)
		}
		if own.Value >= least[kind] && (best.Value == 0 || own.Value != best.Value && own.Value < best.Value == (kind == scene.FastestLap)) {
			best = own
		}
	}
	return best
}

// awards returns the few that are given. They go to as many drivers as they can.
func (t *tally) awards(w *sim.World, s *sim.State) (given []scene.Award) {
	var seconds []scene.Award
	players := w.Standings(s, nil)
	for kind := range scene.AwardKind(scene.AwardKindCount) {
		switch award := t.best(kind, s, players); {
		case award.Value == 0:
		case slices.ContainsFunc(given, func(other scene.Award) bool { return other.Car == award.Car }):
			seconds = append(seconds, award)
		default:
			given = append(given, award)
		}
	}
	given = append(given, seconds...)
	return given[:min(len(given), scene.MaxAwards)]
}
