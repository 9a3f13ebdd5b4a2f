package model

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/paint"
)

// Lathe spins an outline about the vertical axis. The outline is pairs of radius and height, from the
// bottom, round the outside, to the top. Start and end it at radius 0 to close the shape.
func Lathe(material Material, outline ...float64) Model {
	points := pairs(outline)
	widest := 0.0
	for _, p := range points {
		widest = max(widest, p.X)
	}
	sides := 4 * min(10, 2+int(widest*18))
	var triangles []Triangle
	for i := range len(points) - 1 {
		from, to := edgeEnds(points, i, false)
		for side := range sides {
			a, b := 360*float64(side)/float64(sides), 360*float64(side+1)/float64(sides)
			triangles = appendQuad(triangles, spin(from, a), spin(from, b), spin(to, b), spin(to, a))
		}
	}
	return shape(material, triangles)
}

func spin(p Point, degrees float64) Point {
	s, c := sincos(degrees)
	return Point{V(p.X*c, p.X*s, p.Y), V(p.Normal.X*c, p.Normal.X*s, p.Normal.Y)}
}

// Cylinder returns an upright cylinder from height z0 up to z1, with softened rims.
func Cylinder(material Material, radius, z0, z1 float64) Model {
	if radius < 0.05 {
		return Cone(material, radius, radius, z0, z1)
	}
	rim := min(0.015, (z1-z0)/3)
	return Lathe(material, 0, z0, radius-rim, z0, radius, z0+rim, radius, z1-rim, radius-rim, z1, 0, z1)
}

// Cone returns an upright cone with radius r0 at height z0 and r1 at the greater height z1.
func Cone(material Material, r0, r1, z0, z1 float64) Model {
	return Lathe(material, 0, z0, r0, z0, r1, z1, 0, z1)
}

// Sphere returns a ball around the origin.
func Sphere(material Material, radius float64) Model {
	return Lathe(material, arc(0, radius, -90, 90, 5+min(9, int(radius*40)))...)
}

// Torus returns a ring that lies flat around the origin.
func Torus(material Material, radius, thickness float64) Model {
	return Lathe(material, arc(radius, thickness, -180, 180, 12)...)
}

func arc(centre, radius, from, to float64, steps int) []float64 {
	var outline []float64
	for i := range steps + 1 {
		s, c := sincos(paint.Lerp(from, to, float64(i)/float64(steps)))
		outline = append(outline, centre+radius*c, radius*s)
	}
	return outline
}

// Rod returns a round bar through the points, with a ball at each bend.
func Rod(material Material, radius float64, points ...Vec) Model {
	var rod Model
	for i := range len(points) - 1 {
		from, span := points[i], points[i+1].Sub(points[i])
		a, b := span.Unit().Tangents()
		rod = append(rod, Cone(material, radius, radius, 0, span.Len()).Apply(Transform{a, b, span.Unit(), from})...)
		if i > 0 {
			rod = append(rod, Sphere(material, radius).Move(from.X, from.Y, from.Z)...)
		}
	}
	return rod.Fixed()
}

// Blob returns a lumpy ball around the origin: a rock, a bush, a heap. Roughness runs from 0 to about 1.
func Blob(material Material, radius, roughness float64, seed int) Model {
	steps := 10 + min(22, int(radius*40))
	return Sheet(material, 2*steps, steps, func(u, v float64) Vec {
		s, c := sincos(u * 360)
		z, r := sincos(v*179.8 - 89.9)
		d := V(c*r, s*r, z)
		lump := paint.Fractal(d.X*1.7+float64(seed)*13.1, d.Y*1.7, d.Z*1.7, 3) - 0.5
		return d.Scale(radius * (1 + 1.6*roughness*lump))
	})
}

// Sheet returns a smooth surface with two sides, through the points that at gives for u and v from 0 to 1:
// cloth, a dune, or with one column and one row a flat pane.
func Sheet(material Material, columns, rows int, at func(u, v float64) Vec) Model {
	const nudge = 1e-4
	grid := make([]Point, 0, (columns+1)*(rows+1))
	for i := range cap(grid) {
		u, v := float64(i%(columns+1))/float64(columns), float64(i/(columns+1))/float64(rows)
		alongU := at(min(1, u+nudge), v).Sub(at(max(0, u-nudge), v))
		alongV := at(u, min(1, v+nudge)).Sub(at(u, max(0, v-nudge)))
		grid = append(grid, Point{at(u, v), alongU.Cross(alongV).Unit()})
	}
	var triangles []Triangle
	for row := range rows {
		for column := range columns {
			i := row*(columns+1) + column
			a, b, c, d := grid[i], grid[i+1], grid[i+columns+2], grid[i+columns+1]
			triangles = appendQuad(triangles, a, b, c, d)
			triangles = appendQuad(triangles, a.back(), b.back(), c.back(), d.back())
		}
	}
	return shape(material, triangles)
}

func (p Point) back() Point { return Point{p.Vec, p.Normal.Scale(-1)} }

func appendQuad(triangles []Triangle, a, b, c, d Point) []Triangle {
	for _, t := range []Triangle{{a, b, c}, {a, c, d}} {
		if t[1].Sub(t[0].Vec).Cross(t[2].Sub(t[0].Vec)).Len() > 1e-12 {
			triangles = append(triangles, t)
		}
	}
	return triangles
}

// pairs reads a flat outline, dropping any point that repeats the one before.
func pairs(numbers []float64) []Vec {
	var points []Vec
	for i := 1; i < len(numbers); i += 2 {
		if p := V(numbers[i-1], numbers[i], 0); i == 1 || p != points[len(points)-1] {
			points = append(points, p)
		}
	}
	return points
}

// edgeNormal points to the right of the edge that starts at outline[i].
func edgeNormal(outline []Vec, i int) Vec {
	n := len(outline)
	d := outline[(i+n+1)%n].Sub(outline[(i+n)%n])
	return V(d.Y, -d.X, 0).Unit()
}

// edgeEnds returns the ends of the edge that starts at outline[i], their normals smoothed across gentle bends.
func edgeEnds(outline []Vec, i int, closed bool) (from, to Point) {
	own := edgeNormal(outline, i)
	smoothed := func(neighbour int) Vec {
		other := edgeNormal(outline, neighbour)
		if exists := closed || neighbour >= 0 && neighbour < len(outline)-1; exists && own.Dot(other) > math.Cos(0.65) {
			return own.Add(other).Unit()
		}
		return own
	}
	return Point{outline[i], smoothed(i - 1)}, Point{outline[(i+1)%len(outline)], smoothed(i + 1)}
}
