package bot

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

const (
	// rethink is the longest that a bot goes without weighing its goals again.
	rethink = 24
	// arrival is how near to a place counts as having got there.
	arrival = 2 * fixed.One
	// closeQuarters is how near a bot comes to its target before it drives on past.
	closeQuarters = 6 * fixed.One
)

type goalKind uint8

const (
	idle goalKind = iota
	// hunting goes after an enemy.
	hunting
	// passing goes to a spot some way off. The turret does the fighting, and a moving car is hard to hit.
	passing
	fetching
	// scoring goes to a flag, a checkpoint or the safe zone.
	scoring
)

// goal is where a bot is going, and why.
type goal struct {
	kind goalKind
	to   fixed.Vec
	// due is when to think again, and giveUp when to drop a spot that is taking too long.
	due, giveUp sim.Tick
}

func (b *Bot) pickGoal() {
	e := &b.goal
	arrived := e.kind == passing && b.car.Pos.Within(e.to, arrival*2)
	if _, onCourse := b.tactics.next(b); b.clock < e.due && !arrived && !onCourse && !b.closingIn() && !b.chasing() {
		return
	}
	e.due = b.clock + rethink
	if arrived {
		e.kind = idle
	}

	if to, ok := b.tactics.objective(b); ok {
		e.kind, e.to = scoring, to
	} else if to, ok := b.baited(levels.Plate, 2*closeQuarters); ok {
		e.kind, e.to = fetching, to
	} else if to, ok := b.bestPickup(); ok {
		e.kind, e.to = fetching, to
	} else if e.kind != passing || b.clock >= e.giveUp || !b.safe(e.to) {
		b.fight()
	}
}

// closingIn reports whether the bot is on the last stretch to a car that it is after, when it must follow every turn.
func (b *Bot) closingIn() bool {
	return b.goal.kind == hunting && b.target() != nil && b.car.Pos.Within(b.goal.to, closeQuarters*3/2)
}

func (b *Bot) chasing() bool { return b.goal.kind == scoring && b.tactics.chases() }

// fight closes in on the nearest enemy and then drives past it, to come round again.
func (b *Bot) fight() {
	e := &b.goal
	quarry, found := b.quarry()
	if found && b.safe(quarry) && !b.trail.near(quarry) && (!b.car.Pos.Within(quarry, closeQuarters-fixed.Int(3*min(0, b.style.Ramming))) || b.wantsContact(quarry)) {
		e.kind, e.to = hunting, quarry
		return
	}
	e.kind, e.to, e.giveUp = passing, b.spotAhead(), b.clock+3*rules.TickRate
}

// quarry returns where the bot's target is heading, or else the nearest enemy on the minimap.
func (b *Bot) quarry() (at fixed.Vec, found bool) {
	if target := b.target(); target != nil {
		lead := min(fixed.One*2/3, b.car.Pos.Dist(target.Pos).Div(b.model().TopSpeed*3/2))
		return target.Pos.Add(target.Vel.Scale(lead)), true
	}
	for _, c := range b.enemies {
		if !found || b.car.Pos.Within(blip(c), b.car.Pos.Dist(at)) {
			at, found = blip(c), true
		}
	}
	return at, found
}

// wantsContact reports whether the bot is set up to ram or scorch what lies ahead of it.
func (b *Bot) wantsContact(quarry fixed.Vec) bool {
	ahead := abs(b.car.Heading.To(quarry.Sub(b.car.Pos).Angle())) < degrees(45)
	if b.style.Ramming != 0 {
		return b.style.Ramming == MaxTrait || b.style.Ramming > 0 && ahead
	}
	// A shove is worth it from any car, if it ends in a pit or a hazard.
	if ahead && b.deadly(quarry, quarry.Sub(b.car.Pos).Unit().Scale(4*fixed.One)) {
		return true
	}
	// Any car does more harm than it takes when it is the one that charges, so long as it is not outweighed by far.
	target := b.target()
	armed := sim.WeaponOf(b.car.Special).Delivery == sim.AsFlame || b.car.Shield > 0 || b.world.MoveReady(b.car) ||
		target != nil && 3*b.model().Mass >= 2*b.world.Figures(target).Mass
	return ahead && armed && b.car.Vel.Len() > b.model().TopSpeed/2
}

// spotAhead returns an open place some way off, by preference one that the car is already heading for.
func (b *Bot) spotAhead() fixed.Vec {
	best, bestMerit := b.car.Pos, -fixed.Max
	for range 10 {
		way := fixed.Angle(b.random.Uint32()).Vec()
		reach := between(b, 10*fixed.One, 18*fixed.One)
		for b.chart.crossesPit(b.car.Pos, b.car.Pos.Add(way.Scale(reach+fixed.One))) && reach > 0 {
			reach -= 2 * fixed.One
		}
		if hit, blocked := b.world.Arena.Grid.Sweep(collision.Car, b.car.Pos, way.Scale(reach), b.model().Radius); blocked {
			reach = max(0, reach.Mul(hit.Time)-fixed.One)
		}
		spot := b.car.Pos.Add(way.Scale(reach))
		merit := reach + way.Dot(b.car.Heading.Vec())*5
		if !b.safe(spot) || b.chart.cells[b.chart.indexOf(spot)].danger {
			merit -= 30 * fixed.One
		}
		if b.trail.near(spot) || b.trail.crosses(b.car.Pos, spot) {
			merit -= 10 * fixed.One
		}
		if merit > bestMerit {
			best, bestMerit = spot, merit
		}
	}
	return best
}

// bestPickup returns the pickup that is most worth its detour, if any is.
func (b *Bot) bestPickup() (at fixed.Vec, found bool) {
	var best fixed.Num
	for i, pickup := range b.world.Arena.Pickups {
		worth := b.detourFor(b.world.PickupItem(i))
		if !b.car.Pos.Within(pickup.At, worth) || b.onScreen(pickup.At) && b.state.Pickups[i].BackAt != 0 || !b.safe(pickup.At) {
			continue
		}
		off := pickup.At.Sub(b.car.Pos)
		turning := (fixed.One - off.Unit().Dot(b.car.Heading.Vec())) * 4
		if b.trail.near(pickup.At) {
			turning += 6 * fixed.One // it has just come from there
		}
		if b.goal.kind == fetching && b.goal.to == pickup.At {
			turning = -4 * fixed.One // keeps it from dithering between two
		}
		if gain := worth - off.Len() - turning; gain > best {
			at, best = pickup.At, gain
		}
	}
	return at, best > 0
}

// detourFor returns how far the bot would go for an item.
func (b *Bot) detourFor(item levels.Item) fixed.Num {
	c, tiles := b.car, 0
	switch lost := 100 - 100*int(c.Health)/b.model().Health; {
	case c.Rank != rules.NoRank: // the waves' cars take none
	case item == levels.Repair && lost >= 25:
		tiles = lost * 2 / 5
	case item == levels.Shield:
		tiles = 13
	case item == levels.Boost && c.Boost < sim.FullGauge/2:
		tiles = 5
	case (item.IsSpecial() || item == levels.Mystery) && c.Special == levels.NoItem:
		tiles = 24
		if b.target() != nil {
			tiles = 14
		}
	}
	return fixed.Int(tiles) + fixed.Int(tiles*b.style.Greed)*2/5
}
