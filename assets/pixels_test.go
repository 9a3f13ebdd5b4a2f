package assets_test

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/assets"
)

func TestPixelsAgreesWithPackageDraw(t *testing.T) {
	whole := image.NewPaletted(image.Rect(0, 0, 7, 5), color.Palette{color.NRGBA{}, color.NRGBA{200, 100, 50, 128}, color.White})
	for i := range whole.Pix {
		whole.Pix[i] = uint8(i % 3)
	}
	part := whole.SubImage(image.Rect(2, 1, 6, 4))
	want := image.NewRGBA(image.Rect(0, 0, 4, 3))
	draw.Draw(want, want.Rect, part, part.Bounds().Min, draw.Src)
	assert.Equal(t, want, assets.Pixels(part))
	assert.Equal(t, want, assets.Pixels(want))
}
