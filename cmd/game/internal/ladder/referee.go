package ladder

import (
	"slices"
	"sync"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Report is how the players did in an event. Whoever rides along counts with them.
type Report struct {
	// Place counts from 1, and is 0 until the event is over. On the winning side it is 1, and on the losing side the last.
	Place int
	// Rivals holds the place of each, and Wrecked how often the players wrecked each.
	Rivals, Wrecked              [sim.MaxCars]int
	Points, Deaths, DrivingKills int
	UsedGun, FastestLap          bool
}

// Won reports whether the players came first.
func (r *Report) Won() bool { return r.Place == 1 }

// Referee watches one event. The rivals have the first cars, and the players the rest.
type Referee struct {
	offer Offer
	// Arena is that of the event's level. Races are ranked by it, so set it before the match begins.
	Arena *levels.Arena

	mu     sync.Mutex
	report Report
}

// Report returns how it stands. Any goroutine may ask.
func (r *Referee) Report() Report {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.report
}

func (r *Referee) isPlayer(car sim.CarID) bool { return int(car) >= len(r.offer.Rivals) }

func (r *Referee) watch(_ *sim.Frame, state *sim.State, events []sim.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := 0; i < len(events) && r.report.Place == 0; i++ {
		switch e := &events[i]; {
		case e.Kind == sim.Fired && e.Cause == sim.ByGun && r.isPlayer(e.Car):
			r.report.UsedGun = true
		case e.Kind == sim.Destroyed && r.isPlayer(e.Car):
			r.report.Deaths++
		case e.Kind == sim.Destroyed && r.isPlayer(e.By):
			if r.report.Wrecked[e.Car]++; e.Cause.Weapon().Driving {
				r.report.DrivingKills++
			}
		}
	}
	if state.Match.Phase == sim.Results && r.report.Place == 0 {
		r.rank(state)
	}
}

// rank places everybody as if only the better player had taken part. A tie goes against the players.
func (r *Referee) rank(state *sim.State) {
	world, last := &sim.World{Arena: r.Arena, Settings: sim.Settings{Mode: r.offer.Mode}}, len(r.offer.Rivals)+1
	order, fastest := world.Standings(state, nil), sim.MaxTick
	for _, car := range order {
		if lap := state.Scores[car].BestLap; lap > 0 && lap < fastest {
			fastest, r.report.FastestLap = lap, r.isPlayer(car)
		}
		if r.isPlayer(car) {
			r.report.Points += int(state.Scores[car].Points)
		}
	}
	best := slices.IndexFunc(order, r.isPlayer)
	r.report.Place = 1
	for place, car := range slices.DeleteFunc(slices.Clone(order), r.isPlayer) {
		if r.report.Rivals[car] = place + 2; best < 0 || place < best || world.Tied(state, car, order[best]) {
			r.report.Rivals[car], r.report.Place = place+1, place+2
		}
	}
	if world.HasTeams() {
		places := map[levels.Team]int{levels.Orange: last, levels.Blue: last, state.Match.WinningTeam: 1}
		if state.Match.WinningTeam == levels.NoTeam {
			places[levels.Orange], places[levels.Blue] = last/2+1, last/2+1
		}
		for i := range r.offer.Rivals {
			r.report.Rivals[i] = places[r.offer.TeamOf(i)]
		}
		r.report.Place = places[PlayerTeam]
	}
}
