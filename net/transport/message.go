package transport

import "slices"

const (
	// messageWindow is how far past its oldest unacknowledged fragment a sender may go.
	messageWindow = 256
	// maxBacklog is how many fragments of one Kind may be queued.
	maxBacklog = 8192
)

// messageSender repeats the fragments of one Kind of message until each is acknowledged.
type messageSender struct {
	kind  Kind
	base  uint64 // the id of the queue's first fragment
	queue fifo[queuedFragment]
}

type queuedFragment struct {
	fragment
	packet uint64 // the last to carry it
	state  deliveryState
}

type deliveryState uint8

const (
	due deliveryState = iota
	inFlight
	delivered
)

// add queues a message, or reports false if the backlog has no room for it.
func (s *messageSender) add(message []byte) bool {
	if s.queue.len()+(len(message)+fragmentSize-1)/fragmentSize > maxBacklog {
		return false
	}
	for at := 0; at < len(message); at += fragmentSize {
		f := fragment{first: at == 0, last: at+fragmentSize >= len(message)}
		f.size = uint8(copy(f.data[:], message[at:]))
		s.queue.push(queuedFragment{fragment: f})
	}
	return true
}

func (s *messageSender) window() []queuedFragment {
	return s.queue.items()[:min(s.queue.len(), messageWindow)]
}

// dueBytes returns the wire size of the first fragment waiting to go, and of them all.
func (s *messageSender) dueBytes() (first, all int) {
	window := s.window()
	for i := range window {
		if f := &window[i]; f.state == due {
			if all += f.wireSize(); first == 0 {
				first = all
			}
		}
	}
	return first, all
}

// appendDue adds waiting fragments to a packet, oldest first, while it stays within limit.
func (s *messageSender) appendDue(b []byte, limit int, packet uint64) []byte {
	window := s.window()
	for i := range window {
		f := &window[i]
		if f.state != due {
			continue
		}
		if len(b)+f.wireSize() > limit {
			break
		}
		b = f.appendTo(b, s.kind, s.base+uint64(i))
		f.packet, f.state = packet, inFlight
	}
	return b
}

func (s *messageSender) acked(packet uint64) {
	s.mark(packet, delivered)
	for s.queue.len() > 0 && s.queue.items()[0].state == delivered {
		s.queue.pop()
		s.base++
	}
}

func (s *messageSender) lost(packet uint64) { s.mark(packet, due) }

func (s *messageSender) mark(packet uint64, state deliveryState) {
	window := s.window()
	for i := range window {
		if window[i].packet == packet {
			window[i].state = state
		}
	}
}

// messageReceiver puts one Kind of message together, and delivers each once.
type messageReceiver struct {
	kind    Kind
	base    uint64 // every fragment before it has been taken into partial or delivered
	slots   [messageWindow]slot
	partial []byte // the start of the message that base is in
}

type slot struct {
	fragment
	filled bool
	early  bool // its message was delivered ahead of its turn
}

func (r *messageReceiver) slot(id uint64) *slot { return &r.slots[id%messageWindow] }

// add takes a fragment, and reports false if the peer has broken the rules.
func (r *messageReceiver) add(low uint64, f fragment, to *inbox) bool {
	id := extend(low, fragmentSpan, r.base)
	if id >= r.base+messageWindow || r.slot(id).filled {
		return true // a repeat; one from before base extends to far ahead
	}
	*r.slot(id) = slot{fragment: f, filled: true}
	if r.kind == Unordered && id > r.base {
		r.deliverEarly(id, to)
	}
	for ; r.slot(r.base).filled; r.base++ {
		s := r.slot(r.base)
		s.filled = false
		if s.early {
			continue
		}
		if s.first != (len(r.partial) == 0) || len(r.partial)+int(s.size) > r.kind.maxSize() {
			return false
		}
		r.partial = append(r.partial, s.bytes()...)
		if s.last {
			to.pushCopy(Event{Kind: r.kind, Data: r.partial})
			r.partial = r.partial[:0]
		}
	}
	return true
}

// deliverEarly delivers the message that fragment id is in, if it is whole,
// although an earlier one is not.
func (r *messageReceiver) deliverEarly(id uint64, to *inbox) {
	const most = MaxUnordered / fragmentSize
	waiting := func(id uint64) bool {
		return id < r.base+messageWindow && r.slot(id).filled && !r.slot(id).early
	}
	first, last := id, id
	for ; !r.slot(first).first; first-- {
		if last-first == most-1 || !waiting(first-1) { // the slot at base is never filled
			return
		}
	}
	for ; !r.slot(last).last; last++ {
		if last-first == most-1 || !waiting(last+1) {
			return
		}
	}
	start := len(r.partial) // borrow the space after it
	whole := slices.Grow(r.partial, MaxUnordered)
	for id := first; id <= last; id++ {
		r.slot(id).early = true
		whole = append(whole, r.slot(id).bytes()...)
	}
	to.pushCopy(Event{Kind: r.kind, Data: whole[start:]})
	r.partial = whole[:start]
}
