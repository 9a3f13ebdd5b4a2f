package sound

import (
	"math"

	soundfiles "github.com/badsector-game/badsector/assets/sound"
	"github.com/badsector-game/badsector/assets/sound/adpcm"
	"golang.org/x/sync/errgroup"
)

// clip is a sound that is ready to mix.
type clip struct {
	// samples has one more sample before the sound and two after it, for interpolation.
	samples []int16
	rate    float64
}

type library [nameCount]clip

func loadLibrary() (*library, error) {
	var clips library
	var loading errgroup.Group
	loading.SetLimit(2) // a browser waits for its host, and the game has other things to fetch
	for name := Name(1); name < nameCount; name++ {
		loading.Go(func() error {
			file, err := soundfiles.Load(name.String())
			if err == nil {
				clips[name] = newClip(file, name.loops())
			}
			return err
		})
	}
	return &clips, loading.Wait()
}

// halfway holds the weights, nearest first, of a windowed sinc that finds the value midway between two samples.
var halfway = func() (weights [8]float64) {
	for i := range weights {
		x := math.Pi * (float64(i) + 0.5)
		window := math.Cos(x / float64(2*len(weights)))
		weights[i] = math.Sin(x) / x * window * window
	}
	return weights
}()

// newClip doubles a file's sample rate with a long filter, once, so that the mixer's
// short one adds no metallic ring to files that are stored at low rates.
func newClip(file adpcm.Clip, loops bool) clip {
	n := len(file.Samples)
	at := func(i int) float64 {
		switch {
		case i >= 0 && i < n:
			return float64(file.Samples[i])
		case loops:
			return float64(file.Samples[(i%n+n)%n])
		}
		return 0
	}
	samples := make([]int16, 0, 2*n+4)
	for i := -1; i <= n; i++ {
		var between float64
		for k, weight := range halfway {
			between += weight * (at(i-k) + at(i+1+k))
		}
		samples = append(samples, int16(at(i)), int16(max(math.MinInt16, min(math.MaxInt16, between))))
	}
	return clip{samples: samples[1:], rate: float64(2 * file.Rate)}
}

func (c *clip) length() float64 { return float64(len(c.samples) - 3) }

// at returns the sound, from -1 to 1, at a position below its length, by a Catmull-Rom spline.
func (c *clip) at(position float64) float64 {
	i := int(position)
	s, t := c.samples[i:i+4], position-float64(i)
	before, from, to, after := float64(s[0]), float64(s[1]), float64(s[2]), float64(s[3])
	bend := 2*before - 5*from + 4*to - after + t*(3*(from-to)+after-before)
	return (from + t/2*(to-before+t*bend)) / (1 << 15)
}
