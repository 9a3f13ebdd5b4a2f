package render

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Batch gathers sprites and shapes, in screen pixels, into as few draw calls as
// it can. The zero value is ready for Begin.
type Batch struct {
	target  *ebiten.Image
	texture *ebiten.Image
	options ebiten.DrawTrianglesOptions
	// clip culls. If cutting is set it also cuts, which unlike a sub-image does not end a draw call.
	clip    Box
	cutting bool

	vertices []ebiten.Vertex
	indices  []uint32
	scratch  []ebiten.Vertex
}

// Begin draws what was gathered, and starts on a target. The target may be a sub-image.
func (b *Batch) Begin(target *ebiten.Image) {
	b.Flush()
	b.target, b.texture, b.clip, b.cutting = target, nil, BoxOf(target.Bounds()), false
	b.options = ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		Filter:         ebiten.FilterLinear,
		DisableMipmaps: true,
	}
}

// Flush draws what was gathered. Call it before drawing to the target in any other way.
func (b *Batch) Flush() {
	if len(b.indices) > 0 {
		b.target.DrawTriangles32(b.vertices, b.indices, b.texture, &b.options)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

func (b *Batch) setMode(blend ebiten.Blend, filter ebiten.Filter) {
	if blend != b.options.Blend || filter != b.options.Filter {
		b.Flush()
		b.options.Blend, b.options.Filter = blend, filter
	}
}

func (b *Batch) use(texture *ebiten.Image) {
	if texture != b.texture {
		b.Flush()
		b.texture = texture
	}
}

// Draw adds a sprite, which may be nil.
func (b *Batch) Draw(sprite *Sprite, pose Pose, tint Tint) {
	if sprite == nil || !pose.cover(sprite.bounds).Grow(1).Overlaps(b.clip) {
		return
	}
	scale := math.Sqrt(max(pose.Right.Dot(pose.Right), pose.Down.Dot(pose.Down)))
	for _, p := range cmp.Or(sprite.cutFrom, sprite).mipFor(scale).pieces {
		if sprite.cutFrom != nil {
			p = p.within(sprite.bounds)
		}
		b.use(p.page.texture)
		b.textured(pose, p.bounds, p.source, tint)
	}
}

func (b *Batch) textured(pose Pose, part, source Box, tint Tint) {
	b.polygon(
		vertex(pose.apply(part.Min), source.Min, tint),
		vertex(pose.apply(Vec{part.Max.X, part.Min.Y}), Vec{source.Max.X, source.Min.Y}, tint),
		vertex(pose.apply(part.Max), source.Max, tint),
		vertex(pose.apply(Vec{part.Min.X, part.Max.Y}), Vec{source.Min.X, source.Max.Y}, tint),
	)
}

// Quad adds a convex shape with a tint at each corner. Its edges are not smoothed.
func (b *Batch) Quad(corners [4]Vec, tints [4]Tint) {
	if b.texture == nil {
		b.texture = theAtlas.firstPage().texture
	}
	b.polygon(vertex(corners[0], plain, tints[0]), vertex(corners[1], plain, tints[1]),
		vertex(corners[2], plain, tints[2]), vertex(corners[3], plain, tints[3]))
}

// Fill adds an upright rectangle.
func (b *Batch) Fill(box Box, tint Tint) {
	b.Quad([4]Vec{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}}, [4]Tint{tint, tint, tint, tint})
}

// Stroke is the cross-section of a line: solid for Width, and fading out over Blur on each side.
type Stroke struct{ Width, Blur float64 }

// Pen returns the crisp stroke of a width.
func Pen(width float64) Stroke { return Stroke{max(0, width-1), 1} }

// Line adds a straight line whose tint runs from one end to the other.
func (b *Batch) Line(from, to Vec, stroke Stroke, fromTint, toTint Tint) {
	side := to.Sub(from).Unit().Perp()
	b.ribbon(from, to, side, side, stroke, fromTint, toTint)
}

// Arc adds part of the ellipse that a pose makes of the circle of radius 1, between two angles in radians.
func (b *Batch) Arc(pose Pose, from, to float64, stroke Stroke, tint Tint) {
	steps := int(math.Sqrt(pose.Right.Len())*math.Abs(to-from)*0.8) + 2
	var last, lastSide Vec
	for i := range steps + 1 {
		radial := Polar(from+(to-from)*float64(i)/float64(steps), 1)
		point := pose.apply(radial)
		side := pose.apply(radial.Perp()).Sub(pose.At).Unit().Perp()
		if i > 0 {
			b.ribbon(last, point, lastSide, side, stroke, tint, tint)
		}
		last, lastSide = point, side
	}
}

// Ring is Arc for the whole ellipse.
func (b *Batch) Ring(pose Pose, stroke Stroke, tint Tint) { b.Arc(pose, 0, 2*math.Pi, stroke, tint) }

func (b *Batch) ribbon(from, to, fromSide, toSide Vec, stroke Stroke, fromTint, toTint Tint) {
	core, rim := stroke.Width/2, stroke.Width/2+stroke.Blur
	if !(Box{from, from}).Union(Box{to, to}).Grow(rim).Overlaps(b.clip) {
		return
	}
	band := func(inner, outer float64, outerFrom, outerTo Tint) {
		b.Quad([4]Vec{from.Add(fromSide.Scale(inner)), to.Add(toSide.Scale(inner)), to.Add(toSide.Scale(outer)), from.Add(fromSide.Scale(outer))},
			[4]Tint{fromTint, toTint, outerTo, outerFrom})
	}
	if core > 0 {
		band(-core, core, fromTint, toTint)
	}
	band(core, rim, Tint{}, Tint{})
	band(-core, -rim, Tint{}, Tint{})
}

func vertex(at, source Vec, t Tint) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: t.R, ColorG: t.G, ColorB: t.B, ColorA: t.A,
	}
}

