package studio

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
)

var clay = model.Matte(paint.Hex(0x909090))

func cube(material model.Material) model.Model {
	return model.Box(material, model.V(-0.5, -0.5, 0), model.V(0.5, 0.5, 1), 0)
}

// look returns the pixel of a sprite where a point of the world appears, by the game's own projection.
func look(s sheet.Sprite, x, y, z float64) color.NRGBA {
	px, py := iso.ToScreen(x, y)
	return s.NRGBAAt(int(math.Floor(2*px)), int(math.Floor(2*(py-z*iso.PixelsPerHeight))))
}

func TestACubeCoversItsCellAndIsLitFromTheLeft(t *testing.T) {
	s := Day().Object(cube(clay))
	assert.Equal(t, image.Rect(-64, -111, 64, 32), s.Rect)
	top, left, right := look(s, 0, 0, 1), look(s, 0, 0.5, 0.5), look(s, 0.5, 0, 0.5)
	assert.InDelta(t, 0x90, top.G, 4)
	assert.Greater(t, top.G, left.G+10)
	assert.Greater(t, left.G, right.G+20)
	assert.EqualValues(t, 255, look(s, 0.5, 0.5, 0.5).A, "no crack along an edge")
	assert.Equal(t, s, Day().Object(cube(clay)), "baking again gives the same pixels")
}

func TestTheGroundHidesWhatIsUnderIt(t *testing.T) {
	assert.Equal(t, 32, Day().Object(cube(clay).Move(0, 0, -0.5)).Rect.Max.Y)
}

func TestShadowsFallRightAndDarkenAtTheFoot(t *testing.T) {
	s := Day().Shadow(cube(clay))
	assert.Greater(t, look(s, 0.4, -0.8, 0).A, uint8(100), "in the sun's shadow")
	assert.Zero(t, look(s, -0.4, 1.2, 0).A, "in the open")
	assert.Greater(t, look(s, 0, 0.53, 0).A, uint8(40), "at the sunlit foot")
	assert.Zero(t, look(Day().Shadow(cube(clay).Shadowless()), 0.4, -0.8, 0).A)
}

func TestAnUnseenPartShadesTheRest(t *testing.T) {
	roof := model.Box(clay, model.V(-1, -1, 1.5), model.V(1, 1, 1.6), 0).Unseen()
	open, covered := Day().Object(cube(clay)), Day().Object(model.Group(cube(clay), roof))
	assert.Equal(t, open.Rect, covered.Rect)
	assert.Less(t, look(covered, 0, 0, 1).G, look(open, 0, 0, 1).G-50)
}

func TestHolesShowThrough(t *testing.T) {
	mesh := clay.If(model.Plain(model.Surface{Clear: 1}), func(p model.Point) bool { return p.Z > 0.5 })
	s := Day().Object(cube(mesh).WithHoles())
	assert.Zero(t, look(s, 0, 0, 1).A)
	assert.EqualValues(t, 255, look(s, 0, 0.5, 0.25).A)
}

func TestLampsLightTheNight(t *testing.T) {
	lit := model.Group(cube(clay), model.Light(model.V(1, 0, 0.5), paint.Hex(0xff8000), 1.5))
	assert.Greater(t, look(Night().Object(lit), 0.5, 0, 0.5).R, look(Night().Object(cube(clay)), 0.5, 0, 0.5).R+50)
}

func TestTintedLayersMatchRealPaint(t *testing.T) {
	halves := func(low, high model.Material) model.Model {
		return cube(low.If(high, func(p model.Point) bool { return p.Z > 0.5 }))
	}
	white := paint.Grey(0.6)
	layers := Day().Layers(halves(model.Plain(model.Surface{Color: white, Tint: model.PaintTint}), model.Plain(model.Surface{Color: white, Tint: model.LiveryTint})))
	dressed := sheet.Stack(layers.Body, layers.Paint.Tinted(color.NRGBA{255, 0, 0, 255}), layers.Livery.Tinted(color.NRGBA{0, 255, 0, 255}))
	painted := Day().Object(halves(model.Matte(paint.Color{R: 0.6}), model.Matte(paint.Color{G: 0.6})))
	for z := 0.1; z < 0.9; z += 0.01 {
		got, want := look(dressed, 0, 0.5, z), look(painted, 0, 0.5, z)
		assert.InDeltaSlice(t, []uint8{want.R, want.G, want.B, 255}, []uint8{got.R, got.G, got.B, got.A}, 8, "height %.2f", z)
		assert.EqualValues(t, 255, look(layers.Body, 0, 0.5, z).A, "the body is solid under the paint")
	}
}

// Linear filtering reads the four pixels around a point, so at any zoom a cell is
// seamless if those are opaque for every point of its diamond.
func TestTilesLeaveNoSeamUnderFiltering(t *testing.T) {
	tile := Day().Tile(clay)
	for i := range 101 * 101 {
		px, py := iso.ToScreen(float64(i%101)/100-0.5, float64(i/101)/100-0.5)
		x, y := int(math.Floor(2*px-0.5)), int(math.Floor(2*py-0.5))
		for n := range 4 {
			require.EqualValues(t, 255, tile.NRGBAAt(x+n%2, y+n/2).A, "at %.1f, %.1f", px, py)
		}
	}
	assert.Zero(t, look(tile, 0.6, 0, 0).A)
}

func TestADecalHasTheShapeOfItsMaterial(t *testing.T) {
	s := Day().Decal(2, 1, clay.With(func(p model.Point, s *model.Surface) { s.Clear = paint.Step(0, -0.1, p.X) }))
	assert.EqualValues(t, 255, look(s, 0.9, 0.4, 0).A)
	assert.Zero(t, look(s, -0.5, 0, 0).A)
	assert.Zero(t, look(s, 0.5, 0.6, 0).A)
}

func TestNothingBakesToABlank(t *testing.T) {
	for _, s := range []sheet.Sprite{Day().Object(nil), Day().Shadow(nil)} {
		assert.Equal(t, []uint8{0, 0, 0, 0}, s.Pix)
	}
}
