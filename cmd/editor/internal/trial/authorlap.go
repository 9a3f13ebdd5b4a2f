package trial

import (
	"math"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/levels"
)

// BestLap returns the user's in a test drive that is a time trial, or zero.
func BestLap(match *scene.Scene) levels.AuthorLap {
	if match.World == nil || !match.World.Mode.Info().Apart || len(match.Seats) == 0 || match.Current.Scores[match.Seats[0]].BestLap == 0 {
		return levels.AuthorLap{}
	}
	return rules.AuthorLap(match.Current.Scores[match.Seats[0]].BestLap, match.World.Arena)
}

// AuthorLap returns the bots' best lap in a time trial, or zero.
func (f *Findings) AuthorLap() levels.AuthorLap {
	if !f.Mode.Info().Apart || f.BestLap == 0 {
		return levels.AuthorLap{}
	}
	return rules.AuthorLap(rules.Ticks(math.Round(f.BestLap*rules.TickRate)), f.Level.Arena())
}

// Improves reports whether a lap should replace a level's author's: it is on the track as that is now, and the old one is not, or is slower.
func Improves(lap levels.AuthorLap, level *levels.Level) bool {
	old := level.AuthorLap
	return lap.Seconds > 0 && (old.Seconds == 0 || old.Course != lap.Course || lap.Seconds < old.Seconds) && lap.Course == level.Arena().Course()
}

// LapTime returns an author's lap as a stopwatch shows it.
func LapTime(lap levels.AuthorLap) string {
	return rules.MedalTime(lap, levels.AuthorMedal).Stopwatch()
}
