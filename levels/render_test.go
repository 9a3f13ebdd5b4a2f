package levels_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func TestALongObjectSortsAgainstBothItsSides(t *testing.T) {
	set := levelstest.Tileset(t)
	for _, flip := range []levels.Flip{0, levels.FlipX} {
		l, err := levels.Empty("", 8, 8)
		require.NoError(t, err)
		behind, inFront := image.Pt(5, 2), image.Pt(3, 4)
		if flip != 0 {
			behind, inFront = image.Pt(2, 5), image.Pt(4, 3)
		}
		l.SetStack(levels.Object, 3, 3, levels.Placed{Tile: set.Tile("shed"), Flip: flip})
		l.Paint(behind.X, behind.Y, set.Tile("rock"))
		l.Paint(inFront.X, inFront.Y, set.Tile("post"))
		var order []string
		for _, sprite := range l.Sprites(levels.Object, l.Bounds()) {
			order = append(order, sprite.Tile.Name)
		}
		assert.Equal(t, []string{"rock", "shed", "post"}, order)
	}
}

func TestFlatTilesAreDrawnTierByTier(t *testing.T) {
	l := furnished(t)
	sprites := l.Sprites(levels.Road, l.Bounds())
	assert.Len(t, sprites, 14*12+2)
	assert.Equal(t, 14*12, slices.IndexFunc(sprites, func(s levels.Sprite) bool { return s.Tile.Name == "pond" }))
}

func TestRenderHasNoSeamsAtAnyWidth(t *testing.T) {
	l := levelstest.Level(t, 12, 12)
	for _, width := range []int{0, 97, 333, 1000} {
		picture, err := l.Render(width)
		require.NoError(t, err)
		size := picture.Rect.Size()
		if width == 0 {
			assert.Equal(t, image.Pt(768, 384+24), size, "the far wall stands above the ground")
		} else {
			assert.Equal(t, width, size.X)
		}
		assert.Zero(t, picture.RGBAAt(0, 0))
		assert.True(t, picture.SubImage(image.Rect(size.X/3, size.Y/3, size.X*2/3, size.Y*2/3)).(*image.RGBA).Opaque(), width)
	}
	_, err := l.Render(8193)
	assert.ErrorContains(t, err, "8192 px a side")
}

func TestLayersBlendInOrder(t *testing.T) {
	set := levelstest.Tileset(t)
	l, err := levels.Empty("", 1, 1)
	require.NoError(t, err)
	centre := func() color.RGBA {
		picture, err := l.RenderView(l.GroundBounds(), 0)
		require.NoError(t, err)
		return picture.RGBAAt(32, 16)
	}
	l.SetStack(levels.Shadow, 0, 0, levels.Placed{Tile: set.Tile("shade")})
	assert.Equal(t, color.RGBA{A: 100}, centre())
	l.SetStack(levels.Road, 0, 0, levels.Placed{Tile: set.Tile("grass")})
	assert.Equal(t, color.RGBA{43, 73, 36, 255}, centre())
	l.SetStack(levels.Object, 0, 0, levels.Placed{Tile: set.Tile("post"), Tint: levels.Colour{R: 255, A: 255}})
	assert.Equal(t, color.RGBA{230, 0, 0, 255}, centre())
}

func TestMinimapShowsWholeFootprints(t *testing.T) {
	l := furnished(t)
	picture := l.Minimap(l.GroundBounds().Dx() / 4)
	pixelOf := func(x, y int) levels.Colour {
		return levels.Colour(picture.RGBAAt((x-y+l.Height())*8, (x+y+1)*4))
	}
	assert.Equal(t, l.ThemeTileset().Tile("shed").Colour, pixelOf(8, 6))
	assert.Equal(t, l.ThemeTileset().Tile("pond").Colour, pixelOf(2, 2))
	assert.Zero(t, picture.RGBAAt(0, 0))
}
