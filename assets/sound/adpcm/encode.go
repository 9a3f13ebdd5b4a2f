package adpcm

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

const (
	blockBytes   = 256
	blockSamples = 1 + 2*(blockBytes-blockHeader)
)

// Encode returns the clip as a WAV file.
func Encode(c Clip) []byte {
	var data []byte
	for part := range slices.Chunk(c.Samples, blockSamples) {
		var padded [blockSamples]int16
		for i := range padded {
			padded[i] = part[min(i, len(part)-1)]
		}
		data = append(data, encodeBlock(&padded)...)
	}
	var header bytes.Buffer
	// Writing plain numbers to memory cannot fail.
	_ = binary.Write(&header, binary.LittleEndian, format{
		Tag: imaTag, Channels: 1, Rate: uint32(c.Rate), BytesPerSecond: uint32(c.Rate * blockBytes / blockSamples),
		BlockBytes: blockBytes, BitsPerSample: 4, ExtraBytes: 2, BlockSamples: blockSamples,
	})
	fact := binary.LittleEndian.AppendUint32(nil, uint32(len(c.Samples)))
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("fmt ", header.Bytes()), chunk("fact", fact), chunk("data", data)))
}

func chunk(name string, body []byte) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body))), body...)
}

// coding is a way to code a block up to some sample.
type coding struct {
	cost   int64 // the sum of the squared errors
	sample int16
	code   byte
	parent uint8 // the step before this code
}

// codings holds the best coding that ends in each step size.
type codings [len(steps)]coding

const unreached = math.MaxInt64

// encodeBlock searches by Viterbi's method instead of taking the nearest code
// each time, so the step grows ahead of a drum hit and does not smear it.
func encodeBlock(samples *[blockSamples]int16) []byte {
	trellis := make([]codings, blockSamples)
	for step := range trellis[0] {
		trellis[0][step].sample = samples[0]
	}
	for i := 1; i < blockSamples; i++ {
		trellis[i].follow(&trellis[i-1], samples[i])
	}
	var step uint8
	for other, c := range &trellis[blockSamples-1] {
		if c.cost < trellis[blockSamples-1][step].cost {
			step = uint8(other)
		}
	}
	block := make([]byte, blockBytes)
	for i := blockSamples - 1; i > 0; i-- {
		block[blockHeader+(i-1)/2] |= trellis[i][step].code << ((i - 1) % 2 * 4)
		step = trellis[i][step].parent
	}
	binary.LittleEndian.PutUint16(block, uint16(samples[0]))
	block[2] = step
	return block
}

// follow fills next by trying each size of code, towards the target, after each of the codings before.
func (next *codings) follow(before *codings, target int16) {
	for step := range next {
		next[step].cost = unreached
	}
	for step, c := range before {
		if c.cost == unreached {
			continue
		}
		var sign byte
		if target < c.sample {
			sign = 8
		}
		for size := range byte(8) {
			s := state{c.sample, uint8(step)}.after(sign | size)
			miss := int64(s.sample) - int64(target)
			if cost := c.cost + miss*miss; cost < next[s.step].cost {
				next[s.step] = coding{cost: cost, sample: s.sample, code: sign | size, parent: uint8(step)}
			}
		}
	}
}
