package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/levels"
)

// addPatches adds the ground that paths lay in a block. It sorts before the cells of its tier.
func (s *scenery) addPatches(b *block, patches []levels.Patch) {
	placed := make([]levels.Placed, len(patches))
	for i := range patches {
		patch := &patches[i]
		bounds := Box{everywhere.Max, everywhere.Min}
		for _, corner := range patch.Corners {
			at := VecOf(corner.At).Project()
			bounds = bounds.Union(Box{at, at})
		}
		placed[i].Tile, s.patched, b.bounds = patch.Tile, true, extend(b.bounds, bounds)
		b.flats = append(b.flats, entry{
			placed: &placed[i], patch: patch, frames: s.framesOf(patch.Tile),
			order: tierOrder(levels.Road, patch.Tier) | uint64(patch.Order), bounds: bounds,
		})
	}
}

// drawPatch adds a patch of a sprite, in a picture that is scaled and has its origin at a point of the screen.
func (b *Batch) drawPatch(sprite *Sprite, patch *levels.Patch, origin Vec, scale float64) {
	// A polygon cannot be shared between pieces of the atlas, so a huge picture gives up some detail.
	size := sprite.rect.Size()
	detail := min(scale*patch.Scale, float64(maxPiece/2-2)/float64(max(size.X, size.Y)))
	piece := sprite.mipFor(detail * sprite.density).pieces[0]
	step := piece.source.Size().X / piece.bounds.Size().X
	// Past the middle of its last pixels, a strip would fade out before the next repeat begins.
	inside := piece.source.Grow(-0.5)
	corners := make([]ebiten.Vertex, 0, 8)
	for _, c := range patch.Corners {
		source := VecOf(c.Texel).Sub(sprite.anchor).Scale(1 / sprite.density).Sub(piece.bounds.Min).Scale(step).Add(piece.source.Min)
		source = Vec{max(inside.Min.X, min(inside.Max.X, source.X)), max(inside.Min.Y, min(inside.Max.Y, source.Y))}
		corners = append(corners, vertex(VecOf(c.At).Project().Scale(scale).Add(origin), source, White.Fade(c.Opacity.Float())))
	}
	b.use(piece.page.texture)
	// A bent piece stretches each of its triangles differently. Cut as a whole, it would fall into other triangles, and its picture would shift.
	for i := 2; i < len(corners); i++ {
		b.polygon(corners[0], corners[i-1], corners[i])
	}
}
