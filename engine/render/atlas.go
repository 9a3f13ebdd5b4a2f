package render

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// pageSide is the largest texture that every graphics card takes, and the size at which a page starts.
	pageSide = 4096
	// tallest is how far a page may grow, where the card allows. Sprites on two pages cannot share a draw call.
	tallest  = 4 * pageSide
	maxPiece = 1022
	// spareRows bounds the memory that sprites long out of use can hold.
	spareRows = 3 * pageSide
	// shelfStep rounds heights up, so that sprites of nearly one height share a shelf.
	shelfStep = 8
)

// theAtlas holds every sprite that has been drawn. There is one graphics card,
// so there is one atlas; like all drawing, it belongs to the game's goroutine.
var theAtlas atlas

// atlas packs pictures into one large texture, or else a few, so that draws merge.
type atlas struct {
	pages []*page
	// generation goes up when the atlas is emptied, and sprites then upload themselves again.
	generation int
	// needed is how many rows the first frame after that filled, which emptying cannot win back.
	needed      int
	justEmptied bool
	// outgrown holds textures that have been replaced, but that a batch may have yet to draw from.
	outgrown []*ebiten.Image
}

type page struct {
	texture *ebiten.Image
	packer
}

// plain is a point of every page that is solid white, so that untextured shapes never break a batch.
var plain = Vec{2, 2}

func newPage() *page {
	p := &page{texture: newTexture(image.Pt(pageSide, pageSide))}
	p.limit = max(pageSide, min(tallest, ebiten.MaxImageSize()))
	at, _ := p.place(image.Pt(4, 4))
	p.texture.SubImage(at).(*ebiten.Image).WritePixels(bytes.Repeat([]byte{0xff}, 4*at.Dx()*at.Dy()))
	return p
}

// newTexture returns an image that Ebitengine leaves out of its own atlases.
func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func (a *atlas) firstPage() *page {
	if len(a.pages) == 0 {
		a.pages = append(a.pages, newPage())
	}
	return a.pages[0]
}

// put stores the pixels and returns where.
func (a *atlas) put(pixels *image.RGBA) (*page, image.Rectangle) {
	for i := 0; ; i++ {
		if i == len(a.pages) {
			a.pages = append(a.pages, newPage())
		}
		if at, ok := a.pages[i].place(pixels.Rect.Size()); ok {
			a.grow(a.pages[i])
			a.pages[i].texture.SubImage(at).(*ebiten.Image).WritePixels(pixels.Pix)
			return a.pages[i], at
		}
	}
}

// grow gives a page a texture with room for all its shelves.
func (a *atlas) grow(p *page) {
	old := p.texture
	if height := old.Bounds().Dy(); p.bottom > height {
		p.texture = newTexture(image.Pt(pageSide, min(2*height, p.limit)))
		p.texture.DrawImage(old, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		a.outgrown = append(a.outgrown, old)
	}
}

// tidy empties the atlas if it has grown too large. Call it between frames.
func (a *atlas) tidy() {
	for _, texture := range a.outgrown {
		texture.Deallocate()
	}
	a.outgrown = nil
	rows := 0
	for _, p := range a.pages {
		rows += p.bottom
	}
	if a.justEmptied {
		a.justEmptied, a.needed = false, rows
	}
	if rows > a.needed+spareRows {
		a.empty()
	}
}

func (a *atlas) empty() {
	for _, p := range a.pages {
		p.texture.Deallocate()
	}
	a.pages, a.justEmptied = nil, true
	a.generation++
}

// packer finds room in a page, on shelves of equal height.
type packer struct {
	// shelves holds the free end of the open shelf of each height.
	shelves map[int]image.Point
	// bottom is where the next shelf would start, and limit where the last must end.
	bottom, limit int
}

func (p *packer) place(size image.Point) (image.Rectangle, bool) {
	height := (size.Y + shelfStep - 1) / shelfStep * shelfStep
	at, open := p.shelves[height]
	if !open || at.X+size.X > pageSide {
		if p.bottom+height > p.limit {
			return image.Rectangle{}, false
		}
		at = image.Pt(0, p.bottom)
		p.bottom += height
	}
	if p.shelves == nil {
		p.shelves = map[int]image.Point{}
	}
	p.shelves[height] = at.Add(image.Pt(size.X, 0))
	return image.Rectangle{Min: at, Max: at.Add(size)}, true
}
