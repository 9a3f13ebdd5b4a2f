package transport

import "time"

// maxMessageLateness is how many packets may overtake one that holds fragments.
// So few cannot move a receiver far enough for an old fragment's short id to
// pass for a new one's.
const maxMessageLateness = 48

// receive takes a data packet, and reports false if it was dropped. A dropped
// packet changes nothing, and is not acknowledged.
func (c *Conn) receive(now time.Duration, packet []byte) bool {
	if len(packet) < headerSize+tagSize {
		return false
	}
	number := packetNumber(packet, c.arrivals.newest)
	if !c.arrivals.fresh(number) {
		return false
	}
	plain, ok := c.sealIn.open(number, packet, headerSize)
	if !ok {
		return false
	}
	p, ok := parseBody(plain)
	if !ok {
		return false
	}
	c.now = now
	if c.err != nil {
		c.arrivals.accept(now, number)
		if c.hungUp && p.farewell == nil {
			c.sendFarewell()
		}
		return true
	}
	// Only the newest packet's acknowledgement is read, so they never go backwards.
	newest, acked := number > c.arrivals.newest, extend(p.ack.low, ackSpan, c.flight.acked)
	if newest && acked > c.flight.last || c.stale(number, &p) || c.inbox.full() {
		return false
	}
	arrived := now - Waited(c.route.link)
	c.arrivals.accept(arrived, number)
	c.heardAt = now
	c.traffic.PacketsReceived++
	c.traffic.BytesReceived += int64(len(packet) + WireOverhead)
	if newest {
		c.acknowledge(arrived, acked, &p.ack)
	}
	if err := c.deliver(number, &p); err != nil {
		c.Close(err.Reason, err.Detail)
	}
	return true
}

// stale reports that a packet came too late. The whole of it is dropped, so
// that an acknowledgement always means that the latest-only payload was delivered.
func (c *Conn) stale(number uint64, p *body) bool {
	return len(p.latest) > 0 && number < c.newestLatest ||
		len(p.fragments) > 0 && number+maxMessageLateness < c.arrivals.newest
}

// deliver turns a packet's contents into events.
func (c *Conn) deliver(number uint64, p *body) *Error {
	for rest := p.fragments; len(rest) > 0; {
		kind, id, f, after := cutFragment(rest)
		receiver := &c.orderedIn
		if kind == Unordered {
			receiver = &c.unorderedIn
		}
		if !receiver.add(id, f, &c.inbox) {
			return &Error{BadData, "a message is too long or does not fit together"}
		}
		rest, c.owesAck = after, true
	}
	switch {
	case len(p.latest) > 0:
		c.newestLatest = number
		c.inbox.pushCopy(Event{Kind: Latest, Packet: number, Data: p.latest})
	case p.chunk.file != 0:
		c.owesAck = true
		return c.filesIn.add(p.chunk, &c.inbox)
	case p.farewell != nil:
		c.end(decodeError(p.farewell))
	}
	return nil
}
