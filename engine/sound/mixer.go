package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// The mixer's output: stereo, 32-bit floats, made a block at a time.
const (
	sampleRate  = 48000
	frameBytes  = 8
	blockFrames = 256
)

// Limits on what plays at once. Past one, the sound that would be missed least gives way.
const (
	maxOneShots = 24
	maxLoops    = 12
	maxAlike    = 6 // of one name
	// maxVoices leaves room for those that are fading after giving way.
	maxVoices = 2 * (maxOneShots + maxLoops)
)

// pitchSpread is how far a noise's pitch strays either way.
const pitchSpread = 0.06

type frame struct{ left, right float64 }

type block [blockFrames]frame

// mixer is the endless stream of samples that the device reads.
type mixer struct {
	player *Player
	clips  *library
	random *rand.Rand

	voices      []voice
	music       voice
	effectsGain float64
	limiter     limiter

	encoded [blockFrames * frameBytes]byte
	unread  []byte
}

func newMixer(p *Player, clips *library) *mixer {
	return &mixer{
		player: p, clips: clips, random: rand.New(rand.NewPCG(1, 2)), voices: make([]voice, 0, maxVoices),
		music:       voice{cue: cue{loop: true, pitch: 1}, nowPitch: 1, clip: &clips[music]},
		effectsGain: p.settings.Load().effectsGain(),
	}
}

// gain squares a slider, so that its middle sounds about half as loud as its top.
func gain(slider float64) float64 { return slider * slider }

func (s *settings) effectsGain() float64 { return gain(s.Master * s.Effects) }

func (s *settings) musicGain() float64 {
	if !s.music {
		return 0
	}
	return gain(s.Master * s.Music)
}

// Read hands out one block at most, so that the device's buffer holds no more delay than it must.
func (m *mixer) Read(out []byte) (int, error) {
	if len(m.unread) == 0 {
		var b block
		m.mix(&b)
		for i, f := range &b {
			binary.LittleEndian.PutUint32(m.encoded[i*frameBytes:], math.Float32bits(float32(f.left)))
			binary.LittleEndian.PutUint32(m.encoded[i*frameBytes+4:], math.Float32bits(float32(f.right)))
		}
		m.unread = m.encoded[:]
	}
	n := copy(out, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

// mix fills an empty block.
func (m *mixer) mix(out *block) {
	for range len(m.player.cues) {
		m.take(<-m.player.cues)
	}
	playing := m.voices[:0]
	for i := range m.voices {
		if m.voices[i].advance(out) {
			playing = append(playing, m.voices[i])
		}
	}
	m.voices = playing

	s := m.player.settings.Load()
	step := (s.effectsGain() - m.effectsGain) / blockFrames
	for i := range out {
		level := m.effectsGain + step*float64(i)
		out[i] = frame{out[i].left * level, out[i].right * level}
	}
	m.effectsGain = s.effectsGain()

	m.music.left, m.music.right = s.musicGain(), s.musicGain()
	if max(m.music.loudness(), m.music.now.loudness()) >= inaudible/4 {
		m.music.mix(out, musicGlide)
	}
	m.limiter.apply(out)
}

// take starts the sound that a cue asks for, unless it is playing already.
func (m *mixer) take(c cue) {
	for i := range m.voices {
		switch v := &m.voices[i]; {
		case v.dropped || v.name != c.name || v.loop != c.loop:
		case c.loop && v.key == c.key:
			v.cue, v.idle = c, 0
			return
		case !c.loop && v.idle == 0 && !c.name.varies():
			// Copies of a signal that start together would add up to one that is far too loud.
			v.left, v.right, v.muffle = max(v.left, c.left), max(v.right, c.right), min(v.muffle, c.muffle)
			v.now = v.placement
			return
		}
	}
	if len(m.voices) == maxVoices || !m.makeRoom(c) {
		return
	}
	v := voice{cue: c, clip: &m.clips[c.name]}
	switch {
	case !c.loop:
		v.now = c.placement
	case c.name != LockWarning:
		// Cars of one kind would drone in step if their loops all began at the start.
		v.position = m.random.Float64() * v.clip.length()
	}
	if c.name.varies() {
		v.pitch *= 1 + pitchSpread*(2*m.random.Float64()-1)
	}
	v.nowPitch = v.pitch
	m.voices = append(m.voices, v)
}

// makeRoom reports whether c may play, and drops a voice for it if a limit calls for that.
func (m *mixer) makeRoom(c cue) bool {
	limit, margin := maxOneShots, 1.0
	if c.loop {
		// Loops ask again every frame, and two that are about as loud must not take turns.
		limit, margin = maxLoops, 1.3
	}
	weakest, count := m.weakest(func(v *voice) bool { return v.loop == c.loop && v.name == c.name })
	if count < maxAlike {
		if weakest, count = m.weakest(func(v *voice) bool { return v.loop == c.loop }); count < limit {
			return true
		}
	}
	weakest.dropped = weakest.worth()*margin < c.loudness()
	return weakest.dropped
}

// weakest counts the voices that match, and returns the one of them that is worth least.
func (m *mixer) weakest(matches func(*voice) bool) (weakest *voice, count int) {
	for i := range m.voices {
		if v := &m.voices[i]; !v.dropped && matches(v) {
			if count++; weakest == nil || v.worth() < weakest.worth() {
				weakest = v
			}
		}
	}
	return weakest, count
}
