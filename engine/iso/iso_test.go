package iso

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestProjectionGoesBothWays(t *testing.T) {
	px, py := ToScreen(3, 1)
	assert.Equal(t, [2]float64{64, 64}, [2]float64{px, py})
	x, y := ToGround(px, py)
	assert.Equal(t, [2]float64{3, 1}, [2]float64{x, y})
	assert.InDelta(t, math.Pi/4, GroundAngle(0, 1), 1e-12, "straight down the screen")
}
