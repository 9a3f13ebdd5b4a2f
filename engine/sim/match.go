package sim

import "github.com/badsector-game/badsector/levels"

// Finished reports whether the results have been shown for long enough to start the next match.
func (w *World) Finished(s *State) bool {
	return s.Match.Phase == Results && s.Tick >= s.Match.Until || s.Tick >= LastTick
}

// runClock moves on to the next phase when the present one's time is up.
func (t *step) runClock() {
	m := &t.Match
	if m.Until == 0 || t.Tick < m.Until {
		return
	}
	switch m.Phase {
	case WarmUp:
		t.lineUp()
	case Countdown:
		if m.Deadline == 0 && t.TimeLimit > 0 {
			m.Deadline = t.Tick + t.TimeLimit
		}
		t.enter(Playing, m.Deadline)
	case Playing:
		if !t.beginSuddenDeath() {
			t.finish()
		}
	case RoundOver:
		if m.Deadline != 0 && t.Tick+t.Rules.Match.Countdown >= m.Deadline && !t.beginSuddenDeath() {
			t.finish()
		} else {
			t.lineUp()
		}
	}
}

func (t *step) enter(phase Phase, until Tick) {
	t.Match.Phase, t.Match.Since, t.Match.Until = phase, t.Tick, until
	t.emit(Event{Kind: PhaseBegan, Car: NoCar, Index: int16(phase)})
}

// lineUp clears the field and starts a countdown. The cars spawn later in the same tick.
func (t *step) lineUp() {
	clear(t.Shots[:])
	clear(t.Pickups[:])
	clear(t.Props[:])
	clear(t.Fires[:])
	clear(t.Flags[:])
	clear(t.Hazards[:])
	t.Ball = Ball{}
	for id, c := range t.seated {
		t.seat(Order{Car: id, Model: c.Model, Team: c.Team})
	}
	addTo(&t.Match.Round, 1)
	t.Match.Winner, t.Match.WinningTeam = NoCar, levels.NoTeam
	t.enter(Countdown, t.Tick+t.Rules.Match.Countdown)
}

// finish ends the match and names the winner, if there is one.
func (t *step) finish() {
	m := &t.Match
	m.Winner, m.WinningTeam = NoCar, levels.NoTeam
	var ranks [MaxCars]CarID
	switch standings := t.Standings(t.State, ranks[:0]); {
	case t.Mode.Info().Together && t.holdingOut():
		m.WinningTeam = Defenders
	case t.Mode.Info().Together:
		m.WinningTeam = Rival(Defenders)
	case t.HasTeams() && m.TeamPoints[0] > m.TeamPoints[1]:
		m.WinningTeam = levels.Orange
	case t.HasTeams() && m.TeamPoints[0] < m.TeamPoints[1]:
		m.WinningTeam = levels.Blue
	case t.HasTeams() || len(standings) == 0:
	case len(standings) == 1 || !t.Tied(t.State, standings[0], standings[1]):
		m.Winner = standings[0]
	}
	t.enter(Results, t.Tick+t.Rules.Match.Results)
}
