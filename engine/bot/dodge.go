package bot

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// dodge moves the mark aside for the first hazard or car in the way, if there is room.
func (b *Bot) dodge() {
	d, c := &b.driver, b.car
	if b.clock >= d.alertUntil {
		d.alert, d.alertUntil = b.random.IntN(100) < b.skill.vigilance, b.clock+rules.TickRate
	}
	if d.alert && (b.dodgeShots() || b.dodgeBarrels()) {
		return
	}
	if b.world.Mode.Info().Apart {
		return
	}
	for i := range b.state.Cars {
		other := &b.state.Cars[i]
		ramming := sim.CarID(i) == b.gunner.target && b.goal.kind == hunting
		if other.Alive() && other != c && !ramming && b.swerve(other.Pos, other.Vel, 3*fixed.Half) {
			return
		}
	}
}

func (b *Bot) dodgeShots() bool {
	for slot := range b.state.Shots {
		shot, owner := &b.state.Shots[slot], sim.ShotOwner(slot)
		if shot.Weapon == levels.NoItem || owner == b.id || b.car.Allied(&b.state.Cars[owner]) {
			continue
		}
		at, vel, room := b.world.ShotPos(shot, b.state.Tick), shot.Heading.Vec().Scale(b.world.ShotSpeed(shot)), 3*fixed.Half
		switch sim.WeaponOf(shot.Weapon).Delivery {
		case sim.AsShell:
			at, vel, room = b.world.MortarTarget(shot), fixed.Vec{}, b.world.Rules.Special(shot.Weapon).Splash
		case sim.AsMine:
			room += b.world.Rules.Mines.Trigger / 2
		}
		if b.state.Tick-shot.Born >= b.skill.reaction && b.onScreen(at) && b.swerve(at, vel, room) {
			return true
		}
	}
	return false
}

func (b *Bot) dodgeBarrels() bool {
	for i, prop := range b.world.Arena.Props {
		if prop.Kind == levels.Barrel && b.state.Props[i].Condition != sim.Broken && b.swerve(prop.At, fixed.Vec{}, 3*fixed.Half) {
			return true
		}
	}
	return false
}

// swerve steers to pass a moving thing with some room, if it would otherwise come closer soon.
func (b *Bot) swerve(at, vel fixed.Vec, room fixed.Num) bool {
	const horizon, farAway = fixed.One * 3 / 5, 16 * fixed.One
	c, d := b.car, &b.driver
	if !c.Pos.Within(at, farAway) {
		return false
	}
	course := d.mark.Sub(c.Pos).Unit()
	gap, closing := at.Sub(c.Pos), course.Scale(max(crawl, c.Vel.Len())).Sub(vel)
	when := gap.Dot(closing).Div(closing.Dot(closing))
	miss := gap.Sub(closing.Scale(min(when, horizon)))
	if when <= 0 || !miss.Within(fixed.Vec{}, room) {
		return false
	}
	aside := course.Perp().Scale(room)
	if course.Cross(miss) > 0 {
		aside = aside.Neg()
	}
	for _, side := range [2]fixed.Vec{aside, aside.Neg()} {
		if mark := c.Pos.Add(course.Scale(3 * fixed.One)).Add(side); b.chart.drivable(c.Pos, mark, b.model().Radius) {
			d.mark = mark
			return true
		}
	}
	return false
}
