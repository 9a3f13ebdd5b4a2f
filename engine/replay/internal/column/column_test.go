package column_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/replay/internal/column"
)

func TestAnyColumnReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.OneOf(rapid.Just[int32](0), rapid.Int32Range(-3, 3), rapid.Int32()), 1, 200).Draw(t, "values")
		for range rapid.IntRange(0, 2).Draw(t, "sums") {
			for i := 1; i < len(values); i++ {
				values[i] += values[i-1]
			}
		}
		out := bitpack.Writer(nil)
		column.Write(&out, slices.Clone(values))
		in, read := bitpack.Reader(out.Bytes()), make([]int32, len(values))
		column.Read(&in, read)
		require.NoError(t, in.Err())
		require.Equal(t, values, read)
		require.Equal(t, out.Len(), in.Len())
	})
}

func TestSteadyMotionCostsAlmostNothing(t *testing.T) {
	values := make([]int32, 1000)
	for i := range values {
		values[i] = int32(500 + 37*i)
	}
	var measure bitpack.Stream
	column.Write(&measure, values)
	require.Less(t, measure.Len(), 80)
}
