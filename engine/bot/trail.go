package bot

import (
	"slices"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
)

// trail is where a car has been in the last few seconds, newest first. It keeps
// a bot from driving in circles, and from taking a flag home through its pursuers.
type trail struct {
	crumbs [5]fixed.Vec
	laid   int
}

// layTrail drops a crumb once a second, and sends a bot that is getting nowhere off somewhere else.
func (b *Bot) layTrail() {
	if b.clock%rules.TickRate != 0 {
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
	return t.laid > seconds && !slices.ContainsFunc(t.crumbs[:seconds+1], func(crumb fixed.Vec) bool { return !p.Within(crumb, 2*arrival) })
}

// behind returns the crumbs that the car has had time to get clear of.
func (t *trail) behind() []fixed.Vec { return t.crumbs[min(1, t.laid):t.laid] }

// near reports whether the car was at a place a few seconds ago.
func (t *trail) near(p fixed.Vec) bool {
	return slices.ContainsFunc(t.crumbs[min(2, t.laid):t.laid], func(crumb fixed.Vec) bool { return p.Within(crumb, closeQuarters) })
}

// crosses reports whether a straight drive would go back over the trail, and so close a circle.
func (t *trail) crosses(from, to fixed.Vec) bool {
	return slices.ContainsFunc(t.crumbs[min(2, t.laid):t.laid], func(crumb fixed.Vec) bool {
		_, hit := collision.SweepDisc(from, to.Sub(from), crumb, shunRadius)
		return hit
	})
}
