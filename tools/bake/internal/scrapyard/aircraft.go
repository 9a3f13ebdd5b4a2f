package scrapyard

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

const (
	hullRadius = 0.88
	hullHeight = 0.74 // of its axis: the belly has sunk into the sand
)

// addAircraft adds an airliner in pieces, each of them convex, so that cars sort rightly against it and slide round it.
func addAircraft(set *theme.Set) {
	set.Group = "Aircraft"
	piece := func(name string, size image.Point, stops theme.Stops, shapes theme.Shapes, m model.Model, turns ...float64) {
		set.Prop(theme.Prop{Name: name, Size: size, Colour: 0xd0d0c8, Model: dusty(m), Stops: stops, Shapes: shapes, Turns: turns})
	}
	piece("airliner-nose", image.Pt(6, 2), theme.Solid, theme.Rect(6, 1.8, 0.85), airlinerNose())
	piece("airliner-tail", image.Pt(6, 2), theme.Solid, theme.Rect(6, 1.8, 0.85), airlinerTail())
	piece("fuselage", image.Pt(3, 2), theme.Solid, theme.Rect(3, 1.8, 0.5), fuselage(-1.5, 1.5), bothWays...)
	piece("wing", image.Pt(4, 2), theme.Cars, theme.Outline(0.15, -1.9, -0.75, 1.9, 0.2, 1.9, 0.6, -1.9, 0.75), wing(), bothWays...)
	piece("jet-engine", image.Pt(2, 1), theme.Solid, theme.Rect(1.7, 1, 0.45), jetEngine(), bothWays...)
}

// livery is the airliner's skin, for a hull whose axis is the X axis.
func livery() model.Material {
	return weathered(hex(0xdad6ca), 0.1).
		If(weathered(zinc, 0.2), func(p model.Point) bool { return p.Z < -0.12 }).
		If(weathered(red, 0.15), func(p model.Point) bool { return within(p.Z, -0.04, 0.14) }).
		If(hollow, func(p model.Point) bool {
			return p.X < 1.5 && math.Hypot((paint.Fract(p.X/0.33)-0.5)*0.45, p.Z-0.33) < 0.085
		}).
		With(func(p model.Point, s *model.Surface) {
			if paint.Fract(p.X) < 0.025 {
				s.Color = s.Color.Scale(0.6)
			}
		})
}

// hull lays a lathed outline along X, at the height of the airliner's axis.
func hull(skin model.Material, outline ...float64) model.Model {
	return model.Lathe(skin, outline...).AlongX().Fixed().Move(0, 0, hullHeight)
}

// fuselage is an open tube, with its bare ribs showing at both ends.
func fuselage(from, to float64) model.Model {
	const inner, bare = hullRadius - 0.06, 0.4
	ribs := model.Repeat(2, func(i int) model.Model {
		return model.Torus(rust, inner, 0.03).AlongX().Move([]float64{from, to}[i], 0, hullHeight)
	})
	stringers := model.Repeat(10, func(i int) model.Model {
		return model.Rod(iron, 0.02, v(from, inner, 0), v(to, inner, 0)).Roll(36*float64(i)).Move(0, 0, hullHeight)
	})
	return model.Group(
		hull(livery(), inner, from+bare, hullRadius, from+bare, hullRadius, to-bare, inner, to-bare),
		hull(iron, inner, to-bare, inner, from+bare), ribs, stringers, box(iron, to-from, 1.5, 0.35, 0.42).Move((from+to)/2, 0, 0),
	)
}

func airlinerNose() model.Model {
	skin := livery().If(window, func(p model.Point) bool {
		return within(p.X, 1.85, 2.4) && within(p.Z, 0.3, 0.58) && paint.Fract(p.Y/0.3+0.08) > 0.16
	}).If(iron, func(p model.Point) bool { return p.X > 2.78 })
	return model.Group(fuselage(-3, 0), hull(skin, hullRadius, -0.4, hullRadius, 1.1, 0.82, 1.6, 0.68, 2.1, 0.5, 2.5, 0.32, 2.8, 0.15, 2.95, 0, 3))
}

func airlinerTail() model.Model {
	finPaint := lettered(weathered(red, 0.15), cream, "64", v(-2.1, 0, 1.95), 0.6, 0.45)
	return model.Group(
		fuselage(0, 3), hull(livery(), 0, -3, 0.25, -2.95, 0.6, -1.8, 0.82, -0.6, hullRadius, 0, hullRadius, 0.4),
		model.Extrude(finPaint, -0.05, 0.05, 0.03, -2.6, 1, -0.7, 1.4, -2.15, 2.5, -2.85, 2.5),
		model.Prism(weathered(cream, 0.2), 0.9, 0.97, 0.02, -2.7, 0, -1.6, 0, -2.5, 1.15, -2.95, 1.15).MirrorY(),
	)
}

func wing() model.Model {
	skin := weathered(hex(0xc4c2ba), 0.18).If(weathered(red, 0.2), func(p model.Point) bool { return p.X > 1.4 }).
		If(iron, func(p model.Point) bool { return paint.Fract(p.X/0.8) < 0.025 || math.Abs(p.Y-0.55) < 0.012 })
	return model.Hull(skin, 0.04,
		v(-2, -0.85, 0.2), v(-2, -0.4, 0.45), v(-2, 0.85, 0.14), v(-2, -0.4, 0), v(2, 0.15, 0.08), v(2, 0.3, 0.16), v(2, 0.7, 0.06), v(2, 0.3, 0))
}

func jetEngine() model.Model {
	cowl := weathered(cream, 0.25).If(chrome, func(p model.Point) bool { return p.Z > 0.66 })
	fan := model.Repeat(12, func(i int) model.Model {
		return box(chrome, 0.3, 0.07, 0, 0.015).Roll(30).Move(0.22, 0, 0.62).Turn(30 * float64(i))
	})
	return model.Group(
		model.Lathe(cowl, 0.34, -0.35, 0.48, 0, 0.5, 0.4, 0.45, 0.8, 0.4, 0.8, 0.38, 0.55), model.Cylinder(hollow, 0.4, 0.4, 0.56),
		model.Cone(rust, 0.16, 0.35, -0.85, -0.3), fan, model.Cone(chrome, 0.1, 0.01, 0.6, 0.78),
	).AlongX().Move(0, 0, 0.45)
}
