package harbour

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addNature(set *theme.Set) {
	for i := range 3 {
		n := float64(i)
		rock := snowed(crag(matte(0x606470), 0.46+0.04*n, 0.32+0.1*n, 40+i), 1)
		addProps(set,
			kin(theme.Prop{Name: "spruce", Colour: 0x28504c, Model: spruce(1.5+0.5*n, i), Stops: theme.Cars | theme.Sight, Shapes: theme.Disc(0.35)}, i),
			kin(theme.Prop{Name: "rock", Model: rock, Stops: theme.Cars, Shapes: theme.Disc(0.4)}, i),
			kin(theme.Prop{Name: "hummock", Colour: mapBank, Model: hummock(0.5, 5, i), Stops: theme.Cars, Shapes: theme.Disc(0.48)}, i),
		)
	}
	for i := range 2 {
		set.Prop(kin(theme.Prop{
			Name: "iceberg", Size: image.Pt(3, 3), Colour: mapBank, Model: iceberg(i), Stops: theme.Solid, Shapes: theme.Disc(1.35),
			Light: &theme.Light{Colour: 0x106878, Radius: 3.6},
		}, i))
	}
}

// spruce is tiers of drooping boughs, with snow on all but their tips.
func spruce(height float64, seed int) model.Model {
	tiers := 3 + int(height*1.5)
	return model.Group(model.Cylinder(matte(0x584030), 0.07, 0, height/2), model.Repeat(tiers, func(i int) model.Model {
		share := float64(i) / float64(tiers)
		radius, top, drop := 0.34*height*(1-0.9*share), height*(0.36+0.64*float64(i)/float64(tiers-1)), height*(0.28-0.08*share)
		boughs := matte(0x306850).Where(snow, func(p model.Point) float64 {
			return paint.Step(0, 0.06, 0.72-math.Hypot(p.X, p.Y)/radius+0.9*(p.Noise(7, 1)-0.5))
		})
		return model.Sheet(boughs, 54, 4, func(s, t float64) model.Vec {
			out := (0.01 + t) * (0.86 + 0.14*swing(9*s) + 0.05*swing(4*s))
			return v(radius*out*swing(s+0.25), radius*out*swing(s), top-drop*out)
		}).Turn(360 * paint.Hash(i, seed, 1))
	}))
}

// slab is a broken plate of sea ice, tipped up.
func slab(radius float64, seed int) model.Model {
	var corners []model.Vec
	for i := range 5 {
		turn, out := (float64(i)+0.3*jitter(seed, i, 1))/5, radius*(1+0.25*jitter(seed, i, 2))
		corner := v(out*swing(turn+0.25), out*swing(turn), 0)
		corners = append(corners, corner, corner.Add(v(0, 0, 0.4*radius)))
	}
	return snowed(model.Hull(clearIce, 0.01, corners...), 0.5).Pitch(28 + 20*jitter(seed, 0, 3)).Turn(360 * paint.Hash(seed, 0, 4))
}

// hummock is a ring of slabs that the pack has squeezed together.
func hummock(radius float64, slabs, seed int) model.Model {
	return model.Repeat(slabs, func(i int) model.Model {
		return slab(0.32, seed*31+i).Move(radius-0.28, 0, 0.05*float64(i%3)).Turn(360 * float64(i) / float64(slabs))
	})
}

// crag is a faceted stump of rock or ice.
func crag(m model.Material, radius, height float64, seed int) model.Model {
	corners := make([]model.Vec, 12)
	for i := range corners {
		upper := float64(i % 2)
		turn, out := float64(i)/12, radius*(1-0.5*upper)*(1+0.25*jitter(seed, i, 1))
		corners[i] = v(out*swing(turn+0.25), out*swing(turn), upper*height*(0.9+0.14*jitter(seed, i, 2)))
	}
	return model.Hull(m, 0.015, corners...)
}

func iceberg(seed int) model.Model {
	glacial := clearIce.With(func(p model.Point, s *model.Surface) { s.Glow = hex(0x1878a0).Scale(0.7 * paint.Step(1.3, 0, p.Z)) })
	crags := model.Repeat(5, func(i int) model.Model {
		n := float64(i)
		return snowed(crag(glacial, 0.72, 1.6-0.24*n, seed*10+i), 0.9).Move(0.6*min(1, n), 0, 0).Turn(float64(135 + 95*i + 50*seed))
	})
	return model.Group(crags, hummock(1.35, 11, seed))
}
