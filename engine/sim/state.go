// Package sim is the game itself: one deterministic step from a state and
// everyone's inputs to the next state and its events.
//
// The server, the client's prediction, playtests and replays all run this code.
// It has no clock, I/O, goroutine, map iteration or float, and it keeps state at
// the precision at which it is sent, so a decoded snapshot steps exactly as the
// original does. Start reading at Step.
package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// Version changes whenever the same inputs would give another state.
const Version = 2

// Tick is a moment of a match, or a span of them.
type Tick = rules.Ticks

// How many of each entity a state has room for.
const (
	MaxCars     = 64
	ShotsPerCar = 6
	MaxShots    = MaxCars * ShotsPerCar
	MaxFires    = 64
)

// State is everything that changes in a match. It holds no pointers, so
// assignment copies it and == compares it. An empty slot is all zeros.
type State struct {
	Tick Tick
	// Seed settles every random outcome, together with the tick.
	Seed   int32
	Match  Match
	Cars   [MaxCars]Car
	Scores [MaxCars]Score
	// Shots gives each car ShotsPerCar slots of its own, so a predicted shot
	// lands in the slot that the server will give it.
	Shots [MaxShots]Shot
	// Pickups and Props run parallel to the arena's lists of markers.
	Pickups [levels.MaxPickups]Pickup
	Props   [levels.MaxProps]Prop
	Fires   [MaxFires]Fire
	// Flags holds Orange's, then Blue's.
	Flags [2]Flag
	// Hazards runs parallel to the arena's list too.
	Hazards [levels.MaxHazards]Hazard
	Ball    Ball
	Wave    Wave
}

// Phase is a stage of a match.
type Phase uint8

// The phases, in the order in which they come. Survival and ball go from Playing
// through RoundOver back to Countdown for each new round or kick-off.
const (
	WarmUp Phase = iota
	Countdown
	Playing
	RoundOver
	Results
)

// Match is the state of the match as a whole.
type Match struct {
	Phase Phase
	// Since and Until are when the phase began and will end. Until is 0 if no clock ends it.
	Since, Until Tick
	// Deadline is when the time limit runs out, or 0 if there is none.
	Deadline Tick
	// Round counts the countdowns from 1.
	Round int16
	// TeamPoints holds Orange's, then Blue's.
	TeamPoints [2]int16
	// Winner and WinningTeam are set in RoundOver and Results. A draw has NoCar and NoTeam.
	Winner      CarID
	WinningTeam levels.Team
	// SuddenDeath is set once a tie has prolonged the match.
	SuddenDeath bool
}

// Score is one car's line on the scoreboard.
type Score struct {
	// Points are what the mode counts: kills less suicides, captures, rounds, laps, goals or bounties.
	Points, Kills, Deaths int16
	// Gates counts the checkpoints passed since the start of a race.
	Gates int32
	// LapBegan and FinishedAt are moments and BestLap a span; each is 0 until it is known.
	// In survival, FinishedAt is when the seat last gave up a car that it had in a round.
	// In waves it is when its car went down, until that is revived.
	LapBegan, BestLap, FinishedAt Tick
	// GateAt is when it last passed a checkpoint.
	GateAt Tick
	// Boons, Handicap and Programs are what each of its cars starts with.
	Boons    Boons
	Handicap uint8
	Programs Programs
}

// Pickup is the state of one of the arena's pickups.
type Pickup struct {
	// BackAt is when it returns, or 0 while it is there to take.
	BackAt Tick
	// TakenBy is who has it, while it is away.
	TakenBy CarID
}

// Condition is how a prop is doing.
type Condition uint8

// The conditions. Only barrels are ever Fused.
const (
	Whole Condition = iota
	Fused
	Broken
)

// Prop is the state of one of the arena's barrels, crates and fences.
type Prop struct {
	Condition Condition
	Damage    uint8
	// Until is when a fused barrel explodes, or a broken prop returns.
	Until Tick
	// By is who lit the fuse.
	By CarID
}

// Hazard is the state of one of the arena's hazards that a trigger starts. World.HazardPose tells what it is doing.
type Hazard struct {
	// StartedAt is 0 until it is first sprung, and By is who sprang it last.
	StartedAt Tick
	By        CarID
}

// Fire is a cell that has been lit: oil, or any ground behind an afterburner. World.Ablaze tells whether it still burns.
type Fire struct {
	X, Y int16
	// LitAt is 0 in an empty slot.
	LitAt Tick
	By    CarID
}

// FlagPlace is where a flag is.
type FlagPlace uint8

// The places.
const (
	AtBase FlagPlace = iota
	Carried
	Dropped
)

// Flag is the state of a team's flag. World.FlagPos tells where it is.
type Flag struct {
	Place FlagPlace
	// Carrier is set while it is Carried.
	Carrier CarID
	// Pos and ReturnAt are set while it is Dropped.
	Pos      fixed.Vec
	ReturnAt Tick
}

// Shot is a projectile or a mine. It holds the straight leg that it is on, not
// its position, so it changes (and costs bytes) only when it is launched, turns
// or ends. World.ShotPos tells where it is.
type Shot struct {
	// Weapon is NoItem in an empty slot.
	Weapon levels.Item
	Born   Tick
	// The leg began at From when the shot was LegAge ticks old.
	From    fixed.Vec
	Heading fixed.Angle
	LegAge  int16
	// Reach is how far a mortar shell flies, in the units of Input.Reach.
	Reach   uint8
	Bounces uint8
	// Target is whom a missile chases.
	Target CarID
}

// ShotOwner returns the car that fired the shot in the given slot.
func ShotOwner(slot int) CarID { return CarID(slot / ShotsPerCar) }
