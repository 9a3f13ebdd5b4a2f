package levels_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func names(stack []levels.Placed) (names []string) {
	for _, p := range stack {
		names = append(names, p.Tile.Name)
	}
	return names
}

func TestWallsJoinAndBringTheirShadows(t *testing.T) {
	l := levelstest.Level(t, 12, 12)
	before, wall := l.Encode(), l.ThemeTileset().Joining("wall")
	joins := func(x, y int) levels.Neighbours { return l.Stack(levels.Object, x, y)[0].Tile.Joins }
	assert.Equal(t, levels.PlusX|levels.PlusY, joins(0, 0))

	l.Paint(5, 1, wall)
	l.Paint(5, 1, wall)
	assert.Equal(t, levels.MinusY, joins(5, 1))
	assert.Equal(t, levels.PlusX|levels.MinusX|levels.PlusY, joins(5, 0))
	assert.Equal(t, []string{"shade"}, names(l.Stack(levels.Shadow, 5, 1)))
	assert.Equal(t, []string{"shade"}, names(l.Stack(levels.Shadow, 5, 0)))

	l.Erase(levels.Object, 5, 1)
	assert.Equal(t, string(before), string(l.Encode()))
}

func TestACornerJoinsOnlyBetweenTwoSides(t *testing.T) {
	const sides = levels.PlusX | levels.PlusY
	set, err := levels.NewTileset("blob", image.Pt(64, 32), levels.Theme{}, []levels.Tile{
		{Name: "alone", Join: "sand"},
		{Name: "bend", Join: "sand", Joins: sides},
		{Name: "filled", Join: "sand", Joins: sides | levels.PlusXPlusY},
	})
	require.NoError(t, err)
	l, err := levels.Empty("", 4, 4)
	require.NoError(t, err)
	for _, step := range []struct {
		x, y int
		want string
	}{{1, 1, "alone"}, {2, 2, "alone"}, {2, 1, "bend"}, {1, 2, "filled"}} {
		l.Paint(step.x, step.y, set.Joining("sand"))
		assert.Equal(t, []string{step.want}, names(l.Stack(levels.Road, 1, 1)))
	}
}

func TestPaintingReplacesOnlyItsOwnTier(t *testing.T) {
	l := levelstest.Level(t, 12, 12)
	set := l.ThemeTileset()
	l.Paint(3, 3, set.Tile("pond"))
	l.Place(levels.Road, 3, 3, levels.Placed{Tile: set.Tile("moss")})
	assert.Equal(t, []string{"moss", "pond"}, names(l.Stack(levels.Road, 3, 3)))
}

func TestVariantsFollowTheirWeights(t *testing.T) {
	moss, count := levelstest.Tileset(t).Tile("moss"), 0
	for i := range 10000 {
		if moss.Variant(i%100, i/100) == moss {
			count++
		}
	}
	assert.InDelta(t, 2500, count, 150)
}

func TestAnimationLoops(t *testing.T) {
	pond := levelstest.Tileset(t).Tile("pond")
	for ms, want := range map[time.Duration]int{0: 0, 249: 0, 250: 1, 499: 1, 500: 0} {
		assert.Equal(t, want, pond.FrameAt(ms*time.Millisecond))
	}
}

func TestClonesChangeApartAndRevisionsFollow(t *testing.T) {
	l := levelstest.Level(t, 40, 40)
	before, clone := l.Encode(), l.Clone()
	clone.Paint(20, 5, l.ThemeTileset().Tile("rock"))
	clone.Markers[0].Facing++
	assert.Equal(t, before, l.Encode())
	assert.NotEqual(t, l.ChunkRevision(1, 0), clone.ChunkRevision(1, 0))
	assert.Equal(t, l.ChunkRevision(0, 0), clone.ChunkRevision(0, 0))

	l.Paint(21, 5, l.ThemeTileset().Tile("rock"))
	assert.Empty(t, clone.Stack(levels.Object, 21, 5))
	assert.NotEqual(t, l.Revision(), clone.Revision())
}

func TestResizeMovesCellsAndMarkers(t *testing.T) {
	l := furnished(t)
	l.Markers = []levels.Marker{{At: fixed.Cell(2, 2)}, {At: fixed.Cell(7, 7)}}
	require.NoError(t, l.Resize(image.Rect(5, -3, 45, 9)))
	assert.Equal(t, []string{"shed"}, names(l.Stack(levels.Object, 1, 9)))
	assert.Equal(t, []levels.Marker{{At: fixed.Cell(2, 10)}}, l.Markers)
	assert.ErrorContains(t, l.Resize(image.Rect(0, 0, 513, 1)), "512×512")
}

func TestCollisionFollowsFlipsAndOffsets(t *testing.T) {
	set := levelstest.Tileset(t)
	for _, c := range []struct {
		placed levels.Placed
		centre fixed.Vec // in quarters of a tile
	}{
		{levels.Placed{}, fixed.Cell(15, 13)},
		{levels.Placed{Flip: levels.FlipX}, fixed.Cell(13, 15)},
		{levels.Placed{Flip: levels.FlipY}, fixed.Cell(15, 13)},
		{levels.Placed{Flip: levels.FlipDiagonal | levels.FlipY, Offset: levels.Offset{Y: fixed.Int(24)}}, fixed.Cell(15, 15)},
		{levels.Placed{Offset: levels.Offset{X: fixed.Int(32), Y: fixed.Int(16)}}, fixed.Cell(19, 13)},
	} {
		for _, name := range []string{"post", "rock"} {
			l, err := levels.Empty("", 8, 8)
			require.NoError(t, err)
			c.placed.Tile = set.Tile(name)
			l.SetStack(levels.Shadow, 3, 3, c.placed)
			centre, grid := c.centre.Over(4), l.Arena().Grid
			assert.True(t, grid.Overlaps(collision.Car, centre, fixed.One/16), "%s %+v", name, c.placed)
			assert.False(t, grid.Blocked(collision.Car, centre.Add(fixed.Vec{X: fixed.Half})), "%s %+v", name, c.placed)
			assert.False(t, grid.Blocked(collision.Sight, centre))
		}
	}
}

func TestOverridesAndSurfaces(t *testing.T) {
	l := furnished(t)
	cell := l.Cell(0, 4)
	cell.Collision[collision.Bullet] = &collision.Obstacle{}
	l.SetCell(0, 4, cell)
	arena := l.Arena()
	assert.True(t, arena.Grid.Blocked(collision.Car, fixed.CellCentre(0, 4)))
	assert.False(t, arena.Grid.Blocked(collision.Bullet, fixed.CellCentre(0, 4)))
	assert.True(t, arena.Grid.Blocked(collision.Bullet, fixed.CellCentre(0, 5)))
	assert.Equal(t, levels.Dirt, arena.SurfaceAt(fixed.CellCentre(1, 2)))
	assert.Equal(t, levels.Water, arena.SurfaceAt(fixed.CellCentre(2, 2)))
	assert.Equal(t, levels.Ice, arena.SurfaceAt(fixed.CellCentre(8, 1)))
}
