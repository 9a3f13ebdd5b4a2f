package sim

import (
	"cmp"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// mode is the rules of one way to play. Each is in a file of its own, embeds
// baseMode, and overrides the hooks in which it differs.
type mode interface {
	// touch is called for each living car once all have moved, and then move. Clients predict only these two.
	touch(t *step, id CarID)
	move(t *step)
	// upkeep comes near the end of every tick, whatever the phase.
	upkeep(t *step)
	// play ends each tick of the Playing phase. It scores, and ends the round or the match.
	play(t *step)
	// wrecked is called just before a car is taken off the field. killer may be NoCar.
	wrecked(t *step, id, killer CarID)
	// reseated is called after an order for a seat, with what the seat held before.
	reseated(t *step, id CarID, car Car, score Score)

	// admits reports whether a car whose wait is over may come on, and spawnPlace says where.
	admits(t *step, id CarID) bool
	spawnPlace(t *step, id CarID) levels.Marker
	respawnTime(w *World) Tick
	// spawned may change a car that has just come on.
	spawned(t *step, id CarID)
	// damageShare is what all damage is multiplied by.
	damageShare(w *World) fixed.Num
	// leastHealth is what no blow takes from a car.
	leastHealth() int16
	// compare is negative if car a is ahead of car b, and zero for a tie.
	compare(w *World, s *State, a, b CarID) int
	// zone returns a circle that cars should be in, if there is one now.
	zone(w *World, s *State) (centre fixed.Vec, radius fixed.Num, active bool)
}

// modes makes each mode for an arena. Each mode's file fills in its own row.
var modes [levels.ModeCount]func(*levels.Arena) mode

// baseMode is a fight in which nothing scores.
type baseMode struct{}

func (baseMode) touch(*step, CarID)                {}
func (baseMode) move(*step)                        {}
func (baseMode) upkeep(*step)                      {}
func (baseMode) spawned(*step, CarID)              {}
func (baseMode) leastHealth() int16                { return 0 }
func (baseMode) play(t *step)                      { t.finishAtLimit() }
func (baseMode) wrecked(*step, CarID, CarID)       {}
func (baseMode) reseated(*step, CarID, Car, Score) {}
func (baseMode) admits(*step, CarID) bool          { return true }
func (baseMode) respawnTime(w *World) Tick         { return w.Rules.Match.Respawn }
func (baseMode) damageShare(*World) fixed.Num      { return fixed.One }

func (baseMode) spawnPlace(t *step, id CarID) levels.Marker {
	return t.safestSpawn(id, func(levels.Marker) bool { return false })
}

func (baseMode) compare(_ *World, s *State, a, b CarID) int {
	x, y := &s.Scores[a], &s.Scores[b]
	return cmp.Or(cmp.Compare(y.Points, x.Points), cmp.Compare(y.Kills, x.Kills), cmp.Compare(x.Deaths, y.Deaths))
}

func (baseMode) zone(*World, *State) (fixed.Vec, fixed.Num, bool) { return fixed.Vec{}, 0, false }

// Zone returns the circle that the mode wants cars in, such as survival's safe zone, if there is one now.
func (w *World) Zone(s *State) (centre fixed.Vec, radius fixed.Num, active bool) {
	return w.hooks().zone(w, s)
}

// hooks returns the mode, also of a World that was written as a literal only to rank cars.
func (w *World) hooks() mode {
	switch {
	case w.mode != nil:
		return w.mode
	case w.Arena != nil:
		return modes[w.Mode](w.Arena)
	}
	return baseMode{}
}
