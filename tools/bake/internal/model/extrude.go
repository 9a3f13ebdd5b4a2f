package model

import "slices"

// Prism raises a plan from height z0 up to z1, its top and bottom edges rounded off by bevel.
// The plan is pairs of x and y, either way round, and may be concave.
func Prism(material Material, z0, z1, bevel float64, plan ...float64) Model {
	outline := pairs(plan)
	if signedArea(outline) < 0 {
		slices.Reverse(outline)
	}
	inner := inset(outline, bevel)
	up := Vec{Z: 1}
	top := func(p Vec) Point { return Point{V(p.X, p.Y, z1), up} }
	bottom := func(p Vec) Point { return Point{V(p.X, p.Y, z0), up}.back() }
	lift := func(p Point, z float64) Point { p.Z = z; return p }

	var triangles []Triangle
	for i := range outline {
		a, b := edgeEnds(outline, i, true)
		innerA, innerB := inner[i], inner[(i+1)%len(inner)]
		triangles = appendQuad(triangles, bottom(innerA), bottom(innerB), lift(b, z0+bevel), lift(a, z0+bevel))
		triangles = appendQuad(triangles, lift(a, z0+bevel), lift(b, z0+bevel), lift(b, z1-bevel), lift(a, z1-bevel))
		triangles = appendQuad(triangles, lift(a, z1-bevel), lift(b, z1-bevel), top(innerB), top(innerA))
	}
	for _, t := range triangulate(inner) {
		triangles = append(triangles, Triangle{top(t[0]), top(t[1]), top(t[2])}, Triangle{bottom(t[0]), bottom(t[1]), bottom(t[2])})
	}
	return shape(material, triangles)
}

// Extrude sweeps a side view, pairs of x and z, from y0 to the greater y1.
func Extrude(material Material, y0, y1, bevel float64, profile ...float64) Model {
	return Prism(material, y0, y1, bevel, profile...).Apply(Transform{X: Vec{X: 1}, Y: Vec{Z: 1}, Z: Vec{Y: 1}}).Fixed()
}

func signedArea(outline []Vec) float64 {
	area := 0.0
	for i, p := range outline {
		area += p.Cross(outline[(i+1)%len(outline)]).Z / 2
	}
	return area
}

func inset(outline []Vec, by float64) []Vec {
	inner := make([]Vec, len(outline))
	for i, p := range outline {
		a, b := edgeNormal(outline, i-1), edgeNormal(outline, i)
		inner[i] = p.Sub(a.Add(b).Scale(by / max(0.3, 1+a.Dot(b))))
	}
	return inner
}

// triangulate cuts off one ear after another. An outline that crosses itself is left partly open.
func triangulate(outline []Vec) [][3]Vec {
	left := slices.Clone(outline)
	var triangles [][3]Vec
	for i := 0; i < len(left) && len(left) >= 3; i++ {
		ear := [3]Vec{left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]}
		if isEar(ear, left) {
			triangles = append(triangles, ear)
			left = slices.Delete(left, i, i+1)
			i = -1
		}
	}
	return triangles
}

func isEar(ear [3]Vec, outline []Vec) bool {
	leftOf := func(a, b, p Vec) bool { return b.Sub(a).Cross(p.Sub(a)).Z >= -1e-12 }
	return leftOf(ear[0], ear[1], ear[2]) && !slices.ContainsFunc(outline, func(p Vec) bool {
		return !slices.Contains(ear[:], p) && leftOf(ear[0], ear[1], p) && leftOf(ear[1], ear[2], p) && leftOf(ear[2], ear[0], p)
	})
}
