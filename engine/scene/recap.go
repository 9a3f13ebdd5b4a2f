package scene

import "github.com/badsector-game/badsector/engine/sim"

// Recap is what is worth telling of a match that has ended.
type Recap struct {
	Awards []Award
	// Clip is nil if nobody was wrecked and no goal was scored.
	Clip *Clip
}

// MaxAwards is how many awards one match gives.
const MaxAwards = 4

// AwardKind is what an award is for.
type AwardKind uint8

// The kinds of award, with what their Value counts. Where there are too many, the first are preferred.
const (
	// Nemesis counts the times that Car wrecked Other.
	Nemesis AwardKind = iota
	// BestRammer counts the armour taken by rams and slams.
	BestRammer
	// LongestJump counts tenths of a tile.
	LongestJump
	// FastestLap counts ticks.
	FastestLap
	// LongestStreak counts kills in one life.
	LongestStreak
	// Playmaker counts touches of the ball.
	Playmaker
	// Medic counts revivals.
	Medic
	// Trapper counts kills by pits and hazards.
	Trapper
	// Gunner counts the armour taken by weapons.
	Gunner
	// CrashDummy counts the cars lost.
	CrashDummy
	// AwardKindCount is how many there are.
	AwardKindCount = iota
)

// Award is something at which one car outdid the others.
type Award struct {
	Kind       AwardKind
	Car, Other sim.CarID
	Value      int32
}

// Clip is a moment of a match, to be played again: the simulation is deterministic, so a state and the frames after it are enough.
type Clip struct {
	Start  sim.State
	Frames []sim.Frame
	// Event is the kill or the goal that it shows.
	Event sim.Event
}
