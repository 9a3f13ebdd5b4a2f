package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/engine/internal/pointer"
)

func TestAFingerThatScrollsPressesNothingAndATapDoes(t *testing.T) {
	var pressed []int
	r := newHarness(func(u *UI, box Rect) {
		u.List(box, "list", 50, 40, func(i int, row Rect) {
			if u.Button(row, "row") {
				pressed = append(pressed, i)
			}
		})
	})
	var fingers taps
	touch := func(f pointer.Finger) {
		r.next.height = 720
		fingers.follow(&r.next, []pointer.Finger{f})
		r.run(30)
	}
	from, to := pointer.Point{X: 200.0 / 720, Y: 360.0 / 720}, pointer.Point{X: 200.0 / 720, Y: 120.0 / 720}
	touch(pointer.Finger{From: from, At: from, Began: true})
	touch(pointer.Finger{From: from, At: to, Ended: true})
	touch(pointer.Finger{From: to, At: to, Began: true, Ended: true, Cancelled: true})
	touch(pointer.Finger{From: to, At: to, Began: true, Ended: true})
	assert.Equal(t, []int{6}, pressed)
	assert.True(t, r.Touching())
}

func TestAWheelZoomsAndATrackpadPans(t *testing.T) {
	var g gestures
	g.update(1, 0, 1, false)
	assert.Equal(t, 1.0, g.zoom)
	flick := 0.0
	for tick := range 30 {
		g.update(2+tick, 0.2, 9, true)
		flick += g.zoom
	}
	assert.InDelta(t, 5.5, flick, 0.1, "of 270 notches")
	g.update(40, 0, 2, false)
	assert.Equal(t, Pt(0, 28), g.pan)
	assert.Zero(t, g.zoom)
}
