package scene

import (
	"math"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
)

// Ghost is one lap of a time trial, to be raced against. It holds places and not inputs, so no change to the simulation can spoil it.
type Ghost struct {
	Driver string
	Car    rules.Model
	Colour uint8
	// Splits holds the time to each checkpoint after the line, and so ends with that of the lap.
	Splits []sim.Tick
	// Poses are PoseTicks apart. The first is on the line, and the last at or past the finish.
	Poses []Pose
}

const (
	// PoseTicks is the time from one of a ghost's poses to the next.
	PoseTicks = 6
	// LongestGhost is the longest lap that leaves one.
	LongestGhost sim.Tick = 10 * 60 * rules.TickRate
)

// Pose is where a car is, and which way it points.
type Pose struct {
	At      fixed.Vec
	Height  fixed.Num
	Heading fixed.Angle
}

// Lerp returns the pose that lies a share of the way to another.
func (p Pose) Lerp(to Pose, share fixed.Num) Pose {
	return Pose{p.At.Lerp(to.At, share), p.Height.Lerp(to.Height, share), p.Heading.Turn(int(fixed.Num(p.Heading.To(to.Heading)).Mul(share)))}
}

// Time returns how long the lap took.
func (g *Ghost) Time() sim.Tick { return g.Splits[len(g.Splits)-1] }

// PoseAt returns where the ghost is, some seconds into its lap, unless that is over.
func (g *Ghost) PoseAt(seconds float64) (Pose, bool) {
	whole, share := math.Modf(seconds * rules.TickRate / PoseTicks)
	if i := int(whole); seconds >= 0 && i+1 < len(g.Poses) {
		return g.Poses[i].Lerp(g.Poses[i+1], fixed.Num(share*float64(fixed.One))), true
	}
	return Pose{}, false
}

// Records are what the players at a machine have to beat in a match.
type Records struct {
	// Ghosts are for a time trial. The view adds each car's best lap of the match.
	Ghosts []*Ghost
	// Run is the best at waves with as many defenders, or zero.
	Run wager.Run
}
