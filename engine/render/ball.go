package render

import (
	"cmp"
	"math"
	"sync"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/levels"
)

// Ball is how the ball looks at one moment. It is one plain sprite, with patches that are turned in three dimensions, so that it truly rolls.
type Ball struct {
	At Vec
	// Height is that of its underside, and Floor that of the ground there.
	Height, Floor float64
	// Patches is the colour of its patches, or zero for black.
	Patches Tint
	// axes are where its own X, Y and Z point, or zero before it has rolled.
	axes [3]vec3
}

type vec3 struct{ x, y, z float64 }

func (v vec3) add(w vec3) vec3      { return vec3{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vec3) scale(k float64) vec3 { return vec3{v.x * k, v.y * k, v.z * k} }
func (v vec3) dot(w vec3) float64   { return v.x*w.x + v.y*w.y + v.z*w.z }
func (v vec3) unit() vec3           { return v.scale(1 / math.Sqrt(v.dot(v))) }
func (v vec3) cross(w vec3) vec3 {
	return vec3{v.y*w.z - v.z*w.y, v.z*w.x - v.x*w.z, v.x*w.y - v.y*w.x}
}

// project returns where a point shows, in logical pixels.
func (v vec3) project() Vec { return Vec{v.x, v.y}.Project().Sub(Vec{Y: v.z * iso.PixelsPerHeight}) }

func (b *Ball) turned(v vec3) vec3 {
	if b.axes == [3]vec3{} {
		return v
	}
	return b.axes[0].scale(v.x).add(b.axes[1].scale(v.y)).add(b.axes[2].scale(v.z))
}

// RollTo moves the ball, and turns it as far as it would roll on the way.
func (b *Ball) RollTo(to Vec) {
	way := to.Sub(b.At)
	if b.At = to; way.Len() < 1e-6 {
		return
	}
	axle := vec3{-way.Y, way.X, 0}.unit()
	sin, cos := math.Sincos(way.Len() / levels.BallRadius.Float())
	axes := [3]vec3{{x: 1}, {y: 1}, {z: 1}}
	for i, axis := range axes {
		v := b.turned(axis)
		axes[i] = v.scale(cos).add(axle.cross(v).scale(sin)).add(axle.scale(axle.dot(v) * (1 - cos))).unit()
	}
	b.axes = axes
}

// patches are the twelve corners of an icosahedron. Each lies next to the one that follows it in its pair.
var patches = func() (all [12][2]vec3) {
	const golden = math.Phi
	for i := range all {
		a, b := float64(i&1*2-1), float64(i&2-1)*golden
		all[i] = [3][2]vec3{{{0, a, b}, {0, -a, b}}, {{a, b, 0}, {-a, b, 0}}, {{b, 0, a}, {b, 0, -a}}}[i/4]
	}
	return all
}()

var pentagon = sync.OnceValue(func() *Sprite {
	return Shape(48, func(p Vec) float64 {
		const sector = 2 * math.Pi / 5
		off := math.Mod(p.Angle()+2*math.Pi, sector) - sector/2
		return max(0, min(1, (0.78-p.Len()*math.Cos(off))*16))
	})
})

// AddBall shows the ball over its shadow.
func (s *Stage) AddBall(b Ball, opacity float64) {
	const patchSize = 0.33
	radius := levels.BallRadius.Float()
	s.Draw(Glow(), s.Camera.Standing(b.At, b.Floor).Stretched(66, 33), Tint{A: float32(opacity)})
	s.Ring(s.Camera.Show(Disc(b.At, radius)), Pen(1.5*s.Camera.Scale), White.Fade(0.7*opacity*min(1, b.Height-b.Floor)))
	pose, light := s.Camera.Standing(b.At, b.Height+radius), s.LightAt(b.At).Lerp(White, 0.7).Fade(opacity)
	s.Add(b.At, Art("prop/ball").Pick(0), pose, light)
	eye, linear := vec3{1, 1, math.Sqrt(2.0 / 3)}.unit(), Pose{Right: pose.Right, Down: pose.Down}
	for _, patch := range patches {
		out := b.turned(patch[0].unit())
		side := out.cross(b.turned(patch[1])).unit()
		if facing := out.dot(eye); facing > 0 {
			tint := cmp.Or(b.Patches, Hex(0x20242c)).Lerp(Hex(0x101018), 0.25-0.25*out.z).Mul(light).Fade(min(1, 8*facing))
			span := func(way vec3) Vec { return linear.apply(way.scale(radius * patchSize).project()) }
			s.Attach(pentagon(), Pose{pose.apply(out.scale(0.95 * radius).project()), span(side.cross(out)), span(side)}, tint)
		}
	}
}
