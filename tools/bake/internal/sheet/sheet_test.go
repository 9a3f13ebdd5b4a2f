package sheet

import (
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func picture(rect image.Rectangle, at func(x, y int) color.NRGBA) Sprite {
	img := image.NewNRGBA(rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			img.SetNRGBA(x, y, at(x, y))
		}
	}
	return Sprite{img}
}

func TestTrimmingKeepsTheAnchor(t *testing.T) {
	img := image.NewNRGBA(image.Rect(-20, -20, 20, 20))
	faint := color.NRGBA{200, 100, 50, 3}
	img.SetNRGBA(-3, -7, faint)
	img.SetNRGBA(4, 1, faint)
	s := Trim(img)
	assert.Equal(t, image.Rect(-3, -7, 5, 2), s.Rect)
	assert.Equal(t, image.Pt(3, 7), s.Anchor())
	assert.Equal(t, faint, s.Shift(10, 0).NRGBAAt(14, 1))
	assert.Equal(t, image.Rect(4, 1, 5, 2), s.Crop(image.Rect(0, 0, 9, 9)).Rect)
}

func TestPackedSpritesAreWholeApartAndDense(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	sprites, area := make([]Sprite, 250), 0
	for i := range sprites {
		rect := image.Rect(-5, -9, random.IntN(40), random.IntN(40))
		sprites[i] = picture(rect, func(x, y int) color.NRGBA { return color.NRGBA{uint8(i), uint8(x), uint8(y), 9} })
		area += rect.Dx() * rect.Dy()
	}
	page, places := Pack(sprites, 256)
	for i, s := range sprites {
		require.True(t, places[i].Inset(-padding).In(page.Rect))
		require.Equal(t, s.Pix, Sprite{page}.Crop(places[i].Inset(-padding)).Pix, "sprite %d", i)
	}
	assert.Greater(t, float64(area)/float64(page.Rect.Dx()*page.Rect.Dy()), 0.8)
}

func TestQuantisingStaysCloseAndKeepsSolidsSolid(t *testing.T) {
	source := picture(image.Rect(-8, 0, 248, 96), func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(x + 8), uint8(2 * y), 90, uint8(min(255, max(0, 8*(y-8))))}
	})
	out := Quantise(source.NRGBA, 200)
	assert.LessOrEqual(t, len(out.Palette), 200)
	assert.Equal(t, out, Quantise(source.NRGBA, 200))
	squares := 0.0
	for i := range out.Pix {
		want, got := pixelAt(source.NRGBA, i), out.Palette[out.Pix[i]].(color.NRGBA)
		require.Equal(t, want.A == 255, got.A == 255)
		require.Equal(t, want.A == 0, got.A == 0)
		a, b := shadeOf(want), shadeOf(got)
		squares += distance(&a, &b)
	}
	assert.Less(t, squares/float64(len(out.Pix)), 9.0*9)
}

func TestAFewColoursAreWrittenExactly(t *testing.T) {
	colors := []color.NRGBA{{}, {255, 0, 0, 255}, {254, 0, 0, 255}, {10, 200, 30, 128}}
	source := picture(image.Rect(0, 0, 9, 9), func(x, y int) color.NRGBA { return colors[(x+y)%len(colors)] })
	job := Job{Root: t.TempDir()}
	require.NoError(t, job.WritePNG("a/b.png", source.NRGBA, 16))
	file, err := os.Open(filepath.Join(job.Root, "a", "b.png"))
	require.NoError(t, err)
	defer file.Close()
	read, err := png.Decode(file)
	require.NoError(t, err)
	assert.Equal(t, source, picture(read.Bounds(), func(x, y int) color.NRGBA { return read.At(x, y).(color.NRGBA) }))
}

func TestFramesComeBackInOrder(t *testing.T) {
	assert.Equal(t, []int{0, 1, 4, 9, 16}, Frames(5, func(i int) int { return i * i }))
}
