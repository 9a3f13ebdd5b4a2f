package bot

import (
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// clearance is the radius that a route leaves room for: a little more than the widest car's.
const clearance = fixed.One * 2 / 3

// What it costs to cross a cell, in tenths of a tile of open road.
const (
	roadCost     = 10
	nearWallCost = 5
	atWallCost   = 10
	barrelCost   = 40
	crateCost    = 8
	// brinkCost is for a cell beside a pit, and hazardCost for one in the way of a hazard that hurts.
	brinkCost  = 30
	hazardCost = 12
)

var surfaceCosts = [levels.SurfaceCount]uint8{levels.Dirt: 1, levels.Oil: 8, levels.Ice: 1, levels.Water: 9}

// neighbours are the steps from a cell. The odd ones are diagonal.
var neighbours = [8][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// Chart is what bots know of a level's ways. It is worked out from the collision
// data alone, a cell at a time as routes come to need it, so a large level costs
// nothing to start. The bots that share one must run on one goroutine.
type Chart struct {
	world     *sim.World
	cells     []cell
	jumpLinks []jumpLink
	// pits and dangers are set if the arena has any pit, and any pit or harmful hazard.
	pits, dangers bool
	search

	people sim.CarSet
	claims [sim.MaxCars]claim
}

type cell struct {
	surveyed, linked bool
	// open is whether a car fits somewhere in the cell, and shift which way from its middle, in thirds of a tile.
	open  bool
	shift [2]int8
	cost  uint8
	// links has a bit for each of the neighbours that a car can drive straight to.
	links uint8
	// jumpLinks is set where a run-up starts, and danger in a pit or the way of a harmful hazard.
	jumpLinks, danger bool
}

// NewChart returns a chart of a match's arena.
func NewChart(w *sim.World) *Chart {
	c := &Chart{world: w, cells: make([]cell, w.Arena.Width*w.Arena.Height)}
	c.visits = make([]visit, len(c.cells))
	for _, prop := range w.Arena.Props {
		c.cells[c.indexOf(prop.At)].cost = crateCost
		if prop.Kind == levels.Barrel {
			c.cells[c.indexOf(prop.At)].cost = barrelCost
		}
	}
	c.markDangers()
	c.findJumpLinks()
	return c
}

func (c *Chart) markDangers() {
	for i, surface := range c.world.Arena.Surfaces {
		if surface == levels.Pit {
			c.cells[i].danger, c.pits, c.dangers = true, true, true
		}
	}
	for _, m := range c.world.Machines {
		for along := -m.Size; m.Harmful() && along <= m.Route.Length+m.Size; along += fixed.Half {
			at, way := m.Route.At(along)
			for aside := -m.Size; aside <= m.Size; aside += fixed.Half {
				here := &c.cells[c.indexOf(at.Add(way.Perp().Scale(aside)))]
				here.cost, here.danger, c.dangers = max(here.cost, hazardCost), true, true
			}
		}
	}
}

// dangerNear reports whether a car could be in a pit or a hazard within about a second.
func (c *Chart) dangerNear(car *sim.Car) bool {
	if !c.dangers {
		return false
	}
	middle, reach := car.Pos.Add(car.Vel.Over(3)), 3+car.Vel.Len().Round()/3
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if c.cells[c.indexOf(middle.Add(fixed.Cell(x, y)))].danger {
				return true
			}
		}
	}
	return false
}

// crossesPit reports whether a straight line goes over a pit.
func (c *Chart) crossesPit(from, to fixed.Vec) bool {
	if !c.pits {
		return false
	}
	steps := 1 + (3 * from.Dist(to)).Floor()
	for i := range steps {
		if c.world.Arena.SurfaceAt(from.Lerp(to, fixed.Ratio(i+1, steps))) == levels.Pit {
			return true
		}
	}
	return false
}

func (c *Chart) indexOf(p fixed.Vec) int {
	a := c.world.Arena
	return max(0, min(a.Height-1, p.Y.Floor()))*a.Width + max(0, min(a.Width-1, p.X.Floor()))
}

// neighbour returns the cell one step from cell i, unless that is off the level.
func (c *Chart) neighbour(i, step int) (int, bool) {
	a := c.world.Arena
	x, y := i%a.Width+neighbours[step][0], i/a.Width+neighbours[step][1]
	return y*a.Width + x, x >= 0 && y >= 0 && x < a.Width && y < a.Height
}

// point returns where a route passes through a surveyed cell.
func (c *Chart) point(i int) fixed.Vec {
	shift, width := c.cells[i].shift, c.world.Arena.Width
	return fixed.CellCentre(i%width, i/width).Add(fixed.Cell(int(shift[0]), int(shift[1])).Over(3))
}

func (c *Chart) survey(i int) *cell {
	here, arena := &c.cells[i], c.world.Arena
	if here.surveyed {
		return here
	}
	if here.surveyed = true; arena.Surfaces[i] == levels.Pit {
		return here
	}
	fits := func(radius fixed.Num) bool { return !arena.Grid.Overlaps(collision.Car, c.point(i), radius) }
	here.open = fits(clearance)
	for step := 0; !here.open && step < len(neighbours); step++ {
		here.shift = [2]int8{int8(neighbours[step][0]), int8(neighbours[step][1])}
		here.open = fits(clearance)
	}
	here.cost += roadCost + surfaceCosts[arena.Surfaces[i]]
	for step := 0; c.pits && step < len(neighbours); step++ {
		if next, ok := c.neighbour(i, step); ok && arena.Surfaces[next] == levels.Pit {
			here.cost += brinkCost
			break
		}
	}
	switch {
	case !here.open || fits(clearance+fixed.One*5/4):
	case fits(clearance + fixed.Half):
		here.cost += nearWallCost
	default:
		here.cost += nearWallCost + atWallCost
	}
	return here
}

func (c *Chart) linksOf(i int) uint8 {
	here := c.survey(i)
	if !here.linked {
		here.linked = true
		for step := range neighbours {
			if next, ok := c.neighbour(i, step); ok && c.survey(next).open && c.drivable(c.point(i), c.point(next), clearance-fixed.One/32) {
				here.links |= 1 << step
			}
		}
	}
	return here.links
}

// nearestOpen returns an open cell at or beside p, on p's side of any wall.
func (c *Chart) nearestOpen(p fixed.Vec) (int, bool) {
	home := c.indexOf(p)
	serves := func(i int) bool { return c.survey(i).open && c.drivable(p, c.point(i), 0) }
	if serves(home) {
		return home, true
	}
	for step := range neighbours {
		if i, ok := c.neighbour(home, step); ok && serves(i) {
			return i, true
		}
	}
	return 0, false
}

// drivable reports whether a disc can go straight from one point to another, past walls and pits.
func (c *Chart) drivable(from, to fixed.Vec, radius fixed.Num) bool {
	if c.pits {
		side := to.Sub(from).Unit().Perp().Scale(radius * 2 / 3)
		if c.crossesPit(from.Add(side), to.Add(side)) || c.crossesPit(from.Sub(side), to.Sub(side)) {
			return false
		}
	}
	return c.clear(collision.Car, from, to, radius)
}

func (c *Chart) clear(channel collision.Channel, from, to fixed.Vec, radius fixed.Num) bool {
	_, blocked := c.world.Arena.Grid.Sweep(channel, from, to.Sub(from), radius)
	return !blocked
}
