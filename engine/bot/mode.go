package bot

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// tactics is what a bot does about a mode. Each mode that asks for more than a
// fight has a file, whose type embeds fighter and overrides what differs.
type tactics interface {
	// objective returns where the mode needs the bot to be, if it needs it anywhere.
	objective(b *Bot) (fixed.Vec, bool)
	// next returns where it must go after that, if it is on a course that is known ahead.
	next(b *Bot) (fixed.Vec, bool)
	// wanted reports whether an enemy should be shot before the others.
	wanted(b *Bot, enemy sim.CarID) bool
	// chases reports whether the objective moves, so that the bot must follow its every turn.
	chases() bool
	// amend has the last word on an input.
	amend(b *Bot, in *sim.Input)
}

// modeTactics is filled in by the modes' files.
var modeTactics [levels.ModeCount]tactics

// fighter only fights, and keeps to the mode's zone if it has one.
type fighter struct{}

func (fighter) objective(b *Bot) (fixed.Vec, bool) {
	centre, _, _ := b.world.Zone(b.state)
	return centre, !b.safe(b.car.Pos)
}

func (fighter) next(*Bot) (fixed.Vec, bool) { return fixed.Vec{}, false }
func (fighter) chases() bool                { return false }
func (fighter) amend(*Bot, *sim.Input)      {}
func (fighter) wanted(*Bot, sim.CarID) bool { return false }

// safe reports whether a place is well inside the zone. Without one, all places are.
func (b *Bot) safe(p fixed.Vec) bool {
	centre, radius, active := b.world.Zone(b.state)
	return !active || p.Within(centre, max(radius-3*fixed.One, closeQuarters))
}
