// Package heat turns a playtest's counts into pictures, for the window and for a file.
package heat

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/levels"
)

// Kind is what a heat map counts.
type Kind int

// The kinds.
const (
	Traffic Kind = iota
	Deaths
	Stuck
	// Kinds is how many there are.
	Kinds = 3
)

// ramps holds each kind's colour at the least and at the most. They differ in hue, so that they can be shown together.
var ramps = [Kinds][2]color.NRGBA{
	Traffic: {{0x10, 0x50, 0xff, 0}, {0x70, 0xff, 0xf0, 0xe0}},
	Deaths:  {{0xff, 0x10, 0x10, 0}, {0xff, 0xe0, 0x40, 0xf0}},
	Stuck:   {{0xb0, 0x10, 0xff, 0}, {0xff, 0x90, 0xff, 0xf0}},
}

// Colour returns the colour for a share of the greatest count.
func (k Kind) Colour(share float64) color.NRGBA {
	low, high := ramps[k][0], ramps[k][1]
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{mix(low.R, high.R), mix(low.G, high.G), mix(low.B, high.B), uint8(float64(high.A) * math.Sqrt(share))}
}

// Map returns one pixel for each cell of a level that is width cells wide.
func Map(result playtest.Result, kind Kind, width int) *image.NRGBA {
	counts := [Kinds]playtest.Heat{Traffic: result.Traffic, Deaths: result.Deaths, Stuck: result.Stuck}[kind]
	picture := image.NewNRGBA(image.Rect(0, 0, width, len(counts)/width))
	spread := blur(counts, picture.Rect)
	top := brightest(spread)
	for i, value := range spread {
		if value > 0 {
			picture.SetNRGBA(i%width, i/width, kind.Colour(min(1, value/top)))
		}
	}
	return picture
}

// blur shares each count with the cells round it, so that a single death is large enough to see.
func blur(counts playtest.Heat, bounds image.Rectangle) []float64 {
	spread, width := make([]float64, len(counts)), bounds.Dx()
	for i, count := range counts {
		for n := 0; count > 0 && n < 9; n++ {
			dx, dy := n%3-1, n/3-1
			if at := image.Pt(i%width+dx, i/width+dy); at.In(bounds) {
				spread[at.Y*width+at.X] += float64(count) / float64(1+2*(dx*dx+dy*dy))
			}
		}
	}
	return spread
}

// brightest returns the value that gets the full colour. It leaves out the top fiftieth, or one hot spot would dim all else.
func brightest(values []float64) float64 {
	used := slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return v == 0 })
	if len(used) == 0 {
		return 1
	}
	slices.Sort(used)
	return used[len(used)*49/50]
}

// Picture returns the level, dimmed, with all three maps over it.
func Picture(level *levels.Level, result playtest.Result) (*image.RGBA, error) {
	const width = 1600
	view := level.GroundBounds()
	picture, err := level.RenderView(view, width)
	if err != nil {
		return nil, err
	}
	for i := range picture.Pix {
		if i%4 != 3 {
			picture.Pix[i] -= picture.Pix[i] / 3
		}
	}
	scale := width / float64(view.Dx())
	across, down := scale*iso.TileWidth/2, scale*iso.TileHeight/2
	projection := f64.Aff3{across, -across, -scale * float64(view.Min.X), down, down, 0}
	for kind := range Kind(Kinds) {
		cells := Map(result, kind, level.Width())
		draw.BiLinear.Transform(picture, projection, cells, cells.Rect, draw.Over, nil)
	}
	return picture, nil
}
