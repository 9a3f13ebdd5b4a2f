package collision

// outline is the stretch of a mask's border round a contact that runs straight,
// to within a pixel, on either side of it. It is followed from pixel to pixel
// over the whole level, shapes included, so it does not notice where a mask ends.
type outline struct {
	// points holds the middles of the pixels' outer sides, in order, with the solid
	// on their right. They are counted in half pixels from the one at the contact.
	points     [2*outlineSteps + 1]struct{ x, y int16 }
	first, end int
	origin     vec // in the screen's frame
}

const (
	// outlineSteps is the most sides that are followed each way, and the index of the one at the contact.
	outlineSteps = 64
	// outlineWobble is how far, in half pixels, a border may stray and still be straight.
	outlineWobble = 3
	// overshoot is how many sides round a corner are followed before the corner shows.
	overshoot = 4
	// nearby is how many sides each way describe a border that bends.
	nearby = 8

	cos30 = unit * 866 / 1000
)

// side is one side of a solid pixel that has a clear pixel beyond it.
type side struct{ pixel, out vec }

// middle returns the middle of the side, in half pixels.
func (s side) middle() vec { return s.pixel.add(s.pixel).add(s.out).add(vec{1, 1}) }

// next returns the side that follows s along the border, forwards for a hand of 1 and backwards for -1.
func (s side) next(l *layer, hand int64) side {
	ahead := vec{-s.out.y * hand, s.out.x * hand}
	switch beside := s.pixel.add(ahead); {
	case l.solid(beside.add(s.out)):
		return side{beside.add(s.out), ahead.neg()}
	case l.solid(beside):
		return side{beside, s.out}
	}
	return side{s.pixel, ahead}
}

// around lists a pixel and its neighbours, nearest first.
var around = [...]vec{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// trace follows the border from a touched pixel, on the side that the normal points
// to if that is open. It is not where a ray has found the notch between a pixel and a shape.
func (o *outline) trace(l *layer, touched, normal vec) bool {
	n := toScreen(normal)
	most, next := vec{sign(n.x), 0}, vec{0, sign(n.y | 1)}
	if abs(n.y) > abs(n.x) {
		most, next = next, vec{sign(n.x | 1), 0}
	}
	for _, outs := range [2][2]vec{{most, next}, {next.neg(), most.neg()}} {
		for _, offset := range around {
			for _, out := range outs {
				if start := (side{touched.add(offset), out}); l.solid(start.pixel) && !l.solid(start.pixel.add(out)) {
					o.origin = halfPixels(start.middle())
					o.first, o.end = outlineSteps-o.follow(l, start, -1), outlineSteps+1+o.follow(l, start, 1)
					return true
				}
			}
		}
	}
	return false
}

// follow stores the border one way from start for as long as one line can pass near all of it, and returns the count.
func (o *outline) follow(l *layer, start side, hand int64) int {
	var left, right vec // the wedge of directions that such a line may still have
	var farthest int64
	s, origin := start, start.middle()
	for i := 1; i <= outlineSteps; i++ {
		s = s.next(l, hand)
		p := s.middle().sub(origin)
		distance := max(abs(p.x), abs(p.y))
		if distance > outlineWobble {
			aside := vec{0, sign(p.x) * outlineWobble}
			if abs(p.y) > abs(p.x) {
				aside = vec{-sign(p.y) * outlineWobble, 0}
			}
			if left == (vec{}) || left.cross(p.sub(aside)) > 0 {
				left = p.sub(aside)
			}
			if right == (vec{}) || right.cross(p.add(aside)) < 0 {
				right = p.add(aside)
			}
		}
		if left.cross(right) < 0 || distance < farthest-2 || s == start {
			return max(0, i-1-overshoot)
		}
		farthest = max(farthest, distance)
		point := &o.points[outlineSteps+i*int(hand)]
		point.x, point.y = int16(p.x), int16(p.y)
	}
	return outlineSteps - overshoot
}

// halfPixels converts half pixels to the screen's frame.
func halfPixels(p vec) vec { return vec{p.x * pixelWidth / 2, p.y * pixelHeight / 2} }

func (o *outline) point(i int) vec {
	return halfPixels(vec{int64(o.points[i].x), int64(o.points[i].y)})
}

// heading returns the direction on the ground of the line that best fits the points from first up to end.
func (o *outline) heading(first, end int) vec {
	var sum vec
	for i := first; i < end; i++ {
		p, weight := o.point(i), int64(2*i-first-end+1)
		sum = sum.add(vec{p.x * weight, p.y * weight})
	}
	return directionToGround(vec{sum.x / 16, sum.y / 16}.direction())
}

// faces returns the two straight stretches that meet at the contact, and whether there is a bend between them.
func (o *outline) faces() (before, after face, bent bool) {
	if o.first > outlineSteps-nearby || o.end <= outlineSteps+nearby {
		return face{}, face{}, false
	}
	in, out := o.heading(o.first, outlineSteps), o.heading(outlineSteps+1, o.end)
	return face{in.perp().neg(), in}, face{out.perp().neg(), out.neg()}, in.along(out) < cos30
}

// near returns the range of points close to the contact.
func (o *outline) near() (first, end int) {
	return max(o.first, outlineSteps-nearby), min(o.end, outlineSteps+1+nearby)
}

// normal returns the normal of the whole outline, or of its middle if it bends. It is zero for a speck.
func (o *outline) normal(bent bool) vec {
	first, end := o.first, o.end
	if bent {
		first, end = o.near()
	}
	return o.heading(first, end).perp().neg()
}

// crest returns how far the pixels close to the contact stand above a point of the ground.
func (o *outline) crest(normal, p vec) int64 {
	n, base := directionToScreen(normal), o.origin.sub(toScreen(p))
	// A side's ends stand higher than its middle.
	ends := max(abs(vec{pixelWidth / 2, 0}.along(n)), abs(vec{0, pixelHeight / 2}.along(n)))
	var crest int64
	for i, end := o.near(); i < end; i++ {
		crest = max(crest, base.add(o.point(i)).along(n)+ends)
	}
	return lengthToGround(crest)
}
