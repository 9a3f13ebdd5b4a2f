package sound

import "math"

// voice is one sound that is playing.
type voice struct {
	// cue is what is asked of it. Its pitch and placement glide there, since a jump would click.
	cue
	now      placement
	nowPitch float64

	clip     *clip
	position float64
	muffled  float64 // the state of the filter
	idle     int     // blocks since its last cue
	dropped  bool    // fading quickly, to make room
}

// How much of the way to its goal a voice glides in one block.
const (
	loopGlide  = 0.15
	dropGlide  = 0.7
	musicGlide = 0.015
)

// loopPatience is how many blocks a loop holds without a cue: 0.15 s, which outlasts a slow frame.
const loopPatience = sampleRate * 15 / 100 / blockFrames

// worth says how much the voice would be missed.
func (v *voice) worth() float64 {
	if v.loop {
		return v.loudness()
	}
	return v.loudness() * (1 - v.position/v.clip.length())
}

// advance adds the next block of an effect to out, and reports whether there is more to come.
func (v *voice) advance(out *block) bool {
	glide := loopGlide
	if v.idle++; v.dropped || v.loop && v.idle > loopPatience {
		v.left, v.right = 0, 0
	}
	if v.dropped {
		glide = dropGlide
	}
	return v.mix(out, glide) && max(v.loudness(), v.now.loudness()) >= inaudible/4
}

// mix adds the next block to out, and reports whether the clip goes on.
func (v *voice) mix(out *block, glide float64) bool {
	left, right := v.now.left, v.now.right
	v.now.left += (v.left - left) * glide
	v.now.right += (v.right - right) * glide
	v.now.muffle += (v.muffle - v.now.muffle) * glide
	v.nowPitch += (v.pitch - v.nowPitch) * glide

	leftStep, rightStep := (v.now.left-left)/blockFrames, (v.now.right-right)/blockFrames
	step, length := v.nowPitch*v.clip.rate/sampleRate, v.clip.length()
	treble := math.Pow(0.12, v.now.muffle)
	position, muffled := v.position, v.muffled
	for i := range out {
		if position >= length {
			if !v.loop {
				return false
			}
			position = math.Mod(position, length)
		}
		muffled += (v.clip.at(position) - muffled) * treble
		out[i].left += muffled * left
		out[i].right += muffled * right
		position, left, right = position+step, left+leftStep, right+rightStep
	}
	v.position, v.muffled = position, muffled
	return true
}
