package input

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/internal/pointer"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
)

func finger(id int, x, y, dx, dy float64) pointer.Finger {
	return pointer.Finger{ID: id, From: pointer.Point{X: x, Y: y}, At: pointer.Point{X: x + dx, Y: y + dy}, Began: true}
}

func TestTwoThumbsAndAButtonWorkAtOnceUntilAKeyIsPressed(t *testing.T) {
	d, boost := newDesk(), TouchButtons[2]
	d.touches = []pointer.Finger{finger(1, 0.3, 0.7, 0.2, 0.1), finger(2, 1.3, 0.5, 0, -0.2), finger(3, 2-boost.Left, 1-boost.Up, 0, 0)}
	in := d.read(0, nil)
	assert.True(t, in.Gun && in.Boost && !in.Special)
	assert.EqualValues(t, sim.MaxThrottle, in.Throttle)
	assert.InDelta(t, 0, in.Aim.To(fixed.FromRadians(iso.GroundAngle(0, -1))), degree)

	d.touches = nil
	assert.False(t, d.read(0, nil).Gun)
	assert.EqualValues(t, -sim.MaxThrottle, d.read(0, keys(ebiten.KeyS)).Throttle)
	assert.False(t, d.Touch().InUse)
}

func TestACarGoesWhereTheThumbPointsFromAnyHeading(t *testing.T) {
	world := sim.NewWorld(simtest.Empty(90, 90), rules.Standard(), sim.Settings{})
	for turn := range 12 {
		d, angle := newDesk(), float64(turn)*math.Pi/6
		car := &d.match.Current.Cars[0]
		car.Pos, car.Model, d.touches = fixed.Cell(45, 45), rules.Truck, []pointer.Finger{finger(1, 0.3, 0.7, math.Cos(angle), math.Sin(angle))}
		for range 3 * rules.TickRate {
			world.Forecast(car, d.read(0, nil))
		}
		assert.Greater(t, car.Vel.Dot(fixed.FromRadians(iso.GroundAngle(math.Cos(angle), math.Sin(angle))).Vec()).Float(), 6.0, turn)
	}
}
