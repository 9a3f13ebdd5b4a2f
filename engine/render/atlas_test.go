//go:build linux

package render

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/engine/windowtest"
)

func TestSpritesStayOnOnePageAndKeepTheirPixelsAsItGrows(t *testing.T) {
	const count = 20 // sixteen fill a new page
	shade := func(i int) color.RGBA { return color.RGBA{uint8(10 * i), 100, 0, 255} }
	var pixels *image.RGBA
	windowtest.InFrame(t, func() {
		theAtlas.empty()
		defer theAtlas.empty()
		var batch Batch
		screen := newTexture(image.Pt(count, 1))
		batch.Begin(screen)
		var sprites []*Sprite
		for i := range count {
			picture := image.NewRGBA(image.Rect(0, 0, 1000, 1000))
			draw.Draw(picture, picture.Rect, image.NewUniform(shade(i)), image.Point{}, draw.Src)
			sprites = append(sprites, NewSprite(picture, picture.Rect, Vec{}, 1))
			sprites[i].mipFor(1)
		}
		for i, sprite := range sprites {
			batch.Draw(sprite, Placing(Vec{float64(i), 0}, 1), White)
		}
		batch.Flush()
		pixels = windowtest.Pixels(t, screen)
		assert.Len(t, theAtlas.pages, 1)
	})
	for i := range count {
		assert.Equal(t, shade(i), pixels.RGBAAt(i, 0))
	}
}
