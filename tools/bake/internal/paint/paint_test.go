package paint

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOrdinaryColoursComeOutAsTheyWentIn(t *testing.T) {
	for level := range uint32(225) {
		assert.InDelta(t, level, Hex(level<<8).Display().G*255, 0.5)
	}
}

func TestAnyLightCanBeDisplayed(t *testing.T) {
	assert.Equal(t, Color{}, Color{-1, math.NaN(), 0}.Display())
	assert.InDelta(t, 1, Grey(math.Inf(1)).Display().R, 1e-6)
}

func TestGroundNoiseRepeatsEveryTile(t *testing.T) {
	low, high := 1.0, 0.0
	for i := range 500 {
		x, y := Hash(i, 0, 0)*4-2, Hash(i, 1, 0)*4-2
		value := Tileable(x, y, 5, 3, 7)
		assert.InDelta(t, value, Tileable(x+1, y-2, 5, 3, 7), 1e-9)
		assert.InDelta(t, value, Tileable(x+1e-6, y, 5, 3, 7), 1e-4)
		assert.InDelta(t, Mosaic(x, y, 4, 1).Edge, Mosaic(x-1, y+3, 4, 1).Edge, 1e-9)
		low, high = min(low, value), max(high, value)
	}
	assert.Greater(t, high-low, 0.4)
}

func TestTextFillsItsSquareTheRightWayUp(t *testing.T) {
	letter := Text("L")
	assert.InDelta(t, 1, letter(0.1, 0.1), 0.01)
	assert.InDelta(t, 1, letter(0.9, 0.95), 0.01)
	assert.Zero(t, letter(0.9, 0.1))
	assert.Zero(t, letter(-0.01, 0.5))
	assert.Zero(t, Text("")(0.5, 0.5))
}
