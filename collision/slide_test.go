package collision_test

import (
	"math"
	"math/cmplx"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/collision"
)

// lean is the speed that a car's engine adds in a tick.
const lean = 0.006

func TestNothingCatchesOnASeam(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, s scene) {
		w, radius, speed := drawWall(t), drawRadius(t), between(t, "speed", 0.1, boostMove)
		s.build(w)
		along := w.normal * rapid.SampledFrom([]point{1i, -1i}).Draw(t, "way")
		start := w.through - by(along, 8) + by(w.normal, radius+pixel)
		c := car{s.Grid, vec(start), vec(by(along, speed)), radius}

		// Where a sliver is too thin to get a pixel, the side of the shape under it is bare.
		tilt := map[method]float64{parametric: 0.5, lookup: 2, mixed: 6}[s.method]
		ticks, touches := int(16/speed), 0
		for tick := range ticks {
			if hit, touched := c.tick(by(w.normal, -lean)); touched {
				touches++
				require.Less(t, degreesApart(at(hit.Normal), w.normal), tilt, "the normal at %v", c.at)
			}
			require.False(t, c.overlaps())
			if tick > 8 {
				require.InDelta(t, radius, w.height(at(c.at)), s.allowance(3*skin, pixel))
			}
		}
		assert.Greater(t, touches, ticks/4)
		assert.InEpsilon(t, speed, dot(at(c.move), along), 0.04)
		assert.InEpsilon(t, speed*float64(ticks), dot(at(c.at)-start, along), 0.03)
	})
}

func TestACarPressedAlongAWallForMinutesNeverCreepsIn(t *testing.T) {
	for _, m := range methods {
		for _, facing := range []float64{0, 45, 90, 135, 200, 317} {
			s, w := newScene(m, 1), wall{middle, towards(facing)}
			s.build(w)
			c := car{grid: s.Grid, at: vec(middle + by(w.normal, 0.6)), radius: 0.55}
			least := math.Inf(1)
			for tick := range 3 * 60 * 60 {
				c.move = vec(w.normal * complex(-0.05, 0.08*math.Cos(float64(tick)/60)))
				c.tick(0)
				require.False(t, c.overlaps(), "%s facing %v, tick %d", m, facing, tick)
				least = min(least, w.height(at(c.at)))
			}
			assert.InDelta(t, c.radius, least, s.allowance(3*skin, pixel/2), "%s facing %v", m, facing)
		}
	}
}

func TestACarRestsInACornerAndCanLeave(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, s scene) {
		first, opening := drawWall(t), between(t, "opening", 15, 170)
		second := wall{first.through, first.normal * towards(180-opening)}
		s.build(first)
		s.build(second)
		out := first.normal * towards(90-opening/2)
		c := car{grid: s.Grid, at: vec(first.through + by(out, 6)), radius: drawRadius(t)}
		push := by(-out*towards(between(t, "aim", -0.4, 0.4)*(170-opening)), lean)

		jitter := pixel / 4
		if opening > 145 {
			jitter = pixel / 2 // With no friction, it rocks in so flat a valley.
		}
		var rest point
		for tick := range 400 {
			c.move = vec(by(at(c.move), 0.97))
			c.tick(push)
			require.False(t, c.overlaps())
			if tick <= 350 {
				rest = at(c.at)
			}
			require.Less(t, cmplx.Abs(at(c.at)-rest), jitter)
		}
		assert.InDelta(t, c.radius, max(first.height(rest), second.height(rest)), s.allowance(0.02, 1.5*pixel), "it stopped short")
		assert.Less(t, cmplx.Abs(at(c.move)), 3*lean, "speed builds up against a wall")

		for range 30 {
			c.tick(by(out, lean))
		}
		assert.Greater(t, dot(at(c.at)-rest, out), 1.0)
	})
}

