package effects

import (
	"cmp"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

// watchBall rolls the ball, paints it for the team that touched it last, and leaves a wake behind a fast one.
func (e *Effects) watchBall() {
	const fast = 13
	at, height, live := e.m.Ball()
	if !live {
		return
	}
	e.ball.RollTo(at)
	e.ball.Height, e.ball.Floor = height, min(height, e.m.World.Floor(at.Fixed()).Float())
	if e.m.Current.Ball.TouchedAt == 0 {
		e.ball.Patches = render.Tint{}
	}
	if e.m.Current.Ball.Vel.Len().Float() > fast && e.near(at) {
		for range e.due(50) {
			e.smoke(at.Add(e.scatter(0.4)), height+0.8, vec{}, 0.7, 0.35, cmp.Or(e.ball.Patches, ash).Lerp(render.White, 0.5).Fade(0.35))
		}
	}
}

func (e *Effects) drawBall(s *render.Stage) {
	for _, team := range moment.Teams {
		if goal := e.m.World.Arena.GoalOf(team); s.Sees(render.VecOf(goal.At), 220+48*goal.Size().Float()) {
			s.AddGoal(goal, 1)
		}
	}
	if e.m.Current.Ball.Live {
		s.AddBall(e.ball, 1)
	}
}

func (e *Effects) kickBall(car *moment.Car, at vec, speed float64) {
	e.ball.Patches = e.m.Paint(car.ID).Body
	e.ring(at, 0.4, 1+speed/8, 0.22, whiteHot.Fade(min(0.8, speed/14)))
	e.glint(at, 12+2*speed, 0.1, whiteHot)
	e.kick(car.ID, min(0.4, speed/36), vec{})
	e.play(sound.Kick, at, min(1, 0.3+speed/14))
}

// burstBall is a goal.
func (e *Effects) burstBall(at vec, team levels.Team) {
	tint := render.TeamPaint(team).Body
	e.celebrate(at, tint)
	e.ring(at, 1, 10, 0.5, whiteHot)
	e.splinters(30, at, vec{}, 18, render.White)
	e.glint(at, 160, 0.25, tint.Lerp(render.White, 0.5))
	e.shake(at, 0.9)
	e.play(sound.ExplosionSmall, at, 0.7)
}
