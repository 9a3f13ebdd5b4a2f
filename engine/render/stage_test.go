//go:build linux

package render

import (
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/windowtest"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

var viewport = image.Rect(0, 0, 400, 300)

func lookingAt(x, y, scale float64) Camera { return Camera{viewport, Vec{x, y}, scale} }

// shoot draws one frame, with whatever add puts on the stage.
func shoot(t *testing.T, s *Stage, level *levels.Level, c Camera, elapsed time.Duration, add func()) *image.RGBA {
	t.Helper()
	var pixels *image.RGBA
	windowtest.InFrame(t, func() {
		screen := newTexture(viewport.Size())
		defer screen.Deallocate()
		s.Begin(screen, level, c, elapsed)
		if add != nil {
			add()
		}
		s.End()
		pixels = windowtest.Pixels(t, screen)
	})
	return pixels
}

func colourAt(pixels *image.RGBA, at Vec) color.RGBA { return pixels.RGBAAt(int(at.X), int(at.Y)) }

// mostApart returns the largest difference between two pictures in any channel of any pixel.
func mostApart(a, b *image.RGBA) (most int) {
	for i := range a.Pix {
		most = max(most, int(a.Pix[i])-int(b.Pix[i]), int(b.Pix[i])-int(a.Pix[i]))
	}
	return most
}

func TestGroundHasNoSeamAtAnyZoom(t *testing.T) {
	level := levelstest.Level(t, 140, 140)
	level.Fill(level.Bounds().Inset(1), level.ThemeTileset().Tile("pond"))
	s := Stage{NoBackdrop: true}
	for _, scale := range []float64{0.13, 0.25, 0.37, 0.5, 0.625, 0.8, 1, 1.25, 1.5, 2, 3.3} {
		pixels := shoot(t, &s, level, lookingAt(70.37, 69.11, scale), 0, nil)
		plain := image.NewRGBA(viewport)
		for i := range plain.Pix {
			plain.Pix[i] = [4]uint8{50, 90, 170, 255}[i%4]
		}
		assert.LessOrEqual(t, mostApart(pixels, plain), 4, "more than rounding, at a scale of %v", scale)
	}
}

func TestShippedGroundKeepsItsColourFromAfar(t *testing.T) {
	for _, name := range levels.Themes() {
		theme, err := levels.OpenTileset(name)
		require.NoError(t, err)
		level, err := levels.New(name, 256, 256, theme)
		require.NoError(t, err)
		meanAt := func(scale float64) (mean [4]float64) {
			pixels := shoot(t, &Stage{}, level, lookingAt(128, 128, scale), 0, nil)
			middle := pixels.Rect.Size().Div(2)
			for i := range 40 * 40 * 4 {
				mean[i%4] += float64(pixels.Pix[pixels.PixOffset(middle.X-20+i/4%40, middle.Y-20+i/160)+i%4]) / (40 * 40)
			}
			return mean
		}
		near := meanAt(0.25)
		for _, scale := range []float64{0.02, 0.04, 0.06, 0.09, 0.12} {
			far := meanAt(scale)
			assert.InDeltaSlice(t, near[:], far[:], 10, "%s at a scale of %v", name, scale)
		}
	}
}

// Whatever lies under shipped ground must not show through it.
func TestShippedGroundHidesWhatIsUnderIt(t *testing.T) {
	for _, name := range levels.Themes() {
		theme, err := levels.OpenTileset(name)
		require.NoError(t, err)
		level, err := levels.New(name, 64, 64, theme)
		require.NoError(t, err)
		bare, backed := &Stage{NoBackdrop: true}, &Stage{}
		for _, scale := range []float64{0.37, 0.625, 1, 1.5} {
			c := lookingAt(32.37, 31.11, scale)
			overDark, overBackdrop := shoot(t, bare, level, c, 0, nil), shoot(t, backed, level, c, 0, nil)
			assert.LessOrEqual(t, mostApart(overDark, overBackdrop), 3, "%s at a scale of %v", name, scale)
		}
	}
}

func TestTheCachedGroundIsWhatAFreshStageDraws(t *testing.T) {
	level := levelstest.Level(t, 60, 60)
	theme := level.ThemeTileset()
	level.Fill(image.Rect(28, 28, 32, 31), theme.Tile("pond"))
	level.Paint(33, 30, theme.Tile("post"))
	var kept Stage
	for step := range 12 {
		if step == 7 {
			level.Paint(31, 32, theme.Tile("pond"))
			level.Erase(levels.Object, 33, 30)
		}
		c, elapsed := lookingAt(20+1.7*float64(step), 30, 1), time.Duration(step)*130*time.Millisecond
		assert.LessOrEqual(t, mostApart(shoot(t, &kept, level, c, elapsed, nil), shoot(t, &Stage{}, level, c, elapsed, nil)), 1, "frame %d", step)
	}
}

func TestAShedHidesACarBehindItUntilItIsUncovered(t *testing.T) {
	level := levelstest.Level(t, 40, 40)
	level.Paint(19, 20, level.ThemeTileset().Tile("shed"))
	var s Stage
	c, block := lookingAt(20, 20, 1), Shape(8, func(Vec) float64 { return 1 })
	carShows := func(at Vec, elapsed time.Duration, uncover bool) uint8 {
		pixels := shoot(t, &s, level, c, elapsed, func() {
			s.Add(at, block, c.Standing(at, 0.2).Stretched(6, 6), Hex(0x0000ff))
			if uncover {
				s.Uncover(at, 0.2)
			}
		})
		return colourAt(pixels, c.ToScreen(at, 0.2)).B
	}
	// By their centres alone, each of these would be sorted on the wrong side.
	behind, before := Vec{21.6, 19.8}, Vec{19.2, 21.2}
	assert.EqualValues(t, 255, carShows(before, 0, false))
	assert.False(t, s.Hides(before, 0.2))
	assert.EqualValues(t, 60, carShows(behind, 0, true))
	assert.True(t, s.Hides(behind, 0.2))
	assert.Greater(t, carShows(behind, time.Second, false), uint8(150))
	assert.EqualValues(t, 60, carShows(behind, 2*time.Second, false))
}

func TestAMarkOutlastsTheCacheAndThenFades(t *testing.T) {
	level := levelstest.Level(t, 100, 100)
	var s Stage
	here, middle := lookingAt(20, 20, 1), BoxOf(viewport).Centre()
	clean := colourAt(shoot(t, &s, level, here, 0, nil), middle)
	s.Mark(Shape(8, func(Vec) float64 { return 1 }), Disc(here.Centre, 1), Hex(0))
	black := color.RGBA{A: 255}
	assert.Equal(t, black, colourAt(shoot(t, &s, level, here, 0, nil), middle))
	assert.Equal(t, black, colourAt(shoot(t, s.Fork(), level, here, 0, nil), middle), "another pane")
	shoot(t, &s, level, lookingAt(80, 80, 1), 0, nil)
	assert.Equal(t, black, colourAt(shoot(t, &s, level, here, time.Second, nil), middle))
	assert.Equal(t, clean, colourAt(shoot(t, &s, level, here, markLife, nil), middle))
}

func TestALargeLevelCostsAFrameNoMoreThanASmallOne(t *testing.T) {
	sorted := func(side int) (objects, tiles int) {
		level := levelstest.Level(t, side, side)
		for i := range side * side / 16 {
			level.Paint(i%(side/4)*4+2, i/(side/4)*4+2, level.ThemeTileset().Tile("rock"))
		}
		var s Stage
		s.Begin(ebiten.NewImage(400, 300), level, lookingAt(24, 24, 1), 0)
		return len(s.solids), len(s.ground.flats)
	}
	objects, tiles := sorted(48)
	assert.InDelta(t, 12, objects, 8)
	largeObjects, largeTiles := sorted(levels.MaxSize)
	assert.Equal(t, objects, largeObjects)
	assert.Equal(t, tiles, largeTiles)
}
