package wager

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Career is a player's figures over all time.
type Career struct {
	PotsWon     int `toml:"pots_won"`
	BiggestPot  int `toml:"biggest_pot"`
	SectorsLost int `toml:"sectors_lost"`
	// Modes has an entry for each that has been played.
	Modes []Figures `toml:"modes,omitempty"`
}

// Figures count the matches of one mode that were played to their end.
type Figures struct {
	Mode      levels.Mode `toml:"mode"`
	Matches   int         `toml:"matches"`
	Wins      int         `toml:"wins"`
	Kills     int         `toml:"kills"`
	Deaths    int         `toml:"deaths"`
	BestScore int         `toml:"best_score"`
}

// In returns the figures for a mode.
func (c *Career) In(mode levels.Mode) Figures {
	if i := slices.IndexFunc(c.Modes, func(f Figures) bool { return f.Mode == mode }); i >= 0 {
		return c.Modes[i]
	}
	return Figures{Mode: mode}
}

// Total adds up all the modes' matches, wins, kills and deaths.
func (c *Career) Total() (sum Figures) {
	for _, f := range c.Modes {
		sum.Matches, sum.Wins, sum.Kills, sum.Deaths = sum.Matches+f.Matches, sum.Wins+f.Wins, sum.Kills+f.Kills, sum.Deaths+f.Deaths
	}
	return sum
}

// Course is a level under one set of rules. Laps are compared only within one.
type Course struct {
	Level string `toml:"level"`
	Rules string `toml:"rules"`
}

// CourseOf returns the course of a level that has a name. A time trial's laps are kept apart from a race's.
func CourseOf(level string, r *rules.Rules, mode levels.Mode) Course {
	if mode.Info().Apart {
		return Course{level, levels.CleanName(r.Name) + ", " + mode.String()}
	}
	return Course{level, levels.CleanName(r.Name)}
}

// Lap is a driver's best on a course.
type Lap struct {
	Course Course      `toml:"course,inline"`
	Driver string      `toml:"driver"`
	Car    rules.Model `toml:"car"`
	Ticks  int32       `toml:"ticks"`
}

const maxLaps = 200

// Run is the best match of waves on a course, by a team of one size.
type Run struct {
	Course    Course `toml:"course,inline"`
	Defenders int    `toml:"defenders"`
	Waves     int    `toml:"waves"`
	Score     int    `toml:"score"`
}

// RunOf returns how far a match of waves has got.
func RunOf(course Course, w *sim.World, s *sim.State) Run {
	return Run{course, len(w.Standings(s, nil)), s.Wave.Cleared(), int(s.Match.TeamPoints[sim.Defenders-levels.Orange])}
}

// Beats reports whether a run is the better: by its waves, and then by its score.
func (r Run) Beats(other Run) bool { return compareRuns(r, other) < 0 }

func compareRuns(a, b Run) int {
	return cmp.Or(cmp.Compare(b.Waves, a.Waves), cmp.Compare(b.Score, a.Score))
}

func (r Run) rivals(other Run) bool {
	return r.Course == other.Course && r.Defenders == other.Defenders
}

// BestRun returns the best on a run's course with as many defenders, or zero.
func (g *Garage) BestRun(like Run) Run {
	if i := slices.IndexFunc(g.Runs, like.rivals); i >= 0 {
		return g.Runs[i]
	}
	return Run{}
}

func (g *Garage) recordRun(run Run) {
	if run.Beats(g.BestRun(run)) {
		g.Runs = slices.DeleteFunc(slices.Clone(g.Runs), run.rivals)
		g.Runs = append(g.Runs[:min(len(g.Runs), maxLaps-1)], run)
		slices.SortStableFunc(g.Runs, compareRuns)
	}
}

// Performance is how the players at one machine did in a match.
type Performance struct {
	Mode levels.Mode
	// Finished is set if they stayed for the results. Otherwise only the laps and the run count.
	Finished, Won bool
	// Score is that of the profile's owner, and Laps are everybody's.
	Score sim.Score
	Laps  []Lap
	// Run is zero but in waves.
	Run Run
}

// Record adds a match to the career, and awards what it has earned.
func (g *Garage) Record(p Performance) {
	for _, lap := range p.Laps {
		g.recordLap(lap)
	}
	if g.recordRun(p.Run); !p.Finished {
		return
	}
	f := g.Career.In(p.Mode)
	f.Matches, f.Kills, f.Deaths = f.Matches+1, f.Kills+int(p.Score.Kills), f.Deaths+int(p.Score.Deaths)
	if f.BestScore = max(f.BestScore, int(p.Score.Points)); p.Won {
		f.Wins++
	}
	g.Career.Modes = append(slices.DeleteFunc(slices.Clone(g.Career.Modes), func(old Figures) bool { return old.Mode == p.Mode }), f)

	total := g.Career.Total()
	for trophy, earned := range [TrophyCount]bool{
		FirstBlood:  total.Kills > 0,
		Champion:    p.Won,
		Regular:     total.Matches >= regularMatches,
		ScrapDealer: total.Kills >= scrapDealerKills,
		Untouchable: p.Won && p.Score.Kills >= untouchableKills && p.Score.Deaths == 0,
		FlagRunner:  p.Mode == levels.CaptureTheFlag && p.Score.Points > 0,
		Survivor:    p.Mode == levels.Survival && p.Won,
		Chequered:   p.Mode == levels.Race && p.Won,
	} {
		if earned {
			g.award(Trophy(trophy))
		}
	}
}

func (g *Garage) recordLap(lap Lap) {
	laps := slices.Clone(g.Laps)
	switch i := slices.IndexFunc(laps, func(old Lap) bool { return old.Course == lap.Course && old.Driver == lap.Driver }); {
	case i < 0:
		laps = append(laps[:min(len(laps), maxLaps-1)], lap)
	case lap.Ticks < laps[i].Ticks:
		laps[i] = lap
	}
	slices.SortStableFunc(laps, func(a, b Lap) int { return cmp.Compare(a.Ticks, b.Ticks) })
	g.Laps = laps
}
