package studio

import (
	"image"
	"image/color"

	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
)

// ink is a display colour, multiplied by its alpha.
type ink struct {
	color paint.Color
	alpha float64
}

func (k *ink) add(c paint.Color, alpha float64) {
	k.color, k.alpha = k.color.Add(c.Scale(alpha)), k.alpha+alpha
}

func (k ink) plus(other ink, weight float64) ink {
	return ink{k.color.Add(other.color.Scale(weight)), k.alpha + other.alpha*weight}
}

func (k ink) withAlpha(alpha float64) ink {
	if k.alpha <= 0 {
		return ink{}
	}
	return ink{k.color.Scale(alpha / k.alpha), alpha}
}

// film is a picture in the making. The point (0, 0) is its anchor.
type film struct {
	rect   image.Rectangle
	pixels []ink
}

func newFilm(rect image.Rectangle) film { return film{rect, make([]ink, rect.Dx()*rect.Dy())} }

// expose fills a film from the middle of each of grid×grid samples in every pixel.
func expose(rect image.Rectangle, grid int, at func(x, y float64) (display paint.Color, alpha float64)) film {
	f := newFilm(rect)
	for i := range f.pixels {
		x, y := float64(rect.Min.X+i%rect.Dx()), float64(rect.Min.Y+i/rect.Dx())
		for n := range grid * grid {
			c, alpha := at(x+(float64(n%grid)+0.5)/float64(grid), y+(float64(n/grid)+0.5)/float64(grid))
			f.pixels[i].add(c, paint.Clamp(alpha)/float64(grid*grid))
		}
	}
	return f
}

// Draw returns the flat picture that at paints, with grid×grid samples to a pixel. It is given
// pixels from the anchor, within rect, and returns a light and how opaque it is.
func Draw(rect image.Rectangle, grid int, at func(x, y float64) (paint.Color, float64)) sheet.Sprite {
	return expose(rect, grid, func(x, y float64) (paint.Color, float64) {
		c, alpha := at(x, y)
		return c.Display(), alpha
	}).sprite()
}

// cover lays top, which has the same bounds, over f.
func (f film) cover(top film) {
	for i, k := range top.pixels {
		k = k.withAlpha(min(1, k.alpha))
		f.pixels[i] = k.plus(f.pixels[i], 1-k.alpha)
	}
}

const blurPasses = 2

// blur spreads each pixel over blurPasses×radius pixels each way.
func (f film) blur(radius int) {
	width, height := f.rect.Dx(), f.rect.Dy()
	line := make([]ink, max(width, height))
	smear := func(start, stride, count int) {
		for i := range count {
			line[i] = f.pixels[start+i*stride]
		}
		for i := range count {
			var sum ink
			for _, k := range line[max(0, i-radius):min(count, i+radius+1)] {
				sum = sum.plus(k, 1/float64(2*radius+1))
			}
			f.pixels[start+i*stride] = sum
		}
	}
	for range blurPasses {
		for y := range height {
			smear(y*width, 1, width)
		}
		for x := range width {
			smear(x, width, height)
		}
	}
}

func (f film) sprite() sheet.Sprite {
	const faintest = 3.0 / 255
	level := func(v float64) uint8 { return uint8(paint.Clamp(v)*255 + 0.5) }
	img := image.NewNRGBA(f.rect)
	for i, k := range f.pixels {
		if k.alpha >= faintest {
			c := k.color.Scale(1 / k.alpha)
			img.SetNRGBA(f.rect.Min.X+i%f.rect.Dx(), f.rect.Min.Y+i/f.rect.Dx(), color.NRGBA{level(c.R), level(c.G), level(c.B), level(k.alpha)})
		}
	}
	return sheet.Trim(img)
}
