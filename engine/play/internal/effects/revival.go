package effects

import (
	"math"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// drawRevivals marks each wreck that waits for a team-mate, with a ring that fills while one is in it.
func (e *Effects) drawRevivals(s *render.Stage) {
	figures, tint := &e.m.World.Rules.Waves, render.ItemTint(levels.Repair)
	for _, id := range e.m.Standings {
		if car := &e.m.Cars[id]; e.m.World.Revivable(&e.m.Current, id) && s.Sees(car.At, 240) {
			disc, done := s.Camera.Show(render.Disc(car.At, figures.ReviveReach.Float())), float64(car.Revival)/float64(figures.ReviveTime)
			s.Draw(render.Glow(), disc, tint.Glow(0.15+0.3*done))
			s.Ring(disc, render.Pen(2*s.Camera.Scale), tint.Fade(0.5+0.3*e.blink(1.5)))
			s.Arc(disc, -math.Pi/2, 2*math.Pi*done-math.Pi/2, render.Pen(7*s.Camera.Scale), tint)
			s.AddItem(car.At.Add(vec{X: 0.1, Y: 0.1}), levels.Repair, 1.6, 1)
		}
	}
}
