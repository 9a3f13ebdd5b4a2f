package render

import (
	"image"
	"image/draw"
	"math"

	"github.com/badsector-game/badsector/engine/iso"
)

// Sprite is a picture with an anchor. It goes to the graphics card when it is
// first drawn, at the size that suits the zoom.
type Sprite struct {
	source image.RGBA64Image
	rect   image.Rectangle
	// anchor is in pixels from the corner of rect.
	anchor Vec
	// density is the source's pixels to the logical pixel.
	density float64
	// paving marks ground that fills its cell, and must meet its neighbours without a seam.
	paving bool
	bounds Box
	mips   []*mip
	// cutFrom is set in a sprite that is only the part of another within its bounds. That one keeps it in cuts.
	cutFrom *Sprite
	cuts    []Sprite
}

// NewSprite makes a sprite of part of an image. The anchor is in the image's
// pixels, from the corner of that part, and density of them make one logical pixel.
func NewSprite(source image.RGBA64Image, part image.Rectangle, anchor Vec, density float64) *Sprite {
	bounds := Box{Max: PointOf(part.Size())}.Add(anchor.Scale(-1)).Scale(1 / density)
	return &Sprite{source: source, rect: part, anchor: anchor, density: density, bounds: bounds}
}

// Bounds returns the sprite's extent round its anchor, in logical pixels.
func (s *Sprite) Bounds() Box { return s.bounds }

// covers reports whether the sprite is solid at an offset from its anchor, in logical pixels.
func (s *Sprite) covers(offset Vec) bool {
	p := offset.Scale(s.density).Add(s.anchor)
	at := image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))).Add(s.rect.Min)
	if !at.In(s.rect) {
		return false
	}
	return s.source.RGBA64At(at.X, at.Y).A > 0x8000
}

// ink returns the part of the source in which anything shows. Art from elsewhere often has a clear margin.
func (s *Sprite) ink() (part image.Rectangle) {
	shows := func(x, y int) bool { return s.source.RGBA64At(x, y).A > 0 }
	for y := s.rect.Min.Y; y < s.rect.Max.Y; y++ {
		row := image.Rect(s.rect.Min.X, y, s.rect.Max.X, y+1)
		for !row.Empty() && !shows(row.Min.X, y) {
			row.Min.X++
		}
		for !row.Empty() && !shows(row.Max.X-1, y) {
			row.Max.X--
		}
		part = part.Union(row)
	}
	return part
}

// mip is a sprite halved some number of times, in pieces that fit the atlas.
type mip struct {
	pieces []piece
	// generation is that of the atlas when the pieces were put in it.
	generation int
}

// piece is part of a mip in the atlas.
type piece struct {
	page *page
	// bounds is the extent round the anchor, in logical pixels, and source the same in the page.
	bounds, source Box
}

const maxHalvings = 10

// mipFor returns the smallest mip that has at least one pixel for each on screen.
func (s *Sprite) mipFor(scale float64) *mip {
	halvings := 0
	for d := s.density / 2; d >= scale*0.99 && halvings < maxHalvings; d /= 2 {
		halvings++
	}
	for len(s.mips) <= halvings {
		s.mips = append(s.mips, nil)
	}
	m := s.mips[halvings]
	if m == nil || m.generation != theAtlas.generation {
		m = s.upload(1 << halvings)
		s.mips[halvings] = m
	}
	return m
}

// upload shrinks the sprite by a factor and puts it in the atlas.
func (s *Sprite) upload(factor int) *mip {
	pixels, anchor := s.shrunk(factor)
	m, step := &mip{generation: theAtlas.generation}, float64(factor)/s.density
	if s.paving && !s.covers(Vec{iso.TileWidth / 4, iso.TileHeight/4 + step/2}) {
		pixels = dilated(pixels) // it does not overlap its neighbours by itself
	}
	whole := pixels.Rect
	// Each piece is stored with one pixel more all round, so that filtering reads its true neighbours.
	for y := whole.Min.Y; y < whole.Max.Y; y += maxPiece {
		for x := whole.Min.X; x < whole.Max.X; x += maxPiece {
			part := image.Rect(x, y, x+maxPiece, y+maxPiece).Intersect(whole)
			stored := image.NewRGBA(part.Inset(-1))
			draw.Draw(stored, stored.Rect, pixels, stored.Rect.Min, draw.Src)
			page, at := theAtlas.put(stored)
			m.pieces = append(m.pieces, piece{page, BoxOf(part).Add(anchor.Scale(-1)).Scale(step), BoxOf(at.Inset(1))})
		}
	}
	return m
}

// shrunk returns the sprite's pixels averaged in squares of the given side, and
// its anchor among them. The squares line up with the anchor, so that sprites
// drawn at one place still match.
func (s *Sprite) shrunk(factor int) (*image.RGBA, Vec) {
	whole := image.Pt(int(math.Floor(s.anchor.X)), int(math.Floor(s.anchor.Y)))
	area := image.Rectangle{Max: s.rect.Size()}.Sub(whole)
	small := BoxOf(area).Scale(1 / float64(factor)).Outer()
	if s.paving {
		small = small.Inset(-1)
	}
	out := image.NewRGBA(small)
	// A band at a time, so that a huge image is never copied whole.
	band := image.NewRGBA(image.Rect(small.Min.X*factor, 0, small.Max.X*factor, factor))
	for y := small.Min.Y; y < small.Max.Y; y++ {
		band.Rect.Min.Y, band.Rect.Max.Y = y*factor, (y+1)*factor
		clear(band.Pix)
		part := band.Rect.Intersect(area)
		draw.Draw(band, part, s.source, part.Min.Add(whole).Add(s.rect.Min), draw.Src)
		averageBand(out.Pix[out.PixOffset(small.Min.X, y):][:4*small.Dx()], band, factor, s.paving)
	}
	return out, s.anchor.Sub(PointOf(whole)).Scale(1 / float64(factor))
}

// averageBand fills a row of pixels with the means of a band's squares.
//
// With hard set, every pixel that shows at all is made opaque: two half-covered pixels,
// one over the other, would let a quarter of the background through. That must come
// before rounding, which leaves a nearly clear pixel none of its colour.
func averageBand(row []uint8, band *image.RGBA, factor int, hard bool) {
	if factor == 1 && !hard {
		copy(row, band.Pix)
		return
	}
	for x := 0; x < len(row); x += 4 {
		var r, g, b, a int
		for y := range factor {
			square := band.Pix[y*band.Stride+x*factor:][:4*factor]
			for i := 0; i < len(square); i += 4 {
				r, g, b, a = r+int(square[i]), g+int(square[i+1]), b+int(square[i+2]), a+int(square[i+3])
			}
		}
		whole := int64(255 * factor * factor)
		if hard && 2*a >= factor*factor {
			whole = int64(a)
		}
		for i, sum := range [4]int{r, g, b, a} {
			row[x+i] = uint8((255*int64(sum) + whole/2) / whole)
		}
	}
}

// dilated returns the picture with its opaque part grown by a pixel all round.
func dilated(pixels *image.RGBA) *image.RGBA {
	out := image.NewRGBA(pixels.Rect)
	for _, by := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {}} {
		draw.Draw(out, out.Rect, pixels, pixels.Rect.Min.Add(by), draw.Over)
	}
	return out
}
