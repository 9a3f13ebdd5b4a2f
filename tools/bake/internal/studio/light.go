package studio

import (
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
)

const (
	samples    = 3 // to a pixel, each way
	sunPoints  = samples * samples
	skyPoints  = 36
	goldenTurn = 2.399963229728653 // radians; successive points of a spiral never line up
)

// sunDirection returns one of the sunPoints directions that are spread over the sun's disc.
func (s Studio) sunDirection(i int) model.Vec {
	centre := s.SunDirection.Unit()
	a, b := centre.Tangents()
	radius := s.SunSize * math.Sqrt((float64(i)+0.5)/sunPoints)
	sin, cos := math.Sincos(float64(i) * goldenTurn)
	return centre.Add(a.Scale(radius * cos)).Add(b.Scale(radius * sin)).Unit()
}

// skyDirection returns one of the skyPoints directions that are spread over the sky.
func skyDirection(i int) model.Vec {
	z := paint.Lerp(0.08, 1, (float64(i)+0.5)/skyPoints)
	sin, cos := math.Sincos(float64(i) * goldenTurn)
	return model.V(cos*math.Sqrt(1-z*z), sin*math.Sqrt(1-z*z), z)
}

func castsShadow(p *model.Part) bool { return !p.Shadowless }

// occlusion knows which points of a model the sun and the sky can reach.
type occlusion struct {
	sun                [sunPoints]*depthMap
	sky                [skyPoints]*depthMap
	sunTexel, skyTexel float64 // in tiles
}

func (s Studio) occlusion(m model.Model) *occlusion {
	casters := triangles(m, castsShadow)
	o := &occlusion{sunTexel: 1 / (45 * s.Scale), skyTexel: 1 / (22 * s.Scale)}
	for i := range o.sun {
		o.sun[i] = lookFrom(casters, s.sunDirection(i), 1/o.sunTexel)
	}
	for i := range o.sky {
		o.sky[i] = lookFrom(casters, skyDirection(i), 1/o.skyTexel)
	}
	return o
}

// exposure is the share of the sun and of the sky that reaches a point.
type exposure struct{ sun, sky float64 }

// at measures a point on a face. Each sample of a pixel asks different maps, and the pixel averages them.
func (o *occlusion) at(p, facing model.Vec, sample int) exposure {
	var e exposure
	if o.sun[sample].clearance(p.Add(facing.Scale(o.sunTexel))) < o.sunTexel/2 {
		e.sun = 1
	}
	lifted := p.Add(facing.Scale(o.skyTexel))
	open, all := 0.01, 0.02
	for i := (sample + sample/samples) % samples; i < skyPoints; i += samples {
		if weight := facing.Dot(o.sky[i].towards); weight > 0 {
			all += weight
			if o.sky[i].clearance(lifted) < o.skyTexel/2 {
				open += weight
			}
		}
	}
	nearGround := paint.Step(0.22, -0.05, p.Z) * (1 - max(0, facing.Z))
	e.sky = paint.Lerp(0.12, 1, open/all) * (1 - 0.45*nearGround)
	return e
}

// lighting shades surfaces under a studio's sun and sky and a model's lamps.
type lighting struct {
	Studio
	toSun, halfway model.Vec
	lamps          []*model.Part
}

func (s Studio) lighting(m model.Model) *lighting {
	l := &lighting{Studio: s, toSun: s.SunDirection.Unit()}
	l.halfway = l.toSun.Add(ToCamera).Unit()
	for i := range m {
		if m[i].LightReach > 0 {
			l.lamps = append(l.lamps, &m[i])
		}
	}
	return l
}

// shade returns the light that a surface scatters or emits, and the light that it mirrors.
func (l *lighting) shade(surface *model.Surface, p, n model.Vec, e exposure) (scattered, mirrored paint.Color) {
	light := l.Bounce.Mix(l.Sky, 0.5+0.5*n.Z).Scale(e.sky).Add(l.Sun.Scale(e.sun * max(0, n.Dot(l.toSun))))
	light = light.Add(l.lampLight(p, n)).Add(l.Afterglow.Scale(e.sky * max(0, 0.85*n.X+0.55*n.Y-0.4*n.Z)))
	scattered = surface.Color.Mul(light).Scale(1 - 0.6*surface.Metal).Add(surface.Glow)
	if surface.Gloss == 0 {
		return scattered, mirrored
	}
	facing := paint.Clamp(n.Dot(ToCamera))
	upward := 2*facing*n.Z - ToCamera.Z // of the mirrored line of sight
	scenery := l.Bounce.Scale(0.8).Mix(l.Sky.Add(l.Sun.Scale(0.5)), paint.Step(-0.35, 0.35, upward)).Scale(e.sky)
	glint := e.sun * math.Pow(max(0, n.Dot(l.halfway)), math.Round(6+70*surface.Gloss*surface.Gloss)) * surface.Gloss
	grazing := (1 - facing) * (1 - facing) * (1 - facing)
	coat := scenery.Scale(surface.Gloss * surface.Gloss * (0.03 + 0.3*grazing)).Add(l.Sun.Scale(glint * 0.9))
	metal := scenery.Add(l.Sun.Scale(glint * 2.5)).Mul(surface.Color).Scale(surface.Metal)
	return scattered, coat.Add(metal)
}

func (l *lighting) lampLight(p, n model.Vec) (light paint.Color) {
	for _, lamp := range l.lamps {
		toLamp := lamp.Transform.Origin.Sub(p)
		if left := 1 - toLamp.Dot(toLamp)/(lamp.LightReach*lamp.LightReach); left > 0 {
			light = light.Add(lamp.Light.Scale(left * left * paint.Clamp(0.15+0.85*n.Dot(toLamp.Unit()))))
		}
	}
	return light
}

// bumped returns p's normal, tilted by the slope of the material's bumps. height is the bump at p.
func bumped(material model.Material, p model.Point, height float64) model.Vec {
	if height == 0 {
		return p.Normal
	}
	const step = 0.004
	slope := func(along model.Vec) model.Vec {
		rise := material(model.Point{Vec: p.Add(along.Scale(step)), Normal: p.Normal}).Bump - height
		return along.Scale(max(-2, min(2, rise/step)))
	}
	a, b := p.Normal.Tangents()
	return p.Normal.Sub(slope(a)).Sub(slope(b)).Unit()
}
