package model

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/tools/bake/internal/paint"
)

var clay = Matte(paint.Grey(0.5))

// measure returns a solid's volume, and the sum of its faces' outward areas, which is zero if it is closed.
func measure(m Model) (volume float64, leak Vec) {
	for _, part := range m {
		for _, t := range part.Triangles {
			a, b, c := part.Transform.Point(t[0].Vec), part.Transform.Point(t[1].Vec), part.Transform.Point(t[2].Vec)
			area := part.Transform.Normal(t.Facing()).Scale(b.Sub(a).Cross(c.Sub(a)).Len() / 2)
			volume, leak = volume+area.Dot(a)/3, leak.Add(area)
		}
	}
	return volume, leak
}

func TestSolidsAreClosedAndFaceOutwards(t *testing.T) {
	ell := []float64{0, 0, 0, 2, 1, 2, 1, 1, 2, 1, 2, 0}
	for name, solid := range map[string]struct {
		model  Model
		volume float64
	}{
		"box":           {Box(clay, V(1, 2, 3), V(0, 0, 0), 0), 6},
		"bevelled box":  {Box(clay, V(0, 0, 0), V(1, 1, 1), 0.2), 1 - 6*0.04 + 6*0.008},
		"pyramid":       {Taper(clay, V(-1, -1, 0), V(1, 1, 3), 1, 1, 0), 4},
		"wedge":         {Wedge(clay, V(0, 0, 0), V(2, 1, 1), 0.01), 1},
		"concave prism": {Prism(clay, 0, 1, 0.02, ell...), 3},
		"extrusion":     {Extrude(clay, -1, 1, 0, ell...), 6},
		"cylinder":      {Cylinder(clay, 1, 0, 2), 2 * math.Pi},
		"sphere":        {Sphere(clay, 1), 4 * math.Pi / 3},
		"torus":         {Torus(clay, 2, 0.5), 2 * math.Pi * 2 * 3 * 0.25}, // its section has twelve sides
		"rod":           {Rod(clay, 0.5, V(1, 1, 1), V(4, 5, 1)), 5 * math.Pi / 4},
	} {
		for pose, m := range []Model{solid.model, solid.model.Stretch(-2, 1, 0.5).Pitch(20).Move(3, 1, 2)} {
			volume, leak := measure(m)
			assert.InEpsilon(t, solid.volume, volume, 0.02, "%s, pose %d", name, pose)
			assert.InDelta(t, 0, leak.Len(), 1e-6, "%s, pose %d", name, pose)
		}
	}
}

func TestTurnsGoTheDocumentedWay(t *testing.T) {
	at := func(x, y, z float64) Model { return Light(V(x, y, z), paint.Color{}, 1) }
	for want, m := range map[Vec]Model{
		{0, 1, 0}: at(1, 0, 0).Turn(90), {0, 0, 1}: at(1, 0, 0).Pitch(90), {0, 0, 2}: at(0, 2, 0).Roll(90),
		{3, 0, 0}: at(0, 0, 3).AlongX(), {0, 3, 0}: at(0, 0, 3).AlongY(), {5, 2, 0}: at(1, 0, 0).Scale(2).Turn(90).Move(5, 0, 0),
	} {
		assert.InDelta(t, 0, m[0].Transform.Origin.Sub(want).Len(), 1e-9, "%v", want)
	}
}

func TestChangesLeaveTheOriginalAlone(t *testing.T) {
	original := Box(clay, V(0, 0, 0), V(1, 1, 1), 0)
	corner := original[0].Triangles[0][0]
	original.Move(1, 0, 0).Fixed().Unseen()
	assert.Equal(t, identity, original[0].Transform)
	assert.Equal(t, corner, original[0].Triangles[0][0])
	assert.False(t, original[0].Unseen)
}

func TestPrintLandsOnlyOnTheFaceThatItIsAimedAt(t *testing.T) {
	leftHalf := func(u, _ float64) float64 { return paint.Step(0.51, 0.49, u) }
	wall := clay.Printed(Matte(paint.Grey(1)), leftHalf, V(0, 0, 1), V(2, 0, 0), V(0, 0, -1))
	assert.Equal(t, paint.Grey(1), wall(Point{V(-0.5, 0, 1), V(0, 1, 0)}).Color)
	assert.Equal(t, paint.Grey(0.5), wall(Point{V(0.5, 0, 1), V(0, 1, 0)}).Color)
	assert.Equal(t, paint.Grey(0.5), wall(Point{V(-0.5, 0, 1), V(0, 0, 1)}).Color)
}
