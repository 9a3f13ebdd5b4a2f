package art

import (
	"cmp"
	"math"
	"slices"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
)

// Within returns the nearest point that a tile's shape may have, on a grid that files write briefly.
func Within(p render.Vec) fixed.Vec {
	reach, v := fixed.Int(collision.MaxReach), p.Fixed().Snap(fixed.One/64)
	return fixed.Vec{X: v.X.Clamp(-reach, reach), Y: v.Y.Clamp(-reach, reach)}
}

// bend returns twice the area of a triangle, which is negative if it turns the other way.
func bend(a, b, c fixed.Vec) float64 {
	u, v := render.VecOf(b.Sub(a)), render.VecOf(c.Sub(a))
	return u.X*v.Y - u.Y*v.X
}

// Hull returns the corners of the least convex outline round some points.
func Hull(points []fixed.Vec) (hull []fixed.Vec) {
	points = slices.Compact(slices.SortedFunc(slices.Values(points), func(p, q fixed.Vec) int {
		return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y))
	}))
	if len(points) < 3 {
		return points
	}
	for range 2 {
		start := len(hull)
		for _, p := range points {
			for len(hull) >= start+2 && bend(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

// simplified drops a hull's corners, the slightest first, until few are left and each matters.
func simplified(hull []fixed.Vec, most int) []fixed.Vec {
	const slight = 0.012 // of the whole area
	var whole float64
	for i := 2; i < len(hull); i++ {
		whole += bend(hull[0], hull[i-1], hull[i])
	}
	for n := len(hull); n > 4; n-- {
		at, least := 0, math.Inf(1)
		for i, p := range hull {
			if loss := bend(hull[(i+n-1)%n], p, hull[(i+1)%n]); loss < least {
				at, least = i, loss
			}
		}
		if n <= most && least > slight*whole {
			break
		}
		hull = slices.Delete(hull, at, at+1)
	}
	return hull
}
