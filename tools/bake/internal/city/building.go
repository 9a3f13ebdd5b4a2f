package city

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

const (
	groundFloor = 1.15
	storey      = 0.85
)

// A facade makes what is fixed to a wall of some width. The wall is the plane y = 0, and faces +Y.
type facade func(width float64) model.Model

// A building is a box with two dressed walls, which are all that the camera sees, and a roof.
type building struct {
	name         string
	width, depth int
	upperStoreys int
	wall         model.Material
	trim         uint32
	front, side  facade // at street level, towards +Y and +X
	upper        facade // for each storey above; plain windows if nil
	tiles        uint32 // the colour of a pitched roof; 0 for a flat one
	bare         bool   // a flat roof has no clutter
	roof         model.Model
}

func (b building) add(set *theme.Set) {
	w, d := float64(b.width), float64(b.depth)
	set.Prop(theme.Prop{
		Name: b.name, Size: image.Pt(b.width, b.depth), Colour: 0xd8c8b0,
		Model: b.model(w, d), Stops: theme.Solid, Shapes: theme.Rect(w, d, 0.08),
	})
}

func (b building) model(w, d float64) model.Model {
	height := groundFloor + storey*float64(b.upperStoreys)
	trim := matte(b.trim)
	upper := b.upper
	if upper == nil {
		upper = windows(b.trim)
	}
	dress := func(street facade, width float64) model.Model {
		return model.Group(street(width), model.Repeat(b.upperStoreys, func(i int) model.Model {
			// A facade's random details are seeded by its width, so a hair more makes each storey differ.
			return upper(width+float64(i)*1e-3).Move(0, 0, groundFloor+storey*float64(i))
		}))
	}
	top := flatRoof(trim, w, d)
	if b.tiles != 0 {
		top = pitchedRoof(b.wall, b.tiles, w, d)
	} else if !b.bare {
		top = append(top, roofClutter(w, d, len(b.name))...)
	}
	return model.Group(
		block(b.wall, w-0.04, d-0.04, 0, height), block(matte(0x77736c), w, d, 0, 0.1), block(trim, w+0.02, d+0.02, groundFloor-0.04, groundFloor+0.02),
		dress(b.front, w).Move(0, d/2-0.02, 0), dress(b.side, d).Move(0, w/2-0.02, 0).Turn(-90),
		model.Group(top, b.roof).Move(0, 0, height),
	)
}

func bricks(rgb uint32) model.Material {
	return func(p model.Point) model.Surface {
		u, w := p.Face()
		course := math.Floor(w * 10)
		tone := 0.9 + 0.1*math.Floor(3*paint.Hash(int(math.Floor(u*4+course/2)), int(course), 0))
		if paint.Fract(w*10) < 0.2 {
			tone = 0.8
		}
		return shade(rgb, tone)
	}
}

// windows is a storey of sash windows, some with their blinds down or with flowers.
func windows(frame uint32) facade {
	return func(width float64) model.Model {
		return row(int(width*1.25), width-0.3, func(i int) model.Model {
			draw := paint.Hash(i, int(width*1000+0.5), int(frame))
			window := model.Group(
				block(matte(frame), 0.46, 0.04, 0.16, 0.7), block(pane, 0.37, 0.05, 0.21, 0.66), block(matte(frame), 0.025, 0.06, 0.2, 0.68),
				block(matte(frame), 0.54, 0.14, 0.13, 0.18), block(matte(frame), 0.52, 0.1, 0.69, 0.74),
			)
			switch {
			case draw < 0.35:
				return append(window, block(matte(0xd8cca8), 0.37, 0.056, 0.52-draw/2, 0.66)...)
			case draw > 0.82:
				return append(window, flowers(0.44, 0.06, 7, i).Move(0, 0.08, 0.2)...)
			}
			return window
		})
	}
}

// ribbon is a storey of continuous glazing.
func ribbon(width float64) model.Model {
	n := int(width * 2)
	return row(n, width-0.1, func(i int) model.Model {
		glass := oneOf(paint.Hash(i, int(width*1000+0.5), 0), 0x4c84a4, 0x5a94b4, 0x5a94b4, 0x7cb0c8)
		return block(gloss(glass), (width-0.1)/float64(n)-0.035, 0.04, 0.14, 0.78)
	})
}

// shopWindows is plate glass with goods behind it, and a door.
func shopWindows(frame uint32) facade {
	return func(width float64) model.Model {
		n := int(width)
		return row(n, width-0.3, func(i int) model.Model {
			if i == n/2 {
				return door(frame)
			}
			goods := row(4, 0.64, func(j int) model.Model {
				return block(matte(oneOf(paint.Hash(i, j, n), cream, orange, red, yellow, teal)), 0.1, 0.056, 0.22, 0.28+0.12*paint.Hash(j, i, n))
			})
			return model.Group(block(matte(frame), 0.86, 0.04, 0.1, 0.8), block(pane, 0.76, 0.05, 0.2, 0.75), goods)
		})
	}
}

func door(colour uint32) model.Model {
	return model.Group(block(matte(white), 0.56, 0.04, 0, 0.8), block(gloss(colour), 0.46, 0.06, 0.04, 0.75), block(pane, 0.3, 0.07, 0.36, 0.68), block(stone, 0.66, 0.26, 0, 0.06))
}

// shopFront is shopWindows under a striped awning and a sign.
func shopFront(name string, colour uint32) facade {
	return func(width float64) model.Model {
		sign := signboard(name, colour, white, min(width-0.5, 0.36*float64(len(name))+0.3), 0.42)
		return model.Group(shaded(colour)(width), sign.Move(0, 0.09, 0.9))
	}
}