// polygon adds a convex polygon as a fan of triangles.
func (b *Batch) polygon(corners ...ebiten.Vertex) {
	first := len(b.vertices)
	b.vertices = append(b.vertices, corners...)
	if b.cutting {
		b.cut(first, 1, 0, b.clip.Min.X)
		b.cut(first, -1, 0, -b.clip.Max.X)
		b.cut(first, 0, 1, b.clip.Min.Y)
		b.cut(first, 0, -1, -b.clip.Max.Y)
	}
	for i := first + 2; i < len(b.vertices); i++ {
		b.indices = append(b.indices, uint32(first), uint32(i-1), uint32(i))
	}
}

// cut keeps, of the polygon that starts at a vertex, the part where nx·x + ny·y is at least the limit.
func (b *Batch) cut(first int, nx, ny float32, limit float64) {
	inside := func(v *ebiten.Vertex) float32 { return nx*v.DstX + ny*v.DstY - float32(limit) }
	whole := true
	for i := first; i < len(b.vertices); i++ {
		whole = whole && inside(&b.vertices[i]) >= 0
	}
	if whole {
		return
	}
	b.scratch = append(b.scratch[:0], b.vertices[first:]...)
	b.vertices = b.vertices[:first]
	for i := range b.scratch {
		p, q := &b.scratch[i], &b.scratch[(i+1)%len(b.scratch)]
		dp, dq := inside(p), inside(q)
		if dp >= 0 {
			b.vertices = append(b.vertices, *p)
		}
		if (dp < 0) != (dq < 0) {
			b.vertices = append(b.vertices, between(p, q, dp/(dp-dq)))
		}
	}
}

func between(p, q *ebiten.Vertex, t float32) ebiten.Vertex {
	mix := func(a, b float32) float32 { return a + (b-a)*t }
	return ebiten.Vertex{
		DstX: mix(p.DstX, q.DstX), DstY: mix(p.DstY, q.DstY), SrcX: mix(p.SrcX, q.SrcX), SrcY: mix(p.SrcY, q.SrcY),
		ColorR: mix(p.ColorR, q.ColorR), ColorG: mix(p.ColorG, q.ColorG), ColorB: mix(p.ColorB, q.ColorB), ColorA: mix(p.ColorA, q.ColorA),
	}
}
