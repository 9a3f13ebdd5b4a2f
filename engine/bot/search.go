package bot

import (
	"math/bits"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
)

// searchLimit bounds the cells that one search opens, so that no bot stalls a tick.
// A search that runs out gives the way to the nearest cell that it found.
const searchLimit = 6000

// Within shunRadius of a shunned place, a cell costs shunCost more.
const (
	shunRadius = 4 * fixed.One
	shunCost   = 4 * roadCost
)

// search is the working memory of A*, kept between searches.
type search struct {
	visits []visit
	// round marks the visits that belong to the present search, which saves clearing the rest.
	round    uint32
	frontier frontier
	// scratch is for a route that is only looked at.
	scratch []fixed.Vec
}

type visit struct {
	round uint32
	spent int32
	// step is the neighbour that it was come to by, or past those, the jump.
	step   uint8
	closed bool
}

// route appends to way the points of a cheap drive between two places, keeping off the shunned ones
// if it can. If it may take ramps, it also returns the first that it takes, or nil.
func (c *Chart) route(way []fixed.Vec, from, to fixed.Vec, shunned []fixed.Vec, ramps bool) (_ []fixed.Vec, first *jumpLink) {
	start, ok := c.nearestOpen(from)
	if !ok {
		return append(way, to), nil
	}
	goal, ok := c.nearestOpen(to)
	if !ok {
		goal = c.indexOf(to)
	}
	end := c.explore(start, goal, shunned, ramps)

	began := len(way)
	for i := end; i != start; {
		way = append(way, c.point(i))
		if step := int(c.visits[i].step); step < len(neighbours) {
			i, _ = c.neighbour(i, (step+4)%len(neighbours))
		} else {
			first = &c.jumpLinks[step-len(neighbours)]
			way, i = append(way, first.at), first.from
		}
	}
	way = append(way, c.point(start))
	slices.Reverse(way[began:])
	if c.drivable(c.point(end), to, 0) {
		way = append(way, to)
	}
	return way, first
}

// Distance returns about how far it is to drive between two places, without ramps.
func (c *Chart) Distance(from, to fixed.Vec) (length fixed.Num) {
	c.scratch, _ = c.route(c.scratch[:0], from, to, nil, false)
	// Every few points, so that the steps of the grid do not count.
	for i := 3; i < len(c.scratch); i += 3 {
		length, from = length+from.Dist(c.scratch[i]), c.scratch[i]
	}
	return length + from.Dist(to)
}

// explore runs A* and returns the goal, or the cell nearest to it that was reached.
func (c *Chart) explore(start, goal int, shunned []fixed.Vec, ramps bool) int {
	c.round++
	c.visits[start] = visit{round: c.round}
	c.frontier = append(c.frontier[:0], openNode{cell: int32(start)})
	nearest := start
	for opened := 0; len(c.frontier) > 0 && opened < searchLimit && nearest != goal; {
		i := int(c.frontier.pop().cell)
		if c.visits[i].closed {
			continue
		}
		c.visits[i].closed = true
		opened++
		if c.estimate(i, goal) < c.estimate(nearest, goal) {
			nearest = i
		}
		toll := int32(0)
		if at := c.point(i); slices.ContainsFunc(shunned, func(p fixed.Vec) bool { return at.Within(p, shunRadius) }) {
			toll = shunCost
		}
		for links := c.linksOf(i); links != 0; links &= links - 1 {
			step := bits.TrailingZeros8(links)
			next, _ := c.neighbour(i, step)
			c.offer(next, goal, step, c.visits[i].spent+(int32(c.cells[next].cost)+toll)*int32(10+step%2*4))
		}
		for n := 0; ramps && c.cells[i].jumpLinks && n < len(c.jumpLinks); n++ {
			if l := &c.jumpLinks[n]; l.from == i {
				c.offer(l.to, goal, len(neighbours)+n, c.visits[i].spent+l.cost)
			}
		}
	}
	return nearest
}

// offer notes a way to a cell, if it is the cheapest so far.
func (c *Chart) offer(i, goal, step int, spent int32) {
	if v := &c.visits[i]; v.round != c.round || !v.closed && spent < v.spent {
		*v = visit{round: c.round, spent: spent, step: uint8(step)}
		c.frontier.push(openNode{estimate: spent + c.estimate(i, goal), cell: int32(i)})
	}
}

// estimate guesses the cost between two cells. It guesses a fifth high, which
// gives up the very best route for a search of far fewer cells.
func (c *Chart) estimate(a, b int) int32 {
	width := c.world.Arena.Width
	dx, dy := abs(a%width-b%width), abs(a/width-b/width)
	return int32(10*max(dx, dy)+4*min(dx, dy)) * (roadCost * 6 / 5)
}

func abs(n int) int { return max(n, -n) }

type openNode struct{ estimate, cell int32 }

// frontier is a binary heap. container/heap would allocate for every cell pushed.
type frontier []openNode

func (f *frontier) push(l openNode) {
	heap := append(*f, l) //nolint:gocritic // assigned back below
	for i := len(heap) - 1; i > 0 && heap[i].estimate < heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier) pop() openNode {
	heap, last := *f, len(*f)-1
	best := heap[0]
	heap[0], *f = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[i].estimate <= heap[child].estimate {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return best
}