// shaded is a shop front without a sign.
func shaded(colour uint32) facade {
	return func(width float64) model.Model {
		canvas := matte(colour).Striped(matte(white), v(0, 1, 0), 0.36)
		awning := model.Extrude(canvas, 0.2-width/2, width/2-0.2, 0.005, 0, 0.86, 0.34, 0.7, 0.34, 0.63, 0.36, 0.63, 0.36, 0.73, 0, 0.9)
		return model.Group(shopWindows(colour)(width), awning.Turn(90))
	}
}

// entrance is a door between house windows.
func entrance(colour uint32) facade {
	return func(width float64) model.Model {
		wing := windows(white)(width/2-0.1).Move(width/4+0.1, 0, 0.15)
		return model.Group(wing.MirrorX(), door(colour), block(matte(white), 0.76, 0.4, 0.84, 0.9))
	}
}

// shutters is a row of roller doors.
func shutters(colour uint32) facade {
	return func(width float64) model.Model {
		slats := matte(colour).Ribbed(v(0, 0, 1), 0.1, 0.004)
		return copies(int(width/1.3), width-0.3, model.Group(block(matte(soot), 1.1, 0.04, 0, 0.84), block(slats, 1, 0.06, 0.02, 0.79)))
	}
}

func flatRoof(trim model.Material, w, d float64) model.Model {
	felt := func(p model.Point) model.Surface {
		s := slabs(0x85838a, p.X*0.6+0.2, p.Y*1.4, int(w*7+d), 0.12, 0.025)
		s.Color = s.Color.Scale(1 - 0.14*paint.Step(0.55, 0.6, p.Noise(0.9, 2)))
		return s
	}
	return model.Group(
		block(felt, w-0.1, d-0.1, 0, 0.03),
		block(trim, w+0.08, 0.16, -0.05, 0.14).Move(0, d/2-0.04, 0).MirrorY(), block(trim, 0.16, d+0.08, -0.05, 0.139).Move(w/2-0.04, 0, 0).MirrorX(),
	)
}

func pitchedRoof(gable model.Material, colour uint32, w, d float64) model.Model {
	const rise = 0.85
	tiles := func(p model.Point) model.Surface {
		return slabs(colour, p.Y*4+math.Floor(p.X*5)/2, p.X*5, 0, 0.2, 0.12)
	}
	slope := model.Extrude(tiles, -w/2-0.08, w/2+0.08, 0.01, 0, rise, d/2+0.12, -0.06, d/2+0.12, 0.02, 0, rise+0.08)
	chimney := model.Group(block(bricks(0x9c5844), 0.36, 0.3, 0, 1.15), block(stone, 0.42, 0.36, 1.15, 1.2), model.Cylinder(matte(soot), 0.07, 1.2, 1.3))
	return model.Group(
		model.Extrude(gable, 0.02-w/2, w/2-0.02, 0, -d/2, 0, d/2, 0, 0, rise).Turn(90).Fixed(), slope.MirrorX().Turn(90),
		chimney.Move(-w/4, -0.3, 0), model.Cylinder(matte(white), 0.19, 0, w/2+0.01).AlongX().Move(0, 0, 0.3), model.Cylinder(pane, 0.14, 0, w/2+0.02).AlongX().Move(0, 0, 0.3),
	)
}

// roofClutter spreads plant over a flat roof, one piece to each square of a loose grid.
func roofClutter(w, d float64, seed int) model.Model {
	cooler := model.Group(block(matte(0xc8ccce).Ribbed(v(0, 0, 1), 0.07, 0.002), 0.7, 0.42, 0.04, 0.3), copies(2, 0.66, model.Cylinder(iron, 0.13, 0.3, 0.315)))
	skylight := model.Group(block(matte(white), 0.7, 0.55, 0, 0.09), model.Taper(gloss(0x6ca4c0), v(-0.31, -0.23, 0.09), v(0.31, 0.23, 0.22), 0.14, 0.2, 0.005))
	vents := copies(2, 0.6, model.Group(model.Cylinder(steel, 0.06, 0, 0.24), model.Cone(steel, 0.12, 0.03, 0.24, 0.32)))
	cells := func(p model.Point) model.Surface { return slabs(0x34508c, p.X*5, p.Y*5, 0, 0.2, 0.12) }
	solar := model.Group(block(steel, 0.86, 0.66, 0, 0.025), block(cells, 0.8, 0.6, 0.01, 0.03)).Roll(-20).Move(0, 0, 0.17)
	duct := model.Group(block(steel, 0.8, 0.18, 0.05, 0.2), block(steel, 0.26, 0.3, 0, 0.28).Move(0.3, 0, 0))
	pieces := []model.Model{cooler, vents, skylight, nil, solar, duct, cooler.Turn(90)}
	columns, rows := int(w/1.3), int(d/1.3)
	return model.Repeat(columns*rows, func(i int) model.Model {
		x, y := (float64(i%columns)+0.4+0.2*paint.Hash(i, seed, 0))/float64(columns), (float64(i/columns)+0.5)/float64(rows)
		return pieces[(i*3+seed)%len(pieces)].Move((x-0.5)*(w-0.5), (y-0.5)*(d-0.5), 0.03)
	})
}

// roofSign is a signboard on legs.
func roofSign(text string, paper, ink uint32, width float64) model.Model {
	leg := model.Group(model.Rod(iron, 0.025, v(0, -0.05, 0), v(0, -0.05, 0.7), v(0, -0.45, 0)))
	return model.Group(copies(3, width, leg), block(matte(ink), width+0.1, 0.04, 0.2, 0.9), signboard(text, paper, ink, width, 0.6).Move(0, 0.01, 0.25))
}
