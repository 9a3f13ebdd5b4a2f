package sprites

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
)

// The title is drawn on a grid where a letter is 6 wide and 8 tall, with y down.
// Each letter is loops of x and y: its outline, then its holes. The O is a disk.
var letters = map[rune][][]float64{
	'B': {{0, 0, 5, 0, 6, 1, 6, 3.2, 5.3, 4, 6, 4.8, 6, 7, 5, 8, 0, 8}, {2.2, 1.8, 3.9, 1.8, 3.9, 3.1, 2.2, 3.1}, {2.2, 4.9, 3.9, 4.9, 3.9, 6.2, 2.2, 6.2}},
	'A': {{0, 1.6, 1.6, 0, 5, 0, 6, 1, 6, 8, 3.8, 8, 3.8, 5.8, 2.2, 5.8, 2.2, 8, 0, 8}, {2.2, 2.4, 2.7, 1.9, 3.8, 1.9, 3.8, 4, 2.2, 4}},
	'D': {{0, 0, 4.6, 0, 6, 1.4, 6, 6.6, 4.6, 8, 0, 8}, {2.2, 1.9, 3.4, 1.9, 3.8, 2.3, 3.8, 5.7, 3.4, 6.1, 2.2, 6.1}},
	'S': {{1, 0, 6, 0, 6, 1.9, 2.2, 1.9, 2.2, 3.1, 5, 3.1, 6, 4.1, 6, 7, 5, 8, 0, 8, 0, 6.1, 3.8, 6.1, 3.8, 4.9, 1, 4.9, 0, 3.9, 0, 1}},
	'E': {{0, 0, 6, 0, 6, 1.9, 2.2, 1.9, 2.2, 3.1, 5, 3.1, 5, 4.9, 2.2, 4.9, 2.2, 6.1, 6, 6.1, 6, 8, 0, 8}},
	'C': {{1.2, 0, 6, 0, 6, 1.9, 2.2, 1.9, 2.2, 6.1, 6, 6.1, 6, 8, 1.2, 8, 0, 6.8, 0, 1.2}},
	'T': {{0, 0, 6, 0, 6, 1.9, 4.1, 1.9, 4.1, 8, 1.9, 8, 1.9, 1.9, 0, 1.9}},
	'R': {{0, 0, 5, 0, 6, 1, 6, 4, 5.1, 4.9, 6.2, 8, 3.9, 8, 3, 5.3, 2.2, 5.3, 2.2, 8, 0, 8}, {2.2, 1.8, 3.9, 1.8, 3.9, 3.5, 2.2, 3.5}},
}

// title gives each letter's left edge.
var title = []struct {
	letter rune
	left   float64
}{{'B', 0}, {'A', 6.7}, {'D', 13.4}, {'S', 22}, {'E', 28.7}, {'C', 35.4}, {'T', 42}, {'R', 56.6}}

const (
	titleWidth = 62.8
	wordGap    = 20.7 // where BAD ends and SECTOR begins
	diskX      = 51.9
	diskRadius = 4.2
)

var (
	night = hex(0x0d1118)
	fault = hex(0xff3c32)
)

func (c *catalogue) addLogo() {
	const unit = 16.0 // pixels to a step of the grid
	c.add("ui/logo", logoPage, 2, 1, func(int) sheet.Sprite {
		return studio.Draw(image.Rect(-4*unit, -3*unit, 68*unit, 13*unit), 2, func(x, y float64) (paint.Color, float64) {
			return logo(x/unit, y/unit)
		}).Centred()
	})
	c.add("ui/icon", logoPage, 1, 1, func(int) sheet.Sprite {
		return studio.Draw(image.Rect(-64, -64, 64, 64), 4, func(x, y float64) (paint.Color, float64) {
			if color, on := disk(x/12, y/12); on {
				return color, 1
			}
			corner := math.Hypot(max(0, math.Abs(x)-40), max(0, math.Abs(y)-40))
			return night.Mix(hex(0x232c3c), 0.5-y/128), paint.Step(24.1, 23.9, corner)
		})
	})
}

func logo(x, y float64) (paint.Color, float64) {
	x += (y - 4) * 0.2 // italic
	if y > 9.3 {
		return blockMap(x, y-9.6)
	}
	slip := glitch(x, y)
	if color, on := disk(x-diskX, y-4); on {
		return color, 1
	}
	if depth := titleDepth(x+slip, y); depth > 0 {
		return letterFace(x+slip, y, depth), 1
	}
	if slip != 0 && titleDepth(x-slip*0.8, y) > 0 {
		return fault.Mix(cyan, paint.Step(0, 0.01, slip)), 1
	}
	for drop := 0.0; drop < 0.7; drop += 0.15 {
		if max(titleDepth(x+slip-drop*0.6, y-drop), diskRadius-math.Hypot(x-diskX-drop*0.6, y-4-drop)) > -0.32 {
			return night, 1
		}
	}
	return night, 0
}

