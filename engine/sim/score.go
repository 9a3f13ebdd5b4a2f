package sim

import (
	"slices"

	"github.com/badsector-game/badsector/levels"
)

// finishAtLimit ends a match that has been won on points.
func (t *step) finishAtLimit() {
	switch {
	case t.Match.SuddenDeath:
		if !t.level() {
			t.finish()
		}
	case t.ScoreLimit > 0 && t.topScore() >= t.ScoreLimit && !t.beginSuddenDeath():
		t.finish()
	}
}

func (t *step) topScore() int {
	if t.HasTeams() {
		return int(max(t.Match.TeamPoints[0], t.Match.TeamPoints[1]))
	}
	var top int16
	for id := range t.seated {
		top = max(top, t.Scores[id].Points)
	}
	return int(top)
}

func (t *step) countDeath(victim, killer CarID) {
	if t.Match.Phase != Playing {
		return
	}
	addTo(&t.Scores[victim].Deaths, 1)
	if killer != NoCar {
		addTo(&t.Scores[killer].Kills, 1)
	}
}

// award gives points to a car and to its team.
func (s *State) award(id CarID, points int) {
	addTo(&s.Scores[id].Points, points)
	if team := s.Cars[id].Team; team != levels.NoTeam {
		addTo(&s.Match.TeamPoints[team-levels.Orange], points)
	}
}

// addTo adds to a count without overflowing it: a match may have no limits at all.
func addTo(count *int16, n int) { *count = int16(max(-maxCount, min(maxCount, int(*count)+n))) }

// Standings appends the players' cars to into, the leader first.
func (w *World) Standings(s *State, into []CarID) []CarID {
	start, mode := len(into), w.hooks()
	for id := range s.players {
		into = append(into, id)
	}
	slices.SortStableFunc(into[start:], func(a, b CarID) int { return mode.compare(w, s, a, b) })
	return into
}

// Tied reports whether neither of two cars is ahead in the Standings.
func (w *World) Tied(s *State, a, b CarID) bool { return w.hooks().compare(w, s, a, b) == 0 }
