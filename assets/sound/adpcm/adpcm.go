// Package adpcm reads and writes mono IMA ADPCM WAV files. They take four bits
// a sample, and any audio editor opens them.
package adpcm

import "math"

// Clip is a mono sound.
type Clip struct {
	// Rate is the number of samples a second.
	Rate    int
	Samples []int16
}

// format is the body of a WAV file's "fmt " chunk.
type format struct {
	Tag, Channels             uint16
	Rate, BytesPerSecond      uint32
	BlockBytes, BitsPerSample uint16
	ExtraBytes, BlockSamples  uint16
}

const (
	imaTag = 0x11
	// A block starts with its first sample in full, the step's index, and a spare byte.
	blockHeader = 4
)

// steps is the standard's table of step sizes.
var steps = [...]int32{
	7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
	130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
	1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
	7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
}

var stepChanges = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}

// state is what a decoder carries from one sample to the next.
type state struct {
	sample int16
	step   uint8 // an index into steps
}

// after returns the state that follows a code: a sign bit and three bits of size.
func (s state) after(code byte) state {
	step := steps[s.step]
	change := step>>3 + int32(code&1)*(step>>2) + int32(code>>1&1)*(step>>1) + int32(code>>2&1)*step
	if code&8 != 0 {
		change = -change
	}
	return state{
		sample: int16(max(math.MinInt16, min(math.MaxInt16, int32(s.sample)+change))),
		step:   uint8(max(0, min(len(steps)-1, int(s.step)+stepChanges[code&7]))),
	}
}
