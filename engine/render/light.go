package render

import "github.com/hajimehoshi/ebiten/v2"

// haloRadius is the size of the glare round a lamp, in logical pixels.
const haloRadius = 22

// Ambient returns the theme's tint for all that is not part of the level's art.
func (s *Stage) Ambient() Tint { return s.ambient }

// Darkness returns how dark the level's theme is, from 0 by day to 1.
func (s *Stage) Darkness() float64 {
	return min(1, 2.5*float64(1-(s.ambient.R+2*s.ambient.G+s.ambient.B)/4))
}

// LightAt returns the tint for something that stands at a point in view: the theme's ambient light, and its lamps.
func (s *Stage) LightAt(at Vec) Tint {
	light := s.ambient
	for _, l := range s.lamps {
		if d := l.at.Sub(at); d.Dot(d) < l.radius*l.radius {
			more := l.tint.Fade(0.7 * falloff(d.Len()/l.radius))
			light = Tint{min(1.1, light.R+more.R), min(1.1, light.G+more.G), min(1.1, light.B+more.B), 1}
		}
	}
	return light
}

// Shine runs a function whose drawing falls on the ground as light, which brings
// out what is there and does not cover it. Call it between Begin and End.
func (s *Stage) Shine(draw func()) {
	s.setMode(brighten, s.filter())
	draw()
	s.setMode(ebiten.Blend{}, s.filter())
}

// drawHalos puts glare round the lamps that stand clear of the ground and are in plain sight.
func (s *Stage) drawHalos() {
	strength := 0.6 * s.Darkness()
	if strength < 0.1 {
		return
	}
	for _, l := range s.lamps {
		if l.height > 0 && !s.Hides(l.at.Add(Vec{1, 1}), l.height+2*heightPerTile) {
			s.Draw(Glow(), s.Camera.Standing(l.at, l.height).Stretched(haloRadius, haloRadius), l.tint.Glow(strength))
		}
	}
}
