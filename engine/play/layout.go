package play

import (
	"image"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// reach is how far from their car a player may see, in logical pixels: sim.InView as a picture.
var reach = render.Vec{X: sim.ViewAcross * iso.TileWidth / 2, Y: sim.ViewDown * iso.TileHeight / 2}

// split divides the screen among so many players. Three leave a quarter spare.
func split(screen image.Rectangle, players int) (panes [scene.MaxSeats]image.Rectangle, spare image.Rectangle) {
	lo, mid, hi := screen.Min, screen.Min.Add(screen.Size().Div(2)), screen.Max
	switch players {
	case 1:
		panes[0] = screen
	case 2:
		panes[0], panes[1] = image.Rect(lo.X, lo.Y, mid.X, hi.Y), image.Rect(mid.X, lo.Y, hi.X, hi.Y)
	default:
		panes[0], panes[1] = image.Rect(lo.X, lo.Y, mid.X, mid.Y), image.Rect(mid.X, lo.Y, hi.X, mid.Y)
		panes[2], panes[3] = image.Rect(lo.X, mid.Y, mid.X, hi.Y), image.Rect(mid.X, mid.Y, hi.X, hi.Y)
	}
	if players == 3 {
		spare, panes[3] = panes[3], image.Rectangle{}
	}
	return panes, spare
}

// scaleOf returns the scale at which a pane shows no more than its share, whatever its size and shape.
func scaleOf(pane image.Point, players int) float64 {
	most := [...]render.Vec{1: {X: 1280, Y: 720}, 2: {X: 1280, Y: 864}, 3: {X: 1024, Y: 576}, 4: {X: 1024, Y: 576}}[players]
	return max(float64(pane.X)/most.X, float64(pane.Y)/most.Y, 1.0/64)
}

// leeway returns how far, in logical pixels, the middle of a view may stray from its car and still show nothing out of reach.
func leeway(c render.Camera) render.Vec {
	half := render.PointOf(c.Viewport.Size()).Add(render.Vec{X: 4, Y: 4}).Scale(0.5 / c.Scale) // with room for rounding
	return render.Vec{X: max(0, reach.X-half.X), Y: max(0, reach.Y-half.Y)}
}
