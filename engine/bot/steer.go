package bot

import (
	"cmp"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

const (
	// replan is the longest that a route is followed before it is worked out again.
	replan = 2 * rules.TickRate
	// usualWay is room for all but the longest routes, so that planning seldom allocates.
	usualWay = 256
	// A car that covers less than stallDistance in stallTime backs up.
	stallTime     = 30
	stallDistance = fixed.Half
	// crawl is a speed at which any car turns almost on the spot.
	crawl = fixed.One * 7 / 2
)

// driver is the part of a bot that follows a route.
type driver struct {
	way []fixed.Vec
	// passed is how many points of the way lie behind; wayTo is the goal that it was made for.
	passed  int
	wayTo   fixed.Vec
	staleAt sim.Tick

	// mark is the point being steered for, and limit the speed that the road allows.
	mark  fixed.Vec
	limit fixed.Num

	// ahead is the next ramp on the way, and jump the one that the car is running at.
	ahead, jump            *jumpLink
	jumpUntil, noJumpUntil sim.Tick
	// escape stands in for the steering while escaping.
	escape   sim.Input
	escaping bool

	checkAt, reverseUntil, alertUntil sim.Tick
	checkedPos                        fixed.Vec
	checkedSpeed                      fixed.Num
	alert                             bool
}

// readRoad chooses the point to steer for and the speed to keep.
func (b *Bot) readRoad() {
	d, c := &b.driver, b.car
	if b.runAtRamp() {
		return
	}
	if b.closingIn() && !b.trail.crosses(c.Pos, b.goal.to) && b.chart.drivable(c.Pos, b.goal.to, b.model().Radius) && len(d.way) > 0 {
		// A ram goes straight for its mark, and does not brake for the turn.
		d.mark, d.limit, d.staleAt = b.goal.to, 2*b.model().TopSpeed, 0
		b.checkStall()
		return
	}
	if b.chasing() && len(d.way) > 0 && b.chart.drivable(c.Pos, b.goal.to, b.model().Radius/2) {
		d.mark, d.staleAt = b.goal.to, 0
		d.limit = b.safeSpeed(d.mark, c.Vel.Len())
		b.checkStall()
		return
	}
	if len(d.way) == 0 || b.clock >= d.staleAt || !d.wayTo.Within(b.goal.to, max(fixed.One, c.Pos.Dist(d.wayTo)/5)) {
		b.plan()
	}
	for i := d.passed + 1; i < min(len(d.way), d.passed+8); i++ {
		if c.Pos.Within(d.way[i], c.Pos.Dist(d.way[d.passed])) {
			d.passed = i
		}
	}

	// The mark is the farthest of the next few points that can be driven to in a straight line.
	speed := c.Vel.Len()
	mark := min(len(d.way)-1, d.passed+3+(speed*2/5).Round())
	for mark > d.passed+1 && !b.chart.drivable(c.Pos, d.way[mark], b.model().Radius+fixed.One/8) {
		mark -= 1 + (mark-d.passed)/5
	}
	if !b.chart.drivable(c.Pos, d.way[mark], 0) {
		d.staleAt = min(d.staleAt, b.clock+4*thinkTicks) // knocked off the route
	}
	d.mark = d.way[mark]
	d.limit = b.safeSpeed(d.way[min(len(d.way)-1, mark+5)], speed)
	b.dodge()
	b.checkStall()
}

func (b *Bot) plan() {
	d := &b.driver
	ramps := b.clock >= d.noJumpUntil
	d.way, d.ahead = b.chart.route(d.way[:0], b.car.Pos, b.goal.to, b.trail.behind(), ramps)
	d.passed = 0
	d.wayTo, d.staleAt = b.goal.to, b.clock+replan
	// On a course it looks past its goal, so as to come out of it facing the right way.
	if next, onCourse := b.tactics.next(b); onCourse {
		var beyond *jumpLink
		d.way, beyond = b.chart.route(d.way, b.goal.to, next, nil, ramps)
		d.ahead = cmp.Or(d.ahead, beyond)
	}
}

// safeSpeed returns how fast the car may go for the turn towards its mark, the bend after it, and the wall ahead.
func (b *Bot) safeSpeed(beyond fixed.Vec, speed fixed.Num) fixed.Num {
	c, ground := b.car, b.ground()
	toMark := b.driver.mark.Sub(c.Pos)
	turn := abs(c.Heading.To(toMark.Angle()))
	if beyond != b.driver.mark {
		turn = max(turn, abs(toMark.Angle().To(beyond.Sub(b.driver.mark).Angle()))*3/4)
	}
	// The circle that the turn needs, and the speed at which tyres and steering can hold it.
	radius := max(toMark.Len(), fixed.One).Div(2 * fixed.Angle(min(turn, int(fixed.QuarterTurn))).Sin())
	limit := min(b.model().Grip.Mul(ground.Grip).Mul(radius).Sqrt(), radius.Mul(b.model().TurnRate/70))

	braking := b.world.Rules.Driving.Brake.Mul(min(fixed.One, ground.Traction))
	probe := c.Vel.Unit().Scale(fixed.One + speed.Mul(speed).Div(2*braking))
	if hit, ok := b.world.Arena.Grid.Sweep(collision.Car, c.Pos, probe, b.model().Radius); ok && c.Vel.Dot(hit.Normal) < -speed*2/3 {
		limit = min(limit, crawl+speed.Mul(hit.Time)*2/3)
	}
	return max(crawl, limit.Mul(b.skill.pace+fixed.Ratio(6*b.style.Daring, 100)))
}

func (b *Bot) checkStall() {
	d := &b.driver
	if d.escaping || b.car.Stalled > 0 {
		d.checkAt = 0 // it is waiting, and not stuck
	}
	if b.clock < d.checkAt {
		return
	}
	// On ice a car gets no further than that while it is gathering speed.
	speed := b.car.Vel.Dot(b.car.Heading.Vec())
	if gaining := speed > max(0, d.checkedSpeed)+fixed.Half; d.checkAt != 0 && !gaining && b.car.Pos.Within(d.checkedPos, stallDistance) {
		d.reverseUntil = b.clock + between[sim.Tick](b, 20, 40)
		if b.ground().Traction < fixed.One*3/4 {
			d.reverseUntil += stallTime / 2
		}
		// Whatever is in the way may still be there afterwards, so it goes elsewhere for a moment.
		b.goal = goal{kind: passing, to: b.spotAhead(), due: d.reverseUntil + rules.TickRate/2}
	}
	d.checkAt, d.checkedPos, d.checkedSpeed = max(b.clock, d.reverseUntil)+stallTime, b.car.Pos, speed
}

// steer works the wheel and pedals of the bot's car, or of one that it imagines.
func (b *Bot) steer(c *sim.Car) sim.Input {
	d := &b.driver
	if len(d.way) == 0 {
		return sim.Input{Throttle: sim.MaxThrottle}
	}
	// In a slide the nose must point further round than the car is to go.
	mark := d.mark
	if l := d.jump; l != nil {
		mark = l.along(c.Pos.Sub(l.at).Dot(l.way) + 3*fixed.One)
	}
	wanted := mark.Sub(c.Pos).Unit()
	if c.Airborne {
		wanted = c.Vel.Unit() // to land straight
		if target := b.target(); target != nil && d.jump == nil && c.Pos.Within(target.Pos, closeQuarters*3/2) {
			wanted = target.Pos.Add(target.Vel.Over(4)).Sub(c.Pos).Unit() // or on top of somebody
		}
	}
	if c.Slip().Abs() > fixed.One {
		wanted = wanted.Sub(wanted.Perp().Scale(wanted.Cross(c.Vel) / 12))
	}
	off := c.Heading.To(wanted.Angle())
	// Allowing for the turn already under way keeps the car from weaving.
	steer := (off - 4*c.TurnPerTick()) / degrees(3)

	in := sim.Input{Throttle: sim.MaxThrottle, Steer: int8(max(-sim.MaxSteer, min(sim.MaxSteer, steer)))}
	speed := c.Vel.Dot(c.Heading.Vec())
	switch {
	case b.clock < d.reverseUntil:
		in.Throttle, in.Steer = -sim.MaxThrottle, -in.Steer
	case speed > d.limit+fixed.One:
		in.Throttle = -sim.MaxThrottle
	case speed > d.limit:
		in.Throttle = 1
	}
	if d.jump != nil {
		in.Boost = true
	} else if b.skill.advanced && b.clock >= d.reverseUntil {
		in.Handbrake = abs(off) > degrees(55) && speed > crawl+fixed.One
		open := d.limit > b.model().TopSpeed*3/2 && abs(off) < degrees(12)
		in.Boost = open && (c.Boosting || c.Boost > sim.FullGauge/3)
	}
	return in
}
