package transport

import "iter"

// Kind says what an Event is, and how a message is to be delivered.
type Kind uint8

// The values of Unordered and Ordered travel on the wire.
const (
	// Latest is a payload given to Flush. It is sent once, and is dropped if a newer one arrived first.
	Latest Kind = iota
	// Unordered is a message that arrives exactly once, as soon as it can.
	Unordered
	// Ordered is a message that arrives exactly once, after all Ordered ones before it.
	Ordered
	// File is a whole file given to SendFile.
	File
	// Acked says that one of our own Latest payloads became an event at the
	// peer. It comes at most once for each, and not always in order.
	Acked
)

// maxSize returns the limit on a reliable message, or 0 for another Kind.
func (k Kind) maxSize() int {
	switch k {
	case Unordered:
		return MaxUnordered
	case Ordered:
		return MaxOrdered
	}
	return 0
}

// Event is something that arrived on a connection.
type Event struct {
	Kind Kind
	// Tag is the sender's label for a File.
	Tag uint8
	// Packet is, for Latest and Acked, the number that the sender's Flush returned.
	Packet uint64
	// Data is valid until the next Poll, except that a File's is the caller's to keep.
	Data []byte
}

// Events yields, and removes, what has arrived. Within a packet, Acked events
// come first and Latest last. Events outlive the connection's end.
func (c *Conn) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for c.inbox.events.len() > 0 {
			if !yield(c.inbox.events.pop()) {
				return
			}
		}
	}
}

// inbox holds events until the application takes them.
type inbox struct {
	events fifo[Event]
	arena  []byte // the events' data, reused once all are taken
	bytes  int
}

// full reports that the application has fallen behind. Packets are then
// dropped unacknowledged, so nothing reliable is lost.
func (in *inbox) full() bool {
	const maxEvents, maxBytes = 4096, 1 << 20
	return in.events.len() >= maxEvents || in.events.len() > 0 && in.bytes >= maxBytes
}

func (in *inbox) push(e Event) {
	in.recycle()
	in.bytes += len(e.Data)
	in.events.push(e)
}

// pushCopy is push for an event whose data is about to be overwritten.
func (in *inbox) pushCopy(e Event) {
	in.recycle()
	start := len(in.arena)
	in.arena = append(in.arena, e.Data...)
	e.Data = in.arena[start:len(in.arena):len(in.arena)]
	in.bytes += len(e.Data)
	in.events.push(e)
}

func (in *inbox) recycle() {
	if in.events.len() == 0 {
		in.arena, in.bytes = in.arena[:0], 0
	}
}
