package adpcm_test

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/sound/adpcm"
)

func read(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return data
}

// SoX wrote sweep.wav, and decoded it to sweep.raw.
func TestDecodeAgreesWithAnotherProgram(t *testing.T) {
	clip, err := adpcm.Decode(read(t, "sweep.wav"))
	require.NoError(t, err)
	want := make([]int16, 1200)
	_, err = binary.Decode(read(t, "sweep.raw"), binary.LittleEndian, want)
	require.NoError(t, err)
	assert.Equal(t, adpcm.Clip{Rate: 8000, Samples: want}, clip)
}

func TestASuddenToneSurvivesTheRoundTrip(t *testing.T) {
	for _, length := range []int{400, 505, 506, 3000} {
		clip := adpcm.Clip{Rate: 22050, Samples: make([]int16, length)}
		for i := 100; i < length; i++ {
			clip.Samples[i] = int16(30000 * math.Sin(float64(i-100)/8))
		}
		back, err := adpcm.Decode(adpcm.Encode(clip))
		require.NoError(t, err)
		require.Equal(t, clip.Rate, back.Rate)
		require.Len(t, back.Samples, length)
		var signal, noise float64
		for i, x := range clip.Samples {
			signal += math.Pow(float64(x), 2)
			noise += math.Pow(float64(x)-float64(back.Samples[i]), 2)
		}
		assert.Greater(t, 10*math.Log10(signal/noise), 30.0)
	}
}

func TestDecodeNamesWhatIsWrong(t *testing.T) {
	good := adpcm.Encode(adpcm.Clip{Rate: 8000, Samples: make([]int16, 10)})
	with := func(offset int, values ...byte) []byte {
		file := slices.Clone(good)
		copy(file[offset:], values)
		return file
	}
	for message, file := range map[string][]byte{
		"not a WAV file":          with(0, 'X'),
		`inside its "data" chunk`: good[:100],
		"not 4-bit IMA ADPCM":     with(20, 1),
		"2 channels":              with(22, 2),
		"0 samples a second":      with(24, 0, 0),
		"block of 0 bytes":        with(32, 0, 0),
		"no samples":              with(48, 0),
		"sample 0 is damaged":     with(62, 89),
	} {
		_, err := adpcm.Decode(file)
		assert.ErrorContains(t, err, message)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(read(f, "sweep.wav"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if clip, err := adpcm.Decode(file); err == nil {
			assert.NotEmpty(t, clip.Samples)
			assert.LessOrEqual(t, len(clip.Samples), 2*len(file))
		}
	})
}
