package collision

import "github.com/badsector-game/badsector/collision/fixed"

// path is the straight way of a disc's centre. A sweep shortens it at each
// obstacle that it finds, so that farther ones are turned down early.
type path struct {
	from, direction vec
	length, radius  int64
}

func newPath(from, move vec, radius int64) path {
	direction, length := move.split()
	return path{from: from, direction: direction, length: length, radius: radius}
}

// at returns where the centre is after the given distance.
func (p *path) at(distance int64) vec { return p.from.add(p.direction.times(distance)) }

// meetsCircle returns after what distance the centre, which starts outside a circle, enters it.
func (p *path) meetsCircle(centre vec, radius int64) (distance int64, ok bool) {
	offset := centre.sub(p.from)
	ahead, aside := offset.along(p.direction), offset.along(p.direction.perp())
	if ahead <= 0 || abs(aside) >= radius || ahead-radius > p.length {
		return 0, false
	}
	distance = max(0, ahead-fixed.Root(radius*radius-aside*aside))
	return distance, distance <= p.length
}

// meetsLine returns after what distance the centre has closed the gap to a line with the given normal.
func (p *path) meetsLine(normal vec, gap int64) (distance int64, ok bool) {
	closing := -p.direction.along(normal)
	if closing <= 0 || gap<<unitBits > p.length*closing {
		return 0, false
	}
	return max(0, gap) << unitBits / closing, true
}

// heights returns the least and the greatest y within margin of the moving disc.
func (p *path) heights(margin int64) (top, bottom int64) {
	end, reach := p.at(p.length).y, p.radius+margin
	return min(p.from.y, end) - reach, max(p.from.y, end) + reach
}

// band is the ground that a path covers. It is read row by row, both in cells and in a mask's pixels.
type band struct {
	from, to vec
	reach    int64
	slope    int64 // x per y, with slopeBits behind the point
}

const slopeBits = 28

// band returns all that lies within margin of the moving disc.
func (p *path) band(margin int64) band {
	b := band{from: p.from, to: p.at(p.length), reach: p.radius + margin}
	if move := b.to.sub(b.from); move.y != 0 {
		b.slope = move.x << slopeBits / move.y
	}
	return b
}

// span returns the least and the greatest x of the band between two heights.
func (b *band) span(top, bottom int64) (left, right int64) {
	x0, x1 := b.from.x, b.to.x
	if b.from.y != b.to.y {
		x0, x1 = b.xAt(top-b.reach), b.xAt(bottom+b.reach)
	}
	return min(x0, x1) - b.reach, max(x0, x1) + b.reach
}

func (b *band) xAt(y int64) int64 {
	y = max(min(b.from.y, b.to.y), min(max(b.from.y, b.to.y), y))
	return b.from.x + (y-b.from.y)*b.slope>>slopeBits
}

// inOrder returns where to start, and by what to step, to count through lo..hi the way that heading points.
func inOrder(lo, hi, heading int64) (first, step int64) {
	if heading < 0 {
		return hi, -1
	}
	return lo, 1
}
