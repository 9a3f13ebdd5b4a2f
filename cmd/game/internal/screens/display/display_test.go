package display

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/engine/profile"
)

func TestASlowPhoneDropsEffectsAndThenPixelsAndAStumbleDropsNothing(t *testing.T) {
	d, phone := Display{Settings: new(profile.Defaults()), Adapts: true}, image.Pt(2532, 1170)
	run := func(seconds int, rate float64) int {
		for range seconds * 61 {
			d.Watch(rate)
		}
		return d.reduce(phone, true, 1).Y
	}
	run(1, 20)
	run(1, 60)
	run(1, 20)
	assert.False(t, d.Sparing())
	assert.Equal(t, []int{1170, 780, 780, 360}, []int{run(1, 20), run(2, 20), run(60, 55), run(60, 20)})
	assert.True(t, d.Sparing())
	assert.Equal(t, phone, d.reduce(phone, false, 1))
}
