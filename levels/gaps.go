package levels

import (
	"cmp"
	"image"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
)

const (
	// homeSteps is how far round a spawn the ground counts as inside the fence.
	homeSteps = 4 * nodesPerCell
	// widestGaps is the most nodes that all gaps may span together. Past it there is no fence to speak of.
	widestGaps = 32 * nodesPerCell
)

// gaps returns the middle of each opening through which cars get to the level's edge.
//
// A fence may stand anywhere and be made of anything, so its gaps are found as the
// least that would have to be walled up: a minimum cut. Routes that share no step are
// laid from the edge to the spawns until no more fit, and the gaps are where they jam.
func (r *reach) gaps() []fixed.Vec {
	if len(r.rim) == 0 {
		return nil
	}
	t := traffic{
		reach: r, steps: r.stepsFromSpawns(), entered: make([]bool, len(r.rim)),
		taken: make([]uint8, len(r.nodes)), seen: make([]uint8, len(r.nodes)),
	}
	for t.addRoute() {
		if t.search > widestGaps {
			return []fixed.Vec{nodePosition(r.rim[0])}
		}
	}
	return middles(t.jams())
}

// stepsFromSpawns returns how far each node is from the nearest spawn, counting from 1, or 0 if no car gets there.
func (r *reach) stepsFromSpawns() []int32 {
	steps := make([]int32, len(r.nodes))
	for _, start := range r.starts {
		steps[r.index(start)] = 1
	}
	for wave, next := slices.Clone(r.starts), []image.Point(nil); len(wave) > 0; wave, next = next, wave[:0] {
		for _, node := range wave {
			for _, step := range neighbourSteps[:4] {
				if i := r.index(node.Add(step)); r.nodes[i] != blocked && steps[i] == 0 {
					steps[i], next = steps[r.index(node)]+1, append(next, node.Add(step))
				}
			}
		}
	}
	return steps
}

// traffic is the routes from the level's edge to the spawns.
type traffic struct {
	*reach
	steps []int32
	// entered says at which nodes of the rim a route starts.
	entered []bool
	// taken has a bit for each of a node's four steps that a route takes.
	taken []uint8
	// seen holds the last search that came to each node, and explored is all that the current one has left behind.
	seen     []uint8
	search   uint8
	explored []image.Point
}

// addRoute lays one more route, if there is room. It may divert the earlier ones.
func (t *traffic) addRoute() bool {
	t.search, t.explored = t.search+1, t.explored[:0]
	for i, start := range t.rim {
		if t.entered[i] || t.seen[t.index(start)] == t.search {
			continue
		}
		if route := t.findRoute(start); route != nil {
			t.entered[i] = true
			for n, to := range route[1:] {
				t.take(route[n], to)
			}
			return true
		}
	}
	return false
}

// findRoute searches depth first, and towards the spawns, so that on open ground it looks at little but the route.
func (t *traffic) findRoute(start image.Point) []image.Point {
	for route := []image.Point{start}; len(route) > 0; {
		node := route[len(route)-1]
		if t.seen[t.index(node)] = t.search; t.steps[t.index(node)] <= homeSteps {
			return route
		}
		best := node
		for way, step := range neighbourSteps[:4] {
			i := t.index(node.Add(step))
			free := t.steps[i] > 0 && t.seen[i] != t.search && t.taken[t.index(node)]&(1<<way) == 0
			if free && (best == node || t.steps[i] < t.steps[t.index(best)]) {
				best = node.Add(step)
			}
		}
		if best != node {
			route = append(route, best)
		} else {
			route, t.explored = route[:len(route)-1], append(t.explored, node)
		}
	}
	return nil
}

// take uses up a step, or cancels that of a route which goes the other way.
func (t *traffic) take(from, to image.Point) {
	bit := func(step image.Point) uint8 { return 1 << slices.Index(neighbourSteps[:4], step) }
	if back := bit(from.Sub(to)); t.taken[t.index(to)]&back != 0 {
		t.taken[t.index(to)] &^= back
	} else {
		t.taken[t.index(from)] |= bit(to.Sub(from))
	}
}

// jams returns the nodes that the last search, which failed, could not get into.
func (t *traffic) jams() (jams []image.Point) {
	add := func(node image.Point) {
		if i := t.index(node); t.steps[i] > 0 && t.seen[i] != t.search {
			jams = append(jams, node)
		}
	}
	for _, node := range t.rim {
		add(node)
	}
	for _, node := range t.explored {
		for _, step := range neighbourSteps[:4] {
			add(node.Add(step))
		}
	}
	return jams
}

// middles returns the middlemost of each group of nodes that lie within a cell of one another.
func middles(nodes []image.Point) (middles []fixed.Vec) {
	apart := func(a, b image.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }
	for len(nodes) > 0 {
		size, sum := 1, image.Point{}
		for i := 0; i < size; i++ {
			sum = sum.Add(nodes[i])
			for j := size; j < len(nodes); j++ {
				if apart(nodes[i], nodes[j]) <= nodesPerCell*nodesPerCell {
					nodes[size], nodes[j] = nodes[j], nodes[size]
					size++
				}
			}
		}
		middle := slices.MinFunc(nodes[:size], func(a, b image.Point) int { return cmp.Compare(apart(a, sum.Div(size)), apart(b, sum.Div(size))) })
		middles, nodes = append(middles, nodePosition(middle)), nodes[size:]
	}
	return middles
}
