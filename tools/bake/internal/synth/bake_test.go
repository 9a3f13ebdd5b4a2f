package synth

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/sound"
)

// Floating point differs between machines and the files are compressed, so they are compared by how much noise parts them.
func TestTheFilesAreWhatTheRecipesMake(t *testing.T) {
	for _, r := range recipes() {
		file, err := sound.Load(r.name)
		require.NoError(t, err)
		made := r.render()
		require.Equal(t, made.Rate, file.Rate, r.name)
		require.Len(t, file.Samples, len(made.Samples), r.name)
		var signal, noise float64
		for i, x := range made.Samples {
			signal += math.Pow(float64(x), 2)
			noise += math.Pow(float64(x)-float64(file.Samples[i]), 2)
		}
		decibels := 10 * math.Log10(signal/noise)
		t.Logf("%s: %.0f dB", r.name, decibels)
		assert.Greater(t, decibels, 18.0, "%s is stale: go run ./tools/bake sound", r.name)
	}
}

func TestEveryBarHasSixteenSteps(t *testing.T) {
	for i, m := range score {
		lengths := []int{len(strings.Fields(m.lead)), len(m.drums.kick), len(m.drums.snare), len(m.drums.hat)}
		assert.Equal(t, []int{16, 16, 16, 16}, lengths, "bar %d", i+1)
	}
}
