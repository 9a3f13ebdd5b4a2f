package netcode

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
)

func TestAHopThatIsHeardOfLateRisesSmoothly(t *testing.T) {
	down, up := sim.Car{Life: sim.Driving}, sim.Car{Life: sim.Driving, Airborne: true, Height: fixed.One}
	var f fade
	f.absorb(&down, &down, &up, &up)
	drawn := func(car sim.Car) float64 {
		f.apply(&car, thisTick)
		return car.Height.Float()
	}
	assert.Zero(t, drawn(up))
	f.decay()
	assert.InDelta(t, 0.2, drawn(up), 0.01)
	assert.Zero(t, drawn(down), "a car that has landed is not drawn under the ground")
}

func TestAnotherCarsCorrectionNeverKinksItsPathAndIsSoonGone(t *testing.T) {
	was, is := sim.Car{Life: sim.Driving}, sim.Car{Life: sim.Driving, Pos: fixed.Cell(5, 3)}
	var f fade
	f.absorb(&was, &was, &is, &is)
	for range 25 {
		heading := f[thisTick].pos.Add(f[thisTick].pos.Sub(f[lastTick].pos))
		f.steer()
		assert.Less(t, heading.Dist(f[thisTick].pos).Float(), 0.16)
	}
	assert.Less(t, f[thisTick].pos.Len().Float(), 0.02)
}
