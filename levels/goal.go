package levels

import (
	"slices"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

// The sizes of the ball and of a goal, in tiles. A goal's marker is in the middle of its line, and faces the field.
const (
	BallRadius = fixed.One * 9 / 10
	GoalDepth  = 3 * fixed.One
)

// InGoal reports whether a ball at p counts as in a goal: over the line by half its radius, and between the posts.
func (m Marker) InGoal(p fixed.Vec) bool {
	way, off := m.Facing.Vec(), p.Sub(m.At)
	depth := -off.Dot(way)
	return depth >= BallRadius/2 && depth <= GoalDepth && way.Cross(off).Abs() <= m.Size()
}

// GoalOf returns the goal that a team defends.
func (a *Arena) GoalOf(team Team) Marker {
	if i := slices.IndexFunc(a.Goals, func(goal Marker) bool { return goal.Team == team }); i >= 0 {
		return a.Goals[i]
	}
	return Marker{}
}

// BallSpot returns where the ball starts: on the first kick-off spot, or else halfway between the goals.
func (a *Arena) BallSpot() fixed.Vec {
	if len(a.KickOffs) > 0 {
		return a.KickOffs[0].At
	}
	return a.GoalOf(Orange).At.Lerp(a.GoalOf(Blue).At, fixed.Half)
}

func (c *checker) checkGoals() {
	prevents := modesWhere(func(m ModeInfo) bool { return m.Goals })
	goals := c.checkBases(Goal, c.arena.Goals, prevents, "ball")
	for i := 1; i < len(c.arena.KickOffs); i++ {
		c.report(&c.arena.KickOffs[i].At, nil, "there is only one ball, so this kick-off spot is not used")
	}
	for _, spawn := range c.arena.Spawns {
		if slices.ContainsFunc(goals, func(goal Marker) bool { return goal.InGoal(spawn.At) }) {
			c.report(&spawn.At, nil, "this spawn is in a goal")
		}
	}
	if len(goals) < 2 {
		return
	}
	spot := c.arena.BallSpot()
	what := "the kick-off spot"
	if len(c.arena.KickOffs) == 0 {
		what = "the ball needs a kick-off spot, since the place halfway between the goals"
	}
	switch {
	case c.arena.Grid.Overlaps(collision.Car, spot, BallRadius) || c.arena.SurfaceAt(spot) == Pit:
		c.report(&spot, prevents, "%s is in a pit or a wall, or too near one for the ball to fit", what)
	case c.unreachable(spot, BallRadius):
		c.report(&spot, prevents, "%s is out of every car's reach", what)
	case slices.ContainsFunc(goals, func(goal Marker) bool { return goal.InGoal(spot) }):
		c.report(&spot, prevents, "%s is in a goal", what)
	default:
		for _, goal := range c.arena.beyondBall(spot, goals) {
			c.report(&goal.At, prevents, "the ball cannot get into the %v goal: it needs a way %v tiles wide, and room behind the line", goal.Team, 2*fixed.One)
		}
	}
}

// beyondBall returns the goals that a ball cannot roll into from a place.
func (a *Arena) beyondBall(from fixed.Vec, goals []Marker) []Marker {
	const step = fixed.Half
	goals = slices.Clone(goals)
	seen := map[fixed.Vec]bool{from: true}
	for queue := []fixed.Vec{from}; len(queue) > 0 && len(goals) > 0; queue = queue[1:] {
		goals = slices.DeleteFunc(goals, func(goal Marker) bool { return goal.InGoal(queue[0]) })
		for _, way := range neighbourSteps[:4] {
			next := queue[0].Add(fixed.Cell(way.X, way.Y).Scale(step))
			if !seen[next] && a.SurfaceAt(next) != Pit && !a.Grid.Overlaps(collision.Car, next, BallRadius) {
				queue = append(queue, next)
			}
			seen[next] = true
		}
	}
	return goals
}
