package render

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"sync"
	"time"
	"weak"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/levels"
)

// sheet is a decoded picture of a tileset, and the sprites cut from it so far.
type sheet struct {
	decoding sync.Once
	pixels   *image.RGBA
	err      error
	sprites  map[cut]*Sprite
}

type cut struct {
	rect            image.Rectangle
	anchor, diamond image.Point
	road            bool
}

// sheets keeps pictures decoded for as long as a tileset holds them.
var (
	sheets     = map[weak.Pointer[levels.Image]]*sheet{}
	sheetsLock sync.Mutex
)

// Preload decodes a level's art, which its first frame would otherwise wait for. Any goroutine may call it.
func Preload(level *levels.Level) {
	for _, set := range level.Tilesets() {
		for i := range set.Tiles {
			for _, frame := range set.Tiles[i].Frames {
				sheetOf(frame.Image)
			}
		}
	}
}

func sheetOf(picture *levels.Image) *sheet {
	key := weak.Make(picture)
	sheetsLock.Lock()
	s := sheets[key]
	if s == nil {
		maps.DeleteFunc(sheets, func(k weak.Pointer[levels.Image], _ *sheet) bool { return k.Value() == nil })
		s = &sheet{sprites: map[cut]*Sprite{}}
		sheets[key] = s
	}
	sheetsLock.Unlock()
	s.decoding.Do(func() { s.decode(picture) })
	return s
}

func (s *sheet) decode(picture *levels.Image) {
	if s.pixels, s.err = picture.Decode(); s.err != nil {
		s.pixels = image.NewRGBA(picture.Bounds())
		draw.Draw(s.pixels, s.pixels.Rect, image.NewUniform(color.RGBA{160, 0, 160, 160}), image.Point{}, draw.Src)
	}
}

// frameSprite returns one frame of a tile. Damaged art shows as a magenta box, with the error.
func frameSprite(tile *levels.Tile, index int) (*Sprite, error) {
	frame := tile.Frames[index]
	from, key := sheetOf(frame.Image), cut{frame.Rect, tile.Anchor, tile.Tileset().Diamond, tile.Layer == levels.Road}
	sprite := from.sprites[key]
	if sprite == nil {
		sprite = NewSprite(from.pixels, frame.Rect, PointOf(tile.Anchor), float64(key.diamond.X)/iso.TileWidth)
		sprite.paving = key.road && fillsCell(sprite)
		from.sprites[key] = sprite
	}
	return sprite, from.err
}

// fillsCell reports whether a sprite is an opaque diamond, and little more.
func fillsCell(s *Sprite) bool {
	const samples = 8
	for i := range samples * samples {
		at := Vec{(float64(i%samples)+0.5)/samples - 0.5, (float64(i/samples)+0.5)/samples - 0.5}.Project().Scale(s.density).Add(s.anchor)
		p := image.Pt(int(at.X), int(at.Y)).Add(s.rect.Min)
		if !p.In(s.rect) || s.source.RGBA64At(p.X, p.Y).A != 0xffff {
			return false
		}
	}
	size := PointOf(s.ink().Size()).Scale(1 / s.density)
	return size.X <= iso.TileWidth*1.25 && size.Y <= iso.TileHeight*1.25
}

// tilePose returns the pose in the picture of a tile in the cell (x, y).
func tilePose(p levels.Placed, x, y int) Pose {
	m, anchor := p.Transform(x, y), PointOf(p.Tile.Anchor)
	pose := Pose{Vec{m[2], m[5]}, Vec{m[0], m[3]}, Vec{m[1], m[4]}}
	pose.At = pose.apply(anchor)
	density := float64(p.Tile.Tileset().Diamond.X) / iso.TileWidth
	return pose.Stretched(density, density)
}

// nextFrame returns when an animated tile next changes its picture.
func nextFrame(tile *levels.Tile, elapsed time.Duration) time.Duration {
	var period time.Duration
	for _, frame := range tile.Frames {
		period += frame.Duration
	}
	next := elapsed - elapsed%period
	for _, frame := range tile.Frames {
		if next += frame.Duration; next > elapsed {
			break
		}
	}
	return next
}

// Thumbnail adds a tile's picture, as large as fits a box but at no more than the given scale.
func (b *Batch) Thumbnail(tile *levels.Tile, box Box, maxScale float64, elapsed time.Duration) {
	if len(tile.Frames) == 0 {
		return
	}
	sprite, _ := frameSprite(tile, tile.FrameAt(elapsed))
	pose := tilePose(levels.Placed{Tile: tile}, 0, 0)
	cover := pose.cover(sprite.bounds)
	scale := min(maxScale, box.Size().X/cover.Size().X, box.Size().Y/cover.Size().Y)
	b.Draw(sprite, pose.onScreen(box.Centre().Sub(cover.Centre().Scale(scale)).Round(), scale), White)
}
