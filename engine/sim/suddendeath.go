package sim

import (
	"cmp"

	"github.com/badsector-game/badsector/levels"
)

// beginSuddenDeath prolongs a match that would end level, and reports whether it has. It does so once.
func (t *step) beginSuddenDeath() bool {
	m, info, extra := &t.Match, t.Mode.Info(), t.Rules.Match.SuddenDeath
	if m.SuddenDeath || extra == 0 || info.Checkpoints || info.Together || !t.level() {
		return false
	}
	m.SuddenDeath, m.Deadline = true, t.Tick+min(extra, cmp.Or(t.TimeLimit, extra))
	if m.Phase == Playing {
		m.Until = m.Deadline
	} else {
		m.Deadline += t.Rules.Match.Countdown
	}
	return true
}

// level reports whether two cars or two sides share the most points.
func (t *step) level() bool {
	var sides [2]bool
	leaders, most := 0, int16(-maxCount)
	for id, c := range t.players {
		if t.HasTeams() {
			sides[c.Team/levels.Blue] = true
		}
		if points := t.Scores[id].Points; points > most {
			leaders, most = 1, points
		} else if points == most {
			leaders++
		}
	}
	if t.HasTeams() {
		return sides[0] && sides[1] && t.Match.TeamPoints[0] == t.Match.TeamPoints[1]
	}
	return leaders > 1
}
