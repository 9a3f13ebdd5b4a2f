package tools

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/editor/internal/document"
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/cmd/editor/internal/symmetry"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

func (b *Bench) holdEntry(t *testing.T, name string) {
	entry, found := palette.Best(palette.Search(slices.Concat(palette.Gameplay(), palette.Of(b.Level().ThemeTileset(), false)), name), name)
	require.True(t, found, name)
	b.Hold(entry.Brush)
}

func (b *Bench) objects(family string) (pieces []edit.Piece) {
	return slices.DeleteFunc(edit.GroupIn(b.Level(), b.Level().Bounds(), edit.AllLayers()).Pieces, func(p edit.Piece) bool { return !strings.HasPrefix(p.Tile.Name, family) })
}

func TestEverySymmetryGivesTheSameGroundAndWallsOnEachSide(t *testing.T) {
	for kind := symmetry.LeftRight; kind < symmetry.KindCount; kind++ {
		b := cityBench(t)
		b.SetSymmetry(symmetry.Symmetry{Kind: kind})
		for i, name := range []string{"brick wall", "pond", "crash barrier", "cottage", "bus", "unseen wall for cars"} {
			b.holdEntry(t, name)
			b.Use(Line)
			b.drag(Pointer{}, cell(22, 4+3*i), cell(29, 4+3*i))
		}
		b.Use(Eraser)
		b.drag(Pointer{}, cell(25, 4))
		b.draw("wall", point(24, 24), point(28, 23), point(30, 27), point(30, 27))
		b.drag(Pointer{}, point(28, 23), point(28, 22))

		arena, differing, blocked := b.Level().Arena(), 0, 0
		for at := range edit.Cells(image.Rect(20, 2, 32, 29)) {
			p := fixed.CellCentre(at.X, at.Y)
			for _, transform := range b.Symmetry().Transforms() {
				here := arena.Grid.Overlaps(collision.Car, p, fixed.One/3)
				if here {
					blocked++
				}
				if here != arena.Grid.Overlaps(collision.Car, transform.Point(p), fixed.One/3) || arena.SurfaceAt(p) != arena.SurfaceAt(transform.Point(p)) {
					differing++
				}
			}
		}
		assert.Greater(t, blocked, 40, kind)
		assert.Zero(t, differing, kind)
	}
}

func TestSymmetrySwapsTheTeamsAndKeepsTwinsTogether(t *testing.T) {
	b := cityBench(t)
	before := b.Level().Encode()
	b.SetSymmetry(symmetry.Symmetry{Kind: symmetry.HalfTurn})
	b.holdEntry(t, "orange flag")
	b.drag(Pointer{}, point(20, 30))
	b.drag(Pointer{}, point(20, 30), point(18, 28))
	b.holdEntry(t, "shield")
	b.drag(Pointer{}, point(32, 32))
	arena := b.Level().Arena()
	assert.Equal(t, []levels.Marker{{Kind: levels.Flag, Team: levels.Orange, At: fixed.Cell(18, 28)}, {Kind: levels.Flag, Team: levels.Blue, At: fixed.Cell(46, 36)}}, arena.Flags)
	assert.Len(t, arena.Pickups, 1, "what is in the middle is its own image")

	b.draw("road", point(10, 10), point(30, 10), point(30, 10))
	assert.Equal(t, []string{"10,10 30,10", "54,54 34,54"}, b.outline())
	b.drag(Pointer{}, point(54, 54), point(54, 50))
	assert.Equal(t, []string{"10,14 30,10", "54,50 34,54"}, b.outline())
	b.Cut()
	assert.Empty(t, b.outline())
	for b.Document.Undoes() != "" {
		b.Document.Undo()
	}
	assert.Equal(t, before, b.Level().Encode())
}

func TestLetteringIsNeverDrawnBackwards(t *testing.T) {
	speedway, err := levels.Open("speedway")
	require.NoError(t, err)
	readable := func(b *Bench) (count int) {
		for _, p := range edit.GroupIn(b.Level(), b.Level().Bounds(), edit.AllLayers()).Pieces {
			if p.Tile.Lettered && p.Tile.Join == "" {
				count++
				assert.Contains(t, p.Tile.Flips(), p.Flip, p.Tile.Name)
			}
		}
		return count
	}
	b := NewBench(document.New(speedway), 1)
	b.Change("Resize", func(level *levels.Level) { require.NoError(t, edit.Resize(level, image.Rect(0, 0, 102, 102), false)) })
	signs := readable(b)
	require.Greater(t, signs, 6)
	for _, flip := range []levels.Flip{levels.FlipX, levels.FlipY} {
		b.SelectAll()
		b.Mirror(flip)
		assert.Equal(t, signs, readable(b))
	}

	b = cityBench(t)
	b.SetSymmetry(symmetry.Symmetry{Kind: symmetry.LeftRight})
	for i, name := range []string{"hoarding", "stop word"} {
		b.holdEntry(t, name)
		b.Mirror(levels.FlipX)
		b.Turn()
		b.drag(Pointer{}, cell(10, 30+6*i))
	}
	assert.Equal(t, 4, readable(b))
}

