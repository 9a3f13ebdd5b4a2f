package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Put stands the car still at a place. A replay does not repeat a call from outside a step.
func (c *Car) Put(place levels.Marker) {
	c.Pos, c.Heading, c.Vel, c.Spin = onWire(place.At), place.Facing.Snap(headingStep), fixed.Vec{}, 0
	c.Height, c.Climb, c.Airborne, c.Vaulting, c.Falling = 0, 0, false, false, 0
}
