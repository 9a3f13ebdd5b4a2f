// Package replay records matches, and plays them back.
//
// A recording is a row of two-second chunks. Each holds a checkpoint, all that
// went into its steps and the hash that they led to, and beside those a track of
// the state, ten times a second, with the events between. A Player re-runs the
// steps. If that does not lead to the hash, as after a release that changed the
// simulation, it blends the track's samples instead. Verify only ever re-runs.
//
// Start reading at Recorder, then Open and Player. README.md has the format.
package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Extension ends the name of a replay.
const Extension = ".replay"

const (
	signature     = "Bad Sector replay\n"
	formatVersion = 1

	// A chunk is what a crash can lose, and what a seek must unpack.
	chunkTicks  = 2 * rules.TickRate
	sampleTicks = rules.TickRate / 10

	// maxBytes bounds a file, packed or not, and maxRecord each of its records but a level.
	maxBytes  = 192 << 20
	maxRecord = 1 << 20
	maxLength = 24 * 60 * 60 * rules.TickRate
	// maxRecords leaves room for the most chunks, and for many short matches.
	maxRecords = 1 << 16
)

// A file is a row of zstd frames, each of which holds one record. Its first byte says which.
const (
	startRecord = 'B' // the signature and the format's version
	levelRecord = 'L' // a bundle, for the matches that follow
	matchRecord = 'M' // a header
	chunkRecord = 'C' // a note, then a section for each table
	endRecord   = 'E' // the file was not cut short
)

// header says what a match was played by, and how its chunks are laid out.
type header struct {
	Began      time.Time `json:"began"`
	Simulation int       `json:"simulation"`
	Level      string    `json:"level"`
	LevelHash  string    `json:"level_hash"`

	Mode       levels.Mode `json:"mode"`
	TimeLimit  int32       `json:"time_limit"`
	ScoreLimit int32       `json:"score_limit"`
	WarmUp     int32       `json:"warm_up"`

	Rules   string           `json:"rules"`
	Figures map[string]int64 `json:"figures"`
	Tables  []layout         `json:"tables"`
}

// note is what can be known of a chunk without unpacking its tables.
type note struct {
	// The chunk leads from the state at Tick through Steps steps, to a state with Hash.
	Tick  int32  `json:"tick"`
	Steps int32  `json:"steps"`
	Seed  int32  `json:"seed"`
	Hash  string `json:"hash"`

	Drivers []arrival `json:"drivers,omitempty"`
	Kills   []kill    `json:"kills,omitempty"`
	// WarmUp is set if the chunk ends before the first countdown.
	WarmUp bool `json:"warm_up,omitempty"`
	// Result is set in the chunk in which the match ends.
	Result *Result `json:"result,omitempty"`
}

// arrival says who drives a car from a tick on.
type arrival struct {
	Tick   int32        `json:"tick"`
	Car    sim.CarID    `json:"car"`
	Player scene.Player `json:"player"`
}

type kill struct {
	Tick int32     `json:"tick"`
	Car  sim.CarID `json:"car"`
	By   sim.CarID `json:"by"`
}

// Result is how a match ended. A draw has neither a winner nor a team.
type Result struct {
	Winner string      `json:"winner,omitempty"`
	Team   levels.Team `json:"team,omitzero"`
}

// hashText returns the hash that a version of the simulation gives a state.
func hashText(s *sim.State, version int) string { return fmt.Sprintf("%016x", s.HashAs(version)) }

// Only a bad option makes these fail. Most of a file is packed bits already, so the encoder is the smallest there is.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(64<<10), zstd.WithLowerEncoderMem(true), zstd.WithSingleSegment(true))
		return e
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecodeAllCapLimit(true))
		return d
	})
)

// frame is one record, compressed.
type frame []byte

func newFrame(kind byte, body []byte) frame {
	return compressor().EncodeAll(append([]byte{kind}, body...), nil)
}

func startFrame() frame {
	return newFrame(startRecord, binary.AppendUvarint([]byte(signature[1:]), formatVersion))
}

var errCut = errors.New("it is cut short")

// cutFrame returns the first frame of data, and the size that it claims to unpack to.
func cutFrame(data []byte) (f frame, size uint64, err error) {
	const blockHeader, repeatedByte, checksum = 3, 1, 4
	var h zstd.Header
	if h.Decode(data) != nil || h.Skippable || !h.HasFCS {
		return nil, 0, errCut
	}
	end := h.HeaderSize
	for last := false; !last; {
		if end+blockHeader > len(data) {
			return nil, 0, errCut
		}
		block := int(data[end]) | int(data[end+1])<<8 | int(data[end+2])<<16
		length := block >> 3
		if block>>1&3 == repeatedByte {
			length = 1
		}
		end, last = end+blockHeader+length, block&1 == 1
	}
	if h.HasCheckSum {
		end += checksum
	}
	if end > len(data) {
		return nil, 0, errCut
	}
	return data[:end], h.FrameContentSize, nil
}

// unpack returns the record in a frame from cutFrame. It takes no more memory than the frame claimed.
func (f frame) unpack() (kind byte, body []byte, err error) {
	var h zstd.Header
	if err := h.Decode(f); err != nil {
		return 0, nil, err
	}
	record, err := decompressor().DecodeAll(f, make([]byte, 0, h.FrameContentSize))
	if err != nil || len(record) == 0 {
		return 0, nil, errors.New("a record fails its checksum")
	}
	return record[0], record[1:], nil
}

// appendSection adds bytes behind their length.
func appendSection(out, section []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(section))), section...)
}

func cutSection(data []byte) (section, rest []byte, err error) {
	length, size := binary.Uvarint(data)
	if size <= 0 || length > uint64(len(data)-size) {
		return nil, nil, errors.New("a section is longer than its chunk")
	}
	return data[size:][:length], data[size:][length:], nil
}
