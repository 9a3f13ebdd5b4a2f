package levels

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/math/f64"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels/internal/raster"
)

// Render draws the three layers on a clear background, without a graphics card.
// The picture is width pixels wide; 0 asks for one to each logical pixel, as far as MaxImageSide allows.
func (l *Level) Render(width int) (*image.RGBA, error) {
	s, err := l.scene()
	if err != nil {
		return nil, err
	}
	return s.render(s.bounds.Union(l.GroundBounds()), width)
}

// RenderView is Render for a rectangle of logical pixels.
func (l *Level) RenderView(view image.Rectangle, width int) (*image.RGBA, error) {
	s, err := l.scene()
	if err != nil {
		return nil, err
	}
	return s.render(view, width)
}

// GroundBounds returns the logical pixels round the level's diamond.
func (l *Level) GroundBounds() image.Rectangle {
	return image.Rect(-l.height*cellWidth/2, 0, l.width*cellWidth/2, (l.width+l.height)*cellHeight/2)
}

// scene is a level's sprites in order, with their pixels.
type scene struct {
	stamps []stamp
	bounds image.Rectangle
	// detail is how many pixels the finest art has to a logical pixel.
	detail float64

	pictures map[*Image]*image.RGBA
	frames   map[*Tile]*image.RGBA
	err      error
}

// stamp is a sprite, or else a patch, which has corners.
type stamp struct {
	pixels    *image.RGBA
	transform f64.Aff3
	tint      Colour
	corners   []raster.Vertex
}

func (l *Level) scene() (*scene, error) {
	var patches []Patch
	var sprites [LayerCount][]Sprite
	for chunk := range l.laid {
		patches = append(patches, chunk.patches()...)
		for _, piece := range chunk.solid().sprites() {
			sprites[piece.Tile.Layer] = append(sprites[piece.Tile.Layer], piece)
		}
	}
	slices.SortStableFunc(patches, func(a, b Patch) int { return cmp.Or(cmp.Compare(a.Tier, b.Tier), cmp.Compare(a.Order, b.Order)) })
	// Pieces that share a cell go from the back to the front.
	slices.SortStableFunc(sprites[Object], func(a, b Sprite) int { return cmp.Compare(a.Offset.Y, b.Offset.Y) })

	s := &scene{pictures: map[*Image]*image.RGBA{}, frames: map[*Tile]*image.RGBA{}}
	layPatches := func(tier int) {
		for ; len(patches) > 0 && patches[0].Tier <= tier; patches = patches[1:] {
			s.addPatch(patches[0])
		}
	}
	for layer := range Layer(LayerCount) {
		for _, sprite := range inDrawingOrder(layer, append(sprites[layer], l.painted(layer, l.Bounds())...)) {
			layPatches(sprite.Tier())
			s.add(sprite, s.inkOf(sprite.Tile))
		}
		layPatches(maxTier)
	}
	return s, s.err
}

// inkOf returns the part of a tile's first frame that is not clear. Damaged art has none, and sets the scene's error.
func (s *scene) inkOf(tile *Tile) *image.RGBA {
	if frame := tile.Frames[0]; s.frames[tile] == nil {
		if s.pictures[frame.Image] == nil {
			picture, err := frame.Image.Decode()
			if err != nil {
				picture, s.err = &image.RGBA{}, fmt.Errorf("tileset %s: %w", tile.set.Name, err)
			}
			s.pictures[frame.Image] = picture
		}
		s.frames[tile] = raster.Trim(s.pictures[frame.Image], frame.Rect.Intersect(s.pictures[frame.Image].Rect))
		s.detail = max(s.detail, float64(tile.set.Diamond.X)/cellWidth, float64(tile.set.Diamond.Y)/cellHeight)
	}
	return s.frames[tile]
}

func (s *scene) addPatch(patch Patch) {
	if s.inkOf(patch.Tile).Rect.Empty() {
		return
	}
	frame := patch.Tile.Frames[0]
	st := stamp{pixels: s.pictures[frame.Image].SubImage(frame.Rect).(*image.RGBA)}
	for _, c := range patch.Corners {
		st.corners = append(st.corners, raster.Vertex{
			X: (c.At.X - c.At.Y).Float() * cellWidth / 2, Y: (c.At.X + c.At.Y).Float() * cellHeight / 2,
			U: c.Texel.X.Float(), V: c.Texel.Y.Float(), Opacity: c.Opacity.Float(),
		})
	}
	s.stamps = append(s.stamps, st)
}

