package tools

import (
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
)

// Ray is the probe: something sent across the level to show what it rebounds from.
type Ray struct {
	// From and Towards are the same until it has been aimed.
	From, Towards render.Vec
	Channel       collision.Channel
}

const (
	rayLength  = 80
	maxBounces = 8
)

func (b *Bench) aimRay(p Pointer) func(Pointer) {
	b.Ray.From = p.At
	return func(p Pointer) { b.Ray.Towards = p.At }
}

// Radius returns how wide the ray is to each side: a car's on that channel, and otherwise nothing.
func (r Ray) Radius() fixed.Num {
	if r.Channel == collision.Car {
		return edit.CarRadius
	}
	return 0
}

// Trace returns where the ray rebounds, and where it ends. Sight does not rebound.
func (r Ray) Trace(grid *collision.Grid) (hits []collision.Hit, end fixed.Vec) {
	at, move := r.From.Fixed(), r.Towards.Sub(r.From).Unit().Scale(rayLength).Fixed()
	for range maxBounces {
		hit, stopped := grid.Sweep(r.Channel, at, move, r.Radius())
		if !stopped {
			return hits, at.Add(move)
		}
		if hits, at = append(hits, hit), hit.At; hit.Time == 0 || r.Channel == collision.Sight {
			break
		}
		move = hit.Rebound(move.Scale(fixed.One-hit.Time), fixed.One)
	}
	return hits, at
}
