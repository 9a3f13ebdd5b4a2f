package pointer

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACapturedMouseStopsAtTheEdgeAndComesBackAtOnce(t *testing.T) {
	var c Cursor
	for _, step := range [][2]float64{{100, 100}, {5000, 1023}, {4990, 1013}, {-9000, 0}, {-8995, 5}} {
		x, _ := c.Follow(step[0], 50, image.Pt(1024, 512), true)
		assert.Equal(t, step[1], x)
	}
	x, _ := c.Follow(300, 50, image.Pt(1024, 512), false)
	assert.Equal(t, 300.0, x)
}
