package bot

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// objective returns where the mode needs the bot to be, if it needs it anywhere.
func (b *Bot) objective() (fixed.Vec, bool) {
	switch b.world.Mode {
	case levels.Race:
		if gates := b.world.Arena.Checkpoints; len(gates) > 0 {
			return gates[b.world.NextGate(b.state, b.id)].At, true
		}
	case levels.CaptureTheFlag:
		if b.state.Match.Phase == sim.Playing {
			return b.flagObjective()
		}
	case levels.Survival:
		if centre, _, _ := b.world.Zone(b.state); !b.safe(b.car.Pos) {
			return centre, true
		}
	}
	return fixed.Vec{}, false
}

// safe reports whether a place is well inside survival's zone. In other modes all places are.
func (b *Bot) safe(p fixed.Vec) bool {
	centre, radius, active := b.world.Zone(b.state)
	return !active || p.Within(centre, max(radius-3*fixed.One, closeQuarters))
}

func (b *Bot) flagObjective() (fixed.Vec, bool) {
	ours, theirs := b.car.Team, sim.Rival(b.car.Team)
	own, enemy := b.state.FlagOf(ours), b.state.FlagOf(theirs)
	ownAt, enemyAt := b.world.FlagPos(b.state, ours), b.world.FlagPos(b.state, theirs)
	switch {
	case enemy.CarriedBy(b.id) && own.Place != sim.Carried:
		return ownAt, true // to capture, or to send it home first
	case own.Place == sim.Carried && (enemy.Place == sim.Carried || b.car.Pos.Within(ownAt, b.car.Pos.Dist(enemyAt))):
		return ownAt, !b.car.Pos.Within(ownAt, closeQuarters)
	case own.Place == sim.Dropped && b.car.Pos.Within(ownAt, min(20*fixed.One, b.car.Pos.Dist(enemyAt))):
		return ownAt, true
	case enemy.Place == sim.Carried:
		// An escort keeps up with the carrier, and fights whatever is near.
		return enemyAt, !b.car.Pos.Within(enemyAt, 2*closeQuarters)
	}
	// On the way to the flag there is time for a pickup that lies close by.
	if at, ok := b.bestPickup(); ok && b.car.Pos.Within(at, closeQuarters) && !b.car.Pos.Within(enemyAt, 2*closeQuarters) {
		return fixed.Vec{}, false
	}
	return enemyAt, true
}
