package art

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/engine/iso"
)

// isTexture reports whether a picture fills its rectangle, as ground seen from above does.
func isTexture(pixels *image.RGBA) bool {
	r := pixels.Rect
	return solidRun(pixels, r.Min.Y, solid).Dx() == r.Dx() && solidRun(pixels, r.Max.Y-1, solid).Dx() == r.Dx()
}

// isDiamond reports whether a picture is a cell of ground, and nothing more.
func isDiamond(pixels *image.RGBA) bool {
	r := pixels.Rect
	width := func(y int) int { return solidRun(pixels, y, solid).Dx() }
	return r.Dx()/r.Dy() == 2 && width(r.Min.Y+r.Dy()/2) > r.Dx()*9/10 && width(r.Min.Y) < r.Dx()/5 && width(r.Max.Y-1) < r.Dx()/5
}

// layTextures projects each texture onto a cell. It returns a sheet of those diamonds, and its parts.
func layTextures(textures []*image.RGBA) (sheet *image.RGBA, parts []*image.RGBA) {
	// A diamond overlaps its neighbours by a hair, so that no seam shows.
	const density, side, overlap = 2, 96, 0.02
	cell := image.Rect(0, 0, density*iso.TileWidth, density*iso.TileHeight)
	sheet = image.NewRGBA(image.Rect(0, 0, min(len(textures), MaxGrid)*cell.Dx(), (len(textures)+MaxGrid-1)/MaxGrid*cell.Dy()))
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	for i, texture := range textures {
		draw.BiLinear.Scale(square, square.Rect, texture, texture.Rect, draw.Src, nil)
		corner := image.Pt(i%MaxGrid*cell.Dx(), i/MaxGrid*cell.Dy())
		for at := range edit.Cells(cell) {
			x, y := iso.ToGround((float64(at.X)+0.5)/density-iso.TileWidth/2, (float64(at.Y)+0.5)/density)
			if min(x, y) > -overlap && max(x, y) < 1+overlap {
				sheet.SetRGBA(corner.X+at.X, corner.Y+at.Y, square.RGBAAt(int((x+1)*side)%side, int((y+1)*side)%side))
			}
		}
		parts = append(parts, part(sheet, cell.Add(corner)))
	}
	return sheet, parts
}
