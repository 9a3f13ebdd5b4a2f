package levels_test

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/internal/raster"
	"github.com/badsector-game/badsector/levels/levelstest"
)

// innerFence returns a level whose fence stands ten cells in, with posts along the bare edge.
func innerFence(t testing.TB, size int) *levels.Level {
	l := levelstest.Level(t, size, size)
	for at := range raster.Points(l.Bounds()) {
		if (at.X+at.Y)%6 != 0 {
			l.Erase(levels.Object, at.X, at.Y)
		}
	}
	l.Outline(l.Bounds().Inset(10), l.ThemeTileset().Joining("wall"))
	l.Modes, l.Markers = []levels.Mode{levels.Deathmatch}, []levels.Marker{{At: fixed.Cell(20, 20)}, {At: fixed.Cell(30, 30)}}
	return l
}

func TestABreachInAnInnerFenceIsReportedOnceInItsPlace(t *testing.T) {
	for name, breaches := range map[string][]image.Rectangle{
		"none":   nil,
		"narrow": {image.Rect(10, 30, 11, 32)},
		"wide":   {image.Rect(20, 39, 30, 40)},
		"corner": {image.Rect(37, 10, 40, 13)},
		"two":    {image.Rect(10, 30, 11, 32), image.Rect(39, 15, 40, 19)},
	} {
		l := innerFence(t, 50)
		for _, breach := range breaches {
			for at := range raster.Points(breach) {
				l.Erase(levels.Object, at.X, at.Y)
			}
		}
		problems := l.Check()
		require.Len(t, problems, len(breaches), "%s: %v", name, problems)
		for _, breach := range breaches {
			within := func(p levels.Problem) bool { return image.Pt(p.At.X.Floor(), p.At.Y.Floor()).In(breach.Inset(-1)) }
			assert.True(t, slices.ContainsFunc(problems, within), "%s: %v", name, problems)
		}
	}
}

func unfenced(t testing.TB, size int) *levels.Level {
	l := innerFence(t, size)
	for at := range raster.Points(l.Bounds().Inset(1)) {
		l.Erase(levels.Object, at.X, at.Y)
	}
	return l
}

func TestALevelWithoutAFenceHasOneWarning(t *testing.T) {
	assert.Len(t, unfenced(t, 50).Check(), 1)
}

func BenchmarkCheckWithoutAFence(b *testing.B) {
	l := unfenced(b, levels.MaxSize)
	for b.Loop() {
		l.SetCell(1, 1, levels.Cell{})
		l.Check()
	}
}
