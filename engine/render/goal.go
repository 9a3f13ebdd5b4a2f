package render

import (
	"math"
	"sync"

	"github.com/badsector-game/badsector/levels"
)

var bar = sync.OnceValue(func() *Sprite {
	return Shape(16, func(p Vec) float64 { return max(0, min(1, 4*(1-math.Abs(p.Y)))) })
})

// AddGoal shows a goal: its floor with its team's sign, its frame, and its net.
func (s *Stage) AddGoal(m levels.Marker, opacity float64) {
	const height, backHeight, mesh = 2.3, 1.7, 0.5
	way, half, depth := Polar(m.Facing.Radians(), 1), m.Size().Float(), levels.GoalDepth.Float()
	tint, px := TeamPaint(m.Team).Body, s.Camera.Scale
	ground := func(across, back float64) Vec { return VecOf(m.At).Add(way.Perp().Scale(across)).Sub(way.Scale(back)) }
	show := func(across, back, up float64) Vec { return s.Camera.ToScreen(ground(across, back), up) }

	near, far := tint.Fade(0.5*opacity), tint.Fade(0.15*opacity)
	s.Quad([4]Vec{show(-half, 0, 0), show(half, 0, 0), show(half, depth, 0), show(-half, depth, 0)}, [4]Tint{near, near, far, far})
	line, corners := White.Fade(0.9*opacity), 24
	s.Line(show(-half, 0, 0), show(half, 0, 0), Pen(4*px), line, line)
	if m.Team == levels.Orange {
		corners = 3
	}
	for i := range corners {
		a, b := Polar(2*math.Pi*float64(i)/float64(corners), 1), Polar(2*math.Pi*float64(i+1)/float64(corners), 1)
		s.Line(show(a.Y, depth/2-a.X, 0), show(b.Y, depth/2-b.X, 0), Pen(3*px), line, line)
	}

	// A rod's ends are given across, back and up. Each is sorted by the ground under its middle, so that cars and the ball show through the net and not over it.
	rod := func(from, to vec3, width float64, tint Tint) {
		middle := ground((from.x+to.x)/2, (from.y+to.y)/2)
		s.Add(middle, bar(), Along(show(from.x, from.y, from.z), show(to.x, to.y, to.z), width*px), tint.Fade(opacity))
	}
	net, strands := White.Lerp(tint, 0.35).Fade(0.42), math.Round(2*half/mesh)
	for i := range int(strands) + 1 {
		across := half * (2*float64(i)/strands - 1)
		rod(vec3{across, depth, 0}, vec3{across, depth, backHeight}, 0.8, net)
		rod(vec3{across, depth, backHeight}, vec3{across, 0, height}, 0.8, net.Fade(0.6))
	}
	for up := mesh; up < backHeight; up += mesh {
		rod(vec3{-half, depth, up}, vec3{half, depth, up}, 0.8, net)
	}
	for _, across := range [2]float64{-half, half} {
		for back := mesh; back < depth; back += mesh {
			rod(vec3{across, back, 0}, vec3{across, back, height + (backHeight-height)*back/depth}, 0.8, net)
		}
		rod(vec3{across, depth, 0}, vec3{across, depth, backHeight}, 2, tint)
		rod(vec3{across, depth, backHeight}, vec3{across, 0, height}, 2, tint)
		rod(vec3{across, 0, 0}, vec3{across, 0, height}, 5.5, tint)
		rod(vec3{across, 0, 0}, vec3{across, 0, height}, 2.2, White)
	}
	rod(vec3{-half, depth, backHeight}, vec3{half, depth, backHeight}, 2, tint)
	rod(vec3{-half, 0, height}, vec3{half, 0, height}, 5.5, tint)
	rod(vec3{-half, 0, height}, vec3{half, 0, height}, 2.2, White)
}