func TestALineOfBarrierIsAWallWhicheverWayItRuns(t *testing.T) {
	for _, tool := range []Tool{Line, Brush} {
		for _, to := range []render.Vec{cell(30, 46), cell(46, 30), cell(42, 42), cell(16, 38)} {
			b := cityBench(t)
			b.holdEntry(t, "crash barrier")
			b.Use(tool)
			b.drag(Pointer{}, cell(30, 30), to)
			way, grid := to.Sub(cell(30, 30)), b.Level().Arena().Grid
			for _, p := range b.objects("crash-barrier") {
				assert.Greater(t, (p.Heading() - way.Fixed().Angle()).Cos().Abs().Float(), 0.96, to)
			}
			for along := 0.5; along < way.Len()-1.5; along += 0.1 {
				on, across := cell(30, 30).Add(way.Unit().Scale(along)), way.Unit().Perp()
				_, hit := grid.Sweep(collision.Car, on.Sub(across).Fixed(), across.Scale(2).Fixed(), 0)
				require.True(t, hit, "%v, %v along", to, along)
			}
		}
	}
}

func TestAGapSpacesThingsOut(t *testing.T) {
	b := cityBench(t)
	b.holdEntry(t, "bench")
	b.Use(Line)
	b.Spacing.Gap = fixed.Int(3)
	b.drag(Pointer{}, cell(30, 20), cell(30, 32))
	var rows []int
	for _, p := range b.objects("bench") {
		rows = append(rows, p.At.Y)
		assert.Zero(t, p.Heading().Cos().Round())
	}
	assert.Equal(t, []int{20, 24, 28, 32}, rows)
}

func TestAnUnseenWallStopsOnlyItsChannel(t *testing.T) {
	for channel, name := range []string{"cars", "bullets", "sight"} {
		b := cityBench(t)
		b.holdEntry(t, "unseen wall for "+name)
		b.Use(Rectangle)
		b.drag(Pointer{}, cell(20, 20), cell(30, 30))
		bundle, err := b.Level().Pack()
		require.NoError(t, err)
		level, err := levels.Unpack("the copy", bundle)
		require.NoError(t, err)
		for other := range collision.Channel(collision.Channels) {
			assert.Equal(t, int(other) == channel, level.Arena().Grid.Blocked(other, fixed.CellCentre(30, 25)), name)
			assert.False(t, level.Arena().Grid.Blocked(other, fixed.CellCentre(25, 25)))
		}
	}
}

func TestALevelTellsWhichSymmetryMadeIt(t *testing.T) {
	for kind := symmetry.None; kind <= symmetry.HalfTurn; kind++ {
		b := cityBench(t)
		b.SetSymmetry(symmetry.Symmetry{Kind: kind})
		for i, name := range []string{"orange flag", "cottage"} {
			b.holdEntry(t, name)
			b.drag(Pointer{}, cell(12+8*i, 24))
		}
		assert.Equal(t, kind, edit.SymmetryOf(b.Level()).Kind)
	}
}

func TestShippedArenasOpenWithTheirSymmetry(t *testing.T) {
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	for _, summary := range shipped {
		level, err := levels.Open(summary.ID)
		require.NoError(t, err)
		sided := !slices.Contains(level.Modes, levels.Race) && summary.ID != "sprawl" // whose districts all differ
		assert.Equal(t, sided, edit.SymmetryOf(level).Kind != symmetry.None, summary.ID)
	}
}

func TestAMirroredGoalBelongsToTheOtherTeam(t *testing.T) {
	b := cityBench(t)
	b.SetSymmetry(symmetry.Symmetry{Kind: symmetry.HalfTurn})
	b.holdEntry(t, "orange goal")
	b.drag(Pointer{}, point(8, 30), point(12, 30))
	arena := b.Level().Arena()
	require.Len(t, arena.Goals, 2)
	assert.Equal(t, arena.GoalOf(levels.Orange).Facing+fixed.HalfTurn, arena.GoalOf(levels.Blue).Facing)
	assert.NoError(t, b.Level().Supports(levels.Ball))
}
