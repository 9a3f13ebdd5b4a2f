package sound

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	soundfiles "github.com/badsector-game/badsector/assets/sound"
)

func TestEveryFileHasANameAndTheyStaySmall(t *testing.T) {
	_, err := loadLibrary()
	require.NoError(t, err)
	paths, err := filepath.Glob("../../assets/sound/*.wav")
	require.NoError(t, err)
	assert.Len(t, paths, int(nameCount)-1)
	var size int64
	for _, path := range paths {
		info, err := os.Stat(path)
		require.NoError(t, err)
		size += info.Size()
	}
	assert.Less(t, size, int64(670_000))
}

func TestNoFileClipsOrClicks(t *testing.T) {
	for name := Name(1); name < nameCount; name++ {
		file, err := soundfiles.Load(name.String())
		require.NoError(t, err)
		var peak, sum, steps float64
		at := func(i int) float64 { return float64(file.Samples[(i+len(file.Samples))%len(file.Samples)]) / (1 << 15) }
		for i := range file.Samples {
			peak, sum = max(peak, math.Abs(at(i))), sum+at(i)
			steps += math.Pow(at(i)-at(i-1), 2)
		}
		count := float64(len(file.Samples))
		assert.True(t, peak > 0.05 && peak < 0.98, "%v peaks at %v", name, peak)
		assert.InDelta(t, 0, sum/count, 0.002, "the offset of %v", name)
		if name.loops() {
			assert.Less(t, math.Abs(at(0)-at(-1)), 3*math.Sqrt(steps/count), "the join of %v", name)
		} else {
			assert.Less(t, max(math.Abs(at(0)), math.Abs(at(-1))), 0.005, "the ends of %v", name)
		}
	}
}
