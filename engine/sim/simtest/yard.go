// Package simtest builds arenas for tests that need no art.
package simtest

import (
	"slices"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Empty returns an arena of bare asphalt, walled by its edge, with no markers.
func Empty(width, height int) *levels.Arena {
	return &levels.Arena{
		Width: width, Height: height,
		Grid:     collision.NewGrid(width, height),
		Surfaces: make([]levels.Surface, width*height),
	}
}

// AddBlock puts up a wall, solid on every channel, over the cells from (x0, y0) up to but not including (x1, y1).
func AddBlock(arena *levels.Arena, x0, y0, x1, y1 int) {
	cell := collision.Shape{Points: []fixed.Vec{fixed.Cell(0, 0), fixed.Cell(1, 0), fixed.Cell(1, 1), fixed.Cell(0, 1)}}
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			for channel := range collision.Channel(collision.Channels) {
				arena.Grid.Add(channel, fixed.Cell(x, y), collision.Obstacle{Shapes: []collision.Shape{cell}})
			}
		}
	}
}

// Yard returns an arena on which every mode can be played. It is made of blocks
// of 20×20 tiles, each with cover, spawns, pickups, props and a patch of some surface.
func Yard(width, height int) *levels.Arena {
	const side = 20
	arena := Empty(width, height)
	for y := 0; y+side <= height; y += side {
		for x := 0; x+side <= width; x += side {
			furnish(arena, x, y)
		}
	}
	right, bottom := width/side*side-3, height/side*side-3
	arena.Flags = []levels.Marker{
		{Kind: levels.Flag, Team: levels.Orange, At: fixed.Cell(3, 3)},
		{Kind: levels.Flag, Team: levels.Blue, At: fixed.Cell(right, bottom)},
	}
	arena.Goals = []levels.Marker{
		{Kind: levels.Goal, Team: levels.Orange, At: fixed.Cell(3, (bottom+3)/2)},
		{Kind: levels.Goal, Team: levels.Blue, At: fixed.Cell(right, (bottom+3)/2), Facing: fixed.HalfTurn},
	}
	arena.KickOffs = []levels.Marker{{Kind: levels.KickOff, At: fixed.Cell((right+3)/2, (bottom+3)/2-4)}}
	for i, at := range []fixed.Vec{fixed.Cell(3, 3), fixed.Cell(right, 3), fixed.Cell(right, bottom), fixed.Cell(3, bottom)} {
		arena.Checkpoints = append(arena.Checkpoints,
			levels.Marker{Kind: levels.Checkpoint, At: at, Facing: fixed.Angle(i) * fixed.QuarterTurn, Radius: fixed.Int(4)})
	}
	return arena
}

// stock is a list of its own, because recorded fights are played in a Yard.
var stock = []levels.Item{
	levels.Rockets, levels.Missile, levels.Mines, levels.Ricochet, levels.Railgun, levels.Mortar, levels.Flamethrower,
	levels.Repair, levels.Shield, levels.Boost, levels.Mystery,
}

func furnish(arena *levels.Arena, x, y int) {
	block := len(arena.Spawns) / 4
	AddBlock(arena, x+8, y+9, x+12, y+11)
	for i, at := range []fixed.Vec{fixed.Cell(5, 5), fixed.Cell(15, 5), fixed.Cell(15, 15), fixed.Cell(5, 15)} {
		arena.Spawns = append(arena.Spawns, levels.Marker{At: at.Add(fixed.Cell(x, y)), Facing: fixed.Angle(i) * fixed.QuarterTurn})
	}
	for _, at := range []fixed.Vec{fixed.Cell(10, 3), fixed.Cell(3, 10), fixed.Cell(17, 10)} {
		if n := len(arena.Pickups); n < levels.MaxPickups {
			item := stock[n%len(stock)]
			arena.Pickups = append(arena.Pickups, levels.Marker{Kind: levels.Pickup, At: at.Add(fixed.Cell(x, y)), Item: item})
		}
	}
	for i, kind := range []levels.MarkerKind{levels.Barrel, levels.Barrel, levels.Crate} {
		if len(arena.Props) < levels.MaxProps {
			arena.Props = append(arena.Props, levels.Marker{Kind: kind, At: fixed.CellCentre(x+8+i, y+11)})
		}
	}
	for i := range 6 {
		arena.Surfaces[(y+16+i/3)*arena.Width+x+9+i%3] = levels.Surface(1 + block%(levels.SurfaceCount-1))
	}
}

// AddPit makes a pit of the cells from (x0, y0) up to but not including (x1, y1).
func AddPit(arena *levels.Arena, x0, y0, x1, y1 int) {
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			arena.Surfaces[y*arena.Width+x] = levels.Pit
		}
	}
}

// StuntYard returns a Yard of 60×60 with a pit to jump both ways, every kind of hazard, and both triggers.
func StuntYard() *levels.Arena {
	arena := Yard(60, 60)
	AddPit(arena, 19, 26, 23, 34)
	arena.Pickups = slices.DeleteFunc(arena.Pickups, func(m levels.Marker) bool { return m.At.Within(fixed.Cell(21, 30), 5*fixed.One) })
	arena.Ramps = []levels.Marker{
		{Kind: levels.Ramp, At: fixed.Cell(18, 27)},
		{Kind: levels.Ramp, At: fixed.Cell(24, 33), Facing: fixed.HalfTurn},
	}
	hazard := func(kind levels.HazardKind, x, y int, name string) levels.Marker {
		return levels.Marker{Kind: levels.Hazard, Hazard: kind, At: fixed.Cell(x, y), Name: name}
	}
	arena.Hazards = []levels.Marker{
		hazard(levels.Train, 16, 40, ""), hazard(levels.Crusher, 40, 20, ""), hazard(levels.Conveyor, 26, 20, ""),
		hazard(levels.SwingingLoad, 36, 32, ""), hazard(levels.FlameJet, 18, 18, "jet"),
		hazard(levels.SlidingGate, 38, 47, "gate"), hazard(levels.Bollards, 18, 47, ""),
	}
	arena.Triggers = []levels.Marker{
		{Kind: levels.Plate, At: fixed.Cell(33, 43), Name: "gate"},
		{Kind: levels.Target, At: fixed.Cell(20, 14), Name: "jet"},
	}
	return arena
}

// Pitch returns an open arena of 48×30 with a goal at each end, and three spawns in each half.
func Pitch() *levels.Arena {
	arena := Empty(48, 30)
	for _, y := range [...]int{0, 19} {
		AddBlock(arena, 0, y, 3, y+11)
		AddBlock(arena, 45, y, 48, y+11)
	}
	arena.Goals = []levels.Marker{
		{Kind: levels.Goal, Team: levels.Orange, At: fixed.Cell(3, 15)},
		{Kind: levels.Goal, Team: levels.Blue, At: fixed.Cell(45, 15), Facing: fixed.HalfTurn},
	}
	for _, at := range []fixed.Vec{fixed.Cell(13, 15), fixed.Cell(10, 8), fixed.Cell(10, 22)} {
		arena.Spawns = append(arena.Spawns, levels.Marker{At: at}, levels.Marker{At: fixed.Cell(48, 30).Sub(at), Facing: fixed.HalfTurn})
	}
	return arena
}
