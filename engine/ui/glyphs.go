package ui

import (
	"image"
	"image/draw"
	"math"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	pageSize = 1024
	// maxPages is how many pages of glyphs may pile up, as sizes come and go, before all are dropped.
	maxPages = 3
	// maxGlyphSize keeps any glyph well within a page.
	maxGlyphSize = 400
	// phases is at how many places between two pixels a small glyph can start, for even spacing.
	phases = 3
)

// solid is the middle of a white block that every page has, for shapes.
var solid = image.Pt(2, 2)

// glyphKey names one picture of a character. Its sizes are in pixels.
type glyphKey struct {
	char           rune
	size           uint16
	font           Font
	phase, outline uint8
}

// glyph is where such a picture is kept.
type glyph struct {
	page   *ebiten.Image
	source image.Rectangle
	// offset leads from the pen, on the baseline, to the picture's corner.
	offset image.Point
}

// glyphCache draws each glyph once, and packs the pictures in rows on pages.
type glyphCache struct {
	pictures map[glyphKey]glyph
	advances map[glyphKey]float64
	pages    []*ebiten.Image
	next     image.Point
	rowEnd   int
	buffer   sfnt.Buffer
}

// trim starts afresh if the cache has grown large. No glyph may be in use.
func (g *glyphCache) trim() {
	if len(g.pages) <= maxPages {
		return
	}
	for _, page := range g.pages {
		page.Deallocate()
	}
	*g = glyphCache{}
}

// page returns the page that is being filled.
func (g *glyphCache) page() *ebiten.Image {
	if len(g.pages) == 0 {
		g.addPage()
	}
	return g.pages[len(g.pages)-1]
}

func (g *glyphCache) addPage() {
	g.pages = append(g.pages, ebiten.NewImage(pageSize, pageSize))
	g.next, g.rowEnd = image.Point{}, 0
	block := image.NewAlpha(image.Rectangle{Max: solid.Mul(2)})
	draw.Draw(block, block.Rect, image.Opaque, image.Point{}, draw.Src)
	g.store(block)
}

// advance returns how far a character moves the pen, as a fraction of the font's size.
func (g *glyphCache) advance(f Font, char rune) float64 {
	key := glyphKey{char: char, font: f}
	width, known := g.advances[key]
	if known || invisible(char) {
		return width
	}
	const size = 1024
	face, index := f.find(&g.buffer, char)
	if borrowed, ok := borrowedAdvance(f, char); ok {
		width = borrowed
	} else if advance, err := face.GlyphAdvance(&g.buffer, index, fixed.I(size), font.HintingNone); err == nil {
		width = float64(advance) / 64 / size
	}
	if g.advances == nil {
		g.advances = map[glyphKey]float64{}
	}
	g.advances[key] = width
	return width
}

func invisible(char rune) bool {
	return unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
}

// picture returns a glyph, which has no page if there is nothing to see.
func (g *glyphCache) picture(key glyphKey) glyph {
	found, known := g.pictures[key]
	if known || invisible(key.char) {
		return found
	}
	if mask := g.rasterise(key); mask != nil {
		found = g.store(mask)
	}
	if g.pictures == nil {
		g.pictures = map[glyphKey]glyph{}
	}
	g.pictures[key] = found
	return found
}

func (g *glyphCache) rasterise(key glyphKey) *image.Alpha {
	if mask, ok := borrowedGlyph(key); ok {
		return mask
	}
	face, index := key.font.find(&g.buffer, key.char)
	segments, err := face.LoadGlyph(&g.buffer, index, fixed.I(int(key.size)), nil)
	if err != nil || len(segments) == 0 {
		return nil
	}
	ink := segments.Bounds()
	box := image.Rect(ink.Min.X.Floor(), ink.Min.Y.Floor(), ink.Max.X.Ceil()+1, ink.Max.Y.Ceil()).Inset(-int(key.outline))
	if !fitsPage(box) {
		return nil
	}
	raster := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i] = float32(p.X)/64 - float32(box.Min.X) + float32(key.phase)/phases
			y[i] = float32(p.Y)/64 - float32(box.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(box)
	raster.Draw(mask, box, image.Opaque, image.Point{})
	return thicken(mask, int(key.outline))
}

func fitsPage(box image.Rectangle) bool { return box.Dx() <= pageSize && box.Dy() <= pageSize*3/4 }

// thicken returns the mask grown by radius pixels all round.
func thicken(mask *image.Alpha, radius int) *image.Alpha {
	if radius == 0 {
		return mask
	}
	thick := image.NewAlpha(mask.Rect)
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			cover := int(256 * clamp(float64(radius)+1-math.Hypot(float64(dx), float64(dy)), 0, 1))
			// The mask has a clear margin of radius, so no ink is shifted past an edge.
			shift := dy*mask.Stride + dx
			for i := max(0, -shift); i < min(len(mask.Pix), len(mask.Pix)-shift); i++ {
				thick.Pix[i+shift] = max(thick.Pix[i+shift], uint8(int(mask.Pix[i])*cover>>8))
			}
		}
	}
	return thick
}

func (g *glyphCache) store(mask *image.Alpha) glyph {
	g.page()
	size := mask.Rect.Size()
	if g.next.X+size.X > pageSize {
		g.next = image.Pt(0, g.rowEnd)
	}
	if g.next.Y+size.Y > pageSize {
		g.addPage()
		return g.store(mask)
	}
	place := image.Rectangle{g.next, g.next.Add(size)}
	g.next.X, g.rowEnd = place.Max.X+1, max(g.rowEnd, place.Max.Y+1)

	pixels := make([]byte, 0, 4*len(mask.Pix))
	for _, a := range mask.Pix {
		pixels = append(pixels, a, a, a, a)
	}
	g.page().SubImage(place).(*ebiten.Image).WritePixels(pixels)
	return glyph{g.page(), place, mask.Rect.Min}
}
