// Package foundry bakes the theme of a steelworks at dusk: soot, rust and brick, lit from below by molten metal.
package foundry

import (
	"image"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Bake writes assets/tilesets/foundry.
func Bake(job sheet.Job) error {
	set := &theme.Set{Name: "foundry", Studio: dusk(), Theme: levels.Theme{
		Ambient: theme.Colour(0xecd0c8), Weather: levels.Embers,
		Ground: "cinders", Fence: "fence", Backdrop: []string{"cinders"},
		Props:       []string{"clinker", "clinker", "weeds", "weeds", "weeds", "birch", "soot", "ash-drift", "rust-stain"},
		PropDensity: fixed.Ratio(1, 12),
	}}
	for _, group := range []struct {
		name, page string
		add        func(*theme.Set)
	}{
		{"Ground", "", addGround},
		{"Molten metal", "pits", addMelt},
		{"Soot and scorch marks", "marks", addStains},
		{"Floor markings", "marks", addMarkings},
		{"Glows", "marks", func(set *theme.Set) { parts.AddGlows(set, glowTier) }},
		{"Walls", "barriers", addWalls},
		{"Furnaces", "furnaces", addFurnaces},
		{"Buildings", "buildings", addBuildings},
		{"Machines", "machines", addMachines},
		{"Railway", "machines", addRailway},
		{"Steel and ore", "", addStock},
		{"Yard", "", addYard},
		{"Lamps, smoke and sparks", "", addLamps},
		{"Paths", "strips", addPaths},
	} {
		set.Group, set.Page, set.Tolerance = group.name, group.page, tolerances[group.page]
		group.add(set)
	}
	return set.Bake(job)
}

// Glows show bands unless they are stored more exactly than usual.
var tolerances = map[string]int{"marks": 3}

// dusk is the last of a violet sky, with the furnaces' light on every wall.
func dusk() studio.Studio {
	s := studio.Day()
	s.Sun, s.Sky = paint.Color{R: 0.40, G: 0.30, B: 0.29}, paint.Color{R: 0.15, G: 0.16, B: 0.25}
	s.Bounce, s.Afterglow = paint.Color{R: 0.20, G: 0.09, B: 0.05}, paint.Color{R: 0.36, G: 0.12, B: 0.02}
	s.ShadowColor, s.ShadowOpacity = hex(0x0c0614), 0.42
	return s
}

var (
	bothWays = []float64{0, 90}
	// towardsCamera turns a front that faces +Y to face +X as well.
	towardsCamera = []float64{0, 270}
)

// round returns a prop that stops everything, and fills a square footprint as a circle does.
func round(p theme.Prop, side int) theme.Prop {
	p.Size, p.Stops, p.Shapes = image.Pt(side, side), theme.Solid, theme.Disc(float64(side)/2-0.1)
	return p
}

// low returns a prop that fills its footprint, and that bullets and jumping cars pass over.
func low(p theme.Prop, sizeX, sizeY int) theme.Prop {
	p = solid(p, sizeX, sizeY)
	p.Stops = theme.Cars
	return p
}

// fireLight is the pool of light round something hot.
func fireLight(at model.Vec, radius float64) *theme.Light {
	return &theme.Light{At: at, Colour: 0xe86010, Radius: radius}
}
