package art

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

// pictureOf reads a PNG file that is solid wherever a function says.
func pictureOf(t *testing.T, width, height int, solid func(x, y float64) bool) Picture {
	t.Helper()
	p, err := Read(write(t, encode(t, width, height, solid)))
	require.NoError(t, err)
	return p
}

func encode(t testing.TB, width, height int, solid func(x, y float64) bool) []byte {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for at := range edit.Cells(pixels.Rect) {
		if solid(float64(at.X)+0.5, float64(at.Y)+0.5) {
			pixels.SetRGBA(at.X, at.Y, color.RGBA{200, 80, 40, 0xff})
		}
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, pixels))
	return file.Bytes()
}

func write(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "My tree.png")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

// tree has a wide crown, on a trunk whose foot is a circle of 16 px round (40, 100).
func tree(x, y float64) bool {
	return math.Hypot(x-48, y-40) < 38 || math.Abs(x-40) < 16 && y > 40 && y < 100 || math.Hypot(x-40, 2*(y-100)) < 16
}

func cut(t *testing.T, p Picture, r Recipe) (Draft, Decoded) {
	t.Helper()
	decoded := Decoded{}
	d, err := r.Cut(p, decoded)
	require.NoError(t, err)
	require.NoError(t, d.CastShadows(decoded))
	return d, decoded
}

func install(t *testing.T, d Draft, level *levels.Level) *levels.Level {
	t.Helper()
	level, err := d.Install(level)
	require.NoError(t, err)
	return level
}

func TestAnObjectStandsOnItsFootAndOnlyThatIsInTheWay(t *testing.T) {
	p := pictureOf(t, 96, 120, tree)
	d, _ := cut(t, p, Guess(p))
	assert.InDelta(t, 40, d.Tiles[0].Anchor.X, 1)
	assert.InDelta(t, 100, d.Tiles[0].Anchor.Y, 2)

	level := install(t, d, levelstest.Level(t, 16, 16))
	level.Paint(8, 8, level.Tileset("My-tree").Tiles[0])
	assert.Len(t, level.Stack(levels.Shadow, 8, 8), 1)
	grid := level.Arena().Grid
	for _, way := range []render.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		// 16 px across the screen are 0.35 tiles on the ground.
		assert.True(t, grid.Blocked(collision.Car, fixed.CellCentre(8, 8).Add(way.Scale(0.25).Fixed())), way)
		assert.False(t, grid.Blocked(collision.Car, fixed.CellCentre(8, 8).Add(way.Scale(0.45).Fixed())), way)
	}
}

func TestALargeBlockGetsItsFootprint(t *testing.T) {
	p := pictureOf(t, 256, 228, func(x, y float64) bool { return math.Abs(x-128)/2 < min(y, 228-y) })
	d, _ := cut(t, p, Guess(p))
	assert.Equal(t, image.Pt(2, 2), d.Tiles[0].Footprint)
	corners := d.Tiles[0].Collision[collision.Bullet].Shapes[0].Points
	require.Len(t, corners, 4)
	for _, c := range corners {
		assert.InDelta(t, 1, math.Abs(c.X.Float()-1), 0.06)
		assert.InDelta(t, 1, math.Abs(c.Y.Float()-1), 0.06)
	}
}

func TestAMaskIsThePicturesAlpha(t *testing.T) {
	p := pictureOf(t, 128, 64, func(x, _ float64) bool { return x < 50 })
	d, decoded := cut(t, p, Recipe{Use: Decal, Grid: image.Pt(1, 1), Width: 1})
	mask := d.Figure(0, decoded).Mask().Mask
	for at := range edit.Cells(image.Rect(0, 0, collision.MaskWidth, collision.MaskHeight)) {
		assert.Equal(t, at.X < 25 && collision.InDiamond(at.X, at.Y), mask.At(at.X, at.Y), at)
	}
}

func TestASheetIsFoundAndCut(t *testing.T) {
	p := pictureOf(t, 3*96, 2*120, func(x, y float64) bool { return tree(math.Mod(x, 96), math.Mod(y, 120)) && (x < 192 || y < 120) })
	recipe := Guess(p)
	require.Equal(t, image.Pt(3, 2), recipe.Grid)
	d, _ := cut(t, p, recipe)
	assert.Len(t, d.Tiles, 2*5, "five that are not blank, and their shadows")

	recipe.Animated = true
	d, _ = cut(t, p, recipe)
	assert.Len(t, d.Tiles[0].Frames, 5)
	assert.Equal(t, 3, d.Tiles[0].FrameAt(3*FrameTime))
}

