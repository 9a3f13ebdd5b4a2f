package hud

import (
	"image"
	"image/color"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// chartDetail is about how many samples a chart has across a small level. A large one gets one for each cell.
const chartDetail = 160

var surfaceColours = [levels.SurfaceCount]color.RGBA{
	levels.Asphalt: {0x56, 0x62, 0x78, 0xff}, levels.Dirt: {0x60, 0x60, 0x58, 0xff}, levels.Oil: {0x3a, 0x34, 0x4c, 0xff},
	levels.Ice: {0x62, 0x7e, 0x98, 0xff}, levels.Water: {0x30, 0x62, 0x90, 0xff}, levels.BoostPad: {0xc0, 0x94, 0x38, 0xff},
}

// chart is a plan of where cars can go, and of nothing else: scenery would only hide the dots.
type chart struct {
	arena *levels.Arena
	// picture is seen from above, with one logical pixel to the tile. Ground is the part of the level that it covers.
	picture *render.Sprite
	ground  render.Box
}

// newChart floods an arena from its spawns.
func newChart(arena *levels.Arena) chart {
	perTile := max(1, min(4, chartDetail/max(arena.Width, arena.Height)))
	step := fixed.Ratio(1, perTile)
	pixels := image.NewRGBA(image.Rect(0, 0, arena.Width*perTile, arena.Height*perTile))
	var reached image.Rectangle
	var queue []image.Point
	visit := func(p image.Point) {
		at := fixed.Vec{X: fixed.Ratio(2*p.X+1, 2*perTile), Y: fixed.Ratio(2*p.Y+1, 2*perTile)}
		// Discs this wide touch, so the flood cannot step over a thin wall.
		if p.In(pixels.Rect) && pixels.RGBAAt(p.X, p.Y).A == 0 && !arena.Grid.Overlaps(collision.Car, at, step/2) {
			pixels.SetRGBA(p.X, p.Y, surfaceColours[arena.SurfaceAt(at)])
			queue, reached = append(queue, p), reached.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	for _, spawn := range arena.Spawns {
		visit(image.Pt((spawn.At.X * fixed.Num(perTile)).Floor(), (spawn.At.Y * fixed.Num(perTile)).Floor()))
	}
	for len(queue) > 0 {
		p := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		for _, way := range [4]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			visit(p.Add(way))
		}
	}
	if reached.Empty() {
		reached = pixels.Rect
	}
	return chart{
		arena, render.NewSprite(pixels, reached, render.PointOf(reached.Min).Scale(-1), float64(perTile)),
		render.BoxOf(reached).Scale(1 / float64(perTile)),
	}
}
