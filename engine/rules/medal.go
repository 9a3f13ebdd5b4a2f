package rules

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// MedalTime returns the longest lap that earns a medal on a track, or 0 if the track has no author's lap.
func MedalTime(author levels.AuthorLap, medal levels.Medal) Ticks {
	return ticksIn(author.Limit(medal))
}

// MedalFor returns the medal that a lap earns. A lap of 0 is none.
func MedalFor(author levels.AuthorLap, lap Ticks) levels.Medal {
	medal := levels.AuthorMedal
	for medal > levels.NoMedal && (lap == 0 || lap > MedalTime(author, medal)) {
		medal--
	}
	return medal
}

// AuthorLap returns a lap on an arena, as its level keeps it.
func AuthorLap(lap Ticks, arena *levels.Arena) levels.AuthorLap {
	return levels.AuthorLap{Seconds: min(levels.MaxAuthorLap, fixed.Ratio(int(lap), TickRate).Snap(fixed.One/256)), Course: arena.Course()}
}

// AwardsMedals reports whether laps count for medals under these rules, which only the standard ones do.
func (r *Rules) AwardsMedals() bool { return r.Name == standard().Name && len(r.source) == 0 }
