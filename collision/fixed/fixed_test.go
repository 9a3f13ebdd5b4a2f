package fixed

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTrigonometryFollowsTheRealThingAllTheWayRound(t *testing.T) {
	for i := range fullTurn {
		a := Angle(i)
		require.InDelta(t, math.Sin(a.Radians()), a.Sin().Float(), 3e-5)
		require.InDelta(t, math.Cos(a.Radians()), a.Cos().Float(), 3e-5)
		require.InDelta(t, 0, a.To(a.Vec().Scale(Int(9)).Angle()), 1)
		require.Equal(t, a, Degrees(a.Degrees()))
	}
	assert.Equal(t, 3*QuarterTurn, Degrees(Int(-90)))
}

func TestRootRoundsDown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 10000 {
		x := random.Int64() >> (1 + random.IntN(62))
		root := Root(x)
		require.LessOrEqual(t, root*root, x)
		require.Greater(t, (root+1)*(root+1), x)
	}
}

func TestEvenTheShortestVectorHasAUnitOfLengthOne(t *testing.T) {
	for _, v := range []Vec{{1, 1}, {-3, 7}, {One, 0}, Cell(500, -400)} {
		assert.InDelta(t, 1, v.Unit().Len().Float(), 3e-4, "%v", v)
	}
}

func TestResultsOutOfRangeSaturate(t *testing.T) {
	assert.Equal(t, Max, Int(500).Mul(Int(500)))
	assert.Equal(t, -Max, Int(-1).Div(0))
	assert.Equal(t, Max, Cell(500, 500).Dot(Cell(500, 500)))
}

func TestTextReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		n := Num(random.Int32N(1<<26) - 1<<25)
		var back Num
		require.NoError(t, back.UnmarshalText([]byte(n.String())))
		require.Equal(t, n, back)
	}
	assert.Equal(t, "0.3", FromFloat(0.3).String())
	for _, bad := range []string{"", "fast", "nan", "1e9", "-inf"} {
		assert.Error(t, new(Num).UnmarshalText([]byte(bad)), bad)
	}
}
