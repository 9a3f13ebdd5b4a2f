package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// sunlight is how far a shadow falls, on screen, for each pixel of height. It matches the shipped art.
var sunlight = render.Vec{X: 0.8, Y: -0.17}

// Shadow returns a tile for the shadow that the figure casts. It takes each row of the picture for a round slice of the thing.
func (f Figure) Shadow(name string) (levels.Tile, error) {
	const darkness, workSide = 105, 160
	type slice struct {
		centre render.Vec
		radius float64
	}
	var stack []slice
	var box render.Box
	foot := f.Pixel(f.foot())
	for y := range min(f.Pixels.Rect.Dy(), int(foot.Y)+1) {
		run := solidRun(f.Pixels, f.Pixels.Rect.Min.Y+y, solid).Sub(f.Pixels.Rect.Min)
		if run.Empty() {
			continue
		}
		s := slice{render.Vec{X: render.BoxOf(run).Centre().X, Y: foot.Y}.Add(sunlight.Scale(foot.Y - float64(y))), 0.44 * float64(run.Dx())}
		half := render.Vec{X: s.radius, Y: s.radius / 2}
		if stack = append(stack, s); len(stack) == 1 {
			box = render.Box{Min: s.centre, Max: s.centre}
		}
		box = box.Union(render.Box{Min: s.centre.Sub(half), Max: s.centre.Add(half)})
	}

	// It is drawn small and enlarged, which softens its edge.
	coarse := max(float64(f.Diamond.X)/32, box.Size().X/workSide)
	area := box.Grow(2 * coarse).Outer()
	small := image.NewRGBA(render.Box{Max: render.PointOf(area.Size()).Scale(1 / coarse)}.Outer())
	for at := range edit.Cells(small.Rect) {
		p := render.PointOf(at).Add(middle).Scale(coarse).Add(render.PointOf(area.Min))
		depth := 0.0
		for _, s := range stack {
			dx, dy := p.X-s.centre.X, 2*(p.Y-s.centre.Y)
			depth = max(depth, (s.radius-math.Sqrt(dx*dx+dy*dy))/(2*coarse)+0.5)
		}
		small.SetRGBA(at.X, at.Y, color.RGBA{A: uint8(darkness * min(1, depth))})
	}
	pixels := image.NewRGBA(image.Rect(0, 0, min(levels.MaxImageSide, area.Dx()), min(levels.MaxImageSide, area.Dy())))
	draw.ApproxBiLinear.Scale(pixels, image.Rectangle{Max: area.Size()}, small, small.Rect, draw.Src, nil)
	picture, err := levels.EncodeImage(levels.FileName(name)+".png", pixels)
	return levels.Tile{
		Name: name, Group: f.Tile.Group, Layer: levels.Shadow, Footprint: f.Tile.Footprint,
		Frames: []levels.Frame{{Image: picture, Rect: pixels.Rect}}, Anchor: f.Tile.Anchor.Sub(area.Min),
	}, err
}
