package bot

import (
	"slices"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
)

// crumbRate is how many crumbs a second are dropped. With fewer, a quick car leaves gaps between them to close a circle through.
const crumbRate = 2

// trail is where a car has been in the last few seconds, newest first. It keeps
// a bot from driving in circles, and from taking a flag home through its pursuers.
type trail struct {
	crumbs [5 * crumbRate]fixed.Vec
	laid   int
}

// layTrail drops a crumb when one is due, and sends a bot that is getting nowhere off somewhere else.
func (b *Bot) layTrail() {
	if b.clock%(rules.TickRate/crumbRate) != 0 {
		return
	}
	t := &b.trail
	copy(t.crumbs[1:], t.crumbs[:])
	t.crumbs[0], t.laid = b.car.Pos, min(t.laid+1, len(t.crumbs))
	if b.goal.kind != passing && t.keptNear(b.car.Pos, 2) {
		b.goal = goal{kind: passing, to: b.spotAhead(), due: b.clock + rules.TickRate}
	}
}

// keptNear reports whether the car has kept near a place for so many seconds.
func (t *trail) keptNear(p fixed.Vec, seconds int) bool {
	return t.laid > seconds*crumbRate && !slices.ContainsFunc(t.crumbs[:seconds*crumbRate+1], func(crumb fixed.Vec) bool { return !p.Within(crumb, 2*arrival) })
}

// older returns the crumbs that were dropped more than so many seconds ago.
func (t *trail) older(seconds int) []fixed.Vec {
	return t.crumbs[min(seconds*crumbRate, t.laid):t.laid]
}

// behind returns the crumbs that the car has had time to get clear of.
func (t *trail) behind() []fixed.Vec { return t.older(1) }

// near reports whether the car was at a place a few seconds ago.
func (t *trail) near(p fixed.Vec) bool {
	return slices.ContainsFunc(t.older(2), func(crumb fixed.Vec) bool { return p.Within(crumb, closeQuarters) })
}

// crosses reports whether a straight drive would go back over the trail, and so close a circle.
func (t *trail) crosses(from, to fixed.Vec) bool {
	return slices.ContainsFunc(t.older(2), func(crumb fixed.Vec) bool {
		_, hit := collision.SweepDisc(from, to.Sub(from), crumb, shunRadius)
		return hit
	})
}
