// Package career works out what each match adds to a player's own figures.
package career

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// Match is one that a client is in. It is told from others by the address of its State.
type Match struct {
	Level string
	World *sim.World
	// State is kept at the newest that the server has confirmed, and Cars are this machine's.
	State *sim.State
	Cars  []sim.CarID
}

// Tracker follows a player from match to match. The zero value is ready.
type Tracker struct {
	// playing is the match last seen in play, or zero once it has ended.
	playing Match
	// counted is the seed of the last finished match, whose end a new host may play again.
	counted *int32
	part    participation
}

// scoresSettle is time for the final scores to arrive over a thin line.
const scoresSettle = rules.TickRate / 2

// Follow takes in the present match, which is the zero value if there is none. Once one has ended with something to record, it returns that.
func (t *Tracker) Follow(m Match, players *[sim.MaxCars]scene.Player) (p wager.Performance, ended bool) {
	if s := t.playing.State; s != nil && (s != m.State || s.Match.Phase == sim.Results && s.Tick >= s.Match.Since+scoresSettle) {
		p, t.playing = t.performance(players), Match{}
	}
	if len(m.Cars) > 0 && m.State.Match.Phase == sim.Playing {
		t.playing = m
	}
	if t.playing.State != nil {
		t.part.follow(t.playing.State, t.playing.Cars[0])
	}
	return p, p.Finished || len(p.Laps) > 0 || p.Run != wager.Run{}
}

func (t *Tracker) performance(players *[sim.MaxCars]scene.Player) wager.Performance {
	m := t.playing
	state, own := m.State, m.Cars[0]
	ending, team := state.Match, state.Cars[own].Team
	p := wager.Performance{
		Mode: m.World.Mode, Score: state.Scores[own],
		Finished: ending.Phase == sim.Results && t.part.counts(state, own) && (t.counted == nil || *t.counted != state.Seed),
		Won:      isOpposed(state, own) && (ending.Winner == own || team != levels.NoTeam && ending.WinningTeam == team),
	}
	course := wager.CourseOf(m.Level, m.World.Rules, m.World.Mode)
	if m.World.Mode.Info().Together {
		// The waves' cars are cheap, and a short time limit is a sure win, so only the run is kept, by those who fought in it.
		if p.Finished, p.Won = false, false; t.part.drove && p.Score.Kills > 0 {
			p.Run = wager.RunOf(course, m.World, state)
		}
	}
	for _, car := range m.Cars {
		if best := state.Scores[car].BestLap; best > 0 {
			p.Laps = append(p.Laps, wager.Lap{Course: course, Driver: players[car].Name, Car: state.Cars[car].Model, Ticks: int32(best)})
		}
	}
	if p.Finished {
		t.counted = new(state.Seed)
	}
	return p
}
