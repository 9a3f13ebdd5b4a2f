package sound

import (
	"encoding/binary"
	"io"
	"math"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/sound/adpcm"
)

// tone is half a second of a sine at half of full scale.
func tone(hertz float64, loops bool) clip {
	file := adpcm.Clip{Rate: 11000, Samples: make([]int16, 5500)}
	for i := range file.Samples {
		file.Samples[i] = int16(math.Sin(2*math.Pi*hertz*float64(i)/11000) * (1 << 14))
	}
	return newClip(file, loops)
}

var tones = sync.OnceValue(func() *library {
	var clips library
	for name := range nameCount {
		clips[name] = tone(200, name.loops())
	}
	return &clips
})

// rig is a player, and a mixer that the test reads in place of a device.
type rig struct {
	*Player
	mixer *mixer
}

func newRig(clips *library) rig {
	p := newPlayer()
	p.SetListeners(Point{})
	return rig{p, newMixer(p, clips)}
}

type recording []frame

// hear runs a game at 60 frames a second, which calls each of the functions once a frame.
func (r rig) hear(seconds float64, eachFrame ...func()) (heard recording) {
	buffer := make([]byte, sampleRate/60*frameBytes)
	for range int(math.Round(seconds * 60)) {
		for _, f := range eachFrame {
			f()
		}
		_, _ = io.ReadFull(r.mixer, buffer)
		sample := func(i int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[i:]))) }
		for i := 0; i < len(buffer); i += frameBytes {
			heard = append(heard, frame{sample(i), sample(i + 4)})
		}
	}
	return heard
}

func (r recording) peaks() (peak frame) {
	for _, f := range r {
		peak = frame{max(peak.left, math.Abs(f.left)), max(peak.right, math.Abs(f.right))}
	}
	return peak
}

func (r recording) peak() float64 { return max(r.peaks().left, r.peaks().right) }

// hertz counts how often the left channel rises through zero.
func (r recording) hertz() float64 {
	var count float64
	for i := 1; i < len(r); i++ {
		if r[i-1].left < 0 && r[i].left >= 0 {
			count++
		}
	}
	return count * sampleRate / float64(len(r))
}

// steepest returns the greatest step between two samples, which a click would show in.
func (r recording) steepest() (step float64) {
	for i := 1; i < len(r); i++ {
		step = max(step, math.Abs(r[i].left-r[i-1].left))
	}
	return step
}

// toneStep is the steepest step of the 200 Hz tone at full volume.
const toneStep = 0.5 * 2 * math.Pi * 200 / sampleRate

func TestAOneShotStartsAtOnceAndEnds(t *testing.T) {
	r := newRig(tones())
	r.Play(Countdown)
	heard := r.hear(0.5)
	assert.InDelta(t, 0.5, heard[:blockFrames].peak(), 0.01)
	assert.InDelta(t, 200, heard.hertz(), 3)
	assert.Zero(t, r.hear(0.1).peak())
	assert.Empty(t, r.mixer.voices)
}

func TestResamplingKeepsTrebleClean(t *testing.T) {
	c := tone(4000, true)
	for position := 0.0; position < c.length(); position += 0.37 {
		require.InDelta(t, 0.5*math.Sin(2*math.Pi*4000*position/c.rate), c.at(position), 0.02)
	}
}

func TestSoundsArePannedAndFaded(t *testing.T) {
	peaks := func(at Point, listeners ...Point) frame {
		r := newRig(tones())
		r.SetListeners(listeners...)
		r.PlayAt(Horn, at, 1)
		return r.hear(0.1).peaks()
	}
	here := Point{50, 50}
	right, left, below := peaks(Point{57, 43}, here), peaks(Point{43, 57}, here), peaks(Point{57, 57}, here)
	assert.Greater(t, right.right, 2*right.left)
	assert.Equal(t, frame{right.right, right.left}, left)
	assert.Equal(t, below.left, below.right)
	assert.InDelta(t, 0.5, peaks(here, here).left, 0.01)
	assert.InDelta(t, 0.25, below.left, 0.03)
	assert.Zero(t, peaks(Point{50, 50 + earshot}, here))
	assert.Zero(t, peaks(here))
	assert.Equal(t, below, peaks(Point{57, 57}, Point{}, here, Point{70, 70}), "the nearest listener hears it")
}

func TestOnlyNoisesVaryInPitch(t *testing.T) {
	r := newRig(tones())
	pitches := map[Name]map[float64]bool{Gun: {}, Countdown: {}}
	for range 10 {
		for name, seen := range pitches {
			r.Play(name)
			hertz := r.hear(0.4).hertz()
			assert.InEpsilon(t, 200, hertz, pitchSpread+0.02)
			seen[hertz] = true
			r.hear(0.4)
		}
	}
	assert.Greater(t, len(pitches[Gun]), 3)
	assert.LessOrEqual(t, len(pitches[Countdown]), 2)
}

