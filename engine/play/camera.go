package play

import (
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/effects"
	"github.com/badsector-game/badsector/engine/play/internal/hud"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

const (
	// The view leads a car by leadTime seconds of its motion, and by a share of the way to the cursor.
	leadTime, cursorLead = 0.3, 0.2
	// ballLead is its share of the way to the ball.
	ballLead = 0.35
	// turretLead is how far it leads along the turret when no mouse aims, in tiles.
	turretLead = 1.2
	// Rates at which the lead, a change of subject and a kick settle, in shares of what is left a second.
	leadRate, glideRate, kickRate = 3.5, 5, 14
	// A subject farther off than cutDistance, in tiles, is cut to.
	cutDistance = 26
	// mourning is how long a view stays on its wreck, in seconds.
	mourning = 0.9
	// shakePixels is the widest shake, and shakeReach how far from a blast, in tiles, it is felt.
	shakePixels, shakeReach = 15, 14
	// The middle of the view keeps inset tiles inside the box round the ground, as far as its leeway lets it.
	inset = 9
	// stray is how far a car may be from the middle of its pane, as a share of the way to the edge. The HUD lies beyond.
	stray = 0.36
	// shotLength is the least time for which the automatic camera stays on one car, in seconds.
	shotLength = 7
)

// camera follows a car, or roams.
type camera struct {
	// subject is the car that is followed, since a time, or sim.NoCar; at is where it is.
	subject sim.CarID
	since   float64
	at      render.Vec
	started bool
	// manual is set once a spectator has picked a car or roamed.
	manual bool
	// pinned is set while a Director's choice stands.
	pinned bool
	// lost is when the subject was last seen driving.
	lost float64
	// action is how much each car has been fighting lately.
	action [sim.MaxCars]float64

	// These move the view off the subject, in logical pixels.
	lead, glide, kick render.Vec
	// trauma falls steadily from 1, and the shake is its square.
	trauma float64
}

// choose settles whom the camera follows: its own car, then whoever wrecked that, then the living.
func (c *camera) choose(m *moment.Moment, own sim.CarID) {
	if m.Restarted && !c.pinned || !c.started {
		*c = camera{subject: sim.NoCar, started: true, at: render.PointOf(m.Level.Bounds().Size()).Scale(0.5)}
		defer func() { c.glide = render.Vec{} }()
	}
	c.watchAction(m)
	car, subject := m.Car(own), m.Car(c.subject)
	if subject != nil && subject.Shown {
		c.lost = m.Now
	}
	switch stale := subject == nil || !subject.Shown && m.Now-c.lost > mourning; {
	case car != nil && car.Alive():
		c.follow(m, own)
	case car != nil && car.Life == sim.Wrecked && (subject == nil || subject == car):
		if killer := m.Car(car.Attacker); subject == nil {
			c.follow(m, own)
		} else if stale && killer != nil && killer.Shown && killer.Rank == rules.NoRank {
			c.follow(m, killer.ID)
		} else if stale && (m.World.Mode.Info().Rounds || m.World.Revivable(&m.Current, own)) {
			c.follow(m, c.liveliest(m))
		}
	case c.manual && subject == nil: // roaming
	case c.pinned && subject != nil && subject.Life != sim.Absent:
	case stale, car == nil && !c.manual && m.Now-c.since > shotLength:
		c.follow(m, c.liveliest(m))
	}
	if subject := m.Car(c.subject); subject != nil && (subject.Shown || subject.Life == sim.Wrecked) {
		c.moveTo(subject.At, subject.At.Sub(c.at).Len() > 3 && !m.Restarted)
	}
}

func (c *camera) follow(m *moment.Moment, id sim.CarID) {
	if id != c.subject && id != sim.NoCar {
		c.subject, c.since, c.lost = id, m.Now, m.Now
		c.moveTo(m.Cars[id].At, true)
	}
}

// moveTo puts the camera on a point. After a jump, the view glides there if it is near.
func (c *camera) moveTo(at render.Vec, jump bool) {
	if way := c.at.Sub(at); jump && way.Len() < cutDistance {
		c.glide = c.glide.Add(way.Project())
	} else if jump {
		c.glide, c.lead = render.Vec{}, render.Vec{}
	}
	c.at = at
}

func (c *camera) watchAction(m *moment.Moment) {
	for id := range c.action {
		c.action[id] *= 1 - m.Passed/3
	}
	for i := range m.Events {
		if e := &m.Events[i]; e.Kind == sim.Hit && m.Car(e.By) != nil {
			c.action[e.By] += float64(e.Amount)
		}
	}
}

// liveliest returns the car most worth watching: one that fights, is healthy, and is not far off.
func (c *camera) liveliest(m *moment.Moment) sim.CarID {
	best, most := sim.NoCar, math.Inf(-1)
	for _, id := range m.Standings {
		car := &m.Cars[id]
		worth := c.action[id] + 40*car.Soundness - 1.5*car.At.Sub(c.at).Len()
		if id == c.subject {
			worth += 25
		}
		if !car.Shown {
			worth -= 1000
		}
		if car.Alive() && worth > most {
			best, most = id, worth
		}
	}
	return best
}

// cycle moves a spectator on to the next living car, or back to the one before.
func (c *camera) cycle(m *moment.Moment, step int) {
	for i := 1; i <= sim.MaxCars; i++ {
		if id := sim.CarID((int(c.subject) + i*step + 2*sim.MaxCars) % sim.MaxCars); m.Cars[id].Shown {
			c.manual = true
			c.follow(m, id)
			return
		}
	}
}

// roam lets go of the subject and moves by a distance in the picture, within the level.
func (c *camera) roam(level *levels.Level, by render.Vec) {
	at, size := c.at.Add(by.Unproject()), render.PointOf(level.Bounds().Size())
	c.manual, c.subject, c.at = true, sim.NoCar, render.Vec{X: max(0, min(size.X, at.X)), Y: max(0, min(size.Y, at.Y))}
}

// feel takes in the blows that reach this camera.
func (c *camera) feel(jolts []effects.Jolt) {
	for _, jolt := range jolts {
		switch jolt.Car {
		case c.subject:
			c.trauma = max(c.trauma, jolt.Strength) + jolt.Strength/5
			c.kick = c.kick.Add(jolt.Kick.Project())
		case sim.NoCar:
			c.trauma = max(c.trauma, jolt.Strength*(1-jolt.At.Sub(c.at).Len()/shakeReach))
		}
	}
	c.trauma = min(1, c.trauma)
}

// move points a pane's camera.
func (c *camera) move(m *moment.Moment, pane *hud.Pane) {
	settle := func(rate float64) float64 { return 1 - math.Exp(-rate*m.Passed) }
	room := leeway(pane.Camera)
	most := within(room.Scale(0.85), render.PointOf(pane.Camera.Viewport.Size()).Scale(0.5*stray/pane.Camera.Scale))
	c.lead = c.lead.Lerp(within(c.overArena(m, c.wantedLead(m, pane)), most), settle(leadRate))
	c.glide, c.kick = c.glide.Scale(1-settle(glideRate)), c.kick.Scale(1-settle(kickRate))
	c.trauma = max(0, c.trauma-1.7*m.Passed)
	shake := render.Vec{X: math.Sin(m.Now*71) + math.Sin(m.Now*43)/2, Y: math.Sin(m.Now*59+1) + math.Sin(m.Now*37)/2}
	offset := c.lead.Add(c.glide).Add(c.kick).Add(shake.Scale(shakePixels / 1.5 * c.trauma * c.trauma))
	if own := m.Car(pane.Own); own != nil && (own.Alive() || own.Life == sim.Wrecked && own.Respawn > 0) {
		// Even when it looks at a killer, the view shows nothing that the player could not have seen.
		away := c.at.Sub(own.At).Project()
		offset = within(offset.Add(away), room).Sub(away)
	}
	// The car and the offset are rounded apart, or the car would jitter by a pixel against the screen.
	scale := pane.Camera.Scale
	pane.Camera.Centre = c.at.Project().Scale(scale).Round().Add(offset.Scale(scale).Round()).Scale(1 / scale).Unproject()
	pane.Focus = c.subject
}

// overArena returns the lead that keeps the view over the ground where cars belong. A camera that roams goes where it is sent.
func (c *camera) overArena(m *moment.Moment, lead render.Vec) render.Vec {
	if c.subject == sim.NoCar {
		return lead
	}
	ground := render.Box{Min: render.VecOf(m.World.Ground.Min), Max: render.VecOf(m.World.Ground.Max)}
	half := render.Vec{X: max(0, ground.Size().X/2-inset), Y: max(0, ground.Size().Y/2-inset)}
	fromMiddle := c.at.Sub(ground.Centre())
	return within(fromMiddle.Add(lead.Unproject()), half).Sub(fromMiddle).Project()
}

func (c *camera) wantedLead(m *moment.Moment, pane *hud.Pane) render.Vec {
	car := m.Car(c.subject)
	if car == nil || !car.Shown {
		return render.Vec{}
	}
	lead := car.Velocity.Scale(leadTime).Project()
	if ball, _, live := m.Ball(); live {
		lead = lead.Scale(0.5).Add(ball.Sub(car.At).Scale(ballLead).Project())
	}
	switch {
	case car.ID != pane.Own || m.World.Mode.Info().Apart:
		return lead
	case pane.MouseAims:
		view := render.BoxOf(pane.Camera.Viewport)
		return lead.Add(within(pane.Cursor.Sub(view.Centre()), view.Size().Scale(0.5)).Scale(cursorLead / pane.Camera.Scale))
	}
	return lead.Add(render.Polar(car.Aim, turretLead).Project())
}

// within limits each of a vector's coordinates to ± that of another.
func within(v, limit render.Vec) render.Vec {
	return render.Vec{X: max(-limit.X, min(limit.X, v.X)), Y: max(-limit.Y, min(limit.Y, v.Y))}
}
