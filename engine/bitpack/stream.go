// Package bitpack packs numbers into as few bits as their ranges allow.
//
// A format is described once, by a function that passes each value through a
// Stream and keeps what comes back:
//
//	func (p *Point) code(s *bitpack.Stream) {
//		p.X = bitpack.Range(s, p.X, 0, 511)
//		if s.Flag(p.Y != 0) {
//			p.Y = bitpack.Signed(s, p.Y, 3)
//		}
//	}
//
// A stream that writes or measures hands the value back; one that reads ignores
// it and returns the value read. So the two directions cannot drift apart.
//
// Bits fill each byte from its highest, and a number's highest bit comes first.
// A fault is sticky: after one, reads yield harmless values and Err reports it.
package bitpack

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The faults of a stream.
var (
	ErrShort = errors.New("the data ends too soon")
	ErrRange = errors.New("a value is out of range")
)

type direction uint8

const (
	measuring direction = iota
	writing
	reading
)

// Stream writes, reads or measures bits. The zero value measures.
type Stream struct {
	// Tally, if not nil, collects the bits that Charge attributes to each name.
	Tally map[string]int

	direction direction
	data      []byte
	bits      int
	charged   int
	err       error
}

// Writer returns a stream that writes over buffer, and outgrows it if it must.
func Writer(buffer []byte) Stream { return Stream{direction: writing, data: buffer[:0]} }

// Reader returns a stream that reads data.
func Reader(data []byte) Stream { return Stream{direction: reading, data: data} }

// Reading reports whether values come from the stream.
func (s *Stream) Reading() bool { return s.direction == reading }

// Len returns how many bits have passed.
func (s *Stream) Len() int { return s.bits }

// Bytes returns what was written, filled up to a whole byte with zeros.
func (s *Stream) Bytes() []byte { return s.data }

// Err returns the first fault, or nil.
func (s *Stream) Err() error { return s.err }

// Fail records a fault, unless there is one already.
func (s *Stream) Fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// Charge attributes the bits since the last Charge to a name in the Tally.
func (s *Stream) Charge(name string) {
	if s.Tally != nil {
		s.Tally[name] += s.bits - s.charged
		s.charged = s.bits
	}
}

// Bits passes the lowest width bits of v. The width is at most 64.
func (s *Stream) Bits(v uint64, width int) uint64 {
	v &= 1<<width - 1
	switch s.direction {
	case reading:
		return s.read(width)
	case writing:
		s.write(v, width)
	default:
		s.bits += width
	}
	return v
}

// Flag passes one bit.
func (s *Stream) Flag(v bool) bool {
	var bit uint64
	if v {
		bit = 1
	}
	return s.Bits(bit, 1) == 1
}

// wordBits is the most that fit into eight bytes wherever in the first they start.
const wordBits = 56

// write stores a whole word at a time, running over into the buffer's spare capacity.
func (s *Stream) write(v uint64, width int) {
	if width > wordBits {
		s.write(v>>32, width-32)
		v, width = v&(1<<32-1), 32
	}
	if cap(s.data)-len(s.data) < 8 {
		s.data = slices.Grow(s.data, 8)
	}
	first, used := uint(s.bits)/8, uint(s.bits)%8
	word := s.data[first : first+8]
	kept := uint64(word[0]&^(0xFF>>used)) << 56
	binary.BigEndian.PutUint64(word, kept|v<<(64-used-uint(width)))
	s.bits += width
	s.data = s.data[:uint(s.bits+7)/8]
}

func (s *Stream) read(width int) uint64 {
	if s.bits+width > 8*len(s.data) {
		s.Fail(ErrShort)
	}
	switch {
	case s.err != nil:
		return 0
	case width > wordBits:
		high := s.read(width - 32)
		return high<<32 | s.read(32)
	}
	var word [8]byte
	copy(word[:], s.data[s.bits/8:])
	v := binary.BigEndian.Uint64(word[:]) << (s.bits % 8) >> (64 - width)
	s.bits += width
	return v
}

// Span is a run of bits in a writer, which can be copied into other streams.
type Span struct{ Start, End int }

// Len returns the number of bits in the span.
func (p Span) Len() int { return p.End - p.Start }

// Since returns the span from the bit start to the stream's end.
func (s *Stream) Since(start int) Span { return Span{start, s.bits} }

// Copy writes a span of another writer. It lets a piece be coded once and sent to many.
func (s *Stream) Copy(from *Stream, span Span) {
	source := Stream{direction: reading, data: from.data, bits: span.Start}
	for source.bits < span.End && source.err == nil {
		width := min(wordBits, span.End-source.bits)
		s.Bits(source.read(width), width)
	}
	s.Fail(source.err)
}
