// Package harbour bakes the theme of a frozen harbour at night: blue moonlight on snow, and amber lamps.
package harbour

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/parts"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// Bake writes assets/tilesets/harbour.
func Bake(job sheet.Job) error {
	set := &theme.Set{Name: "harbour", Studio: studio.Night(), Theme: levels.Theme{
		Ambient: theme.Colour(0xc0c8ec), Weather: levels.Snow,
		Ground: "snow", Fence: "fence", Backdrop: []string{"snow"},
		Props:       []string{"spruce", "spruce", "spruce", "spruce", "rock", "snow-ripples", "snow-ripples", "snow-ripples"},
		PropDensity: fixed.Ratio(1, 8),
	}}
	for _, group := range []struct {
		name, page string
		add        func(*theme.Set)
	}{
		{"Ground", "", addGround},
		{"Water", "", addWater},
		{"Snow and ice marks", "marks", addWeathering},
		{"Quay markings", "marks", addMarkings},
		{"Glows", "marks", func(set *theme.Set) { parts.AddGlows(set, glowTier) }},
		{"Walls", "", addWalls},
		{"Containers", "cargo", addContainers},
		{"Ships", "ships", addShips},
		{"Cranes and machines", "cargo", addMachines},
		{"Buildings", "buildings", addBuildings},
		{"Lamps", "", addLamps},
		{"Quayside", "", addClutter},
		{"Nature", "", addNature},
		{"Pits", "pits", addPit},
		{"Railway", "railway", addRailway},
		{"Walls", "barriers", addBarriers},
		{"Paths", "strips", addPaths},
	} {
		set.Group, set.Page, set.Tolerance = group.name, group.page, tolerances[group.page]
		group.add(set)
	}
	return set.Bake(job)
}

var (
	// Wide slopes of snow, and glows, show streaks unless they are stored more exactly than usual.
	tolerances = map[string]int{"buildings": 3, "marks": 2}

	bothWays = []float64{0, 90}
	// towardsCamera turns a front that faces +Y to face +X as well.
	towardsCamera = []float64{0, 270}
)
