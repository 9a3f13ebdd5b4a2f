package render

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheCameraKeepsTheGroundUnderTheCursor(t *testing.T) {
	cursor := Vec{901, 233}
	c := Camera{Viewport: image.Rect(640, 0, 1280, 360), Centre: Vec{20.3, 7.9}, Scale: 1}
	under := c.ToGround(cursor)
	for _, scale := range []float64{0.3, 1, 1.37, 4} {
		c.ZoomAt(cursor, scale)
		assert.Less(t, c.ToScreen(under, 0).Sub(cursor).Len(), 3.0, scale)
		assert.Less(t, c.ToScreen(c.ToGround(cursor), 0).Sub(cursor).Len(), 1e-6, scale)
		assert.Equal(t, c.Origin().Round(), c.Origin(), "a fraction of a pixel would shimmer")
	}
	before := c.ToScreen(under, 0)
	c.Pan(Vec{40, -9})
	assert.Less(t, c.ToScreen(under, 0).Sub(before.Add(Vec{40, -9})).Len(), 1e-6)
}

func TestFitShowsEveryCornerAndLittleMore(t *testing.T) {
	c := Camera{Viewport: image.Rect(0, 0, 800, 600)}
	c.Fit(90, 20)
	assert.InDelta(t, 0, c.ToScreen(Vec{0, 20}, 0).X, 1)
	assert.InDelta(t, 800, c.ToScreen(Vec{90, 0}, 0).X, 1)
	assert.Positive(t, c.ToScreen(Vec{}, 0).Y)
	assert.Less(t, c.ToScreen(Vec{90, 20}, 0).Y, 600.0)
}
