package collision_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/collision"
)

func TestValidate(t *testing.T) {
	for _, good := range []collision.Shape{
		block, shape(0, 1i, 1+1i, 1, 0), shape(0.3, 0.5), shape(0, 0, 17+17i), shape(0, 0, 0.3+0.1i, 0.9+0.3i, 1i),
	} {
		assert.NoError(t, good.Validate())
	}
	for message, bad := range map[string]collision.Shape{
		"at least one point":              {},
		"at most 32 points, not 33":       shape(0, make([]point, 33)...),
		"radius -1 is negative":           shape(-1, 0),
		"circle needs a radius":           shape(0, 0),
		"at point 2 the shape reaches":    shape(0, 0, -32000i),
		"more than 16 tiles":              shape(17, 0),
		"point 4 repeats point 1":         shape(0, 0, 1, 1i, 0),
		"on one line":                     shape(0, 0, 1, 2),
		"edge from point 2 to point 3":    shape(0, 0, 1, 0.3+0.3i, 1i),
		"not convex at the edge from poi": shape(0, towards(0), towards(144), towards(288), towards(72), towards(216)),
	} {
		assert.ErrorContains(t, bad.Validate(), message)
	}
}

func TestChannelsAreIndependent(t *testing.T) {
	for _, o := range []collision.Obstacle{shapes(block), {Mask: collision.MaskOf([]collision.Shape{block})}} {
		for ch := range collision.Channel(collision.Channels) {
			g := collision.NewGrid(3, 3)
			g.Add(ch, vec(1+1i), o)
			for other := range collision.Channel(collision.Channels) {
				_, hit := g.Sweep(other, vec(0.5+1.5i), vec(2), 0)
				assert.Equal(t, ch == other, hit)
				assert.Equal(t, ch == other, g.Blocked(other, vec(1.5+1.5i)))
			}
		}
	}
}

func TestAShapeReachesOverManyCells(t *testing.T) {
	g := collision.NewGrid(20, 20)
	g.Add(collision.Car, vec(2+2i), shapes(shape(0, -9, 15, 15i)))
	assert.True(t, g.Blocked(collision.Car, vec(3+15i)))
	assert.False(t, g.Blocked(collision.Car, vec(10+10i)))
}

func TestAMaskLandsOnItsPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Noise, with bits set outside the diamond too.
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var m collision.Mask
		for y := range m {
			m[y] = random.Uint64()
		}
		ground := func(x, y float64) point { return complex(y/32+x/64, y/32-x/64) }
		origin := 3 + 3i + ground(float64(rapid.IntRange(-40, 40).Draw(t, "right")), float64(rapid.IntRange(-20, 20).Draw(t, "down")))
		g := collision.NewGrid(8, 8)
		g.Add(collision.Sight, vec(origin), collision.Obstacle{Mask: &m})
		for y := -2; y < collision.MaskHeight+2; y++ {
			for x := -2; x < collision.MaskWidth+2; x++ {
				if g.Blocked(collision.Sight, vec(origin+ground(float64(x)-31.5, float64(y)+0.5))) != m.At(x, y) {
					t.Fatalf("pixel %d, %d is wrong", x, y)
				}
			}
		}
	})
}

func TestMasksOnOneCellAddUp(t *testing.T) {
	g := collision.NewGrid(2, 1)
	left, right := collision.MaskOf([]collision.Shape{shape(0.2, 0.25+0.5i)}), collision.MaskOf([]collision.Shape{shape(0.2, 0.75+0.5i)})
	g.Add(collision.Car, vec(0), collision.Obstacle{Mask: left})
	g.Add(collision.Car, vec(1), collision.Obstacle{Mask: left})
	g.Add(collision.Car, vec(0), collision.Obstacle{Mask: right})
	for p, want := range map[point]bool{0.25: true, 0.75: true, 1.25: true, 1.75: false} {
		assert.Equal(t, want, g.Blocked(collision.Car, vec(p+0.5i)), p)
	}
}

func TestShapesAndMasksFlipAlike(t *testing.T) {
	wedge := []collision.Shape{shape(0.05, 0.1+0.1i, 0.9+0.2i, 0.3+0.5i)}
	o := collision.Obstacle{Shapes: wedge, Mask: collision.MaskOf(wedge)}
	for flip, first := range map[[2]bool]point{{false, false}: 0.9 + 0.2i, {true, false}: 0.2 + 0.9i, {false, true}: 0.8 + 0.1i, {true, true}: 0.1 + 0.8i} {
		flipped := o.Flipped(flip[0], flip[1])
		require.Equal(t, vec(first), flipped.Shapes[0].Points[1])
		assert.Equal(t, collision.MaskOf(flipped.Shapes), flipped.Mask)
		assert.Equal(t, o, flipped.Flipped(flip[0], flip[1]))
	}
}
