package bot

import (
	"cmp"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// striker plays the ball if it is the best placed of its team to, and otherwise covers.
type striker struct{ fighter }

func init() { modeTactics[levels.Ball] = striker{} }

func (striker) chases() bool { return true }

// wanted picks on whoever is on the ball.
func (striker) wanted(b *Bot, enemy sim.CarID) bool {
	return b.state.Cars[enemy].Pos.Within(b.state.Ball.Pos, closeQuarters)
}

func (s striker) objective(b *Bot) (fixed.Vec, bool) {
	ball, c := &b.state.Ball, b.car
	if !ball.Live {
		return fixed.Vec{}, false
	}
	home := b.world.Arena.GoalOf(c.Team).At
	if ahead := s.matesAhead(b); ahead > 0 {
		// Cover keeps between the ball and its goal, each car farther back, and sweeps across the field there so as to have speed in hand.
		post := ball.Pos.Lerp(home, fixed.One-fixed.Ratio(3, 3+2*ahead))
		if at, ok := b.bestPickup(); ok && at.Within(post, 2*closeQuarters) && !ball.Pos.Within(home, 3*closeQuarters) {
			return at, true
		}
		return post.Add(home.Sub(ball.Pos).Unit().Perp().Scale(11 * (fixed.Angle(b.clock) * 130).Sin())), true
	}
	at := s.meeting(b)
	shot, from := s.wayToGoal(b, at), c.Pos.Sub(at)
	// A ball on a wall can only be knocked along it.
	const contact = levels.BallRadius + fixed.Half
	if hit, walled := b.world.Arena.Grid.Sweep(collision.Car, at, shot.Scale(-contact), fixed.Half); walled {
		shot = cmp.Or(hit.Rebound(shot.Neg(), 0).Neg().Unit(), hit.Normal.Perp())
	}
	if from.Unit().Dot(shot) < -fixed.One/4 {
		return at.Sub(shot.Scale((from.Len() * 2 / 5).Clamp(contact*3/4, closeQuarters))), true
	}
	// From the wrong side it goes round, wide enough not to knock the ball the wrong way.
	aside := shot.Perp()
	if aside.Dot(from) < 0 {
		aside = aside.Neg()
	}
	return at.Sub(shot.Scale(7 * fixed.Half)).Add(aside.Scale(5 * fixed.Half)), true
}

// matesAhead counts the team-mates that are better placed to play the ball.
func (striker) matesAhead(b *Bot) (ahead int) {
	ball, forwards := b.state.Ball.Pos, b.world.Arena.GoalOf(sim.Rival(b.car.Team)).At.Sub(b.state.Ball.Pos).Unit()
	cost := func(c *sim.Car) fixed.Num {
		to := ball.Sub(c.Pos)
		return to.Len() - 5*to.Unit().Dot(forwards) - 2*to.Unit().Dot(c.Heading.Vec())
	}
	for i := range b.state.Cars {
		if c := &b.state.Cars[i]; c != b.car && c.Alive() && c.Stalled == 0 && c.Allied(b.car) && cost(c) < cost(b.car) {
			ahead++
		}
	}
	return ahead
}

// meeting returns where the ball will be by the time that the car can get to it. A poor bot allows for too little of that.
func (striker) meeting(b *Bot) fixed.Vec {
	const longest = 5 * rules.TickRate / 4
	ball, stride := b.state.Ball, (b.model().TopSpeed+b.car.Vel.Len())/2/rules.TickRate
	for tick := b.skill.reaction / 4; tick < longest && !ball.Pos.Within(b.car.Pos, 2*levels.BallRadius+stride*fixed.Num(tick)); tick++ {
		b.world.RollBall(&ball)
	}
	return ball.Pos
}

// wayToGoal returns the way to send a ball from a place: at the goal, or along the route there if something is in between.
func (striker) wayToGoal(b *Bot, from fixed.Vec) fixed.Vec {
	goal := b.world.Arena.GoalOf(sim.Rival(b.car.Team))
	to := goal.At.Sub(goal.Facing.Vec())
	if !b.chart.drivable(from, to, fixed.Half) {
		b.chart.scratch, _ = b.chart.route(b.chart.scratch[:0], from, to, nil, false)
		to = b.chart.scratch[min(len(b.chart.scratch)-1, 6)]
	}
	return to.Sub(from).Unit()
}
