package levels

import (
	"fmt"
	"image"
	"math"

	"golang.org/x/image/math/f64"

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
}

type stamp struct {
	pixels    *image.RGBA
	transform f64.Aff3
	tint      Colour
}

func (l *Level) scene() (*scene, error) {
	s := &scene{}
	pictures, frames := map[*Image]*image.RGBA{}, map[*Tile]*image.RGBA{}
	for layer := range Layer(LayerCount) {
		for _, sprite := range l.Sprites(layer, l.Bounds()) {
			tile, frame := sprite.Tile, sprite.Tile.Frames[0]
			if pictures[frame.Image] == nil {
				var err error
				if pictures[frame.Image], err = frame.Image.Decode(); err != nil {
					return nil, fmt.Errorf("tileset %s: %w", tile.set.Name, err)
				}
			}
			if frames[tile] == nil {
				frames[tile] = raster.Trim(pictures[frame.Image], frame.Rect)
				s.detail = max(s.detail, float64(tile.set.Diamond.X)/cellWidth, float64(tile.set.Diamond.Y)/cellHeight)
			}
			s.add(sprite, frames[tile])
		}
	}
	return s, nil
}

// add appends a sprite, given the part of its first frame that is not clear.
func (s *scene) add(sprite Sprite, pixels *image.RGBA) {
	if pixels.Rect.Empty() {
		return
	}
	m, trimmed := sprite.Transform(sprite.X, sprite.Y), pixels.Rect.Min.Sub(sprite.Tile.Frames[0].Rect.Min)
	m[2] += m[0]*float64(trimmed.X) + m[1]*float64(trimmed.Y)
	m[5] += m[3]*float64(trimmed.X) + m[4]*float64(trimmed.Y)
	s.stamps = append(s.stamps, stamp{pixels, m, sprite.Tint.OrWhite()})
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
		for _, st := range s.stamps {
			m := st.transform
			raster.Draw(band, st.pixels, f64.Aff3{
				m[0] * zoom, m[1] * zoom, (m[2] - float64(view.Min.X)) * zoom,
				m[3] * zoom, m[4] * zoom, (m[5]-float64(view.Min.Y))*zoom - float64(top*samples),
			}, st.tint)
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
