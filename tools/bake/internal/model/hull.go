package model

import (
	"math"
	"slices"
)

const flat = 1e-7 // a point this near a plane is on it

// Box returns the box between two opposite corners, its edges rounded off by bevel.
func Box(material Material, from, to Vec, bevel float64) Model {
	return Taper(material, from, to, 0, 0, bevel)
}

// Taper returns a box whose top is drawn in by insetX and insetY on each side: a cabin, a plinth, a roof.
func Taper(material Material, from, to Vec, insetX, insetY, bevel float64) Model {
	x0, x1, y0, y1 := min(from.X, to.X), max(from.X, to.X), min(from.Y, to.Y), max(from.Y, to.Y)
	z0, z1 := min(from.Z, to.Z), max(from.Z, to.Z)
	return Hull(material, bevel,
		V(x0, y0, z0), V(x1, y0, z0), V(x0, y1, z0), V(x1, y1, z0),
		V(x0+insetX, y0+insetY, z1), V(x1-insetX, y0+insetY, z1), V(x0+insetX, y1-insetY, z1), V(x1-insetX, y1-insetY, z1))
}

// Wedge returns a ramp that rises from nothing at from.X to its full height at to.X.
func Wedge(material Material, from, to Vec, bevel float64) Model {
	return Hull(material, bevel,
		from, V(from.X, to.Y, from.Z), V(to.X, from.Y, from.Z), V(to.X, to.Y, from.Z), V(to.X, from.Y, to.Z), to)
}

// SymmetricHull returns the Hull of the points and their reflections across y = 0.
func SymmetricHull(material Material, bevel float64, points ...Vec) Model {
	both := slices.Clone(points)
	for _, p := range points {
		both = append(both, V(p.X, -p.Y, p.Z))
	}
	return Hull(material, bevel, both...)
}

// Hull returns the smallest convex solid around a few dozen points at most, its edges rounded off by bevel.
func Hull(material Material, bevel float64, points ...Vec) Model {
	faces := hullPlanes(points)
	planes := slices.Concat(faces, chamfers(faces, points, bevel))
	var triangles []Triangle
	for i, own := range planes {
		var corners []Point
		for _, p := range facet(planes, i) {
			normal := own.normal
			if i >= len(faces) {
				normal = roundedNormal(faces, p, normal)
			}
			corners = append(corners, Point{p, normal})
		}
		for j := 2; j < len(corners); j++ {
			triangles = append(triangles, Triangle{corners[0], corners[j-1], corners[j]})
		}
	}
	return shape(material, triangles)
}

type plane struct {
	normal Vec
	offset float64
}

func (p plane) height(v Vec) float64 { return p.normal.Dot(v) - p.offset }
func (p plane) holds(v Vec) bool     { return math.Abs(p.height(v)) < flat }

// hullPlanes tries the plane through every three points, and keeps those with no point outside.
func hullPlanes(points []Vec) []plane {
	var planes []plane
	keep := func(candidate plane) {
		if !slices.ContainsFunc(points, func(v Vec) bool { return candidate.height(v) > flat }) &&
			!slices.ContainsFunc(planes, func(p plane) bool { return p.normal.Dot(candidate.normal) > 1-flat }) {
			planes = append(planes, candidate)
		}
	}
	for i, a := range points {
		for j, b := range points[:i] {
			for _, c := range points[:j] {
				if n := b.Sub(a).Cross(c.Sub(a)); n.Len() > flat {
					n = n.Unit()
					keep(plane{n, n.Dot(a)})
					keep(plane{n.Scale(-1), -n.Dot(a)})
				}
			}
		}
	}
	return planes
}

// chamfers returns a plane across each edge, which takes a strip bevel wide off both its faces.
func chamfers(faces []plane, points []Vec, bevel float64) []plane {
	var cuts []plane
	for i, a := range faces {
		for _, b := range faces[:i] {
			edge := slices.DeleteFunc(slices.Clone(points), func(v Vec) bool { return !a.holds(v) || !b.holds(v) })
			cos := a.normal.Dot(b.normal)
			if bevel <= 0 || cos > 0.995 || !slices.ContainsFunc(edge, func(v Vec) bool { return v != edge[0] }) {
				continue
			}
			n := a.normal.Add(b.normal).Unit()
			cuts = append(cuts, plane{n, n.Dot(edge[0]) - bevel*math.Sqrt((1-cos)/2)})
		}
	}
	return cuts
}

// facet returns what is left of one plane when all the others have cut it.
func facet(planes []plane, index int) []Vec {
	const vast = 200
	centre := planes[index].normal.Scale(planes[index].offset)
	a, b := planes[index].normal.Tangents()
	polygon := []Vec{centre.Add(a.Scale(vast)), centre.Add(b.Scale(vast)), centre.Sub(a.Scale(vast)), centre.Sub(b.Scale(vast))}
	for i, cut := range planes {
		if i != index {
			polygon = clip(polygon, cut)
		}
	}
	return polygon
}

func clip(polygon []Vec, cut plane) []Vec {
	kept := make([]Vec, 0, len(polygon)+1)
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		hp, hq := cut.height(p), cut.height(q)
		if hp <= flat {
			kept = append(kept, p)
		}
		if min(hp, hq) < -flat && max(hp, hq) > flat {
			kept = append(kept, p.Lerp(q, hp/(hp-hq)))
		}
	}
	return kept
}

// roundedNormal gives a chamfer's corner the normal of the face that it touches, so that the flat strip shades as a curve.
func roundedNormal(faces []plane, p, own Vec) Vec {
	for _, face := range faces {
		if face.holds(p) {
			return face.normal
		}
	}
	return own
}
