package protocol

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// The limits of a cup.
const (
	MaxRounds   = 24
	MaxEntrants = 2 * sim.MaxCars
	// MaxPoints is the most that one round gives.
	MaxPoints = 25
)

// Round is a match that is planned. It holds no path.
type Round struct {
	// Level and Rules are the names that the game shows. A server looks for them among its own first, and then among the shipped ones.
	Level, Rules string
	Mode         levels.Mode
	// Each limit is 0 for none, or Usual.
	rules.Limits
}

// Usual stands for the limit that the rules give a mode.
const Usual = -1

func codeRounds(s *bitpack.Stream, rounds []Round) []Round {
	rounds = bitpack.List(s, rounds, MaxRounds)
	for i, r := range rounds {
		rounds[i] = Round{codeLevelName(s, r.Level), codeLevelName(s, r.Rules), codeMode(s, r.Mode), rules.Limits{
			TimeLimit: bitpack.Range(s, r.TimeLimit, Usual, 1<<21), ScoreLimit: bitpack.Range(s, r.ScoreLimit, Usual, 9999),
		}}
	}
	return rounds
}

// Cup tells how the cup stands. With no rounds, there is none.
type Cup struct {
	Name   string
	Rounds []Round
	// Played is how many rounds are over.
	Played    int
	Standings []scene.Standing
}

func (m *Cup) code(s *bitpack.Stream) {
	m.Name, m.Rounds = codeLevelName(s, m.Name), codeRounds(s, m.Rounds)
	m.Played = bitpack.Range(s, m.Played, 0, len(m.Rounds))
	m.Standings = bitpack.List(s, m.Standings, MaxEntrants)
	for i, line := range m.Standings {
		points := make([]int, m.Played)
		copy(points, line.Points)
		m.Standings[i] = scene.Standing{
			Name: codeName(s, line.Name), Model: bitpack.Range(s, line.Model, 0, rules.ModelCount-1), Colour: codeColour(s, line.Colour),
			Bot: s.Flag(line.Bot), Car: bitpack.Range(s, line.Car, sim.NoCar, sim.MaxCars-1), Points: points,
		}
		for round := range points {
			points[round] = bitpack.Range(s, points[round], scene.Missed, MaxPoints)
		}
	}
}

// Table returns the cup as a view shows it, or nil if there is none.
func (m *Cup) Table() *scene.Cup {
	if len(m.Rounds) == 0 {
		return nil
	}
	return &scene.Cup{Name: m.Name, Rounds: len(m.Rounds), Played: m.Played, Standings: m.Standings}
}

// CupReport is a cup in a --report file.
type CupReport struct {
	Name         string           `json:"name"`
	RoundsPlayed int              `json:"rounds_played"`
	Standings    []StandingReport `json:"standings"`
}

// StandingReport is one line of a CupReport.
type StandingReport struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Bot    bool   `json:"bot"`
}

// Report returns the cup's report, or nil if there is no cup. Until it has a round to show, that is the last report if there was one.
func (m *Cup) Report(last *CupReport) *CupReport {
	if len(m.Rounds) == 0 || m.Played == 0 && last != nil {
		return last
	}
	r := &CupReport{Name: m.Name, RoundsPlayed: m.Played, Standings: []StandingReport{}}
	for _, line := range m.Standings {
		r.Standings = append(r.Standings, StandingReport{line.Name, line.Total(), line.Bot})
	}
	return r
}
