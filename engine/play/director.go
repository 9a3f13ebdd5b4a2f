package play

import (
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
)

// Director works the camera of a View that has no Options.Seats, for an owner
// with controls of its own. What it chooses lasts through wrecks, pauses and seeks.
type Director struct{ view *View }

// Director returns the view's director.
func (v *View) Director() Director { return Director{v} }

func (d Director) camera() *camera { return &d.view.panes[0].camera }

// Subject returns the car that is followed, or sim.NoCar, and whether the camera chose for itself.
func (d Director) Subject() (car sim.CarID, automatic bool) {
	if c := d.camera(); c.started {
		return c.subject, !c.pinned
	}
	return sim.NoCar, true
}

// Follow cuts to a car.
func (d Director) Follow(car sim.CarID) {
	if c, m := d.camera(), &d.view.moment; c.started && m.Car(car) != nil {
		c.follow(m, car)
		c.pinned, c.glide = true, render.Vec{}
	}
}

// Cycle cuts to the next car in the match, or to the one before for a step of −1.
func (d Director) Cycle(step int) {
	from, _ := d.Subject()
	for i := 1; i <= sim.MaxCars; i++ {
		if car := sim.CarID((int(from) + i*step + 2*sim.MaxCars) % sim.MaxCars); d.view.moment.Current.Cars[car].Life >= sim.Driving {
			d.Follow(car)
			return
		}
	}
}

// Pan frees the camera, and moves it by a distance in the screen's pixels.
func (d Director) Pan(by render.Vec) {
	if c := d.camera(); c.started {
		c.roam(d.view.moment.Level, by.Scale(1/d.view.panes[0].Camera.Scale))
		c.pinned = true
	}
}

// Release lets the camera seek out the action again.
func (d Director) Release() { d.camera().pinned, d.camera().manual = false, false }

// ShowScores shows or hides the scoreboard.
func (d Director) ShowScores(on bool) { d.view.scoresHeld = on }
