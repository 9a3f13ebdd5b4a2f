package heat

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func TestADeathShowsWhereItHappened(t *testing.T) {
	level := levelstest.Level(t, 30, 20)
	result := playtest.Result{Traffic: make(playtest.Heat, 600), Deaths: make(playtest.Heat, 600), Stuck: make(playtest.Heat, 600)}
	result.Deaths[5*30+22] = 1

	cells := Map(result, Deaths, 30)
	assert.Equal(t, Deaths.Colour(1), cells.NRGBAAt(22, 5))
	assert.Zero(t, cells.NRGBAAt(5, 15))
	assert.Zero(t, Map(result, Stuck, 30).NRGBAAt(22, 5))

	picture, err := Picture(level, result)
	require.NoError(t, err)
	view := level.GroundBounds()
	scale := float64(picture.Rect.Dx()) / float64(view.Dx())
	red := func(x, y float64) uint8 {
		px, py := iso.ToScreen(x, y)
		return picture.RGBAAt(int((px-float64(view.Min.X))*scale), int(py*scale)).R
	}
	assert.Greater(t, red(22.5, 5.5), uint8(220))
	assert.Less(t, red(5.5, 15.5), uint8(180))
}
