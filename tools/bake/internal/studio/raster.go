package studio

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
)

// A view is a parallel projection. Depth grows towards the viewer.
type view struct{ right, down, towards model.Vec }

func (v view) project(p model.Vec) model.Vec {
	return model.Vec{X: p.Dot(v.right), Y: p.Dot(v.down), Z: p.Dot(v.towards)}
}

// A triangle is one of a part's, in its place in the world.
type triangle struct {
	corners [3]model.Vec
	facing  model.Vec
	local   *model.Triangle
	part    *model.Part
}

// triangles returns those of the parts that keep accepts.
func triangles(m model.Model, keep func(*model.Part) bool) []triangle {
	var all []triangle
	for i := range m {
		part := &m[i]
		if !keep(part) {
			continue
		}
		for j := range part.Triangles {
			t := triangle{local: &part.Triangles[j], part: part}
			for k, corner := range t.local {
				t.corners[k] = part.Transform.Point(corner.Vec)
			}
			t.facing = part.Transform.Normal(t.local.Facing())
			all = append(all, t)
		}
	}
	return all
}

// point returns the place on t that has weights u and v on its second and third corners.
func (t *triangle) point(u, v float64) model.Point {
	a, b, c := &t.local[0], &t.local[1], &t.local[2]
	return model.Point{
		Vec:    a.Scale(1 - u - v).Add(b.Scale(u)).Add(c.Scale(v)),
		Normal: a.Normal.Scale(1 - u - v).Add(b.Normal.Scale(u)).Add(c.Normal.Scale(v)).Unit(),
	}
}

// bounds returns the pixels that the triangles may cover in a view.
func bounds(all []triangle, v view) image.Rectangle {
	if len(all) == 0 {
		return image.Rectangle{}
	}
	x0, y0, x1, y1 := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for i := range all {
		for _, corner := range all[i].corners {
			x, y := corner.Dot(v.right), corner.Dot(v.down)
			x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x), max(y1, y)
		}
	}
	return image.Rect(int(x0)-1, int(y0)-1, int(x1)+1, int(y1)+1)
}

// A fragment is the place on a triangle that one sample sees.
type fragment struct {
	triangle int32 // its index plus 1, or 0 for nothing
	u, v     float32
}

// A depthMap records what is nearest to the viewer at each sample of a view.
type depthMap struct {
	view
	rect      image.Rectangle
	depth     []float32
	fragments []fragment // kept only for the camera
}

const nothing = -1e9

func newDepthMap(v view, rect image.Rectangle) *depthMap {
	d := &depthMap{view: v, rect: rect, depth: make([]float32, rect.Dx()*rect.Dy())}
	for i := range d.depth {
		d.depth[i] = nothing
	}
	return d
}

// lookFrom returns the depth map of the triangles from a direction, with density samples to a tile.
func lookFrom(all []triangle, towards model.Vec, density float64) *depthMap {
	a, b := towards.Tangents()
	v := view{a.Scale(density), b.Scale(density), towards}
	d := newDepthMap(v, bounds(all, v))
	d.draw(all)
	return d
}

// clearance returns how far p lies behind the surface that the map saw; it is negative in the open.
func (d *depthMap) clearance(p model.Vec) float64 {
	x, y := p.Dot(d.right)-float64(d.rect.Min.X), p.Dot(d.down)-float64(d.rect.Min.Y)
	if x < 0 || y < 0 || int(x) >= d.rect.Dx() || int(y) >= d.rect.Dy() {
		return nothing
	}
	return float64(d.depth[int(y)*d.rect.Dx()+int(x)]) - p.Dot(d.towards)
}

func (d *depthMap) draw(all []triangle) {
	for i := range all {
		if all[i].facing.Dot(d.towards) > 0 {
			d.fill(&all[i], i)
		}
	}
}

// fill draws one triangle, leaving out its holes and whatever is under the ground.
func (d *depthMap) fill(t *triangle, index int) {
	const slack = 1e-9 // closes the cracks that rounding would leave between neighbours
	corner := model.V(float64(d.rect.Min.X)+0.5, float64(d.rect.Min.Y)+0.5, 0)
	a := d.project(t.corners[0]).Sub(corner)
	ab, ac := d.project(t.corners[1].Sub(t.corners[0])), d.project(t.corners[2].Sub(t.corners[0]))
	area := ab.X*ac.Y - ab.Y*ac.X
	if math.Abs(area) < slack {
		return
	}
	x0, x1 := int(math.Ceil(a.X+min(0, ab.X, ac.X))), int(a.X+max(0, ab.X, ac.X))
	y0, y1 := int(math.Ceil(a.Y+min(0, ab.Y, ac.Y))), int(a.Y+max(0, ab.Y, ac.Y))
	x0, x1 = max(x0, 0), min(x1, d.rect.Dx()-1)
	du, dv := ac.Y/area, -ab.Y/area
	z, zu, zv := t.corners[0].Z, t.corners[1].Z-t.corners[0].Z, t.corners[2].Z-t.corners[0].Z
	for y := max(y0, 0); y <= min(y1, d.rect.Dy()-1); y++ {
		px, py := float64(x0)-a.X, float64(y)-a.Y
		u, v := (px*ac.Y-py*ac.X)/area, (py*ab.X-px*ab.Y)/area
		for i, last := y*d.rect.Dx()+x0, y*d.rect.Dx()+x1; i <= last; i, u, v = i+1, u+du, v+dv {
			if u < -slack || v < -slack || u+v > 1+slack {
				continue
			}
			depth := float32(a.Z + u*ab.Z + v*ac.Z)
			if depth < d.depth[i] || z+u*zu+v*zv < -1e-6 || t.part.HasHoles && t.part.Material(t.point(u, v)).Clear > 0.5 {
				continue
			}
			d.depth[i] = depth
			if d.fragments != nil {
				d.fragments[i] = fragment{int32(index + 1), float32(u), float32(v)}
			}
		}
	}
}
