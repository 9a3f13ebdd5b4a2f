package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func point(x, y float64) Box { return Box{Vec{x, y}, Vec{x, y}} }

func TestACarBesideALongWallIsOnItsOwnSide(t *testing.T) {
	wall := Box{Vec{0, 5}, Vec{20, 5.2}}
	for x := 0.5; x < 20; x++ {
		assert.Negative(t, compareDepth(point(x, 4.5), wall), x)
		assert.Positive(t, compareDepth(point(x, 5.7), wall), x)
	}
	assert.Negative(t, compareDepth(point(-0.5, 5.1), wall))
	assert.Positive(t, compareDepth(point(20.5, 5.1), wall))
}

// town scatters blocks that do not touch, and points between them.
func town(random *rand.Rand) (solids []solid) {
	for range 150 {
		corner := Vec{24 * random.Float64(), 24 * random.Float64()}
		base := Box{corner, corner}
		if random.IntN(2) == 0 {
			base.Max = corner.Add(Vec{0.2 + 7*random.Float64(), 0.2 + 7*random.Float64()})
		}
		if !slices.ContainsFunc(solids, func(s solid) bool { return s.base.Overlaps(base.Grow(0.5)) }) {
			screen := Box{Vec{Vec{base.Min.X, base.Max.Y}.Project().X, base.Min.Project().Y - 200}, Vec{Vec{base.Max.X, base.Min.Y}.Project().X, base.Max.Project().Y}}
			solids = append(solids, solid{base, screen.Grow(8)})
		}
	}
	return solids
}

// The truth is found apart from compareDepth, by walking from a point of one solid straight towards the camera.
func TestWhateverALineOfSightMeetsLaterIsDrawnLater(t *testing.T) {
	var s sorter
	checked := 0
	for seed := range uint64(40) {
		solids := town(rand.New(rand.NewPCG(seed, 0)))
		order := s.sort(solids, Box{Vec{-900, -200}, Vec{900, 900}})
		require.Len(t, order, len(solids))
		for i, far := range solids {
			for j, near := range solids {
				for step := 0.0; step < 6 && i != j; step += 0.1 {
					if near.base.Contains(far.base.Centre().Add(Vec{step, step})) {
						require.Less(t, slices.Index(order, int32(i)), slices.Index(order, int32(j)), "seed %d: %v is behind %v", seed, far.base, near.base)
						checked++
						break
					}
					if near.base.Contains(far.base.Centre().Sub(Vec{step, step})) {
						require.Greater(t, slices.Index(order, int32(i)), slices.Index(order, int32(j)), "seed %d: %v is before %v", seed, far.base, near.base)
						break
					}
				}
			}
		}
	}
	assert.Greater(t, checked, 300)
}
