package effects

import (
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
)

// drawGhostLaps shows the laps that a car races against, each as far into its own as the car is.
func (e *Effects) drawGhostLaps(s *render.Stage, focus sim.CarID) {
	if focus == sim.NoCar {
		return
	}
	into, onLap := e.laps.Running(focus)
	for ghost := range e.laps.Ghosts(focus) {
		if pose, driving := ghost.PoseAt(into); onLap && driving {
			at, heading := render.VecOf(pose.At), pose.Heading.Radians()
			paint := render.PaintOf(ghost.Colour)
			paint.Body = paint.Body.Lerp(ice, 0.6)
			e.drawSeeThrough(s, at, &render.Car{Model: ghost.Car, Paint: paint, Heading: heading, Aim: heading}, s.Camera.Standing(at, pose.Height.Float()), focus)
		}
	}
}

// drawSeeThrough shows a car that cannot be touched. It fades as it nears the one that the view follows, so as never to hide that.
func (e *Effects) drawSeeThrough(s *render.Stage, at vec, look *render.Car, pose render.Pose, focus sim.CarID) {
	opacity := 0.5
	if own := e.m.Car(focus); own != nil {
		opacity = min(opacity, 0.1+0.16*own.At.Sub(at).Len())
	}
	s.Add(at, nil, pose, render.White)
	look.Layers(pose, render.White.Fade(opacity), s.Attach)
}
