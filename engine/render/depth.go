package render

import (
	"cmp"
	"slices"
)

// solid is what depth sorting knows of something that stands in the level.
type solid struct {
	// base is the ground that it stands on: a point for anything that moves.
	base Box
	// screen is what it may cover.
	screen Box
}

// compareDepth is below zero if a is behind b, above zero if it is in front,
// and zero if neither hides the other.
//
// One number cannot give this order: a car beside the near end of a long wall is
// nearer than the wall's middle on both sides of the wall. What decides is the
// axis along which the two lie farther apart.
func compareDepth(a, b Box) int {
	gapX := max(a.Min.X-b.Max.X, b.Min.X-a.Max.X)
	gapY := max(a.Min.Y-b.Max.Y, b.Min.Y-a.Max.Y)
	alongX := cmp.Compare(a.Min.X+a.Max.X, b.Min.X+b.Max.X)
	alongY := cmp.Compare(a.Min.Y+a.Max.Y, b.Min.Y+b.Max.Y)
	switch {
	case gapX > gapY:
		return alongX
	case gapY > gapX:
		return alongY
	}
	return cmp.Compare(alongX+alongY, 0)
}

// sorter orders solids from back to front, reusing its memory.
type sorter struct {
	solids []solid
	// byDistance holds indices into solids, the farthest centre first.
	byDistance []ranked
	// columns holds, for each strip of the screen, the ranks of the solids that reach into it.
	columns [sortColumns]struct{ all, oblong []int32 }
	left    float64
	width   float64
	placed  []bool
	behind  []int32
	order   []int32
}

type ranked struct {
	distance float64
	index    int32
}

const sortColumns = 24

// sort returns the indices of the solids, which lie in view, in the order in which to draw them.
func (s *sorter) sort(solids []solid, view Box) []int32 {
	s.solids, s.left, s.width = solids, view.Min.X, view.Size().X/sortColumns
	s.byDistance, s.order = s.byDistance[:0], s.order[:0]
	for i := range solids {
		centre := solids[i].base.Centre()
		s.byDistance = append(s.byDistance, ranked{centre.X + centre.Y, int32(i)})
	}
	slices.SortFunc(s.byDistance, func(a, b ranked) int {
		if a.distance < b.distance || a.distance == b.distance && a.index < b.index {
			return -1
		}
		return 1
	})
	s.fillColumns()
	s.placed = append(s.placed[:0], make([]bool, len(solids))...)
	for rank := range s.byDistance {
		s.place(int32(rank), false)
	}
	return s.order
}

func (s *sorter) at(rank int32) *solid { return &s.solids[s.byDistance[rank].index] }

func (s *sorter) span(screen Box) (first, last int) {
	column := func(x float64) int { return int(max(0, min(sortColumns-1, (x-s.left)/s.width))) }
	return column(screen.Min.X), column(screen.Max.X)
}

func (s *sorter) fillColumns() {
	for i := range s.columns {
		s.columns[i].all, s.columns[i].oblong = s.columns[i].all[:0], s.columns[i].oblong[:0]
	}
	for rank := range int32(len(s.byDistance)) {
		thing := s.at(rank)
		first, last := s.span(thing.screen)
		for i := first; i <= last; i++ {
			s.columns[i].all = append(s.columns[i].all, rank)
			if thing.oblong() {
				s.columns[i].oblong = append(s.columns[i].oblong, rank)
			}
		}
	}
}

// oblong reports whether the base is longer one way than the other. Among
// points and squares, the distance of the centres already gives the right order.
func (s *solid) oblong() bool {
	size := s.base.Size()
	return size.X != size.Y
}

// place appends a solid to the order, after all that it hides. One that comes
// early, ahead of its turn, cannot count on the farther ones being placed.
func (s *sorter) place(rank int32, early bool) {
	if s.placed[rank] {
		return
	}
	s.placed[rank] = true
	thing := s.at(rank)
	start := len(s.behind)
	first, last := s.span(thing.screen)
	for i := first; i <= last; i++ {
		rivals := s.columns[i].oblong
		if early || thing.oblong() {
			rivals = s.columns[i].all
		}
		for _, other := range rivals {
			if !s.placed[other] && s.hides(rank, other) {
				s.behind = append(s.behind, other)
			}
		}
	}
	end := len(s.behind)
	slices.Sort(s.behind[start:end])
	for i := start; i < end; i++ {
		s.place(s.behind[i], true)
	}
	s.behind = s.behind[:start]
	s.order = append(s.order, s.byDistance[rank].index)
}

func (s *sorter) hides(front, back int32) bool {
	a, b := s.at(front), s.at(back)
	if !a.screen.Overlaps(b.screen) {
		return false
	}
	order := compareDepth(a.base, b.base)
	return order > 0 || order == 0 && back < front
}
