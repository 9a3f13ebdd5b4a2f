package bot

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// sightRange is how far off a bot picks its targets.
const sightRange = 15 * fixed.One

// gunner is the part of a bot that works the turret.
type gunner struct {
	target sim.CarID
	// since is when the target was picked, and exposed whether a bullet could reach it when it last thought.
	since   sim.Tick
	exposed bool

	aim fixed.Angle
	// The bot's errors, which it draws anew at driftAt: how far it trails the target, in seconds, and how far it strays.
	lag     fixed.Num
	stray   int
	driftAt sim.Tick
	cooling bool

	// trigger is what to shoot at while springing.
	trigger   fixed.Vec
	springing bool
}

func (b *Bot) target() *sim.Car {
	if id := b.gunner.target; id != sim.NoCar && b.state.Cars[id].Alive() {
		return &b.state.Cars[id]
	}
	return nil
}

// pickTarget chooses among the enemies in sight: near, hurt, unshielded and wanted ones first.
func (b *Bot) pickTarget() {
	g, best, bestCost := &b.gunner, sim.NoCar, fixed.Max
	for id, c := range b.enemies {
		if !b.car.Pos.Within(c.Pos, sightRange) {
			continue
		}
		cost := b.car.Pos.Dist(c.Pos) + fixed.Int(int(c.Health)*(1+b.style.Cruelty))/30
		if id == b.car.Attacker && b.car.Grudge > 0 {
			cost -= fixed.Int(6 * b.style.Spite)
		}
		if c.Shield > 0 {
			cost += 8 * fixed.One
		}
		if id == g.target {
			cost -= 4 * fixed.One
		}
		if b.tactics.wanted(b, id) {
			cost -= 8 * fixed.One
		}
		if cost < bestCost && b.sees(c.Pos) {
			best, bestCost = id, cost
		}
	}
	if b.claim(best); best != g.target {
		g.target, g.since = best, b.clock
	}
	g.exposed = best != sim.NoCar && b.chart.clear(collision.Bullet, b.car.Pos, b.state.Cars[best].Pos, 0)
}

// shoot turns the turret, as fast as the bot's hand allows, and pulls the triggers.
func (b *Bot) shoot(in *sim.Input) {
	g, c, target := &b.gunner, b.car, b.target()
	drops := sim.WeaponOf(c.Special).Delivery == sim.AsMine
	if g.springing {
		in.Gun = b.turnTurret(in, g.trigger.Sub(c.Pos).Angle()) < degrees(3)
		return
	}
	if target == nil {
		b.turnTurret(in, c.Heading)
		in.Special = drops && b.random.IntN(3*rules.TickRate) == 0
		return
	}
	if b.clock >= g.driftAt {
		g.lag = between(b, -b.skill.aimLag/3, b.skill.aimLag)
		g.stray = degrees(between(b, -b.skill.tremor, b.skill.tremor))
		g.driftAt = b.clock + between[sim.Tick](b, 12, 30)
	}
	distance := c.Pos.Dist(target.Pos)
	lead, wanted := b.specialShot(target, distance)
	in.AimAt(target.Pos.Add(target.Vel.Scale(lead - g.lag)).Sub(c.Pos))
	off := b.turnTurret(in, in.Aim.Turn(g.stray))
	if b.clock-g.since < b.skill.reaction {
		return
	}

	g.cooling = b.skill.advanced && (c.Heat > sim.FullGauge*9/10 || g.cooling && c.Heat > sim.FullGauge/2)
	in.Gun = g.exposed && off < degrees(10) && distance < b.world.Rules.Gun.Range && !g.cooling
	in.Special = wanted && (off < degrees(3) || drops)
}

// turnTurret turns towards an angle and returns how far there is still to go.
func (b *Bot) turnTurret(in *sim.Input, to fixed.Angle) int {
	g, most := &b.gunner, degrees(b.skill.turretRate)
	g.aim = g.aim.Turn(max(-most, min(most, g.aim.To(to))))
	in.Aim = g.aim
	return abs(g.aim.To(to))
}

// specialShot returns whether the special is worth firing now, and by how many seconds to lead the target if so.
func (b *Bot) specialShot(target *sim.Car, distance fixed.Num) (lead fixed.Num, wanted bool) {
	c, figures, exposed := b.car, b.world.Rules.Special(b.car.Special), b.gunner.exposed
	if c.SpecialWait > 6 || target.Shield > rules.TickRate/2 {
		return 0, false
	}
	weapon := sim.WeaponOf(c.Special)
	if weapon.Homes {
		return 0, exposed && b.world.Locked(c)
	}
	switch weapon.Delivery {
	case sim.AsProjectile:
		if exposed && distance > figures.Splash && distance < sightRange*3/4 {
			// The time to where the target will be by the time that a shot would get to where it is.
			ahead := target.Pos.Add(target.Vel.Scale(min(fixed.One, distance.Div(figures.Speed))))
			return min(fixed.One, c.Pos.Dist(ahead).Div(figures.Speed)), true
		}
	case sim.AsShell:
		if distance > figures.Splash && distance < figures.Range {
			return fixed.Ratio(int(b.world.Rules.Mortar.FlightTime), rules.TickRate) * 4 / 5, true
		}
	case sim.AsBullet, sim.AsRay, sim.AsFlame:
		return 0, exposed && distance < figures.Range
	case sim.AsMine:
		return 0, distance < closeQuarters*3/2 && target.Vel.Dot(c.Pos.Sub(target.Pos)) > 0
	}
	return 0, false
}
