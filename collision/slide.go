package collision

import "github.com/badsector-game/badsector/collision/fixed"

const (
	// leastSlider is the least radius that Slide works with: a smaller disc would drop between a mask's steps.
	leastSlider = broad
	// pushes is how many times a disc is pushed out of walls before it counts as wedged.
	pushes = 8
	// sameWall is the cosine of 8°. Normals that are closer than that belong to one wall.
	sameWall = unit * 99 / 100
)

// Slide moves a disc as far as it goes, sliding along whatever it meets, and
// returns where it ends. A disc that starts in a wall is pushed out first. A
// radius under 1/8 tile is taken as that.
//
// If the disc touched anything, first is the first touch; but a wall that it was
// already leaning on gives way to one that it then meets harder. The disc ends
// 1/256 tile from walls, so its position may be snapped to 1/512 tile.
func (g *Grid) Slide(ch Channel, from, move fixed.Vec, radius fixed.Num) (to fixed.Vec, first Hit, touched bool) {
	d := disc{layer: &g.layers[ch], at: widen(from), radius: max(leastSlider, int64(radius)) + 2*skin}
	if normal, pushed := d.free(); pushed {
		first, touched = newHit(0, 1, d.at, normal), true
	}
	p := newPath(d.at, widen(move), d.radius)
	whole, end := p.length, d.at.add(widen(move))
	c, hit := d.layer.sweep(&p)
	if !hit {
		return end.narrow(), first, touched
	}
	d.at = p.at(p.length)
	normal := d.layer.surface(d.at, c).normal
	if normal == (vec{}) {
		normal = against(p.direction)
	}
	first = newHit(p.length, whole, d.at, normal)
	leaning := -p.direction.times(p.length).along(normal) <= 2*skin

	// The rest is made in strides so short that the centre cannot get near a wall, each followed by a push back out.
	for done := p.length; done < whole; {
		stride := min(whole-done, d.radius/4)
		before := d.at
		met, moved := d.stride(p.direction, stride)
		if leaning && met.along(normal) < sameWall && met.dot(p.direction) < normal.dot(p.direction) && met != (vec{}) {
			first, normal = newHit(done, whole, before, met), met
		}
		if !moved {
			break
		}
		done += stride
	}
	return d.at.narrow(), first, true
}

// disc is a body in the middle of a Slide. Its radius includes the clearance that it keeps.
type disc struct {
	layer  *layer
	at     vec
	radius int64
}

// free pushes the disc out of any wall that it is deeper in than snapping explains.
func (d *disc) free() (normal vec, pushed bool) {
	c, overlaps := d.layer.nearest(d.at, d.radius-skin)
	if !overlaps {
		return vec{}, false
	}
	// To come out on the far side of a wall it would have to move farther than this.
	limit := d.radius + abs(c.distance)
	if c.distance <= 0 {
		limit += d.radius + tile
	}
	to, normal, settled := d.settle(d.at, vec{})
	if !settled || to.sub(d.at).length() >= limit {
		return vec{}, false
	}
	d.at = to
	return normal, normal != vec{}
}

// stride moves the disc a short way. It returns the normal of the wall that opposed it most, and whether it got anywhere.
func (d *disc) stride(direction vec, length int64) (met vec, moved bool) {
	to, met, settled := d.settle(d.at.add(direction.times(length)), direction)
	if gone := to.sub(d.at); settled && gone.dot(gone) <= (length+lip)*(length+lip) {
		d.at = to
		return met, gone != vec{}
	}
	// Wedged: no place nearby fits, so go straight on until it touches.
	p := path{from: d.at, direction: direction, length: length, radius: d.radius}
	_, hit := d.layer.sweep(&p)
	d.at = p.at(p.length)
	return met, !hit
}

// settle returns the place near p where the disc overlaps nothing, and of the
// normals that pushed it there the one most against heading.
func (d *disc) settle(p, heading vec) (to, met vec, settled bool) {
	var last vec
	for range pushes {
		c, overlaps := d.layer.nearest(p, d.radius-slop)
		if !overlaps {
			return p, met, true
		}
		if c.normal == (vec{}) {
			if c, overlaps = d.layer.wayOut(p); !overlaps {
				break
			}
		}
		normal := d.layer.surface(p, c).normal
		if met == (vec{}) || normal.dot(heading) < met.dot(heading) {
			met = normal
		}
		push := normal
		if last != (vec{}) && last.along(normal) < sameWall {
			// In a corner, leave the second wall by moving along the first.
			if push = last.perp(); push.dot(normal) < 0 {
				push = push.neg()
			}
		}
		gain := push.along(c.normal)
		if push != normal {
			gain = max(gain, push.along(normal))
		}
		if gain < unit/16 {
			break
		}
		p, last = p.add(push.times(min(d.radius-c.distance, MaxReach*tile)<<unitBits/gain)), normal
	}
	return p, met, false
}

// wayOut returns a contact with the nearest clear pixel along either axis from a point inside a mask.
func (l *layer) wayOut(p vec) (contact, bool) {
	for depth := int64(pixelWidth); depth <= tile; depth += pixelWidth {
		for _, out := range [4]vec{{unit, 0}, {0, unit}, {-unit, 0}, {0, -unit}} {
			if !l.solid(pixelAt(p.add(out.times(depth)))) {
				return contact{distance: -depth, normal: out}, true
			}
		}
	}
	return contact{}, false
}