// drawPen surrounds the middle with the thinnest walls there are, in a triangle that may be very sharp.
func drawPen(t *rapid.T, s scene) figure {
	turn, width := towards(between(t, "turn", 0, 360)), between(t, "width", 1.5, 6)
	pen := figure{points: []point{middle + turn*9, middle + turn*complex(-3, width), middle + turn*complex(-3, -width)}}
	for i, corner := range pen.points {
		s.draw(figure{points: []point{corner, pen.points[(i+1)%3]}})
	}
	return pen
}

func TestNoCarTunnelsAtFourTimesBoostSpeed(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, s scene) {
		pen := drawPen(t, s)
		c := car{grid: s.Grid, at: vec(middle), radius: between(t, "radius", 0.15, 0.65)}
		for range 8 {
			move := vec(by(towards(between(t, "heading", 0, 360)), 4*boostMove))
			for range 12 {
				c.move = move
				c.tick(0)
				require.Less(t, pen.distance(at(c.at)), -c.radius+s.allowance(0, pixel/2))
				require.False(t, c.overlaps())
			}
		}
	})
}

func TestADiscPassesAGapOnlyIfItFits(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, s scene) {
		way, radius, fits := towards(between(t, "way", 0, 360)), drawRadius(t), rapid.Bool().Draw(t, "fits")
		gap := radius - s.allowance(0.02, pixel)
		if fits {
			gap = radius + s.allowance(0.01, pixel)
		}
		s.draw(figure{points: []point{middle + way*complex(0, gap), middle + way*5i}})
		s.draw(figure{points: []point{middle - way*complex(0, gap), middle - way*5i}})
		c := car{grid: s.Grid, at: vec(middle + way*complex(-2, between(t, "aside", -0.2, 0.2))), radius: radius}
		move := vec(by(way, between(t, "speed", 0.1, 4*boostMove)))
		for range 60 {
			c.move = move
			c.tick(0)
		}
		assert.Equal(t, fits, dot(at(c.at)-middle, way) > 0)
	})
}

func TestADiscThatStartsInAWallIsPushedOut(t *testing.T) {
	forEachMethod(t, func(t *rapid.T, s scene) {
		w, radius := drawWall(t), drawRadius(t)
		s.build(w)
		from := w.through + by(w.normal, between(t, "height", 0.06, radius-pixel))
		to, hit, touched := s.Slide(collision.Car, vec(from), vec(0), num(radius))
		require.True(t, touched)
		assert.Zero(t, hit.Time)
		assert.False(t, s.Overlaps(collision.Car, to, num(radius)))
		assert.InDelta(t, 0, cmplx.Abs(at(to)-w.through-by(w.normal, radius)), s.allowance(3*skin, 2*pixel))
	})
}

func TestADiscWhoseCentreIsInAWallGetsOut(t *testing.T) {
	for _, m := range methods {
		s := newScene(m, 1)
		s.put(middle, block)
		to, _, _ := s.Slide(collision.Car, vec(middle+0.8+0.5i), vec(0), num(0.5))
		assert.InDelta(t, 0, cmplx.Abs(at(to)-(middle+1.5+0.5i)), pixel, m)
	}
}

func TestACornerStopsACarThatLeansOnOneWall(t *testing.T) {
	g := collision.NewGrid(4, 4)
	to, hit, touched := g.Slide(collision.Car, vec(0.6+0.504i), vec(-0.2-0.01i), num(0.5))
	require.True(t, touched)
	assert.Less(t, degreesApart(at(hit.Normal), 1), 6.0)
	assert.InDelta(t, 0, cmplx.Abs(at(to)-(0.504+0.504i)), 0.001)
}

func TestSlideInTheOpenIsExact(t *testing.T) {
	to, _, touched := collision.NewGrid(4, 4).Slide(collision.Car, vec(2+2i), vec(0.123-0.456i), num(0.5))
	assert.False(t, touched)
	assert.Equal(t, vec(2+2i).Add(vec(0.123-0.456i)), to)
}
