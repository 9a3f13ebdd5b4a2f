package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// The ranges of an input.
const (
	MaxThrottle = 3
	MaxSteer    = 7
	MaxReach    = 63
	// reachStep is the length of one unit of Input.Reach.
	reachStep = fixed.One / 4
)

// Input is what a driver, person or bot, does in one tick.
type Input struct {
	// Throttle is within ±MaxThrottle; below zero it brakes, then reverses.
	Throttle int8
	// Steer is within ±MaxSteer; above zero it turns right.
	Steer int8
	// Aim is the turret's direction on the ground, whatever the car's heading.
	Aim fixed.Angle
	// Reach is how far away the driver is aiming. Only the mortar uses it.
	Reach                          uint8
	Gun, Special, Handbrake, Boost bool
	// Move is the car's own move.
	Move bool
	// Recover goes back to the last checkpoint in a race, and to the start in a time trial.
	Recover bool
}

// Button is one of an input's buttons.
type Button struct {
	Name string
	Held *bool
}

// Buttons is the one list of the input's buttons. A new one goes at the end.
func (in *Input) Buttons() [ButtonCount]Button {
	return [...]Button{{"gun", &in.Gun}, {"special", &in.Special}, {"handbrake", &in.Handbrake}, {"boost", &in.Boost}, {"move", &in.Move}, {"recover", &in.Recover}}
}

// ButtonCount is how many buttons an input has.
const ButtonCount = 6

// Active reports whether the driver is doing more than aiming or steering.
func (in Input) Active() bool { return in.Throttle != 0 || in.Gun || in.Special || in.Move }

// Legal returns the nearest input that is in range and at wire precision.
func (in Input) Legal() Input {
	in.Throttle = max(-MaxThrottle, min(MaxThrottle, in.Throttle))
	in.Steer = max(-MaxSteer, min(MaxSteer, in.Steer))
	in.Aim = in.Aim.Snap(aimStep)
	in.Reach = min(in.Reach, MaxReach)
	// Reach changes with every move of the mouse, so it is kept only while it can matter.
	if !in.Special {
		in.Reach = 0
	}
	return in
}

// AimAt points the input at a place that lies offset from the car.
func (in *Input) AimAt(offset fixed.Vec) {
	in.Aim = offset.Angle()
	in.Reach = uint8(min(MaxReach, offset.Len().Snap(reachStep)/reachStep))
}

// Verdict says which cars a car's beam hit this tick, as judged against what its
// driver was shown. Without one, Step judges against where the cars are now.
type Verdict struct {
	Judged bool
	Hits   CarSet
}

// OrderKind says what an order does.
type OrderKind uint8

// The kinds of order.
const (
	// Join gives Car to a driver, with a fresh score unless it was parked.
	Join OrderKind = iota
	// Leave removes Car.
	Leave
	// Refit changes the model and team of Car, which respawns with its score.
	Refit
	// Begin ends the warm-up.
	Begin
	// Park removes Car and keeps its score, for a driver who may come back.
	Park
	// SetHandicap changes the handicap of Car at once.
	SetHandicap
	// OrderKindCount is how many there are.
	OrderKindCount = iota
)

// Order is a change that comes from outside the game: who plays, and when.
type Order struct {
	Kind  OrderKind
	Car   CarID
	Model rules.Model
	// Team may be NoTeam, to be put on the smaller side in a mode that has sides.
	Team levels.Team
	// Handicap is for Join and SetHandicap.
	Handicap uint8
	// Programs is for Join.
	Programs Programs
}

// Frame is all that enters one step. A match is its first state and its frames.
type Frame struct {
	Orders   []Order
	Inputs   [MaxCars]Input
	Verdicts [MaxCars]Verdict
}
