package collision

import "github.com/badsector-game/badsector/collision/fixed"

// Hit is where a move meets an obstacle.
type Hit struct {
	// Time is the part of the move that was made, from 0 to 1.
	Time fixed.Num
	// At is where the moving centre is then.
	At fixed.Vec
	// Normal has length one and points out of the obstacle.
	Normal fixed.Vec
}

// Rebound returns the velocity v after the hit. With a bounce of 0 it slides
// along the obstacle, and with 1 it is mirrored. A v that moves away is unchanged.
func (h Hit) Rebound(v fixed.Vec, bounce fixed.Num) fixed.Vec {
	closing := v.Dot(h.Normal)
	if closing >= 0 {
		return v
	}
	return v.Sub(h.Normal.Scale(closing.Mul(fixed.One + bounce)))
}

// Sweep returns the first obstacle that a disc meets on a move of any length. A radius of 0 makes it a ray.
//
// The hit is 1/512 tile short of the obstacle, and clear of a mask's pixel steps,
// so a rebound can be swept on from Hit.At. A centre that starts inside an obstacle
// hits at time 0; a disc that only overlaps one may move away from it.
func (g *Grid) Sweep(ch Channel, from, move fixed.Vec, radius fixed.Num) (Hit, bool) {
	l := &g.layers[ch]
	p := newPath(widen(from), widen(move), max(0, int64(radius))+skin)
	whole := p.length
	c, hit := l.sweep(&p)
	if !hit {
		return Hit{}, false
	}
	s := l.surface(p.at(p.length), c)
	lift := l.lift(&p, s)
	switch {
	case s.normal == vec{}:
		s.normal = against(p.direction)
	case lift.length < skin && s.normal.dot(p.direction) >= 0:
		// Neither turned nor lifted, the mover would meet the same pixel for ever.
		s.normal = c.normal
	}
	return newHit(p.length, whole, lift.at(lift.length), s.normal), true
}

// lift returns the way up from the end of p to where it is clear of the surface's unevenness.
func (l *layer) lift(p *path, s surface) path {
	up := path{from: p.at(p.length), direction: s.normal, length: s.lift, radius: p.radius - slop}
	if s.lift == 0 {
		return up
	}
	if _, blocked := l.sweep(&up); blocked && p.radius < broad {
		// A ray in the notch between a pixel and a shape backs out the way it came.
		up.from, up.length = p.at(max(0, p.length-lip)), s.lift
		l.sweep(&up)
	}
	return up
}

// SweepDisc returns where a moving point meets a disc. For two discs, add their
// radii. A point that starts inside hits at time 0.
func SweepDisc(from, move, centre fixed.Vec, radius fixed.Num) (Hit, bool) {
	// Most calls are for a disc that is nowhere near.
	start, reach := widen(from).sub(widen(centre)), int64(radius)
	end := start.add(widen(move))
	if min(start.x, end.x) > reach || max(start.x, end.x) < -reach || min(start.y, end.y) > reach || max(start.y, end.y) < -reach {
		return Hit{}, false
	}
	p := newPath(widen(from), widen(move), 0)
	var distance int64
	if abs(start.x) > reach || abs(start.y) > reach || start.dot(start) > reach*reach {
		var hit bool
		if distance, hit = p.meetsCircle(widen(centre), reach); !hit {
			return Hit{}, false
		}
	}
	at := p.at(distance)
	normal := at.sub(widen(centre)).direction()
	if normal == (vec{}) {
		normal = against(p.direction)
	}
	return newHit(distance, p.length, at, normal), true
}

// against returns the normal for a hit that has no side: back the way it came.
func against(direction vec) vec {
	if direction == (vec{}) {
		return vec{unit, 0}
	}
	return direction.neg()
}

func newHit(distance, whole int64, at, normal vec) Hit {
	return Hit{Time: fixed.Num(distance * tile / max(1, whole)), At: at.narrow(), Normal: normal.narrowDirection()}
}

// sweep shortens p to the first obstacle on it, looking only in the cells on the way.
func (l *layer) sweep(p *path) (first contact, hit bool) {
	if l.walled {
		first, hit = l.sweepBorders(p)
	}
	const margin = overhang + slop
	b := p.band(margin)
	top, bottom := p.heights(margin)
	top, bottom = max(0, cellOf(top)), min(l.height-1, cellOf(bottom))
	for y, down := inOrder(top, bottom, p.direction.y); y >= top && y <= bottom; y += down {
		left, right := b.span(y*tile, (y+1)*tile)
		left, right = max(0, cellOf(left)), min(l.width-1, cellOf(right))
		for x, across := inOrder(left, right, p.direction.x); x >= left && x <= right; x += across {
			if i := y*l.width + x; l.cells[i] == 0 && (l.cellMasks == nil || l.cellMasks[i] == 0) {
				continue
			}
			if l.sweepCell(vec{x, y}, p, &first) {
				// Only the cells up to this hit can still hold an earlier one.
				hit, b = true, p.band(margin)
				above, below := p.heights(margin)
				top, bottom = max(top, cellOf(above)), min(bottom, cellOf(below))
				lo, hi := b.span(y*tile, (y+1)*tile)
				left, right = max(left, min(x, cellOf(lo))), min(right, max(x, cellOf(hi)))
			}
		}
	}
	return first, hit
}

func (l *layer) sweepBorders(p *path) (first contact, hit bool) {
	for _, b := range l.borders(p.from) {
		if b.distance < 0 {
			p.length = 0
			return contact{distance: b.distance, normal: b.normal}, true
		}
		if distance, meets := p.meetsLine(b.normal, b.distance-p.radius); meets {
			p.length = distance
			first, hit = contact{distance: min(b.distance, p.radius), normal: b.normal}, true
		}
	}
	return first, hit
}

// sweepCell shortens p to the first obstacle of one cell, and stores the contact with it.
func (l *layer) sweepCell(cell vec, p *path, first *contact) (hit bool) {
	for i := l.cells[cell.y*l.width+cell.x]; i != 0; i = l.entries[i].next {
		e := &l.entries[i]
		local := *p
		local.from = p.from.sub(widen(e.origin))
		if c, meets := e.shape.sweep(&local); meets {
			*first, hit, p.length = c, true, local.length
		}
	}
	if m := l.mask(cell); m != nil {
		if c, meets := m.sweep(cell, p); meets {
			*first, hit = c, true
		}
	}
	return hit
}
