package lockstep

import (
	"cmp"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// Sender gets every frame of a Ledger to one player. To resend a lost frame
// takes a round trip, for which that player would stand still, so each frame
// also rides in the next few packets, as far as the byte budget allows.
type Sender struct {
	ledger *Ledger
	match  uint8
	// The player has all frames up to acked, and those up to opened have an entry in tries.
	acked, opened sim.Tick
	tries         ring[tries]
	flights       ring[flight]
	// keptUpAt is the last tick at which the player was not far behind.
	keptUpAt sim.Tick
	// restAt is a tick on which to send nothing.
	restAt sim.Tick
	// tight is set while the budget has no room for all copies in a packet on every tick.
	tight bool
	// stride, unless 0, is the ticks between packets with parities. Pace sets it by the mean frameSize and loss.
	stride          sim.Tick
	frameSize, loss float64
	parities        [maxStride][]byte

	packet packet
	stream bitpack.Stream
}

// tries is how the sending of one frame has gone.
type tries struct {
	count int
	last  sim.Tick
	acked bool
}

// flight is the frames that one packet carried.
type flight struct {
	packet uint64
	ticks  []sim.Tick
}

const (
	// copies of a frame are all lost once in 45 minutes, at 5% loss.
	copies = 4
	// A player who is over maxLag behind for all of patience is not going to catch up. Together they are within memory.
	maxLag   = 2 * rules.TickRate
	patience = 10 * rules.TickRate
)

// NewSender starts on a player who knows the match by a number, from the ledger's newest tick. That player needs the Checkpoint of that tick.
func NewSender(l *Ledger, match uint8) *Sender {
	return &Sender{ledger: l, restAt: -1, match: match, acked: l.tick, opened: l.tick, keptUpAt: l.tick}
}

// Encode returns a packet of at most room bytes, or nil if no frame is due or
// none fits. received is the tick of the player's newest command.
func (s *Sender) Encode(room int, received sim.Tick, roundTrip time.Duration) []byte {
	now := s.ledger.tick
	if now == s.restAt || now < s.packet.tick+s.stride {
		return nil
	}
	for ; s.opened < now; s.opened++ {
		*s.tries.at(s.opened + 1) = tries{}
	}
	s.packet = packet{match: s.match, tick: now, received: received, frames: s.packet.frames[:0]}
	oldest, left := max(s.acked, now-memory)+1, room*8-maxHeaderBits

	// An acknowledgement waits for the player's next tick, and then for the host's.
	timeout := rules.TicksIn(roundTrip*5/4) + 3
	needed := func(t *tries) bool { return t.count == 0 || now-t.last >= timeout }
	for tick := oldest; tick <= now; tick++ {
		if t := s.tries.at(tick); !t.acked && needed(t) && !s.add(tick, &left) {
			left = 0
			break
		}
	}
	if s.stride > 0 {
		s.addParities(oldest, &left)
		left = 0
	}
	// What repeats leave of the budget is saved up, so that it is there when a message wants some.
	left /= 3
	short := s.tight
	for tick := now; tick >= oldest; tick-- {
		if t := s.tries.at(tick); !t.acked && !needed(t) && t.count%copies != 0 && t.last < now && !s.add(tick, &left) {
			short = true
			break
		}
	}
	if len(s.packet.frames) == 0 {
		return nil
	}
	// Headers take half of a usual budget. On a long line, one tick more is a small price for room to repeat.
	if short && roundTrip > 2*tickLength {
		s.restAt = now + 1
	}
	slices.SortFunc(s.packet.frames, func(a, b coded) int { return cmp.Compare(b.tick, a.tick) })
	s.stream = bitpack.Writer(s.stream.Bytes())
	s.packet.code(&s.stream)
	return s.stream.Bytes()
}

// add puts a frame in the packet, if it fits in the bits that are left.
func (s *Sender) add(tick sim.Tick, left *int) bool {
	return s.put(coded{tick: tick, data: *s.ledger.frames.at(tick)}, left)
}

func (s *Sender) put(c coded, left *int) bool {
	size := 8*len(c.data) + frameOverheadBits
	if size > *left || len(s.packet.frames) == maxFrames {
		return false
	}
	*left -= size
	s.packet.frames = append(s.packet.frames, c)
	return true
}

// Sent notes the number under which the last Encode's packet has left.
func (s *Sender) Sent(packet uint64) {
	f := s.flights.at(sim.Tick(packet % memory))
	f.packet, f.ticks = packet, f.ticks[:0]
	for _, sent := range s.packet.frames {
		if sent.with != 0 {
			continue
		}
		t := s.tries.at(sent.tick)
		t.count, t.last = t.count+1, s.packet.tick
		f.ticks = append(f.ticks, sent.tick)
	}
}

// Acknowledge notes that a packet has arrived.
func (s *Sender) Acknowledge(packet uint64) {
	f := s.flights.at(sim.Tick(packet % memory))
	if f.packet != packet {
		return
	}
	for _, tick := range f.ticks {
		if tick > max(s.acked, s.opened-memory) {
			s.tries.at(tick).acked = true
		}
	}
	for s.acked < s.opened && s.tries.at(s.acked+1).acked {
		s.acked++
	}
}

// KeepsUp reports whether the player is worth going on with, given the last tick that it says it has played. Ask once a tick.
func (s *Sender) KeepsUp(played sim.Tick) bool {
	now := s.ledger.tick
	if now-min(played, s.acked) <= maxLag {
		s.keptUpAt = now
	}
	return now-s.keptUpAt <= patience
}
