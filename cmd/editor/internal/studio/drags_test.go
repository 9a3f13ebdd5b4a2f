package studio

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
)

func dragged(s *shaper, tool shapeTool, o collision.Obstacle, from, to render.Vec) collision.Obstacle {
	s.tool = tool
	drag := s.press(o, from, 2)
	drag(from)
	return drag(to)
}

func TestShapesAreDrawnMovedAndReshaped(t *testing.T) {
	var s shaper
	box := dragged(&s, boxTool, collision.Obstacle{}, render.Vec{}, render.Vec{X: 1, Y: 2})
	require.Len(t, box.Shapes, 1)
	assert.ElementsMatch(t, []fixed.Vec{fixed.Cell(0, 0), fixed.Cell(1, 0), fixed.Cell(1, 2), fixed.Cell(0, 2)}, box.Shapes[0].Points)

	moved := dragged(&s, moveTool, box, render.Vec{X: 0.5, Y: 1}, render.Vec{X: 2.5, Y: 1})
	assert.Contains(t, moved.Shapes[0].Points, fixed.Cell(3, 2))
	assert.Contains(t, box.Shapes[0].Points, fixed.Cell(0, 0), "what undo goes back to is not written to")

	assert.Len(t, dragged(&s, moveTool, box, render.Vec{X: 1, Y: 1}, render.Vec{X: 2, Y: 1}).Shapes[0].Points, 5, "a side that is pulled out")
	assert.Len(t, dragged(&s, moveTool, box, render.Vec{}, render.Vec{X: 0.9, Y: 1.5}).Shapes[0].Points, 3, "a corner that is pushed in")
	assert.NoError(t, dragged(&s, moveTool, box, render.Vec{X: 0.5, Y: 1}, render.Vec{X: 99}).Shapes[0].Validate(), "a drag out of the cell's reach")

	both := dragged(&s, circleTool, box, render.Vec{X: 3}, render.Vec{X: 3.5})
	assert.Equal(t, []collision.Shape{box.Shapes[0], {Points: []fixed.Vec{fixed.Cell(3, 0)}, Radius: fixed.Half}}, both.Shapes)
}

func TestAMaskIsPaintedAndRubbedOut(t *testing.T) {
	s, from, to := shaper{brush: 6}, render.Vec{X: 0.3, Y: 0.7}, render.Vec{X: 0.7, Y: 0.3}
	painted := dragged(&s, paintTool, collision.Obstacle{}, from, to)
	assert.Nil(t, dragged(&s, rubTool, painted, from, to).Mask)
	assert.True(t, painted.Mask.At(32, 16))
	assert.False(t, painted.Mask.At(32, 6))
}
