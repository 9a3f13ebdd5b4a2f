package adpcm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// Decode reads a WAV file.
func Decode(file []byte) (Clip, error) {
	chunks, err := readChunks(file)
	if err != nil {
		return Clip{}, err
	}
	var f format
	if _, err := binary.Decode(chunks["fmt "], binary.LittleEndian, &f); err != nil || f.Tag != imaTag || f.BitsPerSample != 4 {
		return Clip{}, errors.New("the encoding is not 4-bit IMA ADPCM")
	}
	switch {
	case f.Channels != 1:
		return Clip{}, fmt.Errorf("it has %d channels, and must be mono", f.Channels)
	case f.Rate < 1000 || f.Rate > 192000:
		return Clip{}, fmt.Errorf("%d samples a second is outside 1000 to 192000", f.Rate)
	case f.BlockBytes < blockHeader:
		return Clip{}, fmt.Errorf("a block of %d bytes is too short", f.BlockBytes)
	}
	samples := make([]int16, 0, 2*len(chunks["data"]))
	for block := range slices.Chunk(chunks["data"], int(f.BlockBytes)) {
		if samples, err = decodeBlock(samples, block); err != nil {
			return Clip{}, err
		}
	}
	// The last block is padded, and this chunk says where the sound really ends.
	if fact := chunks["fact"]; len(fact) >= 4 {
		samples = samples[:min(int64(len(samples)), int64(binary.LittleEndian.Uint32(fact)))]
	}
	if len(samples) == 0 {
		return Clip{}, errors.New("it holds no samples")
	}
	return Clip{Rate: int(f.Rate), Samples: samples}, nil
}

func readChunks(file []byte) (map[string][]byte, error) {
	if len(file) < 12 || string(file[:4]) != "RIFF" || string(file[8:12]) != "WAVE" {
		return nil, errors.New("not a WAV file")
	}
	chunks := map[string][]byte{}
	for rest := file[12:]; len(rest) >= 8; {
		name, size, body := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:])), rest[8:]
		if size > int64(len(body)) {
			return nil, fmt.Errorf("the file ends inside its %q chunk", name)
		}
		chunks[name], rest = body[:size], body[min(size+size%2, int64(len(body))):]
	}
	return chunks, nil
}

func decodeBlock(samples []int16, block []byte) ([]int16, error) {
	if len(block) < blockHeader || int(block[2]) >= len(steps) {
		return nil, fmt.Errorf("the block at sample %d is damaged", len(samples))
	}
	s := state{sample: int16(binary.LittleEndian.Uint16(block)), step: block[2]}
	samples = append(samples, s.sample)
	for _, pair := range block[blockHeader:] {
		first := s.after(pair & 15)
		s = first.after(pair >> 4)
		samples = append(samples, first.sample, s.sample)
	}
	return samples, nil
}