// glitch returns how far the picture has slipped sideways at a point: only BAD is damaged.
func glitch(x, y float64) float64 {
	switch {
	case within(y, 2.2, 2.75) && x < 13:
		return 0.7
	case within(y, 5.3, 5.9) && within(x, 6.3, wordGap):
		return -0.6
	case within(y, 6.9, 7.15) && x < 9.5:
		return 0.9
	}
	return 0
}

// letterFace is polished paint with a bevel that is lit from the top left.
func letterFace(x, y, depth float64) paint.Color {
	face := paint.Ramp(y/8, hex(0xffe27a), amber, hex(0xf06a10))
	if x > wordGap {
		face = paint.Ramp(y/8, hex(0xffffff), hex(0xa8ecf4), cyan.Scale(0.8))
	}
	if depth < 0.24 {
		slope := (titleDepth(x+0.02, y+0.04) - depth) / 0.045
		return face.Scale(1+0.55*min(0, slope)).Mix(white, 0.6*slope)
	}
	return face.Scale(1 - 0.14*paint.Step(3.95, 4.05, y))
}

// titleDepth returns how far a point is inside the nearest letter; it is negative outside.
func titleDepth(x, y float64) float64 {
	depth := -1.0
	for _, glyph := range title {
		if within(x-glyph.left, -0.5, 6.7) {
			depth = max(depth, loopDepth(letters[glyph.letter], x-glyph.left, y))
		}
	}
	return depth
}

func loopDepth(loops [][]float64, x, y float64) float64 {
	nearest, sign := math.Inf(1), -1.0
	for _, loop := range loops {
		for i := 0; i < len(loop); i += 2 {
			a, b := v(loop[i]-x, loop[i+1]-y, 0), v(loop[(i+2)%len(loop)]-x, loop[(i+3)%len(loop)]-y, 0)
			edge := b.Sub(a)
			nearest = min(nearest, a.Lerp(b, paint.Clamp(-a.Dot(edge)/edge.Dot(edge))).Len())
			if (a.Y > 0) != (b.Y > 0) && a.X-a.Y*edge.X/edge.Y > 0 {
				sign = -sign
			}
		}
	}
	return sign * nearest
}

// disk is a platter of two tracks around the origin, out of which one bad sector has slid.
func disk(x, y float64) (color paint.Color, on bool) {
	const sectors, bad, gap = 8, 6, 0.11
	place := func(x, y float64) (sector int, radius float64, solid bool) {
		radius = math.Hypot(x, y)
		turn := paint.Fract(math.Atan2(y, x)/(2*math.Pi)) * sectors
		fromSpoke := (0.5 - math.Abs(paint.Fract(turn)-0.5)) * 2 * math.Pi / sectors * radius
		return int(turn), radius, fromSpoke > gap && within(radius, 1.55, diskRadius) && math.Abs(radius-2.8) > gap
	}
	if sector, radius, solid := place(x-0.3, y+0.72); sector == bad && solid {
		return fault.Mix(amber, (radius-1.8)/2), true
	}
	sector, radius, solid := place(x, y)
	if radius < 0.7 {
		return white, true
	}
	return paint.Ramp((y+4)/8, white, hex(0x7ce2ee), cyan.Scale(0.7)).Scale(1 - 0.2*float64(sector%2)), solid && sector != bad
}

// blockMap is the strip under the title: a drive's sectors, with the bad ones under BAD.
func blockMap(x, y float64) (paint.Color, float64) {
	const pitch = titleWidth / 52
	column, row := int(math.Floor(x/pitch)), int(math.Floor(y/pitch))
	if column < 0 || column >= 52 || row < 0 || row > 1 {
		return night, 0
	}
	if max(math.Abs(paint.Fract(x/pitch)-0.5), math.Abs(paint.Fract(y/pitch)-0.5)) > 0.38 {
		return night, 1
	}
	luck, damage := paint.Hash(column, row, 5), paint.Step(30, 8, float64(column))
	switch {
	case luck < 0.25*damage:
		return fault, 1
	case luck < 0.7*damage:
		return amber, 1
	case luck < damage+0.12:
		return hex(0x263040), 1
	}
	return cyan.Scale(0.35 + 0.65*paint.Hash(column, row, 6)), 1
}
