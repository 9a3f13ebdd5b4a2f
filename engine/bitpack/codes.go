package bitpack

import "math/bits"

// Integer is any whole number that a stream can pass.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// Range passes a value from lo to hi, in the bits that hi−lo needs. Any other
// value is a fault, and reads as lo.
func Range[T Integer](s *Stream, v, lo, hi T) T {
	span := uint64(int64(hi) - int64(lo))
	if !s.Reading() && (v < lo || v > hi) {
		s.Fail(ErrRange)
	}
	offset := s.Bits(uint64(int64(v)-int64(lo)), bits.Len64(span))
	if offset > span {
		s.Fail(ErrRange)
		return lo
	}
	return T(int64(lo) + int64(offset))
}

// maxCodeWidth bounds the Exp-Golomb codes, with room for the difference of any two 32-bit values.
const maxCodeWidth = 35

// Small passes a value that is not negative, and is usually below 2^order but
// may be far larger. Such values take order+1 bits, and each doubling two more.
//
// This is the Exp-Golomb code: v+2^order in binary, after one zero for each
// digit that it has beyond order+1.
func Small[T Integer](s *Stream, v T, order int) T {
	if s.Reading() {
		return fit[T](s, readSmall(s, order))
	}
	shifted := uint64(v) + 1<<order
	width := bits.Len64(shifted)
	if v < 0 || width > maxCodeWidth {
		s.Fail(ErrRange)
		return v
	}
	s.Bits(0, width-order-1)
	s.Bits(shifted, width)
	return v
}

func readSmall(s *Stream, order int) int64 {
	width := order
	for !s.Flag(false) {
		if width++; width >= maxCodeWidth {
			s.Fail(ErrRange)
			return 0
		}
	}
	return int64(1<<width|s.Bits(0, width)) - 1<<order
}

// Unary passes a value from 0 to most as that many zeros and then a one, which
// most does without. It suits values that are each half as likely as the one before.
func Unary[T Integer](s *Stream, v, most T) (n T) {
	if !s.Reading() && (v < 0 || v > most) {
		s.Fail(ErrRange)
	}
	for n < most && !s.Flag(n == v) {
		n++
	}
	return n
}

// Signed is Small for values on either side of zero, which it numbers 0, −1, 1, −2, 2 and so on.
func Signed[T Integer](s *Stream, v T, order int) T {
	folded := Small(s, int64(v)<<1^int64(v)>>63, order)
	return fit[T](s, folded>>1^-(folded&1))
}

// Near passes only the lowest width bits of a counter. The reader takes the
// value with those bits that is nearest to its own idea of the counter, near.
func Near[T Integer](s *Stream, v, near T, width int) T {
	low := s.Bits(uint64(v), width)
	if !s.Reading() {
		return v
	}
	return near + T(int64(low-uint64(near))<<(64-width)>>(64-width))
}

// Text passes a string of at most limit bytes: its length, then its bytes.
func Text(s *Stream, v string, limit int) string {
	length := Small(s, len(v), 4)
	switch {
	case length > limit:
		s.Fail(ErrRange)
		return ""
	case !s.Reading():
		for i := range length {
			s.Bits(uint64(v[i]), 8)
		}
		return v
	case length > len(s.data)-s.bits/8:
		s.Fail(ErrShort)
		return ""
	}
	text := make([]byte, length)
	for i := range text {
		text[i] = byte(s.read(8))
	}
	return string(text)
}

// List passes the length of a slice of at most limit elements, and returns a
// slice of that length for the caller to pass the elements of. A reader reuses
// v's memory, and zeroes the elements.
func List[E any](s *Stream, v []E, limit int) []E {
	length := Range(s, len(v), 0, limit)
	if !s.Reading() {
		return v
	}
	if length > cap(v) {
		return make([]E, length)
	}
	clear(v[:length])
	return v[:length]
}

// fit narrows a number that was read, and makes it a fault if that would change it.
func fit[T Integer](s *Stream, v int64) T {
	if int64(T(v)) != v {
		s.Fail(ErrRange)
		return 0
	}
	return T(v)
}
