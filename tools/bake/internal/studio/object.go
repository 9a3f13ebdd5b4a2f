package studio

import (
	"image"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
)

// Layers are the pictures of a model with tinted surfaces. The game draws Body,
// then Paint and Livery, which are grey, each multiplied by a colour.
type Layers struct{ Body, Paint, Livery sheet.Sprite }

// Object returns the picture of a model, without its shadow. What is under z = 0 is left out.
func (s Studio) Object(m model.Model) sheet.Sprite { return s.Layers(m).Body }

// Layers returns the picture of a model, with its tinted surfaces apart.
func (s Studio) Layers(m model.Model) Layers {
	seen := triangles(m, func(p *model.Part) bool { return !p.Unseen })
	haloRadius := int(1.5*s.Scale + 0.5)
	rect := bounds(seen, s.camera(1)).Inset(-blurPasses * haloRadius)
	shot := shot{
		lighting: s.lighting(m), occlusion: s.occlusion(m), triangles: seen,
		camera: newDepthMap(s.camera(samples), image.Rectangle{Min: rect.Min.Mul(samples), Max: rect.Max.Mul(samples)}),
	}
	shot.camera.fragments = make([]fragment, len(shot.camera.depth))
	shot.camera.draw(seen)

	body, coat, livery, halo := newFilm(rect), newFilm(rect), newFilm(rect), newFilm(rect)
	for i := range body.pixels {
		p := shot.pixel(i%rect.Dx(), i/rect.Dx())
		body.pixels[i], coat.pixels[i], livery.pixels[i] = p.separate()
		halo.pixels[i] = p.halo
	}
	halo.blur(haloRadius)
	body.cover(halo)
	return Layers{body.sprite(), coat.sprite(), livery.sprite()}
}

// A shot is a model as the camera has seen it, ready to be shaded.
type shot struct {
	*lighting
	occlusion *occlusion
	triangles []triangle
	camera    *depthMap
}

// A pixel is the sum of its samples, by layer.
type pixel struct {
	layers [model.LiveryTint + 1]ink
	halo   ink
}

func (s *shot) pixel(x, y int) (p pixel) {
	const share = 1.0 / (samples * samples)
	for sample := range samples * samples {
		f := s.camera.fragments[(y*samples+sample/samples)*s.camera.rect.Dx()+x*samples+sample%samples]
		if f.triangle == 0 {
			continue
		}
		t := &s.triangles[f.triangle-1]
		local := t.point(float64(f.u), float64(f.v))
		surface := t.part.Material(local)
		at := t.part.Transform.Point(local.Vec)
		normal := t.part.Transform.Normal(bumped(t.part.Material, local, surface.Bump))
		scattered, mirrored := s.shade(&surface, at, normal, s.occlusion.at(at, t.facing, sample))
		color := scattered.Add(mirrored).Display()

		highlight := 0.0
		if surface.Tint != model.Untinted {
			// A highlight is white whatever the tint, so it goes to the body and shows through.
			highlight, color = 0.55*paint.Step(0.2, 0.7, mirrored.Brightness()), paint.Grey(color.Brightness())
			p.layers[model.Untinted].add(paint.Grey(1), share*highlight)
		}
		p.layers[surface.Tint].add(color, share*(1-highlight))
		if peak := max(surface.Glow.R, surface.Glow.G, surface.Glow.B); peak > 1 {
			p.halo.add(surface.Glow.Scale(1/peak).Display(), share*min(1.2, 0.4*(peak-1)))
		}
	}
	return p
}

// separate returns three layers that, drawn over one another, make up the pixel.
// The body stays solid under the others, or filtering would open cracks between them.
func (p *pixel) separate() (body, coat, livery ink) {
	body, coat, livery = p.layers[model.Untinted], p.layers[model.PaintTint], p.layers[model.LiveryTint]
	solid := body.alpha + coat.alpha + livery.alpha
	if body.alpha == 0 {
		body.add(paint.Grey(0.1), solid)
	}
	return body.withAlpha(solid), coat.withAlpha(coat.alpha / max(1e-6, 1-livery.alpha)), livery
}
