// Package city bakes the theme of a sunny city block, and of the race track at its edge.
package city

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Bake writes the tileset.
func Bake(job sheet.Job) error {
	set := &theme.Set{Name: "city", Studio: studio.Day(), Theme: levels.Theme{
		Ground: "asphalt", Fence: "fence",
		Backdrop: []string{"grass"}, Props: []string{"oak", "oak", "pine", "maple", "poplar", "bush"}, PropDensity: fixed.Ratio(1, 16),
	}}
	for _, group := range []struct {
		name, page string
		add        func(*theme.Set)
	}{
		{"Ground", "", addGround},
		{"Surfaces", "", addSurfaces},
		{"Road markings", "", addMarkings},
		{"Wear and litter", "", addWear},
		{"Walls", "", addWalls},
		{"Shops", "buildings", addShops},
		{"Tall buildings", "buildings", addTallBuildings},
		{"Park", "", addPark},
		{"Street furniture", "", addFurniture},
		{"Vehicles", "", addVehicles},
		{"Road works", "", addWorks},
		{"Race track", "", addTrack},
		{"Pits", "pits", addPit},
		{"Railway", "railway", addRailway},
		{"Paths", "strips", addPaths},
		{"Ground", "pitch", addPitch},
	} {
		set.Group, set.Page = group.name, group.page
		group.add(set)
	}
	return set.Bake(job)
}

// The palette, as 0xRRGGBB.
const (
	red    = 0xc8483a
	orange = 0xe8862e
	yellow = 0xeec04a
	green  = 0x3f8a5c
	teal   = 0x3a9c9c
	blue   = 0x3d6ea8
	navy   = 0x2b3a55
	pink   = 0xe892a8
	cream  = 0xeadfc4
	white  = 0xecebe4
	grey   = 0xa9a8a2
	soot   = 0x2c2f36
	leaf   = 0x4f7f3a
)

var (
	concrete = matte(0xbdb9ae).Grimy(paint.Hex(0x6a6458), 0.12)
	stone    = matte(0xd6ccb6)
	iron     = gloss(0x30383e)
	steel    = model.Metal(paint.Hex(0xb4bcc2))
	timber   = matte(0xa87848)
	rubber   = matte(0x27282c)
	pane     = model.Plain(model.Surface{Color: paint.Hex(0x34506a), Gloss: 1, Metal: 0.15})

	bothWays = []float64{0, 90}
	// towardsCamera turns a front that faces +Y to face +X as well, so that lettering stays in view.
	towardsCamera = []float64{0, 270}
	allWays       = []float64{0, 90, 180, 270}
)

func matte(rgb uint32) model.Material { return model.Matte(paint.Hex(rgb)) }
func gloss(rgb uint32) model.Material { return model.Glossy(paint.Hex(rgb)) }
func v(x, y, z float64) model.Vec     { return model.V(x, y, z) }

// box is a model.Box between two corners, with just enough bevel to catch the light.
func box(m model.Material, x0, y0, z0, x1, y1, z1 float64) model.Model {
	return model.Box(m, v(x0, y0, z0), v(x1, y1, z1), min(0.015, (x1-x0)/4, (y1-y0)/4, (z1-z0)/4))
}

// block is a box round the vertical axis.
func block(m model.Material, sizeX, sizeY, z0, z1 float64) model.Model {
	return box(m, -sizeX/2, -sizeY/2, z0, sizeX/2, sizeY/2, z1)
}

// row returns n models, spread evenly over a length of the X axis.
func row(n int, length float64, build func(i int) model.Model) model.Model {
	return model.Repeat(n, func(i int) model.Model { return build(i).Move((float64(i)+0.5)*length/float64(n)-length/2, 0, 0) })
}

// copies is a row of one model.
func copies(n int, length float64, m model.Model) model.Model {
	return row(n, length, func(int) model.Model { return m })
}

// signboard returns a lettered board that stands on the origin and faces +Y.
func signboard(text string, paper, ink uint32, width, height float64) model.Model {
	letters := min(width*0.86, height*0.56*float64(len(text)))
	face := matte(paper).Printed(matte(ink), paint.Text(text), v(0, 0, height/2), v(letters, 0, 0), v(0, 0, -height*0.62))
	return block(face, width, 0.06, 0, height)
}

// oneOf picks by a random number from 0 up to 1.
func oneOf(draw float64, colours ...uint32) uint32 { return colours[int(draw*float64(len(colours)))] }