func TestALoopFollowsItsCuesAndFadesWithoutThem(t *testing.T) {
	r := newRig(tones())
	first := r.hear(2, func() { r.Loop(1, EngineVan, Point{}, 1, 1) })
	assert.InDelta(t, 200, first.hertz(), 2)
	assert.Less(t, first.steepest(), 1.05*toneStep, "no click at its start or at its join")

	faster := r.hear(2, func() { r.Loop(1, EngineVan, Point{}, 1.5, 0.5) })
	assert.InDelta(t, 300, faster[sampleRate:].hertz(), 2)
	assert.InDelta(t, 0.25, faster[sampleRate:].peak(), 0.01)
	assert.Len(t, r.mixer.voices, 1)

	assert.InDelta(t, 0.25, r.hear(0.1)[sampleRate/20:].peak(), 0.01, "it outlasts a slow frame")
	assert.Less(t, r.hear(0.4).steepest(), toneStep)
	assert.Zero(t, r.hear(0.1).peak())
}

func TestTheLoudestLoopsGetTheVoices(t *testing.T) {
	r := newRig(tones())
	r.hear(1, func() {
		for car := 63; car >= 0; car-- {
			r.Loop(car, EngineBuggy+Name(car%4), Point{X: float64(car) / 2}, 1, 1)
		}
	})
	require.Len(t, r.mixer.voices, maxLoops)
	for _, v := range r.mixer.voices {
		assert.Less(t, v.key, 18)
	}
}

func TestABarrageIsLimitedAndLeavesRoomForASignal(t *testing.T) {
	r := newRig(tones())
	barrage := func() {
		for i := range 200 {
			r.PlayAt(Splash+Name(i%10), Point{X: 4 + float64(i%20)}, 1)
		}
		require.LessOrEqual(t, len(r.mixer.voices), maxVoices)
	}
	peak := r.hear(1, barrage).peak()
	assert.True(t, peak > knee && peak <= 1, peak)

	r.Play(Kill)
	r.hear(1.0/60, barrage)
	_, playing := r.mixer.weakest(func(v *voice) bool { return v.name == Kill })
	assert.Equal(t, 1, playing)

	r.hear(2)
	r.Play(Kill)
	assert.InDelta(t, 0.5, r.hear(0.1).peak(), 0.01, "the limiter lets go")
}

func TestCopiesOfASignalDoNotAddUp(t *testing.T) {
	r := newRig(tones())
	for range 4 {
		r.Play(Go)
	}
	assert.InDelta(t, 0.5, r.hear(0.1).peak(), 0.01)
}

func TestVolumesAndMusic(t *testing.T) {
	for volumes, want := range map[Volumes][2]float64{
		{1, 1, 1}: {0.5, 0.5}, {0.5, 1, 1}: {0.125, 0.125}, {1, 0, 0.5}: {0, 0.125}, {7, 1, math.NaN()}: {0.5, 0},
	} {
		r := newRig(tones())
		r.SetVolumes(volumes)
		assert.Zero(t, r.hear(0.1).peak(), "the music starts off")
		r.Play(Go)
		assert.InDelta(t, want[0], r.hear(0.6).peak(), 0.005)
		r.SetMusic(true)
		assert.InDelta(t, want[1], r.hear(2).peak(), 0.005)
		r.SetMusic(false)
		assert.Less(t, r.hear(3).steepest(), 1.05*toneStep)
		assert.Zero(t, r.hear(0.1).peak())
	}
}

func TestNonsenseStaysOutOfTheMix(t *testing.T) {
	r := newRig(tones())
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -1, 1e300} {
		r.Play(0)
		r.Play(255)
		r.PlayAt(Gun, Point{x, x}, 1)
		r.PlayAt(Skid, Point{}, x)
		r.Loop(0, Gun, Point{}, x, 1)
		r.Loop(0, EngineVan, Point{}, EnginePitch(x, true), 1)
		assert.LessOrEqual(t, r.hear(0.1).peak(), 1.0)
	}
}

func TestAPlayerWithNoDeviceNeverBlocks(t *testing.T) {
	for _, p := range []*Player{nil, {}, newPlayer()} {
		var callers sync.WaitGroup
		for range 2 {
			callers.Go(func() {
				for range 2 * queueLength {
					p.SetListeners(Point{})
					p.SetVolumes(Volumes{})
					p.SetMusic(true)
					p.Play(UIClick)
					p.PlayAt(Gun, Point{}, 1)
					p.Loop(0, Skid, Point{}, 1, 1)
				}
				p.Close()
			})
		}
		callers.Wait()
		assert.True(t, p.silent() || len(p.cues) == queueLength)
	}
}

func TestEnginePitchClimbsThroughGears(t *testing.T) {
	shifts := 0
	for speed := 0.01; speed < 1.6; speed += 0.01 {
		if EnginePitch(speed, true) < EnginePitch(speed-0.01, true) {
			shifts++
		}
		assert.Greater(t, EnginePitch(speed, true), EnginePitch(-speed, false))
	}
	assert.Equal(t, 2, shifts)
}

// BenchmarkMix mixes one second with every voice in use.
func BenchmarkMix(b *testing.B) {
	clips, err := loadLibrary()
	require.NoError(b, err)
	r := newRig(clips)
	r.SetMusic(true)
	second := make([]byte, sampleRate*frameBytes)
	for b.Loop() {
		for frame := range 60 {
			for i := range maxLoops {
				r.Loop(i, EngineBuggy+Name(i%4), Point{}, 1, 1)
			}
			r.Play(Splash + Name(frame%18))
			_, _ = io.ReadFull(r.mixer, second[:len(second)/60])
		}
	}
}
