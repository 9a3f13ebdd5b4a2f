package sim

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// ballGame scores goals. Weapons wreck nobody in it: a car that runs out of armour is stunned.
type ballGame struct{ baseMode }

func init() {
	modes[levels.Ball] = func(arena *levels.Arena) mode {
		if len(arena.Goals) == 0 {
			return baseMode{}
		}
		return ballGame{}
	}
}

func (ballGame) damageShare(w *World) fixed.Num { return w.Rules.Ball.Damage }
func (ballGame) leastHealth() int16             { return 1 }

func (ballGame) move(t *step) {
	if t.Ball.Live {
		t.moveBall()
	}
}

// spawnPlace is the free spawn of the car's own side that is nearest the ball's, so that a mirrored level has a fair kick-off.
func (ballGame) spawnPlace(t *step, id CarID) levels.Marker {
	const otherSide, taken = 1024 * fixed.One, 2048 * fixed.One
	cost := func(spawn levels.Marker) fixed.Num {
		cost := spawn.At.Dist(t.Arena.BallSpot())
		if t.SideOf(spawn) == Rival(t.Cars[id].Team) {
			cost += otherSide
		}
		if t.carNear(spawn.At, spawnClearance) {
			cost += taken
		}
		return cost
	}
	return slices.MinFunc(t.Arena.Spawns, func(a, b levels.Marker) int { return cmp.Compare(cost(a), cost(b)) })
}

func (m ballGame) upkeep(t *step) {
	for id, c := range t.living {
		if c.Health == m.leastHealth() {
			t.stun(id)
		}
	}
	b := &t.Ball
	switch _, inGoal := t.scorer(); {
	case t.Match.Phase >= RoundOver:
	case !b.Live:
		t.placeBall()
	case inGoal && t.Match.Phase == WarmUp, t.ballLost():
		t.emit(Event{Kind: BallReturned, Car: NoCar, At: b.Pos})
		t.placeBall()
	}
}

// stun stalls a car, and shields it until it has had time to get away.
func (t *step) stun(id CarID) {
	c, time := &t.Cars[id], t.Rules.Ball.StunTime
	t.emit(Event{Kind: Stunned, Car: id, By: c.blamed(), At: c.Pos})
	c.Stalled, c.Shield = uint8(time), max(c.Shield, int16(time+rules.TickRate))
	c.Health, c.Burning, c.MoveTime, c.Charge = int16(t.Figures(c).Health), 0, 0, 0
}

// placeBall drops the ball on its spot.
func (t *step) placeBall() {
	const drop = 4 * fixed.One
	t.Ball = Ball{Live: true, Pos: onWire(t.Arena.BallSpot()), Height: drop, TouchedBy: [2]CarID{NoCar, NoCar}}
}

// ballLost reports whether the ball has fallen into a pit, or lies where nobody plays it.
func (t *step) ballLost() bool {
	b := &t.Ball
	return b.Height == 0 && t.inPit(b.Pos) ||
		t.Tick-max(b.TouchedAt, t.Match.Since) > t.Rules.Ball.IdleTime && !b.Pos.Within(t.Arena.BallSpot(), fixed.One)
}

// scorer returns the team that has scored, if the ball is in a goal.
func (t *step) scorer() (levels.Team, bool) {
	for team := levels.Orange; team <= levels.Blue; team++ {
		if t.Ball.Live && t.Arena.GoalOf(team).InGoal(t.Ball.Pos) {
			return Rival(team), true
		}
	}
	return levels.NoTeam, false
}

func (ballGame) play(t *step) {
	team, scored := t.scorer()
	if !scored {
		t.finishAtLimit() // in sudden death, a side may have left
		return
	}
	at, by := t.Ball.Pos, t.Ball.TouchedBy[team-levels.Orange]
	if by != NoCar && t.Cars[by].Team == team {
		t.award(by, 1)
	} else {
		by = NoCar
		addTo(&t.Match.TeamPoints[team-levels.Orange], 1)
	}
	t.Ball = Ball{}
	t.emit(Event{Kind: Scored, Car: by, Team: team, At: at})
	t.clearGoalmouth(at)
	if t.finishAtLimit(); t.Match.Phase == Playing {
		t.Match.WinningTeam = team
		t.enter(RoundOver, t.Tick+t.Rules.Ball.GoalBreak)
	}
}

// clearGoalmouth throws the cars near a goal away from it.
func (t *step) clearGoalmouth(at fixed.Vec) {
	const reach, force = 9 * fixed.One, 14 * fixed.One
	for _, c := range t.living {
		if c.Pos.Within(at, reach) {
			blow := force.Mul(fixed.One - c.Pos.Dist(at).Div(reach))
			c.knock(directionFrom(at, c).Scale(blow))
			c.lift(blow / 2)
		}
	}
}
