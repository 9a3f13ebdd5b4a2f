package adpcm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

const (
	blockBytes   = 256
	blockSamples = 1 + 2*(blockBytes-blockHeader)
	// beam is how many ways of coding a block are kept at each sample.
	beam = 8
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

// coding is one way to code a block up to some sample.
type coding struct {
	state
	code   byte
	parent int // the coding of the sample before
	cost   int64
}

// encodeBlock keeps several codings alive instead of taking the nearest code each
// time, so the step grows ahead of a drum hit and does not smear it.
func encodeBlock(samples *[blockSamples]int16) []byte {
	var codings [blockSamples][]coding
	for step := range steps {
		codings[0] = append(codings[0], coding{state: state{samples[0], uint8(step)}})
	}
	var tried []coding
	for i := 1; i < blockSamples; i++ {
		tried = tried[:0]
		for parent, c := range codings[i-1] {
			tried = c.extend(tried, parent, samples[i])
		}
		slices.SortStableFunc(tried, func(a, b coding) int { return cmp.Compare(a.cost, b.cost) })
		codings[i] = make([]coding, 0, beam)
		for _, c := range tried {
			if len(codings[i]) < beam && !slices.ContainsFunc(codings[i], func(kept coding) bool { return kept.state == c.state }) {
				codings[i] = append(codings[i], c)
			}
		}
	}
	block := make([]byte, blockBytes)
	best := 0
	for i := blockSamples - 1; i > 0; i-- {
		block[blockHeader+(i-1)/2] |= codings[i][best].code << ((i - 1) % 2 * 4)
		best = codings[i][best].parent
	}
	binary.LittleEndian.PutUint16(block, uint16(samples[0]))
	block[2] = codings[0][best].step
	return block
}

// extend appends the codings that follow c with the codes nearest to target.
func (c coding) extend(codings []coding, parent int, target int16) []coding {
	change, sign := int32(target)-int32(c.sample), byte(0)
	if change < 0 {
		change, sign = -change, 8
	}
	nearest := min(7, 4*change/steps[c.step])
	for size := nearest - 1; size <= min(7, nearest+1); size++ {
		code := sign | byte(size)
		if size < 0 {
			code = sign ^ 8
		}
		next := c.after(code)
		miss := int64(next.sample) - int64(target)
		codings = append(codings, coding{state: next, code: code, parent: parent, cost: c.cost + miss*miss})
	}
	return codings
}
