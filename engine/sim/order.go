package sim

import (
	"cmp"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// obey carries out a frame's orders, and ignores any that make no sense: a frame may come from a file.
func (t *step) obey(orders []Order) {
	for _, o := range orders {
		switch {
		case o.Kind == Begin:
			if t.Match.Phase == WarmUp {
				t.Match.Until = t.Tick
			}
		case o.Car < 0 || o.Car >= MaxCars || o.Model >= rules.ModelCount || o.Team > levels.Blue || o.Handicap > rules.MaxHandicap:
		case o.Kind == SetHandicap:
			t.setHandicap(o.Car, o.Handicap)
		case o.Kind <= Park:
			car, score := t.Cars[o.Car], t.Scores[o.Car]
			t.changeSeat(o)
			t.mode.reseated(t, o.Car, car, score)
		}
	}
}

func (t *step) changeSeat(o Order) {
	switch {
	case o.Kind == Join:
		t.vacate(o.Car)
		t.seat(o)
		t.setHandicap(o.Car, o.Handicap)
		t.Scores[o.Car].Programs = o.Programs & AllPrograms
	case o.Kind == Leave:
		t.vacate(o.Car)
		t.Scores[o.Car] = Score{}
	case o.Kind == Park:
		score := t.Scores[o.Car]
		t.vacate(o.Car)
		t.Scores[o.Car] = score
	case o.Kind == Refit && t.Cars[o.Car].Life != Absent:
		t.refit(o)
	}
}

func (t *step) seat(o Order) {
	team := levels.NoTeam
	if t.HasTeams() {
		team = cmp.Or(o.Team, t.smallerTeam())
	} else if t.Mode.Info().Together {
		team = Defenders
	}
	t.Cars[o.Car] = Car{Life: Waiting, Model: o.Model, Team: team, Attacker: NoCar, Target: NoCar, Catch: NoCar}
}

func (t *step) refit(o Order) {
	o.Team = cmp.Or(o.Team, t.Cars[o.Car].Team)
	t.seat(o)
	// In play it takes as long as dying does, so that it is no quick way to a repair.
	if t.Match.Phase == Playing {
		t.Cars[o.Car].Respawn = int16(t.Rules.Match.Respawn)
	}
}

// vacate removes every trace of a car, so that the next to have its id inherits nothing.
func (t *step) vacate(id CarID) {
	if t.Cars[id].Life == Absent {
		return
	}
	t.Cars[id], t.Scores[id] = Car{}, Score{}
	clear(t.shotsOf(id))
	t.Ball.forget(id)
	for _, c := range t.seated {
		if c.Attacker == id {
			c.Attacker, c.Grudge = NoCar, 0
		}
	}
	for i := range t.Fires {
		if f := &t.Fires[i]; f.LitAt != 0 && f.By == id {
			f.By = NoCar
		}
	}
	for i := range t.Hazards {
		if h := &t.Hazards[i]; h.StartedAt != 0 && h.By == id {
			h.By = NoCar
		}
	}
	for i := range t.Props {
		if p := &t.Props[i]; p.Condition == Fused && p.By == id {
			p.By = NoCar
		}
	}
}

func (s *State) smallerTeam() levels.Team {
	var size [levels.Blue + 1]int
	for _, c := range s.seated {
		size[c.Team]++
	}
	if size[levels.Blue] < size[levels.Orange] {
		return levels.Blue
	}
	return levels.Orange
}