// draw paints the stamp, magnified and then moved so that (left, top) comes to the corner of the picture.
func (st *stamp) draw(picture *image.RGBA, left, top, zoom float64) {
	if m := st.transform; st.corners == nil {
		raster.Draw(picture, st.pixels, f64.Aff3{m[0] * zoom, m[1] * zoom, m[2]*zoom - left, m[3] * zoom, m[4] * zoom, m[5]*zoom - top}, st.tint)
		return
	}
	corners := make([]raster.Vertex, 0, 8)
	for _, c := range st.corners {
		c.X, c.Y = c.X*zoom-left, c.Y*zoom-top
		corners = append(corners, c)
	}
	raster.Polygon(picture, st.pixels, corners)
}

// add appends a sprite, given the part of its first frame that is not clear.
func (s *scene) add(sprite Sprite, pixels *image.RGBA) {
	if pixels.Rect.Empty() {
		return
	}
	m, trimmed := sprite.Transform(sprite.X, sprite.Y), pixels.Rect.Min.Sub(sprite.Tile.Frames[0].Rect.Min)
	m[2] += m[0]*float64(trimmed.X) + m[1]*float64(trimmed.Y)
	m[5] += m[3]*float64(trimmed.X) + m[4]*float64(trimmed.Y)
	s.stamps = append(s.stamps, stamp{pixels: pixels, transform: m, tint: sprite.Tint.OrWhite()})
	s.bounds = s.bounds.Union(raster.Bounds(m, pixels.Rect.Size()))
}

// render takes several point samples of the whole scene for each pixel.
// Filtering each tile by itself would show the seams between them.
func (s *scene) render(view image.Rectangle, width int) (*image.RGBA, error) {
	if view.Empty() {
		return nil, fmt.Errorf("the view %v is empty", view)
	}
	if width == 0 {
		width = int(float64(view.Dx()) * min(1, MaxImageSide/float64(max(view.Dx(), view.Dy()))))
	}
	scale := float64(width) / float64(view.Dx())
	height := max(1, int(math.Round(float64(view.Dy())*scale)))
	if width < 1 || max(width, height) > MaxImageSide {
		return nil, fmt.Errorf("a picture must be from 1 to %d px a side, not %d×%d", MaxImageSide, width, height)
	}
	const bandSamples = 4 << 20
	samples := samplesPerSide(s.detail/scale, width*height)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	rows := max(1, min(height, bandSamples/(width*samples*samples)))
	band := image.NewRGBA(image.Rect(0, 0, width*samples, rows*samples))
	zoom := scale * float64(samples)
	for top := 0; top < height; top += rows {
		clear(band.Pix)
		for i := range s.stamps {
			s.stamps[i].draw(band, float64(view.Min.X)*zoom, float64(view.Min.Y)*zoom+float64(top*samples), zoom)
		}
		raster.Shrink(picture, top, band, samples)
	}
	return picture, nil
}

// samplesPerSide returns how finely to sample, when a pixel of the picture spans artPixels of the art.
func samplesPerSide(artPixels float64, pixels int) int {
	most := 4
	if pixels > 4<<20 {
		most = 2
	}
	if artPixels != math.Trunc(artPixels) {
		artPixels += 2
	}
	return max(1, min(most, int(artPixels)))
}

// Thumbnail draws the middle of the ground that cars drive on, to fill a picture of a size.
func (l *Level) Thumbnail(size image.Point) (*image.RGBA, error) {
	ground := l.Arena().Ground()
	middle, span := ground.Min.Lerp(ground.Max, fixed.Half), ground.Max.Sub(ground.Min)
	// The far corners of the diamond show little.
	width := max(size.X, (span.X+span.Y).Round()*cellWidth/2*2/3)
	half := image.Pt(width, width*size.Y/size.X).Div(2)
	centre := image.Pt((middle.X-middle.Y).Round()*cellWidth/2, (middle.X+middle.Y).Round()*cellHeight/2)
	view, err := l.RenderView(image.Rectangle{centre.Sub(half), centre.Add(half)}, size.X)
	if err != nil {
		return nil, err
	}
	// What lies past the level's edge takes the colour of the land there.
	picture := image.NewRGBA(view.Rect)
	if land, _ := l.ThemeTileset().Backdrop(0, 0); land != nil {
		draw.Draw(picture, picture.Rect, image.NewUniform(land.Colour), image.Point{}, draw.Src)
	}
	draw.Draw(picture, picture.Rect, view, view.Rect.Min, draw.Over)
	return picture, nil
}
