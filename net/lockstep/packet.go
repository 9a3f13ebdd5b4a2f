package lockstep

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// packet is what the host sends a player after each tick.
type packet struct {
	// match is given by a reader too.
	match uint8
	// tick is the host's, and received that of the player's newest command.
	tick, received sim.Tick
	// frames are newest first, and may have gaps between them.
	frames []coded
}

// coded is a frame in its bytes, which can be kept until those before it have come.
type coded struct {
	tick sim.Tick
	data []byte
	// with, unless 0, makes data a parity: the XOR of this frame and two before it.
	with sim.Tick
}

const (
	maxFrames = 127
	// maxHeaderBits and frameOverheadBits are the most that a packet and each of its frames can take, besides the frames' bytes.
	maxHeaderBits     = 2 + 49 + 23 + 7
	frameOverheadBits = 21 + 17 + 3
)

func (p *packet) code(s *bitpack.Stream) {
	snapshot.CodeMatch(s, p.match)
	p.tick = bitpack.Small(s, p.tick, 14)
	if p.tick > sim.LastTick {
		s.Fail(bitpack.ErrRange)
	}
	slack := max(-memory, min(memory, p.received-p.tick))
	p.received = p.tick + sim.Tick(bitpack.Signed(s, int16(slack), 2))
	p.frames = bitpack.List(s, p.frames, maxFrames)
	next := p.tick
	for i := range p.frames {
		f := &p.frames[i]
		f.tick = next - sim.Tick(bitpack.Small(s, uint16(next-f.tick), 0))
		if s.Flag(f.with != 0) {
			f.with = bitpack.Range(s, f.with, 1, maxStride)
		} else {
			f.with = 0
		}
		size := int(bitpack.Small(s, uint16(len(f.data)), 4))
		if next = f.tick - 1; size == 0 || size > transport.MaxPacket || f.tick-3*f.with < 1 || p.tick-f.tick >= memory {
			s.Fail(bitpack.ErrRange)
		}
		if s.Err() != nil {
			return
		}
		if s.Reading() {
			f.data = make([]byte, size)
		}
		for j, b := range f.data {
			f.data[j] = byte(s.Bits(uint64(b), 8))
		}
	}
}
