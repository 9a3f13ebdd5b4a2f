package transport

import (
	"encoding/binary"
	"time"
)

// The acknowledgement word: four flags over the low bits of a packet number.
const (
	flagFrames = 1 << 15 // frames follow the acknowledgement
	flagDelay  = 1 << 14 // a byte says how long the acknowledged packet was held
	flagWide   = 1 << 13 // the mask covers wideMask packets, not narrowMask
	flagGaps   = 1 << 12 // the mask is present; without it, it is all ones
	ackSpan    = 1 << 12

	narrowMask   = 16
	wideMask     = 256
	unknownDelay = 255 // milliseconds: not stated, or too long to say
	maxAckSize   = 2 + 1 + wideMask/8

	// delayInterval is how often the delay is stated. Each statement costs a
	// byte, and gives the peer one sample of the round trip.
	delayInterval = 120 * time.Millisecond
)

// ack tells a sender which of its packets arrived.
type ack struct {
	low    uint64 // the newest packet's number, modulo ackSpan
	delay  uint8  // milliseconds between its arrival and this acknowledgement
	covers uint64 // how many packets before it the mask speaks for
	mask   []byte // bit i is for packet newest-1-i; nil if all arrived
}

// has reports whether the packet so far behind the newest arrived.
func (a *ack) has(behind uint64) bool {
	if behind == 0 || a.mask == nil {
		return true
	}
	return a.mask[(behind-1)/8]>>((behind-1)%8)&1 != 0
}

// parseAck reads the start of a decrypted packet.
func parseAck(b []byte) (a ack, frames bool, rest []byte, ok bool) {
	if len(b) < 2 {
		return ack{}, false, nil, false
	}
	word := binary.BigEndian.Uint16(b)
	a, b = ack{low: uint64(word % ackSpan), delay: unknownDelay, covers: narrowMask}, b[2:]
	if word&flagWide != 0 {
		a.covers = wideMask
	}
	if word&flagDelay != 0 {
		if len(b) == 0 {
			return ack{}, false, nil, false
		}
		a.delay, b = b[0], b[1:]
	}
	if word&flagGaps != 0 {
		if len(b) < int(a.covers/8) {
			return ack{}, false, nil, false
		}
		a.mask, b = b[:a.covers/8], b[a.covers/8:]
	}
	return a, word&flagFrames != 0, b, true
}

// arrivals records which packets were accepted. It is both the replay window
// and the source of acknowledgements. Its zero value has accepted "packet 0"
// and everything before, so numbers start at 1.
type arrivals struct {
	newest   uint64
	newestAt time.Duration
	missing  [wideMask]bool // by number, for the wideMask packets before newest
	reported [2]uint64      // newest, as of the last two acknowledgements
	delayDue time.Duration  // when the delay is next stated
}

// fresh reports whether a packet is neither a repeat nor too old to tell.
func (r *arrivals) fresh(number uint64) bool {
	return number > r.newest || number < r.newest && r.newest-number <= wideMask && r.missing[number%wideMask]
}

func (r *arrivals) accept(arrived time.Duration, number uint64) {
	if number < r.newest {
		r.missing[number%wideMask] = false
		return
	}
	for n := max(r.newest, number-min(number, wideMask)); n < number; n++ {
		r.missing[n%wideMask] = n != r.newest
	}
	r.newest, r.newestAt = number, arrived
}

// appendAck writes an acknowledgement, with flagFrames clear. It is wide when
// a narrow one would mention some packet only once.
func (r *arrivals) appendAck(b []byte, now time.Duration) []byte {
	word, covers := uint16(r.newest%ackSpan), uint64(narrowMask)
	if r.newest-r.reported[1] > narrowMask {
		word, covers = word|flagWide, wideMask
	}
	var mask [wideMask / 8]byte
	for i := range covers {
		if r.missing[(r.newest-1-i)%wideMask] {
			word |= flagGaps
		} else {
			mask[i/8] |= 1 << (i % 8)
		}
	}
	if now >= r.delayDue {
		delay := min(max(0, now-r.newestAt).Round(time.Millisecond).Milliseconds(), unknownDelay)
		b = append(binary.BigEndian.AppendUint16(b, word|flagDelay), byte(delay))
	} else {
		b = binary.BigEndian.AppendUint16(b, word)
	}
	if word&flagGaps != 0 {
		b = append(b, mask[:covers/8]...)
	}
	return b
}

// ackSent notes that what appendAck wrote has left.
func (r *arrivals) ackSent(now time.Duration) {
	r.reported = [2]uint64{r.newest, r.reported[0]}
	if now >= r.delayDue {
		r.delayDue = now + delayInterval
	}
}