func TestASquareTextureIsLaidOnItsCell(t *testing.T) {
	p := pictureOf(t, 200, 200, func(_, _ float64) bool { return true })
	d, decoded := cut(t, p, Guess(p))
	f := d.Figure(0, decoded)
	assert.Equal(t, Ground, UseOf(f.Tile))
	assert.True(t, isDiamond(f.Pixels))
	assert.Equal(t, f.Pixels.Rect.Size(), d.Diamond)
	assert.Equal(t, d.Diamond.Div(2), f.Tile.Anchor)
}

func TestAChangedTileChangesWhereverItIsPainted(t *testing.T) {
	p := pictureOf(t, 96, 120, tree)
	d, decoded := cut(t, p, Guess(p))
	level := install(t, d, levelstest.Level(t, 16, 16))
	level.Paint(8, 8, level.Tileset(d.Name).Tiles[0])
	revise := func(change func(*Draft)) {
		d, _, err := Revise(level, level.Tileset(d.Name).Tiles[0], decoded)
		require.NoError(t, err)
		change(&d)
		level = install(t, d, level)
	}

	revise(func(d *Draft) { d.Tiles[0].Name, d.Tiles[0].Shadow = "oak", "" })
	assert.Equal(t, "oak", level.Stack(levels.Object, 8, 8)[0].Tile.Name)
	assert.Empty(t, level.Stack(levels.Shadow, 8, 8))

	revise(func(d *Draft) { require.NoError(t, d.CastShadow(0, decoded)) })
	assert.Len(t, level.Stack(levels.Shadow, 8, 8), 1)

	repainted := pictureOf(t, 96, 120, func(x, y float64) bool { return tree(x, y) && y > 60 })
	revise(func(d *Draft) {
		found, err := d.Repaint(repainted, decoded)
		require.NoError(t, err)
		require.True(t, found)
	})
	assert.Same(t, repainted.Image, level.Stack(levels.Object, 8, 8)[0].Tile.Frames[0].Image)
	assert.Len(t, level.Stack(levels.Shadow, 8, 8), 1)

	revise(func(d *Draft) { Decal.Apply(&d.Tiles[0].Tile) })
	assert.Empty(t, level.Stack(levels.Object, 8, 8))
	assert.Len(t, level.Stack(levels.Road, 8, 8), 2)
}

func TestAShippedWallBecomesTheLevelsOwnAndLooksTheSame(t *testing.T) {
	city, err := levels.OpenTileset("city")
	require.NoError(t, err)
	before, err := levels.New("Yard", 12, 12, city)
	require.NoError(t, err)
	d, _, err := Revise(before, before.Stack(levels.Object, 0, 5)[0].Tile, Decoded{})
	require.NoError(t, err)
	after := install(t, d, before)
	for at := range edit.Rim(after.Bounds()) {
		assert.False(t, after.Stack(levels.Object, at.X, at.Y)[0].Tile.Tileset().Shipped())
		assert.Len(t, after.Stack(levels.Shadow, at.X, at.Y), len(before.Stack(levels.Shadow, at.X, at.Y)))
	}
	want, err := before.Render(0)
	require.NoError(t, err)
	got, err := after.Render(0)
	require.NoError(t, err)
	require.Equal(t, want.Rect, got.Rect)
	// Straight alpha in a file and back may round by a step or two.
	assert.True(t, slices.EqualFunc(want.Pix, got.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }))
}

func TestBadPicturesAreRefusedByName(t *testing.T) {
	good := encode(t, 96, 120, tree)
	for says, data := range map[string][]byte{
		"not a PNG": []byte("JFIF"), "damaged": good[:len(good)/2],
		"transparent": encode(t, 8, 8, func(_, _ float64) bool { return false }), "8192": encode(t, 8193, 1, tree),
	} {
		_, err := Read(write(t, data))
		require.ErrorContains(t, err, says)
		require.ErrorContains(t, err, "tree.png")
	}
}

func FuzzAnyPictureMakesTilesThatCanBeSaved(f *testing.F) {
	for i, solid := range []func(x, y float64) bool{tree, func(x, y float64) bool { return x == y }, func(_, y float64) bool { return y < 1 }} {
		for _, size := range []image.Point{{1, 1}, {96, 120}, {700, 3}, {2, 900}} {
			for use := range uint8(3) {
				f.Add(encode(f, size.X, size.Y, solid), use, uint8(i), uint8(100*i))
			}
		}
	}
	level := levelstest.Level(f, 12, 12)
	f.Fuzz(func(t *testing.T, data []byte, use, grid, width uint8) {
		p, err := Read(write(t, data))
		if err != nil {
			return
		}
		r := Guess(p)
		r.Use, r.Animated, r.Width = Use(use%3), grid%2 == 1, MinWidth+(MaxWidth-MinWidth)*float64(width)/0xff
		r.Grid.X = min(1+int(grid%MaxGrid), p.Pixels.Rect.Dx())
		d, _ := cut(t, p, r)
		install(t, d, level)
	})
}
